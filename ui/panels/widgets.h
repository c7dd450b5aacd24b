#pragma once

#include "core/base/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>
#include <functional>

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

/// A term's pill. A given label is filled and a guess is an outline, so the two differ in more than colour.
void drawBadge(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour, bool filled,
               const QPalette& palette);
QToolButton* smallButton(const char* name, const QString& text, const QString& meaning);

QCheckBox* checkBox(const char* name, const QString& text, const QString& meaning);
QCheckBox* orientationBox();

QSpinBox* wholeNumberBox(const char* name, int low, int high);

/// Gives it a tooltip that wraps, and the same words for a screen reader.
void explain(QWidget& widget, const QString& meaning);
/// A row of a form, whose label and field both explain themselves with `meaning`.
void addField(QFormLayout& form, const QString& label, QWidget* field, const QString& meaning);

void addExplainedTab(QTabWidget& tabs, QWidget* page, const QString& title, const QString& meaning);

/// A button that opens a menu, which `fill` makes anew each time.
QToolButton* menuButton(const char* name, const QString& text, const QString& meaning,
                        const std::function<void(QMenu&)>& fill);

/// A user's text as a menu shows it: as it is, and not too long.
QString menuText(const std::string& text);

/// A box that stays narrow however long its entries are.
QComboBox* narrowBox(const char* name, const QString& meaning, int letters = 4);

QLineEdit* searchBox(const char* name, const QString& placeholder, const QString& meaning);

/// Asks for a name without blocking. The dialog is returned so that the caller can close it.
QDialog* askForName(QWidget* parent, const QString& question, const std::function<void(const QString&)>& named);

} // namespace fuzzyscope
