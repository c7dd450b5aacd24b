#include "ui/panels/failure_banner.h"

#include "ui/panels/widgets.h"

#include "ui/models/look.h"
#include <QBoxLayout>
#include <QPushButton>

namespace fuzzyscope {

FailureBanner::FailureBanner(QWidget* parent) : QFrame(parent), m_text(plainLabel()) {
    m_text->setObjectName("failure");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setAutoFillBackground(true);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setShortcut(QKeySequence("Ctrl+K")); // The pages have taken each of its letters.
    dismiss->setToolTip(tr("Hide this message (Ctrl+K)"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();
}

void FailureBanner::report(const QString& cause) {
    say(tr("Problem: %1").arg(cause), QColor(0xEE5522));
}

void FailureBanner::caution(const QString& text) {
    say(text, QColor(0x3399DD));
}

void FailureBanner::say(const QString& text, const QColor& tint) {
    QPalette colours;
    colours.setColor(QPalette::Window, mix(palette().color(QPalette::Base), tint, 0.22F));
    setPalette(colours);
    m_text->setText(text);
    show();
}

} // namespace fuzzyscope
