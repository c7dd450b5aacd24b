#include "core/workflow/training_lock.h"

#include "core/base/error.h"

namespace fuzzyscope {

std::unique_ptr<QLockFile> lockForTraining(const std::filesystem::path& project) {
    auto lock = std::make_unique<QLockFile>(QString::fromStdString(canonical(project).string() + ".lock"));
    lock->setStaleLockTime(0); // A lock is stale when its process is gone, however old it is.
    if (lock->tryLock(0))
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        throw Error("another process is training ", project.string());
    throw Error("cannot write in the folder of ", project.string());
}

} // namespace fuzzyscope
