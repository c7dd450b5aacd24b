#include "core/data/dataset.h"
#include "core/data/id_finder.h"
#include "core/data/images/working_copy.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <QtEndian>
#include <zlib.h>

namespace fuzzyscope::testing {

class ImageFolderTest : public QObject {
    Q_OBJECT

    using Bytes = std::vector<std::uint8_t>;
    std::unique_ptr<Scratch> m_scratch;

    void put(const std::string& name, const QByteArray& bytes) { m_scratch->write("f/" + name, bytes); }
    void put(const std::string& name, const QImage& image) {
        put(name, encoded(image, name.substr(name.rfind('.') + 1).c_str()));
    }
    Dataset read(const ReadingWishes& wishes = {}, const Recipe* known = nullptr) const {
        return readDataset({m_scratch->path("f"), wishes, known, {2}});
    }

    static QStringList idsOf(const Dataset& data) {
        QStringList ids;
        for (int sample = 0; sample < data.catalogue.count(); ++sample)
            ids << data.catalogue.idOf(sample).c_str();
        return ids;
    }

    static QStringList classesOf(const Dataset& data) {
        QStringList classes(data.catalogue.count());
        for (const LabelRow& row : data.labels)
            classes[row.sample] = row.label.c_str();
        return classes;
    }

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void readsEveryFormatAlike() {
        const QImage orange = filledImage(6, 4, {200, 100, 0});
        for (const char* name : {"a.png", "b.jpeg", "c.bmp", "d.webp"})
            put(name, orange);
        put("palette.png", orange.convertToFormat(QImage::Format_Indexed8));
        put("misnamed.JPG", encoded(orange, "png"));
        put("no extension", encoded(orange, "bmp"));
        put("large.png", orange.scaled(600, 400));
        put("large.jpeg", orange.scaled(600, 400));
        const Dataset data = read();
        QVERIFY(data.samples.count() == 9 && data.samples.images.shape == (ImageShape{4, 6, 3}));
        for (int index = 0; index < countOf(data.samples.images.pixels); ++index)
            VERIFY_NEAR(int{data.samples.images.pixels[index]}, 200 - index % 3 * 100, 2);
    }

    void namesSamplesByTheirPathsAndPassesOverLitter() {
        const QByteArray png = encoded(filledImage(4, 4, Qt::gray), "png");
        for (const char* name : {"b/細胞/é.png", "a/2.png", "a/10.png", "top.png", "latin\xE9.png", "Unlabelled/x.png",
                                 ".hidden/x.png", "a/._2.png", "__MACOSX/x.png"}) {
            create_directories(m_scratch->path("f") / std::filesystem::path(name).parent_path());
            copy_file(m_scratch->write("one", png), m_scratch->path("f") / name);
        }
        put(".DS_Store", QByteArray("x"));
        put("notes.txt", QByteArray("BM is how this begins"));
        create_directory_symlink(m_scratch->path("f"), m_scratch->path("f/a/loop"));
        const Dataset data = read({.classesFromFolders = true});
        QCOMPARE(idsOf(data),
                 (QStringList{"Unlabelled/x.png", "a/10.png", "a/2.png", "b/細胞/é.png", "latin%E9.png", "top.png"}));
        QCOMPARE(classesOf(data), (QStringList{"", "a", "a", "b", "", ""}));
        QVERIFY(data.catalogue.skipped.empty() && data.samples.images.shape.channels == 1 && read().labels.empty());
        VERIFY_CONTAINS(data.notes.at(0).c_str(), "1 file");
    }

    void looksThroughFoldersThatOnlySplitTheData() {
        for (const char* name : {"test/cat/1.png", "train/cat/2.png", "train/dog/3.png"})
            put(name, filledImage(4, 4, Qt::gray));
        QCOMPARE(classesOf(read({.classesFromFolders = true})), (QStringList{"cat", "cat", "dog"}));
    }

