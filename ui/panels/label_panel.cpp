#include "ui/panels/label_panel.h"

#include "core/labelling/selection.h"
#include "core/workflow/label_edits.h"
#include "ui/models/look.h"
#include "ui/panels/answer_bar.h"
#include "ui/panels/label_dialog.h"
#include "ui/panels/label_texts.h"
#include "ui/panels/tile_view.h"
#include "ui/panels/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QTabBar>

namespace fuzzyscope {

LabelPanel::LabelPanel(Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_tiles(new TileModel(scene, this)), m_shelves(new QTabBar),
      m_status(hintLabel({})), m_all(smallButton("all", {}, {})), m_view(new TileView(*m_tiles)),
      m_bar(new AnswerBar(scene)) {
    m_tiles->setObjectName("labelTiles");
    m_shelves->setObjectName("shelves");
    m_shelves->setDrawBase(false);
    m_shelves->setAccessibleName(tr("Which samples to label"));
    for (const auto& [name, meaning] :
         {std::pair(tr("&Hints"), tr("The samples whose answers would teach the most")),
          std::pair(tr("&Selection"), tr("The samples that are selected on the map, to label all at once")),
          std::pair(tr("A&nswers"), tr("Your answers, the most disputed first")),
          std::pair(tr("Au&dit"), tr("Random samples, whose answers measure the accuracy and teach nothing"))})
        m_shelves->setTabToolTip(m_shelves->addTab(name), meaning);
    m_status->setObjectName("labelStatus");
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_view->installEventFilter(this);
    setFocusProxy(m_view);

    auto* top = new QHBoxLayout;
    top->addWidget(m_status, 1);
    top->addWidget(m_all);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_shelves);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_bar);

    connect(m_shelves, &QTabBar::currentChanged, this, [this](int tab) { showShelf(static_cast<Shelf>(tab)); });
    connect(m_all, &QToolButton::clicked, this, &LabelPanel::actOnAll);
    connect(m_bar, &AnswerBar::replied, this, &LabelPanel::answer);
    connect(m_bar, &AnswerBar::editWanted, this, &LabelPanel::editLabel);
    connect(m_bar, &AnswerBar::typingEnded, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LabelPanel::showTexts);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        // The inspector would give an audit's answer away.
        if (current.isValid() && shelf() != Shelf::Audit && isVisible())
            m_scene.setInspected(Waypoint::ofSample(m_tiles->tiles()[current.row()].sample));
    });
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_hints = Pages(Shelf::Hints);
        m_audit = Pages(Shelf::Audit);
        showShelf(Shelf::Hints);
    });
    connect(&scene, &Scene::selectionChanged, this, [this] {
        if (!m_scene.selection().empty() || shelf() == Shelf::Selection)
            showShelf(m_scene.selection().empty() ? Shelf::Hints : Shelf::Selection);
    });
    connect(&scene, &Scene::labellingChanged, this, &LabelPanel::followLabels);
    connect(&scene, &Scene::adviceChanged, this, &LabelPanel::followAdvice);
}

void LabelPanel::showEvent(QShowEvent* /*event*/) {
    Q_EMIT m_scene.adviceWanted();
}

bool LabelPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape)
        m_scene.setSelection({});
    else if (key.modifiers().testFlag(Qt::ControlModifier) &&
             (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && shelf() == Shelf::Hints)
        actOnAll();
    else
        return m_bar->takeKey(key);
    return true;
}

void LabelPanel::showShelf(Shelf shelf) {
    const QSignalBlocker once(m_shelves);
    m_shelves->setCurrentIndex(static_cast<int>(shelf));
    m_bar->setShelf(shelf);
    m_view->setSelectionMode(shelf == Shelf::Selection ? QAbstractItemView::MultiSelection
                                                       : QAbstractItemView::ExtendedSelection);
    if (shelf == Shelf::Audit) {
        m_audit.update(m_scene);
        m_scene.setInspected(std::nullopt);
    }
    fill(shelf);
    if (isVisible() && !m_shelves->hasFocus()) // The arrow keys must be able to go on to the next tab.
        m_view->setFocus();
}

void LabelPanel::fill(Shelf shelf) {
    m_justAnswered.clear();
    m_awaitsDisputes = shelf == Shelf::Answers && !m_scene.advice().questions;
    m_listing.cancel();
    if (shelf == Shelf::Selection)
        fillWithSelection();
    else if (shelf == Shelf::Answers)
        m_tiles->setTiles(shelf, answerTiles(m_scene));
    else
        m_tiles->setTiles(shelf, (shelf == Shelf::Hints ? m_hints : m_audit).current());
    advance();
    showTexts();
}

void LabelPanel::fillWithSelection() {
    constexpr int mostSortedAtOnce = 50'000;
    if (countOf(m_scene.selection()) <= mostSortedAtOnce)
        return m_tiles->setTiles(Shelf::Selection, selectionLister(m_scene)());
    m_tiles->setTiles(Shelf::Selection, {});
    m_listing.request([this, list = selectionLister(m_scene)] {
        return [this, tiles = list()] {
            m_tiles->setTiles(Shelf::Selection, tiles);
            advance();
            showTexts();
        };
    });
}

void LabelPanel::followLabels() {
    const bool wasUndo = !m_scene.project().labelling->journal.undone.empty();
    if (shelf() == Shelf::Audit && (m_audit.update(m_scene) || wasUndo))
        fill(shelf());
    if (shelf() == Shelf::Hints && wasUndo) {
        m_hints.update(m_scene);
        fill(shelf());
    }
    followAdvice();
}

