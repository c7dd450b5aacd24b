#pragma once

#include "ui/models/scene.h"

class QMenu;

namespace fuzzyscope {

/// Adds what can be done to a term, or to a group if `term` is noTerm, apart from renaming.
void addEditActions(QMenu& menu, Scene& scene, int group, int term);
/// Adds the ways to make a term or a group.
void addNewActions(QMenu& menu, Scene& scene);

} // namespace fuzzyscope
