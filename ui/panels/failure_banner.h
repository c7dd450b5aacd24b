#pragma once

#include <QFrame>

class QLabel;

namespace fuzzyscope {

/// Says what went wrong until it is dismissed, without stopping the rest of the window.
class FailureBanner : public QFrame {
    Q_OBJECT

public:
    explicit FailureBanner(QWidget* parent = nullptr);

    void report(const QString& cause);
    /// For what went well, but needs a look.
    void caution(const QString& text);

private:
    void say(const QString& text, const QColor& tint);

    QLabel* m_text;
};

} // namespace fuzzyscope
