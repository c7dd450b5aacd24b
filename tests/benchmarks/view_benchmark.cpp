// Times the real window on a real display, and prints one line of JSON. benchmark.py runs it.

#include "core/workflow/project.h"
#include "ui/models/look.h"
#include "ui/panels/tile_view.h"
#include "ui/plots/map_view.h"
#include "ui/window/main_window.h"

#include <QLineEdit>
#include <QTest>
#include <nlohmann/json.hpp>
#include <qcustomplot.h>

#include <QPushButton>
#include <iostream>
#include <random>

namespace fuzzyscope {
namespace {

double monotonicSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void await(const std::function<bool()>& condition) {
    while (!condition())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The longest time for which the event loop did not come round.
class StallMeter {
public:
    StallMeter() {
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.callOnTimeout([this] {
            m_longest = std::max(m_longest, m_sincePulse.seconds());
            m_sincePulse.restart();
        });
        m_pulse.start(2);
    }
    double milliseconds() const { return 1000 * m_longest; }

private:
    QTimer m_pulse;
    Stopwatch m_sincePulse;
    double m_longest = 0;
};

/// Opens a table, accepts its preview, watches it train, and then sweeps an input.
nlohmann::json fitTable(const std::filesystem::path& file) {
    MainWindow window;
    RegressionScene& scene = window.regressionScene();
    window.show();
    const Stopwatch clock;
    window.openFiles({file});
    auto* const create = window.findChild<QPushButton*>("create");
    await([&] { return create->isEnabled(); });
    nlohmann::json report{{"preview_seconds", clock.seconds()}};
    const StallMeter stalls;
    create->click();
    await([&] { return scene.overview() != nullptr; });
    report["first_plots_seconds"] = clock.seconds();
    await([&] { return window.activity() == Activity::Idle; });
    report["trained_seconds"] = clock.seconds();
    for (int edit = 0; edit < 20; ++edit) {
        QTest::qWait(50);
        const Stopwatch sinceEdit;
        bool isShown = false;
        const auto shown = QObject::connect(&scene, &RegressionScene::rowViewChanged, [&] { isShown = true; });
        scene.setValue(0, edit / 20.0);
        await([&] { return isShown; });
        QApplication::processEvents();
        QObject::disconnect(shown);
        report["edit_ms"].push_back(1000 * sinceEdit.seconds());
    }
    report["longest_stall_ms"] = stalls.milliseconds();
    return report;
}

/// Opens a project, and ends when its map has been drawn.
nlohmann::json reopen(const std::filesystem::path& project) {
    MainWindow window;
    window.openFiles({project});
    window.show();
    bool isDrawn = false;
    QObject::connect(window.findChild<MapView*>(), &MapView::drawn, &window,
                     [&] { isDrawn = window.scene().map() != nullptr; });
    await([&] { return isDrawn; });
    return {{"map_at", monotonicSeconds()}};
}

/// Opens a folder or a file, accepts its preview, and waits for the first hints.
nlohmann::json importSamples(const std::filesystem::path& data) {
    MainWindow window;
    window.show();
    const Stopwatch clock;
    const StallMeter stalls;
    window.openFiles({data});
    auto* const import = window.findChild<QPushButton*>("import");
    await([&] { return import->isEnabled(); });
    nlohmann::json report{{"preview_seconds", clock.seconds()}};
    import->click();
    await([&] { return window.scene().advice().questions != nullptr; });
    report["first_hints_seconds"] = clock.seconds();
    report["longest_stall_ms"] = stalls.milliseconds();
    return report;
}

/// Runs the demo to its end, while a pointer roams the map and a waypoint is dragged about.
nlohmann::json watchDemo(Preset preset) {
    MainWindow window;
    Scene& scene = window.scene();
    window.exploreMnist({.preset = preset});
    window.show();

    std::optional<double> firstPoints;
    int frames = 0;
    QObject::connect(window.findChild<MapView*>(), &MapView::drawn, &window, [&] {
        if (!firstPoints && scene.map() != nullptr && scene.map()->isPlaced(0))
            firstPoints = monotonicSeconds();
        frames += firstPoints ? 1 : 0;
    });

    QTimer hand;
    hand.callOnTimeout([&] {
        if (scene.map() == nullptr)
            return;
        const double now = monotonicSeconds();
        scene.setInspected(Waypoint::ofSample(frames));
        scene.routes().set(0,
                           {{Waypoint::ofTerm(9), Waypoint::at({std::cos(now), std::sin(now)}), Waypoint::ofTerm(4)}});
    });
    hand.start(50);

    await([&] { return firstPoints.has_value(); });
    const StallMeter stalls;
    await([&] { return window.activity() == Activity::Idle; });
    return {{"first_points_at", firstPoints.value_or(0)},
            {"longest_stall_ms", stalls.milliseconds()},
            {"frames_per_second", frames / (monotonicSeconds() - firstPoints.value_or(0))},
            {"train_seconds", scene.project().runs.at(0).seconds}};
}

/// Answers a hundred hints with real keys, a tenth of a second apart, and then relabels half of the samples.
nlohmann::json answerHints() {
    MainWindow window;
    Scene& scene = window.scene();
    window.practiseOnMnist();
    window.show();

    auto* const view = window.findChild<TileView*>("tiles");
    await([&] { return view->currentIndex().isValid(); });
    nlohmann::json report{{"first_hints_at", monotonicSeconds()}};
    await([&] { return scene.map() != nullptr; });

    std::int64_t drawnLabels = 0;
    std::int64_t drawnSpread = 0;
    QObject::connect(window.findChild<MapView*>(), &MapView::drawn, &window, [&] {
        drawnLabels = scene.project().labelling->journal.revision;
        drawnSpread = scene.advice().spreading->labelling->journal.revision;
    });
    std::int64_t revision = 0;
    const auto type = [&](const QString& name) {
        QTest::keyClick(view, '/');
        auto* const entry = window.findChild<QLineEdit*>("className");
        QTest::keyClicks(entry, name);
        const Stopwatch sinceKey;
        QTest::keyClick(entry, Qt::Key_Return);
        ++revision;
        return sinceKey;
    };
    for (int answer = 0; answer < 100; ++answer) {
        const int sample = window.findChild<TileModel*>("labelTiles")->tiles().at(view->currentIndex().row()).sample;
        const Stopwatch clock = type(QString::fromStdString(scene.project().trueClasses->at(sample)));
        await([&] { return drawnSpread == revision; });
        report["recolour_ms"].push_back(1000 * clock.seconds());
        await([&] { return scene.advice().questions->revision == revision; });
        report["hints_ms"].push_back(1000 * clock.seconds());
        QTest::qWait(100);
    }
    for (const char* name : {"0", "1", "2"}) {
        std::vector<int> half(30'000);
        std::iota(half.begin(), half.end(), 0);
        scene.setSelection(half);
        QTest::qWait(500);
        const Stopwatch clock = type(name);
        await([&] { return drawnLabels == revision; });
        report["relabel_ms"].push_back(1000 * clock.seconds());
    }
    return report;
}

/// Ten round clusters on a ring, without terms, so that the map draws nothing but points.
ProjectState clusters(int count) {
    auto labelling = std::make_shared<Labelling>();
    auto model = std::make_shared<Model>();
    const int group = labelling->vocabulary.addGroup("class", true);
    for (int term = 0; term < 10; ++term)
        labelling->vocabulary.addTerm(std::to_string(term), group);
    model->map.positions = Matrix(count, 2);
    std::mt19937 random(1);
    std::normal_distribution<float> scatter(0, 0.35F);
    for (int sample = 0; sample < count; ++sample) {
        const float angle = 0.628F * static_cast<float>(sample % 10);
        model->map.positions(sample, 0) = 2 * std::cos(angle) + scatter(random);
        model->map.positions(sample, 1) = 2 * std::sin(angle) + scatter(random);
        labelling->labels.classOf.push_back(sample % 10);
    }
    return {.samples = std::make_shared<SampleSet>(),
            .origin = std::make_shared<Origin>(),
            .labelling = labelling,
            .model = model};
}

/// The same points at the same size, through our map and through one QCPGraph for each class, in turns.
nlohmann::json raceScatters(int count) {
    const QSize size(900, 700);
    Scene scene;
    MapView map(scene);
    scene.setProject(clusters(count));
    QCustomPlot theirs;
    for (QWidget* widget : std::initializer_list<QWidget*>{&map, &theirs}) {
        widget->resize(size);
        widget->show();
    }
    map.settleNow();
    auto& ours = *map.findChild<QCustomPlot*>();

    for (const int term : scene.vocabulary().classes()) {
        QVector<double> xs;
        QVector<double> ys;
        for (int sample = term; sample < count; sample += 10) {
            xs << scene.map()->positions(sample, 0);
            ys << scene.map()->positions(sample, 1);
        }
        QCPGraph* graph = theirs.addGraph();
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setAdaptiveSampling(false); // It would leave points out.
        graph->setScatterStyle({QCPScatterStyle::ssDisc, termColour(scene.vocabulary(), term, map.palette()), 2});
        graph->setData(xs, ys);
    }
    theirs.xAxis->setRange(ours.xAxis->range());
    theirs.yAxis->setRange(ours.yAxis->range());

    nlohmann::json times;
    for (int round = 0; round < 9; ++round) {
        for (const auto& [name, plot] : {std::pair("ours_ms", &ours), std::pair("qcustomplot_ms", &theirs)}) {
            const Stopwatch clock;
            plot->replot();
            times[name].push_back(1000 * clock.seconds());
        }
    }
    return times;
}

} // namespace
} // namespace fuzzyscope

int main(int argc, char** argv) {
    using namespace fuzzyscope;
    try {
        const QApplication application(argc, argv);
        const QStringList arguments = QApplication::arguments();
        if (arguments.value(1) == "scatter")
            std::cout << raceScatters(arguments.value(2).toInt()) << '\n';
        else if (arguments.value(1) == "demo")
            std::cout << watchDemo(fromName<Preset>(arguments.value(2).toStdString())) << '\n';
        else if (arguments.value(1) == "practice")
            std::cout << answerHints() << '\n';
        else if (arguments.value(1) == "table")
            std::cout << fitTable(arguments.value(2).toStdString()) << '\n';
        else if (arguments.value(1) == "reopen")
            std::cout << reopen(arguments.value(2).toStdString()) << '\n';
        else if (arguments.value(1) == "import")
            std::cout << importSamples(arguments.value(2).toStdString()) << '\n';
        else
            throw Error("usage: view_benchmark scatter POINTS | demo PRESET | practice | table FILE | reopen PROJECT | "
                        "import DATA");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
