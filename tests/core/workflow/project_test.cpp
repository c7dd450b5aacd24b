#include "core/workflow/exploring/preview.h"
#include "core/workflow/first_placement.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"
#include "core/workflow/sorted_files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <numeric>

namespace fuzzyscope::testing {

class ProjectTest : public QObject {
    Q_OBJECT

    static QStringList predictions(const Project& project) {
        std::ostringstream out;
        writePredictions(project.state(), *project.state().samples, project.state().origin->catalogue, {}, out);
        return QString::fromStdString(out.str()).split('\n', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void reopensAsItWasAndGoesOn() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        project.train(quickRequest(), {});
        project.settle({}, {});
        const Model before = *project.state().model;

        Project reopened(project.state().path);
        const Model after = *reopened.state().model;
        QVERIFY(after.settled && after.checkpoint == before.checkpoint && after.curve == before.curve);
        QVERIFY(after.map.positions == before.map.positions);
        QVERIFY(reopened.state().runs.at(0).test->accuracy == 1.0);

        reopened.train(quickRequest(2), {});
        QCOMPARE(reopened.state().model->checkpoint.steps, before.checkpoint.steps + 4);
        QCOMPARE(reopened.state().model->curve.back().epoch, 12.0);
        QVERIFY(reopened.state().model->curve.front() == before.curve.front());

        QCOMPARE(reopened.train({.restart = true, .epochs = 1}, {}).parent, 0);
        QCOMPARE(reopened.state().model->curve.back().epoch, 1.0);
    }

    void goesBackToAnEarlierRun() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        project.train(quickRequest(3), {});
        const Model first = *project.state().model;
        project.train(quickRequest(5), {});
        project.train({.restart = true, .latent = 3, .epochs = 1}, {});
        VERIFY_FAILS(project.useRun(4), "has no run 4");
        project.useRun(1);

        Project reopened(project.state().path);
        QVERIFY(reopened.state().model->checkpoint == first.checkpoint && reopened.state().model->curve == first.curve);
        QCOMPARE(reopened.train(quickRequest(1), {}).parent, 1);
        QCOMPARE(reopened.state().model->curve.back().epoch, 4.0);
        QVERIFY(std::ranges::is_sorted(reopened.state().model->curve, {}, &CurvePoint::epoch));
    }

    void givesNoAccuracyForATestSetOfOtherClasses() {
        const Scratch scratch;
        const std::filesystem::path images = scratch.write("images", Bands(30).imageFile());
        createProject(scratch.path("p"), {images, scratch.write("a.csv", "id,label\n0,a\n"), images,
                                          scratch.write("b.csv", "id,label\n0,b\n")});
        Project project(scratch.path("p"));
        project.train(quickRequest(1), {});
        project.settle({}, {});
        QVERIFY(project.state().runs.at(0).test && !project.state().runs[0].test->accuracy);
    }

    void fillsTheMapForAWatcherWithoutChangingTheResult() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        const TrainRequest request{.restart = true, .epochs = 2, .threads = 1};
        project.train(request, {});
        const Checkpoint unwatched = project.state().model->checkpoint;
        project.train(request, {}, {.watched = [](const std::shared_ptr<const Model>&) {}});
        QVERIFY(project.state().model->checkpoint == unwatched);

        const FirstPlacement placement(unwatched, *project.state().samples);
        QTRY_COMPARE_WITH_TIMEOUT(placement.positions().rows, 300, 120'000);
        project.settle({}, {});
        QVERIFY(placement.positions() == project.state().model->map.positions);
    }

    void letsTheTestSetDecideNothing() {
        const Scratch scratch;
        Project tested(Bands().writeProject(scratch));
        createProject(scratch.path("untested"), {scratch.path("images"), scratch.path("labels")});
        Project untested(scratch.path("untested"));
        tested.train(quickRequest(3), {});
        untested.train(quickRequest(3), {});
        QVERIFY(tested.state().model->checkpoint == untested.state().model->checkpoint);
    }

    void refusesFilesThatDoNotMatch() {
        const Scratch scratch;
        const std::filesystem::path images = scratch.write("images", Bands(30).imageFile());
        const std::filesystem::path other = scratch.write("other", Bands(30, {5, 5, 3}).imageFile());
        const std::filesystem::path labels = scratch.write("labels", Bands(29).labelFile());
        VERIFY_FAILS(createProject(scratch.path("p"), {images, labels}), "29 labels, but there are 30 samples");
        VERIFY_FAILS(createProject(scratch.path("p"), {images, {}, other}),
                     "5x5x3 images, but the project's are 10x12");
        VERIFY_FAILS(createProject(other, {images}), "already exists");
        QCOMPARE(scratch.entries(), (QStringList{"images", "labels", "other"}));
    }

