#include "app/gui/matchups/member_list_dialog.h"

#include "app/core/analysis_text.h"
#include "app/gui/builder/popups.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QListWidget>

namespace tensai::gui {

MemberListDialog::MemberListDialog(const Context& context, MemberList list, QWidget* parent)
    : QDialog(parent), context_(context), pack_(context.workspace.pack()), list_(list),
      seen_(recallMembers(context.workspace, list)),
      rows_(named(new QListWidget, "memberList", Tr::tr("Creatures and builds"))), count_(new Label) {
    const bool ofOpponents = list == MemberList::Opponents;
    setObjectName("memberListDialog");
    setWindowTitle(ofOpponents ? Tr::tr("My list of opponents") : Tr::tr("Creatures to choose from"));
    auto* purpose = new Label(
        ofOpponents
            ? Tr::tr("Tick the opponents that you expect to meet.")
            : Tr::tr("Tick the creatures that may be suggested. Each gets the build that suits your team."));
    QLineEdit* typed = searchBox("memberListSearch", Tr::tr("Search by creature, move or item"));
    QPushButton* all = button("tickAll", Tr::tr("Tick all"));
    QPushButton* none = button("tickNone", Tr::tr("Tick none"));
    QPushButton* fromTeam = button("tickTeam", Tr::tr("Add a saved team’s members"), "people");
    QPushButton* cancel = button("cancelList", Tr::tr("Cancel"));
    QPushButton* save = primaryButton("saveList", Tr::tr("Save"));
    auto* parts = column({purpose->wrapped(),
                          row({{typed, 1}, all, none}),
                          {rows_, 1},
                          row({fromTeam, count_, Stretch{}, cancel, save})});
    parts->setContentsMargins(wideGap, wideGap, wideGap, wideGap);
    setLayout(parts);
    resize(820, 560);
    save->setDefault(true);
    rows_->setUniformItemSizes(true);
    rows_->setIconSize({22, 22});
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Member& member : rosterOf(*pack_))
        addRow(member, Qt::Unchecked);
    tick(seen_);

    connect(typed, &QLineEdit::textChanged, this, &MemberListDialog::search);
    connect(rows_, &QListWidget::itemChanged, this, &MemberListDialog::count);
    connect(all, &QPushButton::clicked, this, [this] { tickShown(Qt::Checked); });
    connect(none, &QPushButton::clicked, this, [this] { tickShown(Qt::Unchecked); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &QDialog::accept);
    connect(&context.workspace, &Workspace::packChanged, this, &QDialog::reject);
    connect(fromTeam, &QPushButton::clicked, this, [this, fromTeam] {
        popUpTeamChooser(*fromTeam, context_.teams, [this](TeamId team) {
            tick(context_.teams.find(team)->team.members);
            rows_->scrollToBottom();
        });
    });
}

void MemberListDialog::accept() {
    if (attempt(this, Tr::tr("The list was not saved"),
                [&] { rememberMembers(context_.workspace, list_, seen_, ticked()); }))
        QDialog::accept();
}

void MemberListDialog::addRow(const Member& member, Qt::CheckState state) {
    const Creature& creature = pack_->creatures[member.creature];
    auto* item = new QListWidgetItem(iconOf(creature),
                                     fill(Tr::tr("%1: %2"), creature.name, buildText(*pack_, member.build)));
    item->setCheckState(state);
    members_.push_back({member.creature, member.build});
    rows_->addItem(item);
}

void MemberListDialog::tick(std::span<const Member> members) {
    const QSignalBlocker silence(rows_);
    for (const Member& member : members) {
        const auto listed = std::ranges::find(members_, Member{member.creature, member.build});
        if (listed == members_.end())
            addRow(member, Qt::Checked);
        else
            rows_->item(static_cast<int>(listed - members_.begin()))->setCheckState(Qt::Checked);
    }
    count();
}

void MemberListDialog::tickShown(Qt::CheckState state) {
    const QSignalBlocker silence(rows_);
    for (int row = 0; row < rows_->count(); ++row) {
        if (!rows_->isRowHidden(row))
            rows_->item(row)->setCheckState(state);
    }
    count();
}

void MemberListDialog::search(const QString& typed) {
    for (int row = 0; row < rows_->count(); ++row)
        rows_->setRowHidden(row, !rows_->item(row)->text().contains(typed.trimmed(), Qt::CaseInsensitive));
}

void MemberListDialog::count() {
    count_->setText(fill(Tr::tr("%1 ticked"), ticked().size()));
}

std::vector<Member> MemberListDialog::ticked() const {
    std::vector<Member> members;
    for (int row = 0; row < rows_->count(); ++row) {
        if (rows_->item(row)->checkState() == Qt::Checked)
            members.push_back(members_[row]);
    }
    return members;
}

} // namespace tensai::gui
