#include "core/workflow/regression/table_prediction.h"

#include "core/base/parallel.h"
#include "core/data/column_matching.h"
#include "core/data/csv.h"
#include "core/data/table_samples.h"
#include "core/data/term_names.h"
#include "core/regression/column_roles.h"
#include "core/regression/insights.h"
#include "core/regression/noise.h"

namespace fuzzyscope {

namespace {

Table readRowsToPredict(const Study& study, const Regressor& model, const std::string& data,
                        const std::function<void(double)>& progressed) {
    std::vector needs(study.roles.size(), Need::Ignored);
    for (const Coding& coding : model.inputs.codings)
        needs[coding.column] = Need::Required;
    for (const int key : study.columnsFor(ColumnRole::Key))
        needs[key] = Need::AsText;
    const int target = study.columnsFor(ColumnRole::Target)[0];
    if (std::optional<Table> sample = sampleTable(data))
        return tableLike(std::move(*sample), data, study.table, needs, target);
    return readTableLike(data, study.table, needs, target, [&](int) { progressed(0); });
}

void noteNewCategories(const Coding& coding, const Column& column, std::vector<std::string>& notes) {
    std::vector<bool> isKnown;
    for (const std::string& level : column.levels)
        isKnown.push_back(std::ranges::count(coding.categories, level) > 0);
    const bool knowsMissing = std::ranges::count(coding.categories, "") > 0;
    const auto isNew = [&](double level) {
        return std::isnan(level) ? !knowsMissing : !isKnown[static_cast<std::size_t>(level)];
    };
    if (const auto first = std::ranges::find_if(column.values, isNew); first != column.values.end())
        notes.push_back(concat("'", column.name, "': ", counted(std::ranges::count_if(column.values, isNew), "row"),
                               " with a category that training saw rarely or never, such as ",
                               std::isnan(*first) ? "an empty cell" : concat("'", column.text(*first), "'"),
                               ", taken as an average one"));
}

void noteOddNumbers(const Coding& coding, const Column& column, std::vector<std::string>& notes) {
    if (column.strays.count > 0)
        notes.push_back(concat("'", column.name, "': ", describeStrays(column.strays)));
    if (const auto missing = std::ranges::count_if(column.values, [](double value) { return std::isnan(value); });
        missing > 0)
        notes.push_back(
            concat("'", column.name, "': ", counted(missing, "cell"), " missing, filled with the median",
                   coding.flagsMissing ? " and flagged" : "; training had none, so their intervals may be too narrow"));
    if (coding.scales.empty())
        return;
    const double lowest = coding.scales[0].from.front();
    const double highest = coding.scales[0].from.back();
    if (const auto far = std::ranges::count_if(column.values, [&](double value) { return coding.isFarOutside(value); });
        far > 0)
        notes.push_back(concat("'", column.name, "': ", counted(far, "row"), " far outside the training range, ",
                               numberText(lowest, 4), " to ", numberText(highest, 4),
                               "; their intervals are widened, but cannot be trusted"));
}

class PredictionWriter {
public:
    PredictionWriter(const Regressor& model, const Table& table, const Column* key, const PredictionOptions& options)
        : m_model(model), m_table(table), m_key(key), m_options(options) {}

    std::string header() const {
        std::string line = "id,prediction,low,high";
        if (m_key != nullptr) {
            const std::string name = nameKey(m_key->name);
            const bool isTaken =
                name == "id" || name == "prediction" || name == "low" || name == "high" || name.starts_with("draw_");
            line += ',' + csvCell(isTaken ? "key_" + m_key->name : m_key->name);
        }
        for (int draw = 1; draw <= m_options.draws; ++draw)
            line += concat(",draw_", draw);
        return line + '\n';
    }

    std::string lines(std::span<const int> rows) const {
        static const std::vector<float> fineNoise = evenNoise(201);
        const CodedRows coded = m_model.inputs.code(m_table, rows);
        const std::vector<int> all = firstRows(coded.rows);
        Forecaster forecaster(m_model, m_options.hardware.device);
        const std::vector<Forecast> forecasts = forecaster.forecasts(coded, all);
        const Matrix draws = m_options.draws > 0 ? forecaster.draws(coded, all, fineNoise) : Matrix();
        Distribution distribution(m_model, fineNoise);
        std::seed_seq seeds{m_options.seed, m_options.seed >> 32U, std::uint64_t(rows[0])};
        std::mt19937_64 random(seeds);
        std::normal_distribution<double> normal;
        std::string text;
        for (const int index : all) {
            const Forecast& forecast = forecasts[index];
            const auto add = [&](double value) {
                text += ',' + numberText(isExact(value) ? value : roundedFor(value, forecast.high - forecast.low, 6));
            };
            text += std::to_string(rows[index]);
            for (const double value : {forecast.median, forecast.low, forecast.high})
                add(value);
            if (m_key != nullptr)
                text += ',' + (m_key->isText ? csvCell(m_key->text(m_key->values[rows[index]]))
                                             : m_key->text(m_key->values[rows[index]]));
            if (m_options.draws > 0)
                distribution.setDraws(draws.row(index));
            for (int draw = 0; draw < m_options.draws; ++draw)
                add(m_model.target.snapped(distribution.at(normal(random))));
            text += '\n';
        }
        return text;
    }

private:
    /// Rounding a bound could put the rows that lie on it outside of their intervals.
    bool isExact(double value) const { return value == m_model.target.floor || value == m_model.target.ceiling; }

    const Regressor& m_model;
    const Table& m_table;
    const Column* m_key;
    const PredictionOptions& m_options;
};

} // namespace

std::vector<std::string> writeTablePredictions(const RegressionState& project, const PredictionOptions& options,
                                               std::ostream& out, const std::function<void(double)>& progressed) {
    const Regressor& model = project.regressor();
    const Study& study = *project.study;
    const auto report = [&](double share) { progressed ? progressed(share) : void(); };
    const Table read = options.data.empty() ? Table() : readRowsToPredict(study, model, options.data, report);
    const Table& table = options.data.empty() ? study.table : read;
    const std::vector<int> keys = study.columnsFor(ColumnRole::Key);
    const PredictionWriter writer(
        model, table, keys.empty() || table.columns[keys[0]].values.empty() ? nullptr : &table.columns[keys[0]],
        options);

    out << writer.header();
    const std::vector<int> rows = firstRows(table.rows());
    const int pieceSize = options.draws > 0 ? 512 : 4096;
    const int threads = options.hardware.threads;
    for (int first = 0; first < countOf(rows) && out; first += threads * pieceSize) {
        report(1.0 * first / countOf(rows));
        std::vector<std::string> pieces(threads);
        inPieces(std::min(threads * pieceSize, countOf(rows) - first), pieceSize, threads, [&](int start, int count) {
            pieces[start / pieceSize] = writer.lines(std::span(rows).subspan(first + start, count));
        });
        for (const std::string& piece : pieces)
            out << piece;
    }

    std::vector<std::string> notes;
    for (const Coding& coding : options.data.empty() ? std::span<const Coding>() : model.inputs.codings)
        (coding.categories.empty() ? noteOddNumbers : noteNewCategories)(coding, table.columns[coding.column], notes);
    return notes;
}

void writeImportances(const RegressionState& project, std::ostream& out) {
    const std::vector<Importance> importances = importancesOf(*project.study, project.regressor());
    out << "column,error_rise\n";
    for (const auto& [column, rise] : importances)
        out << csvCell(project.study->table.columns[column].name) << ',' << numberText(roundedFor(rise, 1, 5)) << '\n';
}

} // namespace fuzzyscope
