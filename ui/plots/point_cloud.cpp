#include "ui/plots/point_cloud.h"

#include "core/base/parallel.h"
#include "core/base/ranks.h"
#include "ui/models/look.h"

namespace fuzzyscope {
namespace {

/// More would not move smoothly.
constexpr int mostGliding = 250'000;
constexpr int mostDiscs = 250'000;

QRectF extentOf(std::span<const Dot> dots, int placedAtMost) {
    std::vector<float> xs;
    std::vector<float> ys;
    for (const int sample : scatteredAmong(countOf(dots), placedAtMost)) {
        if (const auto [x, y] = dots[sample]; std::isfinite(x + y)) {
            xs.push_back(x);
            ys.push_back(y);
        }
    }
    if (xs.empty())
        return {};
    const std::size_t low = xs.size() / 1000;
    const std::size_t high = xs.size() - 1 - low;
    return {QPointF(valueAtRank(xs, low), valueAtRank(ys, low)), QPointF(valueAtRank(xs, high), valueAtRank(ys, high))};
}

} // namespace

PointCloud::PointCloud(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Main) {
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_dots.clear();
        m_targets.clear();
        m_index = {};
    });
    connect(&scene, &Scene::drawnMapChanged, this, &PointCloud::retarget);
    for (const auto change : {&Scene::shadingChanged, &Scene::selectionChanged})
        connect(&scene, change, this, [this] { m_inkOfDot.clear(); });
    retarget();
}

void PointCloud::retarget() {
    const LatentMap* map = m_scene.drawnMap();
    m_targets.resize(map == nullptr ? 0 : map->positions.rows);
    for (int sample = 0; sample < countOf(m_targets); ++sample) {
        const Spot spot = spotOf(map->positions.row(sample));
        m_targets[sample] = {static_cast<float>(spot.x), static_cast<float>(spot.y)};
    }
    // A replay places few of the samples, so all are looked at.
    m_extent = extentOf(m_targets, m_scene.moment() ? countOf(m_targets) : 4000);

    if (m_dots.size() != m_targets.size() || countOf(m_targets) > mostGliding)
        m_dots = std::exchange(m_targets, {});
    for (std::size_t sample = 0; sample < m_targets.size(); ++sample)
        if (!std::isfinite(m_dots[sample].x + m_dots[sample].y + m_targets[sample].x))
            m_dots[sample] = m_targets[sample];
    m_index.build(m_dots, m_extent);
    m_inkOfDot.clear();
}

bool PointCloud::glide(double seconds) {
    if (m_targets.empty())
        return false;
    // A replay moves smoothly by itself, and its dots must keep up with its contours.
    const double lagSeconds = m_scene.moment() ? 0.02 : 0.16;
    const auto share = static_cast<float>(1 - std::exp(-seconds / lagSeconds));
    const auto closeEnough = static_cast<float>(0.5 / pixelsPerUnit());
    bool moving = false;
    for (std::size_t sample = 0; sample < m_dots.size(); ++sample) {
        Dot& dot = m_dots[sample];
        const Dot gap{m_targets[sample].x - dot.x, m_targets[sample].y - dot.y};
        const bool far = std::abs(gap.x) + std::abs(gap.y) > closeEnough;
        dot = far ? Dot{dot.x + share * gap.x, dot.y + share * gap.y} : m_targets[sample];
        moving = moving || far;
    }
    if (!moving)
        m_targets.clear();
    m_index.build(m_dots, m_extent);
    m_inkOfDot.clear();
    return moving;
}

std::span<const std::uint16_t> PointCloud::inkOfDot() const {
    if (countOf(m_inkOfDot) == m_index.size())
        return m_inkOfDot;
    std::vector<std::uint16_t> inks = m_scene.shading().shades;
    for (const int sample : m_scene.selection())
        if (inks[sample] != Shading::hidden)
            inks[sample] += Shading::shadeCount;
    m_inkOfDot.resize(m_index.size());
    inPieces(m_index.size(), 1 << 18, allCores(), [&](int first, int count) {
        for (int place = first; place < first + count; ++place)
            m_inkOfDot[place] = inks[m_index.samples()[place]];
    });
    return m_inkOfDot;
}

