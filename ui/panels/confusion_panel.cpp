#include "ui/panels/confusion_panel.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include "ui/plots/curve_plot.h"
#include "ui/plots/figure_file.h"
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace fuzzyscope {
namespace {

/// Hits are blue and misses orange. A root keeps a few misses visible beside thousands of hits.
class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(const ConfusionModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Confusion& confusion = m_model.confusion();
        const bool isHit = index.row() == index.column();
        const auto share = static_cast<float>(1.0 * confusion.count(m_model.cellAt(index)) /
                                              std::max(confusion.rowTotal(index.row()), 1));
        const QColor fill = mix(option.palette.color(QPalette::Base), CurvePlot::pen(!isHit, option.palette).color(),
                                isHit ? 0.45F * share : std::min(3 * std::sqrt(share), 0.9F));
        painter->save();
        painter->fillRect(option.rect, fill);
        painter->setPen(inkOn(fill));
        painter->drawText(option.rect, Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, option.rect.width()));
        if (const bool hasSelected = m_model.selectedIn(index) > 0;
            hasSelected || option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(option.palette.text(), 1, hasSelected ? Qt::SolidLine : Qt::DotLine));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

private:
    const ConfusionModel& m_model;
};

} // namespace

ConfusionPanel::ConfusionPanel(Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_model(new ConfusionModel(scene, this)), m_summary(hintLabel({})),
      m_table(new QTableView) {
    offerAsFigure(*this, tr("Confusion matrix"));
    m_table->setObjectName("confusion");
    m_table->setAccessibleName(tr("Confusion matrix"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new CellPainter(*m_model, m_table));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    const int line = fontMetrics().height();
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setHighlightSections(false);
        header->setTextElideMode(Qt::ElideMiddle);
        header->setMinimumSectionSize(header->orientation() == Qt::Vertical ? line + 1 : 3 * line);
    }
    m_table->verticalHeader()->setMaximumWidth(10 * line);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(m_summary);
    column->addWidget(m_table, 1);

    for (const auto change : {&Scene::labellingChanged, &Scene::modelChanged})
        connect(&scene, change, this, &ConfusionPanel::recount);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ConfusionPanel::selectSamples);
    connect(&scene, &Scene::selectionChanged, this, [this] {
        if (!isVisible())
            return;
        m_model->followSelection();
        if (m_isSelecting)
            return;
        const QScopedValueRollback notTheUsersDoing(m_isSelecting, true);
        m_table->clearSelection();
    });
}

int ConfusionPanel::wholeHeight() const {
    return (m_model->rowCount() + 3) * (fontMetrics().height() + 2);
}

void ConfusionPanel::showEvent(QShowEvent* /*event*/) {
    recount();
}

void ConfusionPanel::recount() {
    // Predicting every sample is not worth it for a panel that no one sees.
    if (!isVisible())
        return;
    m_model->recount();
    const Confusion& confusion = m_model->confusion();
    int misses = confusion.total();
    for (int row = 0; row < confusion.size(); ++row)
        misses -= confusion.count(row * (confusion.size() + 1));
    m_summary->setText(confusion.total() == 0
                           ? tr("This needs a model, and samples with a given class.")
                           : tr("Given class down, prediction across. %L1 of %L2 differ; most of them were trained on.")
                                 .arg(misses)
                                 .arg(confusion.total()));
}

void ConfusionPanel::selectSamples() {
    if (m_isSelecting)
        return;
    std::vector<int> cells;
    for (const QModelIndex& index : m_table->selectionModel()->selectedIndexes())
        cells.push_back(m_model->cellAt(index));
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_scene.setSelection(m_model->confusion().samplesIn(cells));
    m_table->setFocus(); // The grid that shows them takes it, which would end a walk with the arrow keys.
}

} // namespace fuzzyscope
