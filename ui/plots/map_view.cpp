#include "ui/plots/map_view.h"

#include "ui/plots/answer_overlay.h"
#include "ui/plots/contour_overlay.h"
#include "ui/plots/decoded_overlay.h"
#include "ui/plots/focus_overlay.h"
#include "ui/plots/key_overlay.h"
#include "ui/plots/map_pointer.h"
#include "ui/plots/map_selector.h"
#include "ui/plots/marker_overlay.h"
#include "ui/plots/pin_overlay.h"
#include "ui/plots/route_sketcher.h"
#include "ui/plots/territory_overlay.h"

namespace fuzzyscope {
namespace {

constexpr int frameMilliseconds = 33;
constexpr double narrowestView = 1e-3;
constexpr double widestView = 1e4;

} // namespace

MapView::MapView(Scene& scene, QWidget* parent) : QWidget(parent), m_scene(scene), m_plot(new Plot(*this)) {
    setAccessibleName(tr("Latent map"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 180);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMargins({});
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setVisible(false);
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &MapView::takeViewFromAxes);
    }
    m_plot->prepare = [this] { prepareToDraw(); };
    connect(m_plot, &QCustomPlot::afterReplot, this, &MapView::drawn);

    new TerritoryOverlay(*m_plot, scene);
    new DecodedOverlay(*m_plot, scene);
    m_points = new PointCloud(*m_plot, scene);
    new ContourOverlay(*m_plot, scene);
    new AnswerOverlay(*m_plot, scene, *m_points);
    m_thumbnails = new ThumbnailOverlay(*m_plot, scene, *m_points);
    new KeyOverlay(*m_plot, scene, *m_points);
    new MarkerOverlay(*m_plot, scene, *m_points);
    const auto* routes = new RouteOverlay(*m_plot, scene);
    const auto* names = new NameOverlay(*m_plot, scene);
    m_pointer = new MapPointer(*m_plot, scene, *m_points, *m_thumbnails, *names, *routes);
    m_sketcher = new RouteSketcher(*m_plot, scene, *names);
    m_pins = new PinOverlay(*m_plot, scene, *names);
    m_selector = new MapSelector(*m_plot, scene, *m_points, *m_pointer);
    new FocusOverlay(*m_plot, scene);

    m_frames.setInterval(frameMilliseconds);
    m_frames.callOnTimeout(this, [this] { advance(m_sinceFrame.seconds()); });
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_follows = true;
        m_view = {};
    });
    for (const auto change :
         {&Scene::drawnMapChanged, &Scene::shadingChanged, &Scene::lookChanged, &Scene::selectionChanged})
        connect(&scene, change, this, &MapView::wake);
    const auto redrawQuickLayer = [this] {
        if (m_scene.isAnnouncing())
            m_plot->redrawSoon();
        else if (!isMoving())
            m_plot->layer("overlay")->replot();
    };
    connect(&scene.routes(), &RoutesInView::changed, this, redrawQuickLayer);
    connect(&scene.routes(), &RoutesInView::scrubbed, this, redrawQuickLayer);
    for (const auto change : {&Scene::inspectedChanged, &Scene::marksChanged})
        connect(&scene, change, this, redrawQuickLayer);
    connect(&scene, &Scene::mapChanged, this, [this, plane = Plane()]() mutable {
        m_follows = std::exchange(plane, m_scene.plane()) != m_scene.plane() || m_follows;
    });
}

void MapView::showAll() {
    m_follows = true;
    wake();
}

void MapView::zoom(double factor) {
    m_plot->xAxis->scaleRange(1 / factor);
    m_plot->yAxis->scaleRange(1 / factor);
    m_plot->redrawSoon();
}

void MapView::setTool(MapTool tool) {
    m_selector->setTool(tool);
    m_sketcher->setActive(tool == MapTool::Draw);
    m_pins->setActive(tool == MapTool::Pin);
    wake();
}

void MapView::forbidRoutes() {
    m_pointer->setMakesRoutes(false);
}

QList<QRect> MapView::thumbnailFrames() const {
    QList<QRect> frames;
    for (const auto& thumbnail : m_thumbnails->thumbnails())
        frames << thumbnail.frame;
    return frames;
}

bool MapView::showsDensity() const {
    return m_points->showsDensity();
}

bool MapView::isDragging() const {
    return m_pointer->isDragging() || m_selector->isDragging() || m_sketcher->isDragging() || m_pins->isDragging();
}

void MapView::leaveEvent(QEvent* /*event*/) {
    // On its way to the inspector, the pointer passes over many other samples.
    if (m_scene.selection().size() == 1)
        m_scene.setInspected(Waypoint::ofSample(m_scene.selection()[0]));
}

