#include "core/workflow/output_file.h"

#include "core/base/error.h"

#include <QSaveFile>

namespace fuzzyscope {

void saveText(const std::filesystem::path& file, const std::vector<std::filesystem::path>& sources,
              const std::function<void(std::ostream&)>& write) {
    for (const std::filesystem::path& source : sources)
        if (std::error_code missing; equivalent(file, source, missing))
            throw Error(file.string(), " is the project itself, or the data that is being read; choose another name");
    std::ostringstream text;
    write(text);
    QSaveFile out(QString::fromStdString(file.string()));
    // In Qt 6.4, commit() does not notice a flush that fails.
    if (!out.open(QIODevice::WriteOnly) ||
        out.write(text.view().data(), std::ssize(text.view())) != std::ssize(text.view()) || !out.flush() ||
        !out.commit())
        throw Error("cannot write ", file.string(), ": ", out.errorString().toStdString());
}

} // namespace fuzzyscope
