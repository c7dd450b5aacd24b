#include "ui/panels/regression/head_diagram.h"

#include "ui/models/look.h"
#include "ui/plots/curve_plot.h"
#include <QPainter>
#include <QPainterPath>

namespace fuzzyscope {

namespace {

struct Node {
    QString name;
    float truth = 0;
    /// Places in the layer before.
    std::vector<int> sources;
};

using NodeLayer = std::vector<Node>;

QString indexed(QChar letter, int index, int count) {
    return count == 1 ? QString(letter) : letter + QString::number(index + 1);
}

std::array<NodeLayer, 4> layersOf(const HeadTrace& trace) {
    std::array<NodeLayer, 4> layers;
    auto& [inputs, premises, implications, result] = layers;
    for (int part = 0; part < 4; ++part)
        for (int index = 0; index < trace.shape.lengths.at(part); ++index)
            inputs.push_back(
                {indexed(QChar('a' + part), index, trace.shape.lengths.at(part)), trace.inputs[inputs.size()]});
    const int count = trace.shape.implications();
    premises.resize(2 * trace.implications.size());
    result = {{HeadDiagram::tr("result"), trace.result}};
    for (int index = 0; index < count; ++index) {
        const auto [a, b, c, d] = trace.shape.inputsOf(index);
        premises[index] = {indexed('T', index, count), trace.conjunctions[index], {a, b}};
        premises[count + index] = {indexed('S', index, count), trace.disjunctions[index], {c, d}};
        implications.push_back({indexed('I', index, count), trace.implications[index], {index, count + index}});
        result[0].sources.push_back(index);
    }
    return layers;
}

/// The box is filled as far as the node is true.
void drawNode(QPainter& painter, const QRectF& box, const Node& node, const QPalette& palette) {
    const QColor ink = CurvePlot::pen(false, palette).color();
    QPainterPath outline;
    outline.addRoundedRect(box, 5, 5);
    painter.fillPath(outline, palette.base());
    painter.save();
    painter.setClipPath(outline);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * node.truth, box.height())),
                     mix(palette.color(QPalette::Base), ink, 0.35F));
    painter.restore();
    painter.strokePath(outline, ink);
    painter.setPen(palette.color(QPalette::Text));
    const QRectF inside = box.adjusted(6, 0, -6, 0);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, node.name);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, QString::number(node.truth, 'f', 3));
}

} // namespace

HeadDiagram::HeadDiagram(const QString& name, QWidget* parent) : QWidget(parent) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HeadDiagram::setTrace(std::optional<HeadTrace> trace) {
    m_trace = std::move(trace);
    const int tallest = m_trace ? std::max(m_trace->shape.inputs(), 2 * m_trace->shape.implications()) : 0;
    setMinimumHeight((tallest + 1) * (fontMetrics().height() + 6));
    setAccessibleDescription(m_trace ? tr("The result is %1").arg(m_trace->result, 0, 'f', 3) : QString());
    setVisible(m_trace.has_value());
    update();
}

void HeadDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (!m_trace)
        return;
    const std::array<NodeLayer, 4> layers = layersOf(*m_trace);
    const std::array headings{tr("truth values"), tr("T = a and b,  S = c or d"), tr("I = if T then S"),
                              tr("all of the I")};
    const double line = fontMetrics().height();
    const double lane = width() / 4.0;
    const QSizeF size(std::min(6.5 * line, 0.8 * lane), line + 3);
    const auto boxOf = [&](int layer, int place) {
        QRectF box({}, size);
        box.moveCenter(
            {(layer + 0.5) * lane, line + 4 + (place + 0.5) * (height() - line - 4) / countOf(layers.at(layer))});
        return box;
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int layer = 0; layer < 4; ++layer) {
        painter.setPen(quietColour(palette()));
        painter.drawText(QRectF((layer - 0.25) * lane, 0, 1.5 * lane, line), Qt::AlignCenter, headings.at(layer));
        for (int place = 0; place < countOf(layers.at(layer)); ++place) {
            const Node& node = layers.at(layer)[place];
            const QPointF to = boxOf(layer, place).center() - QPointF(size.width() / 2, 0);
            for (const int source : node.sources) {
                const QPointF from = boxOf(layer - 1, source).center() + QPointF(size.width() / 2, 0);
                QPainterPath wire(from);
                wire.cubicTo({(from.x() + to.x()) / 2, from.y()}, {(from.x() + to.x()) / 2, to.y()}, to);
                painter.strokePath(wire, unlabelledColour(palette()));
            }
            drawNode(painter, boxOf(layer, place), node, palette());
        }
    }
}

} // namespace fuzzyscope
