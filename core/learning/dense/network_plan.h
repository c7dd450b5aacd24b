#pragma once

#include "core/learning/weights.h"
#include <random>

namespace fuzzyscope {

enum class Nonlinearity { Silu, Elu, Relu };

/// A dense network reads a row of a table, and perhaps one extra number: a generator's noise, or the target that a
/// discriminator judges. Each goes through a branch of its own. The branches' last layers are added, which is the same
/// as one layer on their concatenation, but lets many extras share the work on one row. The joint layers follow.
enum class Branch { Row, Extra, Joint };

/// The widths of each branch's layers. With no extra, the row's branch is the whole network.
struct NetworkPlan {
    int inputs = 0;
    std::vector<int> row;
    std::vector<int> extra;
    std::vector<int> joint;
    /// If it is not 0, each input is first multiplied by a gate that starts at this, and that a penalty can close.
    float gate = 0;
    /// He's normal weights, rather than uniform ones within 1 / sqrt(inputs).
    bool heNormal = false;
};

inline constexpr const char* gatesName = "gates";

/// A weight is shaped [inputs, outputs]. The extra branch's last layer has a bias like any other.
std::string weightName(Branch branch, int layer);
std::string biasName(Branch branch, int layer);

Weights initialWeights(const NetworkPlan& plan, std::mt19937_64& random);

/// The layers that these weights have. Throws unless they make a whole network.
NetworkPlan planOf(const Weights& weights);

} // namespace fuzzyscope
