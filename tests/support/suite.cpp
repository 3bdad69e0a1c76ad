#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTest>

namespace tensai::test {
namespace {

QMap<QString, SuiteFactory>& suites() {
    static QMap<QString, SuiteFactory> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept {
    suites().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory);
    return true;
}

int runSuite(QStringList arguments) {
    const SuiteFactory factory = suites().value(arguments.value(1));
    if (factory == nullptr) {
        qCritical("Name a suite: %s", qPrintable(suites().keys().join(", ")));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(factory().get(), arguments);
}

} // namespace tensai::test
