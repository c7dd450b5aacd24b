#pragma once

#include "core/regression/recipe.h"
#include "core/regression/regressor.h"

namespace fuzzyscope {

/// What all members of a model train on.
struct Lessons {
    const ModelKind& kind;
    const FitRecipe& recipe;
    const InputCoder& coder;
    const TargetCoder& target;
    /// These have a place for every row of the table, but are only set for those that train or validate.
    const CodedRows& inputs;
    const std::vector<float>& scaledTargets;
    Device device = Device::Cpu;
};

/// What sets one member apart.
struct Assignment {
    const Variant& variant;
    std::vector<int> rows;
    std::uint64_t seed = 0;
    /// The member to go on from, or null.
    const Member* start = nullptr;
};

struct AdversarialLosses {
    double generator = 0;
    double discriminator = 0;
};

/// Trains one member, a step at a time. It stays on the thread that made it.
class MemberTrainer {
public:
    virtual ~MemberTrainer() = default;

    /// `index` counts the steps of this run.
    virtual AdversarialLosses step(std::int64_t index) = 0;
    virtual Weights weights() = 0;
    virtual Weights discriminator() const { return {}; }
};

std::unique_ptr<MemberTrainer> makeGanTrainer(const Lessons& lessons, Assignment assignment);
std::unique_ptr<MemberTrainer> makeDnnTrainer(const Lessons& lessons, Assignment assignment);
std::unique_ptr<MemberTrainer> makeLinearTrainer(const Lessons& lessons, Assignment assignment);
std::unique_ptr<MemberTrainer> makeTreeTrainer(const Lessons& lessons, const Assignment& assignment);

} // namespace fuzzyscope
