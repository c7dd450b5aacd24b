#include "core/learning/dense/network_plan.h"

#include "core/base/error.h"
#include <array>

namespace fuzzyscope {

namespace {

std::string layerName(Branch branch, int layer) {
    constexpr std::array branches{"row.", "extra.", "joint."};
    return branches.at(static_cast<std::size_t>(branch)) + std::to_string(layer);
}

void requireFit(bool fits) {
    if (!fits)
        throw Error("the layers of a network do not fit together");
}

std::vector<int> widthsOf(const Weights& weights, Branch branch, std::int64_t inputs) {
    std::vector<int> widths;
    for (int layer = 0; weights.contains(weightName(branch, layer)); ++layer) {
        const std::vector<std::int64_t>& shape = weights.at(weightName(branch, layer)).shape;
        const auto bias = weights.find(biasName(branch, layer));
        requireFit(shape.size() == 2 && shape[0] == inputs && inputs > 0 && shape[1] > 0 && bias != weights.end() &&
                   bias->second.shape == std::vector{shape[1]});
        inputs = shape[1];
        widths.push_back(static_cast<int>(inputs));
    }
    return widths;
}

} // namespace

std::string weightName(Branch branch, int layer) {
    return layerName(branch, layer) + ".weight";
}

std::string biasName(Branch branch, int layer) {
    return layerName(branch, layer) + ".bias";
}

Weights initialWeights(const NetworkPlan& plan, std::mt19937_64& random) {
    Weights weights;
    const auto fill = [&](Branch branch, int inputs, const std::vector<int>& widths, int besideAtTheEnd) {
        for (int layer = 0; layer < countOf(widths); inputs = widths[layer++]) {
            const int fanIn = inputs + (layer + 1 == countOf(widths) && plan.heNormal ? besideAtTheEnd : 0);
            const float scale = 1 / std::sqrt(static_cast<float>(fanIn));
            std::normal_distribution<float> normal(0, std::sqrt(2.F) * scale);
            std::uniform_real_distribution<float> uniform(-scale, scale);
            Array weight{{inputs, widths[layer]}, std::vector<float>(static_cast<std::size_t>(inputs) * widths[layer])};
            Array bias{{widths[layer]}, std::vector<float>(widths[layer])};
            std::ranges::generate(weight.values, [&] { return plan.heNormal ? normal(random) : uniform(random); });
            std::ranges::generate(bias.values, [&] { return plan.heNormal ? 0 : uniform(random); });
            weights[weightName(branch, layer)] = std::move(weight);
            weights[biasName(branch, layer)] = std::move(bias);
        }
    };
    const auto lastInputs = [](const std::vector<int>& widths, int inputs) {
        return widths.size() > 1 ? widths[widths.size() - 2] : inputs;
    };
    fill(Branch::Row, plan.inputs, plan.row, plan.extra.empty() ? 0 : lastInputs(plan.extra, 1));
    fill(Branch::Extra, 1, plan.extra, lastInputs(plan.row, plan.inputs));
    fill(Branch::Joint, plan.row.back(), plan.joint, 0);
    if (plan.gate != 0)
        weights[gatesName] = {{plan.inputs}, std::vector(plan.inputs, plan.gate)};
    return weights;
}

NetworkPlan planOf(const Weights& weights) {
    const auto first = weights.find(weightName(Branch::Row, 0));
    requireFit(first != weights.end() && !first->second.shape.empty());
    const std::int64_t inputs = first->second.shape[0];
    NetworkPlan plan{static_cast<int>(inputs), widthsOf(weights, Branch::Row, inputs),
                     widthsOf(weights, Branch::Extra, 1)};
    plan.joint = widthsOf(weights, Branch::Joint, plan.row.back());

    requireFit(plan.extra.empty() ? plan.joint.empty() : !plan.joint.empty() && plan.extra.back() == plan.row.back());
    requireFit(!weights.contains(gatesName) || weights.at(gatesName).shape == std::vector{inputs});
    return plan;
}

} // namespace fuzzyscope
