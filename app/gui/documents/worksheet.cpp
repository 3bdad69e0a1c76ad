#include "app/gui/documents/worksheet.h"

#include "app/gui/documents/teams_document.h"
#include "calc/preview/editing.h"
#include "model/error.h"
#include "model/formats/team_code.h"
#include "model/legality.h"
#include "model/text.h"

#include <QJsonArray>

namespace tensai::gui {
namespace {

/// A fresh party of `members`, in which each creature that `old` has too keeps its condition.
Party withConditionsOf(const Pack& pack, const Party& old, const std::vector<Member>& members) {
    Party party = freshParty(pack, members);
    Party leftBehind = old;
    const auto size = static_cast<Place>(members.size());
    for (Place place = 0; place < size; ++place) {
        const auto same = std::ranges::find(old.members, members[place].creature,
                                            [](const Combatant& each) { return each.member.creature; });
        if (same == old.members.end())
            continue;
        const auto oldPlace = static_cast<Place>(same - old.members.begin());
        setMember(pack, leftBehind, oldPlace, members[place]);
        party.members[place] = leftBehind.members[oldPlace];
        if (oldPlace == old.active)
            party.active = place;
    }
    for (Place place = 0; place < size; ++place)
        setCondition(pack, party, place, Condition(party.members[place].condition));
    return party;
}

std::vector<Team> readyMadeSides(const Pack& pack) {
    std::vector<Team> teams(2);
    for (const Creature& creature : pack.creatures) {
        if (teams.front().members.size() < teamSize)
            teams.front().members.push_back(readyMadeMember(pack, creature.id));
    }
    teams.back().members.assign(teams.front().members.rbegin(), teams.front().members.rend());
    return teams;
}

} // namespace

Worksheet Worksheet::of(const Calculation& calculation) {
    Worksheet sheet{calculation};
    for (const Side side : every<Side>)
        sheet.rosters[side].members = membersOf(sheet.party(side));
    return sheet;
}

std::optional<Worksheet> Worksheet::opening(const TeamsDocument& teams) {
    const Pack& pack = *teams.pack();
    if (pack.creatures.size() == 0)
        return std::nullopt;
    Worksheet sheet;
    auto saved = teams.teams().begin();
    for (const Side side : every<Side>) {
        saved = std::find_if(saved, teams.teams().end(),
                             [](const auto& each) { return !each.second.team.members.empty(); });
        if (saved == teams.teams().end()) {
            sheet.setTeam(pack, side, readyMadeSides(pack)[indexOf(side)]);
        } else {
            sheet.setTeam(pack, side, saved->second.team, saved->first);
            ++saved;
        }
    }
    return sheet;
}

void Worksheet::setTeam(const Pack& pack, Side side, const Team& team, std::optional<TeamId> id) {
    party(side) = freshParty(pack, team.members);
    rosters[side] = {.name = team.name, .team = id, .members = team.members};
    calculation.chosen.reset();
}

void Worksheet::setMember(const Pack& pack, Side side, Place place, const Member& member) {
    std::vector<Member>& members = rosters[side].members;
    if (place == members.size()) {
        members.push_back(member);
        addMember(pack, party(side), member);
        return;
    }
    // An item that the edit left alone may be one that a played turn traded or used up.
    const Member& shown = party(side).members[place].member;
    Member kept = member;
    if (member.creature == shown.creature && member.build.weapon == shown.build.weapon)
        kept.build.weapon = members[place].build.weapon;
    if (member.creature == shown.creature && member.build.trinket == shown.build.trinket)
        kept.build.trinket = members[place].build.trinket;
    members[place] = kept;
    tensai::setMember(pack, party(side), place, member);
}

void Worksheet::removeMember(Side side, Place place) {
    rosters[side].members.erase(rosters[side].members.begin() + place);
    tensai::removeMember(party(side), place);
}

void Worksheet::swapSides() {
    std::ranges::reverse(calculation.position);
    std::ranges::reverse(rosters);
    if (calculation.chosen)
        std::ranges::reverse(*calculation.chosen);
}

void Worksheet::reset(const Pack& pack) {
    for (const Side side : every<Side>)
        party(side).members = freshParty(pack, rosters[side].members).members;
}

void Worksheet::follow(const TeamsDocument& teams) {
    for (const Side side : every<Side>) {
        Roster& roster = rosters[side];
        const SavedTeam* saved = roster.team ? teams.find(*roster.team) : nullptr;
        if (saved == nullptr)
            continue;
        roster.name = saved->team.name;
        const std::vector<Member>& members = saved->team.members;
        if (!roster.edited && !members.empty() && members != roster.members) {
            party(side) = withConditionsOf(*teams.pack(), party(side), members);
            roster.members = members;
        }
        roster.edited = roster.edited && members != roster.members;
    }
}

void Worksheet::markEdits(const TeamsDocument& teams) {
    for (Roster& roster : rosters) {
        const SavedTeam* saved = roster.team ? teams.find(*roster.team) : nullptr;
        roster.edited = roster.team && (saved == nullptr || saved->team.members != roster.members);
    }
}

std::optional<Worksheet> Worksheet::refitted(const Pack& from, const Pack& to) const {
    Worksheet sheet = *this;
    for (const Side side : every<Side>) {
        const auto fitted = tensai::refitted(from, to, party(side));
        if (!fitted)
            return std::nullopt;
        sheet.party(side) = *fitted;
        sheet.rosters[side].members =
            membersOf(*tensai::refitted(from, to, freshParty(from, rosters[side].members)));
    }
    return sheet;
}

std::optional<Team> withBuildSavedBack(Team saved, const Roster& roster, Place place) {
    const Member& member = roster.members[place];
    auto target = std::ranges::find(saved.members, member.creature, &Member::creature);
    if (target == saved.members.end() && place < saved.members.size() &&
        std::ranges::count(roster.members, saved.members[place].creature, &Member::creature) == 0)
        target = saved.members.begin() + place;
    if (target != saved.members.end())
        *target = member;
    else if (saved.members.size() < teamSize)
        saved.members.push_back(member);
    else
        return std::nullopt;
    return saved;
}

QJsonObject writeWorksheet(const Pack& pack, const Worksheet& sheet) {
    QJsonArray rosters;
    for (const Roster& roster : sheet.rosters) {
        QJsonArray nicknames;
        for (const Member& member : roster.members)
            nicknames << member.nickname;
        rosters << QJsonObject{
            {"name", roster.name},
            {"team", roster.team ? QJsonValue(static_cast<qint64>(*roster.team)) : QJsonValue()},
            {"edited", roster.edited},
            {"members", writeTeamCode(pack, {.members = roster.members})},
            {"nicknames", nicknames}};
    }
    return {{"calculation", writeCalculation(pack, sheet.calculation)}, {"rosters", rosters}};
}

Worksheet readWorksheet(const Pack& pack, const QJsonObject& object) {
    Worksheet sheet{readCalculation(pack, object["calculation"].toString()).calculation};
    for (const Side side : every<Side>) {
        const QJsonValue stored = object["rosters"][static_cast<qsizetype>(side)];
        Roster& roster = sheet.rosters[side];
        roster = {.name = stored["name"].toString(),
                  .edited = stored["edited"].toBool(),
                  .members = readTeamCode(pack, stored["members"].toString()).members};
        if (stored["team"].isDouble())
            roster.team = TeamId{stored["team"].toInteger()};
        if (roster.members.size() != sheet.party(side).members.size())
            throw Error(Tr::tr("Its sides do not match their builds."));
        for (int place = 0; place < static_cast<int>(roster.members.size()); ++place) {
            roster.members[place].nickname = stored["nicknames"][place].toString();
            sheet.party(side).members[place].member.nickname = roster.members[place].nickname;
        }
    }
    return sheet;
}

} // namespace tensai::gui
