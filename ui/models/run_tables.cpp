#include "ui/models/run_tables.h"

#include "core/workflow/regression/comparison_table.h"
#include "core/workflow/run_command.h"
#include "ui/models/look.h"
#include <QLocale>

namespace fuzzyscope {

namespace {

QString runNumber(std::int64_t run, std::int64_t inUse) {
    return (run == inUse ? RunModel::tr("%1, in use") : "%1").arg(run);
}

QString parentNumber(std::int64_t run) {
    return run == 0 ? QString() : QString::number(run);
}

QStringList listOf(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << QString::fromStdString(text);
    return list;
}

QString presetText(const Run& run) {
    return QString::fromStdString(nameOf(run.options.preset)) +
           (run.options.architecture.inference == Inference::Mamdani ? RunModel::tr(", rules") : QString());
}

template <typename State>
QMap<qlonglong, QString> commandsOf(const State& project) {
    QMap<qlonglong, QString> commands;
    for (const auto& run : project.runs)
        commands[run.id] = QString::fromStdString(commandOf(run, project.path));
    return commands;
}

} // namespace

RunTable runTableOf(const ProjectState& project) {
    RunTable table{{RunModel::tr("Run"), RunModel::tr("From run"), RunModel::tr("Preset"), RunModel::tr("Gamma"),
                    RunModel::tr("Given"), RunModel::tr("Spread"), RunModel::tr("Epochs"), RunModel::tr("Seconds"),
                    RunModel::tr("Outcome"), RunModel::tr("Test")},
                   {},
                   project.runInUse,
                   commandsOf(project)};
    for (const Run& run : project.runs)
        table.rows.emplace(
            table.rows.begin(), run.id,
            QStringList{
                runNumber(run.id, project.runInUse), parentNumber(run.parent), presetText(run),
                QString::number(run.options.knobs.gamma) + (run.retuned ? RunModel::tr(", retuned") : QString()),
                QLocale().toString(run.labelled), QLocale().toString(run.guessed), QString::number(run.epochs, 'f', 1),
                QString::number(run.seconds, 'f', 1),
                run.options.background ? RunModel::tr("background") : QString::fromStdString(nameOf(run.outcome)),
                run.test && run.test->accuracy ? QString::number(100 * *run.test->accuracy, 'f', 2) + '%' : QString()});
    return table;
}

RunTable runTableOf(const RegressionState& project) {
    RunTable table{{RunModel::tr("Run"), RunModel::tr("From"), RunModel::tr("Model"), RunModel::tr("Preset"),
                    RunModel::tr("Seconds"), RunModel::tr("Outcome"), RunModel::tr("Validation MAE"),
                    RunModel::tr("Test MAE"), RunModel::tr("Coverage")},
                   {},
                   project.runInUse,
                   commandsOf(project)};
    for (const FitRun& run : project.runs)
        table.rows.emplace(
            table.rows.begin(), run.id,
            QStringList{runNumber(run.id, project.runInUse), parentNumber(run.parent),
                        QString::fromStdString(run.options.kind.text()),
                        QString::fromStdString(nameOf(run.options.kind.preset)), QString::number(run.seconds, 'f', 1),
                        run.compared ? RunModel::tr("compared") : QString::fromStdString(nameOf(run.outcome)),
                        shortNumber(run.validationError), run.test ? shortNumber(run.test->mae) : QString(),
                        run.test ? QString::number(100 * run.test->coverage, 'f', 1) + '%' : QString()});
    return table;
}

RunTable comparisonTableOf(const RegressionState& project) {
    RunTable table{listOf(comparisonHeadings()), {}, project.runInUse, commandsOf(project)};
    for (int place = 0; place < countOf(project.comparison); ++place)
        table.rows.emplace_back(project.comparison[place].run, listOf(comparisonCells(project.comparison, place)));
    return table;
}

QString captionOfRunInUse(const ProjectState& project, const Plane& plane) {
    const Run* run = project.currentRun();
    if (run == nullptr || !project.model || !project.model->settled)
        return RunModel::tr("The latest run");
    QStringList parts{presetText(*run), RunModel::tr("gamma %1").arg(run->options.knobs.gamma)};
    if (run->test && run->test->accuracy)
        parts << RunModel::tr("test %1%").arg(100 * *run->test->accuracy, 0, 'f', 2);
    if (run->options.architecture.termDims > 2)
        parts << planeName(plane).toLower();
    return RunModel::tr("Run %1: %2").arg(run->id).arg(parts.join(", "));
}

} // namespace fuzzyscope
