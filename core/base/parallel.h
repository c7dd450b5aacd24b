#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace fuzzyscope {

/// Calls work(first, count) for pieces of 0..total-1. The pieces do not depend on the number of threads, so neither
/// does a result. OpenMP would leave its threads spinning beside the window.
template <typename Work>
void inPieces(int total, int pieceSize, int threads, const Work& work) {
    std::atomic<int> next = 0;
    const auto serve = [&] {
        for (int first = next.fetch_add(pieceSize); first < total; first = next.fetch_add(pieceSize))
            work(first, std::min(pieceSize, total - first));
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads && thread * pieceSize < total; ++thread)
        helpers.push_back(std::async(std::launch::async, serve));
    serve();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace fuzzyscope
