#include "app/core/files.h"
#include "app/core/translations.h"
#include "app/core/workspace.h"
#include "app/gui/shell/launch.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/dialogs.h"
#include "model/error.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace tensai;
    const QApplication application(argc, argv);
    installTranslations();
    QApplication::setApplicationVersion(TENSAI_VERSION);
    QApplication::setApplicationDisplayName(Tr::tr("Tensai Lab"));
    QApplication::setDesktopFileName("org.tensailab.TensaiLab");
    QApplication::setWindowIcon(gui::artIcon("app"));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A team builder and damage calculator for Tensai."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption pack("pack", Tr::tr("Use this pack in place of the current one."), "FILE");
    const QCommandLineOption library("library", Tr::tr("Use this library."), "FILE",
                                     Workspace::defaultLibraryPath());
    parser.addOptions({pack, library});
    parser.process(application);

    try {
        return gui::launch(parser.value(library), parser.isSet(pack)
                                                      ? readPack(readFile(parser.value(pack), maxPackBytes))
                                                      : nullptr);
    } catch (const Error& error) {
        qCritical("%s", error.what());
        gui::showError(nullptr, Tr::tr("Tensai Lab cannot start."), error.message());
        QApplication::exec();
        return EXIT_FAILURE;
    }
}