void MapView::settleNow() {
    advance(std::numeric_limits<double>::infinity());
    m_frames.stop();
    m_plot->replot();
}

QPoint MapView::pixelOf(Spot spot) const {
    return QPointF(m_plot->xAxis->coordToPixel(spot.x), m_plot->yAxis->coordToPixel(spot.y)).toPoint();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const auto pan = [&](QCPAxis* axis, double direction) {
        axis->moveRange(direction * axis->range().size() / 10);
        m_plot->redrawSoon();
    };
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        pan(m_plot->xAxis, event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        pan(m_plot->yAxis, event->key() == Qt::Key_Down ? -1 : 1);
    else if (event->key() == Qt::Key_Escape && m_scene.routes().pickingSlot())
        m_scene.routes().setPickingSlot(std::nullopt);
    else if (event->key() == Qt::Key_Escape)
        m_scene.setSelection({});
    else
        QWidget::keyPressEvent(event);
}

void MapView::wake() {
    if (isMoving())
        return;
    m_sinceFrame.restart();
    m_frames.start();
}

QRectF MapView::wholeMap() const {
    QRectF box = m_points->extent().adjusted(-0.05, -0.05, 0.05, 0.05);
    const LatentMap* map = m_scene.drawnMap();
    for (const int term : m_scene.vocabulary().classes()) {
        if (map != nullptr && map->terms.has(term) && m_scene.layers().terms) {
            // The upright box around its middle contour, unless that is a band.
            const auto [centre, major, minor, angle] = map->terms.contour(term, 0.5);
            const double along = major < 3 ? major : minor;
            const QPointF half(std::hypot(along * std::cos(angle), minor * std::sin(angle)),
                               std::hypot(along * std::sin(angle), minor * std::cos(angle)));
            box |= QRectF(QPointF(centre.x, centre.y) - half, QPointF(centre.x, centre.y) + half);
        }
    }
    for (int slot = 0; slot < RoutesInView::slotCount; ++slot)
        if (const Route& route = m_scene.routes().at(slot); route.guide && m_scene.routes().has(slot))
            for (const Spot spot : route.spots(*m_scene.map(), picturesPerRoute))
                box |= QRectF(spot.x, spot.y, 1e-6, 1e-6);
    const double margin = 0.06 * std::max(box.width(), box.height());
    const QRectF limits(-widestView / 2, -widestView / 2, widestView, widestView);
    return box.adjusted(-margin, -margin, margin, margin) & limits;
}

void MapView::advance(double seconds) {
    constexpr double viewLagSeconds = 0.3;
    m_sinceFrame.restart();
    bool moving = m_points->glide(seconds);
    if (m_follows && !isDragging() && m_scene.map() != nullptr) {
        const QRectF goal = wholeMap();
        const QPointF low = goal.topLeft() - m_view.topLeft();
        const QPointF high = goal.bottomRight() - m_view.bottomRight();
        const bool far = !m_view.isNull() && low.manhattanLength() + high.manhattanLength() > goal.width() / 500;
        const double share = far ? 1 - std::exp(-seconds / viewLagSeconds) : 1;
        m_view = {m_view.topLeft() + share * low, m_view.bottomRight() + share * high};
        moving = moving || far;
    }
    if (!moving)
        m_frames.stop();
    m_plot->redrawSoon();
}

void MapView::prepareToDraw() {
    // A change of size draws at once, also when the overlays have yet to hear of a new project.
    for (const char* layer : {"main", "overlay"})
        m_plot->layer(layer)->setVisible(!m_scene.isAnnouncing());
    if (m_scene.isAnnouncing())
        wake();
    applyView();
}

void MapView::applyView() {
    const QSizeF size = m_plot->viewport().size().expandedTo({1, 1});
    const double fitting = std::max(m_view.width(), m_view.height() * size.width() / size.height());
    const double width = std::clamp(fitting, narrowestView, widestView);
    const QScopedValueRollback applying(m_applyingView, true);
    m_plot->xAxis->setRange(m_view.center().x(), width, Qt::AlignCenter);
    m_plot->yAxis->setRange(m_view.center().y(), width * size.height() / size.width(), Qt::AlignCenter);
}

void MapView::takeViewFromAxes() {
    if (m_applyingView || m_scene.map() == nullptr)
        return;
    const QCPRange x = m_plot->xAxis->range();
    const QCPRange y = m_plot->yAxis->range();
    m_view = {x.lower, y.lower, x.size(), y.size()};
    m_follows = false;
}

} // namespace fuzzyscope
