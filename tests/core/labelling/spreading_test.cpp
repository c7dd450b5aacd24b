#include "core/labelling/audit.h"
#include "core/labelling/hints.h"
#include "core/labelling/selection.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>
#include <set>

namespace fuzzyscope::testing {

class SpreadingTest : public QObject {
    Q_OBJECT

    Bands m_bands;
    std::unique_ptr<Neighbourhood> m_near;

    Spread spread(const std::vector<Answer>& answers) {
        m_bands.answer(answers);
        return spreadAnswers(*m_near, m_bands.vocabulary, m_bands.labels);
    }

    static std::vector<Answer> rightAnswers(int count) {
        std::vector<Answer> answers(count);
        for (int sample = 0; sample < count; ++sample)
            answers[sample] = {sample, AnswerKind::Yes, sample % 3};
        return answers;
    }

    int rightIn(const Spread& result) const {
        const std::vector<int> classes = result.bestClasses(m_bands.labels);
        int right = 0;
        for (int sample = 0; sample < countOf(classes); ++sample)
            right += classes[sample] == sample % 3 ? 1 : 0;
        return right;
    }

    static int guessCount(const Spread& result) {
        return countOf(result.classes) - static_cast<int>(std::ranges::count(result.classes, noTerm, &Guess::term));
    }

private Q_SLOTS:
    void initTestCase() { m_near = std::make_unique<Neighbourhood>(surveySamples({m_bands.images}, {})); }
    void init() { m_bands = Bands(); }

    void labelsEverythingFromOneAnswerForEachClass() {
        const Spread result = spread(rightAnswers(3));
        QCOMPARE(rightIn(result), 300);
        QCOMPARE(guessCount(result), 297);
    }

    void leavesAClassThatWasNotMetWithoutGuesses() {
        for (const int met : {0, 1, 2}) {
            const Spread result = spread(rightAnswers(met));
            VERIFY_NEAR(guessCount(result), 99 * met, met);
            QCOMPARE(rightIn(result), 100 * met);
        }
    }

    void spreadsNoesAlone() {
        std::vector<Answer> noes(12);
        for (int sample = 0; sample < 12; ++sample)
            noes[sample] = {sample, AnswerKind::Degree, (sample + 1 + sample / 6) % 3, 0};
        QCOMPARE(rightIn(spread(noes)), 300);
    }

    void neverGuessesOverAnAnswer() {
        std::vector<Answer> answers = rightAnswers(9);
        answers.insert(answers.end(), {{30, AnswerKind::Degree, 0, 0},
                                       {33, AnswerKind::Yes, 1},
                                       {36, AnswerKind::Degree, 0, 0.3F},
                                       {39, AnswerKind::Degree, 2, 0},
                                       {42, AnswerKind::Degree, 1, 1}});
        const Spread result = spread(answers);
        QVERIFY(result.classes[30].term != 0 && result.classes[33].term == noTerm);
        const Labels& given = m_bands.labels;
        const Labels taught = withGuesses(m_bands.vocabulary, given, result);
        for (std::size_t index = 0; index < given.mask.values.size(); ++index)
            QVERIFY(given.mask.values[index] == 0 || taught.target.values[index] == given.target.values[index]);
        QVERIFY(taught.target(39, 0) == 1 && taught.mask(42, 0) == 0 && taught.classOf == given.classOf);
    }

    void guessesNoOtherClassForASampleWithADegreeOfItsOwn() {
        for (int sample = 9; sample < 60; ++sample) {
            std::vector<Answer> answers = rightAnswers(3);
            answers.push_back({sample, AnswerKind::Degree, sample % 3, 0.5F});
            QCOMPARE(spread(answers).classes[sample].term, noTerm);
        }
    }

    void outvotesAndDisputesAWrongAnswer() {
        std::vector<Answer> answers = rightAnswers(15);
        answers[6].term = 2;
        const Spread result = spread(answers);
        QCOMPARE(rightIn(result), 299);
        const std::vector<Dispute> disputes = rankDisputes(m_bands.labels, result, {});
        QVERIFY(disputes[0].sample == 6 && disputes[0].rival == 0 && disputes[0].isSerious() &&
                !disputes[1].isSerious());

        answers.push_back({6, AnswerKind::Skip});
        const Spread confirmed = spread(answers);
        QVERIFY(rankDisputes(m_bands.labels, confirmed, {})[0].sample != 6);
    }

    void leavesOneOutAsARefitWould() {
        // The last is wrong, so it has a rival. All are confirmed, so none is weighed down.
        std::vector<Answer> answers = rightAnswers(9);
        for (int sample = 0; sample < 8; ++sample)
            answers.push_back({sample, AnswerKind::Skip});
        answers.insert(answers.end(), {{8, AnswerKind::Yes, 0}, {8, AnswerKind::Skip}});
        m_bands.answer(answers);
        const GroupScores::Witness last = scoreGroup(*m_near, m_bands.vocabulary, m_bands.labels, 0).witnesses.back();
        answers.push_back({8, AnswerKind::Clear});
        m_bands.answer(answers);
        const Matrix without = scoreGroup(*m_near, m_bands.vocabulary, m_bands.labels, 0).scores;
        const int cell = m_near->cellOf(8);
        VERIFY_NEAR(last.dispute, without(cell, 2) - without(cell, 0), 1e-3);
    }

