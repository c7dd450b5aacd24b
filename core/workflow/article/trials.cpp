#include "core/workflow/article/trials.h"

#include "core/base/bytes.h"
#include "core/base/shuffle.h"
#include "core/project/json_fields.h"
#include "core/project/options_json.h"
#include "core/project/project_file.h"
#include "core/project/safetensors.h"
#include "core/workflow/importing.h"
#include "core/workflow/lesson.h"
#include "core/workflow/output_file.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"

#include <QCryptographicHash>
#include <QFile>
#include <numeric>

namespace fuzzyscope {

template <typename Visit>
void forEachField(TestScores& scores, const Visit& visit) {
    visit("accuracy", scores.accuracy);
    visit("median_own_membership", scores.medianMembership);
    visit("reconstruction_nats", scores.reconstruction);
}

namespace {

nlohmann::ordered_json settingsOf(const DigitTrial& trial) {
    return {{"options", nlohmann::ordered_json::parse(optionsToJson(trial.options))},
            {"with_outlines", trial.withOutlines},
            {"unlabelled_share", trial.unlabelledShare}};
}

std::string contentsOfTrial(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot read ", path.string(), ": ", file.errorString().toStdString());
    return file.readAll().toStdString();
}

} // namespace

TrialBook::TrialBook(std::filesystem::path folder, const DataSource& digits, const Job& job)
    : m_folder(std::move(folder)) {
    create_directories(m_folder);
    const std::filesystem::path path = m_folder / concat("digits", projectSuffix);
    if (!exists(path))
        createProject(path, digits, job);
    m_project = Project(path).state();
    if (m_project.labelling->vocabulary != digits.vocabulary || !m_project.labelling->journal.done.empty())
        throw Error("the labels of ", path.string(), " have been changed; delete it, or choose another folder");
    Database database = openProjectFile(path);
    m_test = readTestSet(database, m_project.origin->recipe);
}

std::filesystem::path TrialBook::fileOf(const DigitTrial& trial, const char* extension) const {
    const QByteArray digest = QCryptographicHash::hash(settingsOf(trial).dump(), QCryptographicHash::Sha256);
    return m_folder / (digest.toHex().left(16).toStdString() + extension);
}

double TrialBook::workLeftIn(const DigitTrial& trial) const {
    if (exists(fileOf(trial, ".json")) && (!trial.keepsModel || exists(fileOf(trial, ".safetensors"))))
        return 0;
    return trial.options.epochs * (1 + trial.options.decodedShare + trial.options.distortion / 4);
}

SharedLabelling TrialBook::labellingOf(const DigitTrial& trial) const {
    const Labelling& all = *m_project.labelling;
    auto own = std::make_shared<Labelling>(Labelling{.vocabulary = all.vocabulary, .catalogue = all.catalogue});
    for (const int term : trial.withOutlines ? std::vector<int>() : own->vocabulary.termsOf(1))
        own->vocabulary.remove(term);
    const int count = m_project.samples->count();
    std::vector<int> labelled = shuffledRange(count, trial.options.seed);
    labelled.resize(std::max(std::lround(count * (1 - trial.unlabelledShare)), 1L));
    for (const int sample : labelled)
        own->journal.answers.push_back({sample, AnswerKind::Yes, all.labels.classOf[sample]});
    own->labels = resolveAnswers(own->vocabulary, count, own->journal.answers);
    return own;
}

void TrialBook::run(const DigitTrial& trial, const std::stop_token& stop,
                    const std::function<void(double)>& progressed) const {
    ProjectState state = m_project;
    state.labelling = labellingOf(trial);
    const Vocabulary& vocabulary = state.labelling->vocabulary;
    const Lesson lesson(state, trial.options, {.stop = stop});
    const TrainingResult result = train(lesson.trainingSet(*state.samples), {}, trial.options, stop,
                                        [&](const TrainingState& now, const Learner&) {
                                            progressed(static_cast<double>(now.step) / static_cast<double>(now.steps));
                                            return trial.options.knobs;
                                        });
    if (result.outcome == Outcome::Stopped)
        throw Cancelled();
    if (result.outcome == Outcome::Diverged)
        throw Error("the loss of a trial stopped being finite");

    const TestScores scores = scoreTestSet(result.checkpoint, vocabulary, m_test, trial.options.hardware.device, {});
    if (trial.keepsModel)
        saveText(fileOf(trial, ".safetensors"), {},
                 [&](std::ostream& out) { out << charsOf(toSafetensors(result.checkpoint.weights)); });
    nlohmann::ordered_json record = toJson(scores);
    record.update(settingsOf(trial));
    saveText(fileOf(trial, ".json"), {}, [&](std::ostream& out) { out << record << '\n'; });
}

void TrialBook::complete(const std::vector<DigitTrial>& trials, const Job& job) const {
    std::map<std::filesystem::path, DigitTrial> distinct;
    for (const DigitTrial& trial : trials)
        if (workLeftIn(trial) > 0)
            distinct.emplace(fileOf(trial, ".json"), trial).first->second.keepsModel |= trial.keepsModel;
    std::vector<std::pair<double, DigitTrial>> due;
    double total = 0;
    for (const auto& [file, trial] : distinct)
        total += due.emplace_back(workLeftIn(trial), trial).first;
    // The longest go first, so that the threads end together.
    std::ranges::stable_sort(due, std::greater{}, [](const auto& entry) { return entry.first; });

    std::mutex mutex;
    std::vector<double> done(due.size());
    job.share(countOf(due), 1, [&](int index, int) {
        run(due[index].second, job.stop, [&](double fraction) {
            const std::scoped_lock lock(mutex);
            done[index] = fraction * due[index].first;
            job.report(std::accumulate(done.begin(), done.end(), 0.0) / total);
        });
    });
}

TestScores TrialBook::scoresOf(const DigitTrial& trial) const {
    const std::filesystem::path file = fileOf(trial, ".json");
    return fromJson<TestScores>(contentsOfTrial(file), file.c_str());
}

ProjectState TrialBook::stateOf(const DigitTrial& trial) const {
    const std::string bytes = contentsOfTrial(fileOf(trial, ".safetensors"));
    auto model = std::make_shared<Model>();
    model->checkpoint = {
        {}, trial.options.architecture, falloffOf(trial.options.loss), 1, fromSafetensors(bytesOf(bytes))};
    model->checkpoint.takeInputOf(*m_project.samples);
    model->map = {Matrix(m_project.samples->count(), trial.options.architecture.latent), model->checkpoint.terms()};
    ProjectState state = m_project;
    state.labelling = labellingOf(trial);
    state.model = std::move(model);
    return withAllPlaced(std::move(state));
}

} // namespace fuzzyscope
