#pragma once

#include "core/regression/member_trainer.h"

#include <functional>

namespace fuzzyscope {

/// A member in training, with how it did at the end of its last round. It stays on the thread that made it.
class MemberSeat {
public:
    /// `start` is the member to go on from, or null.
    MemberSeat(const Lessons& lessons, const Study& study, const Variant& variant, int fold, std::uint64_t seed,
               const Member* start);

    /// Takes the steps from `first` up to `end`, and then scores the member. If `goesOn` ends that early, nothing that
    /// can be seen here changes.
    void advance(std::int64_t first, std::int64_t end, const std::function<bool()>& goesOn);

    const Member& member() const { return m_member; }
    bool isFinite() const;
    /// Some rows of its fold, and its draws for them.
    const std::vector<int>& validating() const { return m_validating; }
    const Matrix& draws() const { return m_draws; }
    /// Without its epoch.
    const GanPoint& point() const { return m_point; }

private:
    void score();
    double meanError(const Matrix& draws, std::span<const int> rows) const;

    const Lessons& m_lessons;
    const Column& m_target;
    std::vector<int> m_validating;
    /// Some of the rows that it trains on.
    std::vector<int> m_training;
    std::unique_ptr<MemberTrainer> m_trainer;
    Member m_member;
    Matrix m_draws;
    GanPoint m_point;
};

} // namespace fuzzyscope
