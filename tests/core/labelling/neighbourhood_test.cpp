#include "core/labelling/cell_posterior.h"
#include "core/labelling/features.h"
#include "core/labelling/neighbourhood.h"
#include "core/labelling/vectors.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class NeighbourhoodTest : public QObject {
    Q_OBJECT

    /// A bright bar through the middle, which moves `slant` pixels to the right for each row.
    static void addBar(ImageSet& images, double slant, bool lying) {
        for (int y = 0; y < 28; ++y)
            for (int x = 0; x < 28; ++x) {
                const double across = lying ? y - 13.5 : x - 13.5 - slant * (y - 13.5);
                images.pixels.push_back(
                    std::abs((lying ? x : y) - 13.5) < 9
                        ? static_cast<std::uint8_t>(255 * std::clamp(2.5 - std::abs(across), 0.0, 1.0))
                        : 0);
            }
    }

private Q_SLOTS:
    void findsNearlyAllTrueNeighbours() {
        Matrix features(3000, 8);
        std::mt19937 random(1);
        std::ranges::generate(features.values, [&] { return std::normal_distribution<float>()(random); });
        for (int row = 0; row < features.rows; ++row)
            normalise(features.row(row));
        const std::vector<Link> links = nearestNeighbours(features, {});
        QVERIFY(links == nearestNeighbours(features, {3}));
        int found = 0;
        for (int row = 0; row < 100; ++row) {
            std::vector<int> order(features.rows);
            std::iota(order.begin(), order.end(), 0);
            std::ranges::partial_sort(order, order.begin() + 11, std::greater{},
                                      [&](int other) { return dot(features.row(row), features.row(other)); });
            for (const Link& link : std::span(links).subspan(10 * row, 10))
                found += static_cast<int>(std::count(order.begin() + 1, order.begin() + 11, link.sample));
        }
        QVERIFY2(found >= 980, qPrintable(QString::number(found)));
    }

    void smoothsAlongLinksInBothDirections() {
        const std::vector<Link> nearest{{1, 1}, {0, 1}, {0, 0.5F}};
        for (const int width : {1, 3, 4, 10}) {
            Matrix rows(3, width);
            Matrix expected(3, width);
            for (int column = 0; column < width; ++column) {
                const auto shift = static_cast<float>(column);
                rows(0, column) = expected(1, column) = expected(2, column) = shift;
                rows(1, column) = 10 + shift;
                rows(2, column) = 20 + shift;
                expected(0, column) = 12 + shift;
            }
            QCOMPARE(Graph(3, nearest).smoothed(rows).values, expected.values);
        }
    }

    void seesThroughASlant() {
        ImageSet images{{28, 28, 1}};
        addBar(images, 0, false);
        addBar(images, 0.5, false);
        addBar(images, 0, true);
        const Matrix features = featuresOf({images}, {});
        QVERIFY(dot(features.row(0), features.row(1)) > dot(features.row(0), features.row(2)) + 1);
    }

    void tellsFlatImagesApartByTheirColour() {
        ImageSet images{{50, 90, 3}};
        for (int sample = 0; sample < 40; ++sample)
            for (int value = 0; value < images.shape.values(); ++value)
                images.pixels.push_back(static_cast<std::uint8_t>(value % 3 == sample % 2 ? 200 + sample : 20));
        const Survey survey = surveySamples({images}, {});
        for (int index = 0; index < countOf(survey.nearest); ++index)
            QCOMPARE(survey.nearest[index].sample % 2, index / neighboursEach % 2);
    }

    void takesAnyShapeAndAnyNumberOfImages() {
        for (const ImageShape shape : {ImageShape{1, 1, 1}, ImageShape{1, 300, 2}, ImageShape{81, 41, 4}}) {
            for (const int count : {1, 2, 11, 400}) {
                // All alike and blank, which leaves no direction to split or to normalise.
                const ImageSet images{
                    shape, {}, std::vector<std::uint8_t>(static_cast<std::size_t>(count) * shape.values())};
                const Neighbourhood near(surveySamples({images}, {}));
                QVERIFY(countOf(near.seats) == count && allFinite(near.kernel.values));
                VERIFY_NEAR(near.kernel(0, 0), 1, 1e-3);
            }
        }
    }

    void stopsWhenAsked() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, surveySamples(Bands(), {2, stop.get_token()}));
    }

    void regressesAsWorkedOutByHand() {
        Matrix kernel(2, 2);
        kernel.values = {1, 0.5F, 0.5F, 1};
        const CellPosterior posterior(kernel, std::vector<float>{1, 0});
        const Matrix shift = posterior.shift(Matrix(2, 1, 1));
        VERIFY_NEAR(shift(0, 0), 1 / 1.1, 1e-6);
        VERIFY_NEAR(shift(1, 0), 0.5 / 1.1, 1e-6);
        VERIFY_NEAR(posterior.varianceAt(0), 1 - 1 / 1.1, 1e-6);
        VERIFY_NEAR(posterior.covariance()(1, 1), 1 - 0.25 / 1.1, 1e-6);
    }
};

FUZZYSCOPE_SUITE(NeighbourhoodTest)

} // namespace fuzzyscope::testing

#include "neighbourhood_test.moc"
