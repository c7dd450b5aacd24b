#include "core/data/id_finder.h"

#include "core/data/csv.h"
#include "core/data/number_cell.h"

#include <QString>
#include <charconv>

namespace fuzzyscope {

namespace {

std::string looseKey(const std::string& id) {
    QString key = QString::fromStdString(id).simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
    key.replace('\\', '/');
    return key.mid(key.startsWith("./") ? 2 : 0).toStdString();
}

std::string withoutFolders(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string withoutExtension(const std::string& path) {
    const std::size_t dot = path.find_last_of("./");
    return dot != std::string::npos && path[dot] == '.' ? path.substr(0, dot) : path;
}

std::optional<int> rowNumberIn(std::string_view text) {
    text = withoutZeroFraction(text.substr(text.starts_with('+') ? 1 : 0));
    int row = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), row);
    return error == std::errc() && end == text.end() ? std::optional(row) : std::nullopt;
}

} // namespace

int IdFinder::lookUp(Spelling spelling, const std::string& key) {
    auto& index = m_indexes[spelling];
    const auto add = [&](const std::string& id, const std::string& inFolder, int sample) {
        std::string own = spelling == Exact || spelling == Key ? id : looseKey(spelling == WithFolder ? inFolder : id);
        if (spelling == FileName || spelling == BareName)
            own = withoutFolders(own);
        if (spelling == WithoutExtension || spelling == BareName)
            own = withoutExtension(own);
        if (const auto [entry, isNew] = index->try_emplace(std::move(own), sample);
            !isNew && entry->second != sample && !(sample == skipped && spelling == Exact))
            entry->second = ambiguous;
    };
    if (!index && spelling == Key) {
        index.emplace();
        for (int sample = 0; sample < m_catalogue.count(); ++sample)
            add(m_catalogue.keys->text(m_catalogue.keys->values[sample]), {}, sample);
    } else if (!index) {
        index.emplace();
        for (const Source& source : m_catalogue.sources) {
            if (source.files.empty())
                continue;
            const std::string folder = source.path.filename().string() + '/';
            for (int place = 0; place < source.count; ++place)
                add(m_catalogue.idOf(source.first + place), folder + source.files[place], source.first + place);
        }
        for (const SkippedFile& file : m_catalogue.skipped)
            for (const Source& source : m_catalogue.sources)
                add(file.id, source.path.filename().string() + '/' + file.id, skipped);
    }
    const auto found = index->find(key);
    return found == index->end() ? unknown : found->second;
}

int IdFinder::find(const std::string& text, const std::string& heading) {
    const std::optional<int> row = rowNumberIn(trimmed(text));
    const std::string id = withoutFormulaGuard(text);
    if (const auto& keys = m_catalogue.keys;
        keys && (!row || heading == "key" || (heading == keys->name && heading != "id"))) {
        const int sample = lookUp(Key, id);
        return sample == unknown && row ? lookUp(Key, std::to_string(*row)) : sample;
    }
    if (row && *row >= 0 && *row < m_catalogue.count() && !m_catalogue.isFile(*row))
        return *row;
    int sample = lookUp(Exact, id);
    if (sample != unknown)
        return sample;
    const std::string key = looseKey(id);
    for (const Spelling spelling : {Loose, WithFolder, FileName, WithoutExtension, BareName})
        if (sample == unknown)
            sample = lookUp(spelling, key);
    for (std::size_t slash = key.find('/'); sample == unknown && slash != std::string::npos;
         slash = key.find('/', slash + 1))
        sample = lookUp(WithFolder, key.substr(slash + 1));
    return sample;
}

int sampleCalled(const std::string& id, const Catalogue& catalogue) {
    const int sample = IdFinder(catalogue).find(id);
    if (sample < 0 || sample >= catalogue.count())
        throw Error(sample == IdFinder::ambiguous ? "several samples are called '" : "there is no sample '", id, "'");
    return sample;
}

} // namespace fuzzyscope
