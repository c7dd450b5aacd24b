#include "core/project/fit_store.h"

#include "core/project/safetensors.h"
#include "core/regression/forecaster.h"

namespace fuzzyscope {

namespace {

/// In the file, all members' tensors lie side by side, under names such as member.0.discriminator.row.0.weight.
template <typename Model, typename Visit>
void forEachNetwork(Model& model, const Visit& visit) {
    for (std::size_t index = 0; index < model.members.size(); ++index) {
        visit(concat("member.", index, ".model."), model.members[index].weights);
        visit(concat("member.", index, ".discriminator."), model.members[index].discriminator);
    }
}

bool fits(const Coding& coding, const Study& study) {
    return coding.column >= 0 && coding.column < countOf(study.roles) &&
           study.roles[coding.column] == ColumnRole::Input &&
           study.table.columns[coding.column].isText != coding.categories.empty() &&
           coding.categories.size() == coding.shares.size() && coding.inputs() > 0 &&
           (coding.categories.empty() || coding.numbers() == 0) && std::ranges::all_of(coding.scales, &Scale::isValid);
}

void requireFit(const Regressor& model, const Study& study) {
    const auto fitsCoding = [&](const Coding& coding) { return fits(coding, study); };
    const auto fitsMember = [&](const Member& member) {
        return member.fold >= 0 && member.fold < study.partition.folds() && member.share >= 0;
    };
    const auto fitsContrast = [&](const std::vector<float>& weights) {
        return countOf(weights) == model.inputs.codedWidth();
    };
    if (model.inputs.codings.empty() || !std::ranges::all_of(model.inputs.contrasts, fitsContrast) ||
        !std::ranges::all_of(model.inputs.codings, fitsCoding) || model.members.empty() ||
        !std::ranges::all_of(model.members, fitsMember) || !model.target.scale.isValid() ||
        model.target.floor.value_or(-HUGE_VAL) > model.target.ceiling.value_or(HUGE_VAL) ||
        model.calibration.residuals.size() != standardNoise().size())
        throw Error("a model does not fit its table");
    const Forecaster checksTheWeights(model);
    for (const Member& member : model.members)
        if (model.kind.method == Method::Cgan)
            requireNetwork(member.discriminator, model.inputs.inputs(), true,
                           model.kind.fuzzyDiscriminator() ? model.kind.head.inputs() : 1);
}

} // namespace

std::vector<FitRun> readFitRuns(Database& database) {
    std::vector<FitRun> runs;
    for (Statement row(database, "SELECT id, run FROM fits ORDER BY id"); row.next();) {
        runs.push_back(database.decoded([&] { return fitRunFromJson(row.text(1)); }));
        runs.back().id = row.integer(0);
    }
    return runs;
}

FittedModel readFittedModel(Database& database, const FitRun& run, const Study& study) {
    Statement row(database, "SELECT model, weights FROM fits WHERE id = ?", run.id);
    database.require(row.next(), "its model is missing");
    return database.decoded([&] {
        FittedModel model = modelFromJson(row.text(0));
        model.regressor.kind = run.options.kind;
        Weights all = fromSafetensors(row.blob(1));
        forEachNetwork(model.regressor, [&](const std::string& prefix, Weights& weights) {
            for (auto entry = all.lower_bound(prefix); entry != all.end() && entry->first.starts_with(prefix); ++entry)
                weights[entry->first.substr(prefix.size())] = std::move(entry->second);
        });
        requireFit(model.regressor, study);
        return model;
    });
}

void writeFit(Database& database, FitRun& run, const FittedModel& model) {
    if (Statement last(database, "SELECT max(id) FROM fits"); run.id == 0 && last.next())
        run.id = last.integer(0) + 1;
    Weights all;
    forEachNetwork(model.regressor, [&](const std::string& prefix, const Weights& weights) {
        for (const auto& [name, array] : weights)
            all[prefix + name] = array;
    });
    const std::vector<std::byte> weights = toSafetensors(all);
    Statement(database, "REPLACE INTO fits VALUES (?, ?, ?, ?)")
        .run(run.id, fitRunToJson(run), modelToJson(model), weights);
}

Comparison readComparison(Database& database) {
    Statement row(database, "SELECT contenders FROM comparison");
    return row.next() ? database.decoded([&] { return comparisonFromJson(row.text(0)); }) : Comparison();
}

void writeComparison(Database& database, const Comparison& comparison) {
    Statement(database, "REPLACE INTO comparison (rowid, contenders) VALUES (1, ?)").run(comparisonToJson(comparison));
}

} // namespace fuzzyscope
