#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace fuzzyscope {

/// What the window shows while no project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void setRecentProjects(const QStringList& paths);

Q_SIGNALS:
    void mnistChosen();
    void practiceChosen();
    void regressionChosen();
    void articleChosen();
    void openChosen();
    void folderChosen();
    void recentChosen(const QString& path);

private:
    QListWidget* m_recent;
    QLabel* m_noRecent;
};

} // namespace fuzzyscope
