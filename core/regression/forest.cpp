#include "core/regression/forest.h"

#include "core/base/error.h"

namespace fuzzyscope {

namespace {

constexpr const char* nodesName = "trees.nodes";
constexpr const char* sizesName = "trees.sizes";
constexpr int nodeNumbers = 4;

} // namespace

Forest::Forest(const Weights& weights, int inputs) {
    const auto require = [](bool holds) {
        if (!holds)
            throw Error("the trees of a model do not fit together");
    };
    require(weights.contains(nodesName) && weights.contains(sizesName));
    std::span<const float> numbers = weights.at(nodesName).values;
    for (const float size : weights.at(sizesName).values) {
        require(size >= 1 && size * nodeNumbers <= static_cast<float>(numbers.size()));
        std::vector<Node> tree;
        for (; countOf(tree) < static_cast<int>(size); numbers = numbers.subspan(nodeNumbers)) {
            const auto isChild = [&](float place) {
                return place >= static_cast<float>(tree.size() + 1) && place < std::floor(size);
            };
            const bool isLeaf = numbers[0] < 0;
            require(isLeaf || (numbers[0] < static_cast<float>(inputs) && isChild(numbers[2]) && isChild(numbers[3])));
            tree.push_back(isLeaf ? Node{.value = numbers[1]}
                                  : Node{static_cast<int>(numbers[0]), numbers[1], static_cast<int>(numbers[2]),
                                         static_cast<int>(numbers[3])});
        }
        addTree(tree);
    }
}

void Forest::addTree(std::span<const Node> nodes) {
    m_roots.push_back(countOf(m_nodes));
    m_nodes.insert(m_nodes.end(), nodes.begin(), nodes.end());
}

void Forest::addOutputs(const Matrix& batch, std::span<float> sums) const {
    for (const int root : m_roots) {
        const Node* const tree = &m_nodes[root];
        for (int row = 0; row < batch.rows; ++row) {
            const Node* node = tree;
            while (node->input >= 0)
                node = tree + (batch(row, node->input) < node->value ? node->left : node->right);
            sums[row] += node->value;
        }
    }
}

Weights Forest::weights() const {
    Array nodes{{countOf(m_nodes), nodeNumbers}, {}};
    nodes.values.reserve(m_nodes.size() * nodeNumbers);
    for (const auto& [input, value, left, right] : m_nodes)
        nodes.values.insert(nodes.values.end(),
                            {static_cast<float>(input), value, static_cast<float>(left), static_cast<float>(right)});
    Array sizes{{treeCount()}, {}};
    for (int tree = 0; tree < treeCount(); ++tree)
        sizes.values.push_back(
            static_cast<float>((tree + 1 < treeCount() ? m_roots[tree + 1] : countOf(m_nodes)) - m_roots[tree]));
    return {{nodesName, std::move(nodes)}, {sizesName, std::move(sizes)}};
}

} // namespace fuzzyscope
