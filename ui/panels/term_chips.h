#pragma once

#include "ui/models/scene.h"

#include <QListWidget>

namespace fuzzyscope {

/// Every term as a pill to click, with the key that stands for it.
class TermChips : public QListWidget {
    Q_OBJECT

public:
    explicit TermChips(const Scene& scene, QWidget* parent = nullptr);

    /// Shows only the terms whose names hold `text`, those that start with it first.
    void filter(const QString& text, bool classesOnly);
    /// The class that a key stands for, or noTerm.
    int termForKey(const QString& key) const { return m_keys.key(key, noTerm); }

Q_SIGNALS:
    void chosen(int term, Qt::MouseButton button, Qt::KeyboardModifiers keys);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    // The second click would land on the next sample.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void updateGeometries() override;

private:
    void assignKeys();
    void fill();

    const Scene& m_scene;
    Vocabulary m_vocabulary;
    QMap<int, QString> m_keys;
    QString m_filter;
    bool m_classesOnly = false;
};

} // namespace fuzzyscope