    void spreadsTagsAndFillsInWhatAGuessImplies() {
        Vocabulary& vocabulary = m_bands.vocabulary;
        const int tag = vocabulary.addTerm("tag", vocabulary.addGroup("tags", false));
        const int high = vocabulary.addTerm("high", vocabulary.addGroup("height", true));
        vocabulary.imply(0, high);
        std::vector<Answer> answers = rightAnswers(3);
        answers.insert(answers.end(), {{1, AnswerKind::Yes, tag}, {2, AnswerKind::Degree, tag, 0}});
        const Spread result = spread(answers);
        const Labels taught = withGuesses(vocabulary, m_bands.labels, result);
        QVERIFY(taught.target(100, tag) == 1 && taught.target(101, tag) == 0 && taught.mask(101, tag) == 1);
        QVERIFY(taught.mask(99, tag) == 0 && taught.target(99, high) == 1);
    }

    void asksAboutEveryClassFirst() {
        const Spread nothing = spread({});
        std::set<int> classes;
        for (const Hint& hint : chooseHints(*m_near, m_bands.labels, nothing, {}, 3)) {
            QVERIFY(hint.reason == Reason::Typical && hint.suggestion == noTerm);
            classes.insert(hint.sample % 3);
        }
        QCOMPARE(countOf(classes), 3);
    }

    void asksEachOpenSampleOnceAndNoOther() {
        const Spread result = spread({{0, AnswerKind::Yes, 0},
                                      {1, AnswerKind::Skip},
                                      {2, AnswerKind::Degree, 0, 0},
                                      {3, AnswerKind::Audit, 0},
                                      {4, AnswerKind::Skip},
                                      {4, AnswerKind::Clear}});
        const std::vector<Hint> hints = chooseHints(*m_near, m_bands.labels, result, {}, 1000);
        std::set<int> asked;
        for (const Hint& hint : hints)
            asked.insert(hint.sample);
        QVERIFY(hints.size() == 296 && asked.size() == 296 && *asked.begin() == 4);
        QVERIFY(std::ranges::count(hints, Reason::Novel, &Hint::reason) > 0);
    }

    void turnsToTheBordersOnceTheCellsAreSure() {
        Spread result = spread(rightAnswers(63));
        result.classes[200] = {2, 0, 0.1F};
        const Hint hint = chooseHints(*m_near, m_bands.labels, result, {}, 1).at(0);
        QVERIFY(hint.sample == 200 && hint.reason == Reason::Doubtful && hint.rival == 0);
    }

    void asksWhereTheModelDisagrees() {
        const Spread result = spread(rightAnswers(30));
        std::vector<int> predictions = result.bestClasses(m_bands.labels);
        std::ranges::replace(predictions, 1, 2);
        const Hint hint = chooseHints(*m_near, m_bands.labels, result, predictions, 1).at(0);
        QVERIFY(hint.reason == Reason::LikelyError && hint.suggestion == 1 && hint.rival == 2);
    }

    void keepsTheAuditOutOfTheLabels() {
        QCOMPARE(
            guessCount(spread({{0, AnswerKind::Audit, 0}, {1, AnswerKind::Audit, 2}, {2, AnswerKind::Audit, noTerm}})),
            0);
        QCOMPARE(m_bands.labels.labelledCount(), 0);
        const std::vector<int> zeros(300);
        QCOMPARE(scoreAudit(m_bands.labels, zeros).text(), "50.0% (9.5 to 90.5)");
        m_bands.answer({{0, AnswerKind::Audit, 0}, {1, AnswerKind::Audit, 2}, {1, AnswerKind::Yes, 2}});
        QCOMPARE(scoreAudit(m_bands.labels, zeros).total, 1);
        QCOMPARE(countOf(auditQueue(m_bands.labels, 1000)), 298);
    }

    void givesWilsonsInterval() {
        QCOMPARE((Estimate{9, 10}.text()), "90.0% (59.6 to 98.2)");
        QCOMPARE((Estimate{100, 100}.text()), "100.0% (96.3 to 100.0)");
        std::mt19937 random(1);
        int covered = 0;
        for (int audit = 0; audit < 10'000; ++audit) {
            const double truth = std::uniform_real_distribution(0.7, 0.99)(random);
            const Estimate estimate{std::binomial_distribution(100, truth)(random), 100};
            covered += estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
        }
        VERIFY_NEAR(covered, 9500, 100);
    }

    void putsTheStraysOfASelectionFirst() {
        std::vector<int> selection;
        for (int sample = 0; sample < 300; ++sample)
            if (sample % 3 == 0 || sample == 100)
                selection.push_back(sample);
        const std::vector<int> noClasses(300, noTerm);
        QCOMPARE(leastTypicalFirst(selection, {Matrix(300, 2, 100)}, &m_near->graph, noClasses, 1), std::vector{100});
        QCOMPARE(majorityClass(selection, m_bands.labels.classOf), 0);
        QCOMPARE(majorityClass(std::vector{0, 1}, m_bands.labels.classOf), noTerm);
    }
};

FUZZYSCOPE_SUITE(SpreadingTest)

} // namespace fuzzyscope::testing

#include "spreading_test.moc"
