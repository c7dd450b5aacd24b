#include "tests/ui/window_fixture.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

namespace fuzzyscope::testing {

int pixelsLike(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb own = image.pixel(x, y);
            const int gap = std::abs(qRed(own) - colour.red()) + std::abs(qGreen(own) - colour.green()) +
                            std::abs(qBlue(own) - colour.blue());
            count += gap < 40 ? 1 : 0;
        }
    }
    return count;
}

OpenWindow::OpenWindow() {
    window.resize(1366, 730);
    window.show();
    await([&] { return window.isActiveWindow(); });
}

QToolButton& OpenWindow::buttonOf(const char* action) {
    for (QObject* holder : find<QAction>(action).associatedObjects())
        if (auto* button = qobject_cast<QToolButton*>(holder))
            return *button;
    throw Error("the toolbar has no ", action);
}

void OpenWindow::press(const char* action) {
    auto& wanted = find<QAction>(action);
    for (QObject* holder : wanted.associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(holder))
            QTest::mouseClick(button, Qt::LeftButton);
        if (auto* menu = qobject_cast<QMenu*>(holder)) {
            menu->popup({});
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&wanted).center());
        }
    }
}

void OpenWindow::press(const char* action, const std::filesystem::path& answer) {
    answering(answer, [&] { press(action); });
}

void OpenWindow::answering(const std::filesystem::path& answer, const std::function<void()>& act) {
    answeringEach({answer}, act);
}

void OpenWindow::answeringEach(std::vector<std::filesystem::path> answers, const std::function<void()>& act) {
    QTimer timer;
    timer.callOnTimeout([&] {
        auto* const dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || answers.empty())
            return;
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(answers.front().c_str());
        answers.erase(answers.begin());
        static_cast<QDialog*>(dialog)->accept();
    });
    timer.start(10);
    act();
}

void OpenWindow::chooseFromMenu(QAbstractButton& button, const QString& text) {
    const auto& own = dynamic_cast<QToolButton&>(button);
    QMenu* const menu = own.defaultAction() == nullptr ? own.menu() : own.defaultAction()->menu();
    menu->popup({});
    for (QAction* item : menu->actions())
        if (item->text().remove('&').contains(text))
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
    menu->close();
    throw Error("the menu has no ", text.toStdString());
}

void OpenWindow::choose(const char* box, const QString& text, const QString& within) {
    auto& own = find<QComboBox>(box, within);
    const int wanted = own.findText(text);
    if (wanted < 0)
        throw Error("the box has no ", text.toStdString());
    for (int left = own.count(); left > 0 && own.currentIndex() != wanted; --left)
        QTest::keyClick(&own, own.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

void OpenWindow::giveName(const QString& name) {
    QTest::keyClicks(find<QInputDialog>().findChild<QLineEdit*>(), name);
    QTest::keyClick(&find<QInputDialog>(), Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void OpenWindow::showTab(const char* tabs, const QString& title) {
    QTabBar* const bar = find<QTabWidget>(tabs).tabBar();
    for (int tab = 0; tab < bar->count(); ++tab)
        if (bar->tabText(tab).remove('&') == title)
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    QCoreApplication::processEvents();
}

void OpenWindow::click(const char* button) {
    auto& own = find<QAbstractButton>(button);
    await([&] { return own.isEnabled() && own.isVisible(); });
    QTest::mouseClick(&own, Qt::LeftButton, {}, {10, own.height() / 2});
}

void OpenWindow::type(const char* spinBox, const QString& text) {
    auto& box = find<QAbstractSpinBox>(spinBox);
    box.selectAll();
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Enter);
}

void OpenWindow::drop(const std::vector<std::filesystem::path>& files) {
    QList<QUrl> urls;
    for (const std::filesystem::path& file : files)
        urls << QUrl::fromLocalFile(file.c_str());
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
}

QWidget* OpenWindow::canvas() {
    return map.findChild<QWidget*>();
}

QPoint OpenWindow::centreOf(int term) const {
    return map.pixelOf(Waypoint::ofTerm(term).spotOn(*scene.map()));
}

void OpenWindow::drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys, bool release) {
    QTest::mousePress(canvas(), Qt::LeftButton, keys, from);
    for (int step = 1; step <= 4; ++step)
        QTest::mouseMove(canvas(), from + (to - from) * step / 4);
    if (release)
        QTest::mouseRelease(canvas(), Qt::LeftButton, keys, to);
}

void OpenWindow::hover(QPoint pixel) {
    QTest::mouseMove(window.windowHandle(), canvas()->mapTo(&window, pixel));
}

void OpenWindow::await(const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patience))
        throw Error("the window never reached the state that was awaited");
}

void OpenWindow::await(Activity activity) const {
    QCoreApplication::processEvents();
    await([&] { return window.activity() == activity; });
}

void OpenWindow::open(const std::filesystem::path& project) {
    drop({project});
    await([&] { return scene.project().path == project; });
    await(Activity::Idle);
    await([&] { return !map.isMoving(); });
    map.settleNow();
}

QString OpenWindow::failure() {
    const auto& label = find<QLabel>("failure");
    return label.isVisible() ? label.text() : QString();
}

} // namespace fuzzyscope::testing
