#pragma once

#include "tests/support/fixtures.h"
#include "ui/plots/map_view.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QTest>
#include <QToolButton>

namespace fuzzyscope::testing {

/// Long enough for a sanitizer build on a busy machine. Tests wait for a state, never for a time.
inline constexpr int patience = 120'000;

/// How many of its pixels have about this colour.
int pixelsLike(const QImage& image, const QColor& colour);

/// The real window, with the gestures that a user has.
class OpenWindow {
public:
    OpenWindow();

    template <typename Widget>
    Widget& find(const QString& name = {}, const QString& within = {}) {
        QObject* parent = within.isEmpty() ? &window : window.findChild<QObject*>(within);
        Widget* found = parent == nullptr ? nullptr : parent->findChild<Widget*>(name);
        if (found == nullptr)
            throw Error("the window has no ", name.toStdString());
        return *found;
    }

    QToolButton& buttonOf(const char* action);
    /// Clicks the toolbar button or the menu item of an action.
    void press(const char* action);
    /// The same, and then answers its file dialog.
    void press(const char* action, const std::filesystem::path& answer);
    /// Answers the file dialog that `act` opens.
    static void answering(const std::filesystem::path& answer, const std::function<void()>& act);
    /// The same for several dialogs in a row.
    static void answeringEach(std::vector<std::filesystem::path> answers, const std::function<void()>& act);
    /// Opens the menu of a button, and clicks the item whose text has this in it.
    void chooseFromMenu(QAbstractButton& button, const QString& text);
    /// Walks through a combo box with the arrow keys.
    void choose(const char* box, const QString& text, const QString& within = {});
    /// Types a name into the dialog that asks for one.
    void giveName(const QString& name);
    void showTab(const char* tabs, const QString& title);
    /// Waits until it can be clicked.
    void click(const char* button);
    void type(const char* spinBox, const QString& text);
    void drop(const std::vector<std::filesystem::path>& files);

    /// The widget that gets the map's mouse events.
    QWidget* canvas();
    QPoint centreOf(int term) const;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}, bool release = true);
    void hover(QPoint pixel);

    /// Throws if `condition` does not come true.
    static void await(const std::function<bool()>& condition);
    void await(Activity activity) const;
    /// Opens a project, and waits until its map has come to rest.
    void open(const std::filesystem::path& project);
    QString failure();

    MainWindow window;
    Scene& scene = window.scene();
    MapView& map = find<MapView>();
};

} // namespace fuzzyscope::testing
