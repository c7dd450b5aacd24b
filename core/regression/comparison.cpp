#include "core/regression/comparison.h"

#include "core/base/parallel.h"
#include "core/regression/forecaster.h"

#include <ctime>
#include <utility>

namespace fuzzyscope {

namespace {

/// Student's 97.5% point, by the Cornish-Fisher series. It is 1% short at two degrees of freedom, and closer above.
double studentQuantile(double freedom) {
    constexpr double z = 1.959964;
    return freedom < 2 ? 12.706 / freedom / std::sqrt(freedom)
                       : z + 2.372 / freedom + 2.823 / std::pow(freedom, 2) + 2.556 / std::pow(freedom, 3) +
                             1.590 / std::pow(freedom, 4);
}

/// Unlike the time of day, this leaves out pauses and waits for a core.
double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

std::string listOf(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names)
        list += (list.empty() ? "" : "; ") + name;
    return list;
}

} // namespace

MeanAndSpread Contender::over(const std::function<double(const Trial&)>& measure) const {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(), measure);
    return meanAndSpreadOf(values);
}

void measureGap(Contender& other, std::span<const double> otherErrors, const Contender& winner,
                std::span<const double> winnerErrors) {
    std::vector<double> gaps(otherErrors.size());
    std::ranges::transform(otherErrors, winnerErrors, gaps.begin(), std::minus());
    const auto mae = [](const Trial& trial) { return trial.test.mae; };
    const MeanAndSpread byRow = meanAndSpreadOf(gaps);
    // Three sources of noise, each with its own number of samples (Welch and Satterthwaite).
    double variance = 0;
    double doubt = 0;
    for (const auto& [spread, count] : {std::pair(byRow.spread, gaps.size()),
                                        {other.over(mae).spread, other.trials.size()},
                                        {winner.over(mae).spread, winner.trials.size()}}) {
        const double part = spread * spread / static_cast<double>(count);
        variance += part;
        doubt += count > 1 ? part * part / static_cast<double>(count - 1) : 0;
    }
    other.gap = byRow.mean;
    other.noise = doubt == 0 ? 0 : studentQuantile(variance * variance / doubt) * std::sqrt(variance);
}

std::string standingOf(const Comparison& comparison, int place) {
    if (place == 0)
        return "winner";
    if (comparison[place].isWithinNoise())
        return "within noise";
    return comparison[place].gap > 0 ? "worse" : "better on test";
}

std::string verdictOf(const Comparison& comparison) {
    std::vector<std::string> level;
    std::vector<std::string> better;
    for (const Contender& other : std::span(comparison).subspan(1))
        if (other.isWithinNoise() || other.gap < 0)
            (other.isWithinNoise() ? level : better).push_back(other.kind.text());
    std::string verdict = "The lowest validation error: " + comparison[0].kind.text() + ".";
    if (level.empty() && better.empty())
        return verdict + " On the test rows it beats every other by more than the noise.";
    if (!level.empty())
        verdict += " On the test rows, its difference from these is within the noise: " + listOf(level) + ".";
    return better.empty() ? verdict : verdict + " Clearly better on the test rows: " + listOf(better) + ".";
}

std::vector<ModelKind> contendersLike(const ModelKind& kind) {
    std::vector<ModelKind> kinds;
    const auto add = [&](Method method, Injection injection) {
        kinds.push_back({kind.preset, method, injection, kind.head, kind.appendix});
    };
    for (const Injection injection : {Injection::Both, Injection::Generator, Injection::Discriminator, Injection::None})
        add(Method::Cgan, injection);
    for (const Method method : {Method::GeneratorOnly, Method::Dnn, Method::Trees, Method::Linear})
        add(method, Injection::None);
    return kinds;
}

std::optional<ComparisonResult> compare(const Study& study, const std::vector<ModelKind>& kinds,
                                        const RegressionOptions& options, int seeds, const std::stop_token& stop,
                                        const ComparisonHooks& hooks) {
    const std::vector<int> tested = study.partition.rowsFor(Partition::test);
    const int runs = countOf(kinds) * seeds;
    Comparison contenders;
    for (const ModelKind& kind : kinds)
        contenders.push_back({kind, std::vector<Trial>(seeds)});
    std::vector<FitResult> firstRuns(kinds.size());
    std::vector<std::vector<Forecast>> forecasts(runs);
    std::atomic<double> done = 0;
    inPieces(runs, 1, options.hardware.threads, [&](int run, int) {
        if (stop.stop_requested())
            return;
        const int seed = run % seeds;
        const ModelKind& kind = kinds[run / seeds];
        const RegressionOptions own{
            kind, kind.canGoOn() ? options.epochs : 0, options.seed + seed, {options.hardware.device, 1}};
        const double began = threadSeconds();
        double reported = 0;
        const auto report = [&](double share) {
            const double all = done += share - std::exchange(reported, share);
            if (hooks.progressed)
                hooks.progressed(all / runs);
        };
        FitResult result = fit(study, own, {}, stop,
                               {[&](const FitState& state, const auto&) {
                                    report(static_cast<double>(state.step) / static_cast<double>(state.steps));
                                },
                                hooks.beforeStep});
        if (stop.stop_requested())
            return;
        if (!result.model)
            throw Error(kind.text(), " did not train: its loss stopped being finite");
        const double seconds = threadSeconds() - began;
        forecasts[run] = forecastRows(*result.model, study.table, tested, own.hardware);
        contenders[run / seeds].trials[seed] = {scoresOf(forecasts[run], study.target(), tested),
                                                result.model->validationError, seconds};
        if (seed == 0)
            firstRuns[run / seeds] = std::move(result);
        report(1);
    });
    if (stop.stop_requested())
        return std::nullopt;

    const auto errorsOf = [&](int contender) {
        const std::vector<double>& actual = study.target().values;
        std::vector<double> errors(tested.size());
        for (int seed = 0; seed < seeds; ++seed)
            for (std::size_t row = 0; row < tested.size(); ++row)
                errors[row] += std::abs(forecasts[contender * seeds + seed][row].median - actual[tested[row]]) / seeds;
        return errors;
    };
    std::vector<int> order = firstRows(countOf(kinds));
    std::ranges::stable_sort(order, {},
                             [&](int contender) { return contenders[contender].over(&Trial::validationError).mean; });
    const std::vector<double> winnerErrors = errorsOf(order[0]);
    ComparisonResult result;
    for (const int contender : order) {
        if (contender != order[0])
            measureGap(contenders[contender], errorsOf(contender), contenders[order[0]], winnerErrors);
        result.comparison.push_back(contenders[contender]);
        result.firstRuns.push_back(std::move(firstRuns[contender]));
    }
    return result;
}

} // namespace fuzzyscope
