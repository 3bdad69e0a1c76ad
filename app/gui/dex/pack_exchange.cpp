#include "app/gui/dex/pack_exchange.h"

#include "app/core/files.h"
#include "app/gui/dex/pack_import_dialog.h"
#include "app/gui/widgets/dialogs.h"
#include "model/formats/pack_json.h"
#include "model/pack_editing.h"
#include "model/text.h"

namespace tensai::gui {

QString nameAndRevision(const QString& name, const QString& revision) {
    return fill(Tr::tr("%1 · revision %2"), name, revision);
}

void offerToImport(const Context& context, QWidget* window, const QByteArray& json) {
    auto* dialog = new PackImportDialog(
        context, window, Tr::tr("Import and use this pack?"),
        fill(
            Tr::tr(
                "This is how it differs from %1, which is kept under the Pack menu, with all of your teams."),
            quoted(context.pack().name())));
    dialog->preview([context, window, dialog, json, inUse = context.workspace.pack()] {
        const PackPtr pack = readPack(json);
        QStringList remarks;
        if (!keepsIdsOf(*pack, *inUse))
            remarks << (sameName(pack->family(), inUse->family())
                            ? Tr::tr("A team that uses an entry which this pack lacks is not shown while it "
                                     "is in use.")
                            : Tr::tr("It is of another family, so your present teams are not shown while it "
                                     "is in use."));
        return PackImportDialog::Preview{
            pack, remarks, [=, title = nameAndRevision(quoted(pack->name()), pack->revision())] {
                dialog->setQuestion(fill(Tr::tr("Import and use the pack %1?"), title));
                QObject::connect(dialog, &QDialog::accepted, window, [=] {
                    const auto tell = [=] {
                        context.navigator.notify(fill(Tr::tr("Now using %1."), quoted(pack->name())));
                    };
                    context.workspace.importPack(
                        *pack, {window, tell, showingError(window, Tr::tr("The pack was not imported."))});
                });
            }};
    });
    present(dialog);
}

void askToImportPack(const Context& context, QWidget* window) {
    askFileToRead(window, Tr::tr("Import a pack"), Tr::tr("Packs (*.json);;All files (*)"),
                  [context, window](const QString& path) {
                      return
                          [=, json = readFile(path, maxPackBytes)] { offerToImport(context, window, json); };
                  });
}

void askToExportPack(const Context& context, QWidget* window) {
    askFileToSave(
        window, Tr::tr("Export this pack"), Tr::tr("Packs (*.json)"), context.pack().name() + ".json",
        [pack = context.workspace.pack()] { return writePack(pack->data()); },
        context.navigator.tellingOfFile());
}

} // namespace tensai::gui
