#pragma once

#include "ui/models/scene.h"
#include "ui/panels/picture_sheet.h"

class QLineEdit;

namespace fuzzyscope {

/// New samples that satisfy a fuzzy expression. The map marks where they come from.
class GeneratePanel : public QWidget {
    Q_OBJECT

public:
    explicit GeneratePanel(Scene& scene, QWidget* parent = nullptr);

Q_SIGNALS:
    void realOnesWanted(const QString& expression);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void showHint(const QString& text);
    /// One in the project's own terms.
    QString example() const;

    Scene& m_scene;
    QLineEdit* m_expression;
    PictureSheet* m_sheet;
    std::uint64_t m_seed = 0;
    Background m_background;
};

/// Each picture with its truth.
std::vector<PictureSheet::Entry> captioned(const Generated& generated);

} // namespace fuzzyscope
