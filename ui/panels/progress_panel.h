#pragma once

#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

/// Accuracy by labels, with the latest figures and whether to go on.
class ProgressPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPanel(const Scene& scene, QWidget* parent = nullptr);

Q_SIGNALS:
    void bestWanted();
};

} // namespace fuzzyscope
