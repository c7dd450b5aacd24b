#include "core/regression/fitting.h"

#include "core/base/crew.h"
#include "core/regression/ensemble_shares.h"
#include "core/regression/forecaster.h"
#include "core/regression/seat.h"

namespace fuzzyscope {

namespace {

/// The members of one variant, as they were when together they validated best.
struct Kept {
    std::vector<Member> members;
    /// For the seats' validating rows, one seat after the other.
    Matrix draws;
    double score = HUGE_VAL;
    std::int64_t step = 0;
    /// Of the members as they are now.
    double latestScore = 0;
};

class Fitting {
public:
    Fitting(const Study& study, const RegressionOptions& options, const FitStart& start)
        : m_study(study), m_options(options), m_start(start) {
        const Partition& partition = study.partition;
        const Column& target = study.target();
        const ModelKind& kind = options.kind;
        if (start.model != nullptr) {
            m_blank = {kind, start.model->inputs, start.model->target};
        } else {
            const std::vector<int> rows = partition.trainingRows();
            m_blank = {
                kind, InputCoder::fit(study, rows, kind.isThePapers() || !kind.hasGenerator()),
                TargetCoder::fit(target, rows, partition.rowsFor(0), kind.isThePapers() || kind.method == Method::Dnn)};
        }
        m_inputs = m_blank.inputs.code(study.table, firstRows(study.table.rows()));
        m_targets.resize(study.table.rows());
        for (const int row : partition.trainingRowsBeside(Partition::test))
            m_targets[row] = static_cast<float>(m_blank.target.scale(target.values[row]));
        m_recipe = recipeFor(options, m_blank.inputs.inputs(), countOf(partition.trainingRowsBeside(0)), start.epoch);
        m_state = {.steps = m_recipe.steps, .stepsPerEpoch = m_recipe.stepsPerEpoch};
        m_seats.resize(m_recipe.variants.size() * m_recipe.repeats);
        m_kept.resize(m_recipe.variants.size());
    }

    FitResult run(const std::stop_token& stop, const FitHooks& hooks) {
        Crew crew(std::min(m_options.hardware.threads, countOf(m_seats)));
        crew.run(countOf(m_seats), [&](int seat) { seatMember(seat); });
        if (m_start.model != nullptr && m_recipe.selects)
            keepTheBetter();
        const std::int64_t stepsPerRound = std::clamp<std::int64_t>(m_state.steps / 40, 1, 200);
        const auto goesOn = [&] {
            if (hooks.beforeStep)
                hooks.beforeStep();
            return !stop.stop_requested();
        };
        Outcome outcome = Outcome::Finished;
        while (m_state.step < m_state.steps && !hasStalled()) {
            const std::int64_t end = std::min(m_state.step + stepsPerRound, m_state.steps);
            crew.run(countOf(m_seats), [&](int seat) { m_seats[seat]->advance(m_state.step, end, goesOn); });
            if (stop.stop_requested() || !std::ranges::all_of(m_seats, &MemberSeat::isFinite)) {
                outcome = stop.stop_requested() ? Outcome::Stopped : Outcome::Diverged;
                break;
            }
            m_state.step = end;
            m_state.curve.push_back(curvePoint());
            keepTheBetter();
            if (hooks.afterRound)
                hooks.afterRound(m_state, [&] { return assemble(); });
        }
        crew.run(countOf(m_seats), [&](int seat) { m_seats[seat].reset(); });
        return {outcome, m_state.step > 0 ? std::optional(assemble()) : std::nullopt, std::move(m_state)};
    }

private:
    /// Unless the epochs were asked for, a run ends once more of it can hardly help: for trees, which have no schedule
    /// to finish, after a quiet stretch, and for networks when they have clearly begun to learn their rows by heart.
    bool hasStalled() const {
        const bool isTrees = m_options.kind.method == Method::Trees;
        return m_options.epochs == 0 && m_recipe.selects && std::ranges::all_of(m_kept, [&](const Kept& kept) {
                   return isTrees
                              ? m_state.step - kept.step >= 75
                              : m_state.step - kept.step >= m_state.steps / 3 && kept.latestScore > 1.05 * kept.score;
               });
    }

