#include "calc/analysis/glance.h"

#include "calc/rules/arithmetic.h"
#include "calc/rules/kit.h"

#include <algorithm>

namespace tensai {
namespace {

/// The percentage of an attack's damage that its element lets through. A resistance to every element alike
/// says nothing about this one, so it is left out.
int percentTaken(const Kit& kit, Element element, const Rules& rules) {
    if (kit.absorbs[element])
        return 0;
    int percent = percentOf(elementEdge(element, kit.element, kit.reversal.elements), rules);
    for (const DamageTrait& resist : kit.resists) {
        if (resist.element == element && !resist.action)
            percent = std::min(scaled(percent, resist.percent), maxDamage);
    }
    return percent;
}

void addToElements(Glance& glance, Place place, const Kit& kit, const Moveset& moves, const Rules& rules) {
    for (const Element element : every<Element>) {
        ElementGlance& row = glance.elements[element];
        if (const int taken = percentTaken(kit, element, rules); taken != 100)
            (taken > 100 ? row.weak : row.resisting).push_back(place);
        const auto covers = [&](const ReadyMove& move) {
            return move.action &&
                   percentOf(elementEdge(move.element, element, kit.reversal.elements), rules) > 100;
        };
        if (std::ranges::any_of(moves, covers))
            row.covering.push_back(place);
    }
}

void addToActions(Glance& glance, Place place, const Kit& kit, const Moveset& moves) {
    for (const Action action : every<Action>) {
        ActionGlance& row = glance.actions[action];
        if (std::ranges::find(moves, action, &ReadyMove::action) != moves.end())
            row.attacking.push_back(place);
        Pairing best = pairingOf(action, passiveGuard(kit, true), kit.reversal.actions);
        for (const ReadyMove& move : moves)
            best = std::max(best, pairingOf(action, move.action, kit.reversal.actions));
        if (!isEffective(best))
            (best == Pairing::Negated ? row.negating : row.halving).push_back(place);
    }
}

void addToEssences(Glance& glance, Place place, const Moveset& moves) {
    const auto drawingOn = [&](Essence essence) {
        return static_cast<int>(
            std::ranges::count_if(moves, [&](const ReadyMove& move) { return move.costs[essence] > 0; }));
    };
    for (const Essence essence : every<Essence>) {
        glance.essences[essence].moves += drawingOn(essence);
        if (drawingOn(essence) > 0 && drawingOn(otherEssence(essence)) == 0)
            glance.essences[essence].relying.push_back(place);
    }
}

template <class Enum, class Row>
std::vector<Enum> keysWhere(const EnumMap<Enum, Row>& rows, auto holds) {
    std::vector<Enum> keys;
    std::ranges::copy_if(every<Enum>, std::back_inserter(keys), [&](Enum key) { return holds(rows[key]); });
    return keys;
}

} // namespace

std::vector<Element> Glance::threats() const {
    return keysWhere(elements, [](const ElementGlance& row) { return row.threatens(); });
}

std::vector<Element> Glance::covered() const {
    return keysWhere(elements, [](const ElementGlance& row) { return !row.covering.empty(); });
}

std::vector<Element> Glance::uncovered() const {
    return keysWhere(elements, [](const ElementGlance& row) { return row.covering.empty(); });
}

std::vector<Action> Glance::answered() const {
    return keysWhere(actions, [](const ActionGlance& row) { return row.isAnswered(); });
}

std::vector<Action> Glance::unanswered() const {
    return keysWhere(actions, [](const ActionGlance& row) { return !row.isAnswered(); });
}

Glance glanceAt(const Pack& pack, std::span<const Member> members) {
    Glance glance;
    for (const Member& member : members) {
        const auto place = static_cast<Place>(glance.speedOrder.size());
        const Kit kit = kitOf(pack, member);
        const Moveset moves = movesetOf(pack, member.build);
        addToElements(glance, place, kit, moves, pack.rules());
        addToActions(glance, place, kit, moves);
        addToEssences(glance, place, moves);
        glance.speedOrder.push_back({place, kit.stats[Stat::Speed]});
    }
    std::ranges::stable_sort(glance.speedOrder, std::greater{}, &Runner::speed);
    return glance;
}

} // namespace tensai
