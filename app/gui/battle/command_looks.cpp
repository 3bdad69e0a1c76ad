#include "app/gui/battle/command_looks.h"

#include "app/gui/theme/icons.h"
#include "calc/explain/phrases.h"
#include "model/descriptions.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

Paragraph smallPrint(const QString& text, Tone tone = Tone::Muted) {
    return text.isEmpty() ? Paragraph() : Paragraph{{text, TextStyle::Small, tone}};
}

Paragraph hindranceLine(const MenuItem& item) {
    return {{item.hindrance.first(1).toUpper() + item.hindrance.sliced(1), TextStyle::Caption, Tone::Bad}};
}

Paragraph estimateLine(const MenuItem& item) {
    if (item.strikes.empty())
        return {};
    const Strike& strike = item.strikes.front().strike;
    const bool poor = strike.landing == Landing::Absorbed || strike.edge == ElementEdge::Weak;
    const Tone tone = poor ? Tone::Warning : strike.edge == ElementEdge::Strong ? Tone::Good : Tone::Plain;
    return {{estimateText(item), TextStyle::Strong, tone}};
}

/// "Magical blocks it, Aerial blunts it."
QString dangerText(const MenuItem& item) {
    const auto guardFor = [&](Pairing pairing) {
        const auto found = std::ranges::find(item.strikes, pairing,
                                             [](const GuardedStrike& each) { return each.strike.pairing; });
        return labelOf(*everyGuard[found - item.strikes.begin()]);
    };
    return item.strikes.empty() ? QString()
                                : fill(Tr::tr("%1 blocks it, %2 blunts it."), guardFor(Pairing::Negated),
                                       guardFor(Pairing::Halved));
}

std::vector<TileButton::Figure> damageByGuard(const MenuItem& item) {
    std::vector<TileButton::Figure> figures;
    for (std::size_t index = 1; item.isUsable() && index < item.strikes.size(); ++index) {
        const Strike& strike = item.strikes[index].strike;
        if (strike.landing == Landing::Absorbed)
            return {};
        figures.push_back({iconOf(everyGuard[index]), asText(strike.damage),
                           isEffective(strike.pairing) ? Tone::Plain : Tone::Bad});
    }
    return figures;
}

QString tooltipOfMove(const MenuItem& item, const Rules& rules) {
    QStringList lines{item.name, describe(*item.move->technique, rules)};
    if (!item.strikes.empty()) {
        lines << (item.exact ? Tr::tr("Its damage, by what the target does:")
                             : Tr::tr("Its damage, by what the target does, as far as its build is known:"));
    }
    for (std::size_t index = 0; index < item.strikes.size(); ++index) {
        const std::optional<Action> guard = everyGuard[index];
        lines << fill(Tr::tr("%1: %2"), guard ? labelOf(*guard) : Tr::tr("No guard"),
                      hpText(item.strikes[index].strike.damage, item.targetHp));
    }
    lines << fill(Tr::tr("Key: %1"), item.command.number() + 1);
    return lines.join('\n');
}

QStringList namesInBuild(const Pack& pack, const Build& build) {
    QStringList names;
    for (const Slot slot : every<Slot>) {
        if (const Technique* technique = techniqueIn(pack, build, slot))
            names << technique->name;
    }
    if (build.trinket)
        names << pack.trinkets[*build.trinket].name;
    return names;
}

} // namespace

TileButton::Look lookOfMove(const MenuItem& item, const Rules& rules) {
    const ReadyMove& move = *item.move;
    const QString kind = move.action ? labelOf(*move.action) : Tr::tr("No attack");
    return {.title = item.name,
            .lines = {smallPrint(fill(Tr::tr("%1 · costs %2"), kind, costText(move))),
                      item.isUsable() ? estimateLine(item) : hindranceLine(item),
                      smallPrint(describeExtras(*move.technique, rules), Tone::Plain),
                      smallPrint(dangerText(item))},
            .badges = {iconOf(move.element), iconOf(move.action)},
            .figures = damageByGuard(item),
            .figuresTitle = Tr::tr("Damage, by the target's guard"),
            .tooltip = tooltipOfMove(item, rules)};
}

TileButton::Look lookOfSwitch(const MenuItem& item, const Pack& pack, const SeenMember& member, bool inFull) {
    const Creature& creature = pack.creatures[member.member.creature];
    const QString health = percentText(member.condition.hp, member.maxHp);
    const QString build = namesInBuild(pack, member.member.build).join(", ");
    TileButton::Look look{.title = displayName(pack, member.member),
                          .emblem = iconOf(creature),
                          .tooltip = item.name + '\n' + build};
    if (inFull) {
        look.badges = {iconOf(creature.element)};
        look.lines = {smallPrint(fill(Tr::tr("%1 HP (%2)"), member.condition.hp, health), Tone::Plain),
                      smallPrint(build)};
    } else {
        look.lines = {item.isUsable() ? smallPrint(fill(Tr::tr("Switch in · %1"), health))
                                      : hindranceLine(item)};
    }
    return look;
}

QString textOfTrade(const MenuItem& item, const Pack& pack, const SeenMember& partner) {
    const Build& build = partner.member.build;
    const Entry* gained = pack.trinkets.find(build.trinket);
    if (item.command.kind() == CommandKind::TradeWeapon)
        gained = pack.weapons.find(build.weapon);
    return fill(Tr::tr("%1, for %2"), item.name, gained != nullptr ? gained->name : Tr::tr("nothing"));
}

} // namespace tensai::gui
