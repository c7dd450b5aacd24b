#pragma once

namespace fuzzyscope::kernels {

/// Calls work(0) to work(count - 1) on the OpenMP threads that LibTorch also uses. A thread of its own would take
/// longer to start than most of this work takes.
template <typename Work>
void sideBySide(int count, int threads, const Work& work) {
#pragma omp parallel for num_threads(threads) if (threads > 1 && count > 1)
    for (int index = 0; index < count; ++index)
        work(index);
}

} // namespace fuzzyscope::kernels
