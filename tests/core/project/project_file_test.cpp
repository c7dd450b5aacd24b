#include "core/project/options_json.h"
#include "core/project/project_file.h"
#include "core/project/safetensors.h"
#include "core/workflow/exploring/anomalies.h"
#include "core/workflow/exploring/routes.h"
#include "core/workflow/origin_edits.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"
#include "core/workflow/term_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace fuzzyscope::testing {

class ProjectFileTest : public QObject {
    Q_OBJECT

    /// A trained project, spoilt by `sql`. Opening it must say `cause`, and change nothing.
    static void checkRefusal(const QByteArray& sound, const char* sql, const char* cause) {
        const Scratch scratch;
        const std::filesystem::path path = scratch.write("spoilt.fuzzyscope", sound);
        openProjectFile(path).execute(sql);
        const QByteArray spoilt = contentsOf(path);
        VERIFY_FAILS(Project{path}, cause);
        VERIFY_FAILS(Project{path}, "spoilt.fuzzyscope");
        QCOMPARE(contentsOf(path), spoilt);
    }

    static QByteArray releasedProject() { return contentsOf(FUZZYSCOPE_TESTS_FOLDER "/projects/format-1.fuzzyscope"); }

private Q_SLOTS:
    void opensFormatOneWhole() {
        const Scratch scratch;
        Project project(scratch.write("old.fuzzyscope", releasedProject()));
        const ProjectState& state = project.state();
        QCOMPARE(state.summary(), "300 samples of 10x12, 299 labelled, and 60 test samples");
        QCOMPARE(state.labelling->vocabulary.terms.at(5).name, "été");
        QCOMPARE(state.labelling->labels.target(1, 5), 0.25F);
        QCOMPARE(countOf(state.runs), 3);
        const std::vector<Term> terms = state.labelling->vocabulary.terms;
        QVERIFY(terms.at(6).successor == 2 && terms[1].colour == 0x102030 && terms[0].implies == std::vector{3});
        QVERIFY(terms[4].name == "pale" && terms[4].firstName == "faint");
        QVERIFY((state.labelling->labels.audited == std::map<int, int>{{1, 1}}) && state.trueClasses->at(4) == "1");
        QCOMPARE(project.changeLabels(TimeTravel::Redo), "Redone: Deleted 0.");
        for (int step = 0; step < 7; ++step)
            project.changeLabels(TimeTravel::Undo);
        QCOMPARE(countOf(state.labelling->vocabulary.termsInUse()), 6);
        QVERIFY(state.runs[2].test && state.runs[2].test->accuracy == 1.0);
        QCOMPARE(state.model->curve.back().epoch, 25.0);

        // The weights must still mean what they meant: they place the samples where the stored map has them.
        for (const int run : {1, 2, 3}) {
            project.useRun(run);
            const Matrix means = Predictor(state.model->checkpoint).encode(*state.samples, 0, 300);
            for (std::size_t index = 0; index < means.values.size(); ++index)
                VERIFY_NEAR(means.values[index], state.model->map.positions.values[index], 1e-3);
        }
        QCOMPARE(project.train(quickRequest(1), {}).parent, 3);
    }

    void opensFormatFourWhole() {
        const Scratch scratch;
        const Project project(scratch.write("p", contentsOf(FUZZYSCOPE_TESTS_FOLDER "/projects/format-4.fuzzyscope")));
        const ProjectState& state = project.state();
        const auto [term, pin] = state.labelling->vocabulary.pins().at(0);
        QVERIFY(term == 1 && pin.holdsShape && pin.contour.centre == (Spot{2, -1}));
        QCOMPARE(describeRoute(savedRoutesOf(state.path).at("around").route, *state.labelling),
                 "from 0 to sample 5, avoiding 1");
        QCOMPARE(state.model->replay.epochAt(state.model->replay.frameCount() - 1), 30.0);
        QCOMPARE(state.model->map.terms.rules.centres.rows, 3 * rulesPerClass);
        QCOMPARE(state.predictions(), state.labelling->labels.classOf);
    }

    void bringsEveryOlderFormatUpToFour() {
        for (const char* name : {"format-1", "format-3", "format-3-table"}) {
            const Scratch scratch;
            const std::filesystem::path path =
                scratch.write("p", contentsOf(concat(FUZZYSCOPE_TESTS_FOLDER "/projects/", name, ".fuzzyscope")));
            Project project(path);
            const ProjectState before = project.state();
            QCOMPARE(before.model->replay.frameCount(), 0);
            QVERIFY(savedRoutesOf(path).empty() && allFinite(measureStrangeness(before, {}).novelty));
            project.changeLabels(pinTerm(before.labelling->vocabulary.classes().at(0), Pin()));
            project.train(quickRequest(1), {});
            changeOrigin(project.state(), [](Origin&, const SampleSet&) { return ""; });

            const ProjectState after = Project(path).state();
            QVERIFY(after.model->replay.frameCount() > 0 && after.labelling->vocabulary.pins().size() == 1);
            QVERIFY(after.labelling->labels.target == before.labelling->labels.target);
            QVERIFY(withRun(after, before.runInUse).model->checkpoint == before.model->checkpoint);
            QCOMPARE(contentsOf(path).at(63), 4); // The last byte of SQLite's user_version.
        }
    }

