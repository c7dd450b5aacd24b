#include "ui/plots/point_cloud.h"

#include "ui/models/look.h"

namespace fuzzyscope {
namespace {

/// One pixel of a dot: where it lies from the centre, and how much of it the dot covers, out of 256.
struct Speck {
    std::ptrdiff_t offset;
    std::uint32_t cover;
};

std::vector<Speck> stamp(double radius, double opacity, int reach, int canvasWidth) {
    std::vector<Speck> specks;
    for (int dy = -reach; dy <= reach; ++dy)
        for (int dx = -reach; dx <= reach; ++dx)
            if (const double cover = std::min(radius + 0.5 - std::hypot(dx, dy), 1.0); cover > 0.1)
                specks.push_back(
                    {std::ptrdiff_t{dy} * canvasWidth + dx, static_cast<std::uint32_t>(256 * cover * opacity)});
    return specks;
}

/// Interpolates all four bytes of a pixel with two multiplications for each side.
QRgb blend(QRgb under, QRgb ink, std::uint32_t cover) {
    constexpr std::uint32_t evenBytes = 0x00FF00FF;
    const std::uint32_t low = (ink & evenBytes) * cover + (under & evenBytes) * (256 - cover);
    const std::uint32_t high = (ink >> 8U & evenBytes) * cover + (under >> 8U & evenBytes) * (256 - cover);
    return (low >> 8U & evenBytes) | (high & ~evenBytes);
}

} // namespace

PointCloud::PointCloud(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Main) {
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_dots.clear();
        retarget();
    });
    connect(&scene, &Scene::modelChanged, this, &PointCloud::retarget);
    retarget();
}

void PointCloud::retarget() {
    constexpr Dot nowhere{std::numeric_limits<float>::quiet_NaN(), 0};
    const LatentMap* map = m_scene.map();
    m_targets.resize(map == nullptr ? 0 : map->positions.rows);
    m_dots.resize(m_targets.size(), nowhere);
    for (int sample = 0; sample < countOf(m_targets); ++sample) {
        const Spot spot = spotOf(map->positions.row(sample));
        m_targets[sample] = {static_cast<float>(spot.x), static_cast<float>(spot.y)};
        if (!std::isfinite(m_dots[sample].x + m_dots[sample].y))
            m_dots[sample] = m_targets[sample];
    }
}

bool PointCloud::glide(double seconds) {
    constexpr double lagSeconds = 0.16;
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
    return moving;
}

std::optional<int> PointCloud::sampleAt(QPointF pixel) const {
    // The dots move every frame, so keeping an index would cost more than this one pass.
    constexpr double reachInPixels = 5;
    const Spot spot = toSpot(pixel);
    double nearest = std::pow(reachInPixels / pixelsPerUnit(), 2);
    std::optional<int> found;
    for (int sample = 0; sample < countOf(m_dots); ++sample) {
        const double dx = m_dots[sample].x - spot.x;
        const double dy = m_dots[sample].y - spot.y;
        if (dx * dx + dy * dy < nearest && m_scene.isShown(m_scene.colouredClasses()[sample])) {
            nearest = dx * dx + dy * dy;
            found = sample;
        }
    }
    return found;
}

std::optional<Spot> PointCloud::dotOf(int sample) const {
    if (sample >= countOf(m_dots) || !std::isfinite(m_dots[sample].x + m_dots[sample].y))
        return std::nullopt;
    return Spot{m_dots[sample].x, m_dots[sample].y};
}

std::vector<int> PointCloud::samplesWhere(const std::function<bool(Spot)>& test) const {
    std::vector<int> samples;
    for (int sample = 0; sample < countOf(m_dots); ++sample)
        if (const std::optional<Spot> dot = dotOf(sample);
            dot && m_scene.isShown(m_scene.colouredClasses()[sample]) && test(*dot))
            samples.push_back(sample);
    return samples;
}

