#include "ui/window/figure_sheet.h"

#include "ui/panels/widgets.h"
#include "ui/plots/figure_file.h"
#include <QGridLayout>

namespace fuzzyscope {

FigureSheet::FigureSheet() : m_column(new QVBoxLayout(this)) {
    setPalette(paperPalette());
    setAttribute(Qt::WA_DontShowOnScreen);
    m_column->setContentsMargins({});
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
}

void FigureSheet::addLine(const std::vector<std::pair<QWidget*, QString>>& views, QSize each) {
    auto* grid = new QGridLayout;
    m_column->addLayout(grid);
    for (int column = 0; const auto& [view, caption] : views) {
        if (!caption.isEmpty()) {
            QLabel* label = headingLabel(caption);
            label->setMaximumWidth(each.width());
            grid->addWidget(label, 0, column);
        }
        view->setFixedSize(each);
        grid->addWidget(view, 1, column++);
    }
}

} // namespace fuzzyscope