    void seatMember(int index) {
        const int fold = index % m_recipe.repeats % m_study.partition.folds();
        const Member* start = nullptr;
        if (m_start.model != nullptr) {
            if (m_start.model->members.size() != m_seats.size() || m_start.model->members[index].fold != fold)
                throw Error("the present model has other members than this preset, so it cannot go on; start a new one "
                            "(--restart)");
            start = &m_start.model->members[index];
        }

        // A run that goes on must not deal the same batches again.
        std::seed_seq seeds{m_options.seed, m_options.seed >> 32U, std::uint64_t(index),
                            static_cast<std::uint64_t>(m_start.epoch)};
        m_seats[index] = std::make_unique<MemberSeat>(m_lessons, m_study, m_recipe.variants[index / m_recipe.repeats],
                                                      fold, std::mt19937_64(seeds)(), start);
    }

    void keepTheBetter() {
        const ScaledBounds bounds = m_blank.target.scaledBounds();
        std::vector<float> actual;
        std::vector<Matrix> candidates;
        for (std::size_t variant = 0; variant < m_kept.size(); ++variant) {
            const auto seats = std::span(m_seats).subspan(variant * m_recipe.repeats, m_recipe.repeats);
            // Members that share a fold are scored as the mean that they will be in the model.
            const int folds = std::min(m_recipe.repeats, m_study.partition.folds());
            Matrix draws(0, seats[0]->draws().columns);
            actual.clear();
            for (int fold = 0; fold < folds; ++fold) {
                const std::size_t first = draws.values.size();
                draws.resize(draws.rows + seats[fold]->draws().rows, draws.columns);
                const int sharing = (m_recipe.repeats - fold + folds - 1) / folds;
                for (int seat = fold; seat < m_recipe.repeats; seat += folds)
                    for (std::size_t at = 0; at < seats[seat]->draws().values.size(); ++at)
                        draws.values[first + at] += seats[seat]->draws().values[at] / static_cast<float>(sharing);
                for (const int row : seats[fold]->validating())
                    actual.push_back(m_targets[row]);
            }
            Kept& kept = m_kept[variant];
            const double score = kept.latestScore = energyScore(draws, actual, bounds);
            if (score < kept.score || !m_recipe.selects) {
                kept = {{}, std::move(draws), score, m_state.step, score};
                for (const auto& seat : seats)
                    kept.members.push_back(seat->member());
            }
            candidates.push_back(kept.draws);
        }
        m_shares = ensembleShares(candidates, actual, bounds);
    }

    /// The mean over the members.
    GanPoint curvePoint() const {
        GanPoint mean{m_start.epoch + m_state.epochs()};
        const double share = 1.0 / countOf(m_seats);
        for (const auto& seat : m_seats) {
            const GanPoint& own = seat->point();
            mean.trainingError += share * own.trainingError;
            mean.validationError += share * own.validationError;
            for (const auto loss : {&GanPoint::generator, &GanPoint::discriminator})
                if (own.*loss)
                    mean.*loss = (mean.*loss).value_or(0) + share * *(own.*loss);
        }
        return mean;
    }

    Regressor assemble() const {
        constexpr int mostCalibrating = 20'000;
        Regressor model = m_blank;
        for (std::size_t variant = 0; variant < m_kept.size(); ++variant) {
            for (Member member : m_kept[variant].members) {
                member.share = m_shares[variant] / m_recipe.repeats;
                model.members.push_back(std::move(member));
            }
        }
        Forecaster forecaster(model, m_options.hardware.device);
        const int folds = std::min(m_recipe.repeats, m_study.partition.folds());
        Matrix draws;
        std::vector<double> actual;
        for (int fold = 0; fold < folds; ++fold) {
            const std::vector<int> rows = thinned(m_study.partition.rowsFor(fold), mostCalibrating / folds);
            draws.append(forecaster.draws(m_inputs, rows, standardNoise(), fold));
            for (const int row : rows)
                actual.push_back(m_study.target().values[row]);
        }
        calibrate(model, draws, actual);
        return model;
    }

    const Study& m_study;
    const RegressionOptions& m_options;
    const FitStart& m_start;
    /// The model without its members.
    Regressor m_blank;
    CodedRows m_inputs;
    std::vector<float> m_targets;
    FitRecipe m_recipe;
    Lessons m_lessons{m_options.kind, m_recipe,  m_blank.inputs,           m_blank.target,
                      m_inputs,       m_targets, m_options.hardware.device};
    std::vector<std::unique_ptr<MemberSeat>> m_seats;
    std::vector<Kept> m_kept;
    std::vector<double> m_shares;
    FitState m_state;
};

} // namespace

FitResult fit(const Study& study, const RegressionOptions& options, const FitStart& start, const std::stop_token& stop,
              const FitHooks& hooks) {
    return Fitting(study, options, start).run(stop, hooks);
}

} // namespace fuzzyscope
