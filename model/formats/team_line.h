#pragma once

#include "model/formats/name_sieve.h"
#include "model/pack.h"

#include <unordered_map>

// What one line of team text means, whatever is around it.
namespace tensai {

enum class LineKind : std::uint8_t {
    Unknown,
    Divider, ///< Such as "-----": it says nothing.
    Heading,
    Member,
    Move,
    Sign,
    InnerSign,
    Weapon,
    Trinket,
};

/// The kinds that are written as "Label: name".
inline constexpr std::array labelledLineKinds{LineKind::Sign, LineKind::InnerSign, LineKind::Weapon,
                                              LineKind::Trinket};

/// "Inner Sign". It is part of the format, and so never translated.
QString lineLabel(LineKind kind);

struct TeamLine {
    LineKind kind{};
    QString name; ///< A heading's team name or a member's nickname.
    std::optional<CreatureId> creature;
    std::optional<MoveId> move;
    std::optional<SignId> sign;
    std::optional<WeaponId> weapon;
    std::optional<TrinketId> trinket;
    bool bulleted = false;          ///< Only of a member.
    std::optional<QString> unknown; ///< The name that the pack lacks, or the whole of an unknown line.

    bool isUnderstood() const { return !unknown; }
    bool isDetail() const { return kind >= LineKind::Move; }
    bool operator==(const TeamLine&) const = default;
};

/// Remembers the lines that it has read, since most lines of a long file are repeats.
class TeamLineReader {
public:
    explicit TeamLineReader(const Pack& pack) : pack_(pack) {}

    /// `line` is a `PastedLine`'s text. The result lasts as long as the reader.
    const TeamLine& read(QStringView line);

private:
    const Pack& pack_;
    qsizetype charactersRead_ = 0;
    std::optional<NameSieve> sieve_;
    std::unordered_map<QString, TeamLine> known_;
};

/// Why a line is not understood, with the nearest name if one is close.
QString explainUnknown(const Pack& pack, const TeamLine& line);

/// A name with "\u0040" and the like for every character that could mean something in a line.
QString escapeName(const QString& name);

} // namespace tensai
