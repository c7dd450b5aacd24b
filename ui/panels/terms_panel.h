#pragma once

#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

/// The map's legend, where terms are shown, hidden and edited.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TermsPanel(Scene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
