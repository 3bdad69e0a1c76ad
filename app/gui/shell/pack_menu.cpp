#include "app/gui/shell/pack_menu.h"

#include "app/core/files.h"
#include "app/gui/dex/pack_import_dialog.h"
#include "app/gui/shell/house_rules_dialog.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "model/formats/pack_json.h"
#include "model/pack_editing.h"
#include "model/text.h"

#include <QActionGroup>

namespace tensai::gui {
namespace {

QString nameAndRevision(const QString& name, const QString& revision) {
    return fill(Tr::tr("%1 · revision %2"), name, revision);
}

} // namespace

PackMenu::PackMenu(const Context& context, QWidget* window)
    : QMenu(Tr::tr("&Pack"), window), context_(context), choices_(new QActionGroup(this)) {
    setObjectName("packMenu");
    addSeparator();
    addAction(Tr::tr("&House rules…"), this, [this, window] {
        present(new HouseRulesDialog(context_.workspace, window));
    })->setObjectName("houseRules");
    addAction(Tr::tr("&Import a pack…"), this, [this, window] {
        askToImportPack(context_, window);
    })->setObjectName("importPack");
    addAction(Tr::tr("&Export this pack…"), this, [this, window] {
        askToExportPack(context_, window);
    })->setObjectName("exportPack");
    connect(this, &QMenu::aboutToShow, this, [this, window] {
        attempt(window, Tr::tr("The packs could not be listed."), [this] { listPacks(); });
    });
}

QString PackMenu::summary() const {
    const Pack& pack = context_.pack();
    const QString text = nameAndRevision(pack.name(), pack.revision());
    return pack.rules() == context_.workspace.packRules() ? text : fill(Tr::tr("%1 · house rules"), text);
}

void PackMenu::listPacks() {
    qDeleteAll(choices_->actions());
    for (const PackSummary& pack : context_.workspace.packs()) {
        QAction* choice = choices_->addAction(plainButtonText(nameAndRevision(pack.name, pack.revision)));
        choice->setCheckable(true);
        choice->setChecked(pack.id == context_.workspace.packId());
        connect(choice, &QAction::triggered, this, [this, id = pack.id] {
            context_.workspace.choosePack(
                id, {this, {}, showingError(parentWidget(), Tr::tr("The pack was not changed."))});
        });
    }
    insertActions(actions().constFirst(), choices_->actions());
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
            remarks << (pack->family() == inUse->family()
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
    askFileToOpen(window, Tr::tr("Import a pack"), Tr::tr("Packs (*.json);;All files (*)"),
                  [context, window](const QString& path) {
                      offerToImport(context, window, readFile(path, maxPackBytes));
                  });
}

void askToExportPack(const Context& context, QWidget* window) {
    askFileToSave(
        window, Tr::tr("Export this pack"), Tr::tr("Packs (*.json)"), context.pack().name() + ".json",
        [pack = context.workspace.pack()] { return writePack(pack->data()); },
        context.navigator.tellingOfFile());
}

} // namespace tensai::gui
