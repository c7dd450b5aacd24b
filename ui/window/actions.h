#pragma once

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace fuzzyscope {

/// Adds a button with a shortcut, which its tooltip names.
inline QAction* addCommand(QToolBar& bar, const char* name, const QString& text, const char* keys,
                           const QString& meaning, const std::function<void()>& act) {
    QAction* action = bar.addAction(text, QKeySequence(keys), &bar, act);
    action->setObjectName(name);
    action->setToolTip(QToolBar::tr("%1 (%2)").arg(meaning, action->shortcut().toString(QKeySequence::NativeText)));
    return action;
}

inline QAction* addItem(QMenu& menu, const char* name, const QString& text, const QString& meaning,
                        const std::function<void()>& act) {
    menu.setToolTipsVisible(true);
    QAction* action = menu.addAction(text, &menu, act);
    action->setObjectName(name);
    action->setToolTip(meaning);
    return action;
}

/// Adds a button that opens the menu.
inline QAction* addMenuButton(QToolBar& bar, QMenu* menu) {
    bar.addAction(menu->menuAction());
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    menu->menuAction()->setIconText(menu->title()); // This keeps its mnemonic.
    return menu->menuAction();
}

} // namespace fuzzyscope
