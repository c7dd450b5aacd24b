#include "ui/panels/widgets.h"

#include "ui/models/look.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QInputDialog>
#include <QPainter>

namespace fuzzyscope {
namespace {

/// Its colour follows the palette around it, which changes with the desktop's theme and for a figure.
class QuietLabel : public QLabel {
public:
    QuietLabel() { followPalette(); }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange)
            followPalette();
        QLabel::changeEvent(event);
    }

private:
    void followPalette() {
        QPalette around = palette();
        around.setCurrentColorGroup(QPalette::Active); // It may be disabled just now.
        QPalette own;
        own.setColor(QPalette::WindowText, quietColour(around));
        if (own.windowText() != around.windowText())
            setPalette(own);
    }
};

} // namespace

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
    auto* label = new QuietLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::WindowText);
    return label;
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
    explain(*box, meaning);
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

void explain(QWidget& widget, const QString& meaning) {
    widget.setToolTip(plainTooltip(meaning));
    widget.setAccessibleDescription(meaning);
}

void addField(QFormLayout& form, const QString& label, QWidget* field, const QString& meaning) {
    form.addRow(label, field);
    for (QWidget* part : {field, form.labelForField(field)})
        explain(*part, meaning);
}

void addExplainedTab(QTabWidget& tabs, QWidget* page, const QString& title, const QString& meaning) {
    tabs.setTabToolTip(tabs.addTab(page, title), plainTooltip(meaning));
}

QToolButton* menuButton(const char* name, const QString& text, const QString& meaning,
                        const std::function<void(QMenu&)>& fill) {
    QToolButton* button = smallButton(name, text + "  ", meaning); // The spaces are room for its arrow.
    auto* menu = new QMenu(button);
    menu->setObjectName(name);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    return button;
}

QString menuText(const std::string& text) {
    return QFontMetrics(QFont()).elidedText(QString::fromStdString(text), Qt::ElideMiddle, 320).replace('&', "&&");
}

QComboBox* narrowBox(const char* name, const QString& meaning, int letters) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setToolTip(meaning);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    box->setIconSize({0, 0});
    box->view()->setMinimumWidth(14 * box->fontMetrics().height());
    return box;
}

QLineEdit* searchBox(const char* name, const QString& placeholder, const QString& meaning) {
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setToolTip(meaning);
    box->setClearButtonEnabled(true);
    return box;
}

QDialog* askForName(QWidget* parent, const QString& question, const std::function<void(const QString&)>& named) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(question);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, named);
    dialog->open();
    return dialog;
}

} // namespace fuzzyscope
