#pragma once

#include "model/team.h"

#include <QString>

#include <cstdint>

// What the library hands out.
namespace tensai {

enum class PackId : std::int64_t {};
enum class TeamId : std::int64_t {}; ///< Never reused.

struct PackSummary {
    PackId id{};
    QString name;
    QString family;
    QString revision; ///< With its house rules.
    bool isStarter = false;
    bool hasHouseRules = false;
};

struct SavedTeam {
    TeamId id{};
    std::int64_t revision = 0; ///< Rises with every write, so that a stale write is noticed.
    QString folder;            ///< Empty for none.
    Team team;
    PackId pack{}; ///< The one that it was last saved under, which has all of its ids.

    bool operator==(const SavedTeam&) const = default;
};

} // namespace tensai