std::optional<int> PointCloud::sampleAt(QPointF pixel) const {
    constexpr double reachInPixels = 5;
    const Spot spot = toSpot(pixel);
    const double reach = reachInPixels / pixelsPerUnit();
    const std::span<const std::uint16_t> inks = inkOfDot();
    double nearest = reach * reach;
    std::optional<int> found;
    m_index.forCellsIn({spot.x - reach, spot.y - reach, 2 * reach, 2 * reach}, [&](int first, int end) {
        for (int place = first; place < end; ++place) {
            const double dx = m_index.dots()[place].x - spot.x;
            const double dy = m_index.dots()[place].y - spot.y;
            if (dx * dx + dy * dy < nearest && inks[place] != Shading::hidden) {
                nearest = dx * dx + dy * dy;
                found = m_index.samples()[place];
            }
        }
    });
    return found;
}

std::optional<Spot> PointCloud::dotOf(int sample) const {
    if (sample >= countOf(m_dots) || !std::isfinite(m_dots[sample].x + m_dots[sample].y) ||
        m_scene.shading().shades[sample] == Shading::hidden)
        return std::nullopt;
    return Spot{m_dots[sample].x, m_dots[sample].y};
}

QColor PointCloud::colourOf(Shading::Shade shade) const {
    const QPalette& palette = m_plot.palette();
    const int value = Shading::valueOf(shade);
    if (shade == Shading::blank)
        return unlabelledColour(palette);
    if (m_scene.shading().scale == Shading::Scale::Ramp)
        return rampColour((value + 0.5) / Shading::rampSteps, palette);
    return m_scene.shading().scale == Shading::Scale::Levels ? schemeColour(value, palette)
                                                             : termColour(m_scene.vocabulary(), value, palette);
}

std::vector<Ink> PointCloud::inks() const {
    const Shading& shading = m_scene.shading();
    const bool isRamp = shading.scale == Shading::Scale::Ramp;
    const int values = isRamp                                    ? Shading::rampSteps
                       : shading.scale == Shading::Scale::Levels ? countOf(shading.levels)
                                                                 : m_scene.vocabulary().termCount();
    const QColor base = m_plot.palette().color(QPalette::Base);
    std::vector<Ink> inks(2 * Shading::shadeCount);
    for (Shading::Shade shade = Shading::blank; shade < Shading::shadeOf(values); ++shade) {
        // Given labels and high values go on top, so that a few are not buried. Dots are paler than their contours.
        const bool isWeak = Shading::isGuess(shade) || (isRamp && Shading::valueOf(shade) < Shading::rampSteps / 2);
        const float paleness = isRamp || shade == Shading::blank ? 0 : isWeak ? spreadPaleness : 0.2F;
        const QColor colour = colourOf(shade);
        inks[shade] = {isWeak ? 0 : 1,
                       mix(mix(colour, base, paleness), base, m_scene.selection().empty() ? 0 : 0.45F).rgb()};
        inks[shade + Shading::shadeCount] = {2, mix(colour, m_plot.palette().color(QPalette::Text), 0.4F).rgb()};
    }
    return inks;
}

void PointCloud::draw(QCPPainter* painter) {
    const QRect area = clipRect();
    if (m_index.size() == 0 || area.isEmpty() || (m_scene.layers().decoded && !m_scene.moment()))
        return;
    const std::vector<Ink> palette = inks();
    DotsInView view{m_index, inkOfDot(), palette, spotsInView()};
    const double sharpness = isForFigure(*painter) ? 3 : m_plot.bufferDevicePixelRatio();

    // Dots grow as they thin out, whether through zooming in, through a filter or through being few.
    int shown = 1;
    const int stride = m_index.size() / 2000 + 1;
    for (int place = 0; place < m_index.size(); place += stride)
        shown += view.inkOfDot[place] == Shading::hidden ? 0 : stride;
    const double roomEach = pixelsPerUnit() / std::sqrt(shown);
    m_showsDensity =
        (roomEach < 0.17 && shown > 5000) || 1.0 * m_index.countNear(view.spots) * shown / m_index.size() > mostDiscs;
    painter->setAntialiasing(false);
    if (m_showsDensity) {
        view.size = area.size() * (isForFigure(*painter) ? 1.5 : 1);
        painter->drawImage(area, m_raster.density(view, m_plot.palette().color(QPalette::Text).rgb()));
    } else {
        const double radius = std::clamp(1.25 * std::sqrt(roomEach), 0.9, 3.5);
        view.size = area.size() * sharpness;
        painter->drawImage(area, m_raster.discs(view, radius * sharpness, std::min(0.3 + 0.2 * radius, 0.85)));
    }
}

} // namespace fuzzyscope
