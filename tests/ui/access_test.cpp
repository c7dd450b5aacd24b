#include "core/workflow/project.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "tests/ui/window_fixture.h"
#include "ui/models/look.h"
#include "ui/panels/tile_view.h"
#include "ui/panels/widgets.h"
#include "ui/plots/figure_file.h"
#include "ui/window/theme_repairs.h"

#include <QStackedWidget>
#include <QTabBar>

namespace fuzzyscope::testing {

/// The window without a mouse, without sight, and in the dark.
class AccessTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::filesystem::path m_bands;

    /// The parts of a spin box or of a view's header are reached, and named, through the whole.
    static QList<QWidget*> controlsOf(const QWidget& root) {
        QList<QWidget*> controls = root.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* own) {
            return (own->focusPolicy() & Qt::TabFocus) == 0 || own->focusProxy() != nullptr ||
                   own->window()->windowType() == Qt::Popup;
        });
        return controls;
    }

    static QString describe(const QWidget& control) {
        const auto* button = qobject_cast<const QAbstractButton*>(&control);
        return QString("%1 '%2' in %3")
            .arg(control.metaObject()->className(), button == nullptr ? control.objectName() : button->text(),
                 control.parent()->metaObject()->className());
    }

    static bool isNamed(const QWidget& control) {
        const auto* button = qobject_cast<const QAbstractButton*>(&control);
        const auto* tabs = qobject_cast<const QTabBar*>(&control);
        return !control.accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()) ||
               (tabs != nullptr && !tabs->tabText(0).isEmpty()) ||
               std::ranges::any_of(control.window()->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->buddy() == &control; });
    }

    /// Buttons that are out of view may get their text only when they come into it.
    static QString unnamedIn(const QWidget& root) {
        QStringList unnamed;
        for (const QWidget* control : controlsOf(root))
            if (!isNamed(*control) && !(control->isHidden() && control->inherits("QAbstractButton")))
                unnamed << describe(*control);
        return unnamed.join("; ");
    }

    static QList<QWidget*> tabThrough(OpenWindow& ui) {
        ui.buttonOf("close").setFocus();
        QList<QWidget*> visited;
        while (!visited.contains(QApplication::focusWidget())) {
            visited << QApplication::focusWidget();
            QTest::keyClick(visited.last(), Qt::Key_Tab);
        }
        return visited;
    }

    static QString unreachedIn(OpenWindow& ui) {
        const QList<QWidget*> visited = tabThrough(ui);
        QStringList unreached;
        for (QWidget* control : controlsOf(ui.window))
            if (control->isVisible() && control->isEnabled() && !visited.contains(control))
                unreached << describe(*control);
        return unreached.join("; ");
    }

    static QString clashingMnemonicsIn(const QWidget& root) {
        QStringList texts;
        for (const QWidget* part : root.findChildren<QWidget*>()) {
            const auto* tabs = qobject_cast<const QTabBar*>(part);
            for (int tab = 0; part->isVisible() && tabs != nullptr && tab < tabs->count(); ++tab)
                texts << tabs->tabText(tab);
            if (part->isVisible() && (part->inherits("QAbstractButton") || part->inherits("QLabel")))
                texts << part->property("text").toString();
        }
        texts.removeIf([](const QString& text) { return text.contains("&nbsp;") || !text.contains('&'); });
        QStringList clashing;
        for (const QString& text : texts)
            if (std::ranges::count(texts, QKeySequence::mnemonic(text), &QKeySequence::mnemonic) > 1)
                clashing << text;
        return clashing.join("; ");
    }

