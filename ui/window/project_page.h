#pragma once

#include "ui/models/scene.h"

#include <QSplitter>

namespace fuzzyscope {

/// Lays out the panels of an open project. The two that talk to the workbench are made by the frame.
class ProjectPage : public QSplitter {
    Q_OBJECT

public:
    ProjectPage(Scene& scene, QWidget* settings, QWidget* runs, QWidget* parent = nullptr);

Q_SIGNALS:
    void bestWanted();
};

} // namespace fuzzyscope
