#include "core/workflow/run_command.h"

#include "core/base/number_text.h"

#include <QByteArray>

namespace fuzzyscope {

namespace {

std::string shellWord(const std::filesystem::path& file) {
    std::string text = absolute(file).lexically_normal().string();
    if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-+") ==
        std::string::npos)
        return text;
    return concat('\'', QByteArray::fromStdString(text).replace('\'', R"('\'')").toStdString(), '\'');
}

std::string trainFrom(std::int64_t parent, const std::filesystem::path& project, Preset preset) {
    const std::string file = shellWord(project);
    return concat(parent == 0 ? "" : concat("fuzzyscope use ", file, ' ', parent, " && "), "fuzzyscope train ", file,
                  parent == 0 ? " --restart" : "", " --preset ", nameOf(preset));
}

std::string seedAndHardware(std::uint64_t seed, const Hardware& hardware) {
    return concat(" --seed ", seed, " --threads ", hardware.threads,
                  hardware.device == Device::Cpu ? "" : " --device " + nameOf(hardware.device));
}

bool wasCutShort(Outcome outcome) {
    return outcome == Outcome::Stopped || outcome == Outcome::Unfinished;
}

} // namespace

std::string commandOf(const Run& run, const std::filesystem::path& project) {
    const TrainOptions& options = run.options;
    const TrainOptions usual = presetOptions(options.preset);
    std::string command = trainFrom(run.parent, project, options.preset);
    // A run that goes on inherits its model's settings, so only those of a new one can be left to the preset.
    const auto add = [&]<typename Value>(const char* flag, Value value, Value preset, bool isInherited = false) {
        if (value == preset && (run.parent == 0 || !isInherited))
            return;
        if constexpr (std::is_enum_v<Value>)
            command += concat(' ', flag, ' ', nameOf(value));
        else
            command += concat(' ', flag, ' ', numberText(value));
    };
    add("--network", options.architecture.network, usual.architecture.network, true);
    add("--latent", options.architecture.latent, usual.architecture.latent, true);
    add("--term-dims", options.architecture.termDims, usual.architecture.termDims, true);
    add("--inference", options.architecture.inference, usual.architecture.inference, true);
    add("--loss", options.loss, usual.loss, true);
    add("--gamma", options.knobs.gamma, usual.knobs.gamma);
    add("--beta", options.knobs.beta, usual.knobs.beta);
    add("--learning-rate", options.knobs.learningRate, usual.knobs.learningRate);
    // What the preset takes depends on the data and the labels.
    command += " --distortion " + numberText(options.distortion);
    if (options.minimumSteps == 0)
        command += concat(" --epochs ", options.epochs);
    if (wasCutShort(run.outcome))
        command += " --stop-at " + numberText(run.epochs);
    command += concat(options.twoPass ? " --two-pass" : "",
                      options.spread == usual.spread ? ""
                      : options.spread               ? " --spread"
                                                     : " --no-spread",
                      options.background ? " --catch-up" : "", seedAndHardware(options.seed, options.hardware));
    if (options.notebookKl != usual.notebookKl)
        return command + "  # The preset's KL term has changed since this run.";
    if (run.retuned)
        return command + "  # Knobs were turned during the run, and these are their first values.";
    return command + (options.background ? "  # Background runs in a row count as one, and this is one of them." : "");
}

std::string commandOf(const FitRun& run, const std::filesystem::path& project) {
    const ModelKind& kind = run.options.kind;
    std::string command = trainFrom(run.parent, project, kind.preset) + " --model " + nameOf(kind.method);
    const auto [j, k, l, m] = kind.head.lengths;
    if (kind.hasGenerator())
        command += concat(" --injection ", nameOf(kind.injection), " --head ", j, ',', k, ',', l, ',', m);
    if (kind.isThePapers())
        command += " --appendix " + nameOf(kind.appendix);
    if (run.options.epochs > 0)
        command += concat(" --epochs ", run.options.epochs);
    return command + seedAndHardware(run.options.seed, run.options.hardware) +
           (wasCutShort(run.outcome) ? "  # The run was stopped early." : "");
}

} // namespace fuzzyscope
