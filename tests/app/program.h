#pragma once

#include "tests/support/fixtures.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <sys/resource.h>

namespace fuzzyscope::testing {

/// For the suites that run the real program.
class ProgramSuite : public QObject {
protected:
    struct Result {
        int status;
        QString out;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
    };

    std::unique_ptr<Scratch> m_scratch;

    /// Starts the real program in the scratch folder, with no display.
    void start(QProcess& process, const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch->path("").c_str());
        process.start(QCoreApplication::applicationDirPath() + "/fuzzyscope", QProcess::splitCommand(arguments));
    }

    static Result finish(QProcess& process) {
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Result runWithin(rlim_t bytesOfMemory, const QString& arguments) const {
        QProcess process;
        process.setChildProcessModifier(
            [limit = rlimit{bytesOfMemory, bytesOfMemory}] { setrlimit(RLIMIT_AS, &limit); });
        start(process, arguments);
        return finish(process);
    }

    Result run(const QString& arguments) const {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }
};

} // namespace fuzzyscope::testing
