#include "core/workflow/first_placement.h"

#include "core/learning/predictor.h"

#include <sys/resource.h>
#include <unistd.h>

namespace fuzzyscope {
namespace {

void placeAll(const std::stop_token& stop, const Checkpoint& checkpoint, const SampleSet& samples,
              Mailbox<Matrix>& positions) {
    constexpr int lowestPriority = 19;
    setpriority(PRIO_PROCESS, gettid(), lowestPriority); // On Linux this is for one thread.
    try {
        const Predictor predictor(checkpoint);
        for (int first = 0; first < samples.count() && !stop.stop_requested(); first += inferenceBatch) {
            const Matrix means = predictor.encode(samples, first, std::min(inferenceBatch, samples.count() - first));
            positions.update([&](Matrix& done) { done.append(means); });
        }
    } catch (const std::exception&) {
        // Training runs the same network and reports the failure itself. The rest appear as it reaches them.
    }
}

} // namespace

FirstPlacement::FirstPlacement(Checkpoint checkpoint, const SampleSet& samples)
    : m_thread(placeAll, std::move(checkpoint), std::cref(samples), std::ref(m_positions)) {}

} // namespace fuzzyscope
