#include "core/data/term_names.h"
#include "core/workflow/label_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/term_model.h"
#include "ui/panels/label_dialog.h"
#include "ui/panels/term_chips.h"
#include "ui/panels/tile_view.h"
#include "ui/plots/accuracy_plot.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTreeView>

namespace fuzzyscope::testing {

class LabellingTest : public QObject {
    Q_OBJECT

    /// The window, with the gestures of the label panel.
    struct Desk : OpenWindow {
        explicit Desk(const std::filesystem::path& project, bool retrains = false) {
            find<QCheckBox>("follows").setChecked(retrains);
            open(project);
        }

        void awaitHints() {
            await([&] { return tiles.rowCount() > 0 && view.currentIndex().isValid(); });
        }
        int current() const { return tiles.tiles().at(view.currentIndex().row()).sample; }
        /// Does something that makes a step, and waits until that has landed and has been advised on.
        void step(const std::function<void()>& gesture) {
            const std::int64_t before = scene.project().labelling->journal.revision;
            gesture();
            await([&] {
                const std::int64_t now = scene.project().labelling->journal.revision;
                return now > before && (!scene.advice().questions || scene.advice().questions->revision == now);
            });
        }
        void key(Qt::Key code, Qt::KeyboardModifiers keys = {}) {
            step([&] { QTest::keyClick(QApplication::focusWidget(), code, keys); });
        }
        void name(const QString& text) {
            QTest::keyClick(&view, '/');
            QTest::keyClicks(QApplication::focusWidget(), text);
            key(Qt::Key_Return);
        }
        void meetTheClasses() {
            awaitHints();
            for (int hint = 0; hint < 3; ++hint)
                name(QString::number(current() % 3));
        }
        void showShelf(Shelf shelf) {
            auto& bar = find<QTabBar>("shelves");
            QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(static_cast<int>(shelf)).center());
        }
        void clickRow(QListView& list, int row, Qt::MouseButton button = Qt::LeftButton) {
            QTest::mouseClick(list.viewport(), button, {}, list.visualRect(list.model()->index(row, 0)).center());
        }
        void choose(const char* menuName, const QStringList& entries) {
            QMenu* menu = &find<QMenu>(menuName);
            menu->popup({});
            for (const QString& entry : entries) {
                const QList<QAction*> actions = menu->actions();
                const auto found = std::ranges::find_if(
                    actions, [&](const QAction* action) { return action->text().remove('&').startsWith(entry); });
                if (found == actions.end())
                    throw Error("the menu has no ", entry.toStdString());
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
                menu = (*found)->menu();
                await([&] { return menu == nullptr || menu->isVisible(); });
            }
        }

        TileView& view = find<TileView>("tiles");
        TileModel& tiles = find<TileModel>("labelTiles");
    };

