#pragma once

#include "core/workflow/exploring/anomalies.h"

namespace fuzzyscope {

enum class LabelState { Any, Given, NotGiven, Spread, None, Mispredicted };
enum class Order { Natural, Nearest, Novelty, Doubt, Reconstruction };

template <>
struct Names<LabelState> {
    static constexpr std::array list{"any", "given", "not-given", "spread", "none", "mispredicted"};
};

template <>
struct Names<Order> {
    static constexpr std::array list{"natural", "nearest", "novelty", "doubt", "reconstruction"};
};

/// Which samples to find. They must meet every part that is given.
struct Query {
    /// Part of an id or of a table's own identifier, in any letter case. With * or ?, a pattern for the whole of one.
    std::string name;
    /// A fuzzy expression.
    std::string where;
    /// The truth that it must have. Left open, it is half of the highest that any sample reaches.
    std::optional<double> atLeast;
    /// Given or spread.
    int inClass = noTerm;
    LabelState state = LabelState::Any;
    /// The natural order is by truth, or without an expression that of the data.
    Order order = Order::Natural;
    /// For Order::Nearest.
    int near = 0;

    bool filters() const { return !name.empty() || !where.empty() || inClass != noTerm || state != LabelState::Any; }
    /// Whether it reads where the samples lie on the map.
    bool needsPlaces() const {
        return !where.empty() || order == Order::Nearest || order == Order::Doubt || state == LabelState::Mispredicted;
    }
    bool needsStrangeness() const { return order == Order::Novelty || order == Order::Reconstruction; }
    bool needsGuesses() const { return inClass != noTerm || state == LabelState::Spread || state == LabelState::None; }
};

struct Findings {
    /// In ascending order.
    std::vector<int> matches;
    /// The first of them in the query's order, each with what it was ordered by, or NaN.
    std::vector<std::pair<int, float>> ranked;
    /// The truth that was asked for.
    double threshold = 0;
};

/// `bestClasses` are the given or spread ones. `strangeness` may be null unless the query needs it. Throws if the
/// expression cannot be read, or if the query needs a model and there is none.
Findings search(const ProjectState& project, const Query& query, int mostRanked, std::span<const int> bestClasses,
                const Strangeness* strangeness);

} // namespace fuzzyscope
