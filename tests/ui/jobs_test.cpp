#include "core/workflow/importing.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/look.h"
#include "ui/panels/tile_view.h"
#include "ui/window/project_shelf.h"

#include <QStatusBar>
#include <random>

namespace fuzzyscope::testing {

/// What users come for, each from the start page to the file that they take away.
class JobsTest : public QObject {
    Q_OBJECT

    /// How much of a route's line is black in a figure of the map, or of a line that is `aside` of it.
    static double inkAlong(const OpenWindow& ui, int slot, const QImage& figure, QPoint aside = {}) {
        constexpr int steps = 400;
        const double scale = 3;
        const double edge = (figure.width() / scale - ui.map.width()) / 2;
        int inked = 0;
        for (const Spot spot : ui.scene.routes().at(slot).spots(*ui.scene.map(), steps)) {
            const QPoint pixel = (scale * (QPointF(ui.map.pixelOf(spot) + aside) + QPointF(edge, edge))).toPoint();
            inked += qGray(figure.pixel(pixel)) < 50 ? 1 : 0;
        }
        return 1.0 * inked / steps;
    }

    /// Digits are white on black, so each strip of them is a dark band across the page.
    static int darkBandsOf(const QImage& figure) {
        const QImage lines = figure.scaled(1, figure.height() / 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        int bands = 0;
        for (int y = 1; y < lines.height(); ++y)
            bands += qGray(lines.pixel(0, y)) < 150 && qGray(lines.pixel(0, y - 1)) >= 150 ? 1 : 0;
        return bands;
    }

    static double priceOf(double area, int district) { return area * (2 + district); }

    /// With a title line, semicolons, decimal commas, blanks and a text column.
    static QByteArray flatsFile() {
        std::mt19937 random(1);
        QString text = "Flat prices, as the office exported them\nflat;area;floor;district;price\n";
        for (int row = 0; row < 600; ++row) {
            const double area = std::uniform_real_distribution(25.0, 140.0)(random);
            const double price = priceOf(area, row % 3) + std::normal_distribution(0.0, 4.0)(random);
            text += QString("F%1;%2;%3;%4;%5\n")
                        .arg(QString::number(row), QString::number(area, 'f', 1),
                             row % 11 == 0 ? "" : QString::number(random() % 6),
                             QStringList{"Nord", "Süd", "Altstadt"}[row % 3], QString::number(price, 'f', 2));
        }
        return text.replace('.', ',').toUtf8();
    }

private Q_SLOTS:
    void exploresDigitsAndSavesAFigureOfTwoRoutes() {
        const Scratch scratch;
        createProject(shelvedProject(mnistName), fewDigits(scratch, 1500));
        OpenWindow ui;
        ui.click("exploreMnist");
        OpenWindow::await([&] { return ui.scene.map() != nullptr && ui.scene.project().model->settled; });
        ui.await(Activity::Idle);
        ui.map.settleNow();

        ui.drag(ui.centreOf(9), ui.centreOf(4));
        ui.drag(ui.centreOf(9), ui.centreOf(4));
        ui.choose("way", "avoiding loop", "routeA");
        QVERIFY(ui.scene.routes().at(0).guide && ui.scene.routes().has(1));
        OpenWindow::answering(scratch.path("map.png"), [&] { QTest::keyClick(&ui.window, 's', Qt::ControlModifier); });
        const QImage map(scratch.path("map.png").c_str());
        for (const int slot : {0, 1}) {
            const double ink = inkAlong(ui, slot, map);
            QVERIFY2(ink > 0.25 && inkAlong(ui, slot, map, {11, 7}) < ink / 2, qPrintable(QString::number(ink)));
        }

        OpenWindow::answering(scratch.path("routes.png"),
                              [&] { ui.chooseFromMenu(ui.buttonOf("saveFigure"), "routes"); });
        QCOMPARE(darkBandsOf(QImage(scratch.path("routes.png").c_str())), 2);
        QCOMPARE(ui.failure(), "");
    }

    void labelsAFolderFromNothingAndSortsItsFiles() {
        const Scratch scratch;
        const Bands bands(150);
        const QStringList classes{"top", "middle", "bottom"};
        std::array<QStringList, 3> expected;
        create_directory(scratch.path("pile"));
        for (int sample = 0; sample < bands.count(); ++sample) {
            const QString file = expected.at(sample % 3).emplace_back(QString("%1.png").arg(1000 + sample));
            scratch.write("pile/" + file.toStdString(), encoded(toQImage(bands.images, sample), "png"));
        }
        OpenWindow ui;
        OpenWindow::answering(scratch.path("pile"), [&] { ui.click("openFolder"); });
        ui.click("import");
        OpenWindow::await([&] { return !ui.scene.project().path.empty(); });
        ui.window.activateWindow(); // As a window manager does when a dialog closes.

        const auto& view = ui.find<TileView>("tiles");
        const auto& tiles = ui.find<TileModel>("labelTiles");
        for (int answer = 1; answer <= 6; ++answer) {
            OpenWindow::await([&] { return view.currentIndex().isValid() && view.hasFocus(); });
            for (const QChar letter : classes[tiles.tiles().at(view.currentIndex().row()).sample % 3] + '\r')
                QTest::keyClicks(QApplication::focusWidget(), letter);
            OpenWindow::await([&] { return ui.scene.labels().labelledCount() == answer; });
        }

        ui.press("exportImages", scratch.path("sorted"));
        OpenWindow::await([&] { return ui.window.statusBar()->currentMessage().contains("sorted"); });
        const QDir sorted(scratch.path("sorted"));
        QCOMPARE(sorted.entryList(QDir::Dirs | QDir::NoDotAndDotDot), (QStringList{"bottom", "middle", "top"}));
        for (int kind = 0; kind < 3; ++kind)
            QCOMPARE(QDir(sorted.filePath(classes[kind])).entryList(QDir::Files), expected.at(kind));
        QCOMPARE(contentsOf(scratch.path("sorted/middle/1001.png")), contentsOf(scratch.path("pile/1001.png")));
    }

    void fitsAMessyTableAndPredictsNewRows() {
        const Scratch scratch;
        OpenWindow ui;
        OpenWindow::answering(scratch.write("flats.csv", flatsFile()), [&] { ui.click("openData"); });
        ui.click("create");
        OpenWindow::await([&] { return ui.find<QAction>("predictFile").isEnabled(); });

        const QByteArray rows = "flat;area;floor;district\nA;40,5;2;Nord\nB;80,5;;Süd\nC;120,5;1;Altstadt\n";
        OpenWindow::answeringEach({scratch.write("new.csv", rows), scratch.path("out.csv")},
                                  [&] { ui.press("predictFile"); });
        OpenWindow::await([&] { return !ui.failure().isEmpty(); });
        QVERIFY(ui.failure().startsWith("The predictions are saved"));
        const QByteArrayList lines = contentsOf(scratch.path("out.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith("id,prediction,low,high,"));
        for (int row = 0; row < 3; ++row) {
            const QByteArrayList cells = lines[row + 1].split(',');
            const double truth = priceOf(40.5 + 40 * row, row);
            VERIFY_NEAR(cells[1].toDouble(), truth, 6);
            QVERIFY(cells[2].toDouble() < truth && truth < cells[3].toDouble());
            QCOMPARE(cells[4], QByteArray(1, static_cast<char>('A' + row)));
        }
    }
};

FUZZYSCOPE_SUITE(JobsTest)

} // namespace fuzzyscope::testing

#include "jobs_test.moc"
