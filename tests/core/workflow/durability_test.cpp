#include "core/project/project_file.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/output_file.h"
#include "core/workflow/project.h"
#include "core/workflow/project_lock.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <csignal>
#include <random>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace fuzzyscope::testing {

class DurabilityTest : public QObject {
    Q_OBJECT

    /// What a child has been told is on disk. It lies in memory that outlives the child.
    struct Confirmed {
        std::atomic<int> answers;
        std::atomic<std::int64_t> steps;
        std::atomic<bool> hasBegun;
    };

    std::unique_ptr<Scratch> m_scratch;
    std::filesystem::path m_path;

    static pid_t inChild(const std::function<void()>& work) {
        const pid_t child = fork();
        if (child != 0)
            return child;
        try {
            work();
        } catch (const std::exception& error) {
            qWarning("%s", error.what());
            _exit(1);
        }
        _exit(0);
    }

    static int endOf(pid_t child) {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    /// Three at a time, so that half of a step would show.
    static std::vector<Answer> answersOfStep(int step) {
        return {{step % 60, AnswerKind::Yes, step % 3},
                {(step + 7) % 60, AnswerKind::Degree, 1, 0},
                {(step + 9) % 60, AnswerKind::Skip}};
    }

    [[noreturn]] void workForEver(Confirmed& confirmed, int turn) const {
        Project project(m_path);
        confirmed.hasBegun = true;
        for (;; ++turn) {
            for (int round = 0; turn % 2 == 0 && round < 5; ++round) {
                project.changeLabels(giveAnswers(answersOfStep(countOf(project.state().labelling->journal.done))));
                confirmed.answers = countOf(project.state().labelling->journal.done);
            }
            const std::int64_t before = project.state().model->checkpoint.steps;
            std::int64_t step = before;
            // With no time between saves, each step is stored before this is called.
            project.train({.epochs = 3, .threads = 1}, {},
                          {.waitWhilePaused = [&] { confirmed.steps = step++; }, .secondsBetweenSaves = 0});
            project.settle({}, {});
        }
    }

    /// Every kind of writing must fail with `cause`, and reading must still work.
    void checkThatNothingIsWritten(const char* cause) const {
        Project project(m_path);
        const SharedLabelling before = project.state().labelling;
        VERIFY_FAILS(project.changeLabels(giveAnswers(std::vector<Answer>(20'000, {0, AnswerKind::Yes, 1}))), cause);
        VERIFY_FAILS(project.train({.restart = true, .epochs = 1}, {}), "cannot write");
        VERIFY_FAILS(addData(m_path, {m_scratch->path("more")}), "cannot write");
        VERIFY_FAILS(createProject(m_scratch->path("new"), {m_scratch->path("more")}), "cannot ");
        VERIFY_FAILS(exportModel(project.state(), m_scratch->path("model")), "cannot ");
        VERIFY_FAILS(
            saveText(m_scratch->path("labels"), {}, [](std::ostream& out) { out << std::string(900'000, 'x'); }),
            "cannot write");
        QVERIFY(project.state().labelling == before && countOf(project.state().predictions()) == 60);
    }

    /// Runs `check` in a child that `restrict` has hampered, and sees that no file has changed.
    void checkIntactUnder(const std::function<bool()>& restrict, const char* cause) const {
        m_scratch->write("more", Bands(9000).imageFile());
        const ProjectState before = Project(m_path).state();
        const QStringList entries = m_scratch->entries();
        const QByteArray labels = contentsOf(m_scratch->path("labels"));
        const int status = endOf(inChild([&] {
            if (!restrict())
                throw Error("cannot hamper the process");
            checkThatNothingIsWritten(cause);
            if (QTest::currentTestFailed())
                throw Error("a write did not fail as it should");
        }));
        permissions(m_path.parent_path(), std::filesystem::perms::owner_all);
        QCOMPARE(status, 0);
        Project after(m_path);
        QVERIFY(after.state().model->checkpoint == before.model->checkpoint &&
                after.state().labelling->journal.answers == before.labelling->journal.answers);
        QVERIFY(after.state().samples->count() == 60 && m_scratch->entries() == entries &&
                !exists(m_scratch->path("model")));
        QCOMPARE(contentsOf(m_scratch->path("labels")), labels);
        QCOMPARE(after.train(quickRequest(1), {}).parent, 1);
    }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_path = Bands(60).writeProject(*m_scratch);
        Project(m_path).train(quickRequest(1), {});
    }

    void survivesTwoHundredKills() {
        void* shared = mmap(nullptr, sizeof(Confirmed), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        Confirmed& confirmed = *new (shared) Confirmed{};
        std::mt19937 random(1);
        int midWrite = 0;
        for (int round = 0; round < 200; ++round) {
            confirmed.hasBegun = false;
            const pid_t child = inChild([&] { workForEver(confirmed, round); });
            while (!confirmed.hasBegun && waitpid(child, nullptr, WNOHANG) == 0)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 60'000));
            kill(child, SIGKILL);
            QVERIFY2(WIFSIGNALED(endOf(child)), "the child failed before it was killed");
            midWrite += exists(std::filesystem::path(m_path.string() + "-journal")) ? 1 : 0;

            const ProjectState state = Project(m_path).state();
            const Journal& journal = state.labelling->journal;
            QVERIFY(countOf(journal.done) >= confirmed.answers && state.model->checkpoint.steps >= confirmed.steps);
            QCOMPARE(journal.answers.size(), 60 + 3 * journal.done.size());
            for (int step = 0; step < countOf(journal.done); ++step)
                QVERIFY(std::ranges::equal(std::span(journal.answers).subspan(60 + 3 * step, 3), answersOfStep(step)));
        }
        QVERIFY(midWrite > 0 && confirmed.answers > 0);
        munmap(shared, sizeof(Confirmed));
        Project project(m_path);
        const std::int64_t steps = project.state().model->checkpoint.steps;
        project.train(quickRequest(1), {});
        QCOMPARE(project.state().model->checkpoint.steps, steps + 1);
    }

    void survivesAFullDisk() {
        checkIntactUnder(
            [] {
                const rlimit room{100'000, 100'000};
                return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &room) == 0;
            },
            "a limit on space");
    }

    void survivesAReadOnlyFolder() {
        checkIntactUnder(
            [&] {
                constexpr uid_t nobody = 65'534;
                for (const auto& entry : std::filesystem::directory_iterator(m_path.parent_path()))
                    permissions(entry, static_cast<std::filesystem::perms>(0666));
                permissions(m_path.parent_path(), static_cast<std::filesystem::perms>(0555));
                return geteuid() != 0 || setuid(nobody) == 0;
            },
            "its folder is read-only");
    }

    void losesNoAnswerOfTwoProcesses() {
        const auto answer = [&](const char* name) {
            return inChild([&, name] {
                Project project(m_path);
                for (int sample = 0; sample < 30; ++sample)
                    project.changeLabels(giveAnswersNaming(concat(name, sample), {{sample}}));
            });
        };
        const std::array children{answer("a"), answer("b"), inChild([&] {
                                      Project(m_path).train(quickRequest(40), {}, {.secondsBetweenSaves = 0});
                                  })};
        for (const pid_t child : children)
            QCOMPARE(endOf(child), 0);
        const ProjectState state = Project(m_path).state();
        QVERIFY(state.labelling->vocabulary.termCount() == 63 && state.labelling->journal.answers.size() == 120 &&
                state.runs.size() == 2);
    }

    void takesOverALockThatNoOneHolds() {
        m_scratch->write("bands.fuzzyscope.lock", "");
        const ProjectLock lock(m_path);
        VERIFY_FAILS(Project(m_path).train(quickRequest(1), {}), "another process is training");
    }

    void noticesAChangedByteInItsImagesOrItsWeights() {
        const QByteArray sound = contentsOf(m_path);
        const ProjectState state = Project(m_path).state();
        for (const QByteArray& part : {rawBytes(state.samples->images.pixels),
                                       rawBytes(state.model->checkpoint.weights.at("encoder.0.weight").values),
                                       rawBytes(state.model->map.positions.values)}) {
            QByteArray spoilt = sound;
            ++spoilt[sound.indexOf(part.first(16))];
            VERIFY_FAILS(Project(m_scratch->write("spoilt", spoilt)), "spoilt is damaged");
            QCOMPARE(contentsOf(m_scratch->path("spoilt")), spoilt);
        }
    }

    void opensWholeOrRefusesWhateverPageIsOverwritten() {
        constexpr int page = 16'384;
        const QByteArray sound = contentsOf(m_path);
        const ProjectState state = Project(m_path).state();
        int refused = 0;
        for (qsizetype start = page; start < sound.size(); start += page) {
            const QByteArray spoilt = QByteArray(sound).replace(start, page, QByteArray(page, '\0'));
            ProjectState read;
            const QString failure = failureOf([&] { read = Project(m_scratch->write("spoilt", spoilt)).state(); });
            refused += failure.isEmpty() ? 0 : 1;
            QVERIFY2(failure.isEmpty() ? read.model->checkpoint == state.model->checkpoint &&
                                             read.labelling->journal.answers == state.labelling->journal.answers
                                       : failure.contains("spoilt is damaged"),
                     qPrintable(failure));
            QCOMPARE(contentsOf(m_scratch->path("spoilt")), spoilt);
        }
        QVERIFY(refused > 30);
    }

    void runsNothingThatAFileHolds() {
        openProjectFile(m_path).execute("CREATE TRIGGER wipe AFTER INSERT ON steps BEGIN DELETE FROM answers; END");
        Project(m_path).changeLabels(giveAnswers(answersOfStep(0)));
        QCOMPARE(Project(m_path).state().labelling->journal.answers.size(), 63U);
        openProjectFile(m_path).execute("DROP TABLE run_in_use; CREATE VIEW run_in_use AS WITH RECURSIVE n(run) AS "
                                        "(SELECT 1 UNION SELECT run + 1 FROM n) SELECT max(run) AS run FROM n");
        VERIFY_FAILS(Project{m_path}, "is damaged");
    }
};

FUZZYSCOPE_SUITE(DurabilityTest)

} // namespace fuzzyscope::testing

#include "durability_test.moc"
