#pragma once

#include "core/learning/weights.h"

namespace fuzzyscope {

/// Boosted trees as plain numbers, so that a project file holds nothing that another library has to parse.
class Forest {
public:
    struct Node {
        /// -1 for a leaf.
        int input = -1;
        /// A leaf's output, or the threshold that an input must be below to go left.
        float value = 0;
        int left = 0;
        int right = 0;
    };

    Forest() = default;
    /// Throws unless the weights are trees over this many inputs.
    Forest(const Weights& weights, int inputs);

    /// The root comes first, and children, counted within the tree, come after their parent.
    void addTree(std::span<const Node> nodes);
    int treeCount() const { return countOf(m_roots); }

    void addOutputs(const Matrix& batch, std::span<float> sums) const;

    Weights weights() const;

private:
    std::vector<Node> m_nodes;
    std::vector<int> m_roots;
};

} // namespace fuzzyscope
