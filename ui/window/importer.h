#pragma once

#include "core/workflow/workbench.h"

#include <QWidget>

namespace fuzzyscope {

/// Leads data through its preview, to a new project or into the open one.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(QWidget& window) : m_window(window) {}

    void previewRegression(const std::filesystem::path& table);
    void previewSamples(const DataSource& source, const std::vector<std::filesystem::path>& moreLabels = {});
    void previewAddition(const std::filesystem::path& more, const ProjectState& project);

Q_SIGNALS:
    void ready(const fuzzyscope::Opening& opening);
    void added();
    /// What the user should know of an import that went well.
    void remarked(const QString& text);

private:
    QWidget& m_window;
};

} // namespace fuzzyscope
