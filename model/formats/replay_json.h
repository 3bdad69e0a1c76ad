#pragma once

#include "model/battle_record.h"

// The replay file. resources/manual/battle-formats.md has the layout.
namespace tensai {

inline constexpr int replayFormat = 1;
inline constexpr qsizetype maxReplayBytes = qsizetype{20} * 1024 * 1024;

inline constexpr qsizetype maxReplayTeamLength = 100'000;

/// The leads, the longest turn limit, and a replacement step for each member.
inline constexpr int maxRounds = 1 + 1000 + 2 * teamSize;

/// Both teams must be known. It leaves out whatever could tell the future: the seed and any sealed choice.
QByteArray writeReplay(const BattleRecord& record);

/// Throws an `Error`. Whether the commands were legal is for `Battle` to say.
BattleRecord readReplay(const QByteArray& json);

} // namespace tensai
