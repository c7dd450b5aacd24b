#include "core/base/number_text.h"
#include "core/workflow/article/designs.h"

namespace fuzzyscope {

namespace {

constexpr std::array bothLosses{Loss::Article, Loss::Competing};

const char* recipeName(Loss loss) {
    return loss == Loss::Article ? "the article's loss" : "our loss";
}

double accuracyOf(const TrialBook& book, const DigitTrial& trial) {
    return 100 * book.scoresOf(trial).accuracy.value_or(0);
}

/// Lines of accuracy over one setting.
struct Sweep {
    struct Line {
        std::string name;
        std::vector<DigitTrial> trials;
    };

    const char* heading;
    std::vector<double> settings;
    std::vector<Line> lines;

    void addLine(std::string name, const std::function<DigitTrial(double)>& trialAt) {
        lines.push_back({std::move(name), std::vector<DigitTrial>(settings.size())});
        std::ranges::transform(settings, lines.back().trials.begin(), trialAt);
    }

    std::vector<DigitTrial> trials() const {
        std::vector<DigitTrial> all;
        for (const Line& line : lines)
            all.insert(all.end(), line.trials.begin(), line.trials.end());
        return all;
    }

    /// The settings stand at even distances.
    Finding read(const TrialBook& book, const char* xLabel) const {
        Finding finding{.csv = concat("recipe,", heading, ",accuracy\n"), .plot = {xLabel, "Test accuracy, %"}};
        for (int place = 0; place < countOf(settings); ++place)
            finding.plot.ticks.emplace_back(place, numberText(settings[place]));
        for (const auto& [name, own] : lines) {
            Series& series = finding.plot.series.emplace_back(Series{name});
            for (int place = 0; place < countOf(settings); ++place) {
                series.points.push_back({1.0 * place, accuracyOf(book, own[place])});
                finding.csv +=
                    concat(name, ',', numberText(settings[place]), ',', twoDecimals(series.points.back().y), '\n');
            }
        }
        return finding;
    }
};

} // namespace

std::string judgeGain(const MeanEstimate& gain) {
    const double low = gain.mean - gain.margin;
    const double high = gain.mean + gain.margin;
    if (!std::isfinite(gain.margin))
        return concat("12 terms gain ", twoDecimals(gain.mean),
                      " points, and one seed cannot say whether that is real.");
    const std::string figure = concat("12 terms gain ", twoDecimals(gain.mean), " points (95% interval ",
                                      twoDecimals(low), " to ", twoDecimals(high), "), so ");
    if (high < 1)
        return figure + (low > 0 ? "there is a gain, but less than the article's point."
                                 : "the article's gain of a point is not real here.");
    return figure + (low > 0 ? "the article's gain is real."
                             : "these seeds can neither confirm nor rule out the article's point.");
}

ExperimentDesign termsDesign(const ArticleOptions& options) {
    // For each loss and then each seed, ten terms and then twelve.
    std::vector<DigitTrial> trials;
    for (const Loss loss : bothLosses)
        for (int seed = 0; seed < options.seeds; ++seed)
            for (const bool withOutlines : {false, true})
                trials.emplace_back(trialWith(loss, options, {.seed = static_cast<std::uint64_t>(seed)})).withOutlines =
                    withOutlines;
    return {trials, [trials, seeds = options.seeds](const TrialBook& book) {
                Finding finding{.title = "10 terms against 12",
                                .csv = "recipe,seed,terms,accuracy\n",
                                .plot = {"Terms, with a dot for each seed",
                                         "Test accuracy, %",
                                         {{"published", {{0, 96.52}, {1, 97.52}}}},
                                         {{0, "10"}, {1, "12"}}}};
                auto next = trials.begin();
                for (const Loss loss : bothLosses) {
                    Series dots{.isJoined = false};
                    Series means{recipeName(loss), {{0, 0}, {1, 0}}};
                    std::vector<double> gains(seeds);
                    for (int seed = 0; seed < seeds; ++seed) {
                        for (const int place : {0, 1}) {
                            const double accuracy = accuracyOf(book, *next++);
                            dots.points.push_back({place + 0.1 * (seed + 0.5) / seeds - 0.05, accuracy});
                            means.points[place].y += accuracy / seeds;
                            gains[seed] += place == 0 ? -accuracy : accuracy;
                            finding.csv +=
                                concat(means.name, ',', seed, ',', 10 + 2 * place, ',', twoDecimals(accuracy), '\n');
                        }
                    }
                    finding.verdict += concat(finding.verdict.empty() ? "" : " ", "With ", means.name, ", ",
                                              twoDecimals(means.points[0].y), "% becomes ",
                                              twoDecimals(means.points[1].y), "%: ", judgeGain(estimateMean(gains)));
                    finding.plot.series.insert(finding.plot.series.end(), {means, dots});
                }
                return finding;
            }};
}

ExperimentDesign unlabelledDesign(const ArticleOptions& options) {
    Sweep sweep{"unlabelled_percent", {0, 50, 80, 93, 99, 99.9}};
    const auto addLine = [&](const char* name, Loss loss, bool spread) {
        sweep.addLine(name, [&](double percent) {
            DigitTrial trial = trialWith(loss, options, {.spread = spread && percent > 0});
            trial.unlabelledShare = percent / 100;
            if (trial.options.spread)
                adaptToSpreadLabels(trial.options, {.epochs = options.epochs}, 1, false);
            return trial;
        });
    };
    for (const Loss loss : bothLosses)
        addLine(recipeName(loss), loss, false);
    addLine("our loss with spread labels", Loss::Competing, true);
    return {sweep.trials(), [sweep](const TrialBook& book) {
                constexpr int articlesLast = 3;
                Finding finding = sweep.read(book, "Unlabelled training images, %");
                finding.title = "Accuracy against the unlabelled share";
                finding.verdict = "With 93% unlabelled, where the article reports about 72%:";
                for (const Series& series : finding.plot.series)
                    finding.verdict +=
                        concat(' ', twoDecimals(series.points[articlesLast].y), "% with ", series.name, ';');
                finding.verdict.back() = '.';
                finding.plot.series.insert(finding.plot.series.begin(),
                                           {"published, about", {{1, 95}, {articlesLast, 72}}, false});
                return finding;
            }};
}

ExperimentDesign latentSizeDesign(const ArticleOptions& options) {
    Sweep sweep{"latent", {2, 4, 8, 12, 16, 20}};
    for (const Loss loss : bothLosses)
        sweep.addLine(recipeName(loss), [&](double size) {
            DigitTrial trial =
                trialWith(loss, options, {.latent = static_cast<int>(size), .termDims = static_cast<int>(size)});
            // The last tenths of a point take the article's constant rate much longer; the article gave it 50 epochs.
            trial.options.epochs *= loss == Loss::Article ? 3 : 1;
            return trial;
        });
    return {sweep.trials(), [sweep](const TrialBook& book) {
                constexpr double claimed = 99;
                Finding finding = sweep.read(book, "Latent size, all of it read by the terms");
                finding.title = "Accuracy against the latent size";
                finding.plot.level = claimed;
                finding.verdict = "The article passes 99% above a size of 12.";
                for (const auto& [name, points, isJoined] : finding.plot.series) {
                    const auto lastMiss = std::find_if(points.rbegin(), points.rend(),
                                                       [&](const SeriesPoint& point) { return point.y <= claimed; });
                    const std::string best = twoDecimals(std::ranges::max(points, {}, &SeriesPoint::y).y);
                    finding.verdict += concat(
                        " With ", name, ", the best is ", best, "%, and ",
                        lastMiss == points.rbegin()
                            ? "the largest size does not pass it."
                            : concat("every size from ", sweep.settings[points.rend() - lastMiss], " on passes it."));
                }
                finding.plot.series.insert(finding.plot.series.begin(),
                                           {"published", {{0, 97.52}, {countOf(sweep.settings) - 1.0, 99.33}}, false});
                return finding;
            }};
}

} // namespace fuzzyscope
