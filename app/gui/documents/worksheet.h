#pragma once

#include "db/records.h"
#include "model/formats/calculation_text.h"

#include <QJsonObject>

namespace tensai::gui {

class TeamsDocument;

/// Where one side of the calculator came from.
struct Roster {
    QString name;
    std::optional<TeamId> team;  ///< The saved team; it may have been deleted since.
    bool edited = false;         ///< Its builds differ from that team's, so it no longer follows the team.
    std::vector<Member> members; ///< One for each place, with its items from before any turn was played.

    bool operator==(const Roster&) const = default;
};

/// All that the calculator's user has set up. Its edits keep the position legal and the rosters in step.
struct Worksheet {
    Calculation calculation;
    PerSide<Roster> rosters;

    /// Sides that come from no saved team.
    static Worksheet of(const Calculation& calculation);

    /// The first two saved teams, or else the pack's first creatures. None if the pack has no creature.
    static std::optional<Worksheet> opening(const TeamsDocument& teams);

    Party& party(Side side) { return calculation.position[side]; }
    const Party& party(Side side) const { return calculation.position[side]; }

    /// `team` must have a member.
    void setTeam(const Pack& pack, Side side, const Team& team, std::optional<TeamId> id = {});

    /// The place after the last one adds a member.
    void setMember(const Pack& pack, Side side, Place place, const Member& member);
    void removeMember(Side side, Place place);
    void swapSides();

    /// Everybody fresh again, and holding the items that they started with.
    void reset(const Pack& pack);

    /// Brings each side that was not edited up to date with its saved team.
    void follow(const TeamsDocument& teams);

    /// Notes which sides differ from their saved teams.
    void markEdits(const TeamsDocument& teams);

    /// The same under another pack of the family. None if a side would be left empty.
    std::optional<Worksheet> refitted(const Pack& from, const Pack& to) const;

    bool operator==(const Worksheet&) const = default;
};

/// `saved` with the roster's member at `place` in it: for its own creature, for the one that it replaced, or
/// added. None if there is no place for it.
std::optional<Team> withBuildSavedBack(Team saved, const Roster& roster, Place place);

QJsonObject writeWorksheet(const Pack& pack, const Worksheet& sheet);

/// Throws an `Error`.
Worksheet readWorksheet(const Pack& pack, const QJsonObject& object);

} // namespace tensai::gui
