#include "core/project/project_file.h"
#include "core/workflow/project.h"
#include "core/workflow/regression/regression_project.h"
#include "core/workflow/regression/reproduction.h"
#include "core/workflow/regression/table_prediction.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QFile>

namespace fuzzyscope::testing {

class RegressionProjectTest : public QObject {
    Q_OBJECT

    static RegressionRequest quick(int epochs = 100) { return {.epochs = epochs, .hardware = {}}; }
    static QStringList predicted(const RegressionState& project, const PredictionOptions& options = {},
                                 std::vector<std::string>* notes = nullptr) {
        std::ostringstream out;
        const std::vector<std::string> said = writeTablePredictions(project, options, out);
        if (notes != nullptr)
            *notes = said;
        return QString::fromStdString(out.str()).split('\n', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void goesFromAMessyFileToPredictions() {
        const Scratch scratch;
        RegressionProject project(writeShops(scratch));
        VERIFY_FAILS(predicted(project.state()), "no model yet");
        const FitRun run = project.train(quick(300), {});
        QVERIFY(run.outcome == Outcome::Finished && run.test->mae < 1.6);

        std::vector<std::string> notes;
        const auto rows = scratch.write(
            "new.csv",
            "price,SIZE,shop,region\nunknown,2,=1+1,<B>South</B>\n,2,007,north\n,2,x,east\n,,y,north\n,99,z,north\n");
        const QStringList lines = predicted(project.state(), {.data = rows, .draws = 2}, &notes);
        QCOMPARE(lines[0], "id,prediction,low,high,Shop,draw_1,draw_2");
        const auto cell = [&](int row, int column) { return lines[row + 1].section(',', column, column); };
        QCOMPARE((QStringList{cell(0, 4), cell(1, 4), cell(4, 0)}), (QStringList{"'=1+1", "007", "4"}));
        VERIFY_NEAR(cell(0, 1).toDouble(), 70, 1.5);
        VERIFY_NEAR(cell(1, 1).toDouble(), 20, 1.5);
        VERIFY_NEAR(cell(2, 1).toDouble(), 45, 15);
        VERIFY_NEAR(cell(1, 3).toDouble() - cell(1, 2).toDouble(), 4, 2);
        VERIFY_NEAR(cell(1, 5).toDouble(), 20, 5);
        QCOMPARE(countOf(notes), 3);
        VERIFY_CONTAINS(notes[0].c_str(),
                        "'Region': 1 row with a category that training saw rarely or never, such as 'east'");
        VERIFY_CONTAINS(notes[1].c_str(), "'Size': 1 cell missing");
        VERIFY_CONTAINS(notes[2].c_str(), "'Size': 1 row far outside");
        QCOMPARE(predicted(project.state()).size(), 301);
    }

    void refusesATargetThatIsText() {
        const Scratch scratch;
        VERIFY_FAILS(readStudy({.data = scratch.write("a.csv", shopsFile()), .target = "2"}),
                     "'Region' must hold numbers, but line 4 has");
        VERIFY_FAILS(readStudy({.data = scratch.write("b.csv", shopsFile() + "1;north;1;DE;ask\n"), .target = "Price"}),
                     "line 304 has 'ask'");
    }

    void takesTestRowsFromAFile() {
        const Scratch scratch;
        const Study study = readStudy(
            {.data = scratch.write("a.csv", shopsFile()),
             .test = scratch.write("b.csv", "price,size,region,shop\n1,2,NORTH,00003\n3,4,west,00006\n5,6,north,1\n"),
             .target = "Price"});
        QCOMPARE(study.partition.rowsFor(Partition::test), (std::vector{300, 301, 302}));
        QCOMPARE(study.roles[0], ColumnRole::Key);
        QCOMPARE(study.roles[3], ColumnRole::LeftOut);
        VERIFY_CONTAINS(study.notes[3].c_str(), "same in every row");
        QCOMPARE(study.table.columns[1].text(study.table.columns[1].values[300]), "north");
        QCOMPARE(study.target().values[301], 3);
    }

    void keepsEveryRunAndGoesOnOnlyWithTheSameKind() {
        const Scratch scratch;
        const auto path = writeShops(scratch);
        RegressionProject project(path);
        project.train(quick(5), {});
        const Regressor first = project.state().regressor();
        QCOMPARE(project.train(quick(5), {}).parent, 1);
        QCOMPARE(project.state().model->curve.back().epoch, 10);
        RegressionRequest other = quick(5);
        other.injection = Injection::None;
        QCOMPARE(project.train(other, {}).parent, 0);
        project.useRun(1);
        QVERIFY(RegressionProject(path).state().regressor() == first);
        VERIFY_FAILS(project.useRun(9), "no run 9");
        VERIFY_FAILS(Project{path}, "is a regression project");
        VERIFY_FAILS(RegressionProject{Bands().writeProject(scratch)}, "is a project of images");
    }

    void savesDuringARunAndLetsNoOtherTrain() {
        const Scratch scratch;
        const auto path = writeShops(scratch);
        std::stop_source stop;
        std::optional<FitRun> seen;
        QString refusal;
        const auto look = [&](const Progress&) {
            RegressionProject second(path);
            if (second.state().model) {
                seen = *second.state().currentRun();
                refusal = failureOf([&] { second.train(quick(), {}); });
                stop.request_stop();
            }
        };
        const FitRun run =
            RegressionProject(path).train(quick(), stop.get_token(), {.progressed = look, .secondsBetweenSaves = 0});
        QVERIFY(seen && seen->outcome == Outcome::Unfinished && !seen->test);
        VERIFY_CONTAINS(refusal, "another process is training");
        QVERIFY(run.id == 1 && run.outcome == Outcome::Stopped && run.test);
    }

    void comparesAndKeepsAnyOfThem() {
        const Scratch scratch;
        const auto path = writeShops(scratch);
        RegressionProject project(path);
        std::stop_source stop;
        QVERIFY(!project.compare(quick(1), 2, stop.get_token(),
                                 {.progressed = [&](const Progress&) { stop.request_stop(); }}));
        QVERIFY(RegressionProject(path).state().runs.empty());

        RegressionRequest request = quick(1);
        request.preset = Preset::Paper;
        request.hardware.threads = 2;
        QVERIFY(project.compare(request, 2, {}));
        const Comparison comparison = project.state().comparison;
        QCOMPARE(countOf(comparison), 8);
        QVERIFY(comparison == RegressionProject(path).state().comparison);
        QCOMPARE(comparison[0].kind.method, Method::Linear);
        QCOMPARE(comparison[1].kind.method, Method::Trees);
        QVERIFY(comparison[1].gap > 0 && comparison[1].noise > 0);
        QCOMPARE(project.state().runInUse, comparison[0].run);
        for (const Contender& contender : comparison) {
            project.useRun(contender.run);
            const Study& study = *project.state().study;
            const QStringList lines = predicted(project.state());
            double error = 0;
            for (const int row : study.partition.rowsFor(Partition::test))
                error += std::abs(lines[row + 1].section(',', 1, 1).toDouble() - study.target().values[row]) /
                         study.partition.count(Partition::test);
            VERIFY_NEAR(error, contender.trials[0].test.mae, 1e-2);
        }
    }

    void opensFormat2() {
        const Scratch scratch;
        const std::filesystem::path stored = FUZZYSCOPE_TESTS_FOLDER "/projects/format-2.fuzzyscope";
        RegressionProject project(scratch.write("copy", contentsOf(stored)));
        const RegressionState& state = project.state();
        QCOMPARE(state.study->table.rows(), 120);
        QCOMPARE(state.study->roles, (std::vector{ColumnRole::Key, ColumnRole::Input, ColumnRole::Input,
                                                  ColumnRole::LeftOut, ColumnRole::Input, ColumnRole::Target}));
        QCOMPARE(countOf(state.runs), 4);
        QCOMPARE(countOf(state.comparison), 2);
        // Each model still gives the error that was stored with it.
        for (std::int64_t run = 1; run <= 4; ++run) {
            project.useRun(run);
            const QStringList lines = predicted(state);
            const std::vector<int> rows = state.study->partition.rowsFor(Partition::test);
            double error = 0;
            double width = 0;
            for (const int row : rows) {
                const QStringList cells = lines[row + 1].split(',');
                error += std::abs(cells[1].toDouble() - state.study->target().values[row]) / countOf(rows);
                width += (cells[3].toDouble() - cells[2].toDouble()) / countOf(rows);
            }
            VERIFY_NEAR(error, state.currentRun()->test->mae, 1e-2);
            VERIFY_NEAR(width, state.currentRun()->test->width, 1e-2);
        }
    }

    void refusesADamagedProject() {
        const Scratch scratch;
        const auto path = writeShops(scratch);
        RegressionProject(path).train(quick(1), {});
        for (const char* damage :
             {"UPDATE columns SET cells = substr(cells, 9) WHERE id = 2", "DELETE FROM levels WHERE column_id = 1",
              "UPDATE columns SET role = 'input'", "UPDATE study SET row_uses = zeroblob(300)",
              "DELETE FROM run_in_use", "UPDATE fits SET model = json_set(model, '$.inputs[0].column', 99)",
              "UPDATE fits SET model = json_remove(model, '$.inputs[1]')",
              "UPDATE fits SET model = json_set(model, '$.target.scale.to[1]', -9)",
              "UPDATE fits SET run = json_set(run, '$.options.model.head[0]', 0)",
              "UPDATE fits SET run = json_set(run, '$.options.model.method', 'trees')",
              "UPDATE fits SET weights = substr(weights, 1, 20000)", "INSERT INTO comparison VALUES ('[{}]')"}) {
            const auto copy = scratch.write("copy", contentsOf(path));
            openProjectFile(copy).execute(damage);
            QVERIFY2(failureOf([&] { RegressionProject{copy}; }).contains("is damaged"), damage);
        }
    }

    void splitsThePapersTablesAsItDoes() {
        const Scratch scratch;
        const PaperTable& abalone = paperTables()[1];
        QByteArray text;
        for (int row = 0; row < abalone.rows; ++row)
            text += QString("M %1 2 3 4 5 6 %2 %3\n").arg(row % 7).arg(row % 5).arg(row % 7 + 1).toUtf8();
        VERIFY_FAILS(readPaperStudy(scratch.path(""), abalone), "abalone.data");
        scratch.write("abalone.data", text.mid(text.indexOf('\n') + 1));
        VERIFY_FAILS(readPaperStudy(scratch.path(""), abalone), "which has 4177");
        scratch.write("abalone.data", text);
        const Study study = readPaperStudy(scratch.path(""), abalone);
        QCOMPARE(study.partition.trainingRows().back(), 2088);
        QCOMPARE(study.partition.rowsFor(0).front(), 2089 + 1566);
        QCOMPARE(countOf(study.columnsFor(ColumnRole::Input)), 7);

        std::ostringstream out;
        writeReproduction(
            reproduce(
                {scratch.path(""), {Appendix::Abalone}, {Preset::Paper, Preset::Fast}, true, 1, quickOptions({}, 1)},
                {}, {})
                .value(),
            out);
        const QString tables = QString::fromStdString(out.str());
        QCOMPARE(tables.count("| abalone |"), 6);
        VERIFY_CONTAINS(tables.section("Table 2", 1).section("Table 3", 0, 0), "| 0.05367 |");
    }
};

FUZZYSCOPE_SUITE(RegressionProjectTest)

} // namespace fuzzyscope::testing

#include "regression_project_test.moc"
