#include "ui/models/look.h"

#include <QCollator>
#include <QPainter>
#include <QTextDocument>

#include "core/base/number_text.h"
#include <array>

namespace fuzzyscope {

QColor mix(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128;
}

double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) { return std::pow(value, 2.2); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor schemeColour(int rank, const QPalette& palette) {
    // Paul Tol's muted scheme, which is made for colour-blind readers, and the orange of his vibrant one.
    constexpr std::array<QRgb, schemeSize> scheme{0xCC6677, 0x332288, 0xDDCC77, 0x117733, 0xEE7733,
                                                  0x882255, 0x44AA99, 0x999933, 0xAA4499, 0x88CCEE};
    const QColor colour = rank < countOf(scheme) ? QColor(scheme[rank])
                                                 : QColor::fromHsl(rank % 360 * 137 % 360, 150, 90 + rank % 3 * 35);
    // The scheme's darkest would vanish on a dark map, and its palest on a light one.
    const auto at = [&](int lightness) {
        return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), lightness).toRgb();
    };
    if (!isDark(palette))
        return at(std::min(colour.lightness(), 155));
    int lightness = std::max(colour.lightness(), 120);
    while (lightness < 180 && contrastOf(at(lightness), palette.color(QPalette::Base)) < 3)
        lightness += 10;
    return at(lightness);
}

QColor termColour(const Vocabulary& vocabulary, int term, const QPalette& palette) {
    const Term& own = vocabulary.terms[term];
    if (own.colour)
        return {static_cast<QRgb>(*own.colour)};
    return own.group == 0 ? schemeColour(own.shade, palette) : quietColour(palette);
}

QPen termPen(const Vocabulary& vocabulary, int term, const QPalette& palette, double width) {
    constexpr std::array dashes{Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const bool isClass = vocabulary.terms[term].group == 0;
    return {termColour(vocabulary, term, palette), width,
            isClass ? Qt::SolidLine : dashes[vocabulary.terms[term].shade % dashes.size()], Qt::FlatCap};
}

QColor unlabelledColour(const QPalette& palette) {
    return mix(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.35F);
}

QColor quietColour(const QPalette& palette) {
    return mix(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.62F);
}

QColor faintColour(const QPalette& palette) {
    return mix(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.1F);
}

QColor inkOn(const QColor& background) {
    return contrastOf(background, Qt::black) > contrastOf(background, Qt::white) ? Qt::black : Qt::white;
}

QString termName(const Vocabulary& vocabulary, int term) {
    return QString::fromStdString(vocabulary.terms[term].name);
}

QString termNameOrNone(const Vocabulary& vocabulary, int term) {
    return term == noTerm ? QObject::tr("no class") : termName(vocabulary, term);
}

std::vector<int> inReadingOrder(const Vocabulary& vocabulary, std::vector<int> terms) {
    // The C locale's collator knows no numeric mode.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(terms, [&](int one, int other) {
        const int gap = vocabulary.terms[one].group - vocabulary.terms[other].group;
        return gap != 0 ? gap < 0 : collator(termName(vocabulary, one), termName(vocabulary, other));
    });
    return terms;
}

QString shortNumber(double value) {
    return QString::fromStdString(numberText(value, 4));
}

QString plainTooltip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString sampleName(const Catalogue& catalogue, int sample) {
    return catalogue.isFile(sample) ? QString::fromStdString(catalogue.idOf(sample))
                                    : QObject::tr("Sample %1").arg(sample);
}

QStringList sampleFacts(const ProjectState& project, int sample) {
    constexpr int mostFacts = 24;
    QStringList facts;
    const auto add = [&](const std::string& name, const std::string& value) {
        if (!value.empty() && facts.size() < mostFacts)
            facts << QString::fromStdString(name + ": " + value).simplified();
    };
    for (const Column& column : project.origin->metadata.columns)
        add(column.name, column.text(column.values[sample]));
    if (!project.origin->recipe.isOfTable())
        return facts;
    const std::vector<VectorField>& fields = project.origin->recipe.fields;
    for (int place = 0; place < countOf(fields); ++place) {
        const VectorField& field = fields[place];
        const double value = field.original(project.samples->vectors(sample, place));
        add(field.column, field.category.empty() ? numberText(roundedFor(value, field.scale, 4))
                          : value == 1           ? field.category
                                                 : "");
    }
    return facts;
}

