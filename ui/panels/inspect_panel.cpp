#include "ui/panels/inspect_panel.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"

#include <QPainter>

#include <QMouseEvent>
#include <numeric>

namespace fuzzyscope {
namespace {

constexpr int pictureSide = 84;
constexpr int neighbourSide = 28;
constexpr int gap = 8;

} // namespace

InspectPanel::InspectPanel(Scene& scene, QWidget* parent) : QWidget(parent), m_scene(scene) {
    setAccessibleName(tr("Inspector"));
    setToolTip(plainTooltip(
        tr("A membership says how far a sample belongs to a term: 1 at the term's centre, and towards 0 far from it. "
           "Memberships need not add up to 1. Click one of the nearest samples to select it.")));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_background.cancel();
        m_inspection.reset();
        m_failure.clear();
        updateGeometry();
    });
    connect(&scene.originals(), &Originals::arrived, this, qOverload<>(&QWidget::update));
    connect(&scene, &Scene::inspectedChanged, this, &InspectPanel::refresh);
    connect(&scene, &Scene::classesChanged, this, qOverload<>(&QWidget::update));
    connect(&scene, &Scene::mapChanged, this, &InspectPanel::refresh);
    connect(&m_background, &Background::failed, this, [this](const QString& cause) {
        m_inspection.reset();
        m_failure = cause;
        update();
    });
}

QSize InspectPanel::sizeHint() const {
    return {2 * pictureSide + 4 * gap + 9 * fontMetrics().height(),
            pictureSide + (hasFacts() ? 3 : 2) * fontMetrics().height() + 3 * gap + neighbourSide + 3};
}

bool InspectPanel::hasFacts() const {
    const Origin& origin = *m_scene.project().origin;
    return !origin.metadata.columns.empty() || origin.recipe.isOfTable();
}

void InspectPanel::refresh() {
    const std::optional<Waypoint>& place = m_scene.inspected();
    if (!place) {
        m_background.cancel();
        m_inspection.reset();
    }
    if (!place || m_scene.map() == nullptr || !place->isOn(*m_scene.map()))
        return update();
    m_background.request([this, atlas = m_scene.atlas(), at = *place] {
        return [this, inspection = inspect(atlas, at)] {
            m_inspection = inspection;
            setAccessibleDescription(caption(inspection.place));
            if (m_scene.inspected() == inspection.place)
                m_scene.setNeighbours(inspection.neighbours);
            Q_EMIT inspectionChanged();
            update();
        };
    });
}

QString InspectPanel::caption(const Waypoint& place) const {
    const QString name = placeName(*m_scene.project().labelling, place);
    if (place.kind != Waypoint::Kind::Sample)
        return place.kind == Waypoint::Kind::Term ? tr("The centre of %1").arg(name) : name;
    if (const int term = m_scene.labels().classOf[place.index]; term != noTerm)
        return tr("%1, labelled %2").arg(name, termName(m_scene.vocabulary(), term));
    if (const int term = m_scene.spreadClassOf(place.index); term != noTerm)
        return tr("%1, spread label %2").arg(name, termName(m_scene.vocabulary(), term));
    return (m_scene.labels().isLabelled(place.index) ? tr("%1, partly labelled") : tr("%1, unlabelled")).arg(name);
}

void InspectPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QRect inside = rect().adjusted(gap, gap, -gap, -gap / 2);
    if (!m_inspection) {
        painter.setPen(quietColour(palette()));
        const QString hint = m_scene.map() == nullptr
                                 ? tr("Train a model, then point at its map.")
                                 : tr("Point at a dot to see its sample, or at empty space to decode that spot.");
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, m_failure.isEmpty() ? hint : m_failure);
        return;
    }

    const int line = fontMetrics().height();
    painter.drawText(inside, Qt::AlignTop,
                     fontMetrics().elidedText(caption(m_inspection->place), Qt::ElideMiddle, inside.width()));
    const bool isSample = m_inspection->place.kind == Waypoint::Kind::Sample;
    painter.setPen(quietColour(palette()));
    if (isSample)
        painter.drawText(inside.adjusted(0, line, 0, 0), Qt::AlignTop,
                         fontMetrics().elidedText(sampleFacts(m_scene.project(), m_inspection->place.index).join(", "),
                                                  Qt::ElideRight, inside.width()));
    QRect frame(inside.left(), inside.top() + (hasFacts() ? 2 : 1) * line + gap, pictureSide, pictureSide);
    const auto drawFrame = [&](const QImage& picture, const QString& name) {
        painter.fillRect(frame, faintColour(palette()));
        if (!picture.isNull())
            drawPicture(painter, frame, picture);
        painter.drawText(QRect(frame.left() - gap, frame.bottom() + 3, pictureSide + 2 * gap, line), Qt::AlignCenter,
                         name);
        frame.translate(pictureSide + gap, 0);
    };
    const Originals::Picture original =
        isSample ? m_scene.originals().pictureOf(m_inspection->place.index) : Originals::Picture();
    const SampleSet& samples = *m_scene.project().samples;
    drawFrame(original.image, !isSample ? tr("no sample") : original.isCopy ? tr("stored copy") : tr("original"));
    drawFrame(pictureOf(m_inspection->decoded, 0), samples.hasImages() && samples.hasVectors() ? tr("nearest")
                                                   : isSample                                  ? tr("rebuilt")
                                                                                               : tr("decoded"));
    drawMemberships(painter, {frame.topLeft(), inside.bottomRight()}, m_inspection->memberships);
    drawNeighbours(painter, m_inspection->neighbours);
}

