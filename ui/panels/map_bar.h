#pragma once

#include "ui/models/scene.h"
#include "ui/plots/map_tool.h"
#include <QWidget>
#include <functional>

class QHBoxLayout;
class QMenu;

namespace fuzzyscope {

/// The controls above the map: its colours, layers and plane, the tools, and the zoom.
class MapBar : public QWidget {
    Q_OBJECT

public:
    explicit MapBar(Scene& scene, QWidget* parent = nullptr);

Q_SIGNALS:
    void toolChosen(fuzzyscope::MapTool tool);
    void zoomed(double factor);
    void fitWanted();

private:
    QAction* addButton(const char* name, const QString& text, const QString& meaning, const QList<QKeySequence>& keys,
                       const std::function<void()>& act);
    void addColourings();
    void addPlaneButton();
    void addTools();
    void fillLayers(QMenu& menu);

    Scene& m_scene;
    QHBoxLayout* m_row;
    std::vector<NamedColouring> m_colourings;
};

} // namespace fuzzyscope
