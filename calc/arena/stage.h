#pragma once

#include "calc/arena/geometry.h"
#include "model/pack.h"

namespace tensai::arena {

inline constexpr qsizetype maxStageBytes = qsizetype{64} * 1024;

struct StageEnemy {
    Member member;
    Point at;
    Stats percents{{100, 100, 100, 100, 100, 100}}; ///< Of its stats.
    bool alert = false;                             ///< Attacks without being provoked.
    std::optional<bool> melee;                      ///< Keeps to attacks of this kind, if it has any.
    std::optional<Stance> stance;
};

/// A scenario for the field, in the ids of one pack.
struct Stage {
    QString name;
    QString description;
    QString reward;
    std::vector<Point> party; ///< Where the team's first members stand. The others sit it out.
    std::vector<StageEnemy> enemies;
};

/// Throws an `Error` with the place and cause of each problem.
Stage readStage(const Pack& pack, const QByteArray& json);

/// From the tutorial to the boss. They name no content, so they fit any pack; if it has no creature, this
/// throws.
std::vector<Stage> builtInStages(const Pack& pack);

} // namespace tensai::arena
