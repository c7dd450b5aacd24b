#pragma once

namespace fuzzyscope {

/// From now on, Ctrl+C and other requests to end only set a flag, so that the program can save first.
void catchInterrupts();
bool wasInterrupted();

} // namespace fuzzyscope