QRectF PointCloud::extent() const {
    std::vector<float> xs;
    std::vector<float> ys;
    for (std::size_t sample = 0; sample < m_targets.size(); sample += m_targets.size() / 4000 + 1) {
        if (const auto [x, y] = m_targets[sample]; std::isfinite(x + y)) {
            xs.push_back(x);
            ys.push_back(y);
        }
    }
    if (xs.empty())
        return {};
    const auto ranked = [](std::vector<float>& values, std::size_t rank) {
        std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
        return values[rank];
    };
    const std::size_t low = xs.size() / 1000;
    const std::size_t high = xs.size() - 1 - low;
    return {QPointF(ranked(xs, low), ranked(ys, low)), QPointF(ranked(xs, high), ranked(ys, high))};
}

std::vector<QRgb> PointCloud::inks(const QColor& tint, float share) const {
    std::vector<QRgb> colours(m_scene.vocabulary().termCount() + 1, 0);
    if (m_scene.isShown(noTerm))
        colours[0] =
            mix(unlabelledColour(m_plot.palette()), tint, tint == m_plot.palette().color(QPalette::Base) ? 0 : share)
                .rgb();
    for (const int term : m_scene.vocabulary().classes())
        if (m_scene.isShown(term))
            colours[term + 1] = mix(termColour(m_scene.vocabulary(), term, m_plot.palette()), tint, share).rgb();
    return colours;
}

void PointCloud::draw(QCPPainter* painter) {
    const QRect area = clipRect();
    if (m_dots.empty() || area.isEmpty())
        return;
    // Dots grow as they thin out, whether through zooming in or through being few.
    const double density = m_plot.bufferDevicePixelRatio();
    const double roomEach = pixelsPerUnit() / std::sqrt(static_cast<double>(m_dots.size()));
    const double radius = std::clamp(1.25 * std::sqrt(roomEach), 0.9, 3.5);
    const int reach = static_cast<int>(std::ceil(radius * density));

    // The margin lets a dot at the edge be stamped whole.
    const int margin = 2 * reach;
    const QSize size = area.size() * density + QSize(2 * margin, 2 * margin);
    if (m_canvas.size() != size)
        m_canvas = QImage(size, QImage::Format_ARGB32_Premultiplied);
    m_canvas.fill(Qt::transparent);
    const std::vector<Speck> specks = stamp(radius * density, std::min(0.3 + 0.2 * radius, 0.85), reach, size.width());
    const std::vector<int>& classOf = m_scene.colouredClasses();
    const std::vector<int>& strong = m_scene.colouring() == Colouring::Labels ? m_scene.labels().classOf : classOf;
    auto* const pixels = reinterpret_cast<QRgb*>(m_canvas.bits());

    const QPointF origin = (toPixel({0, 0}) - area.topLeft()) * density + QPointF(margin, margin);
    const QPointF scale = (toPixel({1, 1}) - toPixel({0, 0})) * density;
    const auto put = [&](std::size_t sample, const std::vector<QRgb>& colours) {
        const QRgb ink = colours[classOf[sample] + 1];
        const double x = origin.x() + scale.x() * m_dots[sample].x;
        const double y = origin.y() + scale.y() * m_dots[sample].y;
        if (ink == 0 || !(x >= reach && x < size.width() - reach && y >= reach && y < size.height() - reach))
            return;
        QRgb* const centre = pixels + static_cast<std::ptrdiff_t>(y) * size.width() + static_cast<std::ptrdiff_t>(x);
        for (const auto [offset, cover] : specks)
            centre[offset] = blend(centre[offset], ink, cover);
    };
    // Given labels go last, so that a few are not buried. Even they are paler than their contours.
    for (const bool isStrong : {false, true}) {
        const std::vector<QRgb> colours =
            inks(m_plot.palette().color(QPalette::Base), isStrong ? 0.2F : spreadPaleness);
        for (std::size_t sample = 0; sample < m_dots.size(); ++sample)
            if ((strong[sample] != noTerm) == isStrong)
                put(sample, colours);
    }
    const std::vector<QRgb> selected = inks(m_plot.palette().color(QPalette::Text), 0.6F);
    for (const int sample : m_scene.selection())
        put(sample, selected);
    painter->setAntialiasing(false);
    painter->drawImage(area, m_canvas, m_canvas.rect().adjusted(margin, margin, -margin, -margin));
}

} // namespace fuzzyscope
