#pragma once

#include "core/workflow/workbench.h"
#include "ui/models/scene.h"

#include "core/workflow/article/experiments.h"
#include "ui/models/regression/regression_scene.h"
#include "ui/window/figure_saver.h"
#include "ui/window/importer.h"
#include "ui/window/layout_memory.h"
#include "ui/window/training_bar.h"
#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace fuzzyscope {

class FailureBanner;
class FileBar;
class ProjectPage;
class RegressionPage;

class StartPage;

/// The frame. It hands the user's wishes to the workbench, and the workbench's snapshots to the scene.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the MNIST project, making it if need be, and trains a new model on it.
    void exploreMnist(TrainRequest request);
    /// Makes a new project of MNIST, with its labels hidden.
    void practiseOnMnist();
    /// Opens the project of a built-in table, making it if need be, and trains a new model on it.
    void exploreTable(const std::string& sample);
    /// A project opens. Samples or a table make a new project after their preview, and start training. Labels go to
    /// those samples, or to the open project.
    void openFiles(const std::vector<std::filesystem::path>& files);

    void reproduceArticle(const ArticleOptions& options);

    Scene& scene() { return m_scene; }
    RegressionScene& regressionScene() { return m_regression; }
    Activity activity() const { return m_activity; }

Q_SIGNALS:
    void workbenchChanged(QPrivateSignal);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void importLabelFiles(const std::vector<std::filesystem::path>& files);

    void showLabelling();
    void open(const Opening& opening);
    void showSnapshot();
    void showWork(Activity activity, const Progress& progress);
    void showProject();
    /// Runs `act`, and shows in the banner what it throws.
    void attempt(const std::function<void()>& act);

    Scene m_scene;
    RegressionScene m_regression;
    Workbench m_workbench;
    LayoutMemory m_layout{*this};
    Importer m_importer{*this};
    FigureSaver m_figures{*this, m_scene, m_workbench};

    Activity m_activity = Activity::Idle;
    /// From asking for a project until it shows. A command for the old one would reach the new one meanwhile.
    bool m_isOpening = false;
    int m_newsSeen = 0;
    int m_failuresSeen = 0;
    int m_cautionsSeen = 0;
    /// What the project being opened is about to be trained with.
    std::optional<TrainRequest> m_firstRun;
    FailureBanner* m_banner;
    StartPage* m_startPage;
    ProjectPage* m_imagePage;
    RegressionPage* m_regressionPage;
    QStackedWidget* m_pages;
    FileBar* m_fileBar;
    TrainingBar* m_trainingBar;
    QLabel* m_summary;
};

} // namespace fuzzyscope
