#include "ui/panels/label_texts.h"

#include "core/labelling/selection.h"
#include "ui/models/look.h"

namespace fuzzyscope {
namespace {

ShelfTexts hintTexts(const Scene& scene, int tileCount) {
    const Advice& advice = scene.advice();
    if (tileCount == 0)
        return {.whenEmpty =
                    advice.questions
                        ? QObject::tr("There is nothing left to ask: every sample has an answer.")
                        : QObject::tr("Finding which samples look alike: %1%").arg(std::lround(100 * advice.surveyed))};
    if (scene.vocabulary().classes().empty())
        return {QObject::tr("What is the highlighted sample? Type its class and press Enter. Your answer spreads to "
                            "the samples like it.")};
    return {QObject::tr("Space accepts a dashed suggestion. If it is wrong, press or type the right class."),
            {},
            QObject::tr("Accept all"),
            QObject::tr("Say yes to every suggestion on the page (Ctrl+Enter)")};
}

ShelfTexts selectionTexts(const Scene& scene, int tileCount, int highlighted) {
    if (tileCount == 0 && !scene.selection().empty())
        return {.whenEmpty = QObject::tr("Finding the least typical of %L1…").arg(scene.selection().size())};
    if (tileCount == 0)
        return {.whenEmpty = QObject::tr(
                    "Select samples on the map: draw a lasso or a box, or click a contour, a name or a dot.")};
    ShelfTexts texts{
        QObject::tr("%L1 of %L2, least typical first. Click the strays to drop them; an answer labels the rest.")
            .arg(countOf(scene.selection()) - highlighted)
            .arg(scene.selection().size())};
    if (const int term = majorityClass(scene.selection(), scene.bestClasses()); term != noTerm) {
        texts.button = QObject::tr("All are %1").arg(termName(scene.vocabulary(), term).left(12).replace('&', "&&"));
        texts.buttonMeaning = QObject::tr("Give the rest the class that most of them have (Enter)");
    }
    return texts;
}

ShelfTexts auditTexts(const Scene& scene) {
    ShelfTexts texts{
        QObject::tr("A random sample, without suggestions. These answers only measure the accuracy; give 100 or more."),
        QObject::tr("Every sample has a class or an audit answer.")};
    const std::shared_ptr<const Scorecard>& card = scene.advice().scorecard;
    if (!card || card->rounds.back().spread.audit.total == 0)
        return texts;
    const Estimate& spread = card->rounds.back().spread.audit;
    texts.status = QObject::tr("%2 audited. Spread: %1").arg(QString::fromStdString(spread.text())).arg(spread.total);
    if (card->model)
        texts.status += QObject::tr("\nModel: %1").arg(QString::fromStdString(card->model->audit.text()));
    texts.button = QObject::tr("Use as labels");
    texts.buttonMeaning = QObject::tr("Turn these answers into labels. They then no longer measure anything.");
    return texts;
}

} // namespace

ShelfTexts textsFor(Shelf shelf, const Scene& scene, int tileCount, int highlighted) {
    if (shelf == Shelf::Hints)
        return hintTexts(scene, tileCount);
    if (shelf == Shelf::Selection)
        return selectionTexts(scene, tileCount, highlighted);
    if (shelf == Shelf::Audit)
        return auditTexts(scene);
    if (tileCount == 0)
        return {.whenEmpty = QObject::tr("Your answers will be listed here, the most disputed first.")};
    return {QObject::tr("%L1 answered, the most disputed first. Space confirms one; another class corrects it.")
                .arg(tileCount),
            {},
            QObject::tr("Sort again"),
            QObject::tr("The order stays as it is while you answer")};
}

} // namespace fuzzyscope
