#include "ui/panels/anomaly_panel.h"

#include "core/workflow/exploring/search.h"
#include "ui/models/shelves.h"
#include "ui/panels/gallery.h"
#include "ui/panels/widgets.h"
#include <QGridLayout>

namespace fuzzyscope {

AnomalyPanel::AnomalyPanel(Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_status(hintLabel({})),
      m_adopt(smallButton("adopt", tr("Make a class…"),
                          tr("Name a new class, and give it to the selected samples. One undo takes both back."))),
      m_withGiven(checkBox("withGiven", tr("Also samples that have a given class"),
                           tr("Those are oddities or wrong labels, rather than a new kind."))),
      m_gallery(new Gallery(scene)) {
    setObjectName("anomalies");
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->addWidget(m_status, 0, 0);
    grid->addWidget(m_adopt, 0, 1);
    grid->addWidget(m_gallery, 1, 0, 1, 2);
    grid->addWidget(m_withGiven, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(&scene, &Scene::projectReplaced, this,
            [this] { m_withGiven->setChecked(m_scene.labels().classlessCount() == 0); });
    connect(m_withGiven, &QCheckBox::clicked, this, &AnomalyPanel::rank);
    for (const auto change : {&Scene::modelChanged, &Scene::labellingChanged})
        connect(&scene, change, this, &AnomalyPanel::rank);
    connect(&scene.strangeness(), &StrangenessWatch::changed, this, &AnomalyPanel::rank);
    connect(&scene.strangeness(), &StrangenessWatch::progressed, this,
            [this] { m_gallery->setEmptyText(m_scene.strangeness().excuse()); });
    for (const auto change : {&Scene::selectionChanged, &Scene::projectReplaced})
        connect(&scene, change, this, &AnomalyPanel::showSelection);
    connect(m_gallery, &Gallery::picked, this, &AnomalyPanel::selectClusterOf);
    connect(m_adopt, &QToolButton::clicked, this, &AnomalyPanel::adopt);
    connect(&m_background, &Background::failed, &scene, &Scene::failed);
    showSelection();
}

void AnomalyPanel::showEvent(QShowEvent* /*event*/) {
    rank();
}

void AnomalyPanel::rank() {
    if (!isVisible())
        return;
    StrangenessWatch& watch = m_scene.strangeness();
    watch.want();
    m_gallery->setEmptyText(watch.latest() ? tr("Every sample has a given class.") : watch.excuse());
    if (!watch.latest() || m_scene.map() == nullptr || !m_scene.project().model->settled)
        return;
    const Query query{.state = m_withGiven->isChecked() ? LabelState::Any : LabelState::NotGiven,
                      .order = Order::Novelty};
    m_gallery->setSamples(search(m_scene.project(), query, mostTiles, {}, watch.latest().get()).ranked,
                          tr("novelty %1"));
}

void AnomalyPanel::selectClusterOf(int sample) {
    m_status->setText(tr("Finding the novel samples like it…"));
    m_adopt->setEnabled(false);
    m_background.restart([this, sample, project = m_scene.project(),
                          strangeness = m_scene.strangeness().latest()](const std::stop_token& stop) {
        return [this, cluster = novelClusterOf(sample, project, *strangeness, surveyJob(stop))] {
            m_scene.setSelection(cluster, true);
            showSelection();
        };
    });
}

void AnomalyPanel::showSelection() {
    m_background.cancel();
    const int count = countOf(m_scene.selection());
    m_adopt->setEnabled(count > 0);
    m_status->setText(count == 0   ? tr("The most novel first. Click one to select the novel samples like it.")
                      : count == 1 ? tr("One sample is selected, and no cluster with it.")
                                   : tr("%L1 are selected. Ctrl and a click adds or drops one.").arg(count));
}

void AnomalyPanel::adopt() {
    const QDialog* dialog =
        askForName(this, tr("Name of the new class"), [this, samples = m_scene.selection()](const QString& name) {
            m_scene.edit(adoptAsClass(name.toStdString(), samples));
            m_scene.setSelection({});
        });
    connect(&m_scene, &Scene::projectReplaced, dialog, &QDialog::reject);
}

} // namespace fuzzyscope
