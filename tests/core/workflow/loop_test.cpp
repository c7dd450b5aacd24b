#include "core/fuzzy/term_reader.h"
#include "core/learning/batches.h"
#include "core/learning/term_layout.h"
#include "core/project/project_file.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/lesson.h"
#include "core/workflow/project.h"
#include "core/workflow/scorecard.h"
#include "core/workflow/term_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace fuzzyscope::testing {

class LoopTest : public QObject {
    Q_OBJECT

    static void answerHints(Project& project, int count, const std::string& prefix = {}) {
        for (const Hint& hint : chooseQuestions(project.state(), spreadLabels(project.state(), {}), count).hints)
            project.changeLabels(giveAnswersNaming(concat(prefix, hint.sample % 3), {{hint.sample}}));
    }

    static Scorecard scorecardOf(const Project& project) {
        return Scorekeeper().score(project.state(), spreadLabels(project.state(), {})).value_or(Scorecard());
    }

    static std::optional<double> trainedAccuracy(Project& project, const TrainRequest& request) {
        project.train(request, {});
        project.settle({}, {});
        return project.state().currentRun()->test.value_or(TestScores()).accuracy;
    }

private Q_SLOTS:
    void goesFromNothingToAModel() {
        const Scratch scratch;
        Project project(Bands().writePractice(scratch));
        answerHints(project, 3);
        QVERIFY(trainedAccuracy(project, quickRequest(20)) == 1.0);
        QVERIFY(project.state().runs[0].labelled == 3 && project.state().runs[0].guessed == 297);
        QCOMPARE(project.state().labelling->labels.labelledCount(), 3);
        QCOMPARE(project.train({.epochs = 1, .spread = false}, {}).guessed, 0);
    }