QString placeName(const Labelling& labelling, const Waypoint& place) {
    if (place.kind == Waypoint::Kind::Term)
        return termName(labelling.vocabulary, place.index);
    if (place.kind == Waypoint::Kind::Sample)
        return sampleName(*labelling.catalogue, place.index);
    return QObject::tr("Spot %1, %2").arg(place.spot.x, 0, 'f', 2).arg(place.spot.y, 0, 'f', 2);
}

QString routeName(int slot) {
    return QChar('A' + slot);
}

QPen routePen(int slot, const QPalette& palette) {
    QPen pen(palette.color(QPalette::Text), 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (slot > 0)
        pen.setDashPattern({3, 1.5});
    return pen;
}

QImage toQImage(const ImageSet& images, int index) {
    const auto [height, width, channels] = images.shape;
    std::vector<QColor> tints = channels == 1   ? std::vector<QColor>{Qt::white}
                                : channels == 2 ? std::vector<QColor>{Qt::green, Qt::magenta}
                                                : std::vector<QColor>{Qt::red, Qt::green, Qt::blue};
    if (channels > 3)
        tints.clear();
    while (countOf(tints) < channels)
        tints.push_back(QColor::fromHsv((600 - 360 * countOf(tints) / channels) % 360, 255, 255));
    QImage image(width, height, QImage::Format_RGB32);
    const std::uint8_t* value = images.image(index).data();
    for (int row = 0; row < height; ++row) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), width)) {
            pixel = qRgb(0, 0, 0);
            for (const QColor& tint : tints) {
                const auto brighter = [&](int own, int full) { return std::max(own, full * *value / 255); };
                pixel = qRgb(brighter(qRed(pixel), tint.red()), brighter(qGreen(pixel), tint.green()),
                             brighter(qBlue(pixel), tint.blue()));
                ++value;
            }
        }
    }
    return image;
}

QImage pictureOf(const SampleSet& samples, int index) {
    if (samples.hasImages())
        return toQImage(samples.images, index);
    constexpr int side = 96;
    constexpr double tallest = 3;
    const std::span<const float> values = samples.vectors.row(index);
    // Up to 24 bars stand in a line. Longer vectors take several lines, and the longest are thinned.
    const int shown = std::min(countOf(values), side * 4);
    const int lines = std::min((shown + 23) / 24, 4);
    const int perLine = (shown + lines - 1) / lines;
    const double pitch = 1.0 * side / perLine;
    const double reach = side / 2.0 / lines;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(0x20242C);
    QPainter painter(&image);
    for (int line = 0; line < lines; ++line)
        painter.fillRect(QRectF(0, (2 * line + 1) * reach, side, 1), QColor(0x606670));
    for (int bar = 0; bar < shown; ++bar) {
        const double height = std::clamp(values[bar * values.size() / shown] / tallest, -1.0, 1.0) * (reach - 1);
        const auto [line, place] = std::div(bar, perLine);
        painter.fillRect(
            QRectF((place + 0.1) * pitch, (2 * line + 1) * reach, std::max(0.8 * pitch, 1.0), -height).normalized(),
            QColor(height > 0 ? 0xEEAA55 : 0x66AADD));
    }
    return image;
}

void drawPicture(QPainter& painter, const QRectF& area, const QImage& picture) {
    QRectF target({}, QSizeF(picture.size()).scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    // Large pixels stay crisp. At small scales they would come out in uneven sizes.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 3 * picture.width());
    painter.drawImage(target, picture);
}

QString planeName(const Plane& plane) {
    return plane.separated.empty() ? QObject::tr("Axes %1, %2").arg(plane.x + 1).arg(plane.y + 1)
                                   : QObject::tr("Best for %1").arg(plane.separated.size());
}

} // namespace fuzzyscope
