#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/plots/curve_plot.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

namespace fuzzyscope::testing {

class WindowTest : public QObject {
    Q_OBJECT

    static void setAdvanced(OpenWindow& ui, const char* name, const QString& value) {
        QTest::mouseClick(&ui.find<QAbstractButton>("advanced"), Qt::LeftButton);
        ui.type(name, value);
        ui.find<QDialog>().close();
    }

    /// Starts a run that will not end by itself.
    static void startLongRun(OpenWindow& ui) {
        setAdvanced(ui, "epochs", "2000");
        ui.press("train");
        OpenWindow::await([&] { return ui.scene.map() != nullptr && ui.scene.project().model->checkpoint.steps > 0; });
    }

private Q_SLOTS:
    void exploresMnistFromTheStartPage() {
        OpenWindow ui;
        QTest::mouseClick(&ui.find<QAbstractButton>("exploreMnist"), Qt::LeftButton);
        OpenWindow::await([&] { return ui.scene.map() != nullptr; });
        QCOMPARE(ui.scene.map()->positions.rows, 60'000);
        QCOMPARE(ui.scene.map()->terms.count(), 12);
        QVERIFY(ui.map.isVisible() && ui.window.activity() == Activity::Training);
    }

    void trainsPausesResumesAndStops() {
        const Scratch scratch;
        OpenWindow ui;
        ui.open(Bands().writeProject(scratch));
        QVERIFY(!ui.find<QAction>("stop").isEnabled());
        startLongRun(ui);
        QVERIFY(!ui.find<QAction>("train").isEnabled() && !ui.find<QComboBox>("preset").isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("progressText").text().endsWith("left"), patience);

        ui.press("pause");
        ui.await(Activity::Paused);
        QCOMPARE(ui.find<QAction>("pause").text(), "Resume");
        const std::int64_t pausedAt = ui.scene.project().model->checkpoint.steps;
        QTest::qWait(250);
        QCOMPARE(ui.scene.project().model->checkpoint.steps, pausedAt);
        ui.press("pause");
        OpenWindow::await([&] { return ui.scene.project().model->checkpoint.steps > pausedAt; });

        ui.press("pause");
        ui.await(Activity::Paused);
        ui.press("stop");
        ui.await(Activity::Idle);
        QCOMPARE(ui.scene.project().runs.at(0).outcome, Outcome::Stopped);
        QVERIFY(ui.scene.project().model->settled);
        QCOMPARE(ui.find<QAction>("train").text(), "Train more");
    }

    void turnsTheKnobsDuringARun() {
        const Scratch scratch;
        OpenWindow ui;
        ui.open(Bands().writeProject(scratch));
        startLongRun(ui);
        ui.type("gamma", "0");
        ui.type("beta", "4");
        ui.type("learningRate", "0");
        OpenWindow::await([&] {
            const CurvePoint* point = latestPoint(ui.scene.project().model->curve, true);
            return point != nullptr &&
                   std::abs(point->losses.reconstruction + 4 * point->losses.kl - point->losses.total) < 1e-3;
        });
        const std::shared_ptr<const Model> frozen = ui.scene.project().model;
        OpenWindow::await([&] { return ui.scene.project().model != frozen; });
        ui.press("stop");
        ui.await(Activity::Idle);
        const std::string name = "encoder.0.weight";
        const Array stopped = ui.scene.project().model->checkpoint.weights.at(name);
        QVERIFY(stopped == frozen->checkpoint.weights.at(name));
        QVERIFY(ui.scene.project().runs.at(0).retuned);
    }

    void closesDuringARunAndGoesOnLater() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writeProject(scratch);
        {
            OpenWindow ui;
            ui.open(path);
            startLongRun(ui);
        }
        OpenWindow ui;
        auto& recent = ui.find<QListWidget>("recent");
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.item(0)).center());
        OpenWindow::await([&] { return ui.scene.map() != nullptr && ui.scene.project().model->settled; });
        QCOMPARE(ui.scene.project().path, path);
        const QList<CurvePlot*> plots = ui.find<QWidget>("lowerTabs").findChildren<CurvePlot*>();
        QCOMPARE(plots.size(), 5);
        for (const CurvePlot* plot : plots)
            QTRY_VERIFY_WITH_TIMEOUT(plot->pointCount(false) > 0 && plot->pointCount(true) > 0, patience);

        ui.await(Activity::Idle);
        const std::int64_t steps = ui.scene.project().model->checkpoint.steps;
        setAdvanced(ui, "epochs", "1");
        ui.press("train");
        ui.await(Activity::Idle);
        QCOMPARE(ui.scene.project().model->checkpoint.steps, steps + 2);

