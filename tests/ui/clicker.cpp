#include "tests/ui/clicker.h"

#include "core/workflow/project.h"
#include "tests/support/tables.h"
#include "ui/panels/tile_view.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>
#include <QTreeView>

namespace fuzzyscope::testing {
namespace {

bool isOffered(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled();
}

/// A click may come before the window shows what the last one did, and is then rightly refused.
bool isFairRefusal(const QString& banner) {
    return banner.contains("nothing to undo") || banner.contains("nothing to redo") ||
           banner.contains("is no longer in use");
}

} // namespace

Clicker::Clicker(unsigned seed)
    : m_random(seed), m_projects{Bands().writeProject(m_scratch), Bands().writePractice(m_scratch),
                                 writeShops(m_scratch)} {
    for (const Gesture& gesture : m_gestures)
        m_performed[gesture.name] = 0;
    Project(m_projects[0]).train(quickRequest(), {});
}

std::vector<Clicker::Gesture> Clicker::gestures() {
    return {{"train", 4, [this] { return train(); }},
            {"pause or resume", 4, [this] { return press("pause"); }},
            {"stop", 3, [this] { return press("stop"); }},
            {"answer", 6, [this] { return answer(); }},
            {"label with the lasso", 3, [this] { return labelWithLasso(); }},
            {"undo", 3, [this] { return press("undo"); }},
            {"redo", 3, [this] { return press("redo"); }},
            {"delete a class", 1, [this] { return deleteClass(); }},
            {"switch tab", 5, [this] { return switchTab(); }},
            {"switch tool", 2,
             [this] {
                 return clickAny({"lasso", "box", "draw", "pin", "zoomIn", "showAll"});
             }},
            {"drag on the map", 4, [this] { return dragOnMap(); }},
            {"choose in a box", 3, [this] { return chooseInBox(); }},
            {"press a panel's button", 3,
             [this] {
                 return clickAny({"advanced", "fitAdvanced", "editLabel", "style", "adopt", "play", "bend", "pick",
                                  "clear", "findOnly", "findSelect", "endComparison"});
             }},
            {"use or compare a run", 1, [this] { return pickRun(); }},
            {"switch project", 2, [this] { return switchProject(); }},
            {"reopen the window", 1, [this] { return reopen(); }}};
}

void Clicker::step(bool mayReopen) {
    if (m_deck.empty()) {
        for (const Gesture& gesture : m_gestures)
            m_deck.insert(m_deck.end(), gesture.weight, &gesture);
        std::ranges::shuffle(m_deck, m_random);
    }
    const Gesture& gesture = *m_deck.back();
    m_deck.pop_back();
    m_watchdog.begin(gesture.name);
    if ((!mayReopen && &gesture == &m_gestures.back()) || !gesture.attempt())
        return QCoreApplication::processEvents();
    ++m_performed[gesture.name];
    m_latest = m_latest.mid(m_latest.size() < 12 ? 0 : 1) << QString::fromStdString(gesture.name);
    // Mostly too soon for the work to have ended, and often before it has begun.
    QTest::qWait(below(3) == 0 ? 0 : below(below(8) == 0 ? 200 : 30));
    dismissDialogs();
    checkBanner();
}

void Clicker::comeToRest() {
    m_watchdog.begin("come to rest");
    OpenWindow::await([&] { return m_ui->window.activity() != Activity::Loading; });
    press("close");
    OpenWindow::await([&] { return m_ui->find<QWidget>("exploreMnist").isVisible(); });
    m_ui->await(Activity::Idle);
    QTest::qWait(200);
    checkBanner();
}

void Clicker::closeWindow() {
    m_watchdog.begin("close the window");
    m_ui->window.close();
    m_ui.reset();
}

void Clicker::openFirstProject() {
    m_watchdog.begin("open the first project");
    if (!m_ui)
        m_ui = std::make_unique<OpenWindow>();
    m_ui->open(m_projects[0]);
}

void Clicker::dismissDialogs() {
    for (QDialog* dialog : m_ui->window.findChildren<QDialog*>())
        if (dialog->isVisible())
            QTest::keyClick(dialog, Qt::Key_Escape);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Clicker::checkBanner() {
    if (const QString banner = m_ui->failure(); !banner.isEmpty() && !isFairRefusal(banner))
        throw Error("after ", m_latest.join(", ").toStdString(), " the banner says: ", banner.toStdString());
}

template <typename Widget>
Widget* Clicker::anyOffered(const QString& name) {
    QList<Widget*> widgets = m_ui->window.findChildren<Widget*>(name);
    widgets.removeIf([](const QWidget* widget) { return !isOffered(widget); });
    return widgets.isEmpty() ? nullptr : widgets[below(countOf(widgets))];
}

/// As often a class's name as not, since that is where routes and pins begin.
QPoint Clicker::anyPixel() {
    const std::vector<int> classes = m_ui->scene.vocabulary().classes();
    if (!classes.empty() && below(2) == 0)
        if (const int term = classes[below(countOf(classes))]; m_ui->scene.map()->terms.has(term))
            return m_ui->centreOf(term);
    return {below(m_ui->map.width()), below(m_ui->map.height())};
}

bool Clicker::press(const char* action) {
    const bool isReady = isOffered(&m_ui->buttonOf(action));
    if (isReady)
        m_ui->press(action);
    return isReady;
}

bool Clicker::clickAny(const QStringList& names) {
    QList<QAbstractButton*> buttons;
    for (const QString& name : names)
        if (auto* button = anyOffered<QAbstractButton>(name))
            buttons << button;
    if (buttons.isEmpty())
        return false;
    QAbstractButton* button = buttons[below(countOf(buttons))];
    QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    return true;
}

bool Clicker::train() {
    // Some runs end by themselves, and others last until they are stopped.
    for (const char* box : {"epochs", "fitEpochs"})
        m_ui->find<QSpinBox>(box).setValue(below(3) == 0 ? 2 : 2000);
    return (below(4) == 0 && press("restart")) || press("train");
}

bool Clicker::answer() {
    if (!m_ui->map.isVisible())
        return false;
    m_ui->showTab("sideTabs", "Label");
    auto& tiles = m_ui->find<TileView>("tiles");
    if (!tiles.currentIndex().isValid())
        return false;
    constexpr std::array keys{Qt::Key_Space, Qt::Key_Minus, Qt::Key_Question, Qt::Key_Delete};
    if (below(2) == 0)
        nameAClass();
    else if (below(5) == 0)
        QTest::keyClick(&tiles, Qt::Key_Return, Qt::ControlModifier);
    else
        QTest::keyClick(&tiles, keys.at(below(countOf(keys))));
    return true;
}

void Clicker::nameAClass() {
    QTest::keyClicks(&m_ui->find<QLineEdit>("className"), QString::number(below(5)) + '\r');
}

bool Clicker::labelWithLasso() {
    if (!m_ui->map.isVisible() || m_ui->scene.map() == nullptr)
        return false;
    const QRect box = QRect(anyPixel(), anyPixel()).normalized().adjusted(-40, -40, 40, 40) & m_ui->map.rect();
    QTest::mousePress(m_ui->canvas(), Qt::LeftButton, Qt::ControlModifier, box.topLeft());
    for (const QPoint corner : {box.topRight(), box.bottomRight(), box.bottomLeft()})
        QTest::mouseMove(m_ui->canvas(), corner);
    QTest::mouseRelease(m_ui->canvas(), Qt::LeftButton, {}, box.bottomLeft());
    if (m_ui->scene.selection().empty() || !isOffered(&m_ui->find<QLineEdit>("className")))
        return false;
    nameAClass();
    return true;
}

bool Clicker::deleteClass() {
    const int classes = countOf(m_ui->scene.vocabulary().classes());
    if (!m_ui->map.isVisible() || classes == 0)
        return false;
    auto& tree = m_ui->find<QTreeView>("terms");
    const QModelIndex row = tree.model()->index(below(classes), 1, tree.model()->index(0, 0));
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(row).center());
    m_ui->chooseFromMenu(m_ui->find<QToolButton>("editTerm"), "Delete");
    return true;
}

bool Clicker::switchTab() {
    auto* bar = anyOffered<QTabBar>();
    const int tab = bar == nullptr ? -1 : below(bar->count());
    if (tab < 0 || !bar->isTabVisible(tab))
        return false;
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    return true;
}

bool Clicker::dragOnMap() {
    if (!m_ui->map.isVisible() || m_ui->scene.map() == nullptr)
        return false;
    const QPoint from = anyPixel();
    const QPoint to = anyPixel();
    m_ui->drag(from, to);
    m_ui->hover({below(m_ui->map.width()), below(m_ui->map.height())});
    return true;
}

bool Clicker::chooseInBox() {
    // The presets other than fast would take minutes.
    auto* box = anyOffered<QComboBox>();
    if (box == nullptr || box->objectName().contains("preset", Qt::CaseInsensitive))
        return false;
    const Qt::Key direction = below(2) == 0 ? Qt::Key_Up : Qt::Key_Down;
    for (int left = below(4); left >= 0; --left)
        QTest::keyClick(box, direction);
    return true;
}

bool Clicker::pickRun() {
    m_ui->showTab(m_ui->map.isVisible() ? "lowerTabs" : "fitTabs", "Runs");
    auto* table = anyOffered<QTableView>("runs");
    if (table == nullptr || table->model()->rowCount() == 0)
        return false;
    table->selectRow(below(table->model()->rowCount()));
    return clickAny({"useRun", "compareRun"});
}

bool Clicker::switchProject() {
    if (below(4) == 0)
        press("close");
    m_ui->drop({m_projects[below(countOf(m_projects))]});
    if (below(3) > 0)
        OpenWindow::await([&] { return m_ui->window.activity() != Activity::Loading; });
    return true;
}

bool Clicker::reopen() {
    closeWindow();
    m_ui = std::make_unique<OpenWindow>();
    return switchProject();
}

} // namespace fuzzyscope::testing