QRect InspectPanel::frameOfNeighbour(int rank) const {
    const int first = 2 * gap + fontMetrics().horizontalAdvance(tr("nearest"));
    const QRect frame(first + rank * (neighbourSide + 3), height() - neighbourSide - gap + 1, neighbourSide,
                      neighbourSide);
    return frame.right() < width() - gap / 2 ? frame : QRect();
}

void InspectPanel::drawNeighbours(QPainter& painter, std::span<const int> neighbours) const {
    painter.setPen(quietColour(palette()));
    painter.drawText(frameOfNeighbour(0).adjusted(gap - frameOfNeighbour(0).left(), 0, 0, 0), Qt::AlignVCenter,
                     tr("nearest"));
    for (int rank = 0; rank < countOf(neighbours) && frameOfNeighbour(rank).isValid(); ++rank) {
        const QRect frame = frameOfNeighbour(rank);
        drawPicture(painter, frame, pictureOf(*m_scene.project().samples, neighbours[rank]));
        if (const int term = m_scene.bestClasses()[neighbours[rank]]; term != noTerm)
            painter.fillRect(frame.adjusted(0, neighbourSide, 0, 3), termColour(m_scene.vocabulary(), term, palette()));
    }
}

void InspectPanel::mousePressEvent(QMouseEvent* event) {
    for (int rank = 0; m_inspection && rank < countOf(m_inspection->neighbours); ++rank)
        if (frameOfNeighbour(rank).contains(event->pos()))
            return m_scene.setSelection({m_inspection->neighbours[rank]});
}

void InspectPanel::drawMemberships(QPainter& painter, QRect area, std::vector<double> memberships) const {
    // A term that was merged away speaks for its successor until the model is trained again.
    for (int term = 0; term < countOf(memberships); ++term)
        if (const int heir = m_scene.vocabulary().successorOf(term); heir != noTerm && heir < countOf(memberships))
            memberships[heir] = std::max(memberships[heir], memberships[term]);
    std::vector<int> order(memberships.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int term) { return !m_scene.vocabulary().isInUse(term); });
    std::ranges::stable_sort(order, std::greater{}, [&](int term) { return memberships[term]; });

    const int rowHeight = fontMetrics().height() + 2;
    const int nameWidth = area.width() * 42 / 100;
    const int numberWidth = fontMetrics().horizontalAdvance(" 0.00");
    QRect row(area.topLeft(), QSize(area.width(), rowHeight));
    painter.setPen(quietColour(palette()));
    painter.drawText(area.adjusted(0, pictureSide + 2, 0, rowHeight), Qt::AlignHCenter,
                     order.empty() ? QString() : tr("the model's memberships"));
    for (const int term : std::span(order).first(std::min(countOf(order), (pictureSide + 2) / rowHeight))) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(row.adjusted(0, 0, nameWidth - row.width(), 0), Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(termName(m_scene.vocabulary(), term), Qt::ElideMiddle, nameWidth));
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(memberships[term], 'f', 2));
        QRectF bar = row.adjusted(nameWidth + 5, 4, -numberWidth, -4);
        painter.fillRect(bar, faintColour(palette()));
        bar.setWidth(bar.width() * memberships[term]);
        painter.fillRect(bar, termColour(m_scene.vocabulary(), term, palette()));
        row.translate(0, rowHeight);
    }
}

} // namespace fuzzyscope