    void opensFormatThreeWhole() {
        const Scratch scratch;
        const auto released = [&](const char* name) {
            return scratch.write(name, contentsOf(FUZZYSCOPE_TESTS_FOLDER "/projects/" + std::string(name)));
        };
        Project folder(released("format-3.fuzzyscope"));
        const ProjectState& state = folder.state();
        QCOMPARE(state.summary(), "42 samples of 8x8x2 with embeddings of 6 values, 36 labelled, and 12 test samples");
        const Origin& origin = *state.origin;
        QVERIFY(origin.catalogue.idOf(0) == "a/0.tif" && origin.catalogue.idOf(41) == "day2/é/5.tif");
        QVERIFY(origin.catalogue.skipped == (std::vector<SkippedFile>{{"a/cut.tif", "it is truncated"}}));
        QVERIFY(origin.recipe.images.contrast.size() == 2 && origin.recipe.images.padZoom == 0.5 &&
                !origin.orientationMatters);
        QCOMPARE(origin.metadata.columns.at(0).text(origin.metadata.columns[0].values[0]), "007");
        QVERIFY(state.model->map.isPlaced(35) && !state.model->map.isPlaced(36));

        Project table(released("format-3-table.fuzzyscope"));
        QCOMPARE(table.state().summary(), "60 samples of 4 values, 60 labelled");
        QVERIFY(table.state().samples->flags == (std::vector{1, 2, 3}) &&
                table.state().origin->catalogue.keys->levels[1] == "s1");
        // The weights must still mean what they meant, for each of the dense networks.
        for (const auto& [project, run] : {std::pair(&folder, 1), {&folder, 2}, {&table, 1}}) {
            project->useRun(run);
            const Model& model = *project->state().model;
            const Matrix means = Predictor(model.checkpoint).encode(*project->state().samples, 0, 36);
            for (std::size_t index = 0; index < means.values.size(); ++index)
                VERIFY_NEAR(means.values[index], model.map.positions.values[index], 1e-3);
            QCOMPARE(project->train(quickRequest(1), {}).parent, run);
        }
    }

    void refusesADamagedOrNewerFileAndLeavesIt() {
        const QByteArray sound = releasedProject();
        checkRefusal(sound, "PRAGMA user_version = 5", "newer FuzzyScope");
        checkRefusal(sound, "PRAGMA application_id = 7", "not a FuzzyScope project");
        checkRefusal(sound, "DELETE FROM image_blocks", "images are missing");
        checkRefusal(sound, "UPDATE image_sets SET height = 2000000000", "out of range");
        checkRefusal(sound, "UPDATE answers SET sample = 300", "out of range");
        checkRefusal(sound, "UPDATE answers SET term = -4", "out of range");
        checkRefusal(sound, "UPDATE terms SET successor = 99", "merged into one that is missing");
        checkRefusal(sound, "UPDATE checkpoints SET weights = substr(weights, 1, 20000)", "does not fit");
        checkRefusal(sound, "UPDATE maps SET positions = x'00'", "map does not fit");
        checkRefusal(sound, "UPDATE runs SET options = '{}'", "options of a run");
    }

    void refusesEveryTruncation() {
        const Scratch scratch;
        const QByteArray sound = releasedProject();
        for (qsizetype size = sound.size() - 1; size > 0; size -= 49'151)
            VERIFY_FAILS(Project(scratch.write("cut", sound.first(size))), "cut is ");
        VERIFY_FAILS(Project(scratch.write("text", QByteArray(999, 'x'))), "not a FuzzyScope project");
    }

    void neverCreatesAFileByOpeningIt() {
        const Scratch scratch;
        VERIFY_FAILS(Project(scratch.path("absent")), "No such file");
        QCOMPARE(scratch.entries(), QStringList());
    }

    void createsWholeOrNotAtAll() {
        const Scratch scratch;
        VERIFY_FAILS(
            createProjectFile(scratch.path("new"), ProjectKind::Images, [](Database&) { throw Error("no room"); }),
            "no room");
        QCOMPARE(scratch.entries(), QStringList());
        VERIFY_FAILS(createProjectFile(scratch.path("new"), ProjectKind::Images,
                                       [&](Database&) { scratch.write("new", "came first"); }),
                     "cannot create");
        QCOMPARE(scratch.entries(), QStringList{"new"});
        QCOMPARE(contentsOf(scratch.path("new")), "came first");
    }

    void writesSafetensorsAsSpecified() {
        const Weights weights{{"ab", {{1, 2}, {1, -2}}}};
        const QByteArray expected = QByteArray::fromHex("4000000000000000") +
                                    R"({"ab":{"data_offsets":[0,8],"dtype":"F32","shape":[1,2]}}       )" +
                                    QByteArray::fromHex("0000803f 000000c0");
        const std::vector<std::byte> bytes = toSafetensors(weights);
        QCOMPARE(QByteArrayView(bytes).toByteArray(), expected);
        QVERIFY(fromSafetensors(bytes) == weights);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            VERIFY_FAILS(fromSafetensors(std::span(bytes).first(size)), "tensor");
    }

    void storesTheOptions() {
        const TrainOptions options =
            resolveOptions({.preset = Preset::Paper, .beta = 0.1, .twoPass = true, .seed = UINT64_MAX}, nullptr);
        const TrainOptions back = optionsFromJson(optionsToJson(options));
        QVERIFY(back.knobs == options.knobs && back.architecture == options.architecture && back.twoPass);
        QCOMPARE(back.seed, UINT64_MAX);
        QCOMPARE(optionsToJson(back), optionsToJson(options));
    }
};

FUZZYSCOPE_SUITE(ProjectFileTest)

} // namespace fuzzyscope::testing

#include "project_file_test.moc"
