#include "core/base/stopwatch.h"
#include "ui/panels/inspect_panel.h"
#include "ui/panels/journey_view.h"
#include "ui/plots/map_view.h"
#include "ui/window/main_window.h"
#include <QAbstractButton>
#include <QApplication>
#include <QTest>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numbers>
#include <random>

namespace fuzzyscope {
namespace {

// Times a large map in the real window, each gesture from its event until the screen has been painted, and prints one
// line of JSON. The arguments are a trained project, and the number of points to make of its samples, or 0.

/// The project's samples and their positions repeated, each with some noise.
ProjectState inflated(const ProjectState& project, int count) {
    if (count == 0)
        return project;
    const int own = project.samples->count();
    auto model = std::make_shared<Model>(*project.model);
    auto labelling = std::make_shared<Labelling>(*project.labelling);
    auto samples = std::make_shared<SampleSet>(*project.samples);
    auto origin = std::make_shared<Origin>(Origin{project.origin->recipe, Catalogue::ofRows(count)});
    std::vector<int> parents(count);
    for (int sample = 0; sample < count; ++sample) {
        parents[sample] = sample % own;
        labelling->journal.answers.push_back(
            {sample, AnswerKind::Yes, project.labelling->labels.classOf[sample % own]});
    }
    std::erase_if(labelling->journal.answers, [&](const Answer& answer) { return answer.sample >= count; });
    labelling->labels = resolveAnswers(labelling->vocabulary, count, labelling->journal.answers);
    labelling->catalogue = {origin, &origin->catalogue};
    samples->images = project.samples->images.imagesAt(parents);
    model->map.positions = project.model->map.positions.rowsAt(parents);
    std::mt19937 random(1);
    std::normal_distribution<float> noise(0, 0.05F);
    for (float& value : model->map.positions.values)
        value += noise(random);
    return {.path = project.path, .samples = samples, .origin = origin, .labelling = labelling, .model = model};
}

class MapTimer {
public:
    explicit MapTimer(const ProjectState& project) {
        m_window.resize(1920, 1080);
        m_window.show();
        QTest::qWait(300);
        time("show_ms", [&] {
            m_scene.setProject(project);
            m_map.settleNow();
        });
        QTest::qWait(500);
        m_map.settleNow();
    }

    void panAndZoom() {
        constexpr int steps = 24;
        const QPoint pivot = m_map.pixelOf(Waypoint::ofTerm(4).spotOn(*m_scene.map()));
        for (const int direction : {1, -1}) {
            for (int step = 0; step < steps; ++step) {
                QWheelEvent wheel(pivot, m_canvas.mapToGlobal(pivot), {}, {0, 120 * direction}, {}, {},
                                  Qt::NoScrollPhase, false);
                time("zoom_ms", [&] { QCoreApplication::sendEvent(&m_canvas, &wheel); });
                QTest::mousePress(&m_canvas, Qt::LeftButton, {}, {20, 20});
                for (const int offset : {12, 24, 0})
                    time("pan_ms", [&] { QTest::mouseMove(&m_canvas, {20 + offset, 20}); });
                QTest::mouseRelease(&m_canvas, Qt::LeftButton, {}, {20, 20});
            }
        }
        m_map.showAll();
        m_map.settleNow();
        QTest::qWait(200);
    }

    void hover() {
        const auto& inspector = *m_window.findChild<InspectPanel*>();
        for (int sample = 0; sample < 100; ++sample) {
            const QPoint pixel = m_map.pixelOf(Waypoint::ofSample(sample).spotOn(*m_scene.map()));
            QMouseEvent move(QEvent::MouseMove, pixel, m_canvas.mapToGlobal(pixel), Qt::NoButton, {}, {});
            const Stopwatch clock;
            time("hover_ms", [&] { QCoreApplication::sendEvent(&m_canvas, &move); });
            await([&] { return inspector.inspection() && inspector.inspection()->place == m_scene.inspected(); });
            report["neighbours_ms"].push_back(1000 * clock.seconds());
            QTest::qWait(10);
        }
    }

    void lasso() {
        const QPoint middle = m_map.pixelOf({});
        for (int round = 1; round <= 8; ++round) {
            const auto corner = [&](int step) {
                const double angle = step * std::numbers::pi / 20;
                return middle + (QPointF(std::cos(angle), std::sin(angle)) * round * m_canvas.height() / 18).toPoint();
            };
            QTest::mousePress(&m_canvas, Qt::LeftButton, Qt::ControlModifier, corner(0));
            for (int step = 1; step < 40; ++step)
                QTest::mouseMove(&m_canvas, corner(step));
            QCoreApplication::processEvents();
            time("lasso_ms", [&] {
                QTest::mouseRelease(&m_canvas, Qt::LeftButton, Qt::ControlModifier, corner(39));
                m_map.settleNow();
            });
            report["lassoed"].push_back(m_scene.selection().size());
            QTest::qWait(1000);
        }
        m_scene.setSelection({});
    }

    void dragRoute() {
        m_scene.routes().set(0, {{Waypoint::ofTerm(9), Waypoint::at({}), Waypoint::ofTerm(4)}});
        QTest::qWait(300);
        const QPoint start = m_map.pixelOf({});
        bool isPainted = false;
        const QObject listener;
        QObject::connect(m_window.findChild<JourneyView*>(), &JourneyView::painted, &listener,
                         [&] { isPainted = true; });
        QTest::mousePress(&m_canvas, Qt::LeftButton, {}, start);
        for (int step = 2; step < 60; ++step) {
            isPainted = false;
            time("route_ms", [&] {
                QTest::mouseMove(&m_canvas, start + QPoint(-4 * step, 3 * step));
                await([&] { return isPainted; });
            });
            QTest::qWait(5);
        }
        QTest::mouseRelease(&m_canvas, Qt::LeftButton, {}, start);
    }

    nlohmann::json report;

private:
    static void await(const std::function<bool()>& condition) {
        while (!condition())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void time(const char* name, const std::function<void()>& act) {
        const Stopwatch clock;
        act();
        // One round for a redraw that was queued, and one to paint it.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        report[name].push_back(1000 * clock.seconds());
    }

    MainWindow m_window;
    Scene& m_scene = m_window.scene();
    MapView& m_map = *m_window.findChild<MapView*>();
    QWidget& m_canvas = *m_map.findChild<QWidget*>();
};

} // namespace

} // namespace fuzzyscope

int main(int argc, char** argv) {
    using namespace fuzzyscope;
    try {
        const QApplication application(argc, argv);
        const QStringList arguments = QApplication::arguments();
        MapTimer timer(inflated(Project(arguments.value(1).toStdString()).state(), arguments.value(2).toInt()));
        timer.panAndZoom();
        timer.hover();
        timer.lasso();
        timer.dragRoute();
        std::cout << timer.report << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
