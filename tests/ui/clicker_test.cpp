#include "core/base/stopwatch.h"
#include "tests/support/suite.h"
#include "tests/ui/clicker.h"

#include <QPixmapCache>
#include <dlfcn.h>
#include <malloc.h>

namespace fuzzyscope::testing {

/// FUZZYSCOPE_CLICKER_SECONDS makes it a long run, and FUZZYSCOPE_CLICKER_SEED chooses other gestures.
class ClickerTest : public QObject {
    Q_OBJECT

    static constexpr int stepsOfAShortRun = 330;
    static constexpr int stepsToMeetEverything = 800;
    /// Caches take about this long to fill, so shorter runs say nothing about leaks.
    static constexpr int secondsToJudgeMemory = 60;
    static constexpr double allowedGrowth = 8;

    /// Before a third of the run, and after it.
    using Megabytes = std::array<double, 2>;

    int m_seconds = qEnvironmentVariableIntValue("FUZZYSCOPE_CLICKER_SECONDS");

    static double megabytesInUse() {
        QPixmapCache::clear();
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

    /// A window gets buffers as its views are first shown, so it is compared only with itself. What closing and
    /// reopening loses shows while there is no window.
    void clickAndMeasure(Clicker& clicker, Megabytes& inWindow, Megabytes& withoutWindow) const {
        for (double& megabytes : inWindow) {
            clicker.openFirstProject();
            clickForAThird(clicker, false);
            clicker.comeToRest();
            megabytes = megabytesInUse();
        }
        clicker.closeWindow();
        withoutWindow[0] = megabytesInUse();
        clicker.openFirstProject();
        clickForAThird(clicker, true);
        clicker.closeWindow();
        withoutWindow[1] = megabytesInUse();
    }

public:
    /// Qt Test would end a test after five minutes. The clicker's own watchdog looks at each step instead.
    ClickerTest() { qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(1000LL * (m_seconds + 900))); }

private Q_SLOTS:
    void survivesAnImpatientUser() {
        dropPlatformWarnings();
        const int seed = qEnvironmentVariableIntValue("FUZZYSCOPE_CLICKER_SEED");
        Clicker clicker(seed);
        Megabytes inWindow{};
        Megabytes withoutWindow{};
        const QString failure = failureOf([&] { clickAndMeasure(clicker, inWindow, withoutWindow); });
        int total = 0;
        for (const auto& [name, count] : clicker.performed()) {
            qInfo("%6d %s", count, name.c_str());
            total += count;
        }
        qInfo("Seed %d, %d steps", seed, total);
        qInfo("At the start page: %.1f MB after one third, %.1f MB after two", inWindow[0], inWindow[1]);
        qInfo("Without a window: %.1f MB after two thirds, %.1f MB at the end", withoutWindow[0], withoutWindow[1]);
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        QVERIFY(total > stepsOfAShortRun / 4);
        for (const auto& [name, count] : clicker.performed())
            QVERIFY2(count > 0 || total < stepsToMeetEverything, name.c_str());
        if (m_seconds < secondsToJudgeMemory)
            return;
        QVERIFY(inWindow[1] - inWindow[0] < allowedGrowth);
        QVERIFY(withoutWindow[1] - withoutWindow[0] < allowedGrowth);
    }
};

FUZZYSCOPE_SUITE(ClickerTest)

} // namespace fuzzyscope::testing

#include "clicker_test.moc"
