#pragma once

#include "core/workflow/article/experiments.h"
#include "core/workflow/worker.h"
#include "ui/models/courier.h"
#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace fuzzyscope {

/// Runs the article's experiments, and shows each one's figure as it is done. Closing it stops them; they go on from
/// there the next time.
class ArticleDialog : public QDialog {
    Q_OBJECT

public:
    /// The folder and the experiments of `options` are only what it offers.
    ArticleDialog(ArticleOptions options, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void start();
    void take(const Finding& finding);
    void end(const QString& text);
    void showChosen();

    ArticleOptions m_options;
    QListWidget* m_experiments;
    QLineEdit* m_folder;
    QPushButton* m_start;
    QProgressBar* m_progress;
    QLabel* m_status;
    QLabel* m_figure;
    QLabel* m_verdict;
    bool m_isRunning = false;
    Courier m_courier;
    Worker m_worker;
};

} // namespace fuzzyscope
