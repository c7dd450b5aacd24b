#pragma once

#include "core/regression/comparison.h"

#include <filesystem>

namespace fuzzyscope {

struct PublishedErrors {
    double nmae = 0;
    double nmse = 0;
};

/// One of the five tables of the paper "Fuzzy Generative Adversarial Networks", with what the paper reports on it.
struct PaperTable {
    Appendix name;
    std::vector<const char*> files;
    int rows = 0;
    int columns = 0;
    /// Of the rest, the first three quarters test and the last quarter validates.
    int trainingRows = 0;
    /// What the paper's table 5 multiplies the target by.
    double targetScale = 1;
    /// In the order of Injection.
    std::array<PublishedErrors, 4> injections;
    PublishedErrors dnn;
    Injection bestInjection = Injection::None;
    /// Table 5: the MAE and MSE of the best injection, and then of the DNN.
    std::array<double, 4> unnormalised{};
};

const std::array<PaperTable, 5>& paperTables();

/// The table, with its rows split as the paper's are. Throws if the files in `folder` are not that table.
Study readPaperStudy(const std::filesystem::path& folder, const PaperTable& paper);

} // namespace fuzzyscope
