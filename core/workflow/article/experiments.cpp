#include "core/workflow/article/experiments.h"

#include "core/learning/predictor.h"
#include "core/workflow/article/designs.h"
#include "core/workflow/output_file.h"
#include "core/workflow/project_lock.h"

#include <iomanip>

namespace fuzzyscope {

DigitTrial trialWith(Loss loss, const ArticleOptions& options, TrainRequest request) {
    request.preset = loss == Loss::Article ? Preset::Paper : Preset::Fast;
    request.network = options.network;
    request.latent = request.latent.value_or(2);
    request.epochs = options.epochs;
    request.spread = request.spread.value_or(false);
    request.threads = 1;
    request.device = options.device;
    if (loss == Loss::Competing)
        request.distortion = 1;
    return {resolveOptions(request, nullptr)};
}

std::string twoDecimals(double value) {
    return concat(std::fixed, std::setprecision(2), value);
}

void reproduceArticle(const ArticleOptions& options, const Job& job, const std::function<void(const Finding&)>& found) {
    // In the order of the experiments' names.
    constexpr std::array designers{plainVaeDesign, termsDesign, routesDesign, unlabelledDesign, latentSizeDesign};
    requireDevice(options.device);
    const TrialBook book(options.folder / "trials", options.digits, {job.threads, job.stop});
    const ProjectLock lock(book.project().path);
    const auto workLeftIn = [&](const ExperimentDesign& design) {
        double work = 0;
        for (const DigitTrial& trial : design.trials)
            work += book.workLeftIn(trial);
        return work;
    };

    std::vector<std::pair<Experiment, ExperimentDesign>> designs;
    double total = 1e-9;
    for (std::size_t index = 0; index < designers.size(); ++index) {
        const auto experiment = static_cast<Experiment>(index);
        if (options.experiments.empty() || std::ranges::count(options.experiments, experiment) > 0)
            total += workLeftIn(designs.emplace_back(experiment, designers.at(index)(options)).second);
    }
    for (std::size_t index = 0; index < designs.size(); ++index) {
        double later = 0;
        for (const auto& [experiment, design] : std::span(designs).subspan(index + 1))
            later += workLeftIn(design);
        const auto& [experiment, design] = designs[index];
        const double own = workLeftIn(design);
        book.complete(design.trials, {job.threads, job.stop,
                                      [&](double done) { job.report(1 - (later + own * (1 - done)) / total); }});
        Finding finding = design.read(book);
        finding.experiment = experiment;
        saveText(options.folder / (nameOf(experiment) + ".csv"), {}, [&](std::ostream& out) { out << finding.csv; });
        found(finding);
    }
}

} // namespace fuzzyscope