        setAdvanced(ui, "latent", "3");
        QCOMPARE(ui.find<QAction>("train").text(), "Train a new model");
        ui.press("train");
        ui.await(Activity::Idle);
        QCOMPARE(ui.scene.map()->positions.columns, 3);

        ui.find<QTabWidget>("lowerTabs").setCurrentIndex(2);
        auto& runs = ui.find<QTableView>("runs", "lowerTabs");
        QTest::mouseClick(runs.viewport(), Qt::LeftButton, {}, runs.visualRect(runs.model()->index(2, 0)).center());
        QTest::mouseClick(&ui.find<QAbstractButton>("useRun", "lowerTabs"), Qt::LeftButton);
        ui.await(Activity::Idle);
        QCOMPARE(ui.scene.project().model->checkpoint.steps, steps);
        QCOMPARE(ui.find<QAction>("train").text(), "Train more");
    }

    void takesLabelsDuringARunAndLosesNoneOnClosing() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writeProject(scratch);
        {
            OpenWindow ui;
            ui.open(path);
            startLongRun(ui);
            ui.drop({scratch.write("running.csv", "id,label\n0,a\n")});
            OpenWindow::await([&] { return ui.scene.labels().classOf[0] == 3; });
            ui.press("pause");
            ui.await(Activity::Paused);
            ui.drop({scratch.write("paused.csv", "id,label\n1,b\n")});
            OpenWindow::await([&] { return ui.scene.labels().classOf[1] == 4; });
            QCOMPARE(ui.window.activity(), Activity::Paused);
            ui.drop({scratch.write("closing.csv", "id,label\n2,c\n")});
        }
        QCOMPARE(Project(path).state().labelling->labels.classOf[2], 5);
    }

    void takesNoCommandForAProjectThatIsBeingReplaced() {
        const Scratch scratch;
        OpenWindow ui;
        ui.open(Bands().writeProject(scratch));
        ui.drop({Bands().writeProject(scratch, "other.fuzzyscope")});
        QVERIFY(!ui.find<QAction>("train").isEnabled());
        ui.await(Activity::Idle);
        QVERIFY(ui.scene.project().path.stem() == "other" && ui.find<QAction>("train").isEnabled());
    }

    void showsTheSettingsOfTheRunInUse() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writeProject(scratch);
        Project(path).train({.epochs = 1, .gamma = 0}, {});
        OpenWindow ui;
        ui.open(path);
        QCOMPARE(ui.find<QDoubleSpinBox>("gamma").value(), 0.0);
    }

    void makesAProjectOfDroppedFiles() {
        const Scratch scratch;
        const Bands bands;
        OpenWindow ui;
        ui.drop({scratch.write("l", bands.labelFile()), scratch.write("my bands", bands.imageFile())});
        ui.click("import");
        OpenWindow::await([&] { return ui.scene.map() != nullptr; });
        QCOMPARE(ui.scene.project().path.filename(), "my bands.fuzzyscope");
        ui.drop({scratch.write("more.csv", "id,label\n0,<b>x</b>\n")});
        ui.press("stop");
        ui.await(Activity::Idle);
        QCOMPARE(ui.scene.labels().classOf[0], 3);

        ui.press("close");
        OpenWindow::await([&] { return ui.find<QAbstractButton>("exploreMnist").isVisible(); });
        QVERIFY(ui.scene.map() == nullptr);
    }

    void saysWhatIsWrongWithAFileAndLosesNothing() {
        const Scratch scratch;
        OpenWindow ui;
        ui.drop({scratch.write("alone.csv", "id,label\n")});
        VERIFY_CONTAINS(ui.failure(), "holds labels");

        const std::filesystem::path path = Bands().writeProject(scratch);
        ui.open(path);
        QCOMPARE(ui.failure(), "");
        ui.drop({scratch.write("<i>cut", Bands().imageFile().first(500))});
        const auto& summary = ui.find<QLabel>("importSummary");
        OpenWindow::await([&] { return summary.text().contains("<i>cut is truncated"); });
        QVERIFY(summary.textFormat() == Qt::PlainText && !ui.find<QAbstractButton>("import").isEnabled());
        QCOMPARE(ui.find<QLabel>("failure").textFormat(), Qt::PlainText);
        QCOMPARE(ui.scene.project().path, path);
        QVERIFY(ui.scene.project().runs.empty());
    }
};

FUZZYSCOPE_SUITE(WindowTest)

} // namespace fuzzyscope::testing

#include "window_test.moc"
