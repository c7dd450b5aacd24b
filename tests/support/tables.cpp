#include "tests/support/tables.h"

namespace fuzzyscope::testing {

Table tableOf(const Law& law, int rows, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> uniform;
    std::normal_distribution<double> normal;
    Table table{{{"x"}, {"other"}, {"y"}}};
    for (int row = 0; row < rows; ++row) {
        const double x = table.columns[0].values.emplace_back(uniform(random));
        table.columns[1].values.push_back(uniform(random));
        table.columns[2].values.push_back(law(x, normal(random)));
    }
    return table;
}

Study studyOf(const Law& law, int rows) {
    return makeStudy(tableOf(law, rows), {.columns = {2}, .holdOut = {.testShare = 0.5}});
}

RegressionOptions quickOptions(ModelKind kind, int epochs) {
    return {kind, epochs};
}

QByteArray shopsFile(int rows) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> uniform;
    QString text = "Shops in 2026;;;;\n\nShop;Region;Size;Country;Price\n";
    for (int row = 0; row < rows; ++row) {
        const bool isSouth = uniform(random) < 0.5;
        const double size = 10 * uniform(random);
        const double price = 10 * size + (isSouth ? 50 : 0) + 4 * uniform(random) - 2;
        text += QString("%1;%2;%3;DE;%4\n")
                    .arg(row * 3, 5, 10, QChar('0'))
                    .arg(isSouth ? "<b>south</b>" : "north")
                    .arg(size, 0, 'f', 2)
                    .arg(row == 5 ? "" : QString::number(price, 'f', 2))
                    .replace('.', ',');
    }
    return text.toUtf8();
}

std::filesystem::path writeShops(const Scratch& scratch, const std::string& name) {
    createRegressionProject(scratch.path(name),
                            readStudy({.data = scratch.write("shops.csv", shopsFile()), .target = "price"}));
    return scratch.path(name);
}

} // namespace fuzzyscope::testing
