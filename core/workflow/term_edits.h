#pragma once

#include "core/workflow/labelling.h"

namespace fuzzyscope {

// The steps that change the vocabulary.

/// A name as a label file would read it. Throws if it is empty or holds a control character.
std::string cleanName(const std::string& typed);

LabelEdit addGroup(const std::string& name, bool exclusive);
LabelEdit renameGroup(int group, const std::string& name);
/// With all of its terms. The classes' group stays.
LabelEdit deleteGroup(int group);
LabelEdit addTerm(const std::string& name, int group);
LabelEdit renameTerm(int term, const std::string& name);
/// `colour` is 0xRRGGBB.
LabelEdit recolourTerm(int term, int colour);
LabelEdit mergeTerm(int term, int into);
/// Samples lose what was said of them with it.
LabelEdit deleteTerm(int term);
LabelEdit setImplication(int term, int implied, bool holds);

/// Training then keeps the term there. Without a pin, it is let go.
LabelEdit pinTerm(int term, const std::optional<Pin>& pin);
LabelEdit unpinAll();

} // namespace fuzzyscope