    void keepsItsSurveyAndRemakesADamagedOne() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writePractice(scratch);
        int surveys = 0;
        const Job job{.progressed = [&](double done) { surveys += done == 0 ? 1 : 0; }};
        const auto kernel = [&] { return Project(path).state().neighbourhood->get(job)->kernel; };
        const Matrix first = kernel();
        QVERIFY(kernel() == first && surveys == 1);
        openProjectFile(path).execute("UPDATE survey SET links = zeroblob(length(links))");
        QVERIFY(kernel() == first && surveys == 2);
    }

    void learnsNothingFromTheAudit() {
        const auto trained = [](bool audits) {
            const Scratch scratch;
            Project project(Bands().writePractice(scratch));
            answerHints(project, 3);
            for (const int sample : auditQueue(project.state().labelling->labels, audits ? 20 : 0))
                project.changeLabels(giveAnswers({{sample, AnswerKind::Audit, 0}}));
            project.train(quickRequest(2), {});
            return project.state().model->checkpoint;
        };
        QVERIFY(trained(true) == trained(false));
    }

    void doesNotSpreadHeldOutAnswers() {
        const Scratch scratch;
        Project project(Bands(2400).writeProject(scratch));
        std::vector<Answer> answers(300);
        for (int sample = 0; sample < 300; ++sample)
            answers[sample] = {sample, AnswerKind::Clear};
        project.changeLabels(giveAnswers(answers));
        const Labels before = Lesson(project.state(), {}, {}).taught();
        answers.clear();
        for (const int sample : splitSamples(project.state().labelling->labels, true).heldOut)
            if (sample >= 300)
                answers.push_back({sample, AnswerKind::Yes, (sample + 1) % 3});
        QVERIFY(answers.size() > 100);
        project.changeLabels(giveAnswers(answers));
        const Labels after = Lesson(project.state(), {}, {}).taught();
        QVERIFY(
            before.labelledCount() == 2400 &&
            std::equal(before.target.values.begin(), before.target.values.begin() + 900, after.target.values.begin()));
    }

    void followsAMergeAndItsUndoingWithAndWithoutRetraining() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        trainedAccuracy(project, quickRequest(20));
        const auto firstPredictions = [&] {
            const std::vector<int> all = project.state().predictions();
            return std::vector(all.begin(), all.begin() + 3);
        };
        project.changeLabels(renameTerm(2, "renamed"));
        project.changeLabels(mergeTerm(1, 0));
        QCOMPARE(firstPredictions(), (std::vector{0, 0, 2}));
        QVERIFY(trainedAccuracy(project, quickRequest(20)) == 1.0);
        QVERIFY(!project.state().model->map.terms.has(1));
        project.changeLabels(TimeTravel::Undo);
        QVERIFY(trainedAccuracy(project, quickRequest(60)) == 1.0);
        QCOMPARE(firstPredictions(), (std::vector{0, 1, 2}));
        project.changeLabels(deleteTerm(2));
        QVERIFY(firstPredictions()[2] != 2);
    }

    void givesNoMembershipInATermThatNothingWasSaidOf() {
        const Scratch scratch;
        Project project(Bands().writeProject(scratch));
        project.changeLabels(addGroup("tags", false));
        project.changeLabels(addTerm("bold", 1));
        const auto knownAfterARun = [&] {
            project.train(quickRequest(1), {});
            return TermReader(project.state().labelling->vocabulary, project.state().model->map.terms).knows(3);
        };
        QVERIFY(!knownAfterARun());
        project.changeLabels(giveAnswers({{0, AnswerKind::Yes, 3}}));
        QVERIFY(knownAfterARun());
    }

    void storesBackgroundRunsAsOneAndSparesTheRunBefore() {
        const Scratch scratch;
        Project project(Bands(60).writeProject(scratch));
        project.train(quickRequest(60), {});
        const Checkpoint chosen = project.state().model->checkpoint;
        for (int run = 0; run < 2; ++run)
            project.train({.background = true, .threads = 1}, {});
        Project reopened(project.state().path);
        const std::vector<Run> runs = reopened.state().runs;
        QVERIFY(runs.size() == 2 && runs[1].parent == 1 && runs[1].epochs == 2 * backgroundSteps &&
                runs[1].options.rateFactor == 0.05);
        const Curve curve = reopened.state().model->curve;
        QVERIFY(std::ranges::is_sorted(curve, {}, &CurvePoint::epoch) &&
                std::ranges::count(curve, 100.0, &CurvePoint::epoch) > 0);
        reopened.useRun(1);
        QVERIFY(reopened.state().model->checkpoint == chosen);
    }

    void bringsATermToTheSamplesThatItWinsFromAfar() {
        const Bands bands(6);
        Matrix positions(6, 2);
        positions.values = {0, 0, 3, 1, -3, 0, 0, 0, 5, 1, -3, 0};
        TermLayer terms{Matrix(3, 2), Matrix(3, 4)};
        terms.centres.values = {0, 0, 6.5F, 0, 9, 9};
        terms.shapes.values = {1, 0, 0, 1, 0.8F, 0, 0, 0.8F, 1, 0, 0, 1};
        reseatStrayTerms(terms, bands.trainingSet(), positions);
        // The third wins none of its samples, so it still has to be learnt.
        QCOMPARE(terms.centres.values, (std::vector<float>{0, 0, 4, 1, 9, 9}));
    }

    void trainsLongerOnSpreadLabelsUnlessTold() {
        TrainOptions options;
        adaptToSpreadLabels(options, {}, 60'000, false);
        QVERIFY(options.epochs == 16 && options.distortion == 1 && !requestLike(options, true).distortion);
        adaptToSpreadLabels(options, {}, 60'000, true);
        QVERIFY(options.epochs == 3 && options.rateFactor < 1);
        const TrainRequest told{.epochs = 5, .distortion = 0};
        options = resolveOptions(told, nullptr);
        adaptToSpreadLabels(options, told, 60'000, false);
        QVERIFY(options.epochs == 5 && requestLike(options, true).distortion == 0);
    }

    void scoresEveryRoundAndSaysWhenToStop() {
        const Scratch scratch;
        Project project(Bands().writePractice(scratch));
        answerHints(project, 20, "my name for ");
        QCOMPARE(scorecardOf(project).verdict, Verdict::GoOn);
        answerHints(project, 20, "my name for ");
        for (const int sample : auditQueue(project.state().labelling->labels, 10))
            project.changeLabels(giveAnswersNaming(concat("my name for ", sample % 3), {{sample, AnswerKind::Audit}}));
        const Scorecard card = scorecardOf(project);
        QVERIFY(card.rounds.size() == 4 && card.rounds[0].answered == 10 && card.rounds[0].changed == 1 &&
                card.rounds[3].changed == 0);
        QVERIFY(card.rounds[0].spread.truth == 1.0 && card.rounds[0].spread.audit.right == 10 && !card.model);
        QCOMPARE(card.verdict, Verdict::TryBest);
        trainedAccuracy(project, quickRequest(30));
        QCOMPARE(scorecardOf(project).verdict, Verdict::Stop);

        project.changeLabels(giveAnswersNaming("new", {{auditQueue(project.state().labelling->labels, 1)[0]}}));
        VERIFY_CONTAINS(QString::fromStdString(scorecardOf(project).advice), "new class");
    }
};

FUZZYSCOPE_SUITE(LoopTest)

} // namespace fuzzyscope::testing

#include "loop_test.moc"
