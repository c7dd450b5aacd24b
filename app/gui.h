#pragma once

#include <QApplication>

#include <memory>

namespace fuzzyscope {

class MainWindow;

/// Starts Qt on the user's display, or off screen if there is none.
std::unique_ptr<QApplication> startQt();
bool hasDisplay();

/// Shows the window until it is closed, or until Ctrl+C in the terminal closes it.
void runWindow(MainWindow& window);

} // namespace fuzzyscope
