#include "core/workflow/article/designs.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/project.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace fuzzyscope::testing {

class ArticleTest : public QObject {
    Q_OBJECT

    static QFileInfoList trialsIn(const Scratch& scratch) {
        return QDir(scratch.path("results/trials").c_str()).entryInfoList({"*.json"});
    }

private Q_SLOTS:
    void runsEveryExperimentAndGoesOnWhenInterrupted() {
        const Scratch scratch;
        const ArticleOptions options{
            .folder = scratch.path("results"), .epochs = 1, .seeds = 2, .digits = fewDigits(scratch, 300)};
        std::stop_source stop;
        const auto stopHalfWay = [&](double done) {
            if (done > 0.3)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 reproduceArticle(options, {1, stop.get_token(), stopHalfWay}, [](const Finding&) {}));
        const QFileInfoList early = trialsIn(scratch);
        QVERIFY(early.size() > 3);
        // A result that is changed by hand shows that its trial is not run again.
        for (const QFileInfo& file : early)
            scratch.write("results/trials/" + file.fileName().toStdString(),
                          R"({"accuracy":0.1234,"median_own_membership":0,"reconstruction_nats":1})");

        std::vector<Finding> findings;
        reproduceArticle(options, {2}, [&](const Finding& finding) { findings.push_back(finding); });
        QVERIFY(trialsIn(scratch).size() > early.size());
        QCOMPARE(countOf(findings), 5);
        QCOMPARE(contentsOf(scratch.path("results/terms.csv")).count(",12.34\n"), 8);
        for (const auto& [name, lines] : {std::pair("plain-vae", 601), std::pair("terms", 9),
                                          std::pair("unlabelled", 19), std::pair("latent-size", 13)})
            QCOMPARE(contentsOf(scratch.path(concat("results/", name, ".csv"))).count('\n'), lines);
        QCOMPARE(countOf(findings[0].maps[0].project.labelling->vocabulary.termsInUse()), 10);
        QCOMPARE(countOf(findings[2].maps[0].routes), 2);

        Project(scratch.path("results/trials/digits.fuzzyscope")).changeLabels(giveAnswers({{0, AnswerKind::Clear}}));
        VERIFY_FAILS(reproduceArticle(options, {}, {}), "have been changed");
    }

    void saysWhetherTheGainIsReal() {
        VERIFY_CONTAINS(judgeGain({1.2, 0.5}).c_str(), "the article's gain is real");
        VERIFY_CONTAINS(judgeGain({0.3, 0.2}).c_str(), "less than the article's point");
        VERIFY_CONTAINS(judgeGain({0.1, 0.2}).c_str(), "not real");
        VERIFY_CONTAINS(judgeGain({0.6, 0.8}).c_str(), "neither confirm nor rule out");
        VERIFY_CONTAINS(judgeGain({0.6}).c_str(), "one seed cannot say");
    }

    void thePapersRecipeTeachesItsDecoder() {
        const Scratch scratch;
        createProject(scratch.path("digits.fuzzyscope"), fewDigits(scratch, 1500));
        Project project(scratch.path("digits.fuzzyscope"));
        project.train({.preset = Preset::Paper, .network = Network::Compact, .epochs = 30, .gamma = 0, .threads = 1},
                      {});
        project.settle({}, {});
        // The mean image, which is all that it learns under the true KL term, costs about 200 nats.
        const double nats = project.state().currentRun()->test.value_or(TestScores{1000}).reconstruction;
        QVERIFY2(nats < 180, concat(nats).c_str());
    }
};

FUZZYSCOPE_SUITE(ArticleTest)

} // namespace fuzzyscope::testing

#include "article_test.moc"
