#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/look.h"
#include "ui/models/run_tables.h"
#include "ui/models/term_model.h"
#include "ui/panels/inspect_panel.h"
#include "ui/panels/journey_view.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QTreeView>

namespace fuzzyscope::testing {

class MapTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::filesystem::path m_path;
    std::unique_ptr<OpenWindow> m_ui;

    const QPoint m_emptyCorner{15, 15};

    const Journey& journey(const char* route) { return m_ui->find<JourneyView>({}, route).journey(); }
    const std::vector<Waypoint>& waypoints(int slot) { return m_ui->scene.routes().at(slot).waypoints; }

    /// A sample that lies clear of every name.
    int looseSample() {
        const LatentMap& map = *m_ui->scene.map();
        const auto gap = [&](int sample) {
            return distance(spotOf(map.positions.row(sample)), spotOf(map.terms.centres.row(sample % 3)));
        };
        int loosest = 0;
        for (int sample = 0; sample < map.positions.rows; ++sample)
            loosest = gap(sample) > gap(loosest) ? sample : loosest;
        return loosest;
    }
    QPoint pixelOfSample(int sample) {
        return m_ui->map.pixelOf(Waypoint::ofSample(sample).spotOn(*m_ui->scene.map()));
    }

    int pixelsWithHueOf(int term) {
        m_ui->map.settleNow();
        const QImage picture = m_ui->map.grab().toImage();
        const int hue = termColour(m_ui->scene.vocabulary(), term, m_ui->map.palette()).hue();
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (const QColor colour = picture.pixelColor(x, y); colour.saturation() > 60)
                    count += std::abs(colour.hue() - hue) < 3 ? 1 : 0;
        return count;
    }

private Q_SLOTS:
    void initTestCase() {
        m_path = Bands().writeProject(m_scratch);
        Project(m_path).train(quickRequest(30), {});
    }

    void init() {
        m_ui = std::make_unique<OpenWindow>();
        m_ui->open(m_path);
    }

    void cleanup() { m_ui.reset(); }

    void drawsASampleInItsColourWhereItIs() {
        const int sample = looseSample();
        const QColor drawn = m_ui->map.grab().toImage().pixelColor(pixelOfSample(sample));
        VERIFY_NEAR(drawn.hue(), termColour(m_ui->scene.vocabulary(), sample % 3, m_ui->map.palette()).hue(), 4);
    }

    void hidesATermThatIsUnticked() {
        QVERIFY(pixelsWithHueOf(1) > 300);
        auto& tree = m_ui->find<QTreeView>("terms");
        const QRect row = tree.visualRect(tree.model()->index(1, 0, tree.model()->index(0, 0)));
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
        QVERIFY(pixelsWithHueOf(1) < 30); // Text is drawn with coloured fringes.
        QVERIFY(pixelsWithHueOf(2) > 300);
    }

    void inspectsASampleOrASpot() {
        const std::optional<Inspection>& shown = m_ui->find<InspectPanel>().inspection();
        const int sample = looseSample();
        m_ui->hover(pixelOfSample(sample));
        OpenWindow::await([&] { return shown && shown->place == Waypoint::ofSample(sample); });

        QCOMPARE(shown->decoded.count(), 1);
        QCOMPARE(std::ranges::max_element(shown->memberships) - shown->memberships.begin(), sample % 3);

        m_ui->hover(m_emptyCorner);
        OpenWindow::await([&] { return shown->place.kind == Waypoint::Kind::Spot; });
        QCOMPARE(m_ui->map.pixelOf(shown->place.spot), m_emptyCorner);
        QCOMPARE(shown->decoded.count(), 1);
    }

