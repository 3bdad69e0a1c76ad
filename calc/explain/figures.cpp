#include "calc/explain/figures.h"

#include "calc/explain/phrases.h"
#include "calc/rules/damage.h"
#include "model/text.h"

namespace tensai {
namespace {

QString timesPercent(int percent) {
    return fill(Tr::tr("× %1%"), percent);
}

QString edgeReason(ElementEdge edge, std::optional<Element> attack, std::optional<Element> target) {
    if (edge == ElementEdge::Neutral)
        return Tr::tr("Neither element has the edge");
    return fill(edge == ElementEdge::Strong ? Tr::tr("%1 is strong against %2")
                                            : Tr::tr("%1 is weak against %2"),
                labelOf(*attack), labelOf(*target));
}

} // namespace

std::optional<Source> Figures::source(Side side, const TraitSet* entry) const {
    if (entry == nullptr)
        return std::nullopt;
    const SourceKind kind = entry == kit(side).passive ? SourceKind::Passive : SourceKind::Trinket;
    return Source{kind, side, state_[side].active, entry->name};
}

std::optional<Source> Figures::source(Side side, const std::function<bool(const Trait&)>& matches) const {
    for (const TraitSource from : {TraitSource::Passive, TraitSource::Trinket}) {
        const TraitSet* entry = kit(side).entryOf(from);
        if (entry != nullptr && std::ranges::any_of(entry->traits, matches))
            return source(side, entry);
    }
    return std::nullopt;
}

std::optional<Source> Figures::source(Side side, TraitKind kind) const {
    return source(side, [kind](const Trait& trait) { return trait.kind == kind; });
}

Detail Figures::stat(Side side, Stat stat, int stage, int value) const {
    const Pack& pack = naming_.setup().pack();
    const Place place = state_[side].active;
    const Member& member = naming_.setup()[side].member(place);
    Detail detail{.text = fill(Tr::tr("%1 of %2"), labelOf(stat), naming_.creature(side, place)),
                  .result = value};
    detail.parts.push_back({fill(Tr::tr("base %1"), pack.creatures[member.creature].stats[stat])});
    if (const Sign* sign = pack.signs.find(member.build.sign); sign != nullptr && sign->changes[stat] != 0) {
        detail.parts.push_back({.text = Tr::tr("sign"),
                                .factor = timesPercent(100 + sign->changes[stat]),
                                .source = Source{SourceKind::Sign, side, place, sign->name}});
    }
    for (const TraitSource from : {TraitSource::Passive, TraitSource::Trinket}) {
        const TraitSet* entry = kit(side).entryOf(from);
        for (const Trait& trait : entry != nullptr ? std::span(entry->traits) : std::span<const Trait>()) {
            if (trait.kind == TraitKind::Stat && trait.stat == stat) {
                detail.parts.push_back(
                    {.text = from == TraitSource::Passive ? Tr::tr("passive") : Tr::tr("trinket"),
                     .factor = timesPercent(trait.percent),
                     .source = source(side, entry)});
            }
        }
    }
    if (stage != 0) {
        detail.parts.push_back(
            {fill(Tr::tr("stage %1"), withSign(stage)),
             fill(Tr::tr("× %1/%2"), maxStage + std::max(stage, 0), maxStage - std::min(stage, 0))});
    }
    return detail;
}

std::vector<Detail> Figures::damage(const ReadyMove& move, std::optional<Action> guard,
                                    std::span<const Event> events) const {
    const auto& settled = std::get<event::DamageSettled>(events.back());
    if (settled.pairing == Pairing::Negated)
        return {factor({settled.side, event::Factor::Pairing, 0, nullptr, 0}, settled, move, guard)};
    std::vector<Detail> details;
    for (const Event& each : events) {
        if (const auto* first = std::get_if<event::BaseDamage>(&each))
            details.push_back(base(*first));
        else if (const auto* scaled = std::get_if<event::DamageScaled>(&each))
            details.push_back(factor(*scaled, settled, move, guard));
    }
    if (details.back().result != settled.damage)
        details.push_back({.text = Tr::tr("A hit always does something"), .result = settled.damage});
    return details;
}

Detail Figures::base(const event::BaseDamage& base) const {
    return {
        .text = fill(Tr::tr("Power %1 × attack %2 ÷ defense %3"), base.power, base.attack, base.defense),
        .result = base.damage,
        .parts = {stat(base.side, attackStat(base.essence), base.attackStage, base.attack),
                  stat(opponentOf(base.side), defenseStat(base.essence), base.defenseStage, base.defense)}};
}

Detail Figures::factor(const event::DamageScaled& scaled, const event::DamageSettled& settled,
                       const ReadyMove& move, std::optional<Action> guard) const {
    const Side target = opponentOf(scaled.side);
    Detail detail{.factor = timesPercent(scaled.percent), .result = scaled.damage};
    switch (scaled.factor) {
    case event::Factor::Element:
        detail.text = edgeReason(settled.edge, move.element, kit(target).element);
        if (settled.reversal.elements && settled.edge != ElementEdge::Neutral)
            return reversed(detail, TraitKind::ReverseElements);
        break;
    case event::Factor::Pairing:
        detail.text = pairingReason(*move.action, guard, settled.pairing);
        if (settled.reversal.actions && settled.pairing != Pairing::Neutral)
            return reversed(detail, TraitKind::ReverseActions);
        break;
    case event::Factor::Boost:
        detail.text = Tr::tr("The attacker's boost");
        detail.source = source(scaled.side, scaled.source);
        break;
    case event::Factor::Resist:
        detail.text = scaled.percent > 100 ? Tr::tr("The target's weakness") : Tr::tr("The target resists");
        detail.source = source(target, scaled.source);
        break;
    case event::Factor::OffBalance:
        detail.text = Tr::tr("The target is Off-Balance, so raised defense does not count");
        break;
    case event::Factor::Juggled: detail.text = Tr::tr("The target is juggled and this is Aerial"); break;
    }
    return detail;
}

Detail Figures::reversed(Detail detail, TraitKind reversal) const {
    const Reversal first = kit(Side::First).reversal;
    const bool byFirst = reversal == TraitKind::ReverseElements ? first.elements : first.actions;
    detail.text = fill(Tr::tr("%1 on the reversed wheel"), detail.text);
    detail.source = source(byFirst ? Side::First : Side::Second, reversal);
    return detail;
}

} // namespace tensai
