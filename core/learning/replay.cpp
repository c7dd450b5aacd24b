#include "core/learning/replay.h"

namespace fuzzyscope {

void Replay::record(double epoch, std::span<const int> followed, const Matrix& positions, const TermLayer& terms) {
    ReplayFrame frame{epoch, {followed.begin(), followed.end()}, Matrix(countOf(followed), 2), terms.flattened()};
    for (int index = 0; index < countOf(followed); ++index)
        frame.spots.setRow(index, positions.row(followed[index]).first(std::min(positions.columns, 2)));
    add(std::move(frame));
}

void Replay::add(ReplayFrame frame) {
    std::erase_if(m_frames, [&](const auto& old) { return old->epoch >= frame.epoch; });
    m_frames.push_back(std::make_shared<ReplayFrame>(std::move(frame)));
    if (frameCount() <= mostReplayFrames)
        return;
    // By the epoch's root, because a map changes fastest at first.
    std::pair narrowest(HUGE_VAL, 1);
    for (int index = 1; index + 1 < frameCount(); ++index)
        narrowest =
            std::min(narrowest, {std::sqrt(m_frames[index + 1]->epoch) - std::sqrt(m_frames[index - 1]->epoch), index});
    m_frames.erase(m_frames.begin() + narrowest.second);
}

void Replay::dropAfter(double epoch) {
    std::erase_if(m_frames, [&](const auto& frame) { return frame->epoch > epoch; });
}

double Replay::epochAt(double moment) const {
    const int first = static_cast<int>(moment);
    return std::lerp(frame(first).epoch, frame(std::min(first + 1, frameCount() - 1)).epoch, moment - first);
}

LatentMap Replay::mapAt(double moment, int sampleCount) const {
    const ReplayFrame& from = frame(static_cast<int>(moment));
    const ReplayFrame& to = frame(std::min(static_cast<int>(moment) + 1, frameCount() - 1));
    const auto share = static_cast<float>(moment - std::floor(moment));
    const auto blend = [&](std::span<float> values, std::span<const float> goal) {
        for (std::size_t index = 0; index < values.size(); ++index)
            values[index] += share * (goal[index] - values[index]);
    };

    LatentMap map{Matrix(sampleCount, 2, NAN), from.terms};
    for (int index = 0; index < countOf(from.samples); ++index) {
        const int sample = from.samples[index];
        map.positions.setRow(sample, from.spots.row(index));
        if (const auto later = std::ranges::lower_bound(to.samples, sample);
            later != to.samples.end() && *later == sample)
            blend(map.positions.row(sample), to.spots.row(static_cast<int>(later - to.samples.begin())));
    }
    for (int term = 0; term < from.terms.count(); ++term) {
        if (from.terms.has(term) && to.terms.has(term)) {
            blend(map.terms.centres.row(term), to.terms.centres.row(term));
            blend(map.terms.shapes.row(term), to.terms.shapes.row(term));
        }
    }
    return map;
}

} // namespace fuzzyscope
