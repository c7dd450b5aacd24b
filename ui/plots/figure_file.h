#pragma once

#include <QList>
#include <QPalette>
#include <QString>
#include <filesystem>

class QWidget;

namespace fuzzyscope {

/// Saves a view as it stands, on white and without its controls. A .pdf file has lines and text as vectors, and a .png
/// file has 300 dots an inch. The view need not be on a display. Throws if the file has another ending, or cannot be
/// written; it appears whole or not at all.
void saveFigure(QWidget& view, const std::filesystem::path& file);

/// Throws unless saveFigure knows the file's ending.
void requireFigureEnding(const std::filesystem::path& file);

/// Makes the view one that Save figure offers under this title while it is in view.
void offerAsFigure(QWidget& view, const QString& title);
/// Those within `frame`, each with its title.
QList<std::pair<QWidget*, QString>> figuresInView(const QWidget& frame);

/// The light palette that figures are drawn in.
QPalette paperPalette();

} // namespace fuzzyscope