void LabelPanel::followAdvice() {
    const bool turned = m_hints.update(m_scene);
    if ((turned && shelf() == Shelf::Hints) || (m_awaitsDisputes && m_scene.advice().questions))
        fill(shelf());
    showTexts();
}

void LabelPanel::showTexts() {
    const ShelfTexts texts =
        textsFor(shelf(), m_scene, countOf(m_tiles->tiles()), countOf(m_view->selectionModel()->selectedIndexes()));
    const int row = m_view->currentIndex().row();
    const bool isDisputed = shelf() == Shelf::Hints && row >= 0 && m_tiles->tiles()[row].reason == Reason::Disputed;
    m_status->setText(
        isDisputed ? tr("The samples like this one speak against its label. Give the right class, or Space to keep it.")
                   : texts.status);
    m_view->setEmptyText(texts.whenEmpty);
    m_all->setText(texts.button);
    m_all->setToolTip(texts.buttonMeaning);
    m_all->setVisible(!texts.button.isEmpty());
    m_bar->setEnabled(!m_tiles->tiles().empty());
}

void LabelPanel::moveTo(int row) {
    m_view->selectionModel()->setCurrentIndex(m_tiles->index(row), shelf() == Shelf::Selection
                                                                       ? QItemSelectionModel::NoUpdate
                                                                       : QItemSelectionModel::ClearAndSelect);
}

void LabelPanel::advance() {
    const std::vector<Tile>& tiles = m_tiles->tiles();
    const int next = m_view->currentIndex().row() + 1;
    if (shelf() == Shelf::Selection || shelf() == Shelf::Answers)
        return moveTo(std::min(next, countOf(tiles) - 1));
    for (int step = 0; step < countOf(tiles); ++step) {
        const int row = (next + step) % countOf(tiles);
        if (!isDone(shelf(), tiles[row], *m_scene.project().labelling) && !m_justAnswered.contains(tiles[row].sample))
            return moveTo(row);
    }
    // Until the next page is there, a key must not land on the last tile again.
    m_view->selectionModel()->clear();
}

std::vector<Tile> LabelPanel::targets() const {
    QModelIndexList highlighted = m_view->selectionModel()->selectedIndexes();
    std::ranges::sort(highlighted, {}, &QModelIndex::row);
    std::vector<Tile> tiles;
    std::set<int> dropped;
    for (const QModelIndex& index : highlighted)
        dropped.insert(tiles.emplace_back(m_tiles->tiles()[index.row()]).sample);
    if (shelf() != Shelf::Selection)
        return tiles;
    tiles.clear();
    for (const int sample : m_scene.selection())
        if (!dropped.contains(sample))
            tiles.push_back({sample});
    return tiles;
}

void LabelPanel::answer(const Reply& reply) {
    const bool namesTerm = reply.kind == AnswerKind::Yes || reply.kind == AnswerKind::Degree;
    const bool isTyped = !reply.name.isEmpty();
    const bool isOfClass = reply.term == noTerm || m_scene.vocabulary().terms[reply.term].group == 0;
    const int suggestedForAll =
        shelf() == Shelf::Selection ? majorityClass(m_scene.selection(), m_scene.bestClasses()) : noTerm;
    std::vector<Answer> answers;
    for (const Tile& tile : targets()) {
        Answer given{tile.sample, shelf() == Shelf::Audit ? AnswerKind::Audit : reply.kind, reply.term, reply.value};
        if (namesTerm && !isTyped && given.term == noTerm) {
            given.term = shelf() == Shelf::Selection ? suggestedForAll : m_tiles->faceOf(tile).term;
            if (given.term == noTerm)
                continue;
        }
        answers.push_back(given);
        // A second look at a given class settles it.
        if (namesTerm && isOfClass && (tile.reason == Reason::Disputed || shelf() == Shelf::Answers))
            answers.push_back({tile.sample, AnswerKind::Skip});
        if (isOfClass && reply.kind != AnswerKind::Clear && shelf() != Shelf::Selection)
            m_justAnswered.insert(tile.sample);
    }
    if (answers.empty())
        return;
    m_scene.edit(isTyped ? giveAnswersNaming(reply.name.toStdString(), std::move(answers))
                         : giveAnswers(std::move(answers)));
    if (shelf() == Shelf::Selection)
        m_scene.setSelection({});
    else if (isOfClass && reply.kind != AnswerKind::Clear)
        advance();
}

void LabelPanel::actOnAll() {
    if (shelf() == Shelf::Audit)
        return m_scene.edit(releaseAudit());
    if (shelf() == Shelf::Selection)
        return answer({});
    if (shelf() == Shelf::Answers)
        return fill(shelf());
    std::vector<Answer> answers;
    for (int row = 0; row < m_tiles->rowCount(); ++row) {
        // A suggestion never replaces an answer, not even one that is still on its way.
        const Tile& tile = m_tiles->tiles()[row];
        const TileFace face = m_tiles->faceOf(row);
        if (face.term != noTerm && !face.isGiven && !isDone(shelf(), tile, *m_scene.project().labelling) &&
            m_justAnswered.insert(tile.sample).second)
            answers.push_back({tile.sample, AnswerKind::Yes, face.term});
    }
    if (!answers.empty())
        m_scene.edit(giveAnswers(std::move(answers)));
    advance();
}

void LabelPanel::editLabel() {
    if (const QModelIndex current = m_view->currentIndex(); current.isValid())
        (new LabelDialog(m_scene, m_tiles->tiles()[current.row()].sample, this))->open();
}

} // namespace fuzzyscope
