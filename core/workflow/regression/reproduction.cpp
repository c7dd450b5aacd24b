#include "core/workflow/regression/reproduction.h"

#include "core/workflow/regression/comparison_table.h"

namespace fuzzyscope {

namespace {

std::vector<ModelKind> kindsFor(const PaperTable& paper, const ReproductionOptions& options) {
    std::vector<ModelKind> kinds;
    for (const Preset preset : options.presets) {
        if (preset != Preset::Paper) {
            kinds.push_back({preset});
            continue;
        }
        for (const Injection injection :
             {Injection::None, Injection::Generator, Injection::Discriminator, Injection::Both})
            kinds.push_back({preset, Method::Cgan, injection, {}, paper.name});
        if (options.withDnn)
            kinds.push_back({preset, Method::Dnn, Injection::None, {}, paper.name});
    }
    return kinds;
}

const Contender* paperModel(const Reproduced& result, Method method, Injection injection = Injection::None) {
    const auto found = std::ranges::find(
        result.models, ModelKind{Preset::Paper, method, injection, {}, result.paper->name}, &Contender::kind);
    return found == result.models.end() ? nullptr : &*found;
}

/// A cell with the mean and the spread over the seeds.
std::string measured(const Contender& model, double Scores::*score, double factor = 1) {
    const MeanAndSpread figure = model.over([&](const Trial& trial) { return factor * (trial.test.*score); });
    return concat(' ', model.trials.size() > 1 ? spreadText(figure, 4) : numberText(figure.mean, 4), " |");
}

std::string published(double value) {
    return concat(' ', numberText(value), " |");
}

void writeHeading(std::ostream& out, const std::string& title, const std::vector<std::string>& columns) {
    out << "## " << title << "\n\n| data |";
    for (const std::string& column : columns)
        out << ' ' << column << " |";
    out << "\n|";
    for (std::size_t column = 0; column <= columns.size(); ++column)
        out << " --- |";
    out << '\n';
}

void writeInjectionTable(std::ostream& out, const std::string& title, Injection injection,
                         const std::vector<Reproduced>& results) {
    writeHeading(out, title,
                 {"NMAE with fuzzy", "paper", "without", "paper", "NMSE with fuzzy", "paper", "without", "paper"});
    for (const Reproduced& result : results) {
        out << "| " << nameOf(result.paper->name) << " |";
        for (const auto& [score, reported] :
             {std::pair(&Scores::nmae, &PublishedErrors::nmae), {&Scores::nmse, &PublishedErrors::nmse}})
            for (const Injection own : {injection, Injection::None})
                out << measured(*paperModel(result, Method::Cgan, own), score)
                    << published(result.paper->injections.at(static_cast<std::size_t>(own)).*reported);
        out << '\n';
    }
    out << '\n';
}

/// Tables 4 and 5 keep the paper's choice of injection, so that nothing here is chosen on test rows.
void writeBestTable(std::ostream& out, bool normalised, const std::vector<Reproduced>& results) {
    const std::string prefix = normalised ? "N" : "";
    writeHeading(
        out, normalised ? "Table 4: the paper's best injection against the DNN" : "Table 5: the same, not normalised",
        {"injection", prefix + "MAE, CGAN", "paper", "DNN", "paper", prefix + "MSE, CGAN", "paper", "DNN", "paper"});
    for (const Reproduced& result : results) {
        const PaperTable& paper = *result.paper;
        const PublishedErrors& best = paper.injections.at(static_cast<std::size_t>(paper.bestInjection));
        const std::array reported =
            normalised ? std::array{best.nmae, best.nmse, paper.dnn.nmae, paper.dnn.nmse} : paper.unnormalised;
        const std::array models{paperModel(result, Method::Cgan, paper.bestInjection), paperModel(result, Method::Dnn)};
        const std::array scores =
            normalised ? std::array{&Scores::nmae, &Scores::nmse} : std::array{&Scores::mae, &Scores::mse};
        out << "| " << nameOf(paper.name) << " | " << nameOf(paper.bestInjection) << " |";
        for (std::size_t score = 0; score < 2; ++score)
            for (std::size_t model = 0; model < 2; ++model)
                out << measured(*models.at(model), scores.at(score),
                                normalised ? 1 : std::pow(paper.targetScale, score + 1))
                    << published(reported.at(2 * model + score));
        out << '\n';
    }
    out << '\n';
}

void writePresetTable(std::ostream& out, const std::vector<Reproduced>& results) {
    writeHeading(out, "This project's presets",
                 {"preset", "NMAE", "the paper's best", "NMSE", "90% intervals hold", "seconds on one core"});
    for (const Reproduced& result : results) {
        const double papersBest = std::min(std::ranges::min(result.paper->injections, {}, &PublishedErrors::nmae).nmae,
                                           result.paper->dnn.nmae);
        for (const Contender& model : result.models)
            if (model.kind.preset != Preset::Paper)
                out << "| " << nameOf(result.paper->name) << " | " << nameOf(model.kind.preset) << " |"
                    << measured(model, &Scores::nmae) << published(papersBest) << measured(model, &Scores::nmse)
                    << measured(model, &Scores::coverage, 100) << ' ' << numberText(model.over(&Trial::seconds).mean, 3)
                    << " |\n";
    }
}

} // namespace

std::optional<std::vector<Reproduced>> reproduce(const ReproductionOptions& options, const std::stop_token& stop,
                                                 const OnProgress& progressed) {
    std::vector<Reproduced> results;
    std::vector<Study> studies;
    double allRows = 0;
    for (const PaperTable& paper : paperTables()) {
        if (!options.tables.empty() && std::ranges::count(options.tables, paper.name) == 0)
            continue;
        results.push_back({&paper});
        studies.push_back(readPaperStudy(options.folder, paper));
        allRows += paper.rows;
    }
    const auto report = progressOfChore("Reproducing the paper", progressed);
    double doneRows = 0;
    for (std::size_t index = 0; index < results.size(); ++index) {
        const PaperTable& paper = *results[index].paper;
        auto result = compare(studies[index], kindsFor(paper, options), options.run, options.seeds, stop,
                              {[&](double share) { report((doneRows + share * paper.rows) / allRows); }});
        if (!result)
            return std::nullopt;
        results[index].models = std::move(result->comparison);
        doneRows += paper.rows;
    }
    return results;
}

void writeReproduction(const std::vector<Reproduced>& results, std::ostream& out) {
    if (paperModel(results[0], Method::Cgan) != nullptr) {
        writeInjectionTable(out, "Table 1: regression injection (the generator)", Injection::Generator, results);
        writeInjectionTable(out, "Table 2: classification injection (the discriminator)", Injection::Discriminator,
                            results);
        writeInjectionTable(out, "Table 3: double injection", Injection::Both, results);
    }
    if (paperModel(results[0], Method::Dnn) != nullptr) {
        writeBestTable(out, true, results);
        writeBestTable(out, false, results);
    }
    if (std::ranges::any_of(results[0].models,
                            [](const Contender& model) { return model.kind.preset != Preset::Paper; }))
        writePresetTable(out, results);
}

} // namespace fuzzyscope
