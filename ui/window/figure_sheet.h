#pragma once

#include <QWidget>

class QVBoxLayout;

namespace fuzzyscope {

/// A page that views are put on to be saved as one figure. Declare it after the scenes that they show.
class FigureSheet : public QWidget {
public:
    FigureSheet();

    /// Adds a line of views, each of this size, and each under its caption if it has one.
    void addLine(const std::vector<std::pair<QWidget*, QString>>& views, QSize each);

private:
    QVBoxLayout* m_column;
};

} // namespace fuzzyscope
