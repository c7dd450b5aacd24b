#pragma once

#include <QWidget>
#include <filesystem>

namespace fuzzyscope {

/// Keeps the window's geometry and splitters from one start to the next, and the tabs of each recent project. It knows
/// splitters and tabs by their object names.
class LayoutMemory {
public:
    explicit LayoutMemory(QWidget& window) : m_window(window) {}

    void restore();
    /// For a window that is about to go. It turns the tabs back.
    void store();

    /// `show` puts the project at `path` into the window, which may be the one that it has, or none.
    void showProject(const std::filesystem::path& path, const std::function<void()>& show);
    /// The project will open with the tabs that suit it.
    static void forgetTabs(const std::filesystem::path& path);

private:
    void storeTabs() const;
    void restoreTabs();

    QWidget& m_window;
    std::filesystem::path m_project;
};

} // namespace fuzzyscope
