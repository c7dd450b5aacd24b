#pragma once

#include "core/learning/training.h"

#include <QTemporaryDir>

#include "core/data/data_source.h"
#include <filesystem>

namespace fuzzyscope::testing {

/// A folder that goes with the test.
class Scratch {
public:
    std::filesystem::path path(const std::string& name) const { return m_folder.filePath(name.c_str()).toStdString(); }
    std::filesystem::path write(const std::string& name, const QByteArray& bytes) const;
    std::filesystem::path writeGzipped(const std::string& name, const QByteArray& bytes) const;
    QStringList entries() const { return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden); }

private:
    QTemporaryDir m_folder;
};

QByteArray contentsOf(const std::filesystem::path& file);

/// An IDX file with these sizes, whose elements are `body`.
QByteArray idxFile(const std::vector<int>& sizes, const QByteArray& body, char type = 0x08);

/// Noisy pictures with one bright band, whose height on the picture is the class: sample i has class i % classes.
struct Bands : SampleSet {
    explicit Bands(int count = 300, ImageShape shape = {12, 10, 1}, int classes = 3, unsigned seed = 1);

    /// Replaces the labels, which start as a yes for every sample.
    void answer(const std::vector<Answer>& answers);
    TrainingSet trainingSet() const { return {*this, vocabulary, labels}; }
    QByteArray imageFile() const;
    QByteArray labelFile() const;
    /// Makes a project of these, with other bands as its test set.
    std::filesystem::path writeProject(const Scratch& scratch, const std::string& name = "bands.fuzzyscope") const;
    /// The same without terms, and with the labels hidden.
    std::filesystem::path writePractice(const Scratch& scratch) const;

    Vocabulary vocabulary;
    Labels labels;
};

/// A short run on one thread.
TrainRequest quickRequest(int epochs = 10);

/// The first of the built-in digits, with their terms and a small test set.
DataSource fewDigits(const Scratch& scratch, int count);

} // namespace fuzzyscope::testing
