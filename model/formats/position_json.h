#pragma once

#include "model/formats/json_node.h"
#include "model/position.h"

#include <QByteArray>

#include <string>

namespace tensai {

inline constexpr qsizetype maxPositionBytes = qsizetype{64} * 1024 * 1024;

/// Exactly one position. Throws an `Error`.
Position readPosition(const Pack& pack, const QByteArray& json);

/// A position that is part of a larger document. Throws an `Error`.
Position readPosition(const Pack& pack, const JsonNode& node);

/// One position, or many as JSON Lines. Throws an `Error`.
std::vector<Position> readPositions(const Pack& pack, const QByteArray& json);

/// On one line.
std::string writePosition(const Pack& pack, const Position& position);

/// Its creature and build, as a position spells them.
Json memberAsJson(const Pack& pack, const Member& member);

/// Writes many similar positions quickly, by reusing the text of whatever is as it was in the last.
class PositionWriter {
public:
    /// The pack must outlive the writer.
    explicit PositionWriter(const Pack& pack) : pack_(pack) {}

    /// Appends what `writePosition` would give.
    void append(std::string& out, const Position& position);

private:
    struct Written {
        std::optional<Member> member;
        std::string memberText;
        std::optional<Condition> condition;
        std::string conditionText;
    };

    void appendCombatant(std::string& out, const Combatant& combatant, Written& last) const;

    const Pack& pack_;
    PerSide<std::array<Written, teamSize>> last_;
};

} // namespace tensai
