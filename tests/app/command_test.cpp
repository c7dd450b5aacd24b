#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <csignal>

namespace fuzzyscope::testing {

class CommandTest : public ProgramSuite {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        Bands().writeProject(*m_scratch, "p");
    }

    void goesFromFilesToPredictions() {
        m_scratch->writeGzipped("images.gz", Bands().imageFile());
        m_scratch->write("few.csv", "id,label\n0,=top\n1,middle\n2,\"low, very\"\n");
        QCOMPARE(run("new q images.gz").status, 0);
        QCOMPARE(run("info q --json").json()["labelled"], 0);
        QCOMPARE(run("label q few.csv").out, "Added 3 answers and 3 new terms.\n");
        QCOMPARE(run("train q --epochs 20 --threads 1 --json").json()["outcome"], "finished");

        const QJsonObject info = run("info q --json").json();
        QCOMPARE(QJsonArray({info["samples"], info["labelled"], info["skipped"]}), QJsonArray({300, 3, 0}));
        QCOMPARE(info["runs"][0]["epochs"], 20);
        VERIFY_CONTAINS(run("info q").out, "1  middle");

        const QStringList lines = run("predict q test-images").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 61);
        QVERIFY(lines[1].startsWith("0,'=top,") && lines[2].startsWith("1,middle,") &&
                lines[3].startsWith("2,\"low, very\","));
    }

    void labelsFromScratch() {
        const auto answered = [&](const QString& command) {
            QByteArray rows = "id,label\n";
            for (const QString& line : run(command).out.split('\n', Qt::SkipEmptyParts).mid(1)) {
                const int id = line.section(',', 0, 0).toInt();
                rows += QString("%1,=%2\n").arg(id).arg(id % 3).toUtf8();
            }
            m_scratch->write("answers.csv", rows);
        };
        run("new q images --labels labels --practice");
        answered("suggest q --count 3");
        QCOMPARE(run("label q answers.csv").out, "Added 3 answers and 3 new terms.\n");
        QVERIFY(run("suggest q --count 1")
                    .out.contains(QRegularExpression("^id,suggestion,reason\n\\d+,'=\\d,typical\n$")));
        QCOMPARE(run("train q --epochs 20 --json").json()["spread_labels"], 297);
        answered("audit q --count 20");
        const QJsonObject card = run("audit q answers.csv --json").json();
        QCOMPARE(QJsonArray({card["model"]["audit"]["right"], card["spread"]["truth"], card["verdict"]}),
                 QJsonArray({20, 1, "go-on"}));
        QCOMPARE(run("terms q merge =1 =2").out, "Merged =1 into =2.\n");
        QCOMPARE(run("export q labels").out.count("'=2,1,class,,inferred"), 198);
        QCOMPARE(run("undo q").out, "Undone: Merged =1 into =2.\n");
        QCOMPARE(run("suggest q --disputed").out.count(",disputed\n"), 3);
    }

    void repeatsARunFromItsSeed() {
        const auto trained = [&](const char* seed) {
            run(QString("train p --restart --epochs 2 --threads 1 --seed ") + seed);
            return run("predict p --threads 1").out;
        };
        const QString first = trained("3");
        QCOMPARE(trained("3"), first);
        QVERIFY(trained("4") != first);
        QCOMPARE(run("use p 1").status, 0);
        QCOMPARE(run("predict p --threads 1").out, first);
    }

    void failsWithOneLine_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("new p images") << 1 << "p already exists";
        QTest::newRow("new q absent") << 1 << "cannot open absent";
        QTest::newRow("new nowhere/q images") << 1 << "cannot create nowhere/q";
        QTest::newRow("new q images --labels test-labels") << 1 << "60 labels, but there are 300";
        QTest::newRow("train absent") << 1 << "cannot open absent";
        QTest::newRow("train p --learning-rate 1e35") << 1 << "last good weights";
        QTest::newRow("info images") << 1 << "not a FuzzyScope project";
        QTest::newRow("use p 1") << 1 << "has no run 1";
        QTest::newRow("undo p") << 1 << "nothing to undo";
        QTest::newRow("terms p merge 0 9") << 1 << "no term '9'";
        QTest::newRow("terms p colour 0 red") << 2 << "not a colour";
        QTest::newRow("suggest p --count 0") << 2 << "--count";
        QTest::newRow("new q images --practice") << 2 << "needs labels to hide";
        QTest::newRow("predict p") << 1 << "no model yet";
        QTest::newRow("p") << 1 << "no display";
        QTest::newRow("trian") << 2 << "neither a command nor a file";
        QTest::newRow("train") << 2 << "PROJECT is required";
        QTest::newRow("train p --preset slow") << 2 << "--preset";
        QTest::newRow("train p --gamma nan") << 2 << "--gamma";
        QTest::newRow("train p --seed -1") << 2 << "--seed";
        QTest::newRow("train p --epochs 1.5") << 2 << "--epochs";
        QTest::newRow("train p --latent 2 --term-dims 3") << 2 << "--term-dims";
    }

    void failsWithOneLine() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Result result = run(QTest::currentDataTag());
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.errors.count('\n'), 1);
        QCOMPARE(result.status, status);
        QCOMPARE(result.out, "");
    }

    void keepsWhatWasLearntOnCtrlC() {
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        start(process, "train p --epochs 100000 --threads 1");
        QVERIFY(process.waitForReadyRead(-1));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QCOMPARE(finish(process).status, 0);
        QCOMPARE(run("info p --json").json()["runs"][0]["outcome"], "stopped");
        QCOMPARE(run("predict p").status, 0);
    }

    void runsTheDemoWithoutADisplay() {
        const Result result = run("demo --epochs 1 --threads 1");
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        for (const std::string name : {"map.png", "route.png"}) {
            const QImage picture(m_scratch->path("fuzzyscope-demo/" + name).c_str());
            QVERIFY(picture.width() > 500 && !picture.allGray());
        }
        const QJsonObject info = run("info fuzzyscope-demo/mnist.fuzzyscope --json").json();
        QCOMPARE(info["labelled"], 60'000);
        QVERIFY(info["runs"][0]["accuracy"].toDouble() > 0.96);
        QVERIFY(info["runs"][0]["median_own_membership"].toDouble() > 0.5);
    }
};

FUZZYSCOPE_SUITE(CommandTest)

} // namespace fuzzyscope::testing

#include "command_test.moc"
