#pragma once

#include "ui/models/background.h"
#include "ui/models/scene.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace fuzzyscope {

class JourneyView;

/// One of the routes: its ends, and what the model sees along it.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    RoutePanel(Scene& scene, int slot, QWidget* parent = nullptr);

private:
    void listTerms();
    std::vector<int> termsOnMap() const;
    void showEnds();
    void chooseEnds();
    void refresh();
    void showHint(const QString& text);
    QString nextStep() const;

    Scene& m_scene;
    int m_slot;
    std::array<QComboBox*, 2> m_ends;
    QToolButton* m_pick;
    QToolButton* m_bend;
    QToolButton* m_clear;
    QLabel* m_hint;
    JourneyView* m_journey;
    QStackedWidget* m_pages;
    /// The terms that the two boxes offer.
    std::vector<int> m_listed;
    Background m_background;
};

} // namespace fuzzyscope
