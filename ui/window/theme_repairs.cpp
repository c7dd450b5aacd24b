#include "ui/window/theme_repairs.h"

#include "ui/models/look.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>

namespace fuzzyscope {
namespace {

class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette))
            return;
        const bool hasKeyboard = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(hasKeyboard ? option->palette.color(QPalette::Highlight) : quietColour(option->palette));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

} // namespace

void repairDarkThemes() {
    if (QApplication::style()->name() == "fusion")
        QApplication::setStyle(new OutlinedFusion);
    // This grey reads on both kinds of theme, so the desktop can change from one to the other.
    QPalette palette = QApplication::palette();
    palette.setColor(QPalette::PlaceholderText, QColor(0x808080));
    QApplication::setPalette(palette);
}

} // namespace fuzzyscope
