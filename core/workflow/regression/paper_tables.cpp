#include "core/workflow/regression/paper_tables.h"

#include "core/data/levels.h"
#include "core/data/table_file.h"
#include "core/regression/column_roles.h"

namespace fuzzyscope {

const std::array<PaperTable, 5>& paperTables() {
    // clang-format off
    static const std::array<PaperTable, 5> tables{{
        {Appendix::Ailerons, {"ailerons.data", "ailerons.test"}, 13750, 41, 7154, 1e4,
         {{{.04224, .003261}, {.04295, .003263}, {.04220, .003020}, {.04427, .003095}}}, {.09292, .09887},
         Injection::Discriminator, {1.519, 3.914, 3.345, 128.1}},
        {Appendix::Abalone, {"abalone.data"}, 4177, 9, 2089, 1,
         {{{.05624, .006344}, {.05700, .006734}, {.05367, .005851}, {.05925, .006655}}}, {.05340, .006049},
         Injection::Discriminator, {1.503, 4.588, 1.501, 4.742}},
        {Appendix::Bank, {"bank-32nm.data"}, 8192, 33, 4096, 10,
         {{{.08038, .01397}, {.07305, .01269}, {.07277, .01129}, {.06939, .01147}}}, {.06384, .008151},
         Injection::Both, {.5892, .8271, .5421, .5877}},
        {Appendix::Census, {"census-16H.data"}, 22784, 17, 11392, 1e-5,
         {{{.04178, .007278}, {.03536, .005554}, {.03988, .006088}, {.03967, .006437}}}, {.03618, .005194},
         Injection::Generator, {.1768, .1388, .1809, .1298}},
        {Appendix::Pumadyn, {"pumadyn-32nm.data"}, 8192, 33, 4096, 1e3,
         {{{.1242, .02471}, {.05495, .004694}, {.09227, .01359}, {.08714, .01234}}}, {.1337, .02745},
         Injection::Generator, {8.241, 105.6, 20.06, 617.6}}}};
    // clang-format on
    return tables;
}

Study readPaperStudy(const std::filesystem::path& folder, const PaperTable& paper) {
    Study study{.holdOut = HoldOut::Order};
    Table& table = study.table;
    for (const char* file : paper.files) {
        Table part = readTable(folder / file).table;
        if (countOf(part.columns) != paper.columns)
            throw Error((folder / file).string(), " has ", part.columns.size(), " columns, but the paper's table has ",
                        paper.columns);
        if (table.columns.empty())
            table = std::move(part);
        else
            appendRows(table, part);
    }
    if (table.rows() != paper.rows ||
        std::ranges::any_of(table.columns.back().values, [](double value) { return std::isnan(value); }))
        throw Error((folder / paper.files[0]).string(), " is not the paper's table, which has ", paper.rows,
                    " complete rows");
    requireTarget(table.columns.back());
    // The paper drops the one column of text, abalone's sex.
    for (const Column& column : table.columns)
        study.roles.push_back(column.isText ? ColumnRole::LeftOut : ColumnRole::Input);
    study.roles.back() = ColumnRole::Target;
    std::vector<std::int8_t>& uses = study.partition.uses;
    uses.resize(paper.trainingRows, Partition::neverValidates);
    uses.resize(paper.trainingRows + (paper.rows - paper.trainingRows) * 3 / 4, Partition::test);
    uses.resize(paper.rows, 0);
    return study;
}

} // namespace fuzzyscope
