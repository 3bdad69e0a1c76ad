#pragma once

#include "model/fields/location.h"
#include "model/pack.h"

#include <algorithm>

// What the parts of `adviceFor` share. Retired entries neither draw advice nor count towards it.
namespace tensai::advice {

using Findings = std::vector<Finding>;

/// The most that a basic move costs, and what a standard weapon does.
inline constexpr int basicCost = 25;

void onTechniques(const Pack& pack, Findings& findings);
void onCreatures(const Pack& pack, Findings& findings);
void onSigns(const Pack& pack, Findings& findings);
void onItemRange(const Pack& pack, Findings& findings);

/// Calls `visit(entry, location)` for each entry that is not retired.
template <class Item, class Visitor>
void forEachInPlay(const Catalog<Item>& list, Visitor&& visit) {
    std::size_t index = 0;
    for (const Item& entry : list) {
        if (!entry.retired)
            visit(entry, PackLocation::of(entry, index));
        ++index;
    }
}

template <class Item, class Predicate>
qsizetype countInPlay(const Catalog<Item>& list, Predicate&& matches) {
    return std::ranges::count_if(list, [&](const Item& entry) { return !entry.retired && matches(entry); });
}

inline bool hasEffect(const Technique& technique, EffectKind kind) {
    return std::ranges::count(technique.effects, kind, &Effect::kind) > 0;
}

/// Whether it gives the target this status, or any if none is named.
inline bool inflicts(const Technique& technique, std::optional<Status> status = {}) {
    return std::ranges::any_of(technique.effects, [&](const Effect& effect) {
        return effect.kind == EffectKind::Status && effect.aimsAtTarget() &&
               (!status || effect.status == status);
    });
}

/// The middle of the figures above zero that `figureOf` gives for a list; 0 if there are none.
template <class Item, class Figure>
int medianInPlay(const Catalog<Item>& list, Figure&& figureOf) {
    std::vector<int> figures;
    forEachInPlay(list, [&](const Item& entry, const PackLocation&) {
        if (const int figure = figureOf(entry); figure > 0)
            figures.push_back(figure);
    });
    std::ranges::sort(figures);
    return figures.empty() ? 0 : figures[figures.size() / 2];
}

} // namespace tensai::advice
