#include "calc/explain/conditions.h"

#include "model/members.h"
#include "model/text.h"

namespace tensai {
namespace {

QString statusPhrase(Status status, int number) {
    const auto noted = [&](const QString& note) { return fill(Tr::tr("%1 (%2)"), labelOf(status), note); };
    switch (status) {
    case Status::Unstable: return labelOf(status);
    case Status::Poisoned: return noted(fill(Tr::tr("%1/%2 a turn"), number, maxPoisonCount));
    case Status::OffBalance:
    case Status::Juggled: return noted(number == 1 ? Tr::tr("this turn") : Tr::tr("next turn"));
    default: return noted(counted(number, Tr::tr("this turn"), Tr::tr("%1 turns")));
    }
}

} // namespace

QStringList conditionPhrases(const Pack& pack, const Combatant& combatant) {
    const Condition& condition = combatant.condition;
    if (condition.fainted())
        return {Tr::tr("Knocked out")};
    QStringList phrases;
    for (const Status status : every<Status>) {
        if (condition.statuses[status] > 0)
            phrases << statusPhrase(status, condition.statuses[status]);
    }
    for (const Stat stat : every<Stat>) {
        if (condition.stages[stat] != 0)
            phrases << fill(Tr::tr("%1 %2"), labelOf(stat), withSign(condition.stages[stat]));
    }
    if (condition.decoy > 0)
        phrases << fill(Tr::tr("Decoy (%1 HP)"), condition.decoy);
    if (condition.locked) {
        const Technique* move = techniqueIn(pack, combatant.member.build, *condition.locked);
        phrases << fill(Tr::tr("Locked into %1"), move != nullptr ? move->name : labelOf(*condition.locked));
    }
    return phrases;
}

QStringList benchPhrases(const Pack& pack, const Party& party) {
    QStringList members;
    for (const Combatant& combatant : party.members) {
        if (&combatant == &party.onField() || combatant.condition.fainted())
            continue;
        QStringList phrases;
        for (const Essence essence : every<Essence>) {
            if (combatant.condition.bars[essence] != pack.rules().essenceCap)
                phrases << fill(Tr::tr("%1 %2"), combatant.condition.bars[essence], labelOf(essence));
        }
        phrases << conditionPhrases(pack, combatant);
        if (!phrases.isEmpty())
            members << fill(Tr::tr("%1: %2"), displayName(pack, combatant.member), phrases.join(", "));
    }
    return members;
}

} // namespace tensai
