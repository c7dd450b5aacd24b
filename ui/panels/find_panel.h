#pragma once

#include "core/workflow/exploring/search.h"
#include "ui/models/scene.h"
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace fuzzyscope {

class Gallery;

/// Finds samples by name, class, label state and fuzzy expression, and ranks them. What it finds can be selected, or be
/// all that the map shows.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(Scene& scene, QWidget* parent = nullptr);

    /// Finds by this expression alone.
    void findWhere(const QString& expression);
    void focusName();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    void reset();
    void listClasses();
    Query query() const;
    void find();
    void showFindings(const Query& query, Findings findings);
    void showProblem(const QString& text);

    Scene& m_scene;
    QLineEdit* m_name;
    QLineEdit* m_where;
    QDoubleSpinBox* m_atLeast;
    QComboBox* m_class;
    QComboBox* m_state;
    QComboBox* m_order;
    QCheckBox* m_only;
    QLabel* m_count;
    QToolButton* m_select;
    Gallery* m_gallery;
    std::vector<int> m_matches;
    /// The sample that Order::Nearest starts from.
    std::optional<int> m_near;
    Background m_background;
};

/// For the tooltip of a box that takes an expression.
QString expressionHelp();

} // namespace fuzzyscope
