#include "model/formats/position_json.h"

#include <nlohmann/json.hpp>

namespace tensai {
namespace {

template <class Item>
std::string nameOrNull(const Item* entry) {
    return entry != nullptr ? jsonString(entry->name) : "null";
}

std::string memberFields(const Pack& pack, const Member& member) {
    const Build& build = member.build;
    std::string moves;
    for (const MoveId move : build.moves)
        moves.append(moves.empty() ? "" : ",").append(jsonString(pack.moves[move].name));
    return R"("creature":)" + jsonString(pack.creatures[member.creature].name) + R"(,"sign":)" +
           nameOrNull(pack.signs.find(build.sign)) + R"(,"inner_sign":)" +
           nameOrNull(pack.signs.find(build.innerSign)) + R"(,"moves":[)" + moves + R"(],"weapon":)" +
           nameOrNull(pack.weapons.find(build.weapon)) + R"(,"trinket":)" +
           nameOrNull(pack.trinkets.find(build.trinket));
}

template <class Enum>
void appendKey(std::string& out, Enum value) {
    out.append("\"").append(termsOf<Enum>()[indexOf(value)].key).append("\"");
}

/// An object of the numbers that are not zero.
template <class Enum>
void appendNumbers(std::string& out, const EnumMap<Enum, int>& numbers) {
    out += '{';
    for (const Enum key : every<Enum>) {
        if (numbers[key] == 0)
            continue;
        if (out.back() != '{')
            out += ',';
        appendKey(out, key);
        out.append(":").append(std::to_string(numbers[key]));
    }
    out += '}';
}

void appendConditionFields(std::string& out, const Condition& condition) {
    out.append(R"("hp":)").append(std::to_string(condition.hp));
    out.append(R"(,"aether":)").append(std::to_string(condition.bars[Essence::Aether]));
    out.append(R"(,"eidos":)").append(std::to_string(condition.bars[Essence::Eidos]));
    appendNumbers(out.append(R"(,"statuses":)"), condition.statuses);
    appendNumbers(out.append(R"(,"stages":)"), condition.stages);
    out.append(R"(,"decoy":)").append(std::to_string(condition.decoy)).append(R"(,"locked":)");
    if (condition.locked)
        appendKey(out, *condition.locked);
    else
        out += "null";
}

} // namespace

void PositionWriter::append(std::string& out, const Position& position) {
    out += R"({"sides":[)";
    for (const Side side : every<Side>) {
        const Party& party = position[side];
        out.append(side == Side::First ? "" : ",")
            .append(R"({"active":)")
            .append(std::to_string(party.active + 1));
        out += R"(,"members":[)";
        for (std::size_t place = 0; place < party.members.size(); ++place) {
            if (place > 0)
                out += ',';
            appendCombatant(out, party.members[place], last_[side].at(place));
        }
        out += "]}";
    }
    out += "]}";
}

void PositionWriter::appendCombatant(std::string& out, const Combatant& combatant, Written& last) const {
    if (last.member != combatant.member) {
        last.memberText = '{' + memberFields(pack_, combatant.member) + ',';
        last.member = combatant.member;
    }
    if (last.condition != combatant.condition) {
        last.conditionText.clear();
        appendConditionFields(last.conditionText, combatant.condition);
        last.condition = combatant.condition;
    }
    out.append(last.memberText).append(last.conditionText) += '}';
}

std::string writePosition(const Pack& pack, const Position& position) {
    std::string out;
    PositionWriter(pack).append(out, position);
    return out;
}

Json memberAsJson(const Pack& pack, const Member& member) {
    return Json::parse('{' + memberFields(pack, member) + '}');
}

} // namespace tensai
