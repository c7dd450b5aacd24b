#include "ui/models/look.h"

#include <QCollator>
#include <QTextDocument>

#include "core/base/number_text.h"
#include <array>

namespace fuzzyscope {

QColor mix(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor termColour(const Vocabulary& vocabulary, int term, const QPalette& palette) {
    // Paul Tol's muted scheme, which is made for colour-blind readers, and the orange of his vibrant one.
    constexpr std::array<QRgb, 10> scheme{0xCC6677, 0x332288, 0xDDCC77, 0x117733, 0xEE7733,
                                          0x882255, 0x44AA99, 0x999933, 0xAA4499, 0x88CCEE};
    if (const std::optional<int> chosen = vocabulary.terms[term].colour)
        return {static_cast<QRgb>(*chosen)};
    if (vocabulary.terms[term].group != 0)
        return quietColour(palette);
    const int rank = vocabulary.terms[term].shade;
    const QColor colour = rank < countOf(scheme) ? QColor(scheme[rank])
                                                 : QColor::fromHsl(rank % 360 * 137 % 360, 150, 90 + rank % 3 * 35);
    // The scheme's darkest would vanish on a dark map, and its palest on a light one.
    const bool dark = palette.color(QPalette::Base).lightness() < 128;
    const int lightness = dark ? std::max(colour.lightness(), 120) : std::min(colour.lightness(), 155);
    return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), lightness).toRgb();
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
    return qGray(background.rgb()) > 135 ? Qt::black : Qt::white;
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

QString placeName(const Vocabulary& vocabulary, const Waypoint& place) {
    if (place.kind == Waypoint::Kind::Term)
        return termName(vocabulary, place.index);
    if (place.kind == Waypoint::Kind::Sample)
        return QObject::tr("Sample %1").arg(place.index);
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
    const int stride = channels >= 3 ? 1 : 0;
    QImage image(width, height, QImage::Format_RGB32);
    const std::uint8_t* pixel = images.image(index).data();
    for (int row = 0; row < height; ++row)
        for (int column = 0; column < width; ++column, pixel += channels)
            image.setPixel(column, row, qRgb(pixel[0], pixel[stride], pixel[stride + stride]));
    return image;
}

} // namespace fuzzyscope
