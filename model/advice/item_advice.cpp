#include "model/advice/adviser.h"
#include "model/text.h"

// Whether a pack has the design's range of weapons and trinkets, known by what they do.
namespace tensai::advice {
namespace {

QStringList missingWeapons(const Pack& pack) {
    QStringList missing;
    const auto expect = [&](const QString& what, auto matches) {
        if (countInPlay(pack.weapons, matches) == 0)
            missing << what;
    };
    for (const Element element : every<Element>) {
        QStringList actions;
        for (const Action action : every<Action>) {
            if (countInPlay(pack.weapons, [&](const Weapon& weapon) {
                    return weapon.element == element && weapon.action == action;
                }) == 0)
                actions << labelOf(action);
        }
        if (!actions.isEmpty())
            missing << fill(Tr::tr("%1 (%2)"), labelOf(element),
                            actions.size() == enumSize<Action> ? Tr::tr("all five") : actions.join(", "));
    }
    expect(Tr::tr("one that poisons"),
           [](const Weapon& weapon) { return inflicts(weapon, Status::Poisoned); });
    expect(Tr::tr("one that makes a decoy"),
           [](const Weapon& weapon) { return hasEffect(weapon, EffectKind::Decoy); });
    expect(Tr::tr("one that heals"),
           [](const Weapon& weapon) { return hasEffect(weapon, EffectKind::Heal); });
    return missing;
}

/// Whether a trinket has a trait like `wanted`, whatever its figure.
bool hasTraitLike(const Trinket& trinket, const Trait& wanted) {
    return std::ranges::any_of(trinket.traits, [&](Trait trait) {
        trait.percent = 0;
        return trait == wanted;
    });
}

QStringList missingTrinkets(const Pack& pack) {
    QStringList missing;
    const auto expect = [&](const QString& what, std::initializer_list<Trait> traits) {
        const auto hasThemAll = [&](const Trinket& trinket) {
            return std::ranges::all_of(traits,
                                       [&](const Trait& trait) { return hasTraitLike(trinket, trait); });
        };
        if (countInPlay(pack.trinkets, hasThemAll) == 0)
            missing << what;
    };
    for (const Element element : every<Element>)
        expect(fill(Tr::tr("boosts %1"), labelOf(element)), {{.kind = TraitKind::Boost, .element = element}});
    for (const Action action : every<Action>)
        expect(fill(Tr::tr("boosts %1 with that entry stance"), labelOf(action)),
               {{.kind = TraitKind::Boost, .action = action},
                {.kind = TraitKind::EntryStance, .action = action}});
    for (const Stat stat : {Stat::Speed, Stat::EidosAttack, Stat::AetherAttack})
        expect(fill(Tr::tr("raises %1 but locks"), labelOf(stat)),
               {{.kind = TraitKind::Stat, .stat = stat}, {.kind = TraitKind::Lock}});
    expect(Tr::tr("reverses elements"), {{.kind = TraitKind::ReverseElements}});
    expect(Tr::tr("reverses action types"), {{.kind = TraitKind::ReverseActions}});
    expect(Tr::tr("heals each turn"), {{.kind = TraitKind::Regen}});
    expect(Tr::tr("trades HP for damage"), {{.kind = TraitKind::Boost}, {.kind = TraitKind::Strain}});
    return missing;
}

} // namespace

void onItemRange(const Pack& pack, Findings& findings) {
    if (const QStringList missing = missingWeapons(pack); !missing.isEmpty())
        findings.push_back({{ListKind::Weapons},
                            fill(Tr::tr("Of the design’s weapons, this pack lacks %1."), listed(missing))});
    if (const QStringList missing = missingTrinkets(pack); !missing.isEmpty())
        findings.push_back(
            {{ListKind::Trinkets},
             fill(Tr::tr("Unlike the design, this pack has no trinket that %1."), alternatives(missing))});
}

} // namespace tensai::advice
