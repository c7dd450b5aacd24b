#include "core/workflow/project_lock.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace fuzzyscope {

// QLockFile would stay locked for ever after a kill between making its file and writing to it.
ProjectLock::ProjectLock(const std::filesystem::path& project, double patience)
    : m_file(canonical(project).string() + ".lock") {
    for (const Stopwatch clock;;) {
        m_descriptor = open(m_file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (m_descriptor < 0)
            throw Error("cannot write in the folder of ", project.string(), ": ",
                        std::generic_category().message(errno));
        const int cause = flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        // The holder before may have removed the file meanwhile.
        if (struct stat status{}; cause == 0 && fstat(m_descriptor, &status) == 0 && status.st_nlink > 0)
            return;
        close(m_descriptor);
        if (cause != 0 && cause != EWOULDBLOCK)
            throw Error("cannot lock ", project.string(), ": ", std::generic_category().message(cause));
        if (cause != 0 && clock.seconds() >= patience)
            throw Error("another process is training or changing ", project.string());
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

ProjectLock::~ProjectLock() {
    unlink(m_file.c_str());
    close(m_descriptor);
}

} // namespace fuzzyscope
