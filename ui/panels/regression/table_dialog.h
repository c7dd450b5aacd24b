#pragma once

#include "ui/models/background.h"
#include "ui/models/regression/design_model.h"
#include <QDialog>
#include <filesystem>
#include <stop_token>

class QCheckBox;
class QComboBox;
class QLabel;

namespace fuzzyscope {

/// Reads a table, shows what was understood, and lets the user say what to predict from what.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(std::filesystem::path file, QWidget* parent);
    ~TableDialog() override;

    /// Once the dialog is accepted: makes the study, on any thread, and only once.
    std::function<Study()> studyMaker() const;

Q_SIGNALS:
    void mapWanted();
    void rowsRead(int rows, QPrivateSignal);

private:
    void read(std::optional<bool> hasHeader);
    void showTable(const QString& understood);
    void takeChoices();
    void judge();
    void showProblem(const QString& cause);

    std::filesystem::path m_file;
    std::shared_ptr<Table> m_table;
    DesignModel* m_model;
    QLabel* m_understood;
    QWidget* m_choices;
    QCheckBox* m_header;
    QComboBox* m_mark;
    QComboBox* m_target;
    QComboBox* m_key;
    QComboBox* m_holdOut;
    QLabel* m_summary;
    QPushButton* m_create = nullptr;
    std::stop_source m_reading;
    Background m_work;
};

} // namespace fuzzyscope
