#include "core/workflow/regression/comparison_table.h"

#include <iomanip>

namespace fuzzyscope {

const std::vector<TrialMeasure>& trialMeasures() {
    static const std::vector<TrialMeasure> measures{
        {"Validation MAE", [](const Trial& trial) { return trial.validationError; }, 4},
        {"MAE", [](const Trial& trial) { return trial.test.mae; }, 4},
        {"MSE", [](const Trial& trial) { return trial.test.mse; }, 4},
        {"NMAE", [](const Trial& trial) { return trial.test.nmae; }, 3},
        {"NMSE", [](const Trial& trial) { return trial.test.nmse; }, 3},
        {"Coverage, %", [](const Trial& trial) { return 100 * trial.test.coverage; }, 3},
        {"Width", [](const Trial& trial) { return trial.test.width; }, 3},
        {"Seconds", [](const Trial& trial) { return trial.seconds; }, 2}};
    return measures;
}

std::string spreadText(const MeanAndSpread& figure, int digits, std::optional<double> scale) {
    const double size = scale.value_or(std::abs(figure.mean));
    if (size < 1e-7 || size >= 1e7)
        return concat(std::setprecision(digits), figure.mean, " ± ", std::setprecision(1), figure.spread);
    const int decimals = std::max(digits - 1 - static_cast<int>(std::floor(std::log10(size))), 0);
    return concat(std::fixed, std::setprecision(decimals), figure.mean, " ± ", figure.spread);
}

std::vector<std::string> comparisonHeadings() {
    std::vector<std::string> headings{"Model", "Standing", "Gap ± noise"};
    for (const TrialMeasure& measure : trialMeasures())
        headings.emplace_back(measure.name);

    return headings;
}

std::vector<std::string> comparisonCells(const Comparison& comparison, int place) {
    const Contender& contender = comparison[place];
    std::vector<std::string> cells{contender.kind.text(), standingOf(comparison, place),
                                   place == 0 ? ""
                                              : spreadText({contender.gap, contender.noise}, 2,
                                                           std::max(std::abs(contender.gap), contender.noise))};
    for (const TrialMeasure& measure : trialMeasures())
        cells.push_back(spreadText(contender.over(measure.of), measure.digits));

    return cells;
}

std::string comparisonCaption(const Comparison& comparison) {
    return concat("Preset ", nameOf(comparison[0].kind.preset), ". Means ± standard deviations over ",
                  counted(countOf(comparison[0].trials), "seed"),
                  ". All but the validation MAE is on the test rows. The gap is the MAE less the winner's. Coverage "
                  "and width are of the 90% intervals.");
}

} // namespace fuzzyscope
