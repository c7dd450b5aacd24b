#include "core/regression/input_coder.h"
#include "core/regression/target_coder.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

namespace fuzzyscope::testing {

class StudyTest : public QObject {
    Q_OBJECT

    static Table plain(int rows) { return tableOf(std::plus(), rows); }
    static Column numbers(const char* name, int rows, const std::function<double(int)>& value) {
        Column column{name};
        for (int row = 0; row < rows; ++row)
            column.values.push_back(value(row));
        return column;
    }

private Q_SLOTS:
    void holdsRowsOutAtRandom() {
        Table table = plain(5000);
        table.columns[2].values[7] = NAN;
        const Partition partition = partitionRows(table, 2, {});
        QCOMPARE(partition.rowsFor(Partition::unused), std::vector{7});
        QCOMPARE(partition.count(Partition::test), 499);
        QCOMPARE(partition.folds(), mostFolds);
        QCOMPARE(countOf(partition.trainingRowsBeside(3)) + partition.count(3), 4500);
        QVERIFY(partition == partitionRows(table, 2, {}) && partition != partitionRows(table, 2, {.seed = 1}));
        VERIFY_FAILS(partitionRows(plain(29), 2, {}), "only 29 rows have a number in the target column 'y'");
        VERIFY_FAILS(partitionRows(plain(40), 2, {.testShare = 0.9}), "36 test rows and 4 others");
    }

    void keepsCopiesOfARowTogether() {
        Table table = plain(100);
        for (Column& column : table.columns)
            for (int row = 0; row < 200; ++row)
                column.values.push_back(column.values[row]);
        const Partition partition = makeStudy(table, {.columns = {2}}).partition;
        QCOMPARE(partition.count(Partition::test), 60);
        QVERIFY(std::equal(partition.uses.begin() + 100, partition.uses.end(), partition.uses.begin()));
        QCOMPARE(testRowsSeenInTraining(makeStudy(table, {.columns = {2}, .holdOut = {.givenTestRows = 10}})), 10);
        // Here rows are alike by chance, and to hold all of one kind out would hide a value of the target.
        const Table counts{
            {numbers("x", 600, [](int row) { return row % 7; }), numbers("y", 600, [](int row) { return row % 9; })}};
        const std::vector<std::int8_t> uses = makeStudy(counts, {.columns = {1}}).partition.uses;
        QVERIFY(!std::equal(uses.begin() + 63, uses.end(), uses.begin()));
    }

    void keepsATimeAndLeavesOutAnUnnamedIndex() {
        Table table = plain(100);
        table.columns[0] = numbers("column 1", 100, [](int row) { return 3 * row; });
        table.columns.push_back(numbers("Day", 100, [](int row) { return row; }));
        QCOMPARE(makeStudy(table, {.columns = {2}}).roles,
                 (std::vector{ColumnRole::Key, ColumnRole::Input, ColumnRole::Target, ColumnRole::Input}));
    }

    void holdsTheLastRowsOut() {
        const Partition partition = partitionRows(plain(150), 2, {HoldOut::Order});
        QCOMPARE(partition.trainingRows(), firstRows(100));
        QCOMPARE(partition.rowsFor(0).back(), 119);
        QCOMPARE(partition.rowsFor(Partition::test).front(), 120);
    }

    void neverSplitsAGroup() {
        for (const int groups : {3, 4, 9, 70}) {
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                Table table = plain(400);
                table.columns[1] = numbers("site", 400, [&](int row) { return row < 200 ? row % groups : 0; });
                const Partition partition = partitionRows(table, 2, {HoldOut::Group, 1, {}, 0, seed});
                for (int row = 0; row < 400; ++row)
                    QCOMPARE(partition.uses[row], partition.uses[static_cast<int>(table.columns[1].values[row])]);
                QVERIFY(partition.folds() >= 2 && partition.count(Partition::test) > 0 &&
                        partition.count(Partition::test) < 200);
            }
        }
        Table table = plain(400);
        table.columns[1] = numbers("site", 400, [](int row) { return row % 2; });
        VERIFY_FAILS(partitionRows(table, 2, {HoldOut::Group, 1}), "'site' has only 2");
    }

