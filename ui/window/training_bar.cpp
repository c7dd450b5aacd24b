#include "ui/window/training_bar.h"

#include "ui/panels/widgets.h"
#include "ui/window/actions.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QPainter>
#include <QProgressBar>

namespace fuzzyscope {
namespace {

constexpr int progressSteps = 1000;

/// The style's own media icons are black, whatever the palette.
QIcon shapeIcon(const QList<QPolygonF>& shapes) {
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
        QPixmap pixmap(48, 48);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(3, 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            QPalette().brush(mode == QIcon::Normal ? QPalette::Active : QPalette::Disabled, QPalette::ButtonText));
        for (const QPolygonF& shape : shapes)
            painter.drawPolygon(shape);
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    return icon;
}

} // namespace

TrainingBar::TrainingBar(Workbench& workbench, Trainee trainee, QWidget* parent)
    : QToolBar(tr("Training"), parent), m_workbench(workbench), m_trainee(std::move(trainee)),
      m_train(addCommand(*this, "train", tr("Train"), "F5", tr("Train with the settings on the left"),
                         [this] { train(false); })),
      m_pause(addCommand(*this, "pause", tr("Pause"), "F6", tr("Pause or resume the run"),
                         [this] { m_workbench.setPaused(m_activity != Activity::Paused); })),
      m_stop(addCommand(*this, "stop", tr("Stop"), "F7", tr("End the run, and keep what it has learnt"),
                        [this] { m_workbench.stop(); })),
      m_restart(addCommand(*this, "restart", tr("Start over"), "Shift+F5",
                           tr("Train a new model from random weights. The present one stays under Runs"),
                           [this] { train(true); })),
      m_compare(addCommand(*this, "compare", tr("Compare"), "F8",
                           tr("Train the four injections and their rivals, and rank them"), [this] { compare(); })),
      m_status(plainLabel()), m_progress(new QProgressBar) {
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({16, 16});
    m_train->setIcon(shapeIcon({QPolygonF{{4, 2}, {14, 8}, {4, 14}}}));
    m_pause->setIcon(shapeIcon({QRectF(4, 3, 3, 10), QRectF(9, 3, 3, 10)}));
    m_stop->setIcon(shapeIcon({QRectF(3, 3, 10, 10)}));
    m_status->setObjectName("progressText");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setContentsMargins(8, 0, 8, 0);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false); // The status beside it says the same.
    m_progress->setFixedSize(6 * fontMetrics().height(), fontMetrics().height());
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(stretch);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(m_status, 1);
    row->addWidget(m_progress);
    addWidget(stretch);
}

void TrainingBar::setTrainee(Trainee trainee) {
    m_trainee = std::move(trainee);
    updateActions();
}

void TrainingBar::start(const std::function<void()>& work) {
    // A toolbar button takes no focus, so a number that is still being typed has not been entered yet.
    if (auto* box = qobject_cast<QAbstractSpinBox*>(window()->focusWidget()))
        box->interpretText();
    Q_EMIT started();
    work();
    showWork(Activity::Training, {});
}

void TrainingBar::train(bool restart) {
    start([&] { m_trainee.train(restart || !m_trainee.canContinue()); });
}

void TrainingBar::compare() {
    start(m_trainee.compare);
}

void TrainingBar::showWork(Activity activity, const Progress& progress) {
    m_activity = activity;
    updateActions();
    m_progress->setVisible(activity != Activity::Idle);
    m_progress->setValue(static_cast<int>(progress.fraction * progressSteps));
    const QString text = (activity == Activity::Paused ? tr("Paused. ") : "") + QString::fromStdString(progress.text());
    m_status->setText(activity == Activity::Idle
                          ? QString()
                          : fontMetrics().elidedText(text, Qt::ElideRight, m_status->contentsRect().width()));
}

void TrainingBar::updateActions() {
    const bool idle = isFree(m_activity);
    const bool running = m_activity == Activity::Training || m_activity == Activity::Paused;
    const bool hasModel = m_trainee.hasModel();
    m_train->setEnabled(idle);
    if (!hasModel || !idle)
        m_train->setText(tr("Train"));
    else
        m_train->setText(m_trainee.canContinue() ? tr("Train more") : tr("Train a new model"));
    m_restart->setEnabled(idle && hasModel);
    m_pause->setEnabled(running);
    m_pause->setText(m_activity == Activity::Paused ? tr("Resume") : tr("Pause"));
    m_stop->setEnabled(running || m_activity == Activity::Settling || m_activity == Activity::Following);
    m_compare->setVisible(m_trainee.compare != nullptr);
    m_compare->setEnabled(idle && m_compare->isVisible());
    m_trainee.setRunning(!idle);
}

} // namespace fuzzyscope
