#pragma once

namespace fuzzyscope {

/// While it lives, this thread takes tiny floats for zero. Closed gates and idle moments are full of them, and many
/// CPUs are a hundred times slower on each.
class FlushDenormals {
public:
    FlushDenormals();
    ~FlushDenormals();
    FlushDenormals(const FlushDenormals&) = delete;
    FlushDenormals& operator=(const FlushDenormals&) = delete;
};

} // namespace fuzzyscope
