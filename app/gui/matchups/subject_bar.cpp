#include "app/gui/matchups/subject_bar.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/popups.h"
#include "app/gui/matchups/member_list_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"

#include <QMenu>
#include <QSpinBox>

namespace tensai::gui {

SubjectBar::SubjectBar(const Context& context)
    : context_(context), choice_(OppositionChoice::recall(context.workspace)),
      team_(named(button("", {}, "chevron-down"), "matchupsTeam", Tr::tr("Your team"))),
      opponents_(named(button("", {}), "matchupsOpponents", Tr::tr("The opponents"))),
      depth_(named(new QSpinBox, "matchupsDepth", Tr::tr("How many turns to look ahead"))) {
    team_->setToolTip(Tr::tr("Choose another of your teams"));
    opponents_->setMenu(makeOpponentsMenu());
    depth_->setRange(1, OppositionChoice::deepest);
    depth_->setValue(choice_.depth);
    depth_->setToolTip(
        plainTooltip(Tr::tr("Each further turn is more exact, and takes about ten times as long. A duel that "
                            "is still going by then counts as the lead in HP.")));
    QPushButton* edit = button("editTeam", Tr::tr("Edit this team"), "sliders");
    setLayout(row({new Label(Tr::tr("Your team")), team_, new Label(Tr::tr("against")), opponents_,
                   new Label(Tr::tr("looking")), depth_, new Label(Tr::tr("turns ahead")), Stretch{}, edit}));

    connect(team_, &QPushButton::clicked, this, [this] {
        popUpTeamChooser(*team_, context_.teams,
                         [this](TeamId team) { context_.navigator.setCurrentTeam(team); });
    });
    connect(depth_, &QSpinBox::valueChanged, this, [this](int depth) {
        choice_.depth = depth;
        choose(choice_.kind);
    });
    connect(edit, &QPushButton::clicked, this, [this] {
        context_.navigator.go(request::ShowTeam{context_.navigator.currentTeam().value_or(TeamId{})});
    });
}

QMenu* SubjectBar::makeOpponentsMenu() {
    using Kind = OppositionChoice::Kind;
    auto* menu = new QMenu(this);
    const auto add = [&](const char* objectName, const QString& text, const std::function<void()>& chosen) {
        menu->addAction(text, this, chosen)->setObjectName(objectName);
    };
    add("againstRoster", Tr::tr("The whole roster, in ready-made builds"), [this] { choose(Kind::Roster); });
    add("againstTeam", Tr::tr("A saved team…"), [this] {
        popUpTeamChooser(*opponents_, context_.teams, [this](TeamId team) {
            choice_.team = team;
            choose(Kind::Team);
        });
    });
    add("againstList", Tr::tr("My list"), [this] {
        if (recallMembers(context_.workspace, MemberList::Opponents).empty())
            editList();
        else
            choose(Kind::List);
    });
    menu->addSeparator();
    add("editList", Tr::tr("Edit my list…"), [this] { editList(); });
    return menu;
}

void SubjectBar::showSubject(const SavedTeam* team, const Opposition& opposition) {
    showOnButton(*team_, team != nullptr ? nameOf(team->team) : Tr::tr("Choose a team"));
    showOnButton(*opponents_, opposition.name());
}

void SubjectBar::choose(OppositionChoice::Kind kind) {
    choice_.kind = kind;
    emit changed();
    choice_.remember(context_.workspace);
}

void SubjectBar::editList() {
    auto* dialog = new MemberListDialog(context_, MemberList::Opponents, window());
    connect(dialog, &QDialog::accepted, this, [this] { choose(OppositionChoice::Kind::List); });
    present(dialog);
}

} // namespace tensai::gui
