#pragma once

#include "core/base/parallel.h"

#include <functional>
#include <stop_token>

namespace fuzzyscope {

/// Thrown through a job whose stop was requested.
struct Cancelled : std::exception {};

/// How long work is run, followed and stopped.
struct Job {
    int threads = 1;
    std::stop_token stop;
    /// Told the fraction that is done, on the thread that started the work.
    std::function<void(double)> progressed;

    void report(double fraction) const {
        if (progressed)
            progressed(fraction);
    }

    template <typename Work>
    void share(int total, int pieceSize, const Work& work) const {
        inPieces(total, pieceSize, threads, [&](int first, int count) {
            if (stop.stop_requested())
                throw Cancelled();
            work(first, count);
        });
    }

    /// The same, and reports how much of it is done.
    template <typename Work>
    void shareReporting(int total, int pieceSize, const Work& work) const {
        share(total, pieceSize, [&, starter = std::this_thread::get_id()](int first, int count) {
            if (std::this_thread::get_id() == starter)
                report(static_cast<double>(first) / total);
            work(first, count);
        });
    }

    /// For work on one thread, between its pieces.
    void proceed(double fraction) const {
        report(fraction);
        if (stop.stop_requested())
            throw Cancelled();
    }
};

} // namespace fuzzyscope
