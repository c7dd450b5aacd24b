#include "core/data/data_source.h"

#include <QString>

namespace fuzzyscope {

namespace {

Vocabulary digitVocabulary() {
    Vocabulary vocabulary;
    const int digits = vocabulary.addGroup("digit", true);
    for (int digit = 0; digit < 10; ++digit)
        vocabulary.addTerm(std::to_string(digit), digits);
    const int outlines = vocabulary.addGroup("closed loop", true);
    const int loop = vocabulary.addTerm("loop", outlines);
    const int noLoop = vocabulary.addTerm("no loop", outlines);
    for (int digit = 0; digit < 10; ++digit)
        vocabulary.terms[digit].implies = {digit == 0 || digit == 6 || digit == 8 || digit == 9 ? loop : noLoop};
    return vocabulary;
}

} // namespace

DataSource resolveData(const std::string& data) {
    if (data != mnistName)
        return {.data = data};
    const std::filesystem::path prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    const std::filesystem::path folder = prefix / "share/fuzzyscope/samples/mnist";
    return {folder / "train-images-idx3-ubyte.gz", folder / "train-labels-idx1-ubyte.gz",
            folder / "t10k-images-idx3-ubyte.gz", folder / "t10k-labels-idx1-ubyte.gz", digitVocabulary()};
}

std::optional<std::filesystem::path> labelsBeside(const std::filesystem::path& images) {
    QString name = QString::fromStdString(images.filename().string());
    name.replace("images", "labels").replace("idx3", "idx1").replace("idx4", "idx1");
    const std::filesystem::path labels = images.parent_path() / name.toStdString();
    return labels.filename() != images.filename() && is_regular_file(labels) ? std::optional(labels) : std::nullopt;
}

} // namespace fuzzyscope
