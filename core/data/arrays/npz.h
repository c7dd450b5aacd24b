#pragma once

#include "core/data/arrays/array_file.h"

namespace fuzzyscope {

/// A zip file of NumPy arrays.
class Npz {
public:
    static bool isOne(const std::filesystem::path& path);
    explicit Npz(std::filesystem::path path);

    /// Without .npy.
    const std::vector<std::string>& names() const { return m_names; }
    /// Throws, and lists the names, if there is no such array.
    ArrayFile open(const std::string& name) const;

    /// The array of samples that Keras, MedMNIST or a plain savez would mean. Throws if that is not clear.
    std::string samplesName() const;
    /// The test images that go with those samples. Like the next, it is empty if there is no such array.
    std::string testName(const std::string& samples) const;
    std::string labelsName(const std::string& samples) const;

private:
    /// The first of these that is there, in any letter case.
    std::string firstOf(const std::vector<std::string>& wanted) const;
    std::string listing() const;

    std::filesystem::path m_path;
    std::vector<std::string> m_names;
};

} // namespace fuzzyscope
