#pragma once

#include "core/base/error.h"

#include <QTest>

#include <functional>

namespace fuzzyscope::testing {

/// Makes a test class known under the name of its file, which is how ctest asks for it.
bool registerSuite(const char* file, const std::function<std::unique_ptr<QObject>()>& make);

/// The message of the Error that `act` throws, or an empty string.
QString failureOf(const std::function<void()>& act);

} // namespace fuzzyscope::testing

#define FUZZYSCOPE_SUITE(Class)                                                                                        \
    const bool isRegistered##Class = fuzzyscope::testing::registerSuite(__FILE__, std::make_unique<Class>);

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), fuzzyscope::concat(actual, " is not ", expected).c_str())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searched = text;                                                                                \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)

#define VERIFY_FAILS(statement, cause)                                                                                 \
    do {                                                                                                               \
        const QString message = fuzzyscope::testing::failureOf([&] { statement; });                                    \
        VERIFY_CONTAINS(message, cause);                                                                               \
    } while (false)
