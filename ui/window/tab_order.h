#pragma once

#include <QWidget>

namespace fuzzyscope {

/// Has the Tab key visit the controls within `parts` as they are laid out, and not in the order of their making.
void orderTabsByLayout(const QList<QWidget*>& parts);

} // namespace fuzzyscope