    void pansZoomsAndFits() {
        const QPoint start = m_ui->centreOf(0);
        const auto span = [&] { return QLineF(m_ui->centreOf(0), m_ui->centreOf(1)).length(); };
        const double length = span();
        m_ui->drag(m_emptyCorner, m_emptyCorner + QPoint(40, 20));
        m_ui->map.settleNow();
        QVERIFY((m_ui->centreOf(0) - start - QPoint(40, 20)).manhattanLength() <= 2);

        const QPoint pivot = m_ui->centreOf(0);
        QWheelEvent wheel(pivot, m_ui->canvas()->mapToGlobal(pivot), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(m_ui->canvas(), &wheel);
        m_ui->map.settleNow();
        QVERIFY(span() > 1.5 * length && (m_ui->centreOf(0) - pivot).manhattanLength() <= 2);

        QTest::mouseClick(&m_ui->find<QAbstractButton>("showAll"), Qt::LeftButton);
        m_ui->map.settleNow();
        QCOMPARE(m_ui->centreOf(0), start);
    }

    void dragsARouteAndBendsIt() {
        m_ui->drag(m_ui->centreOf(0), m_ui->centreOf(2));
        QVERIFY(waypoints(0) == (std::vector{Waypoint::ofTerm(0), Waypoint::ofTerm(2)}));
        OpenWindow::await(
            [&] { return journey("routeA").memberships.rows > 0 && journey("routeA").memberships.values.back() == 1; });
        QCOMPARE(m_ui->find<QComboBox>("to", "routeA").currentText(), "2");
        const ImageSet straight = journey("routeA").pictures.images;

        // The pictures follow while the button is still down.
        m_ui->drag((m_ui->centreOf(0) + m_ui->centreOf(2)) / 2, m_emptyCorner, {}, false);
        OpenWindow::await([&] { return journey("routeA").pictures.images.pixels != straight.pixels; });
        QTest::mouseRelease(m_ui->canvas(), Qt::LeftButton, {}, m_emptyCorner);
        QCOMPARE(m_ui->map.pixelOf(waypoints(0).at(1).spot), m_emptyCorner);

        m_ui->drag(m_emptyCorner, {60, 30});
        QCOMPARE(countOf(waypoints(0)), 3);
        QTest::mouseClick(m_ui->canvas(), Qt::RightButton, {}, {60, 30});
        QCOMPARE(countOf(waypoints(0)), 2);
    }

    void showsTwoWaysBetweenTheSameEnds() {
        m_ui->drag(m_ui->centreOf(0), m_ui->centreOf(2));
        m_ui->drag(m_ui->centreOf(0), m_ui->centreOf(2));
        QCOMPARE(std::pair(countOf(waypoints(0)), countOf(waypoints(1))), std::pair(2, 3));
        for (const char* route : {"routeA", "routeB"})
            OpenWindow::await([&] { return m_ui->find<JourneyView>({}, route).isVisible(); });
        QTest::mouseClick(&m_ui->find<QAbstractButton>("clear", "routeA"), Qt::LeftButton);
        QVERIFY(!m_ui->scene.routes().has(0) && m_ui->scene.routes().has(1));
    }

    void picksASampleAndASpotAsEnds() {
        QTest::mouseClick(&m_ui->find<QAbstractButton>("pick", "routeB"), Qt::LeftButton);
        QTest::mouseClick(m_ui->canvas(), Qt::LeftButton, {}, pixelOfSample(looseSample()));
        QTest::mouseClick(m_ui->canvas(), Qt::LeftButton, {}, m_emptyCorner);
        QVERIFY(waypoints(1).at(0) == Waypoint::ofSample(looseSample()) &&
                waypoints(1).at(1).kind == Waypoint::Kind::Spot);
        QVERIFY(!m_ui->scene.routes().pickingSlot());
        VERIFY_CONTAINS(m_ui->find<QComboBox>("from", "routeB").currentText(), "Sample");
    }

    void bringsTheOldRouteBackWhenPickingIsCancelled() {
        m_ui->drag(m_ui->centreOf(0), m_ui->centreOf(2) + QPoint(18, 0));
        const std::vector<Waypoint> old{Waypoint::ofTerm(0), Waypoint::ofTerm(2)};
        QVERIFY(waypoints(0) == old);
        QTest::mouseClick(&m_ui->find<QAbstractButton>("pick", "routeA"), Qt::LeftButton);
        QTest::mouseClick(m_ui->canvas(), Qt::LeftButton, {}, m_emptyCorner);
        QCOMPARE(countOf(waypoints(0)), 1);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QVERIFY(waypoints(0) == old);
    }

    void makesARouteWithTheKeyboard() {
        QTest::keyClick(&m_ui->find<QComboBox>("from", "routeA"), '1');
        QTest::keyClick(&m_ui->find<QComboBox>("to", "routeA"), '2');
        QVERIFY(waypoints(0) == (std::vector{Waypoint::ofTerm(1), Waypoint::ofTerm(2)}));
        QTest::keyClick(&m_ui->find<QAbstractButton>("bend", "routeA"), Qt::Key_Space);
        QCOMPARE(countOf(waypoints(0)), 3);
    }

    void keepsItsItemModelsConsistent() {
        Scene scene;
        TermModel terms(scene);
        RunModel runs;
        QObject::connect(&scene, &Scene::modelChanged, &runs, [&] { runs.setTable(runTableOf(scene.project())); });
        const QAbstractItemModelTester termTester(&terms);
        const QAbstractItemModelTester runTester(&runs);
        scene.setProject(m_ui->scene.project());
        const QModelIndex group = terms.index(0, 0);
        QCOMPARE(terms.index(2, TermModel::GivenColumn, group).data().toString(), "100");
        terms.setData(terms.index(2, 0, group), Qt::Unchecked, Qt::CheckStateRole);
        QCOMPARE(group.data(Qt::CheckStateRole).toInt(), Qt::PartiallyChecked);
        QCOMPARE(runs.index(0, 8).data().toString(), "finished");
        scene.setProject({});
        QCOMPARE(terms.rowCount() + runs.rowCount(), 0);
    }
};

FUZZYSCOPE_SUITE(MapTest)

} // namespace fuzzyscope::testing

#include "map_test.moc"
