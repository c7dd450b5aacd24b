#include "core/workflow/label_edits.h"
#include "core/workflow/origin_edits.h"
#include "core/workflow/term_edits.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/confusion_model.h"
#include "ui/models/look.h"
#include "ui/panels/gallery.h"
#include "ui/panels/inspect_panel.h"
#include "ui/panels/journey_view.h"
#include "ui/panels/picture_sheet.h"
#include "ui/panels/style_dialog.h"
#include "ui/plots/accuracy_plot.h"
#include "ui/plots/curve_plot.h"
#include "ui/plots/figure_file.h"
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QSlider>
#include <QTableWidget>

namespace fuzzyscope::testing {

class ExploringWindowTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QByteArray m_trained;
    int m_copies = 0;
    std::unique_ptr<OpenWindow> m_ui;

    Scene& scene() { return m_ui->scene; }
    QImage picture() {
        // A change of size reaches the map through several layouts, each of which asks the next by an event.
        for (int level = 0; level < 8; ++level)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_ui->map.settleNow();
        return m_ui->map.grab().toImage();
    }
    QPoint pixelOfSample(int sample) { return m_ui->map.pixelOf(Waypoint::ofSample(sample).spotOn(*scene().map())); }
    static void clickItem(QAbstractItemView& view, int row, int column = 0) {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
    }
    void selectRun(int row) {
        m_ui->showTab("lowerTabs", "Runs");
        clickItem(m_ui->find<QTableView>("runs", "lowerTabs"), row);
    }

private Q_SLOTS:
    /// Run 1 is a plain VAE, run 2 has rules and four term dimensions, and run 3, which is in use, has the defaults.
    void initTestCase() {
        const std::filesystem::path path = Bands().writeProject(m_scratch);
        QByteArray metadata = "id,plate,dose\n";
        for (int sample = 0; sample < 300; ++sample)
            metadata +=
                QByteArray::fromStdString(concat(sample, sample < 200 ? ",<b>A" : ",B", ',', sample % 50, '\n'));
        changeOrigin(Project(path).state(), joinMetadata(m_scratch.write("plates.csv", metadata)));
        Project project(path);
        for (TrainRequest request :
             {TrainRequest{.gamma = 0}, TrainRequest{.termDims = 4, .inference = Inference::Mamdani}, TrainRequest{}}) {
            request.restart = true;
            request.epochs = 40;
            project.train(request, {});
            project.settle({}, {});
        }
        m_trained = contentsOf(path);
    }

    void init() {
        m_ui = std::make_unique<OpenWindow>();
        m_ui->open(m_scratch.write(concat("copy", ++m_copies, ".fuzzyscope"), m_trained));
    }

    void cleanup() { m_ui.reset(); }

    void coloursByEverything() {
        const auto valueOf = [&](int sample) { return Shading::valueOf(scene().shading().shades[sample]); };
        m_ui->choose("colouring", "Column plate");
        QCOMPARE(scene().shading().levels, (QStringList{"<b>A", "B"}));
        QCOMPARE(std::pair(valueOf(199), valueOf(200)), std::pair(0, 1));
        m_ui->choose("colouring", "Column dose");
        QCOMPARE(std::pair(valueOf(50), valueOf(49)), std::pair(0, Shading::rampSteps - 1));
        m_ui->choose("colouring", "Membership in 1");
        QCOMPARE(valueOf(1), static_cast<int>(Shading::rampSteps *
                                              scene().map()->terms.membership(1, scene().map()->positions.row(1))));
        QCOMPARE(valueOf(0), 0);
        m_ui->choose("colouring", "Novelty");
        OpenWindow::await([&] { return scene().strangeness().latest() != nullptr; });
        const std::vector<float>& novelty = scene().strangeness().latest()->novelty;
        QCOMPARE(valueOf(static_cast<int>(std::ranges::max_element(novelty) - novelty.begin())),
                 Shading::rampSteps - 1);

        // A colouring whose term goes falls back to the labels.
        m_ui->choose("colouring", "Membership in 2");
        scene().edit(deleteTerm(2));
        OpenWindow::await([&] { return m_ui->find<QComboBox>("colouring").currentText() == "All labels"; });
    }

    void keepsAColumnsColoursThroughARun() {
        for (const auto& [colouring, changes] : {std::pair("Column dose", false), std::pair("Doubt", true)}) {
            m_ui->choose("colouring", colouring);
            const QSignalSpy reshaded(&scene(), &Scene::shadingChanged);
            const std::int64_t run = scene().project().runInUse;
            m_ui->press("train");
            OpenWindow::await([&] { return scene().project().runInUse > run; });
            m_ui->await(Activity::Idle);
            QCOMPARE(!reshaded.isEmpty(), changes);
        }
    }