    static std::filesystem::path trainedOnThreeAnswers(const Scratch& scratch) {
        Project project(Bands().writePractice(scratch));
        project.changeLabels(importLabels(scratch.write("a.csv", "id,label\n0,0\n1,1\n2,2\n")));
        project.train(quickRequest(40), {});
        return project.state().path;
    }

private Q_SLOTS:
    void labelsFromNothingWhileTheModelFollows() {
        const Scratch scratch;
        Desk ui(Bands().writePractice(scratch), true);
        const QAbstractItemModelTester tiles(&ui.tiles);
        const QAbstractItemModelTester terms(&ui.find<TermModel>());
        ui.meetTheClasses();
        QCOMPARE(std::ranges::count(ui.scene.bestClasses(), noTerm), 0);
        QCOMPARE(ui.scene.labels().labelledCount(), 3);
        QVERIFY(!ui.tiles.faceOf(3).isGiven && ui.tiles.faceOf(3).badge.endsWith('?') && ui.tiles.faceOf(2).isGiven);

        const int first = ui.tiles.tiles()[0].sample;
        ui.key(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(Project(ui.scene.project().path).state().labelling->labels.labelledCount(), 12);
        QVERIFY(ui.tiles.tiles()[0].sample != first && ui.scene.labels().isOpen(ui.current()));
        ui.await(Activity::Idle);
        OpenWindow::await([&] {
            return ui.find<QLabel>("figures").text() ==
                   "Spread labels: 100.0% of the hidden labels\nModel: 100.0% of the hidden labels";
        });
        QCOMPARE(ui.find<AccuracyPlot>().seriesNames(), (QStringList{"spread", "model"}));
        QCOMPARE(countOf(ui.scene.project().runs), 1);

        ui.step([&] { ui.press("undo"); });
        QVERIFY(ui.tiles.tiles()[0].sample == first && ui.view.currentIndex().row() == 3);
    }

    void givesEachKindOfAnswerWithOneKeyOrClick() {
        const Scratch scratch;
        Desk ui(Bands().writePractice(scratch));
        ui.meetTheClasses();
        const auto check = [&](const std::function<void()>& gesture, AnswerKind kind, float value,
                               std::optional<int> term = {}) {
            const int sample = ui.current();
            const Answer expected{sample, kind, term.value_or(ui.scene.bestClasses()[sample]), value};
            ui.step(gesture);
            return ui.scene.project().labelling->journal.answers.back() == expected;
        };
        const auto pressing = [&](Qt::Key code, Qt::KeyboardModifiers keys = {}) {
            return [&ui, code, keys] { QTest::keyClick(&ui.view, code, keys); };
        };
        const int named2 = findTerm(ui.scene.vocabulary(), "2");
        QVERIFY(check(pressing(Qt::Key_Space), AnswerKind::Yes, 1));
        QVERIFY(check(pressing(Qt::Key_Equal), AnswerKind::Degree, 1));
        QVERIFY(check(pressing(Qt::Key_7, Qt::AltModifier), AnswerKind::Degree, 0.7F));
        QVERIFY(check(pressing(Qt::Key_Question), AnswerKind::Skip, 1, noTerm));
        QVERIFY(check([&] { QTest::keyClicks(&ui.view, "2\r"); }, AnswerKind::Yes, 1, named2));
        QCOMPARE(ui.view.currentIndex().row(), 8);
        QVERIFY(check([&] { ui.clickRow(ui.find<TermChips>(), 2, Qt::RightButton); }, AnswerKind::Degree, 0, named2));
        QVERIFY(check([&] { QTest::mouseClick(&ui.find<QAbstractButton>("½"), Qt::LeftButton); }, AnswerKind::Degree,
                      0.5F));
        QVERIFY(check(pressing(Qt::Key_Minus), AnswerKind::Degree, 0));
        QVERIFY(ui.tiles.faceOf(10).caption.startsWith("not "));
        ui.clickRow(ui.view, 0);
        QVERIFY(check(pressing(Qt::Key_Delete), AnswerKind::Clear, 1, noTerm));
    }

    void staysOnASampleThatOnlyGotATag() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writePractice(scratch);
        Project(path).changeLabels(importLabels(scratch.write("a.csv", "id,label,group\n0,first,\n1,dark,look\n")));
        Desk ui(path);
        ui.awaitHints();
        const int sample = ui.current();
        ui.name("dark");
        QCOMPARE(ui.current(), sample);
        // The first Enter only completes the name.
        QTest::keyClick(&ui.view, 'f');
        QTest::keyClicks(QApplication::focusWidget(), "ir\r");
        ui.key(Qt::Key_Return);
        QVERIFY(ui.scene.labels().classOf[sample] == findTerm(ui.scene.vocabulary(), "first") &&
                ui.scene.vocabulary().termCount() == 2);
    }

    void leavesTheAdviceRoomBesideItsButton() {
        const Scratch scratch;
        Desk ui(Bands().writePractice(scratch));
        ui.meetTheClasses();
        for (int page = 0; page < 4; ++page)
            ui.key(Qt::Key_Return, Qt::ControlModifier);
        const auto& best = ui.find<QAbstractButton>("trainBest");
        OpenWindow::await([&] { return best.isVisible(); });
        QCoreApplication::processEvents();
        VERIFY_CONTAINS(ui.find<QLabel>("advice").text(), "stopped paying");
        QVERIFY(ui.find<QLabel>("advice").width() > 1.5 * best.width());
    }

    void exportsTheLabels() {
        const Scratch scratch;
        Desk ui(Bands().writePractice(scratch));
        ui.meetTheClasses();
        ui.press("exportLabels", scratch.path("out.csv"));
        OpenWindow::await([&] { return exists(scratch.path("out.csv")); });
        QCOMPARE(contentsOf(scratch.path("out.csv")).count(",inferred,"), 297);
    }

