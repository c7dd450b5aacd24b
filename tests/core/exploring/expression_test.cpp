#include "core/exploring/generation.h"
#include "core/exploring/phrase.h"
#include "core/fuzzy/operators.h"
#include "tests/support/suite.h"

namespace fuzzyscope::testing {

class ExpressionTest : public QObject {
    Q_OBJECT

    Vocabulary m_vocabulary;
    TermLayer m_layer{Matrix(5, 2), Matrix(5, 4)};

    /// At the origin, where the terms have the memberships 0.8, 0.5, 0.25, 0.1 and 0.6.
    double truthOf(const std::string& text) const {
        const TermReader terms(m_vocabulary, m_layer);
        return Expression(text, m_vocabulary, terms).truthsAt(terms, Matrix(1, 2))[0];
    }

private Q_SLOTS:
    void initTestCase() {
        m_vocabulary.addGroup("digit", true);
        m_vocabulary.addGroup("closed loop", true);
        const std::array names{"4", "black and \"white\"", "loop", "no loop", "4"};
        const std::array memberships{0.8F, 0.5F, 0.25F, 0.1F, 0.6F};
        for (int term = 0; term < m_layer.count(); ++term) {
            m_vocabulary.addTerm(names.at(term), term < 2 ? 0 : 1);
            m_layer.centres(term, 0) = std::sqrt(-std::log(memberships.at(term)));
            m_layer.shapes(term, 0) = m_layer.shapes(term, 3) = 1;
        }
    }

    void worksTruthsOut_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("truth");
        const auto add = [](const char* text, double truth) { QTest::newRow(text) << text << truth; };
        add("4 and loop", 0.2);
        add("4 AND Not LOOP", 0.6);
        add("4 or loop", 0.85);
        add("no loop or 4 and loop", 0.28);
        add("(no loop or 4) and loop", 0.205);
        add("not 4 and loop", 0.05);
        add("not (4 and loop)", 0.8);
        add("very 4", 0.64);
        add("not somewhat loop", 0.5);
        add("somewhat not loop", std::sqrt(0.75));
        add("closed loops", 0.25);
        add("closed loop:4", 0.6);
        add("4 implies loop", sigmoidalImplication(Truth::of(0.8F), Truth::of(0.25F)).yes);
        add("loop implies 4 implies no loop",
            sigmoidalImplication(Truth::of(0.25F), sigmoidalImplication(Truth::of(0.8F), Truth::of(0.1F))).yes);
    }
    void worksTruthsOut() {
        QFETCH(QString, text);
        QFETCH(double, truth);
        VERIFY_NEAR(truthOf(text.toStdString()), truth, 1e-5);
    }

    void readsEveryNameAsItSpellsIt() {
        for (int term = 0; term < m_layer.count(); ++term)
            VERIFY_NEAR(truthOf(Phrase::spelling(m_vocabulary, term)), m_layer.membership(term, Matrix(1, 2).values),
                        1e-6);
    }

    void saysWhatIsWrong() {
        VERIFY_FAILS(truthOf(""), "expected a name at the end");
        VERIFY_FAILS(truthOf("4 and or loop"), "expected a name before 'or'");
        VERIFY_FAILS(truthOf("(4 and loop"), "expected ')'");
        VERIFY_FAILS(truthOf("4)"), "before ')'");
        VERIFY_FAILS(truthOf("4 not loop"), "expected 'and'");
        VERIFY_FAILS(truthOf("4 and cat"), "no term 'cat'");
        VERIFY_FAILS(truthOf("\"4"), "not closed");
        VERIFY_FAILS(truthOf(std::string(100'000, '(')), "limit of 400 words");
    }

    void drawsLatentsWhereItHolds() {
        LatentMap map{Matrix(400, 3), m_layer};
        for (int sample = 0; sample < map.positions.rows; ++sample)
            map.positions(sample, 0) = static_cast<float>(sample) / 50 - 4;
        const TermReader terms(m_vocabulary, m_layer);
        const Expression expression("4 and loop", m_vocabulary, terms);
        const Draws draws = drawLatents(expression, terms, map, 20, 1);
        // The product of two equally wide Gaussians peaks half way between them.
        for (int row = 0; row < 20; ++row)
            VERIFY_NEAR(draws.latents(row, 0), (m_layer.centres(0, 0) + m_layer.centres(2, 0)) / 2, 0.7F);
        QVERIFY(std::ranges::is_sorted(draws.truths, std::greater{}));
        QVERIFY(drawLatents(expression, terms, map, 20, 1).latents == draws.latents);
        QVERIFY(drawLatents(expression, terms, map, 20, 2).latents != draws.latents);
    }
};

FUZZYSCOPE_SUITE(ExpressionTest)

} // namespace fuzzyscope::testing

#include "expression_test.moc"
