#pragma once

#include "ui/models/scene.h"

#include <QSplitter>

namespace fuzzyscope {

class SettingsPanel;

/// Lays out the panels of an open project.
class ProjectPage : public QSplitter {
    Q_OBJECT

public:
    ProjectPage(Scene& scene, SettingsPanel* settings, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
