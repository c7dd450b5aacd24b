#include "ui/panels/regression/row_panel.h"

#include "ui/models/look.h"
#include "ui/models/regression/input_model.h"
#include "ui/panels/widgets.h"
#include "ui/plots/regression/distribution_chart.h"
#include <QHeaderView>
#include <QSlider>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace fuzzyscope {

namespace {

constexpr int sliderSteps = 200;

/// Offers a text input's categories in a list.
class CategoryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QVariant choices = index.data(InputModel::choicesRole);
        if (!choices.isValid())
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        box->addItems(QStringList{QString()} + choices.toStringList());
        connect(box, &QComboBox::activated, this,
                [this, box] { Q_EMIT const_cast<CategoryDelegate*>(this)->commitData(box); });
        return box;
    }
};

} // namespace

RowPanel::RowPanel(RegressionScene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_inputs(new InputModel(scene, this)), m_row(wholeNumberBox("row", 0, 0)),
      m_use(hintLabel({})),
      m_reset(smallButton("resetRow", tr("Reset"), tr("Take back the edits. They are never stored."))),
      m_forecast(plainLabel()), m_hint(hintLabel({})), m_table(new QTableView), m_slider(new QSlider(Qt::Horizontal)) {
    m_row->setAccessibleName(tr("Row"));
    m_row->setToolTip(tr("Counted from 0, as the id of the predictions is."));
    m_use->setWordWrap(false);
    m_forecast->setObjectName("forecast");
    m_forecast->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_table->setObjectName("inputs");
    m_table->setAccessibleName(tr("The row's inputs"));
    m_table->setModel(m_inputs);
    m_table->setItemDelegate(new CategoryDelegate(m_table));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_slider->setObjectName("inputSlider");
    m_slider->setAccessibleName(tr("The selected input's value"));
    m_slider->setToolTip(tr("Sweeps the selected input over its range."));
    m_slider->setRange(0, sliderSteps);

    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(tr("Row")));
    heading->addWidget(m_row);
    heading->addWidget(m_use, 1);
    heading->addWidget(m_reset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_forecast);
    column->addWidget(new DistributionChart(scene), 5);
    column->addWidget(m_hint);
    column->addWidget(m_table, 4);
    column->addWidget(m_slider);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    connect(&scene, &RegressionScene::projectReplaced, this,
            [this] { m_table->setCurrentIndex(m_inputs->index(0, 1)); });
    connect(&scene, &RegressionScene::valuesChanged, this, &RowPanel::showValues);
    connect(&scene, &RegressionScene::rowViewChanged, this, &RowPanel::showForecast);
    connect(m_row, &QSpinBox::valueChanged, &scene, &RegressionScene::chooseRow);
    connect(m_reset, &QToolButton::clicked, this, [this] { m_scene.chooseRow(m_scene.row()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &RowPanel::aimSlider);
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
        const auto [lowest, highest] = m_reach;
        m_scene.setValue(slidingColumn(),
                         roundedFor(std::lerp(lowest, highest, 1.0 * step / sliderSteps), highest - lowest, 4));
    });
}

int RowPanel::slidingColumn() const {
    if (!m_scene.isOpen() || !m_table->currentIndex().isValid())
        return -1;
    const int column = m_inputs->columnAt(m_table->currentIndex().row());
    return m_scene.study().table.columns[column].isText ? -1 : column;
}

void RowPanel::aimSlider() {
    if (const int column = slidingColumn(); column >= 0)
        m_reach = m_scene.study().table.columns[column].extremes();
    showValues();
}

void RowPanel::showValues() {
    if (!m_scene.isOpen())
        return;
    const QSignalBlocker rowIsTheScenes(m_row);
    const QSignalBlocker valueIsTheScenes(m_slider);
    m_row->setMaximum(m_scene.study().table.rows() - 1);
    m_row->setValue(m_scene.row());
    const std::int8_t use = m_scene.study().partition.uses[m_scene.row()];
    if (use == Partition::test)
        m_use->setText(tr("a test row"));
    else
        m_use->setText(use == Partition::unused ? tr("it has no target") : tr("seen in training"));
    m_reset->setEnabled(m_scene.isEdited());
    const int column = slidingColumn();
    m_slider->setEnabled(column >= 0 && m_reach.first < m_reach.second);
    if (m_slider->isEnabled() && !std::isnan(m_scene.values()[column]))
        m_slider->setValue(qRound(
            sliderSteps *
            std::clamp((m_scene.values()[column] - m_reach.first) / (m_reach.second - m_reach.first), 0.0, 1.0)));
}

void RowPanel::showForecast() {
    const RegressionScene::RowView* view = m_scene.rowView();
    if (view == nullptr)
        return m_forecast->setText(tr("Train a model to see\nwhat it predicts for this row."));
    const Forecast& forecast = view->picture.forecast;
    const auto text = [&](double value, int digits = 3) {
        return QString::fromStdString(numberText(roundedFor(value, forecast.high - forecast.low, digits)));
    };
    const Column& target = m_scene.study().target();
    const double actual = target.values[m_scene.row()];
    QString second = std::isnan(actual) ? QString() : tr("Actual: %1").arg(text(actual, 5));
    if (view->unedited)
        second = tr("Unedited: %1").arg(text(view->unedited->forecast.median));
    m_forecast->setText(tr("Prediction: %1    %4\n90% interval: %2 to %3")
                            .arg(text(forecast.median), text(forecast.low), text(forecast.high), second));
    const auto isFar = [&](const Coding& coding) { return coding.isFarOutside(m_scene.values()[coding.column]); };
    m_hint->setText(std::ranges::any_of(m_scene.project().regressor().inputs.codings, isFar)
                        ? tr("Far outside the training range: a guess.")
                        : tr("Edit a value, or select it and slide."));
}

} // namespace fuzzyscope
