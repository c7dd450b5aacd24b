#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QJsonArray>
#include <csignal>

namespace fuzzyscope::testing {

class RegressionCommandTest : public ProgramSuite {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("shops.csv", shopsFile());
    }

    void goesFromATableToPredictions() {
        const Result made = run("new p shops.csv --target 5 --hold-out order");
        VERIFY_CONTAINS(made.out, "Price from 2 inputs");
        VERIFY_CONTAINS(made.errors, "semicolons, with decimal commas, a header, 1 title line");
        VERIFY_CONTAINS(made.errors, "Country (left out): it is the same in every row");
        VERIFY_CONTAINS(run("predict p").errors, "no model yet");
        const QJsonObject trained = run("train p --epochs 30 --injection Generator --head 2,2,1,3 --json").json();
        QCOMPARE(trained["options"]["model"]["injection"], "generator");
        QCOMPARE(trained["options"]["model"]["head"], QJsonArray({2, 2, 1, 3}));
        QVERIFY(trained["test"]["mae"].toDouble() < 10);
        QCOMPARE(run("train p --epochs 1 --json").json()["continues"], 1);
        const QJsonObject info = run("info p --json").json();
        QCOMPARE(QJsonArray({info["samples"], info["skipped"], info["run_in_use"]}), QJsonArray({299, 1, 2}));
        VERIFY_CONTAINS(run("info p").out, "Run 2 (in use)");
        m_scratch->write("new.tsv", "Size\tRegion\n3\tnorth\n");
        QVERIFY(run("predict p new.tsv").out.startsWith("id,prediction,low,high\n0,"));
        QCOMPARE(run("export p importance").out.count('\n'), 3);
    }

    void comparesAndKeepsTheWinner() {
        QCOMPARE(run("new p shops.csv --target price").status, 0);
        QCOMPARE(run("train p --epochs 1").status, 0);
        const QJsonObject result = run("compare p --preset paper --epochs 1 --seeds 2 --keep --json").json();
        QCOMPARE(result["models"].toArray().size(), 8);
        QCOMPARE(result["models"][0]["name"], "Linear model");
        QCOMPARE(run("info p --json").json()["run_in_use"], result["models"][0]["run"]);
        VERIFY_CONTAINS(run("info p").out, "The lowest validation error: Linear model.");
        QCOMPARE(run("use p 1").status, 0);
    }

    void tellsWrongUsageFromFailure() {
        QCOMPARE(run("new p sine").status, 0);
        Bands().writeProject(*m_scratch, "bands");
        for (const char* wrong : {"train p --gamma 2", "train bands --injection none", "train p --head 1,2",
                                  "train p --head 0,1,1,1", "new q shops.csv --target Price --practice",
                                  "new q mnist --group a", "new q shops.csv --target Price --hold-out group",
                                  "predict bands --draws 2", "reproduce", "compare p --seeds 1"})
            QVERIFY2(run(wrong).status == 2, wrong);
        for (const auto& [failing, cause] : {std::pair("new q absent.csv --target Cost", "cannot open absent.csv"),
                                             {"new q shops.csv --target Cost", "no column 'Cost'"},
                                             {"new q shops.csv --target Region", "'Region' must hold numbers"},
                                             {"new p sine", "already exists"},
                                             {"suggest p", "regression project"},
                                             {"compare bands", "project of images"},
                                             {"reproduce cgan .", "ailerons.data"}}) {
            const Result result = run(failing);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, cause);
        }
        QVERIFY(!exists(m_scratch->path("q")));
    }

    void keepsWhatWasLearntOnCtrlC() {
        QCOMPARE(run("new p sine").status, 0);
        QProcess process;
        start(process, "train p --epochs 100000 --threads 1 --json");
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(-1));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QCOMPARE(finish(process).json()["outcome"], "stopped");
        QCOMPARE(run("predict p sine").out.count('\n'), 5001);
    }
};

FUZZYSCOPE_SUITE(RegressionCommandTest)

} // namespace fuzzyscope::testing

#include "regression_command_test.moc"
