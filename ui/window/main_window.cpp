#include "ui/window/main_window.h"

#include "core/workflow/label_edits.h"
#include "core/workflow/regression/new_regression.h"
#include "core/workflow/sorted_files.h"
#include "ui/panels/failure_banner.h"
#include "ui/panels/start_page.h"
#include "ui/panels/widgets.h"
#include "ui/window/article_dialog.h"
#include "ui/window/file_bar.h"
#include "ui/window/file_dialogs.h"
#include "ui/window/project_page.h"
#include "ui/window/project_shelf.h"
#include "ui/window/regression_page.h"
#include "ui/window/tab_order.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>

namespace fuzzyscope {
namespace {

std::filesystem::path projectIn(const Snapshot& snapshot) {
    return snapshot.project ? snapshot.project->path : snapshot.regression ? snapshot.regression->path : "";
}

} // namespace

MainWindow::MainWindow()
    : m_workbench([this] { Q_EMIT workbenchChanged({}); }), m_banner(new FailureBanner), m_startPage(new StartPage),
      m_imagePage(new ProjectPage(m_scene, m_workbench)),
      m_regressionPage(new RegressionPage(m_regression, m_workbench)), m_pages(new QStackedWidget),
      m_fileBar(new FileBar(m_workbench, m_scene, m_regression)),
      m_trainingBar(new TrainingBar(m_workbench, m_imagePage->trainee())), m_summary(plainLabel()) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    layOut();

    connect(this, &MainWindow::workbenchChanged, this, &MainWindow::showSnapshot, Qt::QueuedConnection);
    connect(&m_scene, &Scene::projectReplaced, this, &MainWindow::showProject);
    connect(&m_scene, &Scene::labellingChanged, this, &MainWindow::showLabelling);
    connect(&m_scene, &Scene::editWanted, m_banner, &QWidget::hide);
    connect(m_imagePage, &ProjectPage::settingsChanged, m_trainingBar, &TrainingBar::updateActions);
    connect(m_imagePage, &ProjectPage::trainingWanted, m_trainingBar, [this] { m_trainingBar->train(false); });
    connect(&m_regression, &RegressionScene::projectReplaced, this, &MainWindow::showProject);
    connect(&m_regression, &RegressionScene::failed, m_banner, &FailureBanner::report);
    connect(m_regressionPage, &RegressionPage::settingsChanged, m_trainingBar, &TrainingBar::updateActions);
    connect(m_regressionPage, &RegressionPage::compareWanted, m_trainingBar, &TrainingBar::compare);
    connect(m_fileBar, &FileBar::filesChosen, this, &MainWindow::openFiles);
    connect(m_fileBar, &FileBar::labelsChosen, this, &MainWindow::importLabelFiles);
    connect(m_fileBar, &FileBar::sampleChosen, this, [this](const QString& name) { exploreTable(name.toStdString()); });
    connect(m_fileBar, &FileBar::additionChosen, this, [this](const std::filesystem::path& more) {
        m_workbench.stop(); // A background run holds the project's lock.
        attempt([&] { m_importer.previewAddition(more, m_scene.project()); });
    });
    connect(&m_importer, &Importer::ready, this, &MainWindow::open);
    connect(&m_importer, &Importer::added, this, [this] { m_workbench.reread(m_scene.project()); });
    connect(&m_importer, &Importer::remarked, m_banner, &FailureBanner::caution);
    connect(m_fileBar, &FileBar::figureWanted, this, [this](QWidget* view) {
        m_banner->hide();
        m_figures.saveView(view != nullptr         ? *view
                           : m_regression.isOpen() ? m_regressionPage->figure()
                                                   : *findChild<QWidget*>("maps"));
    });
    connect(m_fileBar, &FileBar::routeFigureWanted, &m_figures, &FigureSaver::saveRoutes);
    connect(m_imagePage, &ProjectPage::stripWanted, &m_figures, &FigureSaver::saveStrip);
    connect(m_imagePage, &ProjectPage::framesWanted, &m_figures, &FigureSaver::saveFrames);
    connect(&m_figures, &FigureSaver::saved, &m_scene, &Scene::told);
    connect(&m_figures, &FigureSaver::failed, m_banner, &FailureBanner::report);
    connect(&m_scene, &Scene::told, this, [this](const QString& news) { statusBar()->showMessage(news); });
    connect(&m_scene, &Scene::failed, m_banner, &FailureBanner::report);
    connect(m_startPage, &StartPage::articleChosen, this, [this] {
        attempt([&] { reproduceArticle({.folder = QDir::home().filePath("fuzzyscope-article").toStdString()}); });
    });
    connect(m_fileBar, &FileBar::timeTravelled, m_banner, &QWidget::hide);
    connect(m_trainingBar, &TrainingBar::started, m_banner, &QWidget::hide);
    connect(m_trainingBar, &TrainingBar::started, statusBar(), &QStatusBar::clearMessage);
    connect(m_startPage, &StartPage::openChosen, m_fileBar->openAction(), &QAction::trigger);
    connect(m_startPage, &StartPage::folderChosen, m_fileBar->openFolderAction(), &QAction::trigger);
    addActions(
        {m_fileBar->openAction(), m_fileBar->openFolderAction()}); // Their shortcuts then work on the start page too.
    connect(m_startPage, &StartPage::practiceChosen, this, &MainWindow::practiseOnMnist);
    connect(m_startPage, &StartPage::mnistChosen, this, [this] { exploreMnist({}); });
    connect(m_startPage, &StartPage::regressionChosen, this, [this] { exploreTable("growing-noise"); });
    connect(m_startPage, &StartPage::recentChosen, this, [this](const QString& path) { open({path.toStdString()}); });
    new QShortcut(QKeySequence("Ctrl+Q"), this, this, &QWidget::close);
    showProject();
}

