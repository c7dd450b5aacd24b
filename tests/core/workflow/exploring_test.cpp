#include "core/workflow/exploring/preview.h"
#include "core/workflow/exploring/routes.h"
#include "core/workflow/exploring/search.h"
#include "core/workflow/export/picture_export.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/project.h"
#include "core/workflow/term_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QImage>

namespace fuzzyscope::testing {

class ExploringTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Project> m_project;

    const ProjectState& state() const { return m_project->state(); }
    void train(const TrainRequest& request) {
        QCOMPARE(m_project->train(request, {}).outcome, Outcome::Finished);
        m_project->settle({}, {});
    }
    void reopen() { m_project = std::make_unique<Project>(state().path); }
    std::vector<int> matches(const Query& query) const {
        return search(state(), query, 0, state().labelling->labels.classOf, nullptr).matches;
    }

private Q_SLOTS:
    void init() {
        m_scratch = std::make_unique<Scratch>();
        m_project = std::make_unique<Project>(Bands().writeProject(*m_scratch));
    }

    void arrangesTheMapAroundAPin() {
        train(quickRequest(20));
        const Ellipse contour{{4, 3}, 0.9, 0.4, 0.5};
        m_project->changeLabels(pinTerm(1, Pin{contour, true}));
        train(quickRequest(100));
        reopen();
        const LatentMap& map = state().model->map;
        VERIFY_NEAR(map.terms.contour(1, Pin::level).radiusAt(contour.outlineAt(1)), 1.0, 1e-4);
        int inside = 0;
        for (int sample = 1; sample < map.positions.rows; sample += 3)
            inside += contour.radiusAt(spotOf(map.positions.row(sample))) < 1 ? 1 : 0;
        QVERIFY2(inside > 90, concat(inside).c_str());

        m_project->changeLabels(TimeTravel::Undo);
        QVERIFY(state().labelling->vocabulary.pins().empty());
        m_project->changeLabels(TimeTravel::Redo);
        QVERIFY(state().labelling->vocabulary.terms[1].pin == (Pin{contour, true}));
        VERIFY_FAILS(m_project->changeLabels(pinTerm(0, Pin{{{NAN, 0}}})), "a pin must lie within");
    }

    void namesClassesByRulesAndLearnsANewOne() {
        TrainRequest request = quickRequest(40);
        request.inference = Inference::Mamdani;
        train(request);
        m_project->changeLabels(adoptAsClass("late", {0, 3, 6, 9}));
        m_project->changeLabels(mergeTerm(0, 3));
        train(quickRequest(60));
        reopen();
        QCOMPARE(state().predictions(), state().labelling->labels.classOf);
        const LatentMap& map = state().model->map;
        const std::vector<Firing> firings =
            TermReader(state().labelling->vocabulary, map.terms).firings(map.positions.row(0));
        QCOMPARE(countOf(firings), 3 * rulesPerClass);
        QVERIFY(firings[0].term() == 3 && firings[0].share > 0.9 && firings[0].strength > 0.2);
        request.inference = Inference::Plain;
        VERIFY_FAILS(m_project->train(request, {}), "with the Mamdani head");
    }

    void keepsAReplayOverRuns() {
        train(quickRequest(20));
        train(quickRequest(20));
        reopen();
        const Replay& replay = state().model->replay;
        QVERIFY(replay.frameCount() > 10);
        QCOMPARE(std::pair(replay.epochAt(0), replay.epochAt(replay.frameCount() - 1)), std::pair(0.0, 40.0));
        const auto meanMembership = [&](double moment) {
            const LatentMap map = replay.mapAt(moment, 300);
            double sum = 0;
            for (int sample = 0; sample < 300; ++sample)
                sum += map.terms.membership(sample % 3, map.positions.row(sample)) / 300;
            return sum;
        };
        QVERIFY(meanMembership(0) < 0.2 && meanMembership(replay.frameCount() - 1) > 0.5);
        const Replay first = withRun(state(), 1).model->replay;
        QCOMPARE(first.epochAt(first.frameCount() - 1), 20.0);
    }

    void findsANewKindAndMakesAClassOfIt() {
        train(quickRequest(40));
        // Upright bands, of which the model has seen none.
        Bands upright(60, {10, 12, 1}, 1, 5);
        QByteArray pixels;
        for (int sample = 0; sample < 60; ++sample)
            for (int pixel = 0; pixel < 120; ++pixel)
                pixels += static_cast<char>(pixel % 10 < 3 ? 230 : upright.images.image(sample)[pixel] / 6);
        addData(state().path, {m_scratch->write("more-idx3", idxFile({60, 12, 10}, pixels))});
        addData(state().path, {m_scratch->write("same-idx3", Bands(60, {12, 10, 1}, 3, 9).imageFile())});
        reopen();

        const Strangeness strangeness = measureStrangeness(state(), {.threads = 2});
        const Findings findings = search(state(), {.order = Order::Novelty}, 60, {}, &strangeness);
        for (const auto& [sample, novelty] : findings.ranked)
            QVERIFY(sample >= 300 && sample < 360 && novelty > 3);
        const std::vector<int> cluster = novelClusterOf(findings.ranked[0].first, state(), strangeness, {});
        QVERIFY2(cluster.size() >= 55 && cluster.front() >= 300 && cluster.back() < 360,
                 concat(cluster.size()).c_str());

        m_project->changeLabels(adoptAsClass("upright", cluster));
        QCOMPARE(matches({.inClass = 3}), cluster);
        VERIFY_FAILS(m_project->changeLabels(adoptAsClass("Upright", {1})), "already has");
        m_project->changeLabels(TimeTravel::Undo);
        QCOMPARE(countOf(state().labelling->vocabulary.classes()), 3);
    }

