#include "app/gui/shell/pack_menu.h"

#include "app/gui/dex/pack_exchange.h"
#include "app/gui/shell/house_rules_dialog.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "model/text.h"

#include <QActionGroup>

namespace tensai::gui {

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

} // namespace tensai::gui
