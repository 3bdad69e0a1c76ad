#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QtGlobal>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    // No test, and no program that one starts, may touch the user's own library or settings.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TENSAI_TEST_PLATFORM", "offscreen").toLocal8Bit());

    const Application application(argc, argv);
    return tensai::test::runSuite(QCoreApplication::arguments());
}
