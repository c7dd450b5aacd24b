#include "core/data/data_source.h"
#include "core/labelling/features.h"
#include "core/labelling/neighbours.h"
#include "core/labelling/vectors.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

/// Whether the graph follows the digits in other looks than white on black.
class LooksTest : public QObject {
    Q_OBJECT

    static constexpr int count = 1500;
    ImageSet m_digits;
    std::vector<LabelRow> m_labels;

    /// From 0 to 1, and 0 outside the image.
    double inkAt(int sample, int x, int y) const {
        return x < 0 || y < 0 || x >= 28 || y >= 28 ? 0 : m_digits.image(sample)[y * 28 + x] / 255.0;
    }

    using Draws = std::array<int, 6>;

    SampleSet drawn(ImageShape shape,
                    const std::function<double(int sample, const Draws&, int x, int y, int channel)>& valueAt) const {
        SampleSet samples{{shape}};
        std::mt19937 random(1);
        for (int sample = 0; sample < count; ++sample) {
            Draws draws{};
            std::ranges::generate(draws, [&] { return static_cast<int>(random() % 256); });
            for (int index = 0; index < shape.values(); ++index)
                samples.images.pixels.push_back(
                    static_cast<std::uint8_t>(valueAt(sample, draws, index / shape.channels % shape.width,
                                                      index / shape.channels / shape.width, index % shape.channels)));
        }
        return samples;
    }

    /// The share of the samples whose nearest is the same digit.
    double agreementOf(const SampleSet& samples) const {
        const std::vector<Link> links = nearestNeighbours(featuresOf(samples, {}), {});
        int same = 0;
        for (int sample = 0; sample < count; ++sample)
            same += m_labels[links[sample * neighboursEach].sample].label == m_labels[sample].label ? 1 : 0;
        return 1.0 * same / count;
    }

private Q_SLOTS:
    void initTestCase() {
        const DataSource mnist = resolveData(mnistName);
        m_digits = readDataset({mnist.data}).samples.images;
        m_labels = readLabelFile(mnist.labels, Catalogue::ofRows(m_digits.count()));
    }

    void seesTheSameDigitsInAnyLook() {
        const double plain = agreementOf(
            drawn({28, 28}, [&](int sample, auto&, int x, int y, int) { return 255 * inkAt(sample, x, y); }));
        QVERIFY(plain > 0.95);
        const std::array looks{
            drawn({28, 28}, [&](int sample, auto& draws, int x, int y,
                                int) { return 255 * std::abs(draws[0] % 2 - inkAt(sample, x, y)); }),
            drawn({28, 28, 3},
                  [&](int sample, auto& draws, int x, int y, int channel) {
                      return std::lerp(draws[channel], channel == 0 ? (draws[0] + 128) % 256 : draws[3 + channel],
                                       inkAt(sample, x, y));
                  }),
            drawn({56, 56}, [&](int sample, auto& draws, int x, int y,
                                int) { return 200 - 70 * inkAt(sample, x - draws[0] % 28, y - draws[1] % 28); }),
            drawn({84, 84}, [&](int sample, auto&, int x, int y, int) { return 255 * inkAt(sample, x / 3, y / 3); })};
        for (const SampleSet& look : looks)
            VERIFY_NEAR(agreementOf(look), plain, 0.015);
    }

    void stillTellsColoursApart() {
        // Each digit comes in red, and then in green.
        const Matrix features = featuresOf(
            drawn({28, 28, 3}, [&](int sample, auto&, int x, int y,
                                   int channel) { return channel == sample % 2 ? 255 * inkAt(sample / 2, x, y) : 0; }),
            {});
        QVERIFY(dot(features.row(0), features.row(1)) < 0.9);
    }

    void seesThroughTurnsAndMirrorsOnlyWhenToldTo() {
        SampleSet samples = drawn({28, 28}, [&](int sample, auto&, int x, int y, int) {
            return 255 * (sample % 3 == 0   ? inkAt(sample / 3, x, y)
                          : sample % 3 == 1 ? inkAt(sample / 3, y, 27 - x)
                                            : inkAt(sample / 3, 27 - x, y));
        });
        for (const bool matters : {true, false}) {
            samples.sameness.orientationMatters = matters;
            const Matrix features = featuresOf(samples, {});
            for (const int twin : {1, 2})
                QCOMPARE(dot(features.row(0), features.row(twin)) > 0.99, !matters);
        }
    }
};

FUZZYSCOPE_SUITE(LooksTest)

} // namespace fuzzyscope::testing

#include "looks_test.moc"
