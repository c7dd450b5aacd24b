#pragma once

#include "core/base/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace fuzzyscope {

/// A label that never takes its text for markup, so a user's names are safe in it.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
/// Quiet, wrapped text that says what to do next.
QLabel* hintLabel(const QString& text);

/// Offers the enum's values in their order, so the current index is the value.
template <typename Enum>
QComboBox* choiceBox() {
    auto* box = new QComboBox;
    for (const std::string& name : allNames<Enum>())
        box->addItem(QString::fromStdString(name));
    return box;
}

/// Draws the picture as large as fits in the middle of `area`.
void drawPicture(QPainter& painter, const QRectF& area, const QImage& picture);

/// A term's pill. A given label is filled and a guess is an outline, so the two differ in more than colour.
void drawBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour, bool filled,
               const QPalette& palette);
QToolButton* smallButton(const char* name, const QString& text, const QString& meaning);

QCheckBox* checkBox(const char* name, const QString& text, const QString& meaning);
QCheckBox* orientationBox();

QSpinBox* wholeNumberBox(const char* name, int low, int high);

/// A row of a form, whose field has `meaning` for its tooltip.
void addField(QFormLayout& form, const QString& label, QWidget* field, const QString& meaning);

} // namespace fuzzyscope
