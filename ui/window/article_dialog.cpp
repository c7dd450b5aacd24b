#include "ui/window/article_dialog.h"

#include "core/base/stopwatch.h"
#include "core/workflow/importing.h"
#include "ui/panels/widgets.h"
#include "ui/window/figures.h"
#include "ui/window/file_dialogs.h"
#include <QGridLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace fuzzyscope {
namespace {

constexpr int verdictRole = Qt::UserRole;
constexpr int figureRole = Qt::UserRole + 1;

} // namespace

ArticleDialog::ArticleDialog(ArticleOptions options, QWidget* parent)
    : QDialog(parent), m_options(std::move(options)), m_experiments(new QListWidget),
      m_folder(new QLineEdit(QString::fromStdString(m_options.folder.string()))),
      m_start(new QPushButton(tr("&Start"))), m_progress(new QProgressBar), m_status(hintLabel({})),
      m_figure(hintLabel({})), m_verdict(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Reproduce the article"));
    m_experiments->setObjectName("experiments");
    m_experiments->setAccessibleName(tr("Experiments"));
    // In the order of their enum.
    for (const QString& title : {tr("The plain VAE"), tr("10 terms against 12"), tr("Two routes from 9 to 4"),
                                 tr("Accuracy by unlabelled share"), tr("Accuracy by latent size")}) {
        const bool isWanted =
            m_options.experiments.empty() ||
            std::ranges::count(m_options.experiments, static_cast<Experiment>(m_experiments->count())) > 0;
        (new QListWidgetItem(title, m_experiments))->setCheckState(isWanted ? Qt::Checked : Qt::Unchecked);
    }
    layOut();
    m_status->setText(
        tr("All five take up to a quarter of an hour on two cores. You can stop at any time, and go on later."));
    connect(m_start, &QPushButton::clicked, this, [this] { m_isRunning ? m_worker.stopRunning() : start(); });
    connect(m_experiments, &QListWidget::currentRowChanged, this, &ArticleDialog::showChosen);
    m_experiments->setCurrentRow(0);
}

void ArticleDialog::layOut() {
    const int line = fontMetrics().height();
    m_start->setObjectName("startArticle");
    m_start->setDefault(true);
    m_status->setObjectName("articleStatus");
    m_verdict->setObjectName("articleVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setMinimumHeight(4 * line);
    m_folder->setAccessibleName(tr("The folder for the figures and the CSV files"));
    m_figure->setAlignment(Qt::AlignCenter);
    m_figure->setBackgroundRole(QPalette::Base);
    m_figure->setAutoFillBackground(true);
    m_figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_experiments->setSpacing(3);
    m_progress->setTextVisible(false);
    QToolButton* choose = smallButton("chooseFolder", tr("Choose…"), m_folder->accessibleName());
    connect(choose, &QToolButton::clicked, this, [this] {
        if (const std::filesystem::path folder = chooseFolder(this, m_folder->accessibleName()); !folder.empty())
            m_folder->setText(QString::fromStdString(folder.string()));
    });

    auto* side = new QGridLayout;
    side->addWidget(m_experiments, 0, 0, 1, 2);
    side->addWidget(hintLabel(tr("Each is saved as PNG, PDF and CSV in")), 1, 0, 1, 2);
    side->addWidget(m_folder, 2, 0);
    side->addWidget(choose, 2, 1);
    side->addWidget(m_progress, 3, 0);
    side->addWidget(m_start, 3, 1);
    side->addWidget(m_status, 4, 0, 1, 2);
    auto* grid = new QGridLayout(this);
    grid->addLayout(side, 0, 0, 2, 1);
    grid->addWidget(m_figure, 0, 1);
    grid->addWidget(m_verdict, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    resize(72 * line, 42 * line);
}

void ArticleDialog::start() {
    m_options.folder = m_folder->text().toStdString();
    m_options.experiments.clear();
    for (int row = 0; row < m_experiments->count(); ++row)
        if (m_experiments->item(row)->checkState() == Qt::Checked)
            m_options.experiments.push_back(static_cast<Experiment>(row));
    if (m_options.experiments.empty() || m_options.folder.empty())
        return m_status->setText(tr("Tick an experiment, and name a folder."));
    m_isRunning = true;
    m_start->setText(tr("&Stop"));
    m_status->setText(tr("Getting ready"));

    m_worker.post([this, options = m_options](const std::stop_token& stop) {
        Stopwatch sinceShown;
        const auto show = [&](const Progress& progress) {
            if (sinceShown.seconds() < 0.2)
                return;
            sinceShown.restart();
            m_courier.send([this, progress] {
                m_progress->setValue(static_cast<int>(100 * progress.fraction));
                m_status->setText(QString::fromStdString(progress.text()));
            });
        };
        QString ending = tr("Done.");
        try {
            reproduceArticle(options, readingJob(stop, progressOfChore("Training", show)),
                             [&](const Finding& finding) { m_courier.send([this, finding] { take(finding); }); });
        } catch (const Cancelled&) {
            ending = tr("Stopped. Start goes on from the runs that were finished.");
        } catch (const std::exception& error) {
            ending = QString::fromStdString(firstLine(error));
        }
        m_courier.send([this, ending] { end(ending); });
    });
}

void ArticleDialog::take(const Finding& finding) {
    QListWidgetItem& item = *m_experiments->item(static_cast<int>(finding.experiment));
    try {
        item.setData(figureRole, QString::fromStdString(saveFigures(finding, m_options.folder).string()));
        item.setData(verdictRole, QString::fromStdString(finding.verdict));
    } catch (const std::exception& error) {
        item.setData(verdictRole, QString::fromStdString(firstLine(error)));
    }
    m_experiments->setCurrentItem(&item);
    showChosen();
}

void ArticleDialog::end(const QString& text) {
    m_isRunning = false;
    m_start->setText(tr("&Start"));
    m_progress->reset();
    m_status->setText(text);
}

void ArticleDialog::resizeEvent(QResizeEvent* /*event*/) {
    showChosen();
}

void ArticleDialog::showChosen() {
    const QListWidgetItem& item = *m_experiments->currentItem();
    m_verdict->setText(item.data(verdictRole).toString());
    const QString file = item.data(figureRole).toString();
    const QImage figure = file.isEmpty() ? QImage() : QImage(file);
    if (figure.isNull())
        return m_figure->setText(tr("Its figure shows here once it has been run."));
    QPixmap fitted = QPixmap::fromImage(
        figure.scaled(m_figure->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    fitted.setDevicePixelRatio(devicePixelRatio());
    m_figure->setPixmap(fitted);
}

} // namespace fuzzyscope
