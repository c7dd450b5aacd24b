#include "core/labelling/neighbourhood.h"

#include "core/base/shuffle.h"
#include "core/labelling/features.h"
#include "core/labelling/vectors.h"
#include "core/learning/algebra.h"
#include "core/learning/kernels/scanning.h"

namespace fuzzyscope {

namespace {

void seatAtNearest(std::span<const int> samples, const Matrix& features, const Matrix& centres,
                   std::vector<Seat>& seats, const Job& job) {
    job.share(countOf(samples), 200, [&](int first, int count) {
        const Matrix similarities = rowDots(features.rowsAt(samples.subspan(first, count)), centres);
        for (int index = 0; index < count; ++index) {
            const std::span<const float> row = similarities.row(index);
            const int best = std::min(kernels::firstReaching(row, kernels::barOfHighest(row, 1)), countOf(row) - 1);
            seats[samples[first + index]] = {best, row[best]};
        }
    });
}

/// Spherical k-means. More rounds than two gain nothing.
std::vector<Seat> seatSamples(const Matrix& features, const Job& job) {
    constexpr int rounds = 2;
    constexpr int mostFitted = 60'000;
    const std::vector<int> order = shuffledRange(features.rows, 2);
    const std::span<const int> fitted = std::span(order).first(std::min(features.rows, mostFitted));
    const int cellCount = std::min(features.rows, maxCells);
    Matrix centres = features.rowsAt(fitted.first(cellCount));
    std::vector<Seat> seats(features.rows);
    for (int round = 0; round < rounds; ++round) {
        seatAtNearest(fitted, features, centres, seats, job);
        centres = Matrix(cellCount, features.columns);
        for (const int sample : fitted)
            addScaled(centres.row(seats[sample].cell), 1, features.row(sample));
        for (int cell = 0; cell < cellCount; ++cell)
            normalise(centres.row(cell));
    }
    seatAtNearest(order, features, centres, seats, job);

    // Numbered afresh, so that no cell is empty.
    std::vector<int> numbers(cellCount, -1);
    int used = 0;
    for (Seat& seat : seats) {
        if (numbers[seat.cell] < 0)
            numbers[seat.cell] = used++;
        seat.cell = numbers[seat.cell];
    }
    return seats;
}

/// The square of the regularised inverse of the cells' normalised Laplacian. Most of its constant part is taken out,
/// because that would let one answer speak for every sample.
Matrix kernelOf(const Neighbourhood& near) {
    constexpr float locality = 0.03F;
    constexpr float constantRemoved = 0.9F;
    const int count = near.cellCount();
    Matrix laplacian(count, count);
    std::vector<float> roots(count, 1e-6F);
    for (int sample = 0; sample < near.graph.sampleCount(); ++sample) {
        for (const Link& link : near.graph.linksOf(sample)) {
            laplacian(near.cellOf(sample), near.cellOf(link.sample)) -= link.weight;
            roots[near.cellOf(sample)] += link.weight;
        }
    }
    for (float& degree : roots)
        degree = std::sqrt(degree);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column)
            laplacian(row, column) /= roots[row] * roots[column];
        laplacian(row, row) += 1 + locality;
    }
    Matrix root = inverseOf(laplacian);
    normalise(roots);
    for (int row = 0; row < count; ++row) {
        addScaled(root.row(row), -constantRemoved / locality * roots[row], roots);
        normalise(root.row(row));
    }
    return rowDots(root, root);
}

} // namespace

Survey surveySamples(const SampleSet& samples, const Job& job) {
    job.report(0);
    Matrix features = featuresOf(samples, job);
    job.report(0.35);
    std::vector<Link> nearest = nearestNeighbours(features, job);
    job.report(0.75);
    // Smoothing first keeps a cell from straddling a gap that the graph respects.
    if (features.rows > 10 * neighboursEach) {
        const Graph graph(features.rows, nearest);
        features = graph.smoothed(graph.smoothed(features));
    }
    for (int sample = 0; sample < features.rows; ++sample)
        normalise(features.row(sample));
    return {std::move(nearest), seatSamples(features, job)};
}

Neighbourhood::Neighbourhood(const Survey& survey)
    : graph(countOf(survey.seats), survey.nearest), seats(survey.seats),
      members(std::ranges::max(seats, {}, &Seat::cell).cell + 1) {
    for (int sample = 0; sample < countOf(seats); ++sample)
        members[cellOf(sample)].push_back(sample);
    for (std::vector<int>& cell : members)
        std::ranges::stable_sort(cell, std::greater{}, [&](int sample) { return seats[sample].typicality; });
    kernel = kernelOf(*this);
}

} // namespace fuzzyscope
