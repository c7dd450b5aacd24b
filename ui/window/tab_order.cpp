#include "ui/window/tab_order.h"

#include <QLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace fuzzyscope {
namespace {

/// Both widgets and layouts, in reading order.
QObjectList laidOutIn(QObject& holder) {
    QObjectList parts;
    if (const auto* tabs = qobject_cast<QTabWidget*>(&holder)) {
        parts << tabs->tabBar();
        for (int tab = 0; tab < tabs->count(); ++tab)
            parts << tabs->widget(tab);
    } else if (const auto* splitter = qobject_cast<QSplitter*>(&holder)) {
        for (int pane = 0; pane < splitter->count(); ++pane)
            parts << splitter->widget(pane);
    } else if (const auto* layout = qobject_cast<QLayout*>(&holder)) {
        for (int place = 0; place < layout->count(); ++place)
            parts << layout->itemAt(place)->widget() << layout->itemAt(place)->layout();
    } else {
        parts << static_cast<QWidget&>(holder).layout();
    }
    parts.removeAll(nullptr);
    return parts;
}

} // namespace

void orderTabsByLayout(const QList<QWidget*>& parts) {
    QWidget* previous = nullptr;
    QObjectList due(parts.begin(), parts.end());
    while (!due.isEmpty()) {
        QObject* part = due.takeFirst();
        auto* widget = qobject_cast<QWidget*>(part);
        if (widget == nullptr || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr) {
            due = laidOutIn(*part) + due;
            continue;
        }
        if (previous != nullptr)
            QWidget::setTabOrder(previous, widget);
        previous = widget;
    }
}

} // namespace fuzzyscope
