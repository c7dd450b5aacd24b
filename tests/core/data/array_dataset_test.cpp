#include "core/data/arrays/array_contents.h"
#include "core/data/dataset.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class ArrayDatasetTest : public QObject {
    Q_OBJECT

    using Floats = std::vector<float>;
    Scratch m_scratch;

    Dataset read(const QByteArray& file, const ReadingWishes& wishes = {}, const Recipe* known = nullptr) const {
        return readDataset({m_scratch.write("data", file), wishes, known});
    }
    Floats valuesOf(const QByteArray& file) const {
        return vectorsIn(*openArray(m_scratch.write("data", file)), {}).values;
    }

    QString labelsOf(const QByteArray& file, int count) const {
        QStringList rows;
        for (const LabelRow& row : readLabelFile(m_scratch.write("labels", file), Catalogue::ofRows(count)))
            rows << concat(row.sample, ':', row.group, row.label, row.value == 0 ? "-" : "").c_str();
        return rows.join(' ');
    }

    /// Rows of 12x12 pixels, each with a round spot somewhere.
    static Floats spots(int count) {
        Floats values;
        for (int index = 0; index < count * 144; ++index) {
            const auto [y, x] = std::div(index % 144, 12);
            const auto [down, across] = std::div(index / 144 % 16, 4);
            values.push_back(std::hypot(x - 4 - across, y - 4 - down) < 3 ? 255 : 0);
        }
        return values;
    }

