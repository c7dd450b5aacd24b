#pragma once

#include "core/base/sample_set.h"
#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"

#include "core/exploring/plane.h"
#include <QImage>
#include <QPainter>
#include <QPalette>
#include <QPen>

namespace fuzzyscope {

// How terms, routes and images look wherever they appear. A colour is never the only cue: a name or a dash goes with
// it.

QColor mix(const QColor& from, const QColor& to, float share);

bool isDark(const QPalette& palette);
/// As the web's accessibility guidelines count it: from 1 for the same brightness to 21 for black on white.
double contrastOf(const QColor& one, const QColor& other);

inline constexpr int schemeSize = 10;
/// The standard colours, which are made for colour-blind readers up to `schemeSize`.
QColor schemeColour(int rank, const QPalette& palette);
/// Each class has a colour. Terms of other groups have the text's, and differ in their dashes.
QColor termColour(const Vocabulary& vocabulary, int term, const QPalette& palette);
QPen termPen(const Vocabulary& vocabulary, int term, const QPalette& palette, double width);
QColor unlabelledColour(const QPalette& palette);

/// For text that matters less, and for lines that matter less still.
QColor quietColour(const QPalette& palette);
QColor faintColour(const QPalette& palette);
/// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);

QString termName(const Vocabulary& vocabulary, int term);
QString termNameOrNone(const Vocabulary& vocabulary, int term);
/// By group, then by name, with 9 before 10.
std::vector<int> inReadingOrder(const Vocabulary& vocabulary, std::vector<int> terms);
/// To four significant digits.
QString shortNumber(double value);

/// A tooltip that shows a user's text as it is, markup and all.
QString plainTooltip(const QString& text);
/// Its file's path within the folder, or such as "Sample 12".
QString sampleName(const Catalogue& catalogue, int sample);
/// Its metadata, and for a row of a table its first values, each as "name: value".
QStringList sampleFacts(const ProjectState& project, int sample);
QString placeName(const Labelling& labelling, const Waypoint& place);
QString routeName(int slot);
QPen routePen(int slot, const QPalette& palette);

/// A copy of one image. Two channels show in green and magenta, and more than three each in a hue of its own.
QImage toQImage(const ImageSet& images, int index);
/// Its image, or else its vector as bars.
QImage pictureOf(const SampleSet& samples, int index);

/// Draws the picture as large as fits in the middle of `area`.
void drawPicture(QPainter& painter, const QRectF& area, const QImage& picture);

/// Such as "Axes 1, 3".
QString planeName(const Plane& plane);

} // namespace fuzzyscope
