#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QImage>

namespace fuzzyscope::testing {

class ExploringCommandTest : public ProgramSuite {
    Q_OBJECT

    /// Runs what `export command` prints in a shell, as a user who pastes it would.
    int repeat(const QString& project, int number) const {
        QProcess shell;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath());
        shell.setProcessEnvironment(environment);
        shell.start("/bin/sh", {"-c", run(QString("export \"%1\" command --run %2").arg(project).arg(number)).out});
        return finish(shell).status;
    }

private Q_SLOTS:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void repeatsAnyRunFromItsCommand() {
        const QString name = "it's $HOME; x.fuzzyscope";
        const QString quoted = '"' + name + '"';
        Bands().writeProject(*m_scratch, name.toStdString());
        QStringList predictions;
        for (const char* options : {"--latent 5 --term-dims 3 --inference mamdani --gamma 0.5 --seed 7 --epochs 6",
                                    "--two-pass --distortion 0.5 --learning-rate 0.003 --stop-at 3.5",
                                    "--restart --preset paper --network compact --epochs 2 --beta 0.1"}) {
            QCOMPARE(run("train " + quoted + ' ' + options).status, 0);
            predictions << run("predict " + quoted).out;
        }
        for (int number = 1; number <= predictions.size(); ++number) {
            QCOMPARE(repeat(name, number), 0);
            QCOMPARE(run("predict " + quoted).out, predictions[number - 1]);
        }

        QCOMPARE(run("new t sine").status, 0);
        QCOMPARE(run("train t --injection generator --head 2,1,1,1 --epochs 2 --seed 3").status, 0);
        const QString first = run("predict t").out;
        QCOMPARE(repeat("t", 1), 0);
        QCOMPARE(run("predict t").out, first);
        for (const char* figure : {"fit", "head", "importance", "curves"})
            QCOMPARE(run(QString("export t figure %1 f.pdf").arg(figure)).out, "Saved f.pdf\n");
        VERIFY_CONTAINS(run("export t figure comparison f.png").errors, "no comparison yet");
        VERIFY_CONTAINS(run("export t figure map f.png").errors, "is for a project of images");
    }

    void exploresWithoutADisplay() {
        Bands().writeProject(*m_scratch, "p");
        VERIFY_CONTAINS(run("export p figure map f.png").errors, "has no model yet");
        QCOMPARE(run("terms p pin 1 --x 2 --y -1 --major 0.8 --minor 0.4 --angle 30").out, "Pinned 1.\n");
        QCOMPARE(run("train p --epochs 2 --gamma 0").status, 0);
        QCOMPARE(run("train p --restart --epochs 60 --term-dims 3 --inference mamdani").status, 0);
        QCOMPARE(run("routes p save =mine \"from 0 to 2, avoiding 1\"").out, "Saved the route =mine.\n");
        QCOMPARE(run("routes p").out, "name,route\n'=mine,\"from 0 to 2, avoiding 1\"\n");
        for (const char* figure : {"map --axes 3,1", "map --route =mine --colour novelty --thumbnails",
                                   "map --separate 0 --separate 1 --decoded", "map --against 1 --colour term:2",
                                   "routes --route =mine --route \"from 1 to 2\" --pictures 20", "curves --against 1",
                                   "confusion", "accuracy", "novel", "generated --where 2"}) {
            const Result made = run(QString("export p figure %1 f.png").arg(figure));
            QCOMPARE(made.errors + made.out, "Saved f.png\n");
            const QImage image(m_scratch->path("f.png").c_str());
            QVERIFY2(image.width() > 1500 &&
                         image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0) !=
                             Qt::white,
                     figure);
        }
        QCOMPARE(run("export p frames =mine frames --count 5").out, "Saved 5 frames in frames.\n");
        QCOMPARE(run("generate p \"1 and not 2\" made --count 3").out, "Saved 3 samples in made.\n");
        QVERIFY(contentsOf(m_scratch->path("made/generated.csv")).startsWith("file,truth,x,y\nsample-0000.png,0.9"));
        QCOMPARE(run("find p --name 29? --class 0").out, "id\n291\n294\n297\n");
        QVERIFY(run("find p --near 4 --count 2").out.startsWith("id,distance\n4,0\n"));
        QCOMPARE(run("find p --order novelty --count 7").out.count('\n'), 8);
        VERIFY_CONTAINS(run("rules p 5").out, ",f4_degree\n2,");
        // Samples that were added after the run have no place in the file yet.
        m_scratch->write("more-idx3", Bands(3).imageFile());
        QCOMPARE(run("add p more-idx3").status, 0);
        QVERIFY(run("find p --where 1 --name 30?").out.startsWith("id,truth\n301,"));
        QCOMPARE(run("export p frames \"from 0 to sample 301\" late").status, 0);
        VERIFY_CONTAINS(run("adopt p 5 odd").out, "That is a new class.");

        for (const char* failing :
             {"find p --where cat", "export p figure map f.svg", "export p figure map f.png --axes 1,4",
              "export p figure map f.png --colour x", "export p figure map f.png --axes 1,3 --against 1",
              "generate p 1 made", "routes p delete other", "rules p 303", "export p command --run 9"})
            QVERIFY2(run(failing).status == 1, failing);
        for (const char* wrong :
             {"find p --at-least 0.5", "find p --order nearest", "export p figure curves f.png --thumbnails",
              "export p figure routes f.png", "terms p pin 1 --x 1", "terms p pin 1 --x 1 --y 1 --major 1",
              "reproduce cvae --only x"})
            QVERIFY2(run(wrong).status == 2, wrong);
    }

    void readsLaterTablesAsItIsTold() {
        QByteArray rows = "width;height\n";
        for (int row = 0; row < 40; ++row)
            rows += QByteArray::fromStdString(concat("1,", 100 + row * 7, ";2,", 900 - row * row / 2, '\n'));
        m_scratch->write("rows.csv", rows);
        QCOMPARE(run("new p rows.csv --decimal-mark point --test rows.csv").status, 0);
        QVERIFY(run("train p --epochs 5 --json").json()["reconstruction_nats"].toDouble() < 20);
        QCOMPARE(run("predict p rows.csv --decimal-mark point").out, run("predict p").out);
        QVERIFY(run("predict p rows.csv --decimal-mark comma").out != run("predict p").out);
        for (const char* nothingToShow :
             {"generate p 1 made", "export p figure confusion f.png", "export p figure accuracy f.png"})
            QVERIFY2(run(nothingToShow).status == 1, nothingToShow);
        VERIFY_CONTAINS(run("rules p 1").errors, "has learnt no classes");
    }

    void refusesTooWideARegressionBeforeReadingIt() {
        const QByteArray row = QByteArray("1,").repeated(2000) + "1\n";
        m_scratch->write("wide.csv", row.repeated(600) + "\"never closed");
        VERIFY_CONTAINS(run("new p wide.csv --target 1").errors, "the limit for a regression is 2000");
    }
};

FUZZYSCOPE_SUITE(ExploringCommandTest)

} // namespace fuzzyscope::testing

#include "exploring_command_test.moc"
