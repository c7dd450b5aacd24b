#pragma once

#include "core/learning/dense/fuzzy_head.h"
#include "core/learning/options.h"

namespace fuzzyscope {

/// Which of the two networks end in the fuzzy head.
enum class Injection { None, Generator, Discriminator, Both };
/// The CGAN, and what it is compared with. GeneratorOnly has no discriminator.
enum class Method { Cgan, GeneratorOnly, Dnn, Linear, Trees };
/// The tables that the paper's appendix gives settings for.
enum class Appendix { Ailerons, Abalone, Bank, Census, Pumadyn };

template <>
struct Names<Injection> {
    static constexpr std::array list{"none", "generator", "discriminator", "both"};
};
template <>
struct Names<Method> {
    static constexpr std::array list{"cgan", "generator-only", "dnn", "linear", "trees"};
};
template <>
struct Names<Appendix> {
    static constexpr std::array list{"ailerons", "abalone", "bank", "census", "pumadyn"};
};

/// What fixes a regression model's layers. Changing any of it means starting a new model.
struct ModelKind {
    Preset preset = Preset::Fast;
    Method method = Method::Cgan;
    Injection injection = Injection::Both;
    HeadShape head;
    /// Only the preset `paper` looks at it.
    Appendix appendix = Appendix::Abalone;

    bool hasGenerator() const { return method == Method::Cgan || method == Method::GeneratorOnly; }
    bool fuzzyGenerator() const {
        return hasGenerator() && (injection == Injection::Generator || injection == Injection::Both);
    }
    bool fuzzyDiscriminator() const {
        return method == Method::Cgan && (injection == Injection::Discriminator || injection == Injection::Both);
    }
    /// Whether it scales, trains and stops as the paper does.
    bool isThePapers() const { return preset == Preset::Paper && (hasGenerator() || method == Method::Dnn); }
    bool canGoOn() const { return hasGenerator() || method == Method::Dnn; }
    /// Such as "CGAN, fuzzy generator".
    std::string text() const;

    bool operator==(const ModelKind&) const = default;
};

struct RegressionOptions {
    ModelKind kind;
    /// Passes over the training rows, or boosting rounds. 0 leaves it to the preset.
    int epochs = 0;
    std::uint64_t seed = 0;
    Hardware hardware;
};

/// What the user asked for. What is left open comes from the present model, or else from the defaults.
struct RegressionRequest {
    bool restart = false;
    std::optional<Preset> preset;
    std::optional<Method> method;
    std::optional<Injection> injection;
    std::optional<HeadShape> head;
    std::optional<Appendix> appendix;
    int epochs = 0;
    std::uint64_t seed = 0;
    /// Members share nothing while they train, so unlike the CVAE they lose nothing to a busy window.
    Hardware hardware{Device::Cpu, allCores()};

    /// `present` is null if there is no model yet.
    RegressionOptions resolved(const ModelKind* present) const;
};

} // namespace fuzzyscope
