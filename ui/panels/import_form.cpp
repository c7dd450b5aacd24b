#include "ui/panels/import_form.h"

#include "core/data/arrays/npz.h"
#include "core/data/text_file.h"
#include "core/workflow/import_preview.h"
#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>

namespace fuzzyscope {

ImportForm::ImportForm(DataSource source, bool isAddition, QWidget* parent)
    : QWidget(parent), m_source(std::move(source)), m_isAddition(isAddition), m_form(new QFormLayout(this)),
      m_folders(addTick(checkBox("classesFromFolders", tr("Each sub-&folder is a class"),
                                 tr("Its name is the label of all images in it.")))),
      m_labels(addFileRow("labels", tr("&Labels"),
                          tr("A CSV file with the columns id and label, where an id is a file's name; or .npy or IDX."),
                          m_source.labels)),
      m_embeddings(addFileRow(
          "embeddings", tr("&Embeddings"),
          tr("A vector for each image from a large model, as .npy, .npz or a table. The map is then made from "
             "these, which is the way to label photographs."),
          m_source.wishes.embeddings)),
      m_metadata(addFileRow("metadata", tr("&Metadata"),
                            tr("A table with a column of file names, and others such as plate and well."),
                            m_source.metadata)),
      m_array(
          addTextRow("array", tr("&Array"), tr("as it looks"), tr("The name of the array that holds the samples."))),
      m_labelColumn(addTextRow("labelColumn", tr("Label &column"), tr("label, class or target"),
                               tr("Its name, or its number from 1."))),
      m_leftOut(addTextRow("leftOut", tr("Leave &out"), tr("identifiers and text"),
                           tr("Further columns that the model is not to read, with commas between."))),
      m_rowKind(new QComboBox), m_side(wholeNumberBox("side", smallestWorkingSide - 1, largestWorkingSide)) {
    m_form->setContentsMargins({});
    m_rowKind->setObjectName("rowKind");
    m_rowKind->addItems({tr("as they look"), tr("images"), tr("vectors")});
    addField(*m_form, tr("&Rows are"), m_rowKind, tr("A row of numbers may be the pixels of a square image."));
    m_side->setSpecialValueText(tr("automatic"));
    m_side->setSuffix(tr(" pixels"));
    addField(*m_form, tr("Working si&ze"), m_side,
             tr("The longer side of the copies that the model learns from. Larger ones train more slowly."));
    m_orientation = addTick(orientationBox());
    m_pad =
        addTick(checkBox("sizeMatters", tr("&Size matters"),
                         tr("All images shrink alike and are filled in around, instead of each being scaled to fit.")));
    m_grey = addTick(checkBox("colourMatters", tr("Colour ma&tters"), tr("Untick it to turn the images grey.")));
    m_pages = addTick(
        checkBox("pages", tr("TIFF &pages are channels"), tr("Untick it to read only the first page of each file.")));
    for (QCheckBox* box : {m_orientation, m_grey, m_pages})
        box->setChecked(true);
    connect(m_rowKind, &QComboBox::activated, this, &ImportForm::changed);
    connect(m_side, &QSpinBox::valueChanged, this, &ImportForm::changed);
    connect(m_folders, &QCheckBox::toggled, m_labels->parentWidget(), &QWidget::setDisabled);

    std::error_code error;
    const bool isFile = is_regular_file(m_source.data, error) && !startsLikeAnImage(m_source.data);
    const bool isTable = isFile && looksLikeText(m_source.data);
    m_form->setRowVisible(m_folders, false);
    m_form->setRowVisible(m_array, isFile && Npz::isOne(m_source.data));
    m_form->setRowVisible(m_labelColumn, isTable);
    m_form->setRowVisible(m_leftOut, isTable && !isAddition);
    m_form->setRowVisible(m_rowKind, isFile && !isAddition);
    for (QWidget* row : std::initializer_list<QWidget*>{m_side, m_orientation})
        m_form->setRowVisible(row, !isAddition);
    for (QWidget* row : {m_pad, m_grey, m_pages})
        m_form->setRowVisible(row, !isFile && !isAddition);
}

QLineEdit* ImportForm::addFileRow(const char* name, const QString& label, const QString& meaning,
                                  const std::filesystem::path& file) {
    auto* path = new QLineEdit(QString::fromStdString(file.string()));
    path->setObjectName(name);
    path->setPlaceholderText(tr("none"));
    path->setClearButtonEnabled(true);
    QToolButton* choose = smallButton("choose", tr("Choose…"), meaning);
    const QString title = QString(label).remove('&');
    path->setAccessibleName(title);
    choose->setAccessibleName(tr("%1: choose a file").arg(title));
    auto* row = new QWidget;
    row->setFocusProxy(path);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(path);
    line->addWidget(choose);
    addField(*m_form, label, row, meaning);
    connect(path, &QLineEdit::textChanged, this, &ImportForm::changed);
    connect(choose, &QToolButton::clicked, this, [this, path, title] {
        if (const QString chosen = QFileDialog::getOpenFileName(this, title, QFileInfo(m_source.data).path());
            !chosen.isEmpty())
            path->setText(chosen);
    });
    return path;
}

QLineEdit* ImportForm::addTextRow(const char* name, const QString& label, const QString& whenEmpty,
                                  const QString& meaning) {
    auto* text = new QLineEdit;
    text->setObjectName(name);
    text->setPlaceholderText(whenEmpty);
    addField(*m_form, label, text, meaning);
    connect(text, &QLineEdit::textChanged, this, &ImportForm::changed);
    return text;
}

QCheckBox* ImportForm::addTick(QCheckBox* box) {
    m_form->addRow(QString(), box);
    connect(box, &QCheckBox::clicked, this, &ImportForm::changed);
    return box;
}

DataSource ImportForm::source() const {
    DataSource source = m_source;
    source.labels = m_folders->isChecked() ? "" : m_labels->text().toStdString();
    source.metadata = m_metadata->text().toStdString();
    source.orientationMatters = m_orientation->isChecked();
    source.wishes = {.images = {m_side->value() < smallestWorkingSide ? std::nullopt : std::optional(m_side->value()),
                                m_pad->isChecked(), !m_grey->isChecked(), !m_pages->isChecked()},
                     .classesFromFolders = m_folders->isChecked(),
                     .embeddings = m_embeddings->text().toStdString(),
                     .array = m_array->text().trimmed().toStdString(),
                     .labelColumn = m_labelColumn->text().trimmed().toStdString()};
    if (m_rowKind->currentIndex() > 0)
        source.wishes.rowKind = static_cast<RowKind>(m_rowKind->currentIndex() - 1);
    for (const QString& column : m_leftOut->text().split(','))
        if (!column.trimmed().isEmpty())
            source.wishes.leftOut.push_back(column.trimmed().toStdString());
    return source;
}

void ImportForm::adaptTo(const ImportPreview& preview) {
    const SampleSet& samples = preview.samples;
    m_form->setRowVisible(m_folders, preview.isNested);
    m_form->setRowVisible(m_embeddings->parentWidget(), samples.hasImages());
    m_form->setRowVisible(m_side, samples.hasImages() && !m_isAddition);
    m_form->setRowVisible(m_orientation, !samples.hasVectors() && !m_isAddition);
}

} // namespace fuzzyscope
