#pragma once

#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

/// The map's legend, where terms are shown and hidden.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TermsPanel(Scene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
