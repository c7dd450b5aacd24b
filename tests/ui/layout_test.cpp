#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/window/project_shelf.h"

#include <QSplitter>
#include <QTabWidget>

namespace fuzzyscope::testing {

class LayoutTest : public QObject {
    Q_OBJECT

    static void dragHandle(OpenWindow& ui, const char* splitter, QPoint by) {
        QSplitterHandle* handle = ui.find<QSplitter>(splitter).handle(1);
        const QPoint grip = handle->rect().center();
        QTest::mousePress(handle, Qt::LeftButton, {}, grip);
        QTest::mouseMove(handle, grip + by);
        QTest::mouseRelease(handle, Qt::LeftButton, {}, grip);
    }
    static QList<int> paneSizes(OpenWindow& ui) {
        return ui.find<QSplitter>("images").sizes() + ui.find<QSplitter>("mapColumn").sizes();
    }
    static QString tabOf(OpenWindow& ui, const char* name) {
        const auto& tabs = ui.find<QTabWidget>(name);
        return tabs.tabText(tabs.currentIndex()).remove('&');
    }

private Q_SLOTS:
    void init() { windowSettings().clear(); }

    void remembersTheWindowsSize() {
        // Qt shrinks a restored window to the screen, which offscreen is narrower than the window can be.
        const int usual = MainWindow().height();
        OpenWindow().window.resize(1366, usual - 77);
        QCOMPARE(MainWindow().height(), usual - 77);
    }

    void remembersTheSplittersWithoutWhatATabBorrowed() {
        const Scratch scratch;
        const std::filesystem::path path = Bands(300, {12, 10, 1}, 10).writeProject(scratch);
        Project(path).train(quickRequest(1), {});
        QList<int> moved;
        {
            OpenWindow ui;
            ui.open(path);
            const QList<int> usual = paneSizes(ui);
            dragHandle(ui, "images", {50, 0});
            dragHandle(ui, "mapColumn", {0, -20});
            moved = paneSizes(ui);
            QVERIFY(moved.first() > usual.first() && moved.last() > usual.last());
            ui.showTab("lowerTabs", "Confusion");
            QVERIFY(paneSizes(ui).last() > moved.last());
        }
        OpenWindow ui;
        ui.open(path);
        ui.showTab("lowerTabs", "Runs");
        QCOMPARE(paneSizes(ui).first(), moved.first());
        VERIFY_NEAR(paneSizes(ui).last(), moved.last(), 6); // The handle's width is shared out anew.
    }

    void remembersEachProjectsTabs() {
        const Scratch scratch;
        const std::filesystem::path explored = Bands().writeProject(scratch);
        const std::filesystem::path unlabelled = Bands().writePractice(scratch);
        {
            OpenWindow ui;
            ui.open(explored);
            ui.showTab("sideTabs", "Find");
            ui.open(unlabelled);
            QCOMPARE(tabOf(ui, "sideTabs"), "Label");
            ui.showTab("lowerTabs", "Runs");
        }
        OpenWindow ui;
        ui.open(explored);
        QCOMPARE(tabOf(ui, "sideTabs") + ", " + tabOf(ui, "lowerTabs"), "Find, Curves");
        ui.open(unlabelled);
        QCOMPARE(tabOf(ui, "sideTabs") + ", " + tabOf(ui, "lowerTabs"), "Label, Runs");
    }

    void startsAsUsualFromDamagedSettings() {
        const Scratch scratch;
        const std::filesystem::path path = Bands().writeProject(scratch);
        const auto layoutOnOpening = [&] {
            OpenWindow ui;
            ui.open(path);
            return std::pair(paneSizes(ui), tabOf(ui, "sideTabs"));
        };
        const auto usual = layoutOnOpening();
        const QStringList keys = windowSettings().allKeys().filter("layout/");
        QVERIFY(keys.size() > 3);
        for (const QString& key : keys)
            windowSettings().setValue(key, "nonsense");
        QCOMPARE(layoutOnOpening(), usual);
    }
};

FUZZYSCOPE_SUITE(LayoutTest)

} // namespace fuzzyscope::testing

#include "layout_test.moc"
