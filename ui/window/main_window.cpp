#include "ui/window/main_window.h"

#include "core/workflow/label_edits.h"
#include "core/workflow/sorted_files.h"
#include "ui/panels/failure_banner.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/settings_panel.h"
#include "ui/panels/start_page.h"
#include "ui/panels/widgets.h"
#include "ui/plots/map_view.h"
#include "ui/window/figures.h"
#include "ui/window/file_bar.h"
#include "ui/window/project_page.h"
#include "ui/window/project_shelf.h"
#include "ui/window/training_bar.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>

namespace fuzzyscope {

MainWindow::MainWindow()
    : m_workbench([this] { Q_EMIT workbenchChanged({}); }), m_banner(new FailureBanner), m_startPage(new StartPage),
      m_settings(new SettingsPanel), m_runs(new RunsPanel(m_scene)), m_pages(new QStackedWidget),
      m_fileBar(new FileBar(m_workbench, m_scene)), m_trainingBar(new TrainingBar(m_workbench, m_scene, *m_settings)),
      m_summary(plainLabel()) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 36)));
    for (QToolBar* bar : std::initializer_list<QToolBar*>{m_fileBar, m_trainingBar}) {
        bar->setMovable(false);
        addToolBar(bar);
    }
    m_pages->addWidget(m_startPage);
    auto* page = new ProjectPage(m_scene, m_settings, m_runs);
    m_pages->addWidget(page);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    statusBar()->addPermanentWidget(m_summary);

    connect(this, &MainWindow::workbenchChanged, this, &MainWindow::showSnapshot, Qt::QueuedConnection);
    connect(&m_scene, &Scene::projectReplaced, this, &MainWindow::showProject);
    connect(&m_scene, &Scene::labellingChanged, this, &MainWindow::showLabelling);
    connect(&m_scene, &Scene::editWanted, this, [this](const LabelEdit& step) {
        m_banner->hide();
        m_workbench.changeLabels(m_scene.project(), step);
    });
    connect(&m_scene, &Scene::adviceWanted, this, [this] { m_workbench.askForAdvice(); });
    connect(m_settings, &SettingsPanel::followingSet, this,
            [this](bool follows) { m_workbench.setFollowing(follows); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        if (QFile::exists(file) && !m_scene.project().path.empty())
            m_workbench.rereadLabels(m_scene.project());
    });
    connect(m_fileBar, &FileBar::filesChosen, this, &MainWindow::openFiles);
    connect(m_fileBar, &FileBar::figureWanted, this, &MainWindow::saveMap);
    connect(m_fileBar, &FileBar::timeTravelled, m_banner, &QWidget::hide);
    connect(m_startPage, &StartPage::openChosen, m_fileBar->openAction(), &QAction::trigger);
    addAction(m_fileBar->openAction()); // Its shortcut then works on the start page too.
    connect(page, &ProjectPage::bestWanted, m_trainingBar, &TrainingBar::trainWithBest);
    connect(m_startPage, &StartPage::practiceChosen, this, &MainWindow::practiseOnMnist);
    connect(m_trainingBar, &TrainingBar::started, m_banner, &QWidget::hide);
    connect(m_trainingBar, &TrainingBar::started, statusBar(), &QStatusBar::clearMessage);
    connect(m_runs, &RunsPanel::chosen, this, [this](std::int64_t run) {
        m_settings->followRun(m_scene.project().findRun(run));
        m_workbench.useRun(run);
    });
    connect(m_startPage, &StartPage::mnistChosen, this, [this] { exploreMnist({}); });
    connect(m_startPage, &StartPage::recentChosen, this, [this](const QString& path) { open({path.toStdString()}); });
    new QShortcut(QKeySequence("Ctrl+Q"), this, this, &QWidget::close);
    showProject();
}

MainWindow::~MainWindow() {
    // The panels refer to members, which would otherwise go before them.
    delete m_fileBar;
    delete m_trainingBar;
    delete centralWidget();
}

void MainWindow::attempt(const std::function<void()>& act) {
    m_banner->hide();
    try {
        act();
    } catch (const std::exception& error) {
        m_banner->report(QString::fromStdString(firstLine(error)));
    }
}

