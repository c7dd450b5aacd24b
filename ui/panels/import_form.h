#pragma once

#include "core/data/data_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace fuzzyscope {

struct ImportPreview;

/// The choices of an import. It shows only those that apply to the data.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    /// For data that is added to a project, the project has settled how images are kept.
    ImportForm(DataSource source, bool isAddition, QWidget* parent = nullptr);

    DataSource source() const;
    void adaptTo(const ImportPreview& preview);

Q_SIGNALS:
    void changed();

private:
    QLineEdit* addFileRow(const char* name, const QString& label, const QString& meaning,
                          const std::filesystem::path& file);
    QLineEdit* addTextRow(const char* name, const QString& label, const QString& whenEmpty, const QString& meaning);
    QCheckBox* addTick(QCheckBox* box);

    DataSource m_source;
    bool m_isAddition;
    QFormLayout* m_form;
    QCheckBox* m_folders;
    QLineEdit* m_labels;
    QLineEdit* m_embeddings;
    QLineEdit* m_metadata;
    QLineEdit* m_array;
    QLineEdit* m_labelColumn;
    QLineEdit* m_leftOut;
    QComboBox* m_rowKind;
    QSpinBox* m_side;
    QCheckBox* m_orientation;
    QCheckBox* m_pad;
    QCheckBox* m_grey;
    QCheckBox* m_pages;
};

} // namespace fuzzyscope
