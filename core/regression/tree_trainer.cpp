#include "core/regression/forest.h"
#include "core/regression/member_trainer.h"

#include <nlohmann/json.hpp>
#include <xgboost/c_api.h>

namespace fuzzyscope {

namespace {

using Handle = std::unique_ptr<void, int (*)(void*)>;

void checkXgboost(int status) {
    if (status != 0)
        throw Error("XGBoost failed: ", XGBGetLastError());
}

/// XGBoost, with a boosting round for each step.
class TreeTrainer final : public MemberTrainer {
public:
    TreeTrainer(const Lessons& lessons, const Assignment& assignment) {
        // XGBoost wants all inputs at once, and keeps a copy.
        constexpr int mostCells = 30'000'000;
        const std::vector<int> rows = thinned(assignment.rows, mostCells / lessons.coder.inputs());
        Matrix inputs;
        lessons.coder.expand(lessons.inputs, rows, inputs);
        std::vector<float> targets(rows.size());
        std::ranges::transform(rows, targets.begin(), [&](int row) { return lessons.scaledTargets[row]; });
        void* handle = nullptr;
        checkXgboost(XGDMatrixCreateFromMat(inputs.values.data(), inputs.rows, inputs.columns, NAN, &handle));
        m_data.reset(handle);
        checkXgboost(XGDMatrixSetFloatInfo(m_data.get(), "label", targets.data(), targets.size()));
        void* booster = nullptr;
        checkXgboost(XGBoosterCreate(&handle, 1, &booster));
        m_booster.reset(booster);
        const std::string seed = std::to_string(assignment.seed >> 33U);
        // With a base score of 0, a prediction is the plain sum of the trees. XGBoost 1.7's absolute error, though
        // it is what is scored, gives errors that are up to half as large again.
        for (const auto& [name, value] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"objective", "reg:squarederror"},
                 {"tree_method", "hist"},
                 {"eta", "0.06"},
                 {"max_bin", "128"},
                 {"max_depth", "6"},
                 {"min_child_weight", rows.size() < 500 ? "2" : "10"},
                 {"subsample", "0.8"},
                 {"base_score", "0"},
                 {"nthread", "1"},
                 {"verbosity", "0"},
                 {"seed_per_iteration", "1"},
                 {"seed", seed.c_str()}})
            checkXgboost(XGBoosterSetParam(m_booster.get(), name, value));
    }

    AdversarialLosses step(std::int64_t index) override {
        checkXgboost(XGBoosterUpdateOneIter(m_booster.get(), static_cast<int>(index), m_data.get()));
        m_rounds = static_cast<int>(index) + 1;
        return {};
    }

    Weights weights() override {
        if (m_forest.treeCount() < m_rounds)
            copyNewTrees();
        return m_forest.weights();
    }

private:
    /// XGBoost's JSON model lists a tree's nodes in arrays, where a leaf has no left child and its value as condition.
    void copyNewTrees() {
        void* handle = nullptr;
        checkXgboost(XGBoosterSlice(m_booster.get(), m_forest.treeCount(), m_rounds, 1, &handle));
        const Handle slice(handle, XGBoosterFree);
        bst_ulong size = 0;
        const char* text = nullptr;
        checkXgboost(XGBoosterSaveModelToBuffer(handle, R"({"format": "ubj"})", &size, &text));
        const nlohmann::json model = nlohmann::json::from_ubjson(text, text + size);
        for (const nlohmann::json& tree : model.at("learner").at("gradient_booster").at("model").at("trees")) {
            std::vector<Forest::Node> nodes(tree.at("left_children").size());
            for (std::size_t node = 0; node < nodes.size(); ++node) {
                const int left = tree.at("left_children")[node];
                nodes[node] = {left < 0 ? -1 : tree.at("split_indices")[node].get<int>(),
                               tree.at("split_conditions")[node], left, tree.at("right_children")[node]};
            }
            m_forest.addTree(nodes);
        }
    }

    Handle m_data{nullptr, XGDMatrixFree};
    Handle m_booster{nullptr, XGBoosterFree};
    int m_rounds = 0;
    Forest m_forest;
};

} // namespace

std::unique_ptr<MemberTrainer> makeTreeTrainer(const Lessons& lessons, const Assignment& assignment) {
    return std::make_unique<TreeTrainer>(lessons, assignment);
}

} // namespace fuzzyscope
