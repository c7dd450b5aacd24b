#include "core/data/data_source.h"
#include "core/learning/batches.h"
#include "core/learning/predictor.h"
#include "core/learning/term_layout.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace fuzzyscope::testing {

class TrainingTest : public QObject {
    Q_OBJECT

    static TrainingResult run(const Bands& bands, const TrainRequest& request, TrainingStart start = {}) {
        const TrainOptions options = resolveOptions(request, nullptr);
        return train(bands.trainingSet(), std::move(start), options, {},
                     [&](const TrainingState&, const Learner&) { return options.knobs; });
    }

    static double accuracyOn(const Bands& bands, const Checkpoint& checkpoint) {
        const Matrix means = Predictor(checkpoint).encode(bands, 0, bands.images.count());
        const TermLayer terms = checkpoint.terms();
        int correct = 0;
        for (int sample = 0; sample < means.rows; ++sample)
            correct +=
                terms.winner(bands.vocabulary.classes(), means.row(sample)) == bands.labels.classOf[sample] ? 1 : 0;
        return 1.0 * correct / means.rows;
    }

    static TrainRequest with(TrainRequest request, int epochs = 4) {
        request.epochs = epochs;
        request.threads = request.threads.value_or(1);
        return request;
    }

    static void addEveryLoss() {
        QTest::addColumn<Loss>("loss");
        QTest::addColumn<bool>("twoPass");
        QTest::newRow("competing") << Loss::Competing << false;
        QTest::newRow("article") << Loss::Article << false;
        QTest::newRow("competing, two passes") << Loss::Competing << true;
        QTest::newRow("article, two passes") << Loss::Article << true;
    }

    static TrainRequest fetchLoss(int epochs) {
        QFETCH(Loss, loss);
        QFETCH(bool, twoPass);
        return with({.loss = loss, .twoPass = twoPass}, epochs);
    }

private Q_SLOTS:
    void learnsAnyShape_data() {
        QTest::addColumn<ImageShape>("shape");
        QTest::addColumn<int>("classes");
        QTest::addColumn<TrainRequest>("request");
        QTest::newRow("colour") << ImageShape{9, 14, 3} << 4 << with({}, 20);
        QTest::newRow("tiny") << ImageShape{2, 2, 1} << 2 << with({}, 20);
        QTest::newRow("large") << ImageShape{40, 37, 1} << 2 << with({}, 10);
        QTest::newRow("many classes") << ImageShape{10, 8, 1} << 20 << with({}, 60);
        QTest::newRow("latent 1") << ImageShape{12, 10, 1} << 3 << with({.latent = 1}, 20);
        QTest::newRow("terms on all of 6") << ImageShape{12, 10, 1} << 3 << with({.latent = 6, .termDims = 6}, 20);
        QTest::newRow("best") << ImageShape{12, 10, 1} << 3 << with({.preset = Preset::Best}, 20);
        QTest::newRow("article's network")
            << ImageShape{6, 5, 2} << 3 << with({.network = Network::Article, .learningRate = 3e-3}, 10);
    }

    void learnsAnyShape() {
        QFETCH(ImageShape, shape);
        QFETCH(int, classes);
        QFETCH(TrainRequest, request);
        const TrainingResult result = run(Bands(250, shape, classes), request);
        QCOMPARE(result.outcome, Outcome::Finished);
        VERIFY_NEAR(accuracyOn(Bands(100, shape, classes, 2), result.checkpoint), 1, 0.05);
        const ImageSet decoded =
            Predictor(result.checkpoint).decode(Matrix(2, result.checkpoint.architecture.latent)).images;
        QCOMPARE(countOf(decoded.pixels), 2 * shape.values());
    }