private Q_SLOTS:
    void initTestCase() {
        m_bands = Bands().writeProject(m_scratch);
        TrainRequest request = quickRequest();
        request.termDims = 3;
        Project(m_bands).train(request, {});
    }

    void namesEveryControlOfThePagesAndTheirDialogs() {
        OpenWindow ui;
        ui.open(m_bands);
        ui.scene.routes().connectPlaces(0, Waypoint::ofTerm(0), Waypoint::ofTerm(1));
        ui.click("style");
        ui.click("plane");
        ui.scene.setSelection({0});
        ui.click("editLabel");
        askForName(&ui.window, "Name", [](const QString&) {});
        ui.window.reproduceArticle({.folder = m_scratch.path("article")});
        ui.drop({writeFolder(Bands(9), m_scratch, "folder")});
        QCOMPARE(unnamedIn(ui.window), "");
        ui.drop({m_scratch.write("shops.csv", shopsFile())});
        OpenWindow::await([&] { return ui.find<QWidget>("create").isEnabled(); });
        QVERIFY(ui.window.findChildren<QDialog*>().size() >= 8);
        QCOMPARE(unnamedIn(ui.window), "");

        new QLineEdit(&ui.window);
        VERIFY_CONTAINS(unnamedIn(ui.window), "QLineEdit");
    }

    void reachesEveryControlWithTab() {
        OpenWindow ui;
        const auto checkEachTab = [&](const char* name) {
            auto& tabs = ui.find<QTabWidget>(name);
            for (int tab = tabs.count() - 1; tab >= 0; --tab) {
                tabs.setCurrentIndex(tab);
                QCOMPARE(unreachedIn(ui), "");
                QCOMPARE(clashingMnemonicsIn(ui.window), "");
            }
        };
        ui.open(m_bands);
        ui.scene.setSelection({0});
        Q_EMIT ui.scene.failed("so that the banner shows");
        checkEachTab("sideTabs");
        checkEachTab("lowerTabs");
        ui.drop({writeShops(m_scratch)});
        OpenWindow::await([&] { return ui.window.regressionScene().isOpen(); });
        ui.await(Activity::Idle);
        checkEachTab("views");
        checkEachTab("fitTabs");
    }

    void tabsFromLeftToRightAndFromTopToBottom() {
        OpenWindow ui;
        ui.open(m_bands);
        ui.scene.setSelection({0});
        const QList<QWidget*> expected{&ui.buttonOf("saveFigure"),
                                       &ui.buttonOf("train"),
                                       &ui.find<QAbstractButton>("newTerm"),
                                       &ui.find<QWidget>("terms"),
                                       &ui.find<QWidget>("gamma"),
                                       &ui.find<QWidget>("colouring"),
                                       &ui.map,
                                       ui.find<QTabWidget>("lowerTabs").tabBar(),
                                       ui.find<QTabWidget>("sideTabs").tabBar(),
                                       &ui.find<QWidget>("tiles"),
                                       &ui.find<QWidget>("className"),
                                       &ui.find<QWidget>("skip")};
        QList<QWidget*> visited = tabThrough(ui);
        visited.removeIf([&](QWidget* control) { return !expected.contains(control); });
        QCOMPARE(visited, expected);
    }

    void letsTheKeysLeaveATabAndAWholeName() {
        OpenWindow ui;
        ui.open(m_bands);
        ui.showTab("sideTabs", "Label");
        auto& shelves = ui.find<QTabBar>("shelves");
        shelves.setFocus();
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QCOMPARE(shelves.currentIndex(), 2);

        ui.scene.setSelection({0});
        auto& name = ui.find<QLineEdit>("className");
        name.setFocus();
        QTest::keyClicks(&name, "1");
        QTest::keyClick(&name, Qt::Key_Tab);
        QVERIFY(!name.hasFocus());
    }

    void framesTheMapWhileItHasTheKeyboard() {
        OpenWindow ui;
        ui.open(m_bands);
        const auto frameAfter = [&](QWidget& focused) {
            focused.setFocus(Qt::TabFocusReason);
            ui.map.settleNow();
            return pixelsLike(ui.map.grab({0, 0, 3, ui.map.height()}).toImage(), ui.map.palette().highlight().color());
        };
        QCOMPARE(frameAfter(ui.find<QWidget>("gamma")), 0);
        QVERIFY(frameAfter(ui.map) > ui.map.height());
    }

    void explainsTheTermsOfTheField() {
        OpenWindow ui;
        ui.open(m_bands);
        for (const char* name : {"gamma", "beta", "injection"}) {
            const auto& field = ui.find<QWidget>(name);
            const auto labels = ui.window.findChildren<QLabel*>();
            const auto label = std::ranges::find(labels, &field, &QLabel::buddy);
            QVERIFY(label != labels.end() && !field.accessibleDescription().isEmpty());
            QCOMPARE((*label)->toolTip(), field.toolTip());
        }
        const auto& colourings = ui.find<QComboBox>("colouring");
        for (const auto& [title, words] :
             {std::pair("Novelty", "unlike"), std::pair("Doubt", "runner-up"), std::pair("Membership in 1", "belongs")})
            VERIFY_CONTAINS(colourings.itemData(colourings.findText(title), Qt::ToolTipRole).toString(), words);
    }

    void staysReadableInTheDark() {
        const QPalette light = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(light); });
        QPalette dark(Qt::white, QColor(0x31363B), Qt::gray, Qt::black, Qt::darkGray, Qt::white, Qt::white,
                      QColor(0x1B1E20), QColor(0x2A2E32));
        dark.setColor(QPalette::PlaceholderText, Qt::black);
        QApplication::setPalette(dark);
        repairDarkThemes();
        OpenWindow ui;
        const QColor base = dark.color(QPalette::Base);
        QVERIFY(contrastOf(ui.find<QWidget>("className").palette().color(QPalette::PlaceholderText), base) > 3);
        QVERIFY(pixelsLike(QCheckBox().grab().toImage(), quietColour(dark)) > 30);
        for (int rank = 0; rank < schemeSize; ++rank) {
            QVERIFY(contrastOf(schemeColour(rank, dark), base) >= 3);
            for (const QColor& pill : {schemeColour(rank, dark), schemeColour(rank, light)})
                QVERIFY(contrastOf(pill, inkOn(pill)) > 4.5);
        }

        // A hint that is pale in the window is dark in a figure. This one is disabled until there is a model.
        const auto& hint = *ui.find<QStackedWidget>({}, "routeA").findChild<QLabel*>();
        QVERIFY(contrastOf(hint.palette().color(QPalette::WindowText), dark.color(QPalette::Window)) > 4.5);
        ui.window.setPalette(paperPalette());
        QVERIFY(contrastOf(hint.palette().color(QPalette::WindowText), Qt::white) > 4.5);
    }
};

FUZZYSCOPE_SUITE(AccessTest)

} // namespace fuzzyscope::testing

#include "access_test.moc"
