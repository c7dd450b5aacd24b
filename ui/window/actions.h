#pragma once

#include <QToolBar>

namespace fuzzyscope {

/// Adds a button with a shortcut, which its tooltip names.
inline QAction* addCommand(QToolBar& bar, const char* name, const QString& text, const char* keys,
                           const QString& meaning, const std::function<void()>& act) {
    QAction* action = bar.addAction(text, QKeySequence(keys), &bar, act);
    action->setObjectName(name);
    action->setToolTip(QToolBar::tr("%1 (%2)").arg(meaning, action->shortcut().toString(QKeySequence::NativeText)));
    return action;
}

} // namespace fuzzyscope
