#include "ui/panels/regression/head_panel.h"

#include "ui/panels/regression/head_diagram.h"
#include "ui/panels/widgets.h"
#include <QVBoxLayout>

namespace fuzzyscope {

HeadPanel::HeadPanel(const RegressionScene& scene, QWidget* parent) : QScrollArea(parent) {
    setAccessibleName(tr("Fuzzy head"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setBackgroundRole(QPalette::Base);
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    const auto add = [&](const char* name, const QString& title, std::optional<HeadTrace> RowPicture::*head,
                         const QString& meaning) {
        auto* diagram = new HeadDiagram(title);
        diagram->setObjectName(name);
        QLabel* caption = hintLabel({});
        auto* heading = new QHBoxLayout;
        heading->addWidget(headingLabel(title));
        heading->addWidget(caption, 1);
        column->addLayout(heading);
        column->addWidget(diagram, 100);
        connect(&scene, &RegressionScene::rowViewChanged, this, [=, &scene] {
            const RegressionScene::RowView* view = scene.rowView();
            diagram->setTrace(view == nullptr ? std::nullopt : view->picture.*head);
            if (diagram->trace())
                caption->setText(meaning.arg(scene.row()));
            else
                caption->setText(view == nullptr
                                     ? tr("Train a model to see its truth values.")
                                     : tr("This model has no fuzzy head here. Injection, on the left, adds one."));
        });
    };
    add("generatorHead", tr("Generator"), &RowPicture::generatorHead,
        tr("Row %1, at the median noise. The truer the result, the higher the prediction."));
    add("discriminatorHead", tr("Discriminator"), &RowPicture::discriminatorHead,
        tr("Row %1 with its prediction. The result is how real the pair looks; 0.5 is a toss-up."));
    column->addStretch(1);
    setWidget(sheet);
}

} // namespace fuzzyscope
