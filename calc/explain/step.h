#pragma once

#include "model/vocabulary.h"

#include <QString>

#include <optional>
#include <vector>

namespace tensai {

enum class SourceKind : std::uint8_t { Sign, Passive, Trinket };

/// The part of a build that something comes from.
struct Source {
    SourceKind kind{};
    Side side{};
    Place place = 0;
    QString name;

    bool operator==(const Source&) const = default;
};

/// One reason or figure behind a step. It may give away stats, and its source a hidden item.
struct Detail {
    QString text;              ///< "Fire is strong against Metal".
    QString factor;            ///< "× 200%"; may be empty.
    std::optional<int> result; ///< The figure so far.
    std::optional<Source> source;
    std::vector<Detail> parts; ///< Where this in turn comes from.
};

enum class StepKind : std::uint8_t {
    Command,     ///< What a side does.
    Damage,      ///< What an attack's damage comes to; its details are the factors.
    Consequence, ///< Anything else that follows from a command.
    Order,       ///< Who guards how, and who moves first.
    Upkeep,      ///< The end of the turn.
    Knockout,
};

/// One thing that happens in a turn. Its text holds only what a spectator would see: no stat and no trinket.
struct Step {
    StepKind kind{};
    Side side{}; ///< Whose creature it is about.
    QString text;
    std::optional<Source> source; ///< What brought it about, where a build did.
    std::vector<Detail> details;
};

/// A detail on one line, without its parts: "Boost (Fire Amulet) × 120% = 199".
QString detailText(const Detail& detail);

} // namespace tensai
