#include "app/regression_info.h"

#include "core/workflow/regression/comparison_table.h"
#include "core/workflow/regression/new_regression.h"

#include <QString>
#include <iostream>
#include <nlohmann/json.hpp>

namespace fuzzyscope {

namespace {

nlohmann::ordered_json comparisonWithStandings(const Comparison& comparison) {
    auto json = nlohmann::ordered_json::parse(comparisonToJson(comparison));
    for (int place = 0; place < countOf(comparison); ++place) {
        json[place]["name"] = comparison[place].kind.text();
        json[place]["standing"] = standingOf(comparison, place);
    }
    return json;
}

void printAligned(const std::vector<std::vector<std::string>>& rows) {
    const auto lengthOf = [](const std::string& cell) { return QString::fromStdString(cell).size(); };
    std::vector<qsizetype> widths(rows[0].size());
    for (const auto& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], lengthOf(row[column]));
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line += row[column] + std::string(widths[column] + 2 - lengthOf(row[column]), ' ');
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

} // namespace

void printRegression(const RegressionState& project) {
    const Study& study = *project.study;
    std::cout << describeRows(study) << "\n\n";
    std::vector<std::vector<std::string>> columns;
    for (std::size_t column = 0; column < study.roles.size(); ++column)
        columns.push_back({study.table.columns[column].name, nameOf(study.roles[column]), study.notes[column]});
    printAligned(columns);
    std::cout << (project.runs.empty() ? "\nNot trained yet.\n" : "\n");
    for (const FitRun& run : project.runs)
        std::cout << "Run " << run.id << (run.id == project.runInUse ? " (in use)" : "") << ", "
                  << describeOutcome(run, study) << '\n';
    if (!project.comparison.empty()) {
        std::cout << '\n';
        printComparison(project.comparison);
    }
}

void printRegressionAsJson(const RegressionState& project) {
    using Json = nlohmann::ordered_json;
    const Study& study = *project.study;
    const int skipped = study.partition.count(Partition::unused);
    Json json{{"samples", study.table.rows() - skipped},
              {"labelled", study.table.rows() - skipped},
              {"skipped", skipped},
              {"test_samples", study.partition.count(Partition::test)},
              {"target", study.target().name},
              {"hold_out", nameOf(study.holdOut)},
              {"run_in_use", project.model ? Json(project.runInUse) : Json()},
              {"columns", Json::array()},
              {"terms", Json::array()},
              {"runs", Json::array()},
              {"comparison", comparisonWithStandings(project.comparison)}};
    for (std::size_t place = 0; place < study.roles.size(); ++place) {
        const Column& column = study.table.columns[place];
        json["columns"].push_back({{"name", column.name},
                                   {"kind", column.isText ? "text" : "number"},
                                   {"role", nameOf(study.roles[place])},
                                   {"note", study.notes[place]}});
    }
    for (const FitRun& run : project.runs)
        json["runs"].push_back(Json::parse(fitRunToJson(run)));
    std::cout << json.dump(2) << '\n';
}

void printComparison(const Comparison& comparison) {
    std::vector<std::vector<std::string>> rows{comparisonHeadings()};
    rows[0].emplace_back("Run");
    for (int place = 0; place < countOf(comparison); ++place)
        rows.emplace_back(comparisonCells(comparison, place)).push_back(std::to_string(comparison[place].run));
    printAligned(rows);
    std::cout << '\n' << comparisonCaption(comparison) << '\n' << verdictOf(comparison) << '\n';
}

void printComparisonAsJson(const Comparison& comparison) {
    std::cout << nlohmann::ordered_json{{"verdict", verdictOf(comparison)},
                                        {"models", comparisonWithStandings(comparison)}}
              << '\n';
}

} // namespace fuzzyscope
