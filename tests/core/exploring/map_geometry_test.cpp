#include "core/base/mean_estimate.h"
#include "core/base/ranks.h"
#include "core/exploring/confusion.h"
#include "core/exploring/plane.h"
#include "core/exploring/route_finder.h"
#include "core/learning/replay.h"
#include "tests/support/suite.h"

#include <numbers>
#include <random>
#include <set>

namespace fuzzyscope::testing {

class MapGeometryTest : public QObject {
    Q_OBJECT

    static TermLayer randomTerms(int count, int size) {
        std::mt19937 random(3);
        std::normal_distribution<float> noise(0, 0.4F);
        TermLayer terms{Matrix(count, size), Matrix(count, size * size)};
        for (Matrix* matrix : {&terms.centres, &terms.shapes})
            std::ranges::generate(matrix->values, [&] { return noise(random); });
        for (int term = 0; term < count; ++term)
            for (int axis = 0; axis < size; ++axis)
                terms.shapes(term, axis * (size + 1)) += 1;
        return terms;
    }

    /// Samples on the unit circle, or only on its upper half. Terms 0 and 1 are left and right, and term 2 is on top.
    static LatentMap ring(double turns) {
        LatentMap map{Matrix(4000, 2), {Matrix(3, 2), Matrix(3, 4)}};
        for (int sample = 0; sample < map.positions.rows; ++sample) {
            const auto angle = static_cast<float>(2 * std::numbers::pi * turns * sample / map.positions.rows);
            map.positions.setRow(sample, std::array{std::cos(angle), std::sin(angle)});
        }
        map.terms.centres.values = {-1, 0, 1, 0, 0, 1};
        for (int term = 0; term < 3; ++term)
            map.terms.shapes.setRow(term, std::array<float, 4>{2, 0, 0, 2});
        return map;
    }
    static Route across(const LatentMap& map, Guide guide) {
        return withWayFound({{Waypoint::ofTerm(0), Waypoint::ofTerm(1)}, guide}, map);
    }

private Q_SLOTS:
    void findsAWayThroughTheSamples() {
        const LatentMap map = ring(0.5);
        for (const Spot spot : across(map, {}).spots(map, 20))
            VERIFY_NEAR(distance(spot, {}), 1.0, 0.1);
    }

    void keepsToOrAvoidsATerm() {
        const LatentMap map = ring(1);
        const Route avoiding = across(map, {Guide::Kind::Avoid, 2});
        QVERIFY(avoiding.spots(map, 3)[1].y < -0.9 && avoiding.spots(map, 3)[2].y < -0.3);
        const Route keeping = across(map, {Guide::Kind::KeepTo, 2});
        QVERIFY(keeping.spots(map, 3)[1].y > 0.8 && keeping.spots(map, 3)[2].y > 0.3);
        QVERIFY(withWayFound(avoiding, map) == avoiding);
    }

    void simplifiesALine() {
        const std::vector<Spot> line{{0, 0}, {1, 0.05}, {2, 0}, {2.05, 1}, {2, 2}};
        QVERIFY(simplified(line, 0.1) == (std::vector<Spot>{{0, 0}, {2, 0}, {2, 2}}));
        QVERIFY(simplified(line, 0.01) == line);
    }

    void turnsAMapWithoutChangingAMembership() {
        const LatentMap map{randomTerms(50, 5).centres, randomTerms(3, 4)};
        for (const Plane& plane : {Plane{3, 1}, Plane{.separated = {0, 1, 2}}}) {
            const LatentMap turned = map.turned(rotationTo(plane, map));
            const Matrix back = turned.unturned(turned.positions);
            for (int sample = 0; sample < back.rows; ++sample) {
                VERIFY_NEAR(turned.terms.membership(sample % 3, turned.positions.row(sample)),
                            map.terms.membership(sample % 3, map.positions.row(sample)), 1e-5);
                VERIFY_NEAR(squaredDistance(back.row(sample), map.positions.row(sample)), 0, 1e-9);
            }
        }
        QVERIFY(spotOf(map.turned(rotationTo({3, 1}, map)).positions.row(7)) ==
                (Spot{map.positions(7, 3), map.positions(7, 1)}));
        QVERIFY(!(Plane{4, 1}).fits(map.terms) && !(Plane{1, 1}).fits(map.terms) &&
                !(Plane{.separated = {0, 3}}).fits(map.terms));
    }

