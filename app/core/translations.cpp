#include "app/core/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace tensai {
namespace {

bool installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(QLocale(), name, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations() {
    const QString folder = QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                  "tensai-lab/translations", QStandardPaths::LocateDirectory);
    // Qt's own words change only along with ours, so that no dialog mixes two languages.
    if (!folder.isEmpty() && installCatalogue("tensai", folder))
        installCatalogue("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tensai
