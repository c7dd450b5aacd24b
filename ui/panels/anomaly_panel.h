#pragma once

#include "ui/models/scene.h"
#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace fuzzyscope {

class Gallery;

/// The samples that are least like those that the model knows. Picking one selects its cluster, which one step makes a
/// class of.
class AnomalyPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnomalyPanel(Scene& scene, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rank();
    void selectClusterOf(int sample);
    void showSelection();
    void adopt();

    Scene& m_scene;
    QLabel* m_status;
    QToolButton* m_adopt;
    QCheckBox* m_withGiven;
    Gallery* m_gallery;
    Background m_background;
};

} // namespace fuzzyscope
