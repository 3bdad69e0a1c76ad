#include "app/gui/shell/pack_menu.h"

#include "app/core/files.h"
#include "app/gui/shell/house_rules_dialog.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "model/formats/pack_json.h"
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
        askFileToOpen(window, Tr::tr("Import a pack"), Tr::tr("Packs (*.json);;All files (*)"),
                      [this, window](const QString& path) {
                          offerToImport(context_, window, readPack(readFile(path, maxPackBytes)));
                      });
    })->setObjectName("importPack");
    addAction(Tr::tr("&Export this pack…"), this, [this, window] {
        askFileToSave(window, Tr::tr("Export this pack"), Tr::tr("Packs (*.json)"),
                      context_.pack().name() + ".json", [this](const QString& path) {
                          writeFile(path, writePack(context_.pack().data()));
                          context_.navigator.notify(fill(Tr::tr("Saved %1."), path));
                      });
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
            attempt(parentWidget(), Tr::tr("The pack was not changed."),
                    [&] { context_.workspace.choosePack(id); });
        });
    }
    insertActions(actions().constFirst(), choices_->actions());
}

void offerToImport(const Context& context, QWidget* window, const PackPtr& pack) {
    const QString contents =
        fill(Tr::tr("Creatures: %1. Moves: %2. Weapons: %3. Trinkets: %4."), pack->creatures.size(),
             pack->moves.size(), pack->weapons.size(), pack->trinkets.size());
    confirm(
        window,
        fill(Tr::tr("Import and use the pack %1?"), nameAndRevision(quoted(pack->name()), pack->revision())),
        contents + '\n' + Tr::tr("Your other packs and their teams are kept, under the Pack menu."),
        Tr::tr("Import"), [context, pack] {
            context.workspace.importPack(*pack);
            context.navigator.notify(fill(Tr::tr("Now using %1."), quoted(pack->name())));
        });
}

} // namespace tensai::gui
