#include "app/core/files.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/theme/icons.h"
#include "model/error.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

int main(int argc, char** argv) {
    using namespace tensai;
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(TENSAI_VERSION);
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
        Workspace workspace(parser.value(library), parser.isSet(pack)
                                                       ? readPack(readFile(parser.value(pack), maxPackBytes))
                                                       : nullptr);
        gui::MainWindow window(workspace);
        window.show();
        return QApplication::exec();
    } catch (const Error& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
