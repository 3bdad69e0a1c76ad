#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace tensai::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept;

/// Runs the suite that the first argument names by its file, and hands the others to Qt Test.
int runSuite(QStringList arguments);

} // namespace tensai::test

/// Makes a Qt Test class the suite of its file.
#define TENSAI_SUITE(Class)                                                                                  \
    [[maybe_unused]] static const bool registered##Class = tensai::test::registerSuite(                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
