#include "ui/panels/generate_panel.h"

#include "core/exploring/phrase.h"
#include "ui/models/look.h"
#include "ui/panels/find_panel.h"
#include "ui/panels/widgets.h"
#include "ui/plots/figure_file.h"
#include <QGridLayout>

namespace fuzzyscope {
namespace {

constexpr int picturesEachWay = 5;

} // namespace

std::vector<PictureSheet::Entry> captioned(const Generated& generated) {
    std::vector<PictureSheet::Entry> entries;
    for (int index = 0; const float truth : generated.draws.truths)
        entries.emplace_back(pictureOf(generated.pictures, index++), QString::number(truth, 'f', 2));
    return entries;
}

GeneratePanel::GeneratePanel(Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_expression(searchBox("expression", tr("Expression"), expressionHelp())),
      m_sheet(new PictureSheet(picturesEachWay)) {
    m_sheet->setAccessibleName(tr("Generated samples"));
    offerAsFigure(*m_sheet, tr("Generated samples"));
    QToolButton* again = smallButton("again", tr("Again"), tr("Draw other samples (Enter)"));
    QToolButton* real =
        smallButton("findReal", tr("Real ones"), tr("Find the real samples that satisfy the same expression"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(4);
    grid->addWidget(m_expression, 0, 0);
    grid->addWidget(again, 0, 1);
    grid->addWidget(real, 0, 2);
    grid->addWidget(m_sheet, 1, 0, 1, 3);
    grid->addWidget(
        hintLabel(tr("Under each is how true the expression is of it. Crosses on the map show where they come from.")),
        2, 0, 1, 3);
    grid->setRowStretch(1, 1);

    connect(m_expression, &QLineEdit::textChanged, this, &GeneratePanel::refresh);
    connect(m_expression, &QLineEdit::returnPressed, again, &QToolButton::click);
    connect(again, &QToolButton::clicked, this, [this] {
        ++m_seed;
        refresh();
    });
    connect(real, &QToolButton::clicked, this, [this] { Q_EMIT realOnesWanted(m_expression->text()); });
    connect(&scene, &Scene::projectReplaced, m_expression, &QLineEdit::clear);
    for (const auto change : {&Scene::mapChanged, &Scene::labellingChanged})
        connect(&scene, change, this, &GeneratePanel::refresh);
    connect(&m_background, &Background::failed, this,
            [this](const QString& cause) { showHint(cause.left(1).toUpper() + cause.mid(1)); });
}

void GeneratePanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void GeneratePanel::hideEvent(QHideEvent* /*event*/) {
    m_background.cancel();
    m_scene.setGeneratedSpots({});
}

QString GeneratePanel::example() const {
    const Vocabulary& vocabulary = m_scene.vocabulary();
    const std::vector<int> classes = vocabulary.classes();
    const auto spelt = [&](int term) { return QString::fromStdString(Phrase::spelling(vocabulary, term)); };
    const std::vector<int>& implied = vocabulary.terms[classes.back()].implies;
    if (!implied.empty() && vocabulary.isInUse(implied[0]))
        return spelt(classes.back()) + " and not " + spelt(implied[0]);
    return classes.size() == 1 ? "not " + spelt(classes[0]) : spelt(classes[0]) + " and " + spelt(classes[1]);
}

void GeneratePanel::refresh() {
    if (!isVisible())
        return;
    const bool canGenerate = m_scene.map() != nullptr && !m_scene.vocabulary().classes().empty();
    if (!canGenerate || m_expression->text().trimmed().isEmpty()) {
        m_background.cancel();
        return showHint(canGenerate ? tr("Type what the new samples should be, such as\n%1").arg(example())
                                    : tr("This needs a model that has learnt some classes."));
    }
    m_background.request([this, atlas = m_scene.atlas(), labelling = m_scene.project().labelling,
                          text = m_expression->text().toStdString(), seed = m_seed] {
        return
            [this, generated = generate(atlas, labelling->vocabulary, text, picturesEachWay * picturesEachWay, seed)] {
                m_sheet->setPictures(captioned(generated));
                std::vector<Spot> spots(generated.draws.latents.rows);
                for (int row = 0; row < countOf(spots); ++row)
                    spots[row] = spotOf(generated.draws.latents.row(row));
                m_scene.setGeneratedSpots(std::move(spots));
            };
    });
}

void GeneratePanel::showHint(const QString& text) {
    m_sheet->setPictures({}, text);
    m_scene.setGeneratedSpots({});
}

} // namespace fuzzyscope
