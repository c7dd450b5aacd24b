#include "tests/support/suite.h"
#include "ui/plots/dot_raster.h"
#include <random>
#include <set>

namespace fuzzyscope::testing {

class DotRasterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void indexesEveryDotInABox() {
        std::mt19937 random(1);
        std::cauchy_distribution<float> wild;
        std::vector<Dot> dots(20'000);
        std::ranges::generate(dots, [&] { return Dot{wild(random), wild(random)}; });
        dots[5].x = NAN;
        DotIndex index;
        index.build(dots, {-3, -2, 6, 4});
        QCOMPARE(index.size(), 19'999);
        for (int round = 0; round < 50; ++round) {
            const QRectF box(wild(random), wild(random), std::abs(wild(random)), std::abs(wild(random)));
            std::set<int> near;
            index.forCellsIn(box, [&](int first, int end) {
                near.insert(index.samples().begin() + first, index.samples().begin() + end);
            });
            for (int sample = 6; sample < std::ssize(dots); ++sample)
                QVERIFY(!box.contains(dots[sample].x, dots[sample].y) || near.contains(sample));
        }
        QVERIFY(index.countNear({0, 0, 0.1, 0.1}) < 1000);
    }

    void showsDensityAndTheMeanColour() {
        // Top left a lone red dot, top right a hidden one, and bottom left a crowd that is half red and half blue.
        std::vector<Dot> dots{{0.5F, 1.5F}, {1.5F, 1.5F}};
        dots.resize(10, {0.5F, 0.5F});
        DotIndex index;
        index.build(dots, {0, 0, 2, 2});
        const std::vector<std::uint16_t> inkOfDot{1, 0, 1, 2, 1, 2, 1, 2, 1, 2};
        const std::array inks{Ink(), Ink{0, qRgb(255, 0, 0)}, Ink{1, qRgb(0, 0, 255)}};
        DotRaster raster;
        for (int frame = 0; frame < 2; ++frame) {
            const QImage image = raster.density({index, inkOfDot, inks, {0, 0, 2, 2}, {2, 2}}, qRgb(0, 0, 0));
            QCOMPARE(image.pixelColor(0, 0), QColor(255, 0, 0, 76));
            QCOMPARE(image.pixelColor(1, 0).alpha(), 0);
            const QColor crowd = image.pixelColor(0, 1);
            QVERIFY(crowd.alpha() == 255 && crowd.red() == crowd.blue() && crowd.red() < 127 && crowd.red() > 40);
        }
    }
};

FUZZYSCOPE_SUITE(DotRasterTest)

} // namespace fuzzyscope::testing

#include "dot_raster_test.moc"
