#include "core/workflow/run_recorder.h"

#include "core/learning/term_layout.h"
#include <utility>

namespace fuzzyscope {
namespace {

/// Whether the model in use comes from a whole run on spread labels.
bool hasLearntSpreadLabels(const ProjectState& project) {
    for (const Run* run = project.currentRun(); run != nullptr;
         run = run->parent < run->id ? project.findRun(run->parent) : nullptr)
        if (run->guessed > 0 && !run->options.background && run->outcome == Outcome::Finished &&
            run->options.minimumSteps > 0)
            return true;
    return false;
}

} // namespace

RunRecorder::RunRecorder(Database& database, const ProjectState& project, const TrainRequest& request,
                         const TrainingHooks& hooks)
    : m_database(database), m_request(request), m_hooks(hooks), m_samples(*project.samples),
      m_previous(request.restart ? nullptr : project.model), m_isFirstModel(!project.model),
      m_nextSave(hooks.secondsBetweenSaves) {
    m_run.options = resolveOptions(request, m_previous ? &project.currentRun()->options : nullptr);
    // Without noise, a dense network learns a small table by heart.
    if (m_samples.hasVectors() && m_run.options.preset == Preset::Fast)
        m_run.options.distortion = request.distortion.value_or(1);
    if (!m_previous)
        return;
    m_run.parent = project.runInUse;
    m_firstEpoch = m_previous->curve.empty() ? 0 : m_previous->curve.back().epoch;

    // Background runs in a row are stored as one, or every few answers would add a model to the file.
    const Run& last = project.runs.back();
    if (request.background && last.options.background && last.id == project.runInUse) {
        m_run.id = last.id;
        m_run.parent = last.parent;
        m_earlierEpochs = last.epochs;
        m_earlierSeconds = last.seconds;
    }
}

void RunRecorder::begin(const Lesson& lesson, const ProjectState& project) {
    m_run.labelled = lesson.labelling->labels.labelledCount();
    m_run.guessed = lesson.taught().labelledCount() - m_run.labelled;
    const double news = m_previous ? lesson.newsFor(project.predictions()) : 1;
    if (m_run.guessed > 0)
        adaptToSpreadLabels(m_run.options, m_request, project.samples->count(),
                            news < 0.03 && hasLearntSpreadLabels(project));
    if (m_run.options.background && m_previous) {
        const double strain = strainOnPins(m_previous->map, lesson.trainingSet(m_samples));
        m_run.options.rateFactor = std::clamp(std::max(5 * news, 2 * strain), 0.05, 0.5);
    }
    m_clock.restart();
}

TrainingStart RunRecorder::start() const {
    return m_previous
               ? TrainingStart{m_previous->checkpoint, m_firstEpoch, m_previous->map.positions, m_previous->replay}
               : TrainingStart();
}

Knobs RunRecorder::beforeStep(const TrainingState& state, const Learner& learner) {
    const double now = seconds();
    if (m_hooks.progressed)
        m_hooks.progressed(progressOf(state));
    if (m_hooks.watched && !m_previous && state.step == 0)
        m_firstPlacement.emplace(learner.checkpoint(), m_samples);
    if (m_hooks.watched && now >= m_nextShowing) {
        m_hooks.watched(std::make_shared<Model>(modelOf(state, learner.checkpoint())));
        // A large model is shown less often, so that copying it stays under a twentieth of the time.
        m_nextShowing = now + std::max(0.1, 20 * (seconds() - now));
    }
    if (state.step > 0 && now >= m_nextSave) {
        if (const Model model = modelOf(state, learner.checkpoint()); model.checkpoint.isFinite())
            save(state, model);
        m_nextSave = seconds() + m_hooks.secondsBetweenSaves;
    }
    if (m_hooks.waitWhilePaused) {
        const Stopwatch pause;
        m_hooks.waitWhilePaused();
        m_pausedSeconds += pause.seconds();
    }
    const Knobs knobs = (m_hooks.turnedKnobs ? m_hooks.turnedKnobs() : std::nullopt).value_or(m_run.options.knobs);
    m_run.retuned = m_run.retuned || knobs != m_run.options.knobs;
    return knobs;
}

void RunRecorder::finish(TrainingResult result) {
    m_run.outcome = result.outcome;

    if (result.state.step > 0 || result.outcome == Outcome::Diverged)
        save(result.state, modelOf(result.state, std::move(result.checkpoint)));
}

Progress RunRecorder::progressOf(const TrainingState& state) {
    // A running mean, because the first steps also prepare their kernels.
    const double now = seconds();
    const double lasted = now - std::exchange(m_lastStepAt, now);
    const auto step = static_cast<double>(state.step);
    m_secondsPerStep = std::lerp(m_secondsPerStep, lasted, std::max(0.01, 2 / (step + 2)));

    Progress progress{step / static_cast<double>(state.steps), state.epochs(),
                      m_run.options.background ? 0 : static_cast<int>(state.steps / state.stepsPerEpoch)};
    if (m_run.options.background)
        progress.chore = "Updating the map";
    if (state.step >= 5)
        progress.secondsLeft = m_secondsPerStep * static_cast<double>(state.steps - state.step);
    if (const CurvePoint* point = latestPoint(state.curve, true))
        progress.heldOutAccuracy = point->accuracy;
    return progress;
}

Model RunRecorder::modelOf(const TrainingState& state, Checkpoint checkpoint) const {
    TermLayer terms = checkpoint.terms();
    Model model{std::move(checkpoint), {state.positions, std::move(terms)}, {}, false, state.replay};
    const auto fillGapsFrom = [&](const Matrix& older) {
        for (int sample = 0; sample < older.rows; ++sample)
            if (!model.map.isPlaced(sample))
                model.map.positions.setRow(sample, older.row(sample));
    };
    if (m_previous) {
        model.curve = m_previous->curve;
        fillGapsFrom(m_previous->map.positions);
    } else if (m_firstPlacement) {
        fillGapsFrom(m_firstPlacement->positions());
    }
    model.curve.insert(model.curve.end(), state.curve.begin(), state.curve.end());
    return model;
}

void RunRecorder::save(const TrainingState& state, const Model& model) {
    m_run.epochs = m_earlierEpochs + state.epochs();
    m_run.seconds = m_earlierSeconds + seconds();
    m_database.write([&] {
        writeProgress(m_database, m_run, model, state.curve, m_firstEpoch);
        // A run that has nothing to show must not take the place of one that has.
        if (state.step > 0 || m_isFirstModel)
            writeRunInUse(m_database, m_run.id);
    });
}

} // namespace fuzzyscope
