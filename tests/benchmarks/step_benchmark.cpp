// Times the CVAE's training step alone, and the rate at which this machine can multiply matrices. It prints one line
// of JSON, with an entry for each thread count. The step needs a project with a model as its argument.

#include "core/base/parallel.h"
#include "core/base/ranks.h"
#include "core/base/stopwatch.h"
#include "core/learning/batches.h"
#include "core/learning/kernels/aligned_floats.h"
#include "core/learning/kernels/tiles.h"
#include "core/learning/learner.h"
#include "core/workflow/project.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace fuzzyscope {
namespace {

double stepSeconds(const ProjectState& project, int threads) {
    TrainOptions options = project.currentRun()->options;
    options.hardware.threads = threads;
    options.knobs.learningRate = 1e-3;
    const TrainingSet data{*project.samples, project.labelling->vocabulary, project.labelling->labels};
    BatchDealer dealer(splitSamples(data.labels).training, data.labels, options.batchSize, 0);
    Learner learner(data, project.model->checkpoint, options, {});
    std::vector<double> times;
    for (const Stopwatch total; times.size() < 5 || total.seconds() < 2;) {
        const Stopwatch clock;
        learner.learn(dealer.next(0), options.knobs);
        if (!learner.collect().at(0).finite)
            throw Error("the step diverged");
        times.push_back(clock.seconds());
    }
    return quantileOf(times, 0.5);
}

/// The best of many tries at products that fit the first cache, which keep the multipliers busy in every cycle.
double peakFlops(int threads) {
    constexpr int rows = 48;
    constexpr int depth = 96;
    constexpr int columns = 64;
    constexpr int repeats = 4000;
    double least = HUGE_VAL;
    for (int attempt = 0; attempt < 30; ++attempt) {
        const Stopwatch clock;
        inPieces(threads, 1, threads, [](int, int) {
            const AlignedFloats values(std::size_t{depth} * columns, 0.5F);
            AlignedFloats out(std::size_t{rows} * columns);
            for (int repeat = 0; repeat < repeats; ++repeat)
                kernels::multiply({rows, depth, columns, {values.data(), depth, 1}, values.data(), out.data()});
        });
        least = std::min(least, clock.seconds());
    }
    return 2.0 * rows * depth * columns * repeats * threads / least;
}

} // namespace
} // namespace fuzzyscope

int main(int argc, char** argv) {
    using namespace fuzzyscope;
    try {
        nlohmann::json report;
        for (const int threads : {1, 2}) {
            report[std::to_string(threads)]["peak_flops"] = peakFlops(threads);
            if (argc > 1)
                report[std::to_string(threads)]["seconds"] = stepSeconds(Project(argv[1]).state(), threads);
        }
        std::cout << report << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
