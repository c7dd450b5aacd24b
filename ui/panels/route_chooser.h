#pragma once

#include "ui/models/scene.h"
#include <QWidget>

class QComboBox;

namespace fuzzyscope {

/// The boxes that choose a route's two ends, and how its way is found.
class RouteChooser : public QWidget {
    Q_OBJECT

public:
    RouteChooser(Scene& scene, int slot, QWidget* parent = nullptr);

    int termCount() const { return countOf(m_listed); }

private:
    void listTerms();
    std::vector<int> termsOnMap() const;
    void showRoute();
    void chooseEnds();
    void chooseWay(int index);

    Scene& m_scene;
    int m_slot;
    std::array<QComboBox*, 2> m_ends;
    QComboBox* m_way;
    /// The terms that the boxes offer, and what each entry of the last stands for.
    std::vector<int> m_listed;
    std::vector<std::optional<Guide>> m_guides;
};

} // namespace fuzzyscope
