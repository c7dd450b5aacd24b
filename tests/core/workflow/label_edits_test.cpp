#include "core/labelling/audit.h"
#include "core/workflow/export/label_export.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/output_file.h"
#include "core/workflow/project.h"
#include "core/workflow/term_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class LabelEditsTest : public QObject {
    Q_OBJECT

    /// The labels by name, since an undone term keeps its number.
    static std::string described(const Project& project) {
        const auto& [vocabulary, labels, journal, catalogue] = *project.state().labelling;
        std::vector<int> terms = vocabulary.termsInUse();
        std::ranges::sort(terms, {}, [&known = vocabulary](int term) { return known.terms[term].name; });
        std::string text;
        for (const int term : terms) {
            text += concat('\n', vocabulary.terms[term].name, vocabulary.terms[term].colour.value_or(0), ':');
            for (int sample = 0; sample < labels.mask.rows; ++sample)
                text += concat(' ', labels.mask(sample, term) > 0 ? labels.target(sample, term) : -1);
        }
        return text + concat(labels.audited.size(), ' ', std::ranges::count(labels.skipped, true));
    }

    static LabelEdit anyEdit(const Vocabulary& vocabulary, std::mt19937& random) {
        const std::vector<int> terms = vocabulary.termsInUse();
        const auto sample = static_cast<int>(random() % 6);
        const std::string name = concat("n", random());
        if (terms.size() < 2)
            return giveAnswersNaming(name, {{sample}});
        const int term = terms[random() % terms.size()];
        const int other = terms[random() % terms.size()];
        const std::array edits{giveAnswersNaming(name, {{sample}}),
                               giveAnswers({{sample, AnswerKind::Yes, term}}),
                               giveAnswers({{sample, AnswerKind::Degree, term, 0}}),
                               giveAnswers({{sample, AnswerKind::Skip}}),
                               giveAnswers({{sample, AnswerKind::Clear}}),
                               giveAnswers({{sample, AnswerKind::Audit, term}}),
                               renameTerm(term, name),
                               recolourTerm(term, sample),
                               mergeTerm(term, other),
                               deleteTerm(term),
                               addGroup(name, sample > 2),
                               addTerm(name, countOf(vocabulary.groups) - 1),
                               setImplication(term, other, true),
                               deleteGroup(countOf(vocabulary.groups) - 1)};
        return edits.at(random() % edits.size());
    }

