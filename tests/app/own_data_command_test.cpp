#include "tests/app/program.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace fuzzyscope::testing {

class OwnDataCommandTest : public ProgramSuite {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void goesFromAFolderToEveryExport() {
        writeFolder(Bands(60), *m_scratch, "f");
        writeFolder(Bands(30, {24, 20, 1}, 3, 2), *m_scratch, "t");
        m_scratch->write("f/0/empty.png", "");
        const Result made = run("new p f/ --classes-from-folders --test t");
        QCOMPARE(made.out, "Created p: 60 samples of 10x12, 60 labelled, and 30 test samples\n");
        QCOMPARE(made.errors, "Skipped 1 file:\n  0/empty.png: it is empty\n");
        QCOMPARE(run("train p --epochs 60 --json").json()["accuracy"], 1);
        VERIFY_CONTAINS(run("predict p t").out, "\n2/029.png,2,");
        VERIFY_CONTAINS(run("predict p t/1/001.png").out, "\n001.png,1,");
        VERIFY_CONTAINS(run("add p t").out, "Added 30 samples. Now: 90 samples");
        VERIFY_CONTAINS(run("suggest p").out, "\nt/");
        VERIFY_CONTAINS(run("audit p --count 1").out, ".png,,\n");
        m_scratch->write("m.csv", "id,well\nt/1/001.png,B2\n");
        VERIFY_CONTAINS(run("add p --metadata m.csv").out, "Joined well");
        VERIFY_CONTAINS(run("export p counts --by well --by folder").out, "\nB2,t/1,1,0,1,1\n");
        QVERIFY(run("export p samples").out.contains(QRegularExpression("\nt/1/001.png,1,,inferred,[^\n]*,B2\n")));
        QCOMPARE(run("export p skipped").out, "id,reason\n0/empty.png,it is empty\n");
        VERIFY_CONTAINS(run("export p images out --ids m.csv --classes predictions").out,
                        "Copied 1 image into 1 folder");
        QVERIFY(run("export p model m").status == 0 && run("export p targets y").status == 0 &&
                exists(m_scratch->path("out/1/001.png")));
        QCOMPARE(run("export p model m").status, 1);
        QCOMPARE(run("set p orientation-matters no").status, 0);
        const QJsonObject info = run("info p --json").json();
        QCOMPARE(QJsonArray({info["samples"], info["labelled"], info["skipped"], info["orientation_matters"]}),
                 QJsonArray({90, 60, 1, false}));
        for (const char* wrong : {"add p", "add p --labels m.csv", "export p", "export p images", "new q f --size 1",
                                  "set p orientation-matters 2", "new q f --classes-from-folders --labels m.csv"})
            QVERIFY2(run(wrong).status == 2, wrong);
    }

    void refusesHugeClaimsWithinTwoGigabytes() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer reserves more address space than the cap allows.");
#endif
        const QByteArray terabyte = npyFile("|u1", "(1000000, 1000, 1000)", "x");
        QByteArray jpeg = filesOfEveryKind()["jpeg"];
        jpeg.replace(jpeg.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("ffdc ffdc"));
        QByteArray bmp = filesOfEveryKind()["bmp"];
        bmp.replace(18, 8, rawBytes<int>({1'000'000, 1'000'000}));
        for (const QByteArray& file :
             {terabyte, zipFile({{"x", terabyte}}), idxFile({1'000'000, 1000, 1000}, "x"), jpeg, bmp,
              npyFile("<f4", "(5000000, 28, 28)", "x", true), npyFile("<f4", "(5000000, 768)", "x")}) {
            m_scratch->write("huge", file);
            const Result result = runWithin(2'000'000'000, "new p huge");
            QVERIFY2(result.status == 1 &&
                         result.errors.contains(QRegularExpression("huge.*(limit|truncated|damaged)")),
                     qPrintable(result.errors));
        }
    }
};

FUZZYSCOPE_SUITE(OwnDataCommandTest)

} // namespace fuzzyscope::testing

#include "own_data_command_test.moc"
