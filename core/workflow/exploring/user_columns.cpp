#include "core/workflow/exploring/user_columns.h"

#include "core/data/number_cell.h"

namespace fuzzyscope {

namespace {

Column asNumbersIfItIs(Column column) {
    constexpr int fewLevels = 10;
    if (!column.isText || countOf(column.levels) <= fewLevels)
        return column;
    std::vector<double> numbers;
    for (const std::string& level : column.levels) {
        const std::optional<double> number = numberPreferring(level, DecimalMark::Point);
        if (!number)
            return column;
        numbers.push_back(*number);
    }
    for (double& value : column.values)
        value = std::isnan(value) ? value : numbers[static_cast<std::size_t>(value)];
    return {column.name, false, std::move(column.values)};
}

} // namespace

std::vector<std::string> userColumnNames(const ProjectState& project) {
    std::vector<std::string> names;
    for (const Column& column : project.origin->metadata.columns)
        names.push_back(column.name);
    if (!project.origin->recipe.isOfTable())
        return names;
    const std::vector<VectorField>& fields = project.origin->recipe.fields;
    for (std::size_t place = 0; place < fields.size(); ++place)
        if (place == 0 || fields[place].column != fields[place - 1].column)
            names.push_back(fields[place].column);
    return names;
}

Column userColumn(const ProjectState& project, int index) {
    if (const std::vector<Column>& metadata = project.origin->metadata.columns; index < countOf(metadata))
        return asNumbersIfItIs(metadata[index]);
    const Matrix& vectors = project.samples->vectors;
    const std::vector<VectorField>& fields = project.origin->recipe.fields;
    Column column{userColumnNames(project).at(index), false, std::vector<double>(vectors.rows, NAN)};
    for (int place = 0; place < countOf(fields); ++place) {
        const VectorField& field = fields[place];
        if (field.column != column.name)
            continue;
        column.isText = !field.category.empty();
        for (int sample = 0; sample < vectors.rows; ++sample)
            if (!column.isText || vectors(sample, place) == 1)
                column.values[sample] = column.isText ? countOf(column.levels) : field.original(vectors(sample, place));
        if (column.isText)
            column.levels.push_back(field.category);
    }
    return column;
}

} // namespace fuzzyscope
