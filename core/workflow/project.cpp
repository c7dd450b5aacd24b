#include "core/workflow/project.h"

#include "core/learning/predictor.h"
#include "core/project/label_store.h"
#include "core/project/project_file.h"
#include "core/project/sample_store.h"
#include "core/workflow/advice.h"
#include "core/workflow/prediction.h"
#include "core/workflow/run_recorder.h"

#include "core/workflow/project_lock.h"
#include <iomanip>

namespace fuzzyscope {

Project::Project(const std::filesystem::path& path) : m_database(openProjectFile(path)) {
    m_state.path = path;
    if (kindOf(m_database) != ProjectKind::Images)
        throw Error(path.string(), " is a regression project, and this is for projects of images");
    m_database.read([&] {
        requireSoundPages(m_database);
        m_state.origin = std::make_shared<Origin>(readOrigin(m_database, path));
        m_state.samples = std::make_shared<SampleSet>(readSamples(m_database, *m_state.origin));
        m_state.testCount = testSetSize(m_database, m_state.origin->recipe);
        m_state.neighbourhood = std::make_shared<NeighbourhoodCache>(path, m_state.samples);
        if (std::vector<std::string> truth = readTrueClasses(m_database, m_state.samples->count()); !truth.empty())
            m_state.trueClasses = std::make_shared<std::vector<std::string>>(std::move(truth));
        loadLabelling();
        loadModel();
    });
}

void Project::loadLabelling() {
    m_state.labelling = readLabelling(m_database, {m_state.origin, &m_state.origin->catalogue}, m_state.labelling);
}

bool Project::isOutdated() {
    return readOriginRevision(m_database) != m_state.origin->revision;
}

void Project::loadModel() {
    requireSameOrigin(m_database, *m_state.origin);
    m_state.runs = readRuns(m_database);
    if (m_state.runs.empty())
        return;
    m_state.runInUse = readRunInUse(m_database);
    m_database.require(m_state.currentRun() != nullptr, "the run that it uses is missing");
    m_state.model = std::make_shared<Model>(readModel(m_database, *m_state.currentRun(), *m_state.samples));
    m_database.require(m_state.model->map.terms.count() <= m_state.labelling->vocabulary.termCount(),
                       "its model has terms without a name");
}

Run Project::train(const TrainRequest& request, const std::stop_token& stop, const TrainingHooks& hooks) {
    requireDevice(request.device);
    const ProjectLock lock(m_state.path);
    // This fails now, rather than after the training, if the file is read-only. It also brings in what other
    // processes have done since the project was opened.
    m_database.write([&] {
        m_database.execute("DELETE FROM runs WHERE 0");
        loadLabelling();
        loadModel();
    });

    RunRecorder recorder(m_database, m_state, request, hooks);
    std::optional<Lesson> lesson;
    try {
        lesson.emplace(m_state, recorder.run().options, surveyJob(stop, hooks.progressed));
    } catch (const Cancelled&) {
        recorder.finish({Outcome::Stopped});
        return recorder.run();
    }
    recorder.begin(*lesson, m_state);
    const TrainingSet data = lesson->trainingSet(*m_state.samples);
    const auto beforeStep = [&](const TrainingState& state, const Learner& learner) {
        return recorder.beforeStep(state, learner);
    };
    recorder.finish(fuzzyscope::train(data, recorder.start(), recorder.run().options, stop, beforeStep));
    m_database.read([&] {
        loadLabelling();
        loadModel();
    });
    return recorder.run();
}

void Project::useRun(std::int64_t id) {
    const ProjectLock lock(m_state.path);
    m_database.write([&] {
        m_state.runs = readRuns(m_database);
        if (m_state.findRun(id) == nullptr)
            throw Error(m_state.path.string(), " has no run ", id);
        writeRunInUse(m_database, id);
        loadLabelling();
        loadModel();
    });
}

void Project::settle(const Hardware& hardware, const std::stop_token& stop, const OnProgress& progressed) {
    if (!m_state.model || m_state.model->settled)
        return;
    Run run = *m_state.currentRun();
    std::shared_ptr<const Model> model;
    try {
        const double share = 1.0 * m_state.samples->count() / (m_state.samples->count() + m_state.testCount);
        const auto report = progressOfChore("Placing every sample with the latest weights", progressed);
        const auto jobFrom = [&](double start, double end) {
            return Job{hardware.threads, stop,
                       [&report, start, end](double done) { report(std::lerp(start, end, done)); }};
        };
        model = withAllPlaced(m_state, jobFrom(0, share), hardware.device).model;
        if (m_state.testCount > 0)
            run.test =
                scoreTestSet(model->checkpoint, m_state.labelling->vocabulary,
                             readTestSet(m_database, m_state.origin->recipe), hardware.device, jobFrom(share, 1));
    } catch (const Cancelled&) {
        return;
    }
    m_state.model = model;
    *std::ranges::find(m_state.runs, run.id, &Run::id) = run;
    m_database.write([&] {
        // A run that another process is still training has newer weights by now.
        const auto isUnchanged = [&](const Run& stored) { return stored.id == run.id && stored.epochs == run.epochs; };
        if (!isOutdated() && std::ranges::any_of(readRuns(m_database), isUnchanged))
            writeSettledMap(m_database, run, *model);
    });
}

std::string describeOutcome(const Run& run) {
    const std::string length = concat(std::setprecision(3), run.epochs, run.epochs == 1 ? " epoch" : " epochs");
    if (run.outcome == Outcome::Diverged)
        return concat("the loss stopped being finite, so training ended at the last good weights, after ", length,
                      "; try a lower learning rate");
    std::string text = concat(run.outcome == Outcome::Finished ? "Trained for " : "Stopped after ", length, " in ",
                              std::fixed, std::setprecision(1), run.seconds, " s.");
    if (run.guessed > 0)
        text += concat(" It learnt from ", run.labelled, " given and ", run.guessed, " spread labels.");
    if (run.test && run.test->accuracy)
        text += concat(" Test accuracy: ", std::fixed, std::setprecision(2), 100 * *run.test->accuracy, "%.");
    return text;
}

ProjectState withAllPlaced(ProjectState project, const Job& job, Device device) {
    if (!project.model || project.model->settled)
        return project;
    auto model = std::make_shared<Model>(*project.model);
    model->map.positions = placeSamples(model->checkpoint, *project.samples, device, job);
    model->settled = true;
    project.model = std::move(model);
    return project;
}

ProjectState withRun(ProjectState project, std::int64_t id) {
    const Run* run = project.findRun(id);
    if (run == nullptr)
        throw Error(project.path.string(), " has no run ", id);
    Database database = openProjectFile(project.path);
    database.read([&] { project.model = std::make_shared<Model>(readModel(database, *run, *project.samples)); });
    database.require(project.model->map.terms.count() <= project.labelling->vocabulary.termCount(),
                     "its model has terms without a name");
    project.runInUse = id;
    return withAllPlaced(std::move(project));
}

} // namespace fuzzyscope
