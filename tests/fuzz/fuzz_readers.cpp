// libFuzzer's entry. scripts/fuzz builds and runs it.

#include "core/project/safetensors.h"
#include "tests/fuzz/read_every_way.h"

#include <sys/mman.h>
#include <unistd.h>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace fuzzyscope;
    static const int file = memfd_create("input", 0);
    if (ftruncate(file, 0) != 0 || std::cmp_not_equal(pwrite(file, bytes, size, 0), size))
        std::abort();
    testing::readEveryWay(concat("/proc/self/fd/", file));
    try {
        fromSafetensors(std::as_bytes(std::span(bytes, size)));
    } catch (const Error&) {
        // Refusing is a right answer.
    }
    return 0;
}
