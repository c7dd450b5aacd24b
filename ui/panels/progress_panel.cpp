#include "ui/panels/progress_panel.h"

#include "ui/panels/widgets.h"
#include "ui/plots/accuracy_plot.h"

#include "ui/plots/figure_file.h"
#include <QHBoxLayout>

namespace fuzzyscope {
namespace {

QString figuresOf(const Scorecard& card) {
    const Accuracy& spread = card.rounds.back().spread;
    if (!spread.truth && spread.audit.total == 0)
        return ProgressPanel::tr("Answer an audit to see the accuracy of every round.");
    const QString text = ProgressPanel::tr("Spread labels: %1").arg(QString::fromStdString(spread.text()));
    return card.model ? text + ProgressPanel::tr("\nModel: %1").arg(QString::fromStdString(card.model->text())) : text;
}

} // namespace

ProgressPanel::ProgressPanel(const Scene& scene, QWidget* parent) : QWidget(parent) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* plot = new AccuracyPlot;
    offerAsFigure(*plot, tr("Accuracy by labels"));
    QLabel* figures = plainLabel();
    figures->setObjectName("figures");
    figures->setWordWrap(true);
    QLabel* advice = hintLabel({});
    advice->setObjectName("advice");
    QToolButton* best = smallButton("trainBest", tr("Train with best"),
                                    tr("Train a new model with the preset best, which takes about ten times as long"));
    best->hide();
    connect(best, &QToolButton::clicked, this, &ProgressPanel::bestWanted);

    auto* side = new QVBoxLayout;
    side->setSpacing(3);
    for (QLabel* label : {figures, advice}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        side->addWidget(label);
    }
    // Without an alignment, the button would hold the whole column to its own width.
    side->addWidget(best, 0, Qt::AlignLeft);
    side->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 6, 6, 0);
    row->addWidget(plot, 5);
    row->addLayout(side, 4);

    connect(&scene, &Scene::adviceChanged, this, [=, &scene, shown = std::shared_ptr<const Scorecard>()]() mutable {
        const std::shared_ptr<const Scorecard> card = scene.advice().scorecard;
        if (std::exchange(shown, card) == card && card)
            return;
        const bool hasAnswers = card && card->rounds.back().answered > 0;
        plot->setScores(card ? *card : Scorecard(), scene.project());
        figures->setText(hasAnswers && scene.labels().classlessCount() > 0 ? figuresOf(*card) : QString());
        advice->setText(hasAnswers ? QString::fromStdString(card->advice)
                                   : tr("Answer the hints, and each round's progress shows here."));
        best->setVisible(hasAnswers && card->verdict == Verdict::TryBest);
    });
}

} // namespace fuzzyscope
