#pragma once

#include "core/workflow/import_preview.h"
#include "ui/models/background.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QListWidget;
class QProgressBar;

namespace fuzzyscope {

class ImportForm;

/// Shows what a folder or a file would come to, and then imports it. Closing it cancels, and leaves nothing changed.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `recipe`, the data is added to the `project` that has it. Otherwise that is the file to create.
    ImportDialog(const DataSource& source, std::filesystem::path project, std::optional<Recipe> recipe,
                 QWidget* parent);
    ~ImportDialog() override;

    /// Once the dialog is accepted.
    const ImportReport& report() const { return m_report; }

Q_SIGNALS:
    void regressionWanted();
    void progressed(double fraction, QPrivateSignal);

private:
    void preview();
    void showPreview(const ImportPreview& preview);
    void import();
    void showProblem(const QString& cause);
    /// Stops the work before, and gives the job for the next.
    Job nextJob();

    std::filesystem::path m_project;
    std::optional<Recipe> m_recipe;
    ImportReport m_report;
    ImportForm* m_form;
    QListWidget* m_pictures;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_import = nullptr;
    /// Waits for the typing to pause.
    QTimer m_pause;
    std::stop_source m_stop;
    Background m_work;
};

} // namespace fuzzyscope
