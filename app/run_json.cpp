#include "app/run_json.h"

#include "core/project/options_json.h"

namespace fuzzyscope {

nlohmann::ordered_json runToJson(const Run& run) {
    using Json = nlohmann::ordered_json;
    const auto orNull = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    const std::optional<TestScores>& test = run.test;
    return {{"run", run.id},
            {"continues", run.parent == 0 ? Json() : Json(run.parent)},
            {"preset", nameOf(run.options.preset)},
            {"outcome", nameOf(run.outcome)},
            {"epochs", run.epochs},
            {"train_seconds", run.seconds},
            {"given_labels", run.labelled},
            {"spread_labels", run.guessed},
            {"accuracy", test ? orNull(test->accuracy) : Json()},
            {"median_own_membership", test ? orNull(test->medianMembership) : Json()},
            {"reconstruction_nats", test ? Json(test->reconstruction) : Json()},
            {"retuned", run.retuned},
            {"options", Json::parse(optionsToJson(run.options))}};
}

} // namespace fuzzyscope
