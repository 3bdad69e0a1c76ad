#include "model/formats/calculation_text.h"

#include "model/formats/member_bits.h"
#include "model/formats/pasted_lines.h"
#include "model/formats/position_json.h"
#include "model/formats/recognition.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai {
namespace {

constexpr int highestCodedBar = 250;

/// A flag, and then the number if it is not the usual one. So full HP stays full under other numbers.
void putUnlessUsual(BitWriter& bits, int value, int usual, int lowest, int highest) {
    bits.putFlag(value != usual);
    if (value != usual)
        bits.putInRange(value, lowest, highest);
}

int takeUnlessUsual(BitReader& bits, int usual, int lowest, int highest) {
    return bits.takeFlag() ? bits.takeInRange(lowest, highest) : usual;
}

/// Visits each number of a condition in the order of a code, with its usual value and its range.
void forEachCodedNumber(auto& condition, const Condition& fresh, const auto& visit) {
    visit(condition.hp, fresh.hp, 0, maxStat);
    for (const Essence essence : every<Essence>)
        visit(condition.bars[essence], fresh.bars[essence], 0, highestCodedBar);
    for (const Status status : every<Status>)
        visit(condition.statuses[status], 0, 0, maxStatusNumber(status));
    for (const Stat stat : every<Stat>) {
        if (stat != Stat::Hp)
            visit(condition.stages[stat], 0, -maxStage, maxStage);
    }
    visit(condition.decoy, 0, 0, maxStat);
}

void putCondition(BitWriter& bits, const Condition& condition, const Condition& fresh) {
    bits.putFlag(condition != fresh);
    if (condition == fresh)
        return;
    forEachCodedNumber(condition, fresh, [&](int value, int usual, int lowest, int highest) {
        putUnlessUsual(bits, value, usual, lowest, highest);
    });
    bits.putFlag(condition.locked.has_value());
    if (condition.locked)
        bits.putInRange(static_cast<int>(*condition.locked), 0, enumSize<Slot> - 1);
}

Condition takeCondition(BitReader& bits, const Condition& fresh) {
    Condition condition = fresh;
    if (!bits.takeFlag())
        return condition;
    forEachCodedNumber(condition, fresh, [&](int& value, int usual, int lowest, int highest) {
        value = takeUnlessUsual(bits, usual, lowest, highest);
    });
    if (bits.takeFlag())
        condition.locked = static_cast<Slot>(bits.takeInRange(0, enumSize<Slot> - 1));
    return condition;
}

/// Another revision of the pack may allow more HP or essence than this one.
Condition withinLimits(Condition condition, const Condition& fresh) {
    condition.hp = std::min(condition.hp, fresh.hp);
    condition.decoy = std::min(condition.decoy, fresh.hp);
    for (const Essence essence : every<Essence>)
        condition.bars[essence] = std::min(condition.bars[essence], fresh.bars[essence]);
    return condition;
}

void putParty(BitWriter& bits, const Pack& pack, const Party& party) {
    std::vector<Member> members;
    members.reserve(party.members.size());
    for (const Combatant& combatant : party.members)
        members.push_back(combatant.member);
    putMembers(bits, members);
    bits.putInRange(party.active, 0, teamSize - 1);
    for (const auto& [member, condition] : party.members)
        putCondition(bits, condition, freshCondition(pack, member));
}

Party takeParty(BitReader& bits, const Pack& pack, QStringList& notes) {
    Party party = freshParty(pack, takeMembers(bits, pack));
    party.active = bits.takeInRange(0, teamSize - 1);
    BitReader::require(party.active < party.members.size());
    for (Combatant& combatant : party.members) {
        const Condition given = takeCondition(bits, combatant.condition);
        const Condition allowed = withinLimits(given, combatant.condition);
        if (allowed != given) {
            notes << fill(
                Tr::tr("%1 had more HP or essence than your pack allows, and now has the most that it can."),
                displayName(pack, combatant.member));
        }
        const bool onField = &combatant == &party.onField() && !allowed.fainted();
        combatant.condition = onField ? allowed : benched(allowed);
    }
    return party;
}

} // namespace

QString writeCalculation(const Pack& pack, const Calculation& calculation) {
    BitWriter bits;
    putFamily(bits, pack);
    bits.putBytes(pack.revision().toUtf8());
    for (const Party& party : calculation.position)
        putParty(bits, pack, party);
    bits.putFlag(calculation.chosen.has_value());
    if (calculation.chosen) {
        for (const Command command : *calculation.chosen)
            bits.putInRange(command.number(), 0, Command::count - 1);
    }
    return writeCode(calculationKind, bits);
}

CalculationRead readCalculation(const Pack& pack, const QString& text) {
    checkPastedLength(text);
    if (const auto json = jsonIn(text))
        return {{readPosition(pack, json->toUtf8())}};

    BitReader bits = openOnlyCode(calculationKind, text);
    takeFamily(bits, pack);
    CalculationRead read;
    if (const QString revision = QString::fromUtf8(bits.takeBytes()); revision != pack.revision()) {
        read.notes << fill(Tr::tr("This calculation was made with revision %1 of the pack, and you have %2. "
                                  "Your numbers may differ from the sender's."),
                           quoted(revision), quoted(pack.revision()));
    }
    for (Party& party : read.calculation.position)
        party = takeParty(bits, pack, read.notes);
    if (bits.takeFlag()) {
        read.calculation.chosen = Commands{};
        for (Command& command : *read.calculation.chosen)
            command = Command::numbered(bits.takeInRange(0, Command::count - 1));
    }
    bits.finish();
    return read;
}

} // namespace tensai
