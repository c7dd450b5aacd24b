#include "core/labelling/neighbours.h"

#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"
#include "core/learning/kernels/scanning.h"
#include "core/learning/kernels/vector_width.h"

#include <array>
#include <cstring>
#include <numeric>
#include <optional>
#include <random>

namespace fuzzyscope {

namespace {

/// The most similar samples seen so far, the best first.
class Shortlist {
public:
    /// A few more than are needed, which give the second search more to go on.
    static constexpr int length = neighboursEach + 4;

    Shortlist() { m_entries.fill({-1, -2}); }

    const std::array<Link, length>& entries() const { return m_entries; }
    float bar() const { return m_entries.back().weight; }

    void offer(int sample, float similarity) {
        if (similarity <= bar() || std::ranges::count(m_entries, sample, &Link::sample) > 0)
            return;
        int place = length - 1;
        for (; place > 0 && m_entries[place - 1].weight < similarity; --place)
            m_entries[place] = m_entries[place - 1];
        m_entries[place] = {sample, similarity};
    }

private:
    std::array<Link, length> m_entries;
};

/// A random projection tree. Its leaves are of one size, so that equal images cannot make one huge.
struct Tree {
    std::vector<int> order;
    std::vector<std::span<int>> leaves;

    Tree(const Matrix& features, int seed) : order(features.rows) {
        constexpr int leafSize = 320;
        std::iota(order.begin(), order.end(), 0);
        std::mt19937_64 random(seed);
        std::vector<float> heights(features.rows);
        std::vector<std::span<int>> branches{order};
        while (!branches.empty()) {
            const std::span<int> branch = branches.back();
            branches.pop_back();
            const std::int64_t leafCount = (std::ssize(branch) + leafSize - 1) / leafSize;
            if (leafCount <= 1) {
                leaves.push_back(branch);
                continue;
            }
            std::vector<float> direction(features.columns);
            for (const float sign : {1.0F, -1.0F})
                addScaled(direction, sign, features.row(branch[random() % branch.size()]));
            for (const int sample : branch)
                heights[sample] = dot(direction, features.row(sample));
            const std::int64_t lower = std::ssize(branch) * (leafCount / 2) / leafCount;
            std::ranges::nth_element(branch, branch.begin() + lower, {}, [&](int sample) { return heights[sample]; });
            branches.push_back(branch.first(lower));
            branches.push_back(branch.subspan(lower));
        }
    }
};

static_assert(Shortlist::length < kernels::columnStep);

void compareWithin(std::span<const int> leaf, const Matrix& features, std::vector<Shortlist>& lists) {
    const Matrix rows = features.rowsAt(leaf);
    const Matrix similarities = rowDots(rows, rows);
    for (int one = 0; one < rows.rows; ++one) {
        Shortlist& list = lists[leaf[one]];
        const std::span<const float> row = similarities.row(one);
        // While the list is empty, this keeps it from filling with samples that the next ones would push out.
        const float floor = list.entries().back().sample < 0 ? kernels::barOfHighest(row, Shortlist::length + 1) : -2;
        for (int other = 0; (other = kernels::firstReaching(row, std::max(list.bar(), floor), other)) < rows.rows;
             ++other)
            if (other != one)
                list.offer(leaf[other], row[other]);
    }
}

/// A neighbour's neighbour is likely to be a neighbour. `order` keeps like samples together, and so in the cache.
void askTheNeighbours(std::span<const int> order, const Matrix& features, std::vector<Shortlist>& lists,
                      const Job& job) {
    const std::vector<Shortlist> before = lists;
    job.share(countOf(order), 1000, [&](int first, int count) {
        for (const int sample : order.subspan(first, count))
            for (const Link& near : before[sample].entries())
                for (const Link& further : before[near.sample].entries())
                    if (further.sample != sample)
                        lists[sample].offer(further.sample, dot(features.row(sample), features.row(further.sample)));
    });
}

/// Each Block of one or four columns is summed in a register. The last one overlaps the one before it.
template <typename Block>
Matrix smoothedInBlocks(const Graph& graph, const Matrix& rows) {
    constexpr int width = std::is_same_v<Block, float> ? 1 : 4;
    constexpr int lookAhead = 3;
    Matrix means(rows.rows, rows.columns);
    for (int sample = 0; sample < rows.rows; ++sample) {
        // Neighbours lie anywhere in memory, and waiting for them would take longer than the sums.
        for (const Link& link : graph.linksOf(std::min(sample + lookAhead, rows.rows - 1))) {
            __builtin_prefetch(rows.row(link.sample).data());
            __builtin_prefetch(rows.row(link.sample).data() + rows.columns);
        }
        for (int next = 0; next < rows.columns; next += width) {
            const int first = std::min(next, rows.columns - width);
            Block sums{};
            float total = 0;
            for (const Link& link : graph.linksOf(sample)) {
                Block values{};
                std::memcpy(&values, &rows.row(link.sample)[first], sizeof values);
                sums += link.weight * values;
                total += link.weight;
            }
            sums /= total > 0 ? total : 1;
            std::memcpy(&means(sample, first), &sums, sizeof sums);
        }
    }
    return means;
}

} // namespace

std::vector<Link> nearestNeighbours(const Matrix& features, const Job& job) {
    constexpr int treeCount = 8;
    std::vector<std::optional<Tree>> trees(treeCount);
    job.share(treeCount, 1, [&](int tree, int) { trees[tree].emplace(features, tree); });
    std::vector<Shortlist> lists(features.rows);
    for (const std::optional<Tree>& tree : trees)
        job.share(countOf(tree->leaves), 1, [&](int leaf, int) { compareWithin(tree->leaves[leaf], features, lists); });
    if (trees[0]->leaves.size() > 1)
        askTheNeighbours(trees[0]->order, features, lists, job);

    // Distances count against the furthest neighbour's, so that sparse regions hold together as well as dense ones.
    const int each = std::min(neighboursEach, features.rows - 1);
    const auto gap = [](const Link& link) { return std::max(1 - link.weight, 1e-6F); };
    std::vector<Link> links;
    links.reserve(lists.size() * each);
    for (const Shortlist& list : lists)
        for (const Link& link : std::span(list.entries()).first(each))
            links.push_back({link.sample, std::exp(-gap(link) / gap(list.entries()[each - 1]))});
    return links;
}

Graph::Graph(int sampleCount, std::span<const Link> nearest)
    : m_firstLink(sampleCount + 1), m_links(2 * nearest.size()) {
    const int each = countOf(nearest) / sampleCount;
    std::fill(m_firstLink.begin() + 1, m_firstLink.end(), each);
    for (const Link& link : nearest)
        ++m_firstLink[link.sample + 1];
    std::partial_sum(m_firstLink.begin(), m_firstLink.end(), m_firstLink.begin());
    std::vector<int> next = m_firstLink;
    for (int index = 0; index < countOf(nearest); ++index) {
        m_links[next[index / each]++] = nearest[index];
        m_links[next[nearest[index].sample]++] = {index / each, nearest[index].weight};
    }
}

Matrix Graph::smoothed(const Matrix& rows) const {
    using Four = float __attribute__((vector_size(16)));
    return rows.columns < 4 ? smoothedInBlocks<float>(*this, rows) : smoothedInBlocks<Four>(*this, rows);
}

} // namespace fuzzyscope
