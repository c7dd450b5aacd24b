#include "ui/window/file_dialogs.h"

#include "core/base/error.h"

#include <QFileDialog>

namespace fuzzyscope {

std::vector<std::filesystem::path> localFiles(const QList<QUrl>& urls) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : urls)
        if (url.isLocalFile())
            files.emplace_back(url.toLocalFile().toStdString());
    return files;
}

std::vector<std::filesystem::path> chooseFiles(QWidget* parent, const QString& title, const QString& filter) {
    return localFiles(QFileDialog::getOpenFileUrls(parent, title, {}, filter));
}

std::filesystem::path chooseFile(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileName(parent, title).toStdString();
}

std::filesystem::path chooseFolder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title).toStdString();
}

std::filesystem::path chooseFileToWrite(QWidget* parent, const QString& title, const QString& name,
                                        const QString& filter) {
    QFileDialog dialog(parent, title, name, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section('.', -1).chopped(1)); // From "(*.pdf)".
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first().toStdString() : "";
}

std::filesystem::path chooseNewFolder(QWidget* parent, const QString& title, const std::string& name) {
    QString vacant = QString::fromStdString(name);
    for (int number = 2; QFileInfo::exists(vacant); ++number)
        vacant = QString::fromStdString(concat(name, '-', number));
    // A dialog for folders takes only those that exist. Nothing is ever overwritten, so there is nothing to confirm.
    QFileDialog dialog(parent, title, vacant);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setLabelText(QFileDialog::FileName, QFileDialog::tr("New &folder:"));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first().toStdString() : "";
}

std::filesystem::path chooseFigureFile(QWidget* parent, const QString& stem) {
    return chooseFileToWrite(parent, QFileDialog::tr("Save the figure"), stem + ".png",
                             QFileDialog::tr("PNG images (*.png);;PDF documents (*.pdf)"));
}

} // namespace fuzzyscope
