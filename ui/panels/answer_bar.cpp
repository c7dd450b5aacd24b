#include "ui/panels/answer_bar.h"

#include "core/data/term_names.h"
#include "ui/models/look.h"
#include "ui/panels/term_chips.h"
#include "ui/panels/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace fuzzyscope {

AnswerBar::AnswerBar(const Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_chips(new TermChips(scene)), m_entry(new QLineEdit) {
    m_entry->setObjectName("className");
    m_entry->setAccessibleName(tr("Class name"));
    m_entry->setPlaceholderText(tr("Type a class, new or known, and press Enter"));
    m_entry->setToolTip(tr("Start typing on the grid, or press /. Tab completes a name. Shift+Enter makes a new class "
                           "of a name that begins another."));
    m_entry->installEventFilter(this);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    const auto add = [&](const char* name, const QString& text, const QString& meaning,
                         const std::function<void()>& act) {
        QToolButton* button = smallButton(name, text, meaning);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setMinimumWidth(2 * fontMetrics().height());
        connect(button, &QToolButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    m_yes = add("yes", tr("Yes"), tr("It is the suggested or typed class (Space)"), [this] { reply(AnswerKind::Yes); });
    m_partial.push_back(add("only", tr("Only"), tr("It is that term, and the rest is unknown (=)"),
                            [this] { reply(AnswerKind::Degree); }));
    m_partial.push_back(add("not", tr("Not"), tr("It is not that term (-)"), [this] { reply(AnswerKind::Degree, 0); }));
    for (const auto& [text, degree] : {std::pair("¼", 0.25F), std::pair("½", 0.5F), std::pair("¾", 0.75F)})
        m_partial.push_back(add(text, text, tr("It is that term to this degree (Alt+1 to Alt+9 give 0.1 to 0.9)"),
                                [this, value = degree] { reply(AnswerKind::Degree, value); }));
    add("skip", tr("Skip"), tr("Do not ask about it again (?)"), [this] { reply(AnswerKind::Skip); });
    m_partial.push_back(
        add("clearLabel", tr("Clear"), tr("Forget its answers (Delete)"), [this] { reply(AnswerKind::Clear); }));
    m_partial.push_back(
        add("editLabel", tr("Edit…"), tr("See and edit its target and mask (F2)"), [this] { Q_EMIT editWanted(); }));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_chips);
    layout->addWidget(m_entry);
    layout->addLayout(buttons);

    connect(m_entry, &QLineEdit::textChanged, this, &AnswerBar::showTyped);
    connect(m_entry, &QLineEdit::returnPressed, this, [this] { reply(AnswerKind::Yes); });
    connect(&scene, &Scene::projectReplaced, m_entry, &QLineEdit::clear);
    connect(m_chips, &TermChips::chosen, this, [this](int term, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
        const bool denies = button == Qt::RightButton;
        reply(denies || keys.testFlag(Qt::ShiftModifier) ? AnswerKind::Degree : AnswerKind::Yes, denies ? 0 : 1, term);
    });
}

void AnswerBar::setShelf(Shelf shelf) {
    m_shelf = shelf;
    for (QWidget* button : m_partial)
        button->setEnabled(shelf != Shelf::Audit);
    showTyped();
}

void AnswerBar::showTyped() {
    m_chips->filter(m_entry->text().simplified(), m_shelf == Shelf::Audit);
    m_yes->setText(m_entry->text().simplified().isEmpty() || typedTerm() != noTerm ? tr("Yes") : tr("New"));
}

int AnswerBar::typedTerm() const {
    const Vocabulary& vocabulary = m_scene.vocabulary();
    const std::string key = nameKey(tidyName(m_entry->text().toStdString()).value_or(""));
    for (const int term : inReadingOrder(vocabulary, vocabulary.termsInUse()))
        if (nameKey(vocabulary.terms[term].name) == key)
            return term;
    return noTerm;
}

bool AnswerBar::isHalfTyped() const {
    // A number or a single character is a whole name, even if others begin with it.
    const QString typed = m_entry->text().simplified();
    const bool isWhole =
        typed.size() < 2 || std::ranges::all_of(typed, [](QChar character) { return character.isDigit(); });
    return !isWhole && typedTerm() == noTerm && m_chips->count() > 0 &&
           m_chips->item(0)->text().startsWith(typed, Qt::CaseInsensitive);
}

void AnswerBar::reply(AnswerKind kind, float value, int term) {
    const bool namesTerm = kind == AnswerKind::Yes || kind == AnswerKind::Degree;
    if (namesTerm && term == noTerm)
        term = typedTerm();
    const Reply given{kind, value, term, namesTerm && term == noTerm ? m_entry->text().simplified() : QString()};
    m_entry->clear();
    Q_EMIT typingEnded();
    if (m_shelf != Shelf::Audit || kind == AnswerKind::Yes || kind == AnswerKind::Skip)
        Q_EMIT replied(given);
}

bool AnswerBar::takeKey(const QKeyEvent& key) {
    const QString text = key.text();
    if (key.modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (key.modifiers().testFlag(Qt::AltModifier)) {
        const bool isDegree = key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9;
        if (isDegree)
            reply(AnswerKind::Degree, static_cast<float>(key.key() - Qt::Key_0) / 10);
        return isDegree;
    }
    // Enter is no answer to a hint, or "2, Enter" would give two once 2 has a key. In a selection, Space drops a tile.
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Space && m_shelf == Shelf::Selection)
        return false;

    if (m_shelf == Shelf::Selection ? isEnter : key.key() == Qt::Key_Space)
        reply(AnswerKind::Yes);
    else if (text == "?")
        reply(AnswerKind::Skip);
    else if (key.key() == Qt::Key_Delete)
        reply(AnswerKind::Clear);
    else if (key.key() == Qt::Key_F2 && m_shelf != Shelf::Audit)
        Q_EMIT editWanted();
    else if (text.isEmpty() || !text[0].isPrint())
        return false;
    else if (text == "-" || text == "=")
        reply(AnswerKind::Degree, text == "=" ? 1 : 0);
    else if (const int term = m_chips->termForKey(text); term != noTerm)
        reply(AnswerKind::Yes, 1, term);
    else {
        m_entry->setFocus();
        m_entry->setText(text == "/" ? QString() : text);
    }
    return true;
}

bool AnswerBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) {
        m_entry->clear();
        Q_EMIT typingEnded();
        return true;
    }
    const bool isPlainEnter = (key == Qt::Key_Return || key == Qt::Key_Enter) &&
                              !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier);
    // Once the name is whole, Tab moves on as it does elsewhere.
    const bool canGrow =
        !m_entry->text().isEmpty() && m_chips->count() > 0 && m_chips->item(0)->text() != m_entry->text();
    const bool completes = isPlainEnter ? isHalfTyped() : key == Qt::Key_Tab && canGrow;
    if (completes)
        m_entry->setText(m_chips->item(0)->text());
    return completes;
}

} // namespace fuzzyscope
