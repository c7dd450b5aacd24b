#pragma once

#include "ui/models/shelves.h"

#include <QWidget>

class QLabel;
class QTabBar;
class QToolButton;

namespace fuzzyscope {

class AnswerBar;
class TileView;
struct Reply;

/// Where samples are answered: the hints, the selection, the answers so far and the audit, each as a grid.
class LabelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabelPanel(Scene& scene, QWidget* parent = nullptr);

    void showShelf(Shelf shelf);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Shelf shelf() const { return m_tiles->shelf(); }
    void fill(Shelf shelf);
    void fillWithSelection();
    /// What an answer is for: the highlighted tiles, or all of the selection but those.
    std::vector<Tile> targets() const;
    void followLabels();
    void followAdvice();
    void showTexts();
    void moveTo(int row);
    void advance();

    void answer(const Reply& reply);
    void actOnAll();
    void editLabel();

    Scene& m_scene;
    TileModel* m_tiles;
    Pages m_hints{Shelf::Hints};
    Pages m_audit{Shelf::Audit};
    /// Samples whose answers may still be on their way to the disk, so that the cursor does not come back to them.
    std::set<int> m_justAnswered;
    /// The answers were listed before their disputes were known.
    bool m_awaitsDisputes = false;

    QTabBar* m_shelves;
    QLabel* m_status;
    QToolButton* m_all;
    TileView* m_view;
    AnswerBar* m_bar;
    Background m_listing;
};

} // namespace fuzzyscope
