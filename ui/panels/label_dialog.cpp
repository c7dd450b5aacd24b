#include "ui/panels/label_dialog.h"

#include "core/fuzzy/term_reader.h"
#include "core/workflow/label_edits.h"
#include "ui/models/look.h"
#include "ui/panels/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QScrollArea>

namespace fuzzyscope {
namespace {

struct TermRow {
    int term;
    QCheckBox* known;
    QDoubleSpinBox* target;
};

QString membershipText(const Scene& scene, int sample, int term) {
    if (scene.map() == nullptr || !scene.map()->isPlaced(sample))
        return {};
    const TermReader reader(scene.vocabulary(), scene.map()->terms);
    return reader.knows(term) ? QString::number(reader.membership(term, scene.map()->positions.row(sample)), 'f', 2)
                              : QString();
}

std::vector<TermRow> addRows(QGridLayout& grid, const Scene& scene, int sample) {
    int column = 0;
    for (const QString& heading : {LabelDialog::tr("Term"), LabelDialog::tr("Known (mask)"), LabelDialog::tr("Target"),
                                   LabelDialog::tr("Model")})
        grid.addWidget(headingLabel(heading), 0, column++);
    std::vector<TermRow> rows;
    for (const int term : inReadingOrder(scene.vocabulary(), scene.vocabulary().termsInUse())) {
        const TermRow& row = rows.emplace_back(TermRow{term, new QCheckBox, new QDoubleSpinBox});
        const QString name = termName(scene.vocabulary(), term);
        row.known->setObjectName(QString("known%1").arg(term));
        row.known->setAccessibleName(LabelDialog::tr("%1 is known").arg(name));
        row.target->setObjectName(QString("target%1").arg(term));
        row.target->setAccessibleName(LabelDialog::tr("Target of %1").arg(name));
        row.target->setRange(0, 1);
        row.target->setSingleStep(0.1);
        row.target->setValue(scene.labels().target(sample, term));
        row.known->setChecked(scene.labels().mask(sample, term) > 0);
        QObject::connect(row.target, &QDoubleSpinBox::valueChanged, row.known,
                         [known = row.known] { known->setChecked(true); });
        column = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{
                 plainLabel(row.known->fontMetrics().elidedText(name, Qt::ElideMiddle, 160)), row.known, row.target,
                 hintLabel(membershipText(scene, sample, term))})
            grid.addWidget(cell, countOf(rows), column++);
    }
    grid.setRowStretch(countOf(rows) + 1, 1);
    return rows;
}

} // namespace

LabelDialog::LabelDialog(Scene& scene, int sample, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("The label of %1").arg(QString::fromStdString(scene.project().origin->catalogue.nameOf(sample))));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* picture = new QLabel;
    const auto showPicture = [picture, &scene, sample] {
        const QImage image = scene.originals().pictureOf(sample).image;
        const int side = std::clamp(std::max(image.width(), image.height()), 140, 300);
        picture->setPixmap(QPixmap::fromImage(image.scaled(
            side, side, Qt::KeepAspectRatio, image.width() < 64 ? Qt::FastTransformation : Qt::SmoothTransformation)));
    };
    showPicture();
    const auto arrival = connect(&scene.originals(), &Originals::arrived, this, showPicture);
    connect(this, &QDialog::finished, this, [arrival] { disconnect(arrival); });
    QString meaning =
        tr("Training pulls the sample towards the target of each term that is known, and leaves the others alone.");
    if (const int spread = scene.spreadClassOf(sample); spread != noTerm)
        meaning +=
            tr(" Its spread label, %1, is a guess and no part of this.").arg(termName(scene.vocabulary(), spread));
    if (const QStringList facts = sampleFacts(scene.project(), sample); !facts.isEmpty())
        meaning += "\n\n" + facts.join(", ");
    auto* sheet = new QWidget;
    const std::vector<TermRow> rows = addRows(*new QGridLayout(sheet), scene, sample);
    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* layout = new QGridLayout(this);
    layout->addWidget(picture, 0, 0);
    layout->addWidget(hintLabel(meaning), 0, 1);
    layout->addWidget(scroll, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    const int line = fontMetrics().height();
    resize(24 * line + picture->sizeHint().width(),
           std::min(sheet->sizeHint().height() + picture->sizeHint().height() + 5 * line, 38 * line));

    // A contradiction is refused here, where what was typed is not lost.
    QLabel* refusal = plainLabel();
    refusal->setObjectName("refusal");
    refusal->setWordWrap(true);
    layout->addWidget(refusal, 3, 0, 1, 2);
    refusal->hide();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&scene, &Scene::projectReplaced, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &scene, sample, rows, refusal] {
        std::vector<std::optional<float>> targets(scene.vocabulary().termCount());
        for (const TermRow& row : rows) {
            // The box rounds, which must not change a target that was left alone.
            const float given = scene.labels().target(sample, row.term);
            const auto shown = static_cast<float>(row.target->value());
            if (row.known->isChecked())
                targets[row.term] = std::abs(shown - given) <= 0.005F ? given : shown;
        }
        const LabelEdit edit = setLabel(sample, targets);
        try {
            Draft trial{*scene.project().labelling, scene.vocabulary()};
            edit(trial);
        } catch (const Error& error) {
            refusal->setText(tr("Not saved: %1.").arg(error.what()));
            return refusal->show();
        }
        scene.edit(edit);
        accept();
    });
}

} // namespace fuzzyscope
