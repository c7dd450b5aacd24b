#include "ui/panels/failure_banner.h"

#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace fuzzyscope {

FailureBanner::FailureBanner(QWidget* parent) : QFrame(parent), m_text(plainLabel()) {
    m_text->setObjectName("failure");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPalette colours;
    colours.setColor(QPalette::Window, 0xFFE3D6);
    colours.setColor(QPalette::WindowText, 0x5C1A00);
    setPalette(colours);
    setAutoFillBackground(true);
    auto* dismiss = new QPushButton(tr("&Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();
}

void FailureBanner::report(const QString& cause) {
    caution(tr("Problem: %1").arg(cause));
}

void FailureBanner::caution(const QString& text) {
    m_text->setText(text);
    show();
}

} // namespace fuzzyscope