void MainWindow::saveMap(const QString& file) {
    attempt([&] {
        savePicture(*findChild<MapView*>(), file.toStdString());
        statusBar()->showMessage(tr("Saved %1").arg(file));
    });
}

void MainWindow::practiseOnMnist() {
    attempt([&] {
        open({vacantShelvedProject("mnist-practice"),
              resolveData(mnistName).forPractice(),
              {},
              TrainRequest{.background = true}});
    });
}

void MainWindow::exploreMnist(TrainRequest request) {
    request.restart = true;
    attempt([&] { open({shelvedProject(mnistName), resolveData(mnistName), {}, request}); });
}

void MainWindow::openFiles(const std::vector<std::filesystem::path>& files) {
    attempt([&] {
        const SortedFiles sorted = sortFiles(files);
        if (!sorted.project.empty())
            return open({.path = sorted.project, .moreLabels = sorted.moreLabels});
        if (!sorted.source.images.empty()) {
            const std::string name = QFileInfo(sorted.source.images).baseName().toStdString();
            return open({vacantShelvedProject(name), sorted.source, sorted.moreLabels, TrainRequest{}});
        }
        if (m_scene.project().path.empty())
            throw Error(files[0].string(),
                        " holds labels; open it together with its images, or open their project first");
        for (const std::filesystem::path& labels : sorted.moreLabels)
            m_workbench.changeLabels(m_scene.project(), importLabels(labels));
    });
}

void MainWindow::open(const Opening& opening) {
    m_banner->hide();
    m_firstRun = opening.firstRun;
    m_workbench.open(opening);
    m_startPage->setEnabled(false);
    statusBar()->showMessage(tr("Opening %1…").arg(QString::fromStdString(opening.path.string())));
}

void MainWindow::showSnapshot() {
    const Snapshot snapshot = m_workbench.snapshot();
    m_activity = snapshot.activity;
    m_scene.setProject(snapshot.project, snapshot.advice);
    m_trainingBar->showWork(snapshot.activity, snapshot.progress);
    m_startPage->setEnabled(snapshot.activity == Activity::Idle);
    m_runs->setIdle(isFree(snapshot.activity));

    if (std::exchange(m_newsSeen, snapshot.news.serial) != snapshot.news.serial && snapshot.project)
        statusBar()->showMessage(QString::fromStdString(snapshot.news.text));
    if (std::exchange(m_failuresSeen, snapshot.failure.serial) != snapshot.failure.serial) {
        statusBar()->clearMessage();
        m_banner->report(QString::fromStdString(snapshot.failure.text));
    }
}

void MainWindow::showLabelling() {
    const ProjectState& project = m_scene.project();
    m_summary->setText(project.path.empty() ? QString()
                                            : tr("%L1 samples of %2, %L3 labelled")
                                                  .arg(project.images->count())
                                                  .arg(QString::fromStdString(project.images->shape.text()))
                                                  .arg(m_scene.labels().labelledCount()));
}

void MainWindow::showProject() {
    const ProjectState& project = m_scene.project();
    const bool isOpen = !project.path.empty();
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    m_fileBar->setVisible(isOpen);
    m_trainingBar->setVisible(isOpen);
    setWindowTitle(isOpen ? QString::fromStdString(project.path.filename().string()) : QString());
    for (const QString& file : m_watcher.files())
        m_watcher.removePath(file);
    if (!isOpen) {
        m_startPage->setRecentProjects(recentProjects());
        statusBar()->clearMessage();
        return;
    }
    rememberProject(project.path);
    m_watcher.addPath(QString::fromStdString(project.path.string()));
    statusBar()->showMessage(tr("Everything is kept in %1").arg(QString::fromStdString(project.path.string())));
    if (m_firstRun)
        m_settings->setRequest(*m_firstRun);
    else
        m_settings->followRun(project.currentRun());
    QWidget* label = findChild<LabelPanel*>();
    (label->isVisible() ? label : findChild<MapView*>())->setFocus();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(event->mimeData()->urls()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Accepting a move would tell the file manager to delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(localFiles(event->mimeData()->urls()));
}

} // namespace fuzzyscope
