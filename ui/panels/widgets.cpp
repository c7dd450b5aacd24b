#include "ui/panels/widgets.h"

#include "ui/models/look.h"

#include <QPainter>

namespace fuzzyscope {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    QPalette palette;
    palette.setColor(QPalette::WindowText, quietColour(palette));
    label->setPalette(palette);
    label->setForegroundRole(QPalette::WindowText);
    return label;
}

void drawPicture(QPainter& painter, const QRectF& area, const QImage& picture) {
    QRectF target({}, QSizeF(picture.size()).scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    // Large pixels stay crisp. At small scales they would come out in uneven sizes.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 3 * picture.width());
    painter.drawImage(target, picture);
}

QToolButton* smallButton(const char* name, const QString& text, const QString& meaning) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(meaning);
    return button;
}

void drawBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour, bool filled,
               const QPalette& palette) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, filled ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(filled ? colour : palette.color(QPalette::Base));
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(filled ? inkOn(colour) : palette.color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(box.width()) - 6));
}

QCheckBox* checkBox(const char* name, const QString& text, const QString& meaning) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(meaning);
    return box;
}

QCheckBox* orientationBox() {
    return checkBox(
        "orientationMatters", QObject::tr("Orientation matters"),
        QObject::tr("It does for glyphs and most photographs. Untick it for things that lie at any angle, such as "
                    "cells: turned and mirrored images then count as the same."));
}

QSpinBox* wholeNumberBox(const char* name, int low, int high) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(low, high);
    box->setKeyboardTracking(false);
    return box;
}

void addField(QFormLayout& form, const QString& label, QWidget* field, const QString& meaning) {
    field->setToolTip(meaning);
    form.addRow(label, field);
}

} // namespace fuzzyscope
