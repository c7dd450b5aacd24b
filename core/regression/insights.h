#pragma once

#include "core/regression/forecaster.h"

namespace fuzzyscope {

// What the window shows of a model. Each takes a moment, and looks at a bounded number of rows.

/// The model on the test rows.
struct TestPicture {
    std::vector<int> rows;
    std::vector<double> actual;
    std::vector<Forecast> forecasts;
    /// For each, the level of the narrowest central interval that holds it. Uniform on 0..1 if all is well.
    std::vector<double> levels;
};

TestPicture testPictureOf(const Study& study, const Regressor& model);

struct Importance {
    int column = 0;
    /// By what share the energy score on the test rows rises when the column is shuffled. That also catches a column
    /// which only changes the spread.
    double rise = 0;
};

/// The most important first.
std::vector<Importance> importancesOf(const Study& study, const Regressor& model);

/// Real rows beside one draw of the model for each.
struct DrawsAlong {
    int column = 0;
    /// For a text column, places in its levels.
    std::vector<double> inputs;
    std::vector<double> actual;
    std::vector<double> drawn;
};

/// A generator's draws are shown as it makes them, uncalibrated. Rows that lack the input are left out.
DrawsAlong drawsAlong(const Study& study, const Regressor& model, int column);

/// One row of a table, whose cells may have been edited: a value for each of the study's columns.
using RowValues = std::vector<double>;
RowValues valuesOfRow(const Table& table, int row);

struct RowPicture {
    Forecast forecast;
    /// Equally likely values of the target, in rising order.
    std::vector<double> quantiles;
    /// For the median noise, and for the discriminator's verdict on the prediction. Of the member with the most say.
    std::optional<HeadTrace> generatorHead;
    std::optional<HeadTrace> discriminatorHead;
};

RowPicture rowPictureOf(const Study& study, const Regressor& model, const RowValues& values);

} // namespace fuzzyscope
