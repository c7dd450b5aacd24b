#include "ui/panels/regression/fit_panel.h"

#include "core/regression/scores.h"
#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include "ui/plots/regression/coverage_chart.h"
#include "ui/plots/regression/draws_chart.h"
#include "ui/plots/regression/error_chart.h"
#include <QAbstractItemView>
#include <QGridLayout>
#include <QStackedLayout>

namespace fuzzyscope {

namespace {

QComboBox* inputChooser(RegressionScene& scene) {
    auto* box = new QComboBox;
    box->setObjectName("alongInput");
    box->setAccessibleName(FitPanel::tr("The input to draw along"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    QObject::connect(&scene, &RegressionScene::projectReplaced, box, [box, &scene] {
        box->clear();
        for (const int column : scene.isOpen() ? scene.study().columnsFor(ColumnRole::Input) : std::vector<int>())
            box->addItem(scene.columnName(column), column);
    });
    QObject::connect(&scene, &RegressionScene::overviewChanged, box, [box, &scene] {
        if (scene.overview() != nullptr && !box->view()->isVisible())
            box->setCurrentIndex(box->findData(scene.overview()->along.column));
    });
    QObject::connect(box, &QComboBox::activated, &scene,
                     [box, &scene] { scene.chooseInput(box->currentData().toInt()); });
    return box;
}

QString summaryOf(const RegressionScene& scene) {
    const TestPicture& test = scene.overview()->test;
    const int all = scene.study().partition.count(Partition::test);
    const Scores scores = scoresOf(test.forecasts, scene.study().target(), test.rows);
    const ModelKind& kind = scene.project().regressor().kind;
    return FitPanel::tr("%1 (%2) on %3 test rows: the mean error is %4, and the 90% intervals are %5 wide on average.")
        .arg(QString::fromStdString(kind.text()), QString::fromStdString(nameOf(kind.preset)),
             countOf(test.rows) == all ? QLocale().toString(all)
                                       : FitPanel::tr("%L1 of the %L2").arg(test.rows.size()).arg(all),
             shortNumber(scores.mae), shortNumber(scores.width));
}

} // namespace

FitPanel::FitPanel(RegressionScene& scene, QWidget* parent) : QWidget(parent) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* plots = new QWidget;
    auto* grid = new QGridLayout(plots);
    grid->setContentsMargins(8, 6, 4, 0);
    grid->setVerticalSpacing(2);
    QLabel* summary = hintLabel({});
    summary->setObjectName("fitSummary");
    grid->addWidget(summary, 0, 0, 1, 2);
    int place = 0;
    const auto add = [&](const QString& title, const QString& meaning, Chart* chart, QWidget* beside = nullptr) {
        auto* heading = new QHBoxLayout;
        heading->setSpacing(6);
        QLabel* label = headingLabel(title);
        label->setToolTip(meaning);
        heading->addWidget(label);
        if (beside != nullptr)
            heading->addWidget(beside);
        heading->addStretch();
        const int row = 1 + place / 2 * 2;
        grid->addLayout(heading, row, place % 2);
        grid->addWidget(chart, row + 1, place % 2);
        grid->setRowStretch(row + 1, 1);
        grid->setColumnStretch(place++ % 2, 1);
    };
    add(tr("Draws along"), tr("One draw of the model for each real row. The two clouds should look alike."),
        new DrawsChart(scene), inputChooser(scene));
    add(tr("Predicted against actual"), tr("The test rows. Click one to look at it on the right."),
        new ErrorChart(scene, ErrorChart::Kind::PredictedAgainstActual));
    add(tr("Residuals"), tr("The errors on the test rows. A pattern in them is something that the model has missed."),
        new ErrorChart(scene, ErrorChart::Kind::Residuals));
    add(tr("Interval coverage"), tr("Intervals that keep their promise stay in the grey band."),
        new CoverageChart(scene));

    QLabel* empty = hintLabel(tr("There is no model yet. Press Train, or Compare to try them all."));
    empty->setAlignment(Qt::AlignCenter);
    auto* stack = new QStackedLayout(this);
    stack->addWidget(empty);
    stack->addWidget(plots);
    connect(&scene, &RegressionScene::overviewChanged, this, [=, &scene] {
        stack->setCurrentIndex(scene.overview() == nullptr ? 0 : 1);
        if (scene.overview() != nullptr)
            summary->setText(summaryOf(scene));
    });
}

} // namespace fuzzyscope
