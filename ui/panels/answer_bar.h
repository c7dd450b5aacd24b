#pragma once

#include "ui/models/tile_model.h"

#include <QWidget>

class QKeyEvent;
class QLineEdit;
class QToolButton;

namespace fuzzyscope {

class TermChips;

/// An answer, before it is known which samples it is for. With neither a term nor a name, it is about the term that
/// is suggested for each.
struct Reply {
    AnswerKind kind = AnswerKind::Yes;
    float value = 1;
    int term = noTerm;
    /// A name that no term has yet. It makes a class.
    QString name;
};

/// The ways to answer: the terms to click, a line to type one in, a button for each kind of answer, and their keys.
class AnswerBar : public QWidget {
    Q_OBJECT

public:
    explicit AnswerBar(const Scene& scene, QWidget* parent = nullptr);

    void setShelf(Shelf shelf);
    /// Takes a key that was pressed on the grid, and returns whether it meant anything.
    bool takeKey(const QKeyEvent& key);

Q_SIGNALS:
    void replied(const fuzzyscope::Reply& reply);
    void editWanted();
    /// The keys should go back to the grid.
    void typingEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void reply(AnswerKind kind, float value = 1, int term = noTerm);
    void showTyped();
    int typedTerm() const;
    /// Whether the typed text is more likely the start of a known name than a new one.
    bool isHalfTyped() const;

    const Scene& m_scene;
    Shelf m_shelf = Shelf::Hints;
    TermChips* m_chips;
    QLineEdit* m_entry;
    QToolButton* m_yes = nullptr;
    /// Those that an audit does not take.
    std::vector<QWidget*> m_partial;
};

} // namespace fuzzyscope
