#include "ui/panels/start_page.h"

#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QFileInfo>
#include <QListWidget>
#include <QStyle>

namespace fuzzyscope {

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_recent(new QListWidget),
      m_noRecent(hintLabel(tr("The projects that you open will be listed here."))) {
    QLabel* title = headingLabel("FuzzyScope");
    QFont large = title->font();
    large.setPointSizeF(2.6 * large.pointSizeF());
    title->setFont(large);

    auto* choices = new QGridLayout;
    const auto addChoice = [&](const char* name, const QString& text, const QString& meaning,
                               QStyle::StandardPixmap icon, void (StartPage::*chosen)()) {
        auto* button = new QCommandLinkButton(text, meaning);
        button->setObjectName(name);
        button->setIcon(style()->standardIcon(icon));
        button->setFixedHeight(9 * fontMetrics().height() / 2);
        connect(button, &QCommandLinkButton::clicked, this, chosen);
        auto* card = new QFrame;
        card->setFrameShape(QFrame::StyledPanel);
        card->setBackgroundRole(QPalette::Base);
        card->setAutoFillBackground(true);
        (new QVBoxLayout(card))->addWidget(button);
        choices->addWidget(card, choices->count() / 2, choices->count() % 2);
    };
    addChoice("exploreMnist", tr("Explore MNIST"),
              tr("Watch 60,000 handwritten digits pull apart, then travel from one to another."), QStyle::SP_ArrowRight,
              &StartPage::mnistChosen);
    addChoice("labelMnist", tr("Label MNIST from scratch"),
              tr("Answer a few dozen questions, and be scored against the hidden labels."),
              QStyle::SP_DialogApplyButton, &StartPage::practiceChosen);
    addChoice("openFolder", tr("Open my images"),
              tr("A folder of PNG, JPEG, TIFF, BMP or WebP files, with or without labels."), QStyle::SP_DirOpenIcon,
              &StartPage::folderChosen);
    addChoice("openData", tr("Open my data"), tr("A project, a table, or images or vectors in a NumPy or IDX file."),
              QStyle::SP_FileIcon, &StartPage::openChosen);
    addChoice("regressionSample", tr("Regression"),
              tr("Watch a fuzzy GAN learn a table, with intervals that hold. Then open your own."),
              QStyle::SP_FileDialogDetailedView, &StartPage::regressionChosen);

    addChoice("reproduceArticle", tr("Reproduce the article"),
              tr("Repeat the fuzzy CVAE's five experiments, each as a figure and a table."),
              QStyle::SP_FileDialogContentsView, &StartPage::articleChosen);
    QLabel* drop = hintLabel(tr("Or drop a folder or files anywhere on this window."));
    choices->addWidget(drop, 3, 0, 1, 2);
    drop->setAlignment(Qt::AlignCenter);
    drop->setStyleSheet("border: 1px dashed palette(dark); border-radius: 6px; padding: 8px");

    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setSpacing(3);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isEnabled()) // A click may also count as an activation.
            Q_EMIT recentChosen(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, choose);
    connect(m_recent, &QListWidget::itemActivated, this, choose);

    auto* sheet = new QWidget;
    sheet->setMaximumWidth(50 * fontMetrics().height());
    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(hintLabel(tr("Turn a pile of images into a map, or a table into predictions with intervals.")));
    column->addSpacing(12);
    column->addLayout(choices);

    column->addSpacing(12);
    column->addWidget(headingLabel(tr("Recent projects")));
    column->addWidget(m_noRecent);
    column->addWidget(m_recent);
    column->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addWidget(sheet);
}

void StartPage::setRecentProjects(const QStringList& paths) {
    m_recent->clear();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(tr("%1  —  %2").arg(file.completeBaseName(), file.path()), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recent->setFixedHeight(m_recent->count() * (m_recent->sizeHintForRow(0) + 2 * m_recent->spacing()) + 6);
    m_recent->setVisible(!paths.isEmpty());
    m_noRecent->setVisible(paths.isEmpty());
}

} // namespace fuzzyscope
