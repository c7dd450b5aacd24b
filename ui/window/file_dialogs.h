#pragma once

#include <QUrl>
#include <filesystem>
#include <vector>

class QWidget;

namespace fuzzyscope {

std::vector<std::filesystem::path> localFiles(const QList<QUrl>& urls);

// Each gives nothing if the user cancels.

std::vector<std::filesystem::path> chooseFiles(QWidget* parent, const QString& title, const QString& filter = {});
std::filesystem::path chooseFile(QWidget* parent, const QString& title);
std::filesystem::path chooseFolder(QWidget* parent, const QString& title);
/// It asks before it gives a file that exists.
std::filesystem::path chooseFileToWrite(QWidget* parent, const QString& title, const QString& name,
                                        const QString& filter);
/// A folder that is yet to be made. It suggests `name`, with a number if that is taken.
std::filesystem::path chooseNewFolder(QWidget* parent, const QString& title, const std::string& name);

/// A PNG or a PDF file.
std::filesystem::path chooseFigureFile(QWidget* parent, const QString& stem);

} // namespace fuzzyscope
