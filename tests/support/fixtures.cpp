#include "tests/support/fixtures.h"

#include "core/workflow/importing.h"

#include <QtEndian>
#include <zlib.h>

#include <random>

namespace fuzzyscope::testing {

std::filesystem::path Scratch::write(const std::string& name, const QByteArray& bytes) const {
    create_directories(path(name).parent_path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw Error("cannot write ", name);
    return path(name);
}

std::filesystem::path Scratch::writeGzipped(const std::string& name, const QByteArray& bytes) const {
    gzFile file = gzopen(path(name).c_str(), "wb");
    gzfwrite(bytes.data(), 1, bytes.size(), file);
    gzclose(file);
    return path(name);
}

QByteArray contentsOf(const std::filesystem::path& file) {
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw Error("cannot read ", file.string());
    return input.readAll();
}

QByteArray idxFile(const std::vector<int>& sizes, const QByteArray& body, char type) {
    QByteArray bytes = QByteArray(2, 0) + type + static_cast<char>(sizes.size());
    for (const int size : sizes) {
        bytes.resize(bytes.size() + 4);
        qToBigEndian(size, bytes.end() - 4);
    }
    return bytes + body;
}

Bands::Bands(int count, ImageShape shape, int classes, unsigned seed) : SampleSet{{shape}} {
    const int group = vocabulary.addGroup("class", true);
    for (int index = 0; index < classes; ++index)
        vocabulary.addTerm(std::to_string(index), group);
    std::mt19937 random(seed);
    std::vector<Answer> answers;
    for (int sample = 0; sample < count; ++sample) {
        for (int value = 0; value < shape.values(); ++value) {
            const bool bright = value * classes / shape.values() == sample % classes;
            images.pixels.push_back(static_cast<std::uint8_t>(random() % 70 + (bright ? 180 : 0)));
        }
        answers.push_back({sample, AnswerKind::Yes, sample % classes});
    }
    answer(answers);
}

void Bands::answer(const std::vector<Answer>& answers) {
    labels = resolveAnswers(vocabulary, images.count(), answers);
}

QByteArray Bands::imageFile() const {
    return idxFile({images.count(), images.shape.height, images.shape.width, images.shape.channels},
                   QByteArray(reinterpret_cast<const char*>(images.pixels.data()), std::ssize(images.pixels)));
}

QByteArray Bands::labelFile() const {
    QByteArray classes;
    for (const int term : labels.classOf)
        classes += static_cast<char>(term);
    return idxFile({images.count()}, classes);
}

std::filesystem::path Bands::writeProject(const Scratch& scratch, const std::string& name) const {
    const Bands test(60, images.shape, vocabulary.termCount(), 2);
    createProject(scratch.path(name),
                  {scratch.write("images", imageFile()), scratch.write("labels", labelFile()),
                   scratch.write("test-images", test.imageFile()), scratch.write("test-labels", test.labelFile())});
    return scratch.path(name);
}

std::filesystem::path Bands::writePractice(const Scratch& scratch) const {
    const std::filesystem::path imagesAt = scratch.write("images", imageFile());
    const std::filesystem::path labelsAt = scratch.write("labels", labelFile());
    createProject(scratch.path("practice.fuzzyscope"),
                  DataSource{imagesAt, labelsAt, imagesAt, labelsAt}.forPractice());
    return scratch.path("practice.fuzzyscope");
}

TrainRequest quickRequest(int epochs) {
    return {.epochs = epochs, .threads = 1};
}

DataSource fewDigits(const Scratch& scratch, int count) {
    DataSource source = resolveData(mnistName);
    const Dataset all = readSource({source.testData, source.testLabels}, nullptr, {});
    const auto write = [&](const std::string& name, int first) {
        QByteArray digits;
        for (const LabelRow& row : std::span(all.labels).subspan(first, count))
            digits += static_cast<char>(std::stoi(row.label));
        const QByteArray pixels(reinterpret_cast<const char*>(all.samples.images.image(first).data()), count * 28 * 28);
        return std::pair(scratch.write(name + "-idx3", idxFile({count, 28, 28}, pixels)),
                         scratch.write(name + "-idx1", idxFile({count}, digits)));
    };
    std::tie(source.data, source.labels) = write("digits", 0);
    std::tie(source.testData, source.testLabels) = write("other-digits", count);
    return source;
}

} // namespace fuzzyscope::testing
