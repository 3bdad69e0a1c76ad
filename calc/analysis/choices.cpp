#include "calc/analysis/choices.h"

#include "model/legality.h"
#include "model/members.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

template <class Item>
Choice choiceOf(const Item* entry) {
    return entry != nullptr ? Choice(entry) : Choice();
}

template <class Item>
std::optional<decltype(Item::id)> idIn(const Choice& choice) {
    const auto* entry = std::get_if<const Item*>(&choice);
    return entry != nullptr ? std::optional((*entry)->id) : std::nullopt;
}

template <class Item>
void addUnretired(std::vector<Choice>& choices, const Catalog<Item>& catalog) {
    for (const Item& entry : catalog) {
        if (!entry.retired)
            choices.emplace_back(&entry);
    }
}

std::size_t moveIndexOf(BuildField field) {
    return indexOf(field) - indexOf(BuildField::Move1);
}

void putMove(MoveList& moves, qsizetype index, std::optional<MoveId> move) {
    const auto elsewhere = std::ranges::find(moves, move);
    if (index >= moves.size()) {
        if (move && elsewhere == moves.end())
            moves.push_back(*move);
    } else if (!move) {
        moves.erase(moves.begin() + index);
    } else if (elsewhere != moves.end()) {
        std::swap(*elsewhere, moves[index]);
    } else {
        moves[index] = *move;
    }
}

} // namespace

QString titleOf(BuildField field) {
    switch (field) {
    case BuildField::Creature: return Tr::tr("Creature");
    case BuildField::Sign: return Tr::tr("Sign");
    case BuildField::InnerSign: return Tr::tr("Inner sign");
    case BuildField::Weapon: return labelOf(Slot::Weapon);
    case BuildField::Trinket: return Tr::tr("Trinket");
    default: return labelOf(static_cast<Slot>(moveIndexOf(field)));
    }
}

std::vector<Member> Draft::with(const Member& chosen) const {
    std::vector<Member> result = members;
    (place < result.size() ? result[place] : result.emplace_back()) = chosen;
    return result;
}

const Entry* entryOf(const Choice& choice) {
    return std::visit(
        []<class Held>(Held held) -> const Entry* {
            if constexpr (std::is_pointer_v<Held>)
                return held;
            return nullptr;
        },
        choice);
}

const Technique* techniqueOf(const Choice& choice) {
    const bool isOne =
        std::holds_alternative<const Move*>(choice) || std::holds_alternative<const Weapon*>(choice);
    return isOne ? static_cast<const Technique*>(entryOf(choice)) : nullptr;
}

Choice choiceIn(const Draft& draft, BuildField field) {
    const Member* member = draft.member();
    if (member == nullptr)
        return {};
    const Pack& pack = *draft.pack;
    const Build& build = member->build;
    switch (field) {
    case BuildField::Creature: return &pack.creatures[member->creature];
    case BuildField::Sign: return choiceOf(pack.signs.find(build.sign));
    case BuildField::InnerSign: return choiceOf(pack.signs.find(build.innerSign));
    case BuildField::Weapon: return choiceOf(pack.weapons.find(build.weapon));
    case BuildField::Trinket: return choiceOf(pack.trinkets.find(build.trinket));
    default: break;
    }
    const std::size_t index = moveIndexOf(field);
    return build.moveAt(index) ? Choice(&pack.moves[build.moves[index]]) : Choice();
}

std::optional<BuildField> firstFieldToFill(const Draft& draft) {
    for (const BuildField field : every<BuildField>) {
        if (isRequired(field) && entryOf(choiceIn(draft, field)) == nullptr)
            return field;
    }
    return std::nullopt;
}

std::vector<Choice> choicesFor(const Draft& draft, BuildField field) {
    const Pack& pack = *draft.pack;
    std::vector<Choice> choices(field == BuildField::Creature ? 0 : 1);
    switch (field) {
    case BuildField::Creature: addUnretired(choices, pack.creatures); break;
    case BuildField::Sign:
    case BuildField::InnerSign: addUnretired(choices, pack.signs); break;
    case BuildField::Weapon: addUnretired(choices, pack.weapons); break;
    case BuildField::Trinket: addUnretired(choices, pack.trinkets); break;
    default:
        for (const MoveId move : learnableMoves(pack, pack.creatures[draft.member()->creature]))
            choices.emplace_back(&pack.moves[move]);
    }
    const Choice held = choiceIn(draft, field);
    if (entryOf(held) != nullptr && std::ranges::find(choices, held) == choices.end())
        choices.push_back(held);
    return choices;
}

Member memberWith(const Draft& draft, BuildField field, const Choice& choice) {
    Member member = draft.member() != nullptr ? *draft.member() : Member{};
    if (choice == choiceIn(draft, field))
        return member;
    Build& build = member.build;
    switch (field) {
    case BuildField::Creature:
        member.creature = *idIn<Creature>(choice);
        build = readyMadeMember(*draft.pack, member.creature).build;
        break;
    case BuildField::Sign: build.sign = idIn<Sign>(choice); break;
    case BuildField::InnerSign: build.innerSign = idIn<Sign>(choice); break;
    case BuildField::Weapon: build.weapon = idIn<Weapon>(choice); break;
    case BuildField::Trinket: build.trinket = idIn<Trinket>(choice); break;
    default: putMove(build.moves, moveIndexOf(field), idIn<Move>(choice));
    }
    return member;
}

} // namespace tensai