private Q_SLOTS:
    void undoesAndRedoesAnyHistoryAfterReopening() {
        const Scratch scratch;
        const std::filesystem::path path = Bands(6).writePractice(scratch);
        Project project(path);
        std::mt19937 random(1);
        std::vector<std::string> states{described(project)};
        for (int step = 0; step < 150; ++step) {
            const Journal before = project.state().labelling->journal;
            if (random() % 4 == 0 && !before.done.empty()) {
                project.changeLabels(TimeTravel::Undo);
                states.pop_back();
            } else {
                failureOf([&] { project.changeLabels(anyEdit(project.state().labelling->vocabulary, random)); });
                if (project.state().labelling->journal.revision != before.revision)
                    states.push_back(described(project));
            }
            QCOMPARE(described(project), states.back());
            QCOMPARE(described(Project(path)), states.back());
        }
        QVERIFY(states.size() > 40);
        for (int state = countOf(states) - 2; state >= 0; --state) {
            Project(path).changeLabels(TimeTravel::Undo);
            QCOMPARE(described(Project(path)), states[state]);
        }
        VERIFY_FAILS(project.changeLabels(TimeTravel::Undo), "nothing to undo");
        for (const std::string& state : std::span(states).subspan(1)) {
            project.changeLabels(TimeTravel::Redo);
            QCOMPARE(described(project), state);
        }
    }

    void makesClassesAgainAfterTheFirstWasUndone() {
        const Scratch scratch;
        Project project(Bands(6).writePractice(scratch));
        project.changeLabels(giveAnswersNaming("typo", {{0}}));
        project.changeLabels(TimeTravel::Undo);
        QCOMPARE(project.changeLabels(giveAnswersNaming("  cat ", {{0}})),
                 "Labelled sample 0 as cat. That is a new class.");
        project.changeLabels(giveAnswersNaming("CAT", {{1}}));
        QCOMPARE(project.state().labelling->vocabulary.classes(), std::vector{1});
        QCOMPARE(project.state().labelling->labels.labelledCount(), 2);
    }

    void forgetsANoThatAMergeHasMadeUntrue() {
        const Scratch scratch;
        Project project(Bands(6).writeProject(scratch));
        project.changeLabels(giveAnswers({{1, AnswerKind::Degree, 0, 0}, {0, AnswerKind::Degree, 1, 0}}));
        project.changeLabels(mergeTerm(1, 0));
        project.changeLabels(giveAnswers({{3, AnswerKind::Degree, 0, 0}}));
        QCOMPARE(project.state().labelling->labels.classOf, (std::vector{0, 0, 2, noTerm, 0, 2}));
    }

    void doesNotBringBackWhatADeletedClassReplaced() {
        const Scratch scratch;
        Project project(Bands(3).writeProject(scratch));
        project.changeLabels(giveAnswers({{0, AnswerKind::Yes, 1}}));
        project.changeLabels(deleteTerm(1));
        QCOMPARE(project.state().labelling->labels.classOf, (std::vector{noTerm, noTerm, 2}));
        QVERIFY(project.state().labelling->labels.isOpen(0));
    }

    void refusesWhatMakesNoSenseAndChangesNothing() {
        const Scratch scratch;
        Project project(Bands(6).writeProject(scratch));
        Project stale(project.state().path);
        project.changeLabels(deleteTerm(2));
        const QByteArray before = contentsOf(project.state().path);
        VERIFY_FAILS(project.changeLabels(renameTerm(0, "1")), "already has '1'");
        VERIFY_FAILS(project.changeLabels(renameTerm(0, " ")), "cannot be empty");
        VERIFY_FAILS(project.changeLabels(addGroup("CLASS", true)), "already is a group");
        VERIFY_FAILS(project.changeLabels(deleteGroup(0)), "holds the classes");
        VERIFY_FAILS(project.changeLabels(mergeTerm(0, 0)), "another of its own group");
        VERIFY_FAILS(project.changeLabels(setImplication(0, 1, true)), "another group");
        VERIFY_FAILS(project.changeLabels(setLabel(0, {1.0F, 0.5F})), "is exclusive");
        VERIFY_FAILS(stale.changeLabels(giveAnswers({{0, AnswerKind::Yes, 2}})), "no longer in use");
        QCOMPARE(contentsOf(project.state().path), before);
    }

    void setsATargetAndAMask() {
        const Scratch scratch;
        Project project(Bands(1).writeProject(scratch));
        project.changeLabels(addTerm("b", 0));
        project.changeLabels(addTerm("c", 0));
        project.changeLabels(setLabel(0, {0.4F, std::nullopt, 0.0F}));
        QCOMPARE(project.state().labelling->labels.target.values, (std::vector<float>{0.4F, 0, 0}));
        QCOMPARE(project.state().labelling->labels.mask.values, (std::vector<float>{1, 0, 1}));
    }

    void takesOnlyTheSamplesThatTheAuditDrew() {
        const Scratch scratch;
        Project project(Bands().writePractice(scratch));
        const std::vector<int> drawn = auditQueue(project.state().labelling->labels, 3);
        const auto file = [&](const std::string& rows) {
            return importAudit(scratch.write("a.csv", QByteArray::fromStdString("id,label,value\n" + rows)));
        };
        VERIFY_FAILS(project.changeLabels(file(concat(drawn[0], ",a,\n", drawn[2], ",a,\n"))), "which the audit drew");
        VERIFY_FAILS(project.changeLabels(file(concat(drawn[0], ",a,0\n"))), "a class or a skip");
        project.changeLabels(file(concat(drawn[1], ",,skip\n", drawn[0], ",a,\n")));
        QCOMPARE(project.state().labelling->labels.labelledCount(), 0);
        QCOMPARE(auditQueue(project.state().labelling->labels, 1), std::vector{drawn[2]});
        QCOMPARE(project.changeLabels(releaseAudit()), "Turned 1 audit answer into labels.");
        QVERIFY(project.state().labelling->labels.classOf[drawn[0]] == 0 &&
                standingAudit(project.state().labelling->labels).empty());
    }

    void exportsGuessesThatNeverComeBackAsAnswers() {
        const Scratch scratch;
        Project project(Bands().writePractice(scratch));
        project.changeLabels(
            importLabels(scratch.write("a.csv", "id,label,value,group,scope\n0,=a,,\n1,\"b,\",,\n2,c,,\n3,c,0,\n4,c,0."
                                                "25,\n5,,skip,\n0,t,1,tags,term\n1,u,1,tags,term\n")));
        const auto saveLabels = [&](const std::filesystem::path& file) {
            saveText(file, {project.state().path},
                     [&](std::ostream& out) { writeLabels(spreadLabels(project.state(), {}), out); });
        };
        saveLabels(scratch.path("out.csv"));
        VERIFY_CONTAINS(contentsOf(scratch.path("out.csv")), "\n0,'=a,1,class,,given,\n");
        VERIFY_CONTAINS(contentsOf(scratch.path("out.csv")), "\n6,'=a,1,class,,inferred,");
        VERIFY_FAILS(saveLabels(project.state().path), "the project itself");
        const Scratch elsewhere;
        Project copy(Bands().writePractice(elsewhere));
        copy.changeLabels(importLabels(scratch.path("out.csv")));
        QCOMPARE(described(copy), described(project));
        QVERIFY(copy.state().labelling->vocabulary.groups == project.state().labelling->vocabulary.groups);
    }
};

FUZZYSCOPE_SUITE(LabelEditsTest)

} // namespace fuzzyscope::testing

#include "label_edits_test.moc"
