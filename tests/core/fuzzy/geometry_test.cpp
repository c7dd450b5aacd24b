#include "core/fuzzy/route.h"
#include "tests/support/suite.h"

#include <numbers>
#include <random>

namespace fuzzyscope::testing {

class GeometryTest : public QObject {
    Q_OBJECT

    static Matrix rowsOf(int columns, const std::vector<float>& values) {
        Matrix matrix(countOf(values) / columns, columns);
        matrix.values = values;
        return matrix;
    }

    /// Two samples at (0, 0) and (4, 0) with styles 10 and 20, and one that is not placed.
    static LatentMap smallMap() {
        return {rowsOf(3, {0, 0, 10, 4, 0, 20, NAN, NAN, NAN}), {rowsOf(2, {1, 1}), rowsOf(4, {1, 0, 0, 1})}};
    }

private Q_SLOTS:
    void computesMembershipByHand() {
        // z - c = (1, -1), and A (z - c) = (2 - 1, -3): the squared radius is 10. The third value is style.
        TermLayer layer{rowsOf(2, {1, 2}), rowsOf(4, {2, 1, 0, 3})};
        const std::vector<float> latent{2, 1, 99};
        QCOMPARE(layer.squaredRadius(0, latent), 10.0);
        QCOMPARE(layer.membership(0, latent), std::exp(-10.0));
        layer.falloff = Falloff::Exponential;
        QCOMPARE(layer.membership(0, latent), std::exp(-std::sqrt(10.0)));
    }

    void findsTheWinnerWhereAllMembershipsAreZero() {
        const TermLayer layer{rowsOf(1, {0, 1}), rowsOf(1, {1, 1})};
        const std::vector<float> far{1000};
        QCOMPARE(layer.membership(1, far), 0.0);
        QCOMPARE(layer.winner(std::vector{0, 1, 2}, far), 1);
        QCOMPARE(layer.winner(std::vector{2}, far), noTerm);
    }

    void putsContoursAtTheirLevel() {
        std::mt19937 random(1);
        std::normal_distribution<float> normal;
        for (int round = 0; round < 100; ++round) {
            TermLayer layer{Matrix(1, 2), Matrix(1, 4), round % 2 == 0 ? Falloff::Gaussian : Falloff::Exponential};
            std::ranges::generate(layer.centres.values, [&] { return normal(random); });
            std::ranges::generate(layer.shapes.values, [&] { return normal(random); });
            const auto [centre, major, minor, angle] = layer.contour(0, 0.3);
            const double along = major * std::cos(round);
            const double across = minor * std::sin(round);
            const std::vector point{static_cast<float>(centre.x + along * std::cos(angle) - across * std::sin(angle)),
                                    static_cast<float>(centre.y + along * std::sin(angle) + across * std::cos(angle))};
            VERIFY_NEAR(layer.membership(0, point), 0.3, 1e-4);
        }
    }

    void projectsAHigherTermRatherThanSlicingIt() {
        // r^2 = x^2 + 4 y^2 + (x - z)^2. The slice z = 0 reaches x = 0.707, but with z = x the term reaches x = 1.
        const TermLayer layer{Matrix(1, 3), rowsOf(9, {1, 0, 0, 0, 2, 0, 1, 0, -1})};
        const Ellipse shadow = layer.contour(0, 1 / std::numbers::e);
        VERIFY_NEAR(shadow.major, 1, 1e-9);
        VERIFY_NEAR(shadow.minor, 0.5, 1e-9);
        VERIFY_NEAR(std::sin(shadow.angle), 0, 1e-9);
    }

    void drawsATermOfOneDimensionAsABand() {
        const Ellipse band = TermLayer{Matrix(1, 1), rowsOf(1, {2})}.contour(0, 1 / std::numbers::e);
        VERIFY_NEAR(band.minor, 0.5, 1e-9);
        QVERIFY(band.major > 100 && std::abs(std::cos(band.angle)) < 1e-9);
    }

    void liftsASpotWithItsNeighboursStyle() {
        QCOMPARE(StyleField(smallMap()).lift({3, 7}), (std::vector<float>{3, 7, 15}));
        LatentMap crowd{Matrix(200, 3), {}};
        for (int sample = 100; sample < 200; ++sample)
            crowd.positions.setRow(sample, std::vector<float>{5, 5, 8});
        QCOMPARE(StyleField(crowd).lift({4, 4})[2], 8);
        QCOMPARE(StyleField(crowd).lift({1, 1})[2], 0);
    }

    void spacesStopsEvenlyAroundACorner() {
        // Legs of 3 and 5, so every stop is 1 further on.
        const Route route{{Waypoint::ofSample(0), Waypoint::at({0, 3}), Waypoint::ofSample(1)}};
        const Matrix stops = route.travel(smallMap(), StyleField(smallMap()), 9);
        for (const auto& [stop, expected] : std::map<int, std::vector<float>>{
                 {0, {0, 0, 10}}, {3, {0, 3, 15}}, {4, {0.8F, 2.4F, 16}}, {8, {4, 0, 20}}})
            for (int axis = 0; axis < 3; ++axis)
                VERIFY_NEAR(stops(stop, axis), expected[axis], 1e-5);
    }

    void takesOnTheStyleOfWhatItPasses() {
        // Three crowds in a row. Only the middle one has a style, and sample 0 has a quirk of 16 that is 1 on average.
        LatentMap map{Matrix(48, 3), {}};
        for (int sample = 0; sample < 48; ++sample)
            map.positions.setRow(sample,
                                 std::vector{static_cast<float>(sample % 3), 0.0F, sample % 3 == 1 ? 100.0F : 0.0F});
        map.positions(0, 2) = 16;
        const Matrix stops =
            Route{{Waypoint::ofSample(0), Waypoint::at({2, 0})}}.travelInLocalStyle(map, StyleField(map), 3);
        QCOMPARE(stops.values, (std::vector<float>{0, 0, 16, 1, 0, 107.5, 2, 0, 0}));
    }

    void travelsARouteOfNoLength() {
        const Matrix stops =
            Route{{Waypoint::ofTerm(0), Waypoint::ofTerm(0)}}.travel(smallMap(), StyleField(smallMap()), 2);
        QCOMPARE(stops.values, (std::vector<float>{1, 1, 15, 1, 1, 15}));
    }

    void needsEveryWaypointPlaced() {
        const auto reaches = [](const Waypoint& end) { return Route{{Waypoint::ofSample(0), end}}.isOn(smallMap()); };
        QVERIFY(reaches(Waypoint::ofTerm(0)));
        QVERIFY(!reaches(Waypoint::ofTerm(1)));
        QVERIFY(!reaches(Waypoint::ofSample(2)));
    }

    void bendsAwayFromTheOrigin() {
        Route route{{Waypoint::at({-1, -3}), Waypoint::at({1, -3})}};
        route.bend(smallMap());
        QVERIFY(route.waypoints.at(1) == Waypoint::at({0, -4}));
    }
};

FUZZYSCOPE_SUITE(GeometryTest)

} // namespace fuzzyscope::testing

#include "geometry_test.moc"
