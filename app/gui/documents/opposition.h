#pragma once

#include "calc/analysis/duels.h"
#include "db/records.h"

namespace tensai {
class Workspace;
}

namespace tensai::gui {

class TeamsDocument;

/// Whom the user's teams are judged against, and how deeply. The library remembers it.
struct OppositionChoice {
    enum class Kind : std::uint8_t { Roster, Team, List };

    static constexpr int deepest = 8;

    Kind kind = Kind::Roster;
    TeamId team{};
    int depth = usualDuelDepth;

    static OppositionChoice recall(const Workspace& workspace);

    /// Throws an `Error`.
    void remember(Workspace& workspace) const;
};

/// What such a choice stands for now.
struct Opposition {
    OppositionChoice::Kind kind = OppositionChoice::Kind::Roster;
    QString teamName;
    std::vector<Member> chosen; ///< Unless it is the roster.
    int depth = usualDuelDepth;

    /// A saved team that is gone gives way to the roster.
    static Opposition of(const OppositionChoice& choice, const Workspace& workspace,
                         const TeamsDocument& teams);

    /// "the whole roster".
    QString name() const;

    /// For a large roster, this takes some milliseconds.
    std::vector<Member> members(const Pack& pack) const;

    bool operator==(const Opposition&) const = default;
};

} // namespace tensai::gui