    void projectsAnEllipsoidOnAnyPlane() {
        // The shadow is the outline of all points of that membership: none lies beyond it, and some reach it.
        LatentMap map{Matrix(40'000, 3), randomTerms(1, 3)};
        const Matrix directions = randomTerms(map.positions.rows, 3).centres;
        for (int row = 0; row < directions.rows; ++row) {
            for (int axis = 0; axis < 3; ++axis)
                map.positions(row, axis) = map.terms.centres(0, axis) + directions(row, axis);
            const auto scale =
                static_cast<float>(std::sqrt(std::numbers::ln2 / map.terms.squaredRadius(0, map.positions.row(row))));
            for (int axis = 0; axis < 3; ++axis)
                map.positions(row, axis) = map.terms.centres(0, axis) + scale * directions(row, axis);
        }
        const LatentMap turned = map.turned(rotationTo({2, 0}, map));
        for (const Ellipse& shadow : {turned.terms.contour(0, 0.5), turned.terms.flattened().contour(0, 0.5)}) {
            double furthest = 0;
            for (int row = 0; row < directions.rows; ++row)
                furthest = std::max(furthest, shadow.radiusAt(spotOf(turned.positions.row(row))));
            VERIFY_NEAR(furthest, 1.0, 1e-4);
        }
    }

    void findsThePlaneThatSeparates() {
        // The terms lie further apart along axis 0, but their samples scatter far more there than along axis 3.
        LatentMap map{randomTerms(2000, 4).centres, {Matrix(2, 4), Matrix(2, 16)}};
        map.terms.centres.setRow(1, std::array<float, 4>{3, 0, 0, 2});
        for (int sample = 0; sample < map.positions.rows; ++sample) {
            for (int axis = 0; axis < 4; ++axis) {
                const float spread = axis == 0 ? 8 : 1;
                map.positions(sample, axis) =
                    map.terms.centres(sample % 2, axis) + spread * map.positions(sample, axis);
                map.terms.shapes(sample % 2, axis * 5) = 1 / spread;
            }
        }
        QVERIFY(rotationTo({.separated = {0, 1}}, map)(0, 3) > 0.98F);
    }

    void holdsATermToItsPin() {
        const Ellipse wanted{{1, -2}, 0.9, 0.3, 0.4};
        for (const int size : {2, 4}) {
            TermLayer terms = randomTerms(1, size);
            const double major = terms.contour(0, Pin::level).major;
            terms.hold(0, {wanted, false});
            QVERIFY(terms.contour(0, Pin::level).centre == wanted.centre &&
                    terms.contour(0, Pin::level).major == major);
            terms.hold(0, {wanted, true});
            for (const double turn : {0.0, 1.0, 2.0})
                VERIFY_NEAR(terms.contour(0, Pin::level).radiusAt(wanted.outlineAt(turn)), 1.0, 1e-5);
        }
    }

    void firesRules() {
        // One feature, z0 + z1. Class 0 has rules at 0, 5 and 9, and class 1 at 2, 3 and 9.
        RuleBase rules{Matrix(1, 2, 1), Matrix(6, 1), Matrix(6, 1, 1)};
        rules.centres.values = {0, 5, 9, 2, 3, 9};
        const std::vector<Firing> firings = rules.fire(std::array{0, 1}, std::array{1.0F, 0.5F});
        QCOMPARE(std::pair(firings[0].rule, firings[0].term()), std::pair(3, 1));
        VERIFY_NEAR(firings[0].strength, std::exp(-0.25), 1e-6);
        VERIFY_NEAR(firings[0].share, 1 / (1 + std::exp(0.25 - 2.25)), 1e-6);

        TermLayer terms = randomTerms(2, 2);
        terms.rules = rules;
        QCOMPARE(terms.winner(std::array{0, 1}, std::array{5.0F, 0.0F}), 0);
        QCOMPARE(terms.winner(std::array{0, 1}, std::array{3.0F, 0.0F}), 1);
    }

    void boundsAndBlendsAReplay() {
        Replay replay;
        for (int epoch = 0; epoch < 1000; ++epoch)
            replay.record(epoch, std::array{1}, Matrix(3, 4, static_cast<float>(epoch)), randomTerms(2, 3));
        QCOMPARE(replay.frameCount(), mostReplayFrames);
        QCOMPARE(std::pair(replay.epochAt(0), replay.epochAt(mostReplayFrames - 1)), std::pair(0.0, 999.0));
        const LatentMap between = replay.mapAt(20.25, 3);
        VERIFY_NEAR(between.positions(1, 1), replay.epochAt(20.25), 1e-3);
        QVERIFY(!between.isPlaced(0) && replay.epochAt(20) < replay.epochAt(20.25));
    }

    void countsAConfusion() {
        const Confusion confusion({2, 0}, std::array{0, 0, 2, noTerm, 2}, std::array{0, 2, 2, 0, 2});
        QCOMPARE(confusion.countsAmong(std::array{0, 1, 2, 3, 4}), (std::vector{2, 0, 1, 1}));
        QCOMPARE(confusion.samplesIn(std::array{2, 3}), (std::vector{0, 1}));
        QCOMPARE(std::pair(confusion.rowTotal(0), confusion.total()), std::pair(2, 4));
    }

    void estimatesAMeanAsTheTablesDo() {
        // Student's t at 95% is 12.706 for one degree of freedom, 3.182 for three and 2.776 for four.
        VERIFY_NEAR(estimateMean(std::array{0.0, 2.0}).margin, 12.706, 1e-3);
        VERIFY_NEAR(estimateMean(std::array{0.0, 0.0, 0.0, 4.0}).margin, 3.182, 1e-3);
        VERIFY_NEAR(estimateMean(std::array{1.0, 2.0, 3.0, 4.0, 5.0}).margin, 2.776 * std::sqrt(0.5), 1e-3);
    }

    void scattersOverClassesThatTakeTurns() {
        std::set<int> classes;
        const std::vector<int> chosen = scatteredAmong(10'000, 100);
        for (const int sample : chosen)
            classes.insert(sample % 10);
        QCOMPARE(countOf(classes), 10);
        QVERIFY(std::ranges::adjacent_find(chosen, std::greater_equal{}) == chosen.end() && chosen.back() < 10'000);
    }
};

FUZZYSCOPE_SUITE(MapGeometryTest)

} // namespace fuzzyscope::testing

#include "map_geometry_test.moc"