    void filtersAndRanks() {
        QCOMPARE(matches({.name = "29?", .inClass = 0}), (std::vector{291, 294, 297}));
        QCOMPARE(countOf(matches({.name = "99"})), 3);
        VERIFY_FAILS(matches({.where = "1"}), "has no model yet");
        train(quickRequest(40));
        m_project->changeLabels(giveAnswers({{4, AnswerKind::Yes, 2}, {5, AnswerKind::Clear}}));
        QCOMPARE(matches({.state = LabelState::Mispredicted}), std::vector{4});
        QCOMPARE(matches({.state = LabelState::NotGiven}), std::vector{5});
        const std::vector<int> ones = matches({.where = "1 and not 2", .atLeast = 0.3});
        QVERIFY(ones.size() > 80 && std::ranges::all_of(ones, [](int sample) { return sample % 3 == 1; }));

        const Findings near = search(state(), {.order = Order::Nearest, .near = 8}, 5, {}, nullptr);
        QCOMPARE(near.ranked[0], std::pair(8, 0.0F));
        QVERIFY(near.ranked[4].first % 3 == 2 && near.ranked[4].second >= near.ranked[3].second);
        QCOMPARE(inspect(Atlas(state()), Waypoint::ofSample(8)).neighbours[0], near.ranked[1].first);
    }

    void savesRoutesAndReadsThemFromText() {
        train(quickRequest(20));
        SavedRoute saved = routeCalled("From 0 to sample 7, avoiding 2", state());
        QVERIFY(saved.route == (Route{{Waypoint::ofTerm(0), Waypoint::ofSample(7)}, Guide{Guide::Kind::Avoid, 2}}));
        QCOMPARE(countOf(routeCalled("from 0 via 2 to 1 via sample 3", state()).route.waypoints), 4);
        saved.route.style = {0.5F, -1};
        const std::string name = "it's; DROP TABLE routes";
        saveRoute(state().path, name, saved);
        QVERIFY(routeCalled(name, state()) == saved);

        m_project->changeLabels(mergeTerm(0, 1));
        QCOMPARE(describeRoute(routeCalled(name, state()).route, *state().labelling), "from 1 to sample 7, avoiding 2");
        m_project->changeLabels(deleteTerm(2));
        VERIFY_FAILS(routeCalled(name, state()), "has been deleted");
        saveRoute(state().path, name, std::nullopt);
        VERIFY_FAILS(routeCalled(name, state()), "no saved route");
        VERIFY_FAILS(routeCalled("from 1", state()), "expected 'to'");
        VERIFY_FAILS(routeCalled("from 1 to sample 300", state()), "no sample '300'");
    }

    void generatesAndTravelsOnAnyPlane() {
        TrainRequest request = quickRequest(80);
        request.termDims = 3;
        train(request);
        const TermReader terms(state().labelling->vocabulary, state().model->map.terms);
        const auto classesOf = [&](const SampleSet& pictures) {
            return terms.winners(Predictor(state().model->checkpoint).encode(pictures, 0, pictures.count()));
        };
        const Atlas atlas(state(), {2, 0});
        QCOMPARE(classesOf(generate(atlas, state().labelling->vocabulary, "2 and not 1", 6, 0).pictures),
                 std::vector(6, 2));
        Route route{{Waypoint::ofTerm(0), Waypoint::ofTerm(1)}};
        const Journey journey = travel(atlas, route);
        QCOMPARE(std::pair(classesOf(journey.pictures).front(), classesOf(journey.pictures).back()), std::pair(0, 1));
        route.style = {3, 3, 3};
        QVERIFY(travel(atlas, route).pictures.images.pixels != journey.pictures.images.pixels);
        QVERIFY(travel(atlas, route).memberships == journey.memberships);

        exportFrames(state(), {}, route, 300, m_scratch->path("frames"));
        QCOMPARE(QImage(m_scratch->path("frames/frame-0299.png").c_str()).size(), QSize(10, 12));
        QCOMPARE(contentsOf(m_scratch->path("frames/frames.csv")).count('\n'), 301);
    }
};

FUZZYSCOPE_SUITE(ExploringTest)

} // namespace fuzzyscope::testing

#include "exploring_test.moc"