void MainWindow::layOut() {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 36)));
    for (QToolBar* bar : std::initializer_list<QToolBar*>{m_fileBar, m_trainingBar}) {
        bar->setMovable(false);
        addToolBar(bar);
        for (QToolButton* button : bar->findChildren<QToolButton*>())
            button->setFocusPolicy(Qt::TabFocus);
    }
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_imagePage);
    m_pages->addWidget(m_regressionPage);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    statusBar()->addPermanentWidget(m_summary);
    orderTabsByLayout({m_fileBar, m_trainingBar, centralWidget()});
    m_layout.restore();
}

MainWindow::~MainWindow() {
    m_layout.store();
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

void MainWindow::reproduceArticle(const ArticleOptions& options) {
    auto* const open = findChild<ArticleDialog*>();
    QDialog* const dialog = open == nullptr ? new ArticleDialog(options, this) : open;
    dialog->show();
    dialog->raise();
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

void MainWindow::exploreTable(const std::string& sample) {
    attempt([&] {
        open({.path = shelvedProject(sample),
              .study = [sample] { return readStudy(TableSource{sample}); },
              .firstFit = RegressionRequest{.restart = true}});
    });
}

void MainWindow::importLabelFiles(const std::vector<std::filesystem::path>& files) {
    m_banner->hide();
    for (const std::filesystem::path& labels : files)
        m_workbench.changeLabels(m_scene.project(), importLabels(labels));
}

void MainWindow::openFiles(const std::vector<std::filesystem::path>& files) {
    attempt([&] {
        const SortedFiles sorted = sortFiles(files, !m_scene.project().path.empty());
        if (!sorted.table.empty())
            return m_importer.previewRegression(sorted.table);
        if (!sorted.project.empty())
            return open({.path = sorted.project, .moreLabels = sorted.moreLabels});
        if (!sorted.source.data.empty())
            return m_importer.previewSamples(sorted.source, sorted.moreLabels);
        if (m_scene.project().path.empty())
            throw Error(files[0].string(),
                        " holds labels; open it together with its images, or open their project first");
        importLabelFiles(sorted.moreLabels);
    });
}

void MainWindow::open(const Opening& opening) {
    m_banner->hide();
    m_firstRun = opening.firstRun;
    if (opening.firstRun || opening.firstFit)
        LayoutMemory::forgetTabs(opening.path);
    m_workbench.open(opening);
    m_isOpening = true;
    showWork(Activity::Loading, {});
    statusBar()->showMessage(tr("Opening %1…").arg(QString::fromStdString(opening.path.string())));
}

void MainWindow::showSnapshot() {
    const Snapshot snapshot = m_workbench.snapshot();
    m_layout.showProject(projectIn(snapshot), [&] {
        m_scene.setProject(snapshot.project, snapshot.advice);
        m_regression.setProject(snapshot.regression);
    });
    m_isOpening = m_isOpening && snapshot.activity != Activity::Idle; // It has failed otherwise.
    showWork(m_isOpening ? Activity::Loading : snapshot.activity, snapshot.progress);
    m_fileBar->exportMenu().showProgress(snapshot.exported);

    if (std::exchange(m_newsSeen, snapshot.news.serial) != snapshot.news.serial &&
        (snapshot.project || snapshot.regression))
        statusBar()->showMessage(QString::fromStdString(snapshot.news.text));
    if (std::exchange(m_cautionsSeen, snapshot.caution.serial) != snapshot.caution.serial)
        m_banner->caution(QString::fromStdString(snapshot.caution.text));
    if (std::exchange(m_failuresSeen, snapshot.failure.serial) != snapshot.failure.serial) {
        statusBar()->clearMessage();
        m_banner->report(QString::fromStdString(snapshot.failure.text));
    }
}

void MainWindow::showWork(Activity activity, const Progress& progress) {
    m_activity = activity;
    m_trainingBar->showWork(activity, progress);
    m_startPage->setEnabled(activity == Activity::Idle);
    m_fileBar->setIdle(isFree(activity));
}

void MainWindow::showLabelling() {
    const ProjectState& project = m_scene.project();
    m_summary->setText(project.path.empty() ? QString()
                                            : tr("%L1 samples of %2, %L3 labelled")
                                                  .arg(project.samples->count())
                                                  .arg(QString::fromStdString(project.samples->shapeText()))
                                                  .arg(m_scene.labels().labelledCount()));
}

void MainWindow::showProject() {
    m_isOpening = false;
    const ProjectState& project = m_scene.project();
    // While one kind of project replaces the other, both scenes may have one.
    const bool isRegression = project.path.empty() && m_regression.isOpen();
    const std::filesystem::path& path = isRegression ? m_regression.project().path : project.path;
    const bool isOpen = !path.empty();
    m_pages->setCurrentIndex((isOpen ? 1 : 0) + (isRegression ? 1 : 0));
    m_fileBar->setVisible(isOpen);
    m_fileBar->showActionsFor(isRegression ? ProjectKind::Regression : ProjectKind::Images);
    m_trainingBar->setVisible(isOpen);
    m_trainingBar->setTrainee(isRegression ? m_regressionPage->trainee() : m_imagePage->trainee());
    setWindowTitle(QString::fromStdString(path.filename().string()));

    if (!isOpen) {
        m_startPage->setRecentProjects(recentProjects());
        statusBar()->clearMessage();
        return;
    }
    rememberProject(path);
    statusBar()->showMessage(tr("Everything is kept in %1").arg(QString::fromStdString(path.string())));
    if (isRegression)
        m_regressionPage->figure().setFocus();
    else
        m_imagePage->takeUp(std::exchange(m_firstRun, {}));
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
