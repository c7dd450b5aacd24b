#include "core/labelling/audit.h"
#include "core/learning/batches.h"
#include "core/workflow/advice.h"
#include "core/workflow/exploring/preview.h"
#include "core/workflow/export/class_counts.h"
#include "core/workflow/export/label_export.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/origin_edits.h"
#include "core/workflow/project.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace fuzzyscope::testing {

class ImportingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::filesystem::path m_path;

    ProjectState state() const { return Project(m_path).state(); }

    /// Three clouds, of which row i is in number i % 3.
    static QByteArray clouds(int count, int length) {
        std::mt19937 random(1);
        std::vector<float> values(count * length);
        for (int index = 0; index < countOf(values); ++index)
            values[index] = std::normal_distribution<float>(index % length % 3 == index / length % 3 ? 8 : 0)(random);
        return npyFile("<f4", concat('(', count, ", ", length, ')').c_str(), rawBytes(values));
    }

    /// Answers six hints with `sample % 3`, trains, and counts the samples that the model gets right.
    int learntFromSixAnswers() {
        Project project(m_path);
        for (const Hint& hint : chooseQuestions(project.state(), spreadLabels(project.state(), {}), 6).hints)
            project.changeLabels(giveAnswersNaming(std::to_string(hint.sample % 3), {{hint.sample}}));
        project.train(quickRequest(60), {});
        project.settle({}, {});
        const std::vector<int> classes = project.state().predictions();
        int right = 0;
        for (int sample = 0; sample < countOf(classes); ++sample)
            right +=
                project.state().labelling->vocabulary.terms[classes[sample]].name == std::to_string(sample % 3) ? 1 : 0;
        return right;
    }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_path = m_scratch->path("p");
    }

    void labelsVectors() {
        for (const int length : {2, 40, 1500}) {
            remove(m_path);
            createProject(m_path, {m_scratch->write("v.npy", clouds(150, length))});
            QVERIFY2(learntFromSixAnswers() >= 148, qPrintable(QString::number(length)));
            const Matrix route =
                travel(Atlas(state()), {{Waypoint::ofSample(0), Waypoint::ofSample(1)}}).pictures.vectors;
            QVERIFY(route(0, 0) > route(picturesPerRoute - 1, 0) + 0.5 &&
                    route(0, 1) + 0.5 < route(picturesPerRoute - 1, 1));
        }
    }

    void readsTheEmbeddingsAndShowsThePictures() {
        // The pictures' own classes are other ones.
        const Bands bands(150, {12, 10, 1}, 5);
        createProject(m_path, {.data = m_scratch->write("i", bands.imageFile()),
                               .wishes = {.embeddings = m_scratch->write("e", clouds(150, 20))}});
        QCOMPARE(learntFromSixAnswers(), 150);
        const ImageSet nearest = inspect(Atlas(state()), Waypoint::ofSample(4)).decoded.images;
        const auto place = rawBytes(bands.images.pixels).indexOf(rawBytes(nearest.pixels));
        QVERIFY(nearest.count() == 1 && place / 120 != 4 && place / 120 % 3 == 1);
        VERIFY_FAILS(addData(m_path, {m_scratch->path("i")}), "--embeddings");
        VERIFY_FAILS(addData(m_path, {m_scratch->path("e")}), "holds no images");
    }

    void keepsLabelsWithTheirSamplesWhenMoreCome() {
        const std::filesystem::path folder = writeFolder(Bands(60), *m_scratch, "day1");
        const QByteArray late = contentsOf(folder / "0/000.png");
        m_scratch->write("day1/0/000.png", late.first(50));
        QCOMPARE(countOf(createProject(m_path, {folder}).skipped), 1);
        Project before(m_path);
        before.changeLabels(
            importLabels(m_scratch->write("l.csv", "Filename,Class\n0/003.png,a\n001.png,b\n0/000.png,c\n")));
        before.changeLabels(giveAnswers({{auditQueue(before.state().labelling->labels, 1)[0], AnswerKind::Audit, 0}}));
        before.train(quickRequest(1), {});
        before.settle({}, {});

        // The file that now sorts first goes to the end.
        m_scratch->write("day1/0/000.png", late);
        QCOMPARE(addData(m_path, {.data = folder, .wishes = {.classesFromFolders = true}}).added, 1);
        QCOMPARE(addData(m_path, {folder}).added, 0);
        QCOMPARE(addData(m_path, {writeFolder(Bands(30, {24, 20, 1}, 3, 2), *m_scratch, "day2"),
                                  m_scratch->write("l.csv", "id,label\n1/001.png,a\n")})
                     .added,
                 30);
        QCOMPARE(addData(m_path, {m_scratch->path("day2")}).added, 0);
        QCOMPARE(addData(m_path, {m_scratch->write("idx", Bands(2).imageFile())}).added, 2);
        VERIFY_FAILS(before.changeLabels(giveAnswers({{0}})), "has added samples");
        VERIFY_FAILS(before.train(quickRequest(1), {}), "another program");

        Project after(m_path);
        std::ostringstream labels;
        writeLabels(spreadLabels(after.state(), {}), labels);
        for (const char* row : {"\n0/003.png,a,1,class,,given", "\n1/001.png,b,1,class,,given",
                                "\n0/000.png,0,1,class,,given", "\nday2/1/001.png,a,1,class,,given", "\n91,"})
            VERIFY_CONTAINS(labels.str().c_str(), row);
        const ProjectState& now = after.state();
        QVERIFY(now.origin->catalogue.skipped.empty() && now.labelling->labels.labelledCount() == 5 &&
                standingAudit(now.labelling->labels).empty());
        QVERIFY(now.model->map.isPlaced(58) && !now.model->map.isPlaced(59) && !now.model->settled);
        after.settle({}, {});
        QVERIFY(state().model->map.isPlaced(91) && after.train(quickRequest(1), {}).parent == 1);
    }

    void knowsAFileAgainByItsPixels() {
        const auto plate = [&](const char* folder, unsigned seed) {
            m_scratch->write(concat(folder, "/blank.png"), encoded(filledImage(10, 12, Qt::black), "png"));
            return writeFolder(Bands(3, {12, 10, 1}, 3, seed), *m_scratch, folder);
        };
        createProject(m_path, {plate("inbox", 1)});
        QCOMPARE(addData(m_path, {plate("copy", 1)}).added, 0);
        QCOMPARE(addData(m_path, {plate("other", 2)}).added, 4);
        std::filesystem::rename(m_scratch->path("other/1/001.png"), m_scratch->path("other/0/001.png"));
        QCOMPARE(addData(m_path, {.data = m_scratch->path("other"),
                                  .labels = m_scratch->write("l", "id,label\n000.png,drug\n"),
                                  .metadata = m_scratch->write("m", "file,dose\n002.png,-1.5\n")})
                     .added,
                 0);
        QCOMPARE(state().labelling->labels.classOf, (std::vector{-1, -1, -1, -1, 0, -1, -1, -1}));
        std::ostringstream table;
        writeSampleTable(state(), {}, table);
        QVERIFY(QString(table.str().c_str()).contains(QRegularExpression("\nother/2/002.png,[^\n]*,-1.5\n")));
        // The inbox is filled anew, under the same names.
        QCOMPARE(addData(m_path, {plate("inbox", 3)}).added, 3);
        QCOMPARE(state().origin->catalogue.idOf(8), "inbox/0/000.png");
        for (const int added : {2, 0})
            QCOMPARE(addData(m_path, {m_scratch->write("idx", Bands(2).imageFile())}).added, added);
    }

    void goesByATablesOwnIdentifiers() {
        const auto classOfRowOne = [&](const char* heading, const QByteArray& prefix, const QByteArray& labels) {
            QByteArray table = heading;
            for (int row = 0; row < 6; ++row)
                table += '\n' + prefix + QByteArray::number(row + 1) + ",0." + QByteArray::number(row);
            remove(m_path);
            createProject(m_path, {m_scratch->write("t", table), m_scratch->write("l", labels)});
            return state().labelling->labels.classOf[1];
        };
        QCOMPARE(classOfRowOne("Id,a", "", "Id,label\n2,x\n"), 0);
        QCOMPARE(classOfRowOne("Id,a", "", "id,label\n1,x\n"), 0);
        QCOMPARE(classOfRowOne("id,a", "", "key,label\n2,x\n"), 0);
        VERIFY_FAILS(changeOrigin(state(), joinMetadata(m_scratch->write("m", "id,site\n2,n\n"))),
                     "rename it to row or to key");
        QCOMPARE(classOfRowOne("specimen,a", "S", "Specimen,label\nS2,x\n"), 0);
        changeOrigin(state(),
                     joinMetadata(m_scratch->write("m", "site,specimen\nn,S6\ns,S5\ns,S4\ns,S3\ns,S2\ns,S1\n")));
        const Column site = state().origin->metadata.columns.at(1);
        QCOMPARE(site.text(site.values[5]), "n");
    }

    void keepsItsIdentifiersWhenOneIsCorrected() {
        createProject(m_path, {m_scratch->write("t", "specimen,a\nS1,0.1\nS2,0.2\nS3,0.3\nS4,0.4\n")});
        changeOrigin(state(), joinMetadata(m_scratch->write("m", "row,specimen\n1,S9\n")));
        QCOMPARE(state().origin->metadata.columns.at(0).levels, (std::vector<std::string>{"S1", "S9", "S3", "S4"}));
        Project(m_path).changeLabels(importLabels(m_scratch->write("l", "specimen,label\nS9,x\n")));
        QCOMPARE(state().labelling->labels.classOf, (std::vector{-1, 0, -1, -1}));
    }

    void readsTheSameColumnsOfALaterTable() {
        createProject(m_path,
                      {m_scratch->write("t", "x,X,zip code,target\n0.1,5.1,100,0.5\n0.2,5.2,100,1\n0.3,5.3,103,2\n")});
        // In these rows, the code never repeats and the target is whole.
        addData(m_path, {m_scratch->write("t", "Target,zip code,X,x\n1,100,5.2,0.2\n2,103,5.3,0.3\n")});
        const ProjectState now = state();
        QCOMPARE(now.samples->vectors.rowsAt(std::array{3, 4}), now.samples->vectors.rowsAt(std::array{1, 2}));
        QVERIFY(now.labelling->vocabulary.terms.empty() && now.origin->metadata.columns.empty());
        VERIFY_FAILS(addData(m_path, {m_scratch->write("t", "x,zip code,target\n0.1,100,0.5\n0.2,100,0.5\n")}),
                     "lacks the column 'X'");
    }

    void readsTheSameColumnsOfLaterEmbeddings() {
        createProject(m_path, {.data = m_scratch->write("i", Bands(3).imageFile()),
                               .wishes = {.embeddings = m_scratch->write("e", "a,b\n0.5,7\n0.1,8\n0.2,2.5\n")}});
        // Here b counts as an identifier does.
        addData(m_path, {.data = m_scratch->write("i", Bands(2).imageFile()),
                         .wishes = {.embeddings = m_scratch->write("e", "B,A\n7,0.5\n8,0.1\n")}});
        const Matrix vectors = state().samples->vectors;
        QCOMPARE(vectors.rowsAt(std::array{3, 4}), vectors.rowsAt(std::array{0, 1}));
    }

    void reportsWhatTheProjectHasBecome() {
        const Bands bands(30);
        const std::filesystem::path images = m_scratch->write("i", bands.imageFile());
        QCOMPARE(createProject(m_path, {images, m_scratch->write("l", "id,label\n3,a\n"), images}).summary,
                 "30 samples of 10x12, 1 labelled, and 30 test samples");
        const ImportReport report =
            addData(m_path, {m_scratch->write("i", Bands(4).imageFile()), m_scratch->write("l", Bands(4).labelFile())});
        QCOMPARE(report.summary, "34 samples of 10x12, 5 labelled, and 30 test samples");
        QCOMPARE(report.summary, state().summary());
    }

    void neverTestsOnTheTrainingArray() {
        const std::filesystem::path file =
            m_scratch->write("k", zipFile({{"x_train", clouds(30, 4)}, {"x_test", clouds(7, 4)}}));
        createProject(m_path, {file, {}, file});
        QCOMPARE(state().testCount, 7);
    }

    void neverHoldsOutWhatWasTrainedOnBeforeAnAddition() {
        const std::vector<int> before = splitSamples(Bands(300).labels).heldOut;
        const std::vector<int> after = splitSamples(Bands(500).labels, false, {300}).heldOut;
        QVERIFY(after.size() == 50 && std::ranges::equal(before, std::span(after).first(30)) &&
                std::ranges::min(std::span(after).last(20)) >= 300);
    }

    void bringsFormatOneUpWhenItIsAddedTo() {
        m_scratch->write("p", contentsOf(FUZZYSCOPE_TESTS_FOLDER "/projects/format-1.fuzzyscope"));
        const ProjectState old = state();
        addData(m_path, {m_scratch->write("more", Bands(9).imageFile())});
        const ProjectState now = state();
        QCOMPARE(now.summary(), "309 samples of 10x12, 299 labelled, and 60 test samples");
        QVERIFY(now.model->checkpoint == old.model->checkpoint &&
                now.labelling->vocabulary == old.labelling->vocabulary);
        QVERIFY(std::ranges::equal(std::span(now.samples->images.pixels).first(36'000), old.samples->images.pixels));
    }

    void joinsMetadataByFileName() {
        createProject(
            m_path,
            {.data = writeFolder(Bands(6), *m_scratch, "f"),
             .wishes = {.classesFromFolders = true},
             .metadata = m_scratch->write(
                 "m", "Plates\n\nrow;Image;Plate\n1;000.png;007\n2;003.png;=8\n3;001.png;007\n4;gone.png;9\n")});
        QCOMPARE(changeOrigin(state(), joinMetadata(m_scratch->write("m", "id,plate\n1/004.png,007\n0/000.png,\n"))),
                 "Joined plate by the column 'id'; it has no row for 4 samples.");
        std::ostringstream counts;
        writeClassCounts(state(), {"PLATE"}, {}, counts);
        QCOMPARE(
            counts.str().c_str(),
            "Plate,label,given,inferred,total\n'=8,0,1,0,1\n'=8,1,0,0,0\n'=8,2,0,0,0\n,0,0,0,0\n,1,0,0,0\n,2,2,0,2\n"
            "007,0,1,0,1\n007,1,2,0,2\n007,2,0,0,0\n");
        VERIFY_FAILS(changeOrigin(state(), joinMetadata(m_scratch->write("m", "id,a\n000.png,1\n000.png,2\n"))),
                     "two rows for '000.png'");
        VERIFY_FAILS(changeOrigin(state(), joinMetadata(m_scratch->write("m", "id,a\nx.png,1\n"))),
                     "no column of the samples' ids");
    }

    void opensAfterItsFolderHasMoved() {
        create_directory(m_scratch->path("here"));
        createProject(m_scratch->path("here/p"), {writeFolder(Bands(30), *m_scratch, "here/f")});
        std::filesystem::rename(m_scratch->path("here"), m_scratch->path("there"));
        m_path = m_scratch->path("there/p");
        QCOMPARE(state().origin->catalogue.fileOf(0), m_scratch->path("there/f/0/000.png"));
        std::filesystem::rename(m_scratch->path("there/f"), m_scratch->path("away"));
        QCOMPARE(Project(m_path).train(quickRequest(1), {}).outcome, Outcome::Finished);
        VERIFY_FAILS(
            changeOrigin(state(), locateFolder(writeFolder(Bands(30, {12, 10, 1}, 3, 9), *m_scratch, "others"))),
            "does not hold");
        changeOrigin(state(), locateFolder(m_scratch->path("away")));
        QVERIFY(exists(state().origin->catalogue.fileOf(29)));
    }

    void leavesNothingWhenItIsCancelled() {
        const std::filesystem::path folder = writeFolder(Bands(30), *m_scratch, "f");
        for (const double at : {0.3, 1.0}) {
            std::stop_source stop;
            const Job job{1, stop.get_token(), [&](double done) { done >= at&& stop.request_stop(); }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, createProject(m_path, {folder}, job));
            QCOMPARE(m_scratch->entries(), QStringList());
        }
        createProject(m_path, {folder / "0"});
        const QByteArray before = contentsOf(m_path);
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(Cancelled, addData(m_path, {folder / "1"}, {1, stop.get_token(), [&](double done) {
                                                                                 done == 1 && stop.request_stop();
                                                                             }}));
        QCOMPARE(contentsOf(m_path), before);
    }

    void worksOnEdgeSets_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<int>("classes");
        QTest::newRow("one image") << Bands(1).imageFile() << 1;
        QTest::newRow("one vector") << clouds(1, 5) << 1;
        QTest::newRow("one value") << clouds(20, 1) << 2;
        QTest::newRow("one pixel") << idxFile({3, 1, 1}, "abc") << 2;
        QTest::newRow("one class") << Bands(40).imageFile() << 1;
        QTest::newRow("identical images") << idxFile({400, 8, 8, 3}, QByteArray(400 * 192, 'x')) << 2;
        QTest::newRow("identical vectors")
            << npyFile("<f4", "(50, 40)", rawBytes(std::vector<float>(2000, 1e30F))) << 2;
        // 257 of these train, in batches of 256.
        QTest::newRow("a last training batch of one") << Bands(285).imageFile() << 3;
        QTest::newRow("a last batch of one to predict") << clouds(251, 4) << 3;
    }

    void worksOnEdgeSets() {
        QFETCH(QByteArray, file);
        QFETCH(int, classes);
        createProject(m_path, {.data = m_scratch->write("data", file), .orientationMatters = classes != 2});
        Project project(m_path);
        const std::vector<Hint> hints =
            chooseQuestions(project.state(), spreadLabels(project.state(), {}), classes).hints;
        QCOMPARE(countOf(hints), classes);
        for (const Hint& hint : hints)
            project.changeLabels(giveAnswersNaming(concat('c', hint.sample), {{hint.sample}}));
        QCOMPARE(project.train(quickRequest(5), {}).outcome, Outcome::Finished);
        std::ostringstream table;
        writeSampleTable(project.state(), {}, table);
        QCOMPARE(std::ranges::count(table.str(), '\n'), project.state().samples->count() + 1);
        QVERIFY(!QString(table.str().c_str()).contains(QRegularExpression(",-?(nan|inf)\\b")));
    }
};

FUZZYSCOPE_SUITE(ImportingTest)

} // namespace fuzzyscope::testing

#include "importing_test.moc"
