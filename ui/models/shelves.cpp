#include "ui/models/shelves.h"

#include "core/labelling/selection.h"
#include "core/workflow/adviser.h"

namespace fuzzyscope {
namespace {

std::vector<Tile> plainTiles(const std::vector<int>& samples) {
    std::vector<Tile> tiles(samples.size());
    std::ranges::transform(samples, tiles.begin(), [](int sample) { return Tile{sample}; });
    return tiles;
}

} // namespace

bool isDone(Shelf shelf, const Tile& tile, const Labelling& labelling) {
    const Labels& labels = labelling.labels;
    if (shelf == Shelf::Audit)
        return labels.audited.contains(tile.sample) || labels.classOf[tile.sample] != noTerm;
    if (tile.reason == Reason::Disputed)
        return labels.skipped[tile.sample] || labels.classOf[tile.sample] == noTerm;
    // A tag alone leaves the class to be given.
    return labels.skipped[tile.sample] || labels.audited.contains(tile.sample) ||
           std::ranges::any_of(labelling.vocabulary.classes(),
                               [&](int term) { return labels.mask(tile.sample, term) > 0; });
}

std::function<std::vector<Tile>()> selectionLister(const Scene& scene) {
    return [model = scene.project().model, spreading = scene.advice().spreading, selection = scene.selection(),
            classes = scene.bestClasses()] {
        if (!model)
            return plainTiles({selection.begin(), selection.begin() + std::min(countOf(selection), mostTiles)});
        return plainTiles(leastTypicalFirst(selection, model->map, spreading ? &spreading->near->graph : nullptr,
                                            classes, mostTiles));
    };
}

std::vector<Tile> answerTiles(const Scene& scene) {
    const Labels& labels = scene.labels();
    std::vector<Tile> tiles;
    std::vector<bool> listed(labels.mask.rows);
    if (scene.advice().questions) {
        for (const Dispute& dispute : scene.advice().questions->disputes) {
            tiles.push_back(
                {dispute.sample, dispute.isSerious() ? std::optional(Reason::Disputed) : std::nullopt, dispute.rival});
            listed[dispute.sample] = true;
        }
    }
    for (int sample = 0; sample < labels.mask.rows; ++sample)
        if (!listed[sample] && (labels.skipped[sample] || labels.isLabelled(sample)))
            tiles.push_back({sample});
    return tiles;
}

std::optional<std::vector<Tile>> Pages::nextTiles(const Scene& scene) const {
    if (m_shelf == Shelf::Audit)
        return plainTiles(auditQueue(scene.labels(), hintsPerRound));
    const std::shared_ptr<const Questions>& questions = scene.advice().questions;
    if (!questions || questions->revision != scene.project().labelling->journal.revision)
        return std::nullopt;
    constexpr int disputesPerPage = 2;
    const int room = questions->hints.empty() ? hintsPerRound : disputesPerPage;
    std::vector<Tile> disputed;
    for (const Dispute& dispute : std::span(questions->disputes).first(std::min(room, countOf(questions->disputes))))
        if (dispute.isSerious())
            disputed.push_back({dispute.sample, Reason::Disputed, dispute.rival});
    std::vector<Tile> tiles;
    for (const Hint& hint : questions->hints)
        if (countOf(tiles) + countOf(disputed) < hintsPerRound)
            tiles.push_back({hint.sample, hint.reason, hint.rival});
    tiles.insert(tiles.end(), disputed.begin(), disputed.end());
    return tiles;
}

bool Pages::update(const Scene& scene) {
    const Journal& journal = scene.project().labelling->journal;
    const auto done = [&](const Tile& tile) { return isDone(m_shelf, tile, *scene.project().labelling); };
    const auto isOpen = [&](const Page& page) { return !std::ranges::all_of(page.tiles, done); };
    const auto isBegun = [&](const Page& page) {
        return std::ranges::any_of(page.tiles, [&](const Tile& tile) {
            return done(tile) || (tile.reason != Reason::Disputed && !scene.labels().isOpen(tile.sample));
        });
    };
    if (const auto reopened = std::ranges::find_if(m_pages, isOpen); reopened != m_pages.end()) {
        const bool goesBack = reopened + 1 != m_pages.end();
        m_pages.erase(reopened + 1, m_pages.end());
        // A page that has not been begun gives way to one that knows of answers given elsewhere.
        if (goesBack || isBegun(m_pages.back()) || m_pages.back().revision == journal.revision ||
            !journal.undone.empty())
            return goesBack;
    }
    std::optional<std::vector<Tile>> tiles = nextTiles(scene);
    if (!tiles || (tiles->empty() && current().empty()))
        return false;
    if (!m_pages.empty() && !isBegun(m_pages.back()))
        m_pages.pop_back();
    m_pages.push_back({std::move(*tiles), journal.revision});
    return true;
}

} // namespace fuzzyscope
