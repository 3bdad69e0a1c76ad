#pragma once

#include "model/battle_record.h"
#include "model/error.h"
#include "model/formats/command_text.h"
#include "tests/support/sample_team.h"

namespace tensai::test {

/// Commands as formats spell them.
inline Commands commandsNamed(const char* first, const char* second) {
    return {{parseCommand(first).value(), parseCommand(second).value()}};
}

using Script = std::vector<std::pair<const char*, const char*>>;

/// Ember Wall against itself, with these rounds played without luck.
inline BattleRecord mirrorBattle(BattleMode mode, const Script& rounds = {}) {
    BattleRecord record = newBattleRecord(mode, *samplePack(), {{emberWall(), emberWall()}});
    for (const auto& [first, second] : rounds)
        record.rounds.push_back({commandsNamed(first, second)});
    return record;
}

} // namespace tensai::test

/// Checks that a statement throws an `Error` whose message holds these words.
#define VERIFY_REFUSED(statement, words)                                                                     \
    do {                                                                                                     \
        QString refusal = "Nothing was refused.";                                                            \
        try {                                                                                                \
            statement;                                                                                       \
        } catch (const tensai::Error& error) {                                                               \
            refusal = error.message();                                                                       \
        }                                                                                                    \
        QVERIFY2(refusal.contains(words), qPrintable(refusal));                                              \
    } while (false)