    void seesWhatAnotherProgramAnswers() {
        const Scratch scratch;
        Desk ui(Bands().writePractice(scratch));
        ui.awaitHints();
        ui.step([&] { Project(ui.scene.project().path).changeLabels(giveAnswersNaming("a", {{7}})); });
        QCOMPARE(ui.scene.labels().classOf[7], 0);
    }

    void losesNoAnswerThatIsTypedAhead() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writePractice(scratch);
        {
            Desk ui(path);
            ui.meetTheClasses();
            for (int key = 0; key < 20; ++key)
                QTest::keyClick(&ui.view, Qt::Key_Space);
        }
        const Project project(path);
        QCOMPARE(project.state().labelling->labels.labelledCount(), 12);
        QCOMPARE(countOf(project.state().labelling->journal.done), 12);
    }

    void findsOneOfAHundredClassesByTyping() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writePractice(scratch);
        QByteArray rows = "id,label\n";
        for (int sample = 0; sample < 100; ++sample)
            rows += QString("%1,<i>kind %1\n").arg(sample).toUtf8();
        Project(path).changeLabels(importLabels(scratch.write("a.csv", rows)));
        Desk ui(path);
        ui.awaitHints();
        QVERIFY(ui.find<TermChips>().height() < ui.view.height() / 2);
        const int sample = ui.current();
        QTest::keyClick(&ui.view, 'k');
        QTest::keyClicks(QApplication::focusWidget(), "ind 73");
        QCOMPARE(ui.find<TermChips>().count(), 1);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        ui.key(Qt::Key_Return);
        QCOMPARE(ui.scene.vocabulary().terms.at(ui.scene.labels().classOf[sample]).name, "<i>kind 73");
    }

    void selectsOnTheMapDropsAStrayAndLabelsTheRest() {
        const Scratch scratch;
        Desk ui(trainedOnThreeAnswers(scratch));
        ui.awaitHints();
        QTest::mouseClick(ui.canvas(), Qt::LeftButton, {}, ui.centreOf(1));
        const std::vector<int> inContour = ui.scene.selection();
        QVERIFY(inContour.size() > 20 && std::ranges::all_of(inContour, [](int sample) { return sample % 3 == 1; }));

        const QRect whole = ui.canvas()->rect().adjusted(1, 1, -1, -1);
        QTest::mousePress(ui.canvas(), Qt::LeftButton, Qt::ControlModifier, whole.topLeft());
        for (const QPoint corner : {whole.topRight(), whole.bottomRight(), whole.bottomLeft()})
            QTest::mouseMove(ui.canvas(), corner);
        QTest::mouseRelease(ui.canvas(), Qt::LeftButton, {}, whole.bottomLeft());
        QCOMPARE(countOf(ui.scene.selection()), 300);
        QTest::keyClick(&ui.view, Qt::Key_Escape);
        QVERIFY(ui.scene.selection().empty() && ui.tiles.shelf() == Shelf::Hints);

        QTest::mouseClick(&ui.find<QAbstractButton>("box"), Qt::LeftButton);
        ui.drag(whole.bottomLeft(), whole.topRight());
        QVERIFY(ui.tiles.shelf() == Shelf::Selection && ui.tiles.rowCount() == 300);
        ui.clickRow(ui.view, 1);
        const int stray = ui.tiles.tiles()[1].sample;
        ui.name("all");
        QVERIFY(std::ranges::count(ui.scene.labels().classOf, 3) == 299 && ui.scene.labels().classOf[stray] != 3);
    }

    void auditsWithoutSuggestions() {
        const Scratch scratch;
        Desk ui(trainedOnThreeAnswers(scratch));
        ui.awaitHints();
        ui.showShelf(Shelf::Audit);
        QVERIFY(ui.tiles.faceOf(0).badge.isEmpty() && !ui.scene.inspected());
        for (int answer = 0; answer < 15; ++answer)
            ui.key(static_cast<Qt::Key>(Qt::Key_0 + (ui.current() + (answer == 0 ? 1 : 0)) % 3));
        OpenWindow::await([&] {
            return ui.find<QLabel>("labelStatus").text() ==
                   "15 audited. Spread: 93.3% (70.2 to 98.8)\nModel: 93.3% (70.2 to 98.8)";
        });
        QCOMPARE(ui.scene.labels().labelledCount(), 3);
        ui.step([&] { QTest::mouseClick(&ui.find<QAbstractButton>("all"), Qt::LeftButton); });
        QCOMPARE(ui.scene.labels().labelledCount(), 18);
    }

    void asksAgainAboutADisputedAnswerWhichAcceptingAllLeavesAlone() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writePractice(scratch);
        QByteArray rows = "id,label\n";
        for (int sample = 0; sample < 15; ++sample)
            rows += QString("%1,%2\n").arg(sample).arg(sample == 6 ? 2 : sample % 3).toUtf8();
        Project(path).changeLabels(importLabels(scratch.write("a.csv", rows)));
        Desk ui(path);
        ui.awaitHints();
        ui.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(ui.current() == 6 && ui.scene.labels().classOf[6] == 2 &&
                ui.tiles.faceOf(11).caption == "0? (disputed)");
        ui.key(Qt::Key_Space);
        QVERIFY(ui.scene.labels().classOf[6] == 2 && std::ranges::count(ui.tiles.tiles(), 6, &Tile::sample) == 0);
    }

    void editsATargetAndAMask() {
        const Scratch scratch;
        Desk ui(trainedOnThreeAnswers(scratch));
        ui.scene.setSelection({0});
        QTest::keyClick(&ui.view, Qt::Key_F2);
        QPushButton* ok = ui.find<LabelDialog>().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QCOMPARE(ui.find<QDoubleSpinBox>("target0").value(), 1.0);
        ui.find<QDoubleSpinBox>("target1").setValue(0.3);
        QTest::mouseClick(ok, Qt::LeftButton);
        VERIFY_CONTAINS(ui.find<QLabel>("refusal").text(), "is exclusive");
        QTest::keyClick(&ui.find<QCheckBox>("known0"), Qt::Key_Space);
        ui.step([&] { QTest::mouseClick(ok, Qt::LeftButton); });
        QVERIFY(ui.scene.labels().mask(0, 0) == 0 && ui.scene.labels().target(0, 1) == 0.3F &&
                ui.scene.labels().mask(0, 2) == 1);
    }

    void editsTermsDuringARun() {
        const Scratch scratch;
        Desk ui(trainedOnThreeAnswers(scratch));
        ui.find<QSpinBox>("epochs").setValue(maxEpochs);
        ui.press("train");
        ui.await(Activity::Training);
        auto& tree = ui.find<QTreeView>("terms");
        const auto clickClass = [&](int row) {
            QTest::mouseClick(tree.viewport(), Qt::LeftButton, {},
                              tree.visualRect(tree.model()->index(row, 1, tree.model()->index(0, 0))).center());
        };
        const auto create = [&](const QString& entry, const QString& name) {
            ui.choose("newTerm", {entry});
            auto* dialog = ui.window.findChildren<QInputDialog*>().last();
            dialog->setTextValue(name);
            ui.step([&] { dialog->accept(); });
        };
        clickClass(2);
        ui.choose("editTerm", {"Rename"});
        QTest::keyClicks(tree.findChild<QLineEdit*>(), "R&D");
        ui.step([&] { QTest::keyClick(tree.findChild<QLineEdit*>(), Qt::Key_Return); });
        clickClass(0);
        ui.choose("editTerm", {"Colour"});
        ui.find<QColorDialog>().setCurrentColor(Qt::red);
        ui.step([&] { ui.find<QColorDialog>().accept(); });
        create("Group of independent tags", "tags");
        create("Term of tags", "top");
        clickClass(0);
        ui.step([&] { ui.choose("editTerm", {"Implies", "tags: top"}); });
        clickClass(1);
        ui.step([&] { ui.choose("editTerm", {"Merge into", "0"}); });
        QVERIFY(ui.scene.labels().target(1, 3) == 1 && ui.scene.vocabulary().terms[0].colour == 0xFF0000 &&
                ui.scene.vocabulary().terms[2].name == "R&D");
        clickClass(1);
        ui.step([&] { ui.choose("editTerm", {"Delete"}); });
        QCOMPARE(ui.scene.vocabulary().classes(), std::vector{0});
        QCOMPARE(ui.window.activity(), Activity::Training);
    }
};

FUZZYSCOPE_SUITE(LabellingTest)

} // namespace fuzzyscope::testing

#include "labelling_test.moc"
