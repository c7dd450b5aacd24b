#include "core/base/stopwatch.h"
#include "tests/support/suite.h"
#include "tests/ui/clicker.h"

#include <dlfcn.h>
#include <malloc.h>

namespace fuzzyscope::testing {

/// FUZZYSCOPE_CLICKER_SECONDS makes it a long run, and FUZZYSCOPE_CLICKER_SEED chooses other gestures.
class ClickerTest : public QObject {
    Q_OBJECT

    static constexpr int stepsOfAShortRun = 330;
    /// Caches take about this long to fill, so shorter runs say nothing about leaks.
    static constexpr int secondsToJudgeMemory = 60;
    static constexpr double allowedGrowth = 8;

    int m_seconds = qEnvironmentVariableIntValue("FUZZYSCOPE_CLICKER_SECONDS");

    static double megabytesInUse() {
        // A sanitizer has an allocator of its own, which malloc's figures miss.
        if (void* count = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes"))
            return static_cast<double>(reinterpret_cast<std::size_t (*)()>(count)()) / 1e6;
        const auto heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
    }

    /// The offscreen platform's complaints would use up Qt Test's allowance of messages, and hide the figures.
    static void dropPlatformWarnings() {
        static const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    usual(type, context, text);
            });
    }

    void clickForAThird(Clicker& clicker, bool mayReopen) const {
        const Stopwatch watch;
        for (int step = 0; m_seconds > 0 ? 3 * watch.seconds() < m_seconds : 3 * step < stepsOfAShortRun; ++step)
            clicker.step(mayReopen);
    }

    static double megabytesAtRest(Clicker& clicker) {
        clicker.comeToRest();
        const double megabytes = megabytesInUse();
        clicker.openFirstProject();
        return megabytes;
    }

public:
    /// Qt Test would end a test after five minutes. The clicker's own watchdog looks at each step instead.
    ClickerTest() { qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(1000LL * (m_seconds + 900))); }

private Q_SLOTS:
    void survivesAnImpatientUser() {
        dropPlatformWarnings();
        const int seed = qEnvironmentVariableIntValue("FUZZYSCOPE_CLICKER_SEED");
        Clicker clicker(seed);
        double early = 0;
        double late = 0;
        const QString failure = failureOf([&] {
            clickForAThird(clicker, true);
            early = megabytesAtRest(clicker);
            clickForAThird(clicker, true);
            // One window lives through the last third, so that what it hoards shows too.
            clickForAThird(clicker, false);
            late = megabytesAtRest(clicker);
        });
        int total = 0;
        for (const auto& [name, count] : clicker.performed()) {
            qInfo("%6d %s", count, name.c_str());
            total += count;
        }
        qInfo("Seed %d, %d steps. At rest: %.1f MB after the first third, %.1f MB at the end", seed, total, early,
              late);
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        QVERIFY(total > stepsOfAShortRun / 4);
        if (m_seconds < secondsToJudgeMemory)
            return;
        for (const auto& [name, count] : clicker.performed())
            QVERIFY2(count > 0, name.c_str());
        QVERIFY(late - early < allowedGrowth);
    }
};

FUZZYSCOPE_SUITE(ClickerTest)

} // namespace fuzzyscope::testing

#include "clicker_test.moc"
