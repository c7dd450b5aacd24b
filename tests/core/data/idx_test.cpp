#include "core/data/dataset.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class IdxTest : public QObject {
    Q_OBJECT

    using Bytes = std::vector<std::uint8_t>;

    Scratch m_scratch;

    static ImageSet readIdxImages(const std::filesystem::path& file) { return readDataset({file}).samples.images; }

    /// With a `known` range, the images are 3x1 and for a project that has it.
    ImageSet read(const QByteArray& file, std::optional<ValueRange> known = {}) const {
        const Recipe recipe{{{1, 3, 1}}, ImageShape{1, 3, 1}, known.value_or(ValueRange())};
        return readDataset({m_scratch.write("data", file), {}, known ? &recipe : nullptr}).samples.images;
    }
    Bytes pixelsOf(char type, const char* hex, std::optional<ValueRange> known = {}) const {
        return read(idxFile({1, 1, 3}, QByteArray::fromHex(hex), type), known).pixels;
    }

private Q_SLOTS:
    void readsPlainAndGzippedAlike() {
        const QByteArray file = idxFile({2, 2, 3}, "abcdefghijkl");
        const ImageSet images = read(file);
        QVERIFY(images.shape == (ImageShape{2, 3, 1}));
        QCOMPARE(images.count(), 2);
        QCOMPARE(images.image(1)[0], 'g');
        QCOMPARE(readIdxImages(m_scratch.writeGzipped("without-suffix", file)).pixels, images.pixels);
    }

    void readsEveryElementType() {
        QCOMPARE(pixelsOf(0x08, "00 01 01"), (Bytes{0, 1, 1}));
        QCOMPARE(pixelsOf(0x09, "80 00 7f"), (Bytes{0, 128, 255}));
        QCOMPARE(pixelsOf(0x0B, "0000 00c8 03e8"), (Bytes{0, 51, 255}));
        QCOMPARE(pixelsOf(0x0C, "00000005 00000010 000000c8"), (Bytes{5, 16, 200}));
        QCOMPARE(pixelsOf(0x0D, "00000000 3e800000 3f000000"), (Bytes{0, 64, 128}));
        QCOMPARE(pixelsOf(0x0E, "0000000000000000 3fd0000000000000 3ff0000000000000"), (Bytes{0, 64, 255}));
    }

    void scalesFurtherImagesLikeTheProjects() {
        QCOMPARE(pixelsOf(0x0B, "0000 00c8 07d0", ValueRange{0, 1000}), (Bytes{0, 51, 255}));
        QCOMPARE(pixelsOf(0x08, "00 04 10", ValueRange{0, 16}), (Bytes{0, 64, 255}));
        QCOMPARE(pixelsOf(0x0D, "00000000 3e800000 3e800000", ValueRange{}), (Bytes{0, 64, 64}));
        VERIFY_FAILS(pixelsOf(0x0D, "bf800000 00000000 3f800000", ValueRange{}),
                     "values from -1 to 1, but the project's");
        VERIFY_FAILS(pixelsOf(0x0D, "00000000 3e800000 3f800000", ValueRange{0, 4095}), "values from 0 to 1");
    }

    void keepsTheDetailOfValuesThatOvershootOrStaySmall() {
        // -0.01, 0.25 and 1.01, as resizing leaves them.
        for (const std::optional<ValueRange> known : {std::optional<ValueRange>(), {ValueRange{}}})
            QCOMPARE(pixelsOf(0x0D, "bc23d70a 3e800000 3f8147ae", known), (Bytes{0, 64, 255}));
        QCOMPARE(pixelsOf(0x0D, "00000000 3f000000 40000000"), (Bytes{0, 64, 255}));
    }

    void takesChannelsBeforeOrAfter() {
        const ImageSet first = read(idxFile({1, 2, 1, 5}, "abcdeABCDE"));
        const ImageSet last = read(idxFile({1, 1, 5, 2}, "aAbBcCdDeE"));
        QVERIFY(first.shape == (ImageShape{1, 5, 2}) && last.shape == first.shape);
        QCOMPARE(first.pixels, last.pixels);
    }

    void readsLabels() {
        const QByteArray file = idxFile({2}, QByteArray::fromHex("0102 ffff"), 0x0B);
        const std::vector<LabelRow> rows = readLabelFile(m_scratch.write("labels", file), Catalogue::ofRows(2));
        QVERIFY(rows.size() == 2 && rows[0].label == "258" && rows[1].label == "-1");
    }

    void namesTheCause() {
        VERIFY_FAILS(readIdxImages(m_scratch.path("absent")), "absent: No such file");
        VERIFY_FAILS(read(""), "is not a folder, an image, a NumPy or IDX file, or a table");
        VERIFY_FAILS(read(idxFile({3, 2, 2}, "").first(9)), "ends inside its header");
        VERIFY_FAILS(read(idxFile({3, 2, 2}, "abcdefghi")), "promises 3 samples, but it holds 2");
        VERIFY_FAILS(read(idxFile({1, 2, 2}, "abcde")), "goes on after");
        VERIFY_FAILS(read(idxFile({0, 2, 2}, "")), "no samples");
        VERIFY_FAILS(read(idxFile({2}, "ab")), "holds labels, not images");
        VERIFY_FAILS(readLabelFile(m_scratch.write("data", idxFile({1, 2, 2}, "abcd")), Catalogue::ofRows(1)),
                     "holds images, not labels");
        VERIFY_FAILS(pixelsOf(0x0D, "00000000 7fc00000 00000000"), "sample 0 holds a value that is not finite");
    }

    void refusesHugeClaims() {
        VERIFY_FAILS(read(idxFile({2'000'000'000, 28, 28}, "")), "limit");
        VERIFY_FAILS(read(idxFile({1, 65536, 65536}, "")), "limit");
        VERIFY_FAILS(read(idxFile({9'000'000, 256, 256}, "")), "limit");
    }

    void noticesEveryCutOfAGzippedFile() {
        const QByteArray packed = contentsOf(m_scratch.writeGzipped("whole", Bands(3).imageFile()));
        // Under four bytes, zlib cannot tell that it is gzip.
        for (qsizetype size = 4; size < packed.size(); ++size)
            VERIFY_FAILS(read(packed.first(size)), "truncated");
    }

    void noticesAWrongChecksum() {
        QByteArray packed = contentsOf(m_scratch.writeGzipped("whole", Bands(3).imageFile()));
        ++packed[packed.size() - 6];
        VERIFY_FAILS(read(packed), "damaged");
    }

    void readsOrRefusesAnyMangledHeader() {
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 200; ++round) {
            QByteArray file = idxFile({2, 3, 4}, QByteArray(24, 'x'));
            file[static_cast<int>(random() % 16)] = static_cast<char>(random() % 16);
            ImageSet images;
            if (failureOf([&] { images = read(file); }).isEmpty())
                QCOMPARE(images.count() * images.shape.values(), countOf(images.pixels));
            else
                ++refused;
        }
        QVERIFY(refused > 150);
    }
};

FUZZYSCOPE_SUITE(IdxTest)

} // namespace fuzzyscope::testing

#include "idx_test.moc"
