#pragma once

#include "core/learning/dense/fuzzy_head.h"
#include <QWidget>
#include <optional>

namespace fuzzyscope {

/// A fuzzy head, with the truth value at each of its nodes.
class HeadDiagram : public QWidget {
    Q_OBJECT

public:
    explicit HeadDiagram(const QString& name, QWidget* parent = nullptr);

    void setTrace(std::optional<HeadTrace> trace);
    const std::optional<HeadTrace>& trace() const { return m_trace; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<HeadTrace> m_trace;
};

} // namespace fuzzyscope
