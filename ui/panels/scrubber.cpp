#include "ui/panels/scrubber.h"

#include "ui/panels/widgets.h"
#include <QHBoxLayout>
#include <QSlider>

namespace fuzzyscope {

Scrubber::Scrubber(const char* name, const QString& meaning, int millisecondsPerStep, QWidget* parent)
    : QWidget(parent), m_button(smallButton("play", tr("Pause"), meaning)), m_slider(new QSlider(Qt::Horizontal)) {
    setObjectName(name);
    m_button->setFixedWidth(m_button->sizeHint().width());
    m_slider->setAccessibleName(meaning);
    m_slider->setToolTip(meaning);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_button);
    row->addWidget(m_slider, 1);

    m_clock.setInterval(millisecondsPerStep);
    m_clock.callOnTimeout(this, [this] {
        m_slider->setValue(m_slider->value() + 1);
        if (m_slider->value() == m_slider->maximum())
            pause();
    });
    connect(m_button, &QToolButton::clicked, this, &Scrubber::toggle);
    connect(m_slider, &QSlider::actionTriggered, this, &Scrubber::pause);
    pause();
}

void Scrubber::pause() {
    m_clock.stop();
    m_button->setText(tr("Play"));
}

void Scrubber::toggle() {
    if (m_clock.isActive())
        return pause();
    if (m_slider->value() == m_slider->maximum())
        m_slider->setValue(0);
    m_clock.start();
    m_button->setText(tr("Pause"));
}

} // namespace fuzzyscope