    void listsWhatItSkipsWithTheReason() {
        std::map<std::string, QByteArray> files = filesOfEveryKind();
        for (const std::string kind : {"bmp", "jpeg", "png", "tiff", "webp"})
            put("cut." + kind, files[kind].first(files[kind].size() * 5 / 6));
        put("empty.png", QByteArray());
        put("page.jpg", QByteArray("<html>"));
        VERIFY_FAILS(read(), "can be read; the first is cut.bmp: it is truncated");
        QByteArray huge = files["png"];
        huge.replace(16, 8, QByteArray::fromHex("00100000 00100000"));
        qToBigEndian<quint32>(static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(huge.data() + 12), 17)),
                              huge.data() + 29);
        put("huge.png", huge);
        put("whole.png", files["png"]);
        const Dataset data = read();
        QCOMPARE(idsOf(data), QStringList{"whole.png"});
        QCOMPARE(countOf(data.catalogue.skipped), 8);
        for (const SkippedFile& file : data.catalogue.skipped)
            VERIFY_CONTAINS(file.reason.c_str(), file.id[0] == 'c'   ? "truncated"
                                                 : file.id[0] == 'e' ? "empty"
                                                 : file.id[0] == 'h' ? "limit"
                                                                     : "not a PNG");
    }

    void stretchesTwelveBitsAlikeForAllImages() {
        put("a.tif", tiffFile({{0, 1365, 2730, 4000}}, 2));
        put("b.tif", tiffFile({{0, 0, 1365, 1365}}, 2, true));
        QImage deep(2, 2, QImage::Format_Grayscale16);
        deep.fill(0);
        *reinterpret_cast<std::uint16_t*>(deep.bits()) = 2730;
        put("c.png", deep);
        put("d.png", filledImage(2, 2, {9, 9, 9}));
        const Dataset data = read();
        QCOMPARE(data.samples.images.pixels, (Bytes{0, 85, 170, 249, 0, 0, 85, 85, 170, 0, 0, 0, 9, 9, 9, 9}));
        // On its own, a dim image would be stretched further.
        for (const char* name : {"a.tif", "c.png", "d.png"})
            remove(m_scratch->path("f") / name);
        QCOMPARE(read({}, &data.recipe).samples.images.pixels, (Bytes{0, 0, 85, 85}));
        put("b.tif", tiffFile({{5000, 5000, 6000, 7000}}, 2));
        VERIFY_FAILS(read({}, &data.recipe), "from 5000 to 7000, but the project's images run from 0 to 4095");
    }

    void takesPagesForChannelsWithTheirOwnContrast() {
        for (const char* name : {"a.tif", "b.tif"})
            put(name, tiffFile({{100, 120}, {30'000, 0}, {7, 8}, {0, 0}, {500, 300}}, 2));
        put("odd.tif", tiffFile({{1, 2}, {3, 4}}, 2));
        const Dataset data = read();
        QCOMPARE(Bytes(data.samples.images.image(0).begin(), data.samples.images.image(0).end()),
                 (Bytes{0, 255, 0, 0, 255, 255, 0, 255, 0, 0}));
        QVERIFY(data.catalogue.skipped ==
                (std::vector<SkippedFile>{{"odd.tif", "it has 2 channels, where the others have 5"}}));
        QCOMPARE(read({{.firstPageOnly = true}}).samples.images.pixels.size(), 6U);
    }

    void tellsAFourthStainFromAlpha() {
        put("a.tif", tiffFile({{1, 2, 3, 900, 5, 6, 7, 40}}, 2, false, 1, 4));
        QCOMPARE(read().samples.images.shape.channels, 4);
        put("a.tif", tiffFile({{1, 2, 3, 65'535, 5, 6, 7, 0}}, 2, false, 1, 4));
        QCOMPARE(read().samples.images.shape.channels, 3);
    }

    void prefersFileNamesToACounter() {
        const Catalogue catalogue{{{0, 2, "/f", "", {"1.png", "2.png"}}}};
        QCOMPARE(readLabelFile(m_scratch->write("l", "id,filename,label\n1,2.png,a\n"), catalogue).at(0).sample, 1);
    }

    void averagesALargeFileAsItIsRead() {
        const std::vector<std::uint16_t> page{0, 2, 4, 6, 50, 4, 6, 8, 10, 70};
        const Raster raster =
            readRaster(m_scratch->write("t", tiffFile({page, std::vector<std::uint16_t>(10, 9)}, 5)), {2});
        QCOMPARE(raster.wide, (std::vector<float>{3, 9, 7, 9, 60, 9}));
        QCOMPARE(traitsOf(raster).shape.width, 5);
    }

    void isNotDazzledByAHotPixel() {
        std::vector<std::uint16_t> page(40 * 40, 0);
        std::fill_n(page.begin(), 400, 2000);
        page.back() = 65'535;
        put("a.tif", tiffFile({page}, 40, true));
        const Bytes pixels = read().samples.images.pixels;
        QVERIFY(pixels[399] == 255 && pixels[400] == 0);
    }

    void setsImagesUpright() {
        const std::array<Bytes, 8> expected{Bytes{0, 1, 2, 3, 4, 5}, {2, 1, 0, 5, 4, 3}, {5, 4, 3, 2, 1, 0},
                                            {3, 4, 5, 0, 1, 2},      {0, 3, 1, 4, 2, 5}, {3, 0, 4, 1, 5, 2},
                                            {5, 2, 4, 1, 3, 0},      {2, 5, 1, 4, 0, 3}};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Raster raster =
                readRaster(m_scratch->write("t", tiffFile({{0, 1, 2, 3, 4, 5}}, 3, false, orientation)));
            QCOMPARE(Bytes(raster.wide.begin(), raster.wide.end()), expected.at(orientation - 1));
        }
        QImage brightOnTheLeft = filledImage(16, 8, Qt::black);
        for (int pixel = 0; pixel < 64; ++pixel)
            brightOnTheLeft.setPixelColor(pixel % 8, pixel / 8, Qt::white);
        put("a.jpg", withExifTurn(encoded(brightOnTheLeft, "jpeg")));
        const ImageSet turned = read().samples.images;
        QVERIFY(turned.shape == (ImageShape{16, 8, 1}) && turned.pixels[7] > 250 && turned.pixels[120] < 5);
    }

    void putsABackdropThatShowsTheDrawing() {
        for (const auto& [ink, expected] : {std::pair(Qt::black, Bytes{0, 255}), {Qt::white, {255, 0}}}) {
            QImage drawing = filledImage(2, 1, Qt::transparent, QImage::Format_ARGB32);
            drawing.setPixelColor(0, 0, ink);
            put("a.png", drawing);
            QCOMPARE(read().samples.images.pixels, expected);
        }
    }

    void scalesOrPadsWithoutStretching() {
        const auto dot = [](int width, int height) {
            QImage image = filledImage(width, height, {50, 50, 50});
            for (int pixel = 0; pixel < width * height / 4; ++pixel)
                image.setPixelColor(width / 4 + pixel % (width / 2), height / 4 + pixel / (width / 2), Qt::white);
            return image;
        };
        put("a.png", dot(128, 128));
        put("b.png", dot(128, 128));
        put("c.png", dot(64, 64));
        put("d.png", dot(128, 64));
        const auto brightAreas = [](const ImageSet& images) {
            std::vector<int> areas(images.count());
            for (int index = 0; index < images.count(); ++index)
                areas[index] =
                    static_cast<int>(std::ranges::count_if(images.image(index), [](int value) { return value > 152; }));
            return areas;
        };
        QCOMPARE(brightAreas(read().samples.images), (std::vector{576, 576, 576, 288}));
        const Dataset padded = read({{.side = 32, .pad = true}});
        QCOMPARE(brightAreas(padded.samples.images), (std::vector{256, 256, 64, 128}));
        QVERIFY(padded.samples.images.image(2)[0] == 50 && padded.samples.sameness.sizeMatters);
        QVERIFY(readOriginal(padded.catalogue.fileOf(3), padded.recipe.images, 512).shape == (ImageShape{64, 128, 3}));
    }

    void findsTheOneColouredOrLargeImageAmongMany() {
        for (int index = 0; index < 600; ++index)
            put(concat(index, ".png"), filledImage(4, 4, Qt::gray));
        for (const char* name : {"1.png", "300.png", "599.png"}) {
            put(name, filledImage(8, 6, Qt::red));
            QVERIFY(read({{.pad = true}}).samples.images.shape == (ImageShape{6, 8, 3}));
            QCOMPARE(read({{.grey = true}}).samples.images.shape.channels, 1);
            put(name, filledImage(4, 4, Qt::gray));
        }
    }

    void findsIdsAsOtherToolsWriteThem() {
        const Catalogue catalogue{
            {{0, 5, "/data/cells", "", {"=x.png", "a/1.png", "a/7.png", "b/1.png", "b/É.png"}}, {5, 2}},
            {{"a/cut.png", ""}}};
        IdFinder finder(catalogue);
        for (const auto& [text, sample] : std::vector<std::pair<std::string, int>>{{"'=x.png", 0},
                                                                                   {"a/1.png", 1},
                                                                                   {".\\B\\1.PNG", 3},
                                                                                   {"7.png", 2},
                                                                                   {"7", 2},
                                                                                   {"b/1", 3},
                                                                                   {"b/E\u0301.png", 4},
                                                                                   {"6.0", 6},
                                                                                   {R"(C:\copy\cells\a\1.png)", 1},
                                                                                   {"1.png", IdFinder::ambiguous},
                                                                                   {"b/7.png", IdFinder::unknown},
                                                                                   {"other/a/1.png", IdFinder::unknown},
                                                                                   {"2", IdFinder::unknown},
                                                                                   {"cut.png", IdFinder::skipped}})
            QVERIFY2(finder.find(text) == sample, text.c_str());
    }
};

FUZZYSCOPE_SUITE(ImageFolderTest)

} // namespace fuzzyscope::testing

#include "image_folder_test.moc"
