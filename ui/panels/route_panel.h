#pragma once

#include "ui/models/route_library.h"
#include <QWidget>

class QLabel;
class QMenu;
class QStackedWidget;
class QToolButton;

namespace fuzzyscope {

class JourneyView;
class RouteChooser;
class Scrubber;

/// One of the routes: its ends and its way, and what the model sees along it.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    RoutePanel(Scene& scene, RouteLibrary& library, int slot, QWidget* parent = nullptr);

Q_SIGNALS:
    void stripWanted(int slot);
    void framesWanted(int slot);

private:
    void fillMenu(QMenu& menu);
    void refresh();
    void showHint(const QString& text);
    QString nextStep() const;

    Scene& m_scene;
    RouteLibrary& m_library;
    int m_slot;
    RouteChooser* m_chooser;
    QToolButton* m_pick;
    QToolButton* m_bend;
    QToolButton* m_clear;
    QToolButton* m_style;
    QLabel* m_hint;
    JourneyView* m_journey;
    Scrubber* m_scrubber;
    QStackedWidget* m_pages;
    Background m_background;
};

} // namespace fuzzyscope