    void takesLabelsWholeOrNotAtAll() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        VERIFY_FAILS(project.changeLabels(importLabels(scratch.write("bad.csv", "id,label\n0,new\n999,1\n"))),
                     "line 3");
        QCOMPARE(Project(project.state().path).state().labelling->vocabulary.termCount(), 3);
        QCOMPARE(project.changeLabels(importLabels(scratch.write("good.csv", "id,label\n0,new\n1,2\n"))),
                 "Added 2 answers and 1 new term. That replaces the class of 2 samples, such as sample 0.");
        const std::vector<int> classes = Project(project.state().path).state().labelling->labels.classOf;
        QCOMPARE(std::vector(classes.begin(), classes.begin() + 4), (std::vector{3, 2, 2, 0}));
    }

    void predictsFromTheModelAndNotFromTheLabels() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        VERIFY_FAILS(predictions(project), "no model yet");
        project.train(quickRequest(20), {});
        project.changeLabels(importLabels(scratch.write("wrong.csv", "id,label\n1,2\n2,too new\n")));
        const QStringList lines = predictions(project);
        QCOMPARE(lines.size(), 301);
        QCOMPARE(lines[0], "id,prediction,membership,novelty,x,y,class:0,class:1,class:2");
        const QStringList cells = lines[2].split(',');
        QCOMPARE(cells.first(2), (QStringList{"1", "1"}));
        QCOMPARE(cells[2], cells[7]);
    }

    void findsAStrangeImageNovel() {
        const Scratch scratch;
        Bands bands;
        std::fill_n(bands.images.pixels.begin(), bands.images.shape.values(), 255);
        Project project(bands.writeProject(scratch));
        project.train(quickRequest(), {});
        const QStringList lines = predictions(project).mid(1);
        const auto novelty = [](const QString& line) { return line.section(',', 3, 3).toDouble(); };
        QCOMPARE(std::ranges::max_element(lines, {}, novelty) - lines.begin(), 0);
    }

    void savesWhileItTrainsAndLocksOthersOut() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        std::vector<Run> seen;
        QString refusal;
        const auto look = [&](const Progress& progress) {
            if (progress.epoch != 1)
                return;
            Project other(project.state().path);
            seen = other.state().runs;
            refusal = failureOf([&] { other.train({}, {}); });
        };
        project.train(quickRequest(2), {}, {.progressed = look, .secondsBetweenSaves = 0});
        QVERIFY(seen.size() == 1 && seen[0].outcome == Outcome::Unfinished);
        VERIFY_CONTAINS(refusal, "another process is training");
        QVERIFY(project.state().runs.size() == 1 && project.state().runs[0].outcome == Outcome::Finished);
    }

    void keepsTheOldModelWhenARestartGetsNowhere() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        project.train(quickRequest(1), {});
        const Checkpoint trained = project.state().model->checkpoint;
        std::stop_source stop;
        stop.request_stop();
        project.train({.restart = true}, stop.get_token());
        QCOMPARE(project.train({.restart = true, .learningRate = 1e35}, {}).outcome, Outcome::Diverged);
        QVERIFY(Project(project.state().path).state().model->checkpoint == trained);
    }

    void decodesWhatIsAlongARoute() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        project.train(quickRequest(40), {});
        project.settle({}, {});
        const Journey journey = travel(Atlas(project.state()), {{Waypoint::ofTerm(0), Waypoint::ofTerm(2)}});
        const auto brightness = [](std::span<const std::uint8_t> band) {
            return std::reduce(band.begin(), band.end(), 0) / 40;
        };
        QVERIFY(brightness(journey.pictures.images.image(0).first(40)) > 150 &&
                brightness(journey.pictures.images.image(0).last(40)) < 100);
        QVERIFY(brightness(journey.pictures.images.image(picturesPerRoute - 1).first(40)) < 100 &&
                brightness(journey.pictures.images.image(picturesPerRoute - 1).last(40)) > 150);
        QCOMPARE(journey.memberships(0, 0), 1.0F);
        QCOMPARE(journey.memberships(journey.memberships.rows - 1, 2), 1.0F);
    }

    void sortsDroppedFiles() {
        const Scratch scratch;
        const std::filesystem::path images = scratch.writeGzipped("t-images-idx3-ubyte.gz", Bands(3).imageFile());
        const std::filesystem::path text = scratch.write("mine.CSV", "id,label\n");
        QVERIFY(sortFiles({images}).source.labels.empty());
        const std::filesystem::path beside = scratch.writeGzipped("t-labels-idx1-ubyte.gz", Bands(3).labelFile());
        QCOMPARE(sortFiles({images}).source.labels, beside);
        QCOMPARE(sortFiles({text, images}).source.labels, text);
        QCOMPARE(sortFiles({beside}).moreLabels, std::vector{beside});
        VERIFY_FAILS(sortFiles({images, images}), "one file of images at a time");
        VERIFY_FAILS(sortFiles({scratch.write("photo.png", "\x89PNG\r\n\x1A\n\x01")}), "photo.png is not a project");
    }
};

FUZZYSCOPE_SUITE(ProjectTest)

} // namespace fuzzyscope::testing

#include "project_test.moc"
