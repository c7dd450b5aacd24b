#pragma once

#include <QApplication>

#include <memory>

namespace fuzzyscope {

class MainWindow;

/// Starts Qt on the user's display, or off screen if there is none.
std::unique_ptr<QApplication> startQt();
/// For drawing figures, which then look the same whatever desktop there is.
std::unique_ptr<QApplication> startQtOffScreen();
bool hasDisplay();

/// Shows the window until it is closed, or until Ctrl+C in the terminal closes it.
void runWindow(MainWindow& window);

} // namespace fuzzyscope
