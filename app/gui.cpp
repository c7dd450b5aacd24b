#include "app/gui.h"

#include "app/interrupt.h"
#include "ui/window/main_window.h"
#include "ui/window/theme_repairs.h"

#include <QTimer>

namespace fuzzyscope {

std::unique_ptr<QApplication> startQt() {
    // Qt takes the first platform of the list that starts, and aborts if none does.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", QByteArray(qEnvironmentVariableIsEmpty("DISPLAY") ? "" : "xcb;") +
                                       (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "" : "wayland;") +
                                       "offscreen");
    // QApplication keeps references to both.
    static int argumentCount = 1;
    static std::string programName = "fuzzyscope";
    static std::array<char*, 2> arguments{programName.data(), nullptr};
    auto application = std::make_unique<QApplication>(argumentCount, arguments.data());
    QApplication::setApplicationName("fuzzyscope");
    QApplication::setApplicationDisplayName("FuzzyScope");
    repairDarkThemes();
    QApplication::setDesktopFileName("fuzzyscope");
    QApplication::setWindowIcon(
        QIcon(QApplication::applicationDirPath() + "/../share/icons/hicolor/128x128/apps/fuzzyscope.png"));
    return application;
}

std::unique_ptr<QApplication> startQtOffScreen() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return startQt();
}

bool hasDisplay() {
    return QApplication::platformName() != "offscreen" && QApplication::platformName() != "minimal";
}

void runWindow(MainWindow& window) {
    catchInterrupts();
    QTimer poll;
    poll.callOnTimeout([] {
        if (wasInterrupted())
            QApplication::closeAllWindows();
    });
    poll.start(200);
    window.show();
    QApplication::exec();
}

} // namespace fuzzyscope