private Q_SLOTS:
    void readsEveryTypeOrderAndVersion() {
        const Floats expected{1, -2};
        for (const auto& [type, hex] : {std::pair("|i1", "01fe"),
                                        {"<i2", "0100feff"},
                                        {">i4", "00000001fffffffe"},
                                        {"<i8", "0100000000000000feffffffffffffff"},
                                        {"<f2", "003c00c0"},
                                        {">f4", "3f800000c0000000"},
                                        {"<f8", "000000000000f03f00000000000000c0"}})
            for (const char version : {'\1', '\2', '\3'})
                QCOMPARE(valuesOf(npyFile(type, "(1, 2)", QByteArray::fromHex(hex), false, version)), expected);
        QCOMPARE(valuesOf(npyFile(">u2", "(1L, 2L)", QByteArray::fromHex("ffff0100"))), (Floats{65'535, 256}));
        // Element (sample, row, column) lies at sample + 2 row + 4 column.
        QCOMPARE(valuesOf(npyFile("|u1", "(2, 2, 3)", QByteArray::fromHex("000102030405060708090a0b"), true)),
                 (Floats{0, 4, 8, 2, 6, 10, 1, 5, 9, 3, 7, 11}));
        for (const char* type : {"|b1", "|u1"})
            QCOMPARE(read(npyFile(type, "(1, 2, 2)", QByteArray::fromHex("00010100"))).samples.images.pixels,
                     (std::vector<std::uint8_t>{0, 255, 255, 0}));
    }

    void refusesWhatItCannotTrust() {
        VERIFY_FAILS(read(npyFile("|O", "(2, 2)", "cos\nsystem\n")), "Python objects");
        VERIFY_FAILS(read(zipFile({{"x", npyFile("|O", "(2, 2)", "cos\nsystem\n")}})), "data (x) holds Python objects");
        VERIFY_FAILS(read(npyFile("<c8", "(1, 2)", QByteArray(16, 0))), "type c8");
        VERIFY_FAILS(read(npyFile("<f4", "(2, 2)", rawBytes<float>({0, 1, 2, NAN}))),
                     "sample 1 holds a value that is not finite (NaN)");
        VERIFY_FAILS(read(npyFile("<f8", "(1, 2, 2)", rawBytes<double>({0, 1, 2, 1e300}))),
                     "sample 0 holds a value that is not finite");
        VERIFY_FAILS(read(npyFile("<f4", "(0, 2)", "")), "no samples");
        for (const char* shape :
             {"(1000000, 1000, 1000)", "(99999999999999999999999, 2)", "(2, 4294967296, 4294967296)"})
            VERIFY_FAILS(read(npyFile("|u1", shape, "")), "limit");
        VERIFY_FAILS(read(npyFile("|u1", "(1, 20000)", QByteArray(20'000, 'x'))), "the limit is 16384");
        VERIFY_FAILS(read(npyFile("<f4", "(5000000, 512)", "abcd")), "promises 5000000 samples, but it holds 0");
    }

    void findsTheArraysOfKerasAndMedMnist() {
        const QByteArray images = npyFile("|u1", "(2, 2, 2, 3)", QByteArray(24, 'a'));
        const QByteArray classes = npyFile("|u1", "(2, 1)", "\5\6");
        const Dataset keras =
            read(zipFile({{"x_train", images}, {"y_train", classes}, {"x_test", images}, {"y_test", classes}}));
        QVERIFY(keras.testArray == "x_test" && keras.labels.at(1).label == "6" &&
                keras.samples.images.shape == (ImageShape{2, 2, 3}));
        const QByteArray medical = zipFile({{"train_images", images},
                                            {"train_labels", classes},
                                            {"test_images", images},
                                            {"test_labels", classes},
                                            {"val_images", images},
                                            {"val_labels", npyFile("|u1", "(2, 1)", "\1\2")}});
        VERIFY_CONTAINS(read(medical).notes.at(0).c_str(),
                        "train_images, with train_labels. Not used: val_images, val_labels.");
        QCOMPARE(read(medical, {.array = "val_images"}).labels.at(1).label, "2");
        VERIFY_FAILS(read(zipFile({{"one", images}, {"other", images}})), "one, other; say which");
        VERIFY_FAILS(read(medical, {.array = "absent"}), "no array 'absent'");
    }

    void readsLabelsOfEveryKind() {
        QCOMPARE(labelsOf(npyFile("<U2", "(3,)", rawBytes<char32_t>({U'猫', 0, 0, 0, 'a', 'b'})), 3), "0:猫 2:ab");
        QCOMPARE(labelsOf(npyFile("<f4", "(2,)", rawBytes<float>({NAN, 3})), 2), "1:3");
        QCOMPARE(labelsOf(npyFile("|u1", "(2, 3)", QByteArray::fromHex("000001 010000")), 2), "0:2 1:0");
        QCOMPARE(labelsOf(npyFile("|u1", "(2, 2)", QByteArray::fromHex("0101 0001")), 2),
                 "0:tags0 0:tags1 1:tags0- 1:tags1");
        QCOMPARE(labelsOf(npyFile("|i1", "(2,)", "\xFF\2"), 2), "1:2");
        QCOMPARE(labelsOf(npyFile("|i1", "(2,)", "\xFF\1"), 2), "0:-1 1:1");
        QCOMPARE(labelsOf("id,label,value\n0,NA,\n1,Na,\n2,NA,1\n", 3), "1:Na 2:NA");
        VERIFY_FAILS(labelsOf(npyFile("<f4", "(1,)", rawBytes<float>({0.5})), 1), "not a whole number");
    }

    void tellsFlatPicturesFromVectors() {
        const QByteArray flat = npyFile("<f4", "(32, 144)", rawBytes(spots(32)));
        QVERIFY(read(flat).samples.images.shape == (ImageShape{12, 12, 1}));
        QCOMPARE(read(flat, {.rowKind = RowKind::Vectors}).samples.vectors.columns, 144);
        std::mt19937 random(1);
        Floats noise(32 * 144);
        std::ranges::generate(noise, [&] { return std::normal_distribution<float>()(random); });
        QVERIFY(read(npyFile("<f4", "(32, 144, 1, 1)", rawBytes(noise))).samples.hasVectors());
        std::partial_sum(noise.begin(), noise.end(), noise.begin());
        QVERIFY(read(npyFile("<f4", "(32, 144)", rawBytes(noise))).samples.hasVectors());
    }

    void readsKagglesDigitTable() {
        const Floats pixels = spots(20);
        QByteArray header = "label";
        QByteArray rows;
        for (int index = 0; index < countOf(pixels); ++index) {
            header += index < 144 ? ",pixel" + QByteArray::number(index) : "";
            rows += (index % 144 == 0 ? '\n' + QByteArray::number(index / 144 % 3) : "") + ',' +
                    QByteArray::number(pixels[index]);
        }
        for (const QByteArray& file : {header + rows, rows}) {
            const Dataset data = read(file);
            QVERIFY(std::ranges::equal(data.samples.images.pixels, pixels) && data.labels.at(5).label == "2");
        }
    }

    void turnsTableRowsIntoVectors() {
        const QByteArray table = "id;Site;size;wet;Class\n1;n;1;0;a\n2;s;3;1;b\n3;n;;1;\n4;n;1;0;a\n5;s;3;0;b\n";
        const Dataset data = read(table);
        // The sizes have mean 2 and deviation 1, and wet is a flag.
        QCOMPARE(data.samples.vectors.values, (Floats{-1, 0, 1, 1, 0, 1, -1, 0, 1, 0}));
        QVERIFY(data.samples.flags == std::vector{1} && data.labels.size() == 4 && data.metadata.columns.size() == 2);
        VERIFY_CONTAINS(data.notes.at(3).c_str(), "stands in for 1 cell");
        QCOMPARE(read("WET,other,Size\n1,7,6\n", {}, &data.recipe).samples.vectors.values, (Floats{4, 1}));
        VERIFY_FAILS(read("wet,other\n1,7\n", {}, &data.recipe), "lacks the column 'size'");

        const Dataset withSite = read(table, {.leftOut = {"size", "wet"}});
        QCOMPARE(read("site\ns\nelsewhere\nn\n", {}, &withSite.recipe).samples.vectors.values,
                 (Floats{0, 1, 0, 0, 1, 0}));
    }

    void keepsLabelsAndMetadataAsTheyWereWritten() {
        const Dataset data =
            read("plate,a,label\n007,1.5,1\n007,2.5,2\n007,1.5,1\n008,2.5,2\n008,3.5,other\n008,1.5,1\n",
                 {.leftOut = {"plate"}});
        QVERIFY(data.labels.at(4).label == "other" && data.metadata.columns.at(0).levels.at(0) == "007");
        const Dataset spectra =
            read("sample,400,450,target,label\ns1,1.5,2.5,0,a\ns2,2.5,1.5,1,NA\ns3,3.5,2.5,0,?\ns4,1.5,3.5,1,bb\n");
        QVERIFY(spectra.samples.vectors.rows == 4 && spectra.samples.vectors.columns == 2 &&
                spectra.labels.size() == 2);
        QCOMPARE(read("pixel0,pixel10,pixel2,pixel3\n0,255,100,200\n").samples.images.pixels,
                 (std::vector<std::uint8_t>{0, 100, 200, 255}));
    }

    void matchesEmbeddingsByNameOrByOrder() {
        for (const char* name : {"f/a.png", "f/c.png"})
            m_scratch.write(name, encoded(filledImage(200, 200, Qt::gray), "png"));
        m_scratch.write("f/b.png", "damaged");
        const auto embedded = [&](const QByteArray& file) {
            return readDataset({m_scratch.path("f"), {.embeddings = m_scratch.write("e", file)}}).samples;
        };
        for (const QByteArray& file :
             {npyFile("<f4", "(2, 1)", rawBytes<float>({2, 4})), npyFile("<f4", "(3, 1)", rawBytes<float>({2, 9, 4})),
              QByteArray("file,e0,\nf/c.png,4,\nf/a.png,2,\nf/z.png,0,\n"),
              zipFile({{"embeddings", npyFile("<f4", "(2, 1)", rawBytes<float>({4, 2}))},
                       {"photos", npyFile("|S5", "(2,)", "c.pnga.png")}})}) {
            QCOMPARE(embedded(file).vectors.values, (Floats{-1, 1}));
            QCOMPARE(embedded(file).images.shape.width, 96);
        }
        const Dataset first =
            readDataset({m_scratch.path("f"),
                         {.embeddings = m_scratch.write("e", ",file,0,1\n0,a.png,2.5,7.5\n1,c.png,4.5,3.5\n")}});
        const ReadingWishes swapped{.embeddings = m_scratch.write("e", "file,1,0\na.png,7.5,2.5\nc.png,3.5,4.5\n")};
        QVERIFY(readDataset({m_scratch.path("f"), swapped, &first.recipe}).samples.vectors == first.samples.vectors);
        VERIFY_FAILS(embedded(npyFile("<f4", "(1, 1)", "abcd")),
                     "1 rows, but there are 3 images, of which 2 can be read");
        VERIFY_FAILS(embedded("file,e0\nc.png,4\nz.png,2\n"), "no embedding for a.png");
        VERIFY_FAILS(embedded("file,e0,e1\na.png,1.5,2\nb.png,2.5,oops\nc.png,0.5,3\n"),
                     "'e1' must hold numbers, but has 'oops'");
        VERIFY_FAILS(embedded("file,e0\ny.png,4\nz.png,2\n"), "names other files");
    }
};

FUZZYSCOPE_SUITE(ArrayDatasetTest)

} // namespace fuzzyscope::testing

#include "array_dataset_test.moc"
