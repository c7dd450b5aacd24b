#include "core/data/data_source.h"
#include "core/fuzzy/labels.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class LabelsTest : public QObject {
    Q_OBJECT

    const Vocabulary m_digits = resolveData(mnistName).vocabulary;

    static Answer yes(int term) { return {0, AnswerKind::Yes, term}; }
    static Answer degree(int term, float value) { return {0, AnswerKind::Degree, term, value}; }

    /// One character a term: its target, ~ for a degree, or . where it is masked out.
    QString label(const std::vector<Answer>& answers) const {
        const Labels labels = resolveAnswers(m_digits, 1, answers);
        QString text;
        for (int term = 0; term < m_digits.termCount(); ++term) {
            const float target = labels.target(0, term);
            const QString known = target == std::round(target) ? QString::number(target) : "~";
            text += labels.mask(0, term) == 0 ? "." : known;
        }
        return text;
    }

private Q_SLOTS:
    void givesTheFourMasksOfTheArticle() {
        QCOMPARE(label({yes(0)}), "100000000010");
        QCOMPARE(label({degree(0, 1)}), "1...........");
        QCOMPARE(label({degree(0, 0)}), "0...........");
        QCOMPARE(label({}), "............");
    }

    void knowsWhichDigitsHaveALoop() {
        for (int digit = 0; digit < 10; ++digit)
            QCOMPARE(label({yes(digit)}).right(2), QString("0689").contains(QString::number(digit)) ? "10" : "01");
    }

    void addsUpRefusals() { QCOMPARE(label({degree(1, 0), degree(7, 0), degree(4, 0.5)}), ".0..~..0...."); }

    void letsTheLaterAnswerStand() {
        QCOMPARE(label({yes(8), yes(3)}), "000100000001");
        QCOMPARE(label({yes(8), degree(8, 0)}), "........0...");
        QCOMPARE(label({degree(8, 0), yes(8)}), "000000001010");
        QCOMPARE(label({degree(3, 1), degree(5, 1)}), ".....1......");
        QCOMPARE(label({yes(8), degree(3, 0.4F)}), "...~........");
    }

    void keepsAYesThatALaterAnswerAgreesWith() {
        QCOMPARE(label({yes(8), degree(3, 0)}), label({yes(8)}));
        QCOMPARE(label({yes(8), degree(8, 1)}), label({yes(8)}));
        QCOMPARE(label({yes(8), {0, AnswerKind::Skip}}), label({yes(8)}));
    }

    void letsAnExplicitAnswerOverruleAnImpliedOne() {
        QCOMPARE(label({yes(10), yes(4)}), "000010000010");
        QCOMPARE(label({yes(4), degree(10, 1)}), "000010000010");
    }

    void forgetsOnClear() { QCOMPARE(label({yes(8), {0, AnswerKind::Clear}, degree(1, 0)}), ".0.........."); }

    void keepsTagsIndependent() {
        Vocabulary tags;
        tags.addTerm("bold", tags.addGroup("style", false));
        tags.addTerm("italic", 0);
        tags.addTerm("faint", 0);
        const Labels labels = resolveAnswers(tags, 1, std::vector{yes(0), yes(1)});
        QCOMPARE(labels.target.values, (std::vector<float>{1, 1, 0}));
        QCOMPARE(labels.mask.values, (std::vector<float>{1, 1, 0}));
    }

    void alwaysHonoursTheLastAnswerAndTheExclusion() {
        std::mt19937 random(1);
        std::vector<Answer> answers;
        for (int round = 0; round < 500; ++round) {
            const int term = static_cast<int>(random() % 12);
            answers.push_back(random() % 3 == 0 ? yes(term) : degree(term, static_cast<float>(random() % 3) / 2));
            const Labels labels = resolveAnswers(m_digits, 1, answers);
            QCOMPARE(labels.target(0, term), answers.back().value);
            QCOMPARE(labels.mask(0, term), 1);
            QVERIFY(std::ranges::count(labels.target.row(0).first(10), 1.0F) <= 1);
            QVERIFY(std::ranges::count(labels.target.row(0).last(2), 1.0F) <= 1);
        }
    }
};

FUZZYSCOPE_SUITE(LabelsTest)

} // namespace fuzzyscope::testing

#include "labels_test.moc"
