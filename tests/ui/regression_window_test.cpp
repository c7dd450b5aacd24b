#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/regression/design_model.h"
#include "ui/models/regression/input_model.h"
#include "ui/panels/regression/head_diagram.h"
#include "ui/plots/curve_plot.h"
#include "ui/plots/regression/comparison_chart.h"
#include "ui/plots/regression/distribution_chart.h"
#include "ui/plots/regression/draws_chart.h"
#include "ui/plots/regression/error_chart.h"
#include "ui/plots/regression/importance_chart.h"
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace fuzzyscope::testing {

class RegressionWindowTest : public QObject {
    Q_OBJECT

    static void click(QWidget& widget) { QTest::mouseClick(&widget, Qt::LeftButton); }
    static void openShops(OpenWindow& ui, const Scratch& scratch) {
        ui.drop({writeShops(scratch)});
        OpenWindow::await([&] { return ui.window.regressionScene().isOpen(); });
        ui.await(Activity::Idle);
    }
    /// Waits for the work to end, and for the views to show its model.
    static void awaitViews(OpenWindow& ui) {
        RegressionScene& scene = ui.window.regressionScene();
        OpenWindow::await(
            [&] { return scene.project().currentRun() != nullptr && ui.window.activity() == Activity::Idle; });
        const double expected =
            rowPictureOf(scene.study(), scene.project().regressor(), scene.values()).forecast.median;
        OpenWindow::await([&] {
            return scene.overview() != nullptr && scene.rowView() != nullptr &&
                   scene.rowView()->picture.forecast.median == expected;
        });
    }
    static void showView(OpenWindow& ui, int view) {
        auto& tabs = ui.find<QTabBar>({}, "views");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(view).center());
    }

private Q_SLOTS:
    void previewsATableTrainsAndPredictsAFile() {
        const Scratch scratch;
        OpenWindow ui;
        ui.drop({scratch.write("shops.csv", shopsFile())});
        auto& create = ui.find<QPushButton>("create");
        auto& preview = ui.find<QTableView>("preview");
        const QAbstractItemModelTester tester(preview.model());
        const auto treatmentOf = [&](int column) {
            return preview.model()->index(column, DesignModel::Treatment).data().toString();
        };
        OpenWindow::await([&] { return create.isEnabled(); });
        VERIFY_CONTAINS(ui.find<QLabel>("understood").text(), "300 rows of 5 columns: separated by semicolons");
        QVERIFY(treatmentOf(0).startsWith("key") && treatmentOf(3).startsWith("left out") &&
                treatmentOf(4).startsWith("target"));

        auto& target = ui.find<QComboBox>("target");
        QTest::keyClicks(&target, "R");
        OpenWindow::await([&] { return ui.find<QLabel>("summary").text().contains("'Region' holds text"); });
        QVERIFY(!create.isEnabled());
        QTest::keyClick(&target, Qt::Key_End);
        QTest::mouseClick(preview.viewport(), Qt::LeftButton, {},
                          preview.visualRect(preview.model()->index(1, 0)).topLeft() + QPoint(10, 10));
        OpenWindow::await([&] { return create.isEnabled() && treatmentOf(1) == "left out"; });
        QTest::keyClick(&target, Qt::Key_Return);
        awaitViews(ui);
        const RegressionScene& scene = ui.window.regressionScene();
        QCOMPARE(scene.study().columnsFor(ColumnRole::Input), std::vector{2});
        QTRY_COMPARE(ui.find<DrawsChart>().pointCount(), 2 * 299);
        QTRY_VERIFY(ui.find<QWidget>("fitTabs").findChildren<CurvePlot*>().at(1)->pointCount(false) > 10);

        OpenWindow::answeringEach({scratch.write("new.csv", "size\n1\n500\n"), scratch.path("out.csv")},
                                  [&] { ui.press("predictFile"); });
        OpenWindow::await([&] { return ui.failure().contains("far outside"); });
        QCOMPARE(contentsOf(scratch.path("out.csv")).count('\n'), 3);
    }

    void opensASampleAndSavesItsPredictionsAndPlots() {
        const Scratch scratch;
        OpenWindow ui;
        openShops(ui, scratch);
        QVERIFY(!ui.find<QAction>("exportPredictions").isEnabled());
        ui.press("samples");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&ui.find<QAction>("sine")).center());
        OpenWindow::await([&] { return ui.window.regressionScene().project().path.stem() == "sine"; });
        awaitViews(ui);
        ui.press("exportPredictions", scratch.path("own.csv"));
        OpenWindow::await([&] { return exists(scratch.path("own.csv")); });
        QCOMPARE(contentsOf(scratch.path("own.csv")).count('\n'), 5001);
        ui.press("saveFigure", scratch.path("plots.png"));
        QVERIFY(QImage(scratch.path("plots.png").c_str()).width() > 500);
    }

    void editsARowAndShowsWhatChanges() {
        const Scratch scratch;
        OpenWindow ui;
        openShops(ui, scratch);
        RegressionScene& scene = ui.window.regressionScene();
        auto& inputs = ui.find<QTableView>("inputs");
        const QAbstractItemModelTester tester(inputs.model());
        ui.press("train");
        awaitViews(ui);
        QTRY_COMPARE(ui.find<ImportanceChart>().pointCount(), 2);

        auto& errors = ui.find<ErrorChart>();
        const int before = scene.row();
        const TestPicture test = scene.overview()->test;
        const auto highest = static_cast<int>(std::ranges::max_element(test.actual) - test.actual.begin());
        QTest::mouseClick(errors.findChild<QWidget*>(), Qt::LeftButton, {}, errors.pixelOf(highest));
        QVERIFY(scene.row() != before && scene.study().target().values[scene.row()] > 140);
        QCOMPARE(ui.find<QSpinBox>("row").value(), scene.row());

        QTest::mouseClick(inputs.viewport(), Qt::LeftButton, {},
                          inputs.visualRect(inputs.model()->index(1, 1)).center());
        QTest::keyClick(&inputs, Qt::Key_3);
        QTest::keyClick(inputs.findChild<QLineEdit*>(), Qt::Key_Return);
        OpenWindow::await([&] { return scene.rowView()->unedited.has_value(); });
        VERIFY_NEAR(scene.rowView()->picture.forecast.median, 80, 2);
        VERIFY_CONTAINS(ui.find<QLabel>("forecast").text(), "Unedited: 14");
        QVERIFY(ui.find<DistributionChart>().pointCount() > 40);

        showView(ui, 1);
        const float truth = ui.find<HeadDiagram>("generatorHead").trace()->result;
        QTest::keyClick(&ui.find<QSlider>("inputSlider"), Qt::Key_Home);
        OpenWindow::await([&] { return scene.rowView()->picture.forecast.median < 55; });
        QVERIFY(ui.find<HeadDiagram>("generatorHead").trace()->result < truth &&
                ui.find<HeadDiagram>("discriminatorHead").isVisible());
        QVERIFY(inputs.model()->setData(inputs.model()->index(0, 1), "north"));
        OpenWindow::await([&] { return scene.rowView()->picture.forecast.median < 5; });
        QVERIFY(!inputs.model()->setData(inputs.model()->index(1, 1), "big"));
        VERIFY_CONTAINS(ui.failure(), "'big' is not a value");
        click(ui.find<QAbstractButton>("resetRow"));
        QVERIFY(!scene.isEdited());
    }

    void pausesStopsAndChangesToImagesAndBack() {
        const Scratch scratch;
        OpenWindow ui;
        openShops(ui, scratch);
        const RegressionScene& scene = ui.window.regressionScene();
        ui.find<QSpinBox>("fitEpochs").setValue(maxEpochs);
        ui.press("train");
        OpenWindow::await([&] { return scene.overview() != nullptr; });
        ui.press("pause");
        ui.await(Activity::Paused);
        ui.press("pause");
        const auto paused = scene.project().model;
        OpenWindow::await([&] { return scene.project().model != paused; });
        ui.press("stop");
        awaitViews(ui);
        QCOMPARE(scene.project().currentRun()->outcome, Outcome::Stopped);
        QCOMPARE(ui.find<QAction>("train").text(), "Train more");
        QTest::keyClick(&ui.find<QComboBox>("injection"), Qt::Key_Home);
        QCOMPARE(ui.find<QAction>("train").text(), "Train a new model");

        ui.press("train");
        ui.open(Bands().writeProject(scratch));
        QVERIFY(!scene.isOpen() && ui.map.isVisible() && !ui.find<QAction>("compare").isVisible());
        ui.press("close");
        ui.await(Activity::Idle);
        OpenWindow::await([&] { return ui.find<QWidget>("regressionSample").isVisible(); });
        click(ui.find<QWidget>("regressionSample"));
        OpenWindow::await([&] { return scene.overview() != nullptr; });
        QCOMPARE(scene.study().table.rows(), 5000);
        QCOMPARE(ui.failure(), "");
    }

    void comparesWithOneClickAndKeepsAnother() {
        const Scratch scratch;
        OpenWindow ui;
        openShops(ui, scratch);
        const RegressionScene& scene = ui.window.regressionScene();
        QTest::keyClick(&ui.find<QComboBox>("fitPreset"), Qt::Key_End);
        ui.find<QSpinBox>("fitEpochs").setValue(1);
        ui.press("compare");
        awaitViews(ui);
        VERIFY_CONTAINS(ui.find<QLabel>("verdict").text(), "Linear model");
        QTRY_COMPARE(ui.find<ComparisonChart>().pointCount(), 8 * (usualSeeds + 3));
        auto& table = ui.find<QTableView>("runs", "comparison");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(1, 0)).center());
        click(ui.find<QAbstractButton>("useRun", "comparison"));
        OpenWindow::await([&] { return scene.project().regressor().kind.method == Method::Trees; });
        QCOMPARE(ui.find<QComboBox>("method").currentText(), "trees");
    }
};

FUZZYSCOPE_SUITE(RegressionWindowTest)

} // namespace fuzzyscope::testing

#include "regression_window_test.moc"
