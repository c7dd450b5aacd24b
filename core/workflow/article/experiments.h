#pragma once

#include "core/fuzzy/route.h"
#include "core/workflow/article/trials.h"

namespace fuzzyscope {

/// The experiments of the article on the fuzzy CVAE.
enum class Experiment { PlainVae, Terms, Routes, Unlabelled, LatentSize };

template <>
struct Names<Experiment> {
    static constexpr std::array list{"plain-vae", "terms", "routes", "unlabelled", "latent-size"};
};

struct ArticleOptions {
    std::filesystem::path folder;
    /// Empty for all.
    std::vector<Experiment> experiments;
    Network network = Network::Compact;
    int epochs = 10;
    /// Of 10 against 12 terms. Every other point is one run.
    int seeds = 5;
    Device device = Device::Cpu;
    /// They must have MNIST's terms, and a test set.
    DataSource digits = resolveData(mnistName);
};

struct SeriesPoint {
    double x = 0;
    double y = 0;
};

struct Series {
    std::string name;
    std::vector<SeriesPoint> points;
    /// If not, they stand alone.
    bool isJoined = true;
};

struct Plotted {
    std::string xLabel;
    std::string yLabel;
    std::vector<Series> series;
    /// Ticks of the x axis with their names. With them, x is only a place.
    std::vector<std::pair<double, std::string>> ticks;
    /// A height to mark with a line.
    std::optional<double> level;
};

struct Mapped {
    std::string caption;
    ProjectState project;
    std::vector<Route> routes;
    bool showsTerms = true;
};

/// What an experiment showed. Its figure is either maps or a plot.
struct Finding {
    Experiment experiment = Experiment::PlainVae;
    std::string title;
    std::string verdict;
    std::string csv;
    std::vector<Mapped> maps;
    Plotted plot;
};

/// Runs what is missing of the experiments, saves each one's CSV file, and hands its finding to `found`. Throws
/// Cancelled if the job is stopped; the trials that were finished are kept.
void reproduceArticle(const ArticleOptions& options, const Job& job, const std::function<void(const Finding&)>& found);

} // namespace fuzzyscope