    void buildsTheArticlesNetwork() {
        // The notebook's 5,832,027 and 5,858,230 trained numbers, less the 10,530 biases before batch norms.
        std::size_t trained = 0;
        for (const auto& [name, array] :
             run(Bands(2, {28, 28, 1}), with({.preset = Preset::Paper}, 1)).checkpoint.weights)
            if (!name.starts_with("terms") && !name.ends_with("mean") && !name.ends_with("variance"))
                trained += array.values.size();
        QCOMPARE(trained, 5'832'027 + 5'858'230 - 10'530);
    }

    void learnsUnderEveryLoss_data() { addEveryLoss(); }
    void learnsUnderEveryLoss() {
        const TrainingResult result = run(Bands(), fetchLoss(40));
        VERIFY_NEAR(accuracyOn(Bands(90, {12, 10, 1}, 3, 2), result.checkpoint), 1, 0.05);
    }

    void leavesAMaskedOutTermAlone_data() { addEveryLoss(); }
    void leavesAMaskedOutTermAlone() {
        Bands bands;
        std::vector<Answer> answers;
        for (int sample = 0; sample < 300; sample += 3)
            answers.insert(answers.end(), {{sample, AnswerKind::Degree, 0, 1}, {sample + 2, AnswerKind::Degree, 1, 0}});
        bands.answer(answers);
        const TermLayer before =
            withAllTerms({Matrix(0, 2), Matrix(0, 4)}, bands.trainingSet(), splitSamples(bands.labels).training);
        const TermLayer after = run(bands, fetchLoss(3)).checkpoint.terms();
        for (int term = 0; term < 3; ++term) {
            QCOMPARE(std::ranges::equal(before.centres.row(term), after.centres.row(term)), term == 2);
            QCOMPARE(std::ranges::equal(before.shapes.row(term), after.shapes.row(term)), term == 2);
        }
    }

    void trainsTheVaeOnUnlabelledSamples_data() { addEveryLoss(); }
    void trainsTheVaeOnUnlabelledSamples() {
        Bands bands;
        bands.answer({});
        const Curve curve = run(bands, fetchLoss(30)).state.curve;
        QVERIFY(latestPoint(curve, true)->losses.reconstruction < 0.9 * curve.front().losses.reconstruction);
        QVERIFY(latestPoint(curve, true)->losses.fuzzy == 0 && !latestPoint(curve, true)->accuracy);
    }

    void isAPlainVaeAtGammaZero() {
        Bands bands;
        Weights labelled = run(bands, with({.gamma = 0})).checkpoint.weights;
        bands.vocabulary = {};
        bands.answer({});
        Weights plain = run(bands, with({.gamma = 0})).checkpoint.weights;
        for (Weights* weights : {&labelled, &plain})
            std::erase_if(*weights, [](const auto& entry) { return entry.first.starts_with("terms"); });
        QVERIFY(labelled == plain);
    }

    void drawsAMapWorthSeeingWithoutLabels() {
        Bands bands;
        bands.vocabulary = {};
        bands.answer({});
        // With the style dimensions wiped, each sample still decodes to its own band.
        const Checkpoint checkpoint = run(bands, with({}, 100)).checkpoint;
        const Predictor predictor(checkpoint);
        Matrix means = predictor.encode(bands, 0, 30);
        for (int sample = 0; sample < means.rows; ++sample)
            std::ranges::fill(means.row(sample).subspan(2), 0);
        const ImageSet decoded = predictor.decode(means).images;
        for (int sample = 0; sample < means.rows; ++sample)
            QVERIFY(decoded.image(sample)[sample % 3 * 40 + 20] > 160);
    }

    void repeatsExactlyForOneSeed() {
        const Bands bands;
        for (const int threads : {2, 1}) {
            const TrainRequest request = with({.distortion = 1, .seed = 5, .threads = threads}, 2);
            const TrainingResult first = run(bands, request);
            const TrainingResult again = run(bands, request);
            QVERIFY(first.checkpoint == again.checkpoint && first.state.curve == again.state.curve);
        }
        QVERIFY(run(bands, with({.seed = 5})).checkpoint != run(bands, with({.seed = 6})).checkpoint);
        QVERIFY(run(bands, with({})).checkpoint != run(bands, with({.twoPass = true})).checkpoint);
    }

    void learnsNothingFromHeldOutSamples() {
        Bands bands;
        const Checkpoint before = run(bands, with({})).checkpoint;
        for (const int sample : splitSamples(bands.labels).heldOut) {
            const int values = bands.images.shape.values();
            std::ranges::fill(std::span(bands.images.pixels).subspan(std::size_t{1} * sample * values, values), 7);
            std::ranges::reverse(bands.labels.target.row(sample));
        }
        QVERIFY(run(bands, with({})).checkpoint == before);
    }

    void endsAtTheLastGoodWeights() {
        const Bands bands;
        const TrainOptions options = resolveOptions(quickRequest(30), nullptr);
        std::map<std::int64_t, Checkpoint> history;
        const auto wreckLater = [&](const TrainingState& state, const Learner& learner) {
            history[state.step] = learner.checkpoint();
            return state.step < 42 ? options.knobs : Knobs{.learningRate = 1e35};
        };
        const TrainingResult result = train(bands.trainingSet(), {}, options, {}, wreckLater);
        QCOMPARE(result.outcome, Outcome::Diverged);
        QCOMPARE(result.state.step, 40);
        QVERIFY(result.checkpoint == history[40]);
        QVERIFY(accuracyOn(bands, result.checkpoint) > 0.95);
    }

    void passesOverWeightsThatAreFiniteButWrecked() {
        const Bands bands;
        const auto wreckSlowly = [](const TrainingState& state, const Learner&) {
            if (state.step < 40)
                return Knobs{};
            return Knobs{.learningRate = state.step < 50 ? 30 : 1e35};
        };
        const TrainingResult result =
            train(bands.trainingSet(), {}, resolveOptions(quickRequest(30), nullptr), {}, wreckSlowly);
        QCOMPARE(result.outcome, Outcome::Diverged);
        QCOMPARE(result.state.step, 40);
    }

    void goesOnGentlyFromATrainedModel() {
        const Bands bands;
        const Checkpoint trained = run(bands, quickRequest(20)).checkpoint;
        const Checkpoint next = run(bands, quickRequest(1), {trained, 20}).checkpoint;
        // Adam moves a weight by about the rate in each step, and the peak rate is 0.04.
        const std::vector<float>& before = trained.weights.at("encoder.0.weight").values;
        for (std::size_t index = 0; index < before.size(); ++index)
            VERIFY_NEAR(next.weights.at("encoder.0.weight").values[index], before[index], 0.002);
    }

    void scoresHeldOutSamplesFairlyFromTheStart() {
        const Curve curve = run(Bands(), quickRequest(10)).state.curve;
        for (const CurvePoint& point : curve)
            QVERIFY(!point.heldOut || point.losses.reconstruction < 1.5 * curve[0].losses.reconstruction);
    }

    void obeysTheKnobsAndTheStop() {
        const Bands bands;
        std::stop_source stop;
        std::vector<TermLayer> terms;
        const auto steer = [&](const TrainingState& state, const Learner& learner) {
            terms.push_back(learner.terms());
            if (state.step == 4)
                stop.request_stop();
            return std::vector<Knobs>{{}, {.gamma = 0, .beta = 3}, {.learningRate = 0}, {}, {}}.at(state.step);
        };
        const TrainingResult result =
            train(bands.trainingSet(), {}, resolveOptions(quickRequest(), nullptr), stop.get_token(), steer);
        QCOMPARE(result.outcome, Outcome::Stopped);
        QCOMPARE(result.checkpoint.steps, 4);
        for (int step = 0; step < 4; ++step)
            QCOMPARE(terms[step].centres != terms[step + 1].centres, step == 0 || step == 3);
        const Losses second = result.state.curve.at(1).losses;
        VERIFY_NEAR(second.total, second.reconstruction + 3 * second.kl, 1e-3);
    }

    void runsTheSameOnKernelsAsOnOperators() {
        // The operators' steps are also collected late, as on a GPU: the held-out samples make a point take three.
        const Bands bands(400);
        for (const TrainRequest& request : {TrainRequest{.distortion = 1},
                                            {.inference = Inference::Mamdani, .twoPass = true},
                                            {.preset = Preset::Paper}}) {
            TrainOptions options = resolveOptions(with(request, 1), nullptr);
            options.batchSize = 20;
            options.knobs.learningRate = 1e-4;
            std::vector<TrainingState> states;
            for (const bool isPlain : {false, true}) {
                options.hardware.plainOperators = isPlain;
                const auto usual = [&](const TrainingState&, const Learner&) { return options.knobs; };
                states.push_back(train(bands.trainingSet(), {}, options, {}, usual).state);
            }
            QVERIFY(states[0].curve.size() == states[1].curve.size() && countOf(states[0].curve) < states[0].step);
            for (std::size_t point = 0; point < states[0].curve.size(); ++point)
                VERIFY_NEAR(states[0].curve[point].losses.total / states[1].curve[point].losses.total, 1, 1e-4);
            VERIFY_NEAR(squaredDistance(states[0].positions.values, states[1].positions.values) / 400, 0, 1e-5);
        }
    }

    void weighsThePapersLossAsTheNotebookDoes() {
        const Losses losses = run(Bands(20, {4, 9, 1}), with({.preset = Preset::Paper}, 1)).state.curve.at(0).losses;
        VERIFY_NEAR(losses.total, losses.reconstruction / 6 + losses.kl + losses.fuzzy, 1e-4);
    }

    void givesASmallSetEnoughSteps() {
        std::stop_source stop;
        stop.request_stop();
        const auto usual = [](const TrainingState&, const Learner&) { return Knobs{}; };
        QCOMPARE(train(Bands().trainingSet(), {}, TrainOptions{}, stop.get_token(), usual).state.steps, 400);
    }

    void survivesOneSampleOfOneClass() {
        const TrainingResult result = run(Bands(1, {5, 5, 1}, 1), with({}));
        QVERIFY(result.outcome == Outcome::Finished && result.checkpoint.isFinite());
    }

    void addsATermToATrainedModel() {
        const Bands all;
        Bands two;
        two.vocabulary.terms.pop_back();
        std::vector<Answer> answers;
        for (int sample = 0; sample < 300; ++sample)
            if (sample % 3 < 2)
                answers.push_back({sample, AnswerKind::Yes, sample % 3});
        two.answer(answers);
        const Checkpoint first = run(two, quickRequest()).checkpoint;
        const Checkpoint second = run(all, quickRequest(20), {first}).checkpoint;
        QCOMPARE(second.steps, first.steps + 40);
        QVERIFY(accuracyOn(all, second) > 0.95);
    }

    void startsClassesThatImplyATermSideBySide() {
        Bands bands(300, {12, 10, 1}, 10);
        bands.vocabulary = resolveData(mnistName).vocabulary;
        bands.answer({});
        const TermLayer layer = withAllTerms({Matrix(0, 2), Matrix(0, 4)}, bands.trainingSet(), {});
        // Four neighbours of ten on a ring of radius 1.5 span a chord of 2.43.
        for (const int a : {0, 6, 8, 9})
            for (const int b : {0, 6, 8, 9})
                QVERIFY(distance(spotOf(layer.centres.row(a)), spotOf(layer.centres.row(b))) < 2.44);
    }

    void learnsVectorsAndAnyOrientationOnEveryDevice() {
        for (const Device device : {Device::Cpu, Device::Cuda}) {
            if (!failureOf([&] { requireDevice(device); }).isEmpty())
                continue;
            // The last value is a flag.
            Bands rows;
            rows.vectors = Matrix(300, 3);
            rows.flags = {2};
            for (int row = 0; row < 300; ++row)
                rows.vectors.setRow(row, std::array{static_cast<float>(row % 3 - 1),
                                                    static_cast<float>(row % 7) / 3 - 1, row % 3 == 0 ? 1.0F : 0});
            const Checkpoint dense = run(rows, with({.distortion = 0.3, .device = device}, 100)).checkpoint;
            QCOMPARE(accuracyOn(rows, dense), 1.0);
            const Predictor predictor(dense, {device});
            const Matrix rebuilt = predictor.decode(predictor.encode(rows, 0, 3)).vectors;
            QVERIFY(rebuilt(0, 0) < -0.7 && rebuilt(2, 0) > 0.7 && rebuilt(0, 2) > 0.8 && rebuilt(0, 2) <= 1 &&
                    rebuilt(1, 2) < 0.2);

            // Having seen only lying bands, at the edge or through the middle, it knows standing ones.
            Bands bands(300, {12, 12, 1});
            bands.sameness.orientationMatters = false;
            std::vector<Answer> answers(300);
            for (int sample = 0; sample < 300; ++sample)
                answers[sample] = {sample, AnswerKind::Yes, sample % 3 % 2};
            bands.answer(answers);
            const Checkpoint turned = run(bands, with({.device = device}, 60)).checkpoint;
            const ImageSet lying = bands.images;
            for (int index = 0; index < countOf(lying.pixels); ++index)
                bands.images.pixels[index] = lying.image(index / 144)[index % 12 * 12 + index % 144 / 12];
            QVERIFY(accuracyOn(bands, turned) > 0.98);
        }
    }

    void runsOnCudaOrSaysWhyNot() {
        const TrainRequest request = with({.device = Device::Cuda}, 20);
        if (failureOf([] { requireDevice(Device::Cuda); }).isEmpty())
            QVERIFY(accuracyOn(Bands(), run(Bands(), request).checkpoint) > 0.95);
        else
            VERIFY_FAILS(run(Bands(), request), "no CUDA device");
    }
};

FUZZYSCOPE_SUITE(TrainingTest)

} // namespace fuzzyscope::testing

#include "training_test.moc"