    void leavesOutConstantsAndIdentifiersAndSaysSo() {
        Table table = plain(100);
        table.columns.insert(table.columns.end(),
                             {numbers("row", 100, [](int row) { return 100 - row; }),
                              numbers("customerId", 100, [](int row) { return 7 * row; }),
                              numbers("income", 100, [](int row) { return 7 * row; }),
                              numbers("same", 100, [](int) { return 1; }),
                              numbers("gaps", 100, [](int row) { return row < 3 ? NAN : row / 2.0; })});
        using enum ColumnRole;
        const Study study = makeStudy(table, {.columns = {2, {1}}});
        QCOMPARE(study.roles, (std::vector{Input, LeftOut, Target, LeftOut, Key, Input, LeftOut, Input}));
        VERIFY_CONTAINS(study.notes[3].c_str(), "identifier");
        VERIFY_CONTAINS(study.notes[6].c_str(), "same in every row");
        VERIFY_CONTAINS(study.notes[7].c_str(), "3 cells missing");
        QCOMPARE(makeStudy(table, {.columns = {.target = 2, .kept = {3}}}).roles[3], Input);
        // A count of the rows is all that there is to go by.
        QCOMPARE(makeStudy({{table.columns[3], table.columns[2]}}, {.columns = {1}}).roles[0], Input);
        VERIFY_FAILS(makeStudy({{table.columns[6], table.columns[2]}}, {.columns = {1}}),
                     "no column is left to predict 'y'");
        VERIFY_FAILS(makeStudy(table, {.columns = {6}}), "'same' has the same value");
    }

    void codesMissingCellsAndNewCategories() {
        Study study{{{{"n", false, {1, 3, NAN, 1, 3, 99}}, {"t", true, {0, 0, 0, 0, 1, 2}, {"a", "rare", "new"}}}},
                    {ColumnRole::Input, ColumnRole::Input}};
        const InputCoder coder = InputCoder::fit(study, firstRows(5), false);
        Matrix inputs;
        coder.expand(coder.code(study.table, firstRows(6)), std::vector{0, 2, 5}, inputs);
        // The mean is 2 and the deviation 1, the median is 3, and four rows in five are an a.
        QCOMPARE(inputs.values, (std::vector<float>{-1, 0, 1, 1, 1, 1, 97, 0, 0.8F}));
    }

    void contrastsColumnsThatNearlyRepeatEachOther() {
        Table table = tableOf([](double x, double noise) { return x + 0.1 * noise; }, 1000);
        const Study study{table, {ColumnRole::Input, ColumnRole::Input, ColumnRole::Input}};
        const InputCoder coder = InputCoder::fit(study, firstRows(1000), false);
        // The correlation is 0.945, so the directions x + y and x - y have the variances 1.945 and 0.055. With the
        // ridge,
        // that gives the weights (0.715 ± 3.922) / 2, and a variance of 0.92.
        QCOMPARE(coder.inputs(), 5);
        VERIFY_NEAR(coder.contrasts[0][0], 2.42, 0.1);
        VERIFY_NEAR(coder.contrasts[0][2], -1.67, 0.1);
        Matrix inputs;
        coder.expand(coder.code(table, firstRows(1)), firstRows(1), inputs);
        VERIFY_NEAR(inputs(0, 3), 2.42 * inputs(0, 0) - 1.67 * inputs(0, 2), 0.2);
        QVERIFY(
            InputCoder::fit({table, {ColumnRole::Input, ColumnRole::Input, ColumnRole::Target}}, firstRows(1000), false)
                .contrasts.empty());
    }

    void findsATargetsStepsAndBounds() {
        const auto fit = [](const std::function<double(int)>& value) {
            return TargetCoder::fit(numbers("y", 401, value), firstRows(400), std::vector{400}, false);
        };
        const TargetCoder tenths = fit([](int row) { return -0.3 + 0.1 * (row % 9); });
        QCOMPARE(tenths.snapped(0.1749), 0.2);
        QCOMPARE(tenths.snapped(7), 0.5);
        const TargetCoder positive = fit([](int row) { return std::sqrt(row + 5); });
        QVERIFY(positive.step == 0 && positive.floor == 0 && !positive.ceiling);
        QVERIFY(!fit([](int row) { return row == 400 ? -1 : std::sqrt(row); }).floor);
        const TargetCoder wild = fit([](int row) { return row == 0 ? 1e12 : std::sin(row); });
        QVERIFY(wild.scale(1) - wild.scale(-1) > 0.2);
        VERIFY_NEAR(wild.scale.inverse(wild.scale(0.3)), 0.3, 1e-9);
    }
};

FUZZYSCOPE_SUITE(StudyTest)

} // namespace fuzzyscope::testing

#include "study_test.moc"