    void keepsTheSelectedThatHaveNoTileOnACtrlClick() {
        m_ui->showTab("sideTabs", "Find");
        QTest::keyClicks(&m_ui->find<QLineEdit>("findName"), "29?");
        auto& gallery = m_ui->find<Gallery>({}, "find");
        OpenWindow::await([&] { return gallery.tiles().size() == 10; });
        scene().setSelection({4, 5, 290, 291}, true);
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          gallery.visualRect(gallery.model()->index(0, 0)).center());
        QCOMPARE(scene().selection(), (std::vector{4, 5, 291}));
        clickItem(gallery, 2);
        QCOMPARE(scene().selection(), std::vector{292});
    }

    void savesTheCurvesWithTheirKey() {
        OpenWindow::answering(m_scratch.path("curves.png"),
                              [&] { m_ui->chooseFromMenu(m_ui->buttonOf("saveFigure"), "Curves"); });
        // Below the axes, only the key has colour.
        const QImage figure(m_scratch.path("curves.png").c_str());
        const QImage foot = figure.copy(0, figure.height() - 60, figure.width(), 60);
        for (const bool heldOut : {false, true})
            QVERIFY(pixelsLike(foot, CurvePlot::pen(heldOut, paperPalette()).color()) > 100);
    }

    void drawsNoLineBetweenRunsWithTheSameLabels() {
        ProjectState project = scene().project();
        AccuracyPlot plot;
        const auto inkFor = [&](double gap) {
            for (int place = 0; Run & run : project.runs)
                run.test->accuracy = 0.9 - gap * place++;
            plot.setScores({}, project);
            saveFigure(plot, m_scratch.path("runs.png"));
            return pixelsLike(QImage(m_scratch.path("runs.png").c_str()), CurvePlot::pen(true, paperPalette()).color());
        };
        // Three marks take at most three times the ink of one. A line between them would take far more.
        plot.setFixedSize(400, 600);
        const int stacked = inkFor(0);
        QVERIFY(stacked > 0 && inkFor(0.2) < 3 * stacked);
    }

    void showsThumbnailsThatDoNotOverlap() {
        picture();
        QVERIFY(m_ui->map.thumbnailFrames().isEmpty());
        const QPoint pivot = pixelOfSample(0);
        QWheelEvent wheel(pivot, m_ui->canvas()->mapToGlobal(pivot), {}, {0, 120 * 19}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(m_ui->canvas(), &wheel);
        picture();
        const QList<QRect> frames = m_ui->map.thumbnailFrames();
        QVERIFY(frames.size() > 5);
        for (const QRect& frame : frames)
            QCOMPARE(std::ranges::count_if(frames, [&](const QRect& other) { return other.intersects(frame); }), 1);
        m_ui->hover(frames[0].topLeft() + QPoint(2, 2));
        QVERIFY(scene().inspected() == Waypoint::ofSample(0));
    }

    void tintsTheBackgroundAndTilesItWithDecodedPictures() {
        const QPoint beside = m_ui->centreOf(1) + QPoint(0, 40);
        VERIFY_NEAR(picture().pixelColor(beside).hue(), termColour(scene().vocabulary(), 1, m_ui->map.palette()).hue(),
                    12);
        auto& layers = m_ui->find<QAbstractButton>("layers");
        m_ui->chooseFromMenu(layers, "Background");
        QCOMPARE(picture().pixelColor(3, 3), m_ui->map.palette().color(QPalette::Base));
        m_ui->chooseFromMenu(layers, "Decoded");
        OpenWindow::await([&] {
            return picture()
                       .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .pixelColor(0, 0)
                       .lightness() < 170;
        });
    }

    void sharesOneSelectionBetweenMapGridAndMatrix() {
        m_ui->find<QAbstractButton>("follows").setChecked(false);
        scene().edit(giveAnswers({{3, AnswerKind::Yes, 2}, {6, AnswerKind::Yes, 2}}));
        m_ui->showTab("lowerTabs", "Confusion");
        auto& matrix = m_ui->find<QTableView>("confusion");
        const QAbstractItemModelTester tester(matrix.model());
        const auto cell = [&](int row, int column) { return matrix.model()->index(row, column).data().toString(); };
        OpenWindow::await([&] { return cell(2, 0) == "2"; });
        clickItem(matrix, 2, 0);
        QCOMPARE(scene().selection(), (std::vector{3, 6}));
        QCOMPARE(m_ui->find<TileView>("tiles").model()->rowCount(), 2);

        m_ui->showTab("sideTabs", "Find");
        auto& gallery = m_ui->find<Gallery>({}, "find");
        OpenWindow::await([&] { return gallery.tiles().size() == 300; });
        QCOMPARE(gallery.selectionModel()->selectedIndexes().size(), 2);
        clickItem(gallery, 1);
        QCOMPARE(scene().selection(), std::vector{1});
        QCOMPARE(cell(1, 1), "1/100");
        QVERIFY(gallery.isVisible() && !matrix.selectionModel()->hasSelection());
    }

    void findsFiltersAndSelects() {
        QTest::keyClick(&m_ui->window, Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "29?");
        m_ui->choose("findClass", "0");
        OpenWindow::await([&] { return m_ui->find<QLabel>("findCount").text() == "3 found"; });
        m_ui->click("findOnly");
        OpenWindow::await([&] { return std::ranges::count(scene().shading().shades, Shading::hidden) == 297; });
        m_ui->click("box");
        m_ui->drag({2, 2}, m_ui->canvas()->rect().bottomRight());
        QCOMPARE(scene().selection(), (std::vector{291, 294, 297}));
    }

    void generatesAndFindsRealOnes() {
        m_ui->showTab("sideTabs", "Generate");
        auto& sheet = m_ui->find<PictureSheet>();
        QTest::keyClicks(&m_ui->find<QLineEdit>("expression"), "2 and not");
        OpenWindow::await([&] { return sheet.accessibleDescription() == "Expected a name at the end"; });
        QTest::keyClicks(&m_ui->find<QLineEdit>("expression"), " 0");
        OpenWindow::await([&] { return scene().generatedSpots().size() == 25; });
        QVERIFY(scene().map()->terms.contour(2, 0.25).radiusAt(scene().generatedSpots()[24]) < 1);
        m_ui->click("findReal");
        OpenWindow::await([&] { return m_ui->find<QLabel>("findCount").text().contains("≥"); });
        m_ui->click("findSelect");
        QVERIFY(scene().selection().size() > 50 &&
                std::ranges::all_of(scene().selection(), [](int sample) { return sample % 3 == 2; }));
    }

    void goesFromASampleToItsNeighbour() {
        auto& inspector = m_ui->find<InspectPanel>();
        scene().setInspected(Waypoint::ofSample(7));
        OpenWindow::await([&] { return countOf(scene().neighbours()) == neighboursShown; });
        const int second = scene().neighbours()[1];
        QCOMPARE(second % 3, 1);
        QTest::mouseClick(&inspector, Qt::LeftButton, {}, inspector.frameOfNeighbour(1).center());
        QCOMPARE(scene().selection(), std::vector{second});
    }

    void makesAClassOfTheMostNovel() {
        m_ui->showTab("sideTabs", "Novel");
        auto& gallery = m_ui->find<Gallery>({}, "anomalies");
        OpenWindow::await([&] { return gallery.tiles().size() == 300; });
        const int strangest = gallery.tiles()[0].sample;
        clickItem(gallery, 0);
        m_ui->click("adopt");
        m_ui->giveName("odd");
        OpenWindow::await([&] { return scene().labels().classOf[strangest] == 3; });
        QCOMPARE(scene().project().labelling->journal.done.size(), 1U);
    }

    void drawsGuidesStylesPlaysAndSavesARoute() {
        const RoutesInView& routes = scene().routes();
        m_ui->click("draw");
        m_ui->drag(m_ui->centreOf(0), {30, 30}, {}, false);
        QTest::mouseMove(m_ui->canvas(), m_ui->centreOf(2));
        QTest::mouseRelease(m_ui->canvas(), Qt::LeftButton, {}, m_ui->centreOf(2));
        QCOMPARE(countOf(routes.at(0).waypoints), 3);
        QVERIFY(routes.at(0).waypoints[0] == Waypoint::ofTerm(0) && routes.at(0).waypoints[2] == Waypoint::ofTerm(2));
        m_ui->choose("way", "avoiding 1", "routeA");
        QVERIFY(routes.at(0).guide == (Guide{Guide::Kind::Avoid, 1}));

        const Journey& journey = m_ui->find<JourneyView>({}, "routeA").journey();
        const auto showsRoute = [&] {
            return journey.pictures.images.pixels == travel(scene().atlas(), routes.at(0)).pictures.images.pixels;
        };
        OpenWindow::await(showsRoute);
        m_ui->click("style");
        QTest::keyClick(m_ui->find<StyleDialog>().findChild<QSlider*>(), Qt::Key_End);
        m_ui->find<StyleDialog>().close();
        QCOMPARE(routes.at(0).style.at(0), 3.0F);
        OpenWindow::await(showsRoute);
        QTest::mouseClick(&m_ui->find<QAbstractButton>("play", "routeA"), Qt::LeftButton);
        OpenWindow::await([&] { return routes.stopOf(0) > 2; });

        auto& saved = m_ui->find<QAbstractButton>("saved", "routeA");
        OpenWindow::answering(m_scratch.path("strip.pdf"), [&] { m_ui->chooseFromMenu(saved, "strip"); });
        QVERIFY(contentsOf(m_scratch.path("strip.pdf")).startsWith("%PDF"));
        OpenWindow::answering(m_scratch.path("route-frames"), [&] { m_ui->chooseFromMenu(saved, "frames"); });
        OpenWindow::await([&] { return exists(m_scratch.path("route-frames/frames.csv")); });
        m_ui->chooseFromMenu(saved, "route as");
        m_ui->giveName("my way");
        const Route route = routes.at(0);
        const std::filesystem::path path = scene().project().path;
        m_ui = nullptr;
        m_ui = std::make_unique<OpenWindow>();
        m_ui->open(path);
        m_ui->chooseFromMenu(m_ui->find<QAbstractButton>("saved", "routeB"), "my way");
        QVERIFY(scene().routes().at(1) == route);
    }

    void pinsATermAndItsSamplesFollow() {
        const QPoint goal = m_ui->centreOf(0) + (m_ui->centreOf(1) - m_ui->centreOf(2)) / 3;
        m_ui->click("pin");
        m_ui->drag(m_ui->centreOf(0), goal);
        OpenWindow::await([&] { return scene().vocabulary().pins().size() == 1; });
        const Pin pin = scene().vocabulary().pins()[0].second;
        QVERIFY(!pin.holdsShape);
        OpenWindow::await([&] { return scene().project().runInUse == 4 && m_ui->window.activity() == Activity::Idle; });
        const TermLayer& terms = scene().map()->terms;
        VERIFY_NEAR(distance(spotOf(terms.centres.row(0)), pin.contour.centre), 0, 1e-5);
        QVERIFY(terms.membership(0, scene().map()->positions.row(0)) > 0.5);

        m_ui->map.settleNow();
        const QPoint handle = m_ui->map.pixelOf(terms.contour(0, Pin::level).outlineAt(0));
        m_ui->drag(handle, handle + QPoint(15, 15));
        OpenWindow::await([&] { return scene().vocabulary().pins()[0].second.holdsShape; });
        QTest::mouseClick(m_ui->canvas(), Qt::RightButton, {}, m_ui->centreOf(0));
        OpenWindow::await([&] { return scene().vocabulary().pins().empty(); });
    }

    void replaysHowTheMapFormed() {
        const QImage present = picture();
        QTest::keyClick(&m_ui->find<QSlider>({}, "replay"), Qt::Key_Home);
        QCOMPARE(m_ui->find<QLabel>("moment").text(), "Epoch 0.00, 300 samples");
        QVERIFY(picture() != present);
        QTest::mouseClick(&m_ui->find<QAbstractButton>("play", "replay"), Qt::LeftButton);
        OpenWindow::await([&] { return scene().moment() > 0; });
        QTest::keyClick(&m_ui->find<QSlider>({}, "replay"), Qt::Key_End);
        QCOMPARE(picture(), present);
    }

    void comparesTwoRunsAndCopiesOne() {
        selectRun(2);
        QTest::mouseClick(&m_ui->find<QAbstractButton>("copyCommand", "lowerTabs"), Qt::LeftButton);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), ".fuzzyscope --restart --preset fast --gamma 0 ");
        QTest::mouseClick(&m_ui->find<QAbstractButton>("compareRun", "lowerTabs"), Qt::LeftButton);
        auto& rival = m_ui->find<MapView>("rivalMap");
        OpenWindow::await(
            [&] { return rival.isVisible() && m_ui->find<CurvePlot>({}, "lowerTabs").pointCount(false, true) > 0; });
        rival.settleNow();
        const QImage before = picture();
        auto* const canvas = rival.findChild<QWidget*>();
        m_ui->click("box");
        QTest::mousePress(canvas, Qt::LeftButton, {}, {2, 2});
        QTest::mouseMove(canvas, {canvas->width() / 2, canvas->height()});
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, {canvas->width() / 2, canvas->height()});
        QVERIFY(!scene().selection().empty() && scene().selection().size() < 300 && picture() != before);
        m_ui->click("endComparison");
        QVERIFY(!rival.isVisible());
    }

    void drawsNoOldDotsIfResizedBeforeItHearsOfANewProject() {
        Scene own;
        std::unique_ptr<MapView> map;
        // As the map's panel does, when it takes a rival's map away.
        connect(&own, &Scene::projectReplaced, this, [&] {
            if (map)
                map->resize(map->size() + QSize(20, 0));
        });
        own.setProject(scene().project());
        map = std::make_unique<MapView>(own);
        map->show();
        map->settleNow();
        const QColor colour = termColour(own.vocabulary(), 0, map->palette());
        const auto showsDots = [&] { return pixelsLike(map->grab().toImage(), colour) > 0; };
        QVERIFY(showsDots());
        own.setSelection({0}); // The dots' inks are then due to be worked out again.
        own.setProject(std::nullopt);
        QVERIFY(!showsDots());
        own.setProject(scene().project());
        QTRY_VERIFY_WITH_TIMEOUT(showsDots(), patience);
    }

    void turnsThePlaneAndShowsRules() {
        QVERIFY(!m_ui->find<QAbstractButton>("plane").isVisible());
        selectRun(1);
        QTest::mouseClick(&m_ui->find<QAbstractButton>("useRun", "lowerTabs"), Qt::LeftButton);
        m_ui->click("plane");
        m_ui->type("yAxis", "4");
        QCOMPARE(scene().map()->positions(5, 1), scene().project().model->map.positions(5, 3));
        auto& terms = m_ui->find<QListWidget>("separated");
        for (const int row : {0, 2})
            QTest::mouseClick(terms.viewport(), Qt::LeftButton, {},
                              terms.visualItemRect(terms.item(row)).topLeft() + QPoint(9, 8));
        QCOMPARE(scene().plane().separated, (std::vector{0, 2}));

        m_ui->showTab("sideTabs", "Rules");
        scene().setInspected(Waypoint::ofSample(5));
        OpenWindow::await([&] { return m_ui->find<QLabel>("rulesVerdict").text().contains(" of 2 fires"); });
        QCOMPARE(m_ui->find<QTableWidget>("rules").rowCount(), 3 * rulesPerClass);

        // The dialog goes with the model that it was for.
        selectRun(0);
        QTest::mouseClick(&m_ui->find<QAbstractButton>("useRun", "lowerTabs"), Qt::LeftButton);
        OpenWindow::await([&] { return m_ui->window.findChild<QListWidget*>("separated") == nullptr; });
        QVERIFY(scene().plane().isFirst());
    }

    void savesEveryPlotOnWhite() {
        m_ui->window.setPalette(QPalette(Qt::darkGray, Qt::black));
        QStringList titles;
        for (const char* tab : {"Curves", "Accuracy by labels", "Confusion"}) {
            m_ui->showTab("lowerTabs", tab);
            for (const auto& [view, title] : figuresInView(m_ui->window)) {
                saveFigure(*view, m_scratch.path("plot.png"));
                const QImage image(m_scratch.path("plot.png").c_str());
                QVERIFY(image.width() > 3 * view->width());
                QVERIFY(
                    image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).lightness() >
                    190);
                titles << title;
            }
        }
        titles.removeDuplicates();
        QCOMPARE(titles.size(), 4);
        QCOMPARE(m_ui->map.palette().base(), m_ui->window.palette().base());
        m_ui->press("saveFigure", m_scratch.path("map.pdf"));
        VERIFY_CONTAINS(contentsOf(m_scratch.path("map.pdf")), "/Type /Font");
        m_ui->press("saveFigure", m_scratch.path("map.jpg"));
        VERIFY_CONTAINS(m_ui->failure(), "must end in .png or .pdf");
    }

    void reproducesAnExperiment() {
        m_ui->window.reproduceArticle({.folder = m_scratch.path("article"),
                                       .experiments = {Experiment::Terms, Experiment::Routes},
                                       .epochs = 1,
                                       .seeds = 2,
                                       .digits = fewDigits(m_scratch, 300)});
        m_ui->click("startArticle");
        OpenWindow::await([&] { return m_ui->find<QLabel>("articleStatus").text() == "Done."; });
        VERIFY_CONTAINS(m_ui->find<QLabel>("articleVerdict").text(), "on route B, which avoids it");
        QCOMPARE(QDir(m_scratch.path("article").c_str()).entryList(QDir::Files),
                 (QStringList{"routes.csv", "routes.pdf", "routes.png", "terms.csv", "terms.pdf", "terms.png"}));
    }
};

FUZZYSCOPE_SUITE(ExploringWindowTest)

} // namespace fuzzyscope::testing

#include "exploring_window_test.moc"
