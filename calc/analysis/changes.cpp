#include "calc/analysis/changes.h"

#include "calc/analysis/glance.h"
#include "calc/rules/arithmetic.h"
#include "calc/rules/kit.h"
#include "model/legality.h"
#include "model/members.h"

#include <algorithm>

namespace tensai {
namespace {

using Changes = std::vector<Change>;

/// Names what is in `values` but not in `others`, if anything is. Both are in order.
template <class Enum>
void addDifference(Changes& changes, const std::vector<Enum>& values, const std::vector<Enum>& others,
                   Change::Kind kind, const QString& pattern) {
    std::vector<Enum> only;
    std::ranges::set_difference(values, others, std::back_inserter(only));
    if (!only.empty())
        changes.push_back({kind, fill(pattern, labelsOf(only).join(", "))});
}

void addNewProblems(Changes& changes, const std::vector<TeamProblem>& before,
                    const std::vector<TeamProblem>& after) {
    for (const TeamProblem& problem : after) {
        if (problem.member && problem.severity != Severity::Hint &&
            std::ranges::find(before, problem.sentence, &TeamProblem::sentence) == before.end()) {
            changes.push_back({Change::Kind::Problem, problem.sentence});
        }
    }
}

void addStatChanges(Changes& changes, const Stats& before, const Stats& after) {
    for (const Change::Kind kind : {Change::Kind::Gain, Change::Kind::Loss}) {
        for (const Stat stat : every<Stat>) {
            if (kind == Change::Kind::Gain ? after[stat] > before[stat] : after[stat] < before[stat])
                changes.push_back({kind, fill(Tr::tr("%1 %2 → %3"), labelOf(stat), before[stat], after[stat]),
                                   fill(Tr::tr("%1 %2→%3"), shortLabelOf(stat), before[stat], after[stat])});
        }
    }
}

void addMoveChanges(Changes& changes, const Pack& pack, const Build& before, const Build& after) {
    if (before.moves != after.moves && std::ranges::is_permutation(before.moves, after.moves))
        changes.push_back({Change::Kind::Neutral, Tr::tr("Already chosen: the two moves swap places")});
    if (before.innerSign != after.innerSign && !holdsZodiac(pack, after))
        changes.push_back({Change::Kind::Neutral, Tr::tr("No effect without the Zodiac move")});
    for (const Slot slot : every<Slot>) {
        const Technique* move = techniqueIn(pack, after, slot);
        if (move == nullptr || !move->zodiac || before.zodiacSign() == after.zodiacSign())
            continue;
        const auto affinity = affinityOf(pack, after, *move);
        changes.push_back(affinity ? Change{Change::Kind::Neutral,
                                            fill(Tr::tr("%1 becomes %2 %3"), move->name,
                                                 labelOf(affinity->essence), labelOf(*affinity->element))}
                                   : Change{Change::Kind::Loss, fill(Tr::tr("%1 has no sign"), move->name)});
    }
}

int boostOf(const Kit& kit, const ReadyMove& move) {
    int percent = 100;
    for (const DamageTrait& boost : kit.boosts) {
        if (boost.matches(move))
            percent = std::min(scaled(percent, boost.percent), maxDamage);
    }
    return percent;
}

void addBoostChanges(Changes& changes, const Pack& pack, const Build& build, const Kit& before,
                     const Kit& after) {
    QStringList stronger;
    QStringList weaker;
    for (const ReadyMove& move : movesetOf(pack, build)) {
        if (const int gain = boostOf(after, move) - boostOf(before, move); move.action && gain != 0)
            (gain > 0 ? stronger : weaker) << move.technique->name;
    }
    if (!stronger.isEmpty())
        changes.push_back({Change::Kind::Gain, fill(Tr::tr("Stronger %1"), stronger.join(", "))});
    if (!weaker.isEmpty())
        changes.push_back({Change::Kind::Loss, fill(Tr::tr("Weaker %1"), weaker.join(", "))});
}

void addMemberChanges(Changes& changes, const Pack& pack, const Member& before, const Member& after) {
    using enum Change::Kind;
    const Kit oldKit = kitOf(pack, before);
    const Kit newKit = kitOf(pack, after);
    addStatChanges(changes, oldKit.stats, newKit.stats);
    addBoostChanges(changes, pack, after.build, oldKit, newKit);
    addMoveChanges(changes, pack, before.build, after.build);
    const Glance was = glanceAt(pack, {&before, 1});
    const Glance is = glanceAt(pack, {&after, 1});
    addDifference(changes, is.covered(), was.covered(), Gain, Tr::tr("Covers %1"));
    addDifference(changes, is.answered(), was.answered(), Gain, Tr::tr("Answers %1"));
    addDifference(changes, was.threats(), is.threats(), Gain, Tr::tr("No longer weak to %1"));
    addDifference(changes, was.covered(), is.covered(), Loss, Tr::tr("No longer covers %1"));
    addDifference(changes, was.answered(), is.answered(), Loss, Tr::tr("No longer answers %1"));
    addDifference(changes, is.threats(), was.threats(), Loss, Tr::tr("Weak to %1"));
    for (const Essence essence : every<Essence>) {
        if (!is.essences[essence].relying.empty() && was.essences[otherEssence(essence)].moves > 0)
            changes.push_back({Neutral, fill(Tr::tr("Draws on %1 alone"), labelOf(essence))});
    }
}

void addFirstMember(Changes& changes, const Glance& glance) {
    addDifference(changes, glance.covered(), {}, Change::Kind::Gain, Tr::tr("Covers %1"));
    addDifference(changes, glance.threats(), {}, Change::Kind::Loss, Tr::tr("Weak to %1"));
}

void addTeamChanges(Changes& changes, const Glance& was, const Glance& is) {
    using enum Change::Kind;
    addDifference(changes, was.threats(), is.threats(), Gain, Tr::tr("Team safer from %1"));
    addDifference(changes, is.threats(), was.threats(), Loss, Tr::tr("Team threatened by %1"));
    addDifference(changes, is.covered(), was.covered(), Gain, Tr::tr("Team now covers %1"));
    addDifference(changes, was.covered(), is.covered(), Loss, Tr::tr("Team no longer covers %1"));
    addDifference(changes, is.answered(), was.answered(), Gain, Tr::tr("Team now answers %1"));
    addDifference(changes, was.answered(), is.answered(), Loss, Tr::tr("Team no longer answers %1"));
}

} // namespace

QString shortLabelOf(Stat stat) {
    switch (stat) {
    case Stat::EidosAttack: return Tr::tr("E.Atk");
    case Stat::EidosDefense: return Tr::tr("E.Def");
    case Stat::AetherAttack: return Tr::tr("A.Atk");
    case Stat::AetherDefense: return Tr::tr("A.Def");
    case Stat::Speed: return Tr::tr("Spd");
    default: return labelOf(stat);
    }
}

std::vector<Change> changesWith(const Draft& draft, const Member& chosen) {
    const Pack& pack = *draft.pack;
    const Team before{.members = draft.members};
    const Team after{.members = draft.with(chosen)};
    const auto problemsBefore = checkTeam(pack, before);
    const auto problemsAfter = checkTeam(pack, after);
    const bool sameCreature = draft.member() != nullptr && draft.member()->creature == chosen.creature;

    Changes changes;
    addNewProblems(changes, problemsBefore, problemsAfter);
    if (sameCreature)
        addMemberChanges(changes, pack, *draft.member(), chosen);
    if (after.members.size() > 1)
        addTeamChanges(changes, glanceAt(pack, before.members), glanceAt(pack, after.members));
    else if (!sameCreature)
        addFirstMember(changes, glanceAt(pack, after.members));

    return changes;
}

} // namespace tensai
