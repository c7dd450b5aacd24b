#include "core/project/safetensors.h"
#include "tests/fuzz/read_every_way.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class ManglingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void readsEveryKindWhole() {
        std::map<std::string, QByteArray> files = filesOfEveryKind();
        for (const auto& [name, bytes] : files)
            QVERIFY2(readEveryWay(m_scratch.write(name, bytes)) > 0, name.c_str());
        files["safetensors"] = rawBytes(toSafetensors({{"ab", {{1, 2}, {1, -2}}}}));
        if (const std::filesystem::path corpus = qgetenv("FUZZYSCOPE_CORPUS").toStdString(); !corpus.empty())
            for (const auto& [name, bytes] : files)
                copy_file(m_scratch.write(name, bytes), corpus / name,
                          std::filesystem::copy_options::overwrite_existing);
    }

    void noticesEveryCutOfABinaryFile() {
        for (const auto& [name, bytes] : filesOfEveryKind()) {
            if (name == "csv" || name == "labels" || name == "arff")
                continue;
            // A PNG file's last 20 bytes come after all of its pixels. Before its eighth, a file may pass for text.
            for (qsizetype size = bytes.size() - (name == "png" ? 21 : 1); size >= 12; size -= 3)
                QVERIFY2(readEveryWay(m_scratch.write(name, bytes.first(size))) == 0,
                         concat(name, " cut to ", size).c_str());
        }
    }

    void readsOrRefusesAnyMangledFile() {
        std::mt19937 random(1);
        for (const auto& [name, sound] : filesOfEveryKind()) {
            const int whole = readEveryWay(m_scratch.write(name, sound));
            int noticed = 0;
            for (int round = 0; round < 150; ++round) {
                QByteArray bytes = sound;
                const auto anyPlace = [&] {
                    return static_cast<qsizetype>(
                        random() % (round % 2 == 0 ? bytes.size() : std::min<qsizetype>(bytes.size(), 80)));
                };
                for (int change = 0; change <= round % 3; ++change)
                    bytes[anyPlace()] = round % 5 < 2 ? static_cast<char>(random()) : bytes.at(anyPlace());
                noticed += readEveryWay(m_scratch.write(name, bytes)) < whole ? 1 : 0;
            }
            QVERIFY2(noticed > 0, name.c_str());
        }
    }
};

FUZZYSCOPE_SUITE(ManglingTest)

} // namespace fuzzyscope::testing

#include "mangling_test.moc"
