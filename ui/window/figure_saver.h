#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/scene.h"

class QWidget;

namespace fuzzyscope {

/// Asks where to put a figure, or a route's pictures, and saves them there.
class FigureSaver : public QObject {
    Q_OBJECT

public:
    FigureSaver(QWidget& window, Scene& scene, Workbench& workbench)
        : m_window(window), m_scene(scene), m_workbench(workbench) {}

    void saveView(QWidget& view);
    void saveRoutes();
    void saveStrip(int slot);
    void saveFrames(int slot);

Q_SIGNALS:
    void saved(const QString& news);
    void failed(const QString& cause);

private:
    void saveAs(const QString& stem, const std::function<void(const std::filesystem::path&)>& save);

    QWidget& m_window;
    Scene& m_scene;
    Workbench& m_workbench;
};

} // namespace fuzzyscope
