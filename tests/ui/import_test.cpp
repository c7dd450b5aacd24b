#include "core/workflow/importing.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/look.h"
#include "ui/models/tile_model.h"
#include "ui/panels/import_dialog.h"
#include "ui/window/project_shelf.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTextDocument>

namespace fuzzyscope::testing {

class ImportTest : public QObject {
    Q_OBJECT

    static void awaitSummary(OpenWindow& ui, const char* part) {
        OpenWindow::await([&] { return ui.find<QLabel>("importSummary").text().contains(part); });
    }

private Q_SLOTS:
    void goesFromAFolderToFoldersByClass() {
        const Scratch scratch;
        const std::filesystem::path folder = writeFolder(Bands(60, {96, 80, 1}), scratch, "cells");
        scratch.write("cells/1/cut.png", contentsOf(folder / "0/000.png").first(99));
        OpenWindow ui;
        ui.press("openImages", folder);
        awaitSummary(ui, "61 images, kept at 40x48.\nNo labels");
        QVERIFY(ui.find<QListWidget>("importPreview").count() >= 59);
        ui.click("classesFromFolders");
        ui.type("side", "12");
        QTest::keyClicks(&ui.find<QLineEdit>("metadata"), scratch.write("m.csv", "file,plate\n000.png,P1\n").c_str());
        awaitSummary(ui, "10x12.\n61 labelled, with 3 terms: 0, 1, 2.\nJoined plate");
        ui.click("import");
        OpenWindow::await([&] { return ui.scene.map() != nullptr; });
        VERIFY_CONTAINS(ui.failure(), "Skipped 1 file");
        VERIFY_CONTAINS(ui.failure(), "1/cut.png: it is truncated");
        QCOMPARE(sampleFacts(ui.scene.project(), 0), QStringList{"plate: P1"});
        OpenWindow::await([&] { return ui.scene.originals().pictureOf(0).image.size() == QSize(80, 96); });

        ui.scene.setSelection({0, 59});
        create_directory(scratch.path("out"));
        ui.press("exportSelected", scratch.path("out/cells-by-class"));
        OpenWindow::await([&] { return exists(scratch.path("out/cells-by-class/2/059.png")); });
        ui.press("exportImages", scratch.path("out/cells-by-class-2"));
        OpenWindow::await([&] { return exists(scratch.path("out/cells-by-class-2/2/059.png")); });
        ui.press("exportModel", scratch.path("out/cells-model"));
        OpenWindow::await([&] { return exists(scratch.path("out/cells-model/model.json")); });
        ui.press("exportSkipped", scratch.path("skipped.csv"));
        OpenWindow::await([&] { return exists(scratch.path("skipped.csv")); });
        QVERIFY(!exists(scratch.path("out/cells-by-class/1")) && exists(scratch.path("out/cells-by-class-2/1")));
    }

    void leavesNoProjectWhenItIsCancelled() {
        const Scratch scratch;
        OpenWindow ui;
        ui.drop({writeFolder(Bands(900), scratch, "cancelled")});
        ui.click("import");
        const QPointer dialog = &ui.find<ImportDialog>();
        QTest::keyClick(dialog, Qt::Key_Escape);
        OpenWindow::await([&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return dialog.isNull();
        });
        QVERIFY(!exists(shelvedProject("cancelled")) && ui.scene.project().path.empty());
    }

    void addsSamplesAndFindsAMovedFolder() {
        const Scratch scratch;
        createProject(scratch.path("p"),
                      {.data = writeFolder(Bands(30), scratch, "f"), .wishes = {.classesFromFolders = true}});
        Project(scratch.path("p")).train(quickRequest(1), {});
        std::filesystem::rename(scratch.path("f"), scratch.path("moved"));
        OpenWindow ui;
        ui.open(scratch.path("p"));
        OpenWindow::await([&] { return ui.scene.originals().pictureOf(0).isCopy; });
        ui.press("locateFolder", scratch.path("moved"));
        OpenWindow::await([&] { return exists(ui.scene.project().origin->catalogue.fileOf(0)); });
        ui.await(Activity::Idle);

        ui.press("addFolder", writeFolder(Bands(9, {12, 10, 1}, 3, 5), scratch, "more"));
        ui.click("import");
        OpenWindow::await([&] { return ui.scene.project().samples->count() == 39 && ui.scene.map()->isPlaced(38); });
        QCOMPARE(ui.scene.labels().labelledCount(), 30);
        ui.await(Activity::Idle);
        ui.press("importMetadata", scratch.write("m.csv", "id,plate\n0/000.png,P1\n"));
        OpenWindow::await([&] { return !ui.scene.project().origin->metadata.columns.empty(); });
        ui.press("exportSamples", scratch.path("samples.csv"));
        ui.press("exportCounts", scratch.path("counts.csv"));
        create_directory(scratch.path("out"));
        ui.press("exportTargets", scratch.path("out/p-targets"));
        OpenWindow::await([&] { return exists(scratch.path("out/p-targets/terms.csv")); });
        VERIFY_CONTAINS(contentsOf(scratch.path("samples.csv")), ",P1\n");
        VERIFY_CONTAINS(contentsOf(scratch.path("counts.csv")), "label,given,inferred,total\n0,10,");
        addData(scratch.path("p"), {scratch.write("by another program", Bands(2).imageFile())});
        OpenWindow::await([&] { return ui.scene.project().samples->count() == 41; });

        ui.await(Activity::Idle);
        ui.click("orientationMatters");
        OpenWindow::await([&] { return !ui.scene.project().samples->sameness.orientationMatters; });
        QVERIFY(!ui.find<QCheckBox>("orientationMatters").isChecked());
    }

    void mapsATablesRowsAndKeepsTheirTextPlain() {
        const Scratch scratch;
        QByteArray table = "a,b,note,class\n";
        for (int row = 0; row < 60; ++row)
            table += concat(row % 2 * 9 + row % 5, ".5,", row % 7, ",<i>n</i>,", row % 2 == 0 ? "<b>x</b>\n" : "=1+1\n")
                         .c_str();
        OpenWindow ui;
        ui.drop({scratch.write("rows.csv", table)});
        ui.click("mapRows");
        awaitSummary(ui, "60 vectors of 2 values");
        ui.click("import");
        OpenWindow::await([&] { return ui.scene.map() != nullptr; });
        QVERIFY(!ui.find<QCheckBox>("orientationMatters").isVisible());
        ui.scene.setSelection({0});
        auto& tiles = ui.find<TileModel>("labelTiles");
        OpenWindow::await([&] { return tiles.rowCount() == 1; });
        QTextDocument tooltip;
        tooltip.setHtml(tiles.index(0).data(Qt::ToolTipRole).toString());
        QCOMPARE(tooltip.toPlainText().simplified(), "Sample 0, <b>x</b>, given. note: <i>n</i> a: 0.5 b: 0");
    }
};

FUZZYSCOPE_SUITE(ImportTest)

} // namespace fuzzyscope::testing

#include "import_test.moc"
