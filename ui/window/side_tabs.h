#pragma once

#include "ui/models/route_library.h"
#include <QTabWidget>

namespace fuzzyscope {

class InspectPanel;

/// The panels beside the map. Each comes forward when the map gives it something to show.
class SideTabs : public QTabWidget {
    Q_OBJECT

public:
    SideTabs(Scene& scene, const InspectPanel& inspector, QWidget* parent = nullptr);

Q_SIGNALS:
    void stripWanted(int slot);
    void framesWanted(int slot);

private:
    QWidget* routePanels(Scene& scene) const;
};

/// Whether the project is one to label rather than one to explore.
bool needsLabels(const Scene& scene);

} // namespace fuzzyscope
