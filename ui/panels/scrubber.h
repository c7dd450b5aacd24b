#pragma once

#include <QTimer>
#include <QWidget>

class QSlider;
class QToolButton;

namespace fuzzyscope {

/// A slider with a button that plays it from where it stands, or from the start if that is the end.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(const char* name, const QString& meaning, int millisecondsPerStep, QWidget* parent = nullptr);

    QSlider& slider() const { return *m_slider; }
    void pause();

private:
    void toggle();

    QToolButton* m_button;
    QSlider* m_slider;
    QTimer m_clock;
};

} // namespace fuzzyscope
