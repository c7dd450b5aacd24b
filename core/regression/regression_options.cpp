#include "core/regression/regression_options.h"

namespace fuzzyscope {

std::string ModelKind::text() const {
    if (method == Method::Cgan) {
        constexpr std::array texts{"CGAN, no injection", "CGAN, fuzzy generator", "CGAN, fuzzy discriminator",
                                   "CGAN, both fuzzy"};
        return texts.at(static_cast<std::size_t>(injection));
    }
    if (method == Method::GeneratorOnly)
        return fuzzyGenerator() ? "Fuzzy generator alone" : "Generator alone";
    if (method == Method::Dnn)
        return "DNN";
    return method == Method::Linear ? "Linear model" : "Boosted trees";
}

RegressionOptions RegressionRequest::resolved(const ModelKind* present) const {
    const ModelKind usual = present == nullptr || restart ? ModelKind() : *present;
    // To ask for an injection is to ask for a model that has one.
    const Method usualMethod = injection && !usual.hasGenerator() ? Method::Cgan : usual.method;
    return {{preset.value_or(usual.preset), method.value_or(usualMethod), injection.value_or(usual.injection),
             head.value_or(usual.head), appendix.value_or(usual.appendix)},
            epochs,
            seed,
            hardware};
}

} // namespace fuzzyscope
