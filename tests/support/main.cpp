#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

#include <filesystem>
#include <map>

namespace fuzzyscope::testing {
namespace {

auto& suites() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, const std::function<std::unique_ptr<QObject>()>& make) {
    return suites().emplace(std::filesystem::path(file).stem(), make).second;
}

QString failureOf(const std::function<void()>& act) {
    try {
        act();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace fuzzyscope::testing

/// Usage: PROGRAM SUITE [arguments of Qt Test]
int main(int argc, char** argv) {
    // Tests touch neither the user's display nor the user's settings and projects.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());

    const auto& suites = fuzzyscope::testing::suites();
    const auto suite = suites.find(argc > 1 ? argv[1] : "");
    if (suite == suites.end()) {
        qWarning("The first argument must name a suite, such as %s", suites.begin()->first.c_str());
        return 2;
    }
    return QTest::qExec(suite->second().get(), QApplication::arguments().mid(1));
}
