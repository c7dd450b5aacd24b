#include "core/regression/insights.h"

#include "core/base/shuffle.h"
#include "core/regression/ensemble_shares.h"
#include "core/regression/noise.h"
#include "core/regression/recipe.h"

namespace fuzzyscope {

namespace {

const std::vector<float>& fineNoise() {
    static const std::vector<float> noise = evenNoise(401);
    return noise;
}

std::vector<int> someTestRows(const Study& study, int most) {
    return thinned(study.partition.rowsFor(Partition::test), most);
}

std::optional<HeadTrace> discriminatorTrace(const Regressor& model, const Member& member, const CodedRows& coded,
                                            float target) {
    if (!model.kind.fuzzyDiscriminator())
        return std::nullopt;
    requireNetwork(member.discriminator, model.inputs.inputs(), true, model.kind.head.inputs());
    Matrix inputs;
    model.inputs.expand(coded, firstRows(1), inputs);
    Readout readout = Readout::ofDiscriminator(model.kind);
    readout.values(
        makeVectorNetwork(member.discriminator, {nonlinearityOf(model.kind)})->forward(inputs, {&target, 1}));
    return readout.trace(0);
}

} // namespace

TestPicture testPictureOf(const Study& study, const Regressor& model) {
    TestPicture picture{someTestRows(study, 2000)};
    const CodedRows coded = model.inputs.code(study.table, picture.rows);
    const Matrix draws = Forecaster(model).draws(coded, firstRows(coded.rows), standardNoise());
    Distribution distribution(model, standardNoise());
    const Column& target = study.target();
    for (int index = 0; index < draws.rows; ++index) {
        const double actual = picture.actual.emplace_back(target.values[picture.rows[index]]);
        distribution.setDraws(draws.row(index));
        picture.forecasts.push_back(distribution.forecast());
        picture.levels.push_back(
            model.target.bounded(actual) == actual ? 2 * normalShare(distribution.distanceOf(actual)) - 1 : 1);
    }
    return picture;
}

std::vector<Importance> importancesOf(const Study& study, const Regressor& model) {
    // The work grows with the square of the inputs, so a wide table gets fewer rows.
    const std::vector<int> rows = someTestRows(study, std::clamp(20'000 / model.inputs.inputs(), 50, 1000));
    const CodedRows coded = model.inputs.code(study.table, rows);
    const Column& target = study.target();
    std::vector<float> actual(rows.size());
    std::ranges::transform(rows, actual.begin(),
                           [&](int row) { return static_cast<float>(model.target.scale(target.values[row])); });
    Forecaster forecaster(model);
    const std::vector<float> noise = evenNoise(model.kind.hasGenerator() ? 5 : 1);
    const auto scoreOn = [&](const CodedRows& inputs) {
        return energyScore(forecaster.draws(inputs, firstRows(inputs.rows), noise), actual,
                           model.target.scaledBounds());
    };
    const double intact = std::max(scoreOn(coded), 1e-9);
    const std::vector<int> order = shuffledRange(coded.rows, 0);
    std::vector<Importance> importances;
    int slot = 0;
    for (const Coding& coding : model.inputs.codings) {
        CodedRows shuffled = coded;
        for (int row = 0; row < coded.rows; ++row)
            std::copy_n(&coded.row(order[row])[slot], coding.codedWidth(), &shuffled(row, slot));
        importances.push_back({coding.column, scoreOn(shuffled) / intact - 1});
        slot += coding.codedWidth();
    }
    std::ranges::stable_sort(importances, std::greater(), &Importance::rise);
    return importances;
}

DrawsAlong drawsAlong(const Study& study, const Regressor& model, int column) {
    constexpr int most = 1500;
    constexpr int noises = 51;
    const Column& input = study.table.columns[column];
    const Column& target = study.target();
    std::vector<int> rows = thinned(firstRows(study.table.rows()), most);
    std::erase_if(rows, [&](int row) { return std::isnan(input.values[row]) || std::isnan(target.values[row]); });
    const CodedRows coded = model.inputs.code(study.table, rows);
    // Rows take turns with the noises, in an order that has nothing to do with theirs.
    const std::vector<int> order = shuffledRange(coded.rows, 0);
    DrawsAlong along{column};
    Forecaster forecaster(model);
    Distribution distribution(model, standardNoise());
    const std::vector<float> noise = evenNoise(noises);
    for (int turn = 0; turn < noises; ++turn) {
        const auto own = std::span(order).subspan(turn * coded.rows / noises,
                                                  (turn + 1) * coded.rows / noises - turn * coded.rows / noises);
        const Matrix draws = forecaster.draws(
            coded, own, model.kind.hasGenerator() ? std::span(noise).subspan(turn, 1) : std::span(standardNoise()));
        for (int index = 0; index < draws.rows; ++index) {
            if (!model.kind.hasGenerator())
                distribution.setDraws(draws.row(index));
            along.inputs.push_back(input.values[rows[own[index]]]);
            along.actual.push_back(target.values[rows[own[index]]]);
            along.drawn.push_back(model.target.snapped(model.kind.hasGenerator() ? model.target.decode(draws(index, 0))
                                                                                 : distribution.at(noise[turn])));
        }
    }
    return along;
}

RowValues valuesOfRow(const Table& table, int row) {
    RowValues values(table.columns.size());
    std::ranges::transform(table.columns, values.begin(), [&](const Column& column) { return column.values[row]; });
    return values;
}

RowPicture rowPictureOf(const Study& study, const Regressor& model, const RowValues& values) {
    Table single{std::vector<Column>(values.size())};
    for (std::size_t place = 0; place < values.size(); ++place) {
        const Column& column = study.table.columns[place];
        single.columns[place] = column.isText
                                    ? Column{.isText = true, .values = {0}, .levels = {column.text(values[place])}}
                                    : Column{.values = {values[place]}};
    }
    const std::vector<int> row = firstRows(1);
    const CodedRows coded = model.inputs.code(single, row);
    Forecaster forecaster(model);
    RowPicture picture{forecaster.forecasts(coded, row)[0]};
    const Matrix draws = forecaster.draws(coded, row, fineNoise());
    Distribution distribution(model, fineNoise());
    distribution.setDraws(draws.row(0));
    for (const float z : fineNoise())
        picture.quantiles.push_back(model.target.snapped(distribution.at(z)));

    const Member& leader = *std::ranges::max_element(model.members, {}, &Member::share);
    Sampler sampler(model.kind, leader.weights, model.inputs, Device::Cpu);
    const float median = sampler.draws(coded, row, evenNoise(1))(0, 0);
    picture.generatorHead = sampler.trace();
    picture.discriminatorHead = discriminatorTrace(model, leader, coded, median);
    return picture;
}

} // namespace fuzzyscope
