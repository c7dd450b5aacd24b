#pragma once

#include "core/workflow/progress.h"
#include "core/workflow/regression/paper_tables.h"

#include <ostream>

namespace fuzzyscope {

struct ReproductionOptions {
    std::filesystem::path folder;
    /// Empty for all five.
    std::vector<Appendix> tables;
    /// `paper` trains the four injections and the DNN. Each other preset trains its default model.
    std::vector<Preset> presets{Preset::Paper, Preset::Fast, Preset::Best};
    /// Whether `paper` includes the DNN, which tables 4 and 5 need.
    bool withDnn = true;
    int seeds = 3;
    /// The kind is not looked at.
    RegressionOptions run;
};

struct Reproduced {
    const PaperTable* paper = nullptr;
    Comparison models;
};

/// Reads every table before it trains on any. Nothing if it is stopped.
std::optional<std::vector<Reproduced>> reproduce(const ReproductionOptions& options, const std::stop_token& stop,
                                                 const OnProgress& progressed);

/// The paper's tables 1 to 5 as Markdown, with its figures beside the measured ones, and then the other presets'.
void writeReproduction(const std::vector<Reproduced>& results, std::ostream& out);

} // namespace fuzzyscope
