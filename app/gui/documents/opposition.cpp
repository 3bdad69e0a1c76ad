#include "app/gui/documents/opposition.h"

#include "app/core/member_lists.h"
#include "app/gui/documents/teams_document.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr QLatin1String oppositionSetting("matchups/opposition");

} // namespace

OppositionChoice OppositionChoice::recall(const Workspace& workspace) {
    const QStringList numbers = workspace.recall(oppositionSetting).value_or(QString()).split(' ');
    if (numbers.size() != 3)
        return {};
    return {static_cast<Kind>(std::clamp(numbers[0].toInt(), 0, static_cast<int>(Kind::List))),
            TeamId{numbers[1].toLongLong()}, std::clamp(numbers[2].toInt(), 1, deepest)};
}

void OppositionChoice::remember(Workspace& workspace) const {
    workspace.remember(oppositionSetting, fill("%1 %2 %3", indexOf(kind), indexOf(team), depth));
}

Opposition Opposition::of(const OppositionChoice& choice, const Workspace& workspace,
                          const TeamsDocument& teams) {
    using Kind = OppositionChoice::Kind;
    if (choice.kind == Kind::List)
        return {Kind::List, {}, recallMembers(workspace, MemberList::Opponents), choice.depth};
    if (const SavedTeam* saved = teams.find(choice.team); saved != nullptr && choice.kind == Kind::Team)
        return {Kind::Team, saved->team.name, saved->team.members, choice.depth};
    return {.depth = choice.depth};
}

QString Opposition::name() const {
    switch (kind) {
    case OppositionChoice::Kind::Team: return teamName.isEmpty() ? Tr::tr("a saved team") : teamName;
    case OppositionChoice::Kind::List: return Tr::tr("your list");
    default: return Tr::tr("the whole roster");
    }
}

std::vector<Member> Opposition::members(const Pack& pack) const {
    return kind == OppositionChoice::Kind::Roster ? rosterOf(pack) : chosen;
}

} // namespace tensai::gui
