#include "core/workflow/regression/regression_project.h"

#include "core/base/stopwatch.h"
#include "core/learning/predictor.h"
#include "core/project/fit_store.h"
#include "core/project/model_store.h"
#include "core/project/project_file.h"
#include "core/project/study_store.h"
#include "core/regression/forecaster.h"
#include "core/workflow/project_lock.h"

#include <iomanip>
#include <mutex>

namespace fuzzyscope {

namespace {

/// The time of a run, without the pauses that any number of its threads may sit out together.
class RunClock {
public:
    double seconds() const {
        const std::scoped_lock lock(m_mutex);
        return m_clock.seconds() - m_paused;
    }

    void sitOut(const std::function<void()>& wait) {
        const double from = m_clock.seconds();
        wait();
        if (const double until = m_clock.seconds(); until - from > 1e-3) {
            const std::scoped_lock lock(m_mutex);
            m_paused += std::max(until - std::max(from, m_pausedUntil), 0.0);
            m_pausedUntil = std::max(until, m_pausedUntil);
        }
    }

private:
    Stopwatch m_clock;
    mutable std::mutex m_mutex;
    double m_paused = 0;
    double m_pausedUntil = 0;
};

Progress progressOf(const FitState& state, double seconds) {
    const double fraction = static_cast<double>(state.step) / static_cast<double>(state.steps);
    return {fraction, state.epochs(), static_cast<int>((state.steps - 1) / state.stepsPerEpoch + 1),
            seconds * (1 - fraction) / fraction};
}

} // namespace

RegressionProject::RegressionProject(const std::filesystem::path& path) : m_database(openProjectFile(path)) {
    m_state.path = path;
    if (kindOf(m_database) != ProjectKind::Regression)
        throw Error(path.string(), " is a project of images, and this is for regression projects");
    m_database.read([&] {
        requireSoundPages(m_database);
        m_state.study = std::make_shared<Study>(readStudy(m_database));
        loadRuns();
    });
}

void RegressionProject::loadRuns() {
    m_state.runs = readFitRuns(m_database);
    m_state.comparison = readComparison(m_database);
    if (m_state.runs.empty())
        return;
    m_state.runInUse = readRunInUse(m_database);
    m_database.require(m_state.currentRun() != nullptr, "the run that it uses is missing");
    m_state.model = std::make_shared<FittedModel>(readFittedModel(m_database, *m_state.currentRun(), *m_state.study));
}

void RegressionProject::prepareToWrite() {
    m_database.write([&] {
        m_database.execute("DELETE FROM fits WHERE 0");
        loadRuns();
    });
}

FitRun RegressionProject::train(const RegressionRequest& request, const std::stop_token& stop,
                                const RegressionHooks& hooks) {
    requireDevice(request.hardware.device);
    const ProjectLock lock(m_state.path);
    prepareToWrite();
    const Study& study = *m_state.study;
    FitRun run{.options = request.resolved(m_state.model ? &m_state.model->regressor.kind : nullptr)};
    const bool goesOn = m_state.model && !request.restart && run.options.kind.canGoOn() &&
                        run.options.kind == m_state.model->regressor.kind;
    const GanCurve earlier = goesOn ? m_state.model->curve : GanCurve();
    run.parent = goesOn ? m_state.runInUse : 0;

    RunClock clock;
    const auto withCurve = [&](Regressor regressor, const FitState& state) {
        FittedModel model{std::move(regressor), earlier};
        model.curve.insert(model.curve.end(), state.curve.begin(), state.curve.end());
        return model;
    };
    const auto save = [&](const FittedModel& model) {
        run.validationError = model.regressor.validationError;
        m_database.write([&] {
            writeFit(m_database, run, model);
            writeRunInUse(m_database, run.id);
        });
    };
    double nextShowing = 0;
    double nextSave = hooks.secondsBetweenSaves;
    const auto afterRound = [&](const FitState& state, const std::function<Regressor()>& regressor) {
        run.seconds = clock.seconds();
        run.epochs = state.epochs();
        if (hooks.progressed)
            hooks.progressed(progressOf(state, run.seconds));
        if (hooks.watched && run.seconds >= nextShowing) {
            hooks.watched(std::make_shared<FittedModel>(withCurve(regressor(), state)));
            // A large model is shown less often, so that calibrating it stays under a tenth of the time.
            nextShowing = run.seconds + std::max(0.1, 10 * (clock.seconds() - run.seconds));
        }
        if (run.seconds >= nextSave) {
            save(withCurve(regressor(), state));
            nextSave = clock.seconds() + hooks.secondsBetweenSaves;
        }
    };
    const auto beforeStep = [&] {
        if (hooks.waitWhilePaused)
            clock.sitOut(hooks.waitWhilePaused);
    };
    FitResult result = fit(study, run.options,
                           {goesOn ? &m_state.model->regressor : nullptr, earlier.empty() ? 0 : earlier.back().epoch},
                           stop, {afterRound, beforeStep});
    run.outcome = result.outcome;
    run.seconds = clock.seconds();
    if (!result.model)
        return run;
    const std::vector<int> tested = study.partition.rowsFor(Partition::test);
    run.test = scoresOf(forecastRows(*result.model, study.table, tested, request.hardware), study.target(), tested);
    save(withCurve(std::move(*result.model), result.state));
    m_database.read([&] { loadRuns(); });
    return run;
}

bool RegressionProject::compare(const RegressionRequest& request, int seeds, const std::stop_token& stop,
                                const RegressionHooks& hooks) {
    requireDevice(request.hardware.device);
    const ProjectLock lock(m_state.path);
    prepareToWrite();
    const RegressionOptions options = request.resolved(nullptr);
    std::optional<ComparisonResult> result =
        fuzzyscope::compare(*m_state.study, contendersLike(options.kind), options, seeds, stop,
                            {progressOfChore("Comparing models", hooks.progressed), hooks.waitWhilePaused});
    if (!result)
        return false;
    m_database.write([&] {
        for (std::size_t place = 0; place < result->comparison.size(); ++place) {
            Contender& contender = result->comparison[place];
            FitResult& first = result->firstRuns[place];
            const Trial& trial = contender.trials[0];
            FitRun run{0,
                       0,
                       {contender.kind,
                        contender.kind.canGoOn() ? options.epochs : 0,
                        options.seed,
                        {options.hardware.device, 1}},
                       first.outcome,
                       true,
                       first.state.epochs(),
                       trial.seconds,
                       trial.validationError,
                       trial.test};
            writeFit(m_database, run, {std::move(*first.model), std::move(first.state.curve)});
            contender.run = run.id;
        }
        writeComparison(m_database, result->comparison);
        if (!m_state.model)
            writeRunInUse(m_database, result->comparison[0].run);
        loadRuns();
    });
    return true;
}

void RegressionProject::useRun(std::int64_t id) {
    const ProjectLock lock(m_state.path);
    m_database.write([&] {
        m_state.runs = readFitRuns(m_database);
        if (m_state.findRun(id) == nullptr)
            throw Error(m_state.path.string(), " has no run ", id);
        writeRunInUse(m_database, id);
        loadRuns();
    });
}

std::string describeOutcome(const FitRun& run, const Study& study) {
    if (run.outcome == Outcome::Diverged)
        return concat("the loss stopped being finite, so training ended ",
                      run.id == 0 ? "without a model" : "at the last good weights", "; try another seed or preset");
    if (run.id == 0)
        return "Stopped before there was a model.";
    const ModelKind& kind = run.options.kind;
    std::string text = concat(
        kind.text(), " (", nameOf(kind.preset), "): ", run.outcome == Outcome::Finished ? "trained " : "stopped ",
        run.parent == 0 ? "" : concat("further from run ", run.parent, ' '),
        run.outcome == Outcome::Finished ? "in " : "after ", std::fixed, std::setprecision(1), run.seconds, " s.");
    if (run.test)
        text += concat(" On ", study.partition.count(Partition::test), " test rows the mean error is ",
                       numberText(run.test->mae, 4), ", and the 90% intervals hold ", std::fixed, std::setprecision(1),
                       100 * run.test->coverage, "%.");
    const double luck = std::sqrt(intervalLevel * (1 - intervalLevel) / study.partition.count(Partition::test));
    if (run.test && run.test->coverage < intervalLevel - std::max(3 * luck, 0.05))
        text += " That is too few: the test rows are unlike the others. Compare the models.";
    return text;
}

} // namespace fuzzyscope
