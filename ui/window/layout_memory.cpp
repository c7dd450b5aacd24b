#include "ui/window/layout_memory.h"

#include "ui/window/project_shelf.h"

#include <QFileInfo>
#include <QSplitter>
#include <QTabWidget>

namespace fuzzyscope {
namespace {

constexpr const char* geometryKey = "layout/geometry";
constexpr const char* tabsKey = "layout/tabs";

/// A dialog's are none of the layout's business.
template <typename Widget>
QList<Widget*> partsOf(const QWidget& window) {
    QList<Widget*> parts = window.findChildren<Widget*>();
    parts.removeIf([&](const Widget* part) { return part->window() != &window || part->objectName().isEmpty(); });
    return parts;
}

QString keyOfSplitter(const QSplitter& splitter) {
    return "layout/splitters/" + splitter.objectName();
}

void setTabsOf(const std::filesystem::path& project, const QVariantMap& tabs) {
    QVariantMap byProject = windowSettings().value(tabsKey).toMap();
    byProject[QFileInfo(project).absoluteFilePath()] = tabs;
    byProject.removeIf([recent = recentProjects()](QVariantMap::iterator own) { return !recent.contains(own.key()); });
    windowSettings().setValue(tabsKey, byProject);
}

} // namespace

void LayoutMemory::restore() {
    const QSettings settings = windowSettings();
    m_window.restoreGeometry(settings.value(geometryKey).toByteArray());
    for (QSplitter* splitter : partsOf<QSplitter>(m_window))
        splitter->restoreState(settings.value(keyOfSplitter(*splitter)).toByteArray());
}

void LayoutMemory::store() {
    storeTabs();
    // Some tabs borrow room from their neighbours, which is not to be remembered as theirs.
    for (QTabWidget* tabs : partsOf<QTabWidget>(m_window))
        tabs->setCurrentIndex(0);
    QSettings settings = windowSettings();
    settings.setValue(geometryKey, m_window.saveGeometry());
    for (const QSplitter* splitter : partsOf<QSplitter>(m_window))
        settings.setValue(keyOfSplitter(*splitter), splitter->saveState());
}

void LayoutMemory::showProject(const std::filesystem::path& path, const std::function<void()>& show) {
    if (path == m_project)
        return show();
    storeTabs();
    m_project = path;
    show();
    restoreTabs();
}

void LayoutMemory::forgetTabs(const std::filesystem::path& path) {
    setTabsOf(path, {});
}

void LayoutMemory::storeTabs() const {
    if (m_project.empty())
        return;
    QVariantMap chosen;
    for (const QTabWidget* tabs : partsOf<QTabWidget>(m_window))
        chosen[tabs->objectName()] = tabs->currentIndex();
    setTabsOf(m_project, chosen);
}

void LayoutMemory::restoreTabs() {
    const QVariantMap chosen =
        windowSettings().value(tabsKey).toMap().value(QFileInfo(m_project).absoluteFilePath()).toMap();
    for (QTabWidget* tabs : partsOf<QTabWidget>(m_window))
        if (const int tab = chosen.value(tabs->objectName(), -1).toInt(); tabs->isTabVisible(tab))
            tabs->setCurrentIndex(tab);
}

} // namespace fuzzyscope
