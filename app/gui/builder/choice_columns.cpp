#include "app/gui/builder/choice_columns.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/icons.h"
#include "model/descriptions.h"
#include "model/search.h"

namespace tensai::gui {
namespace {

using Columns = std::vector<ChoiceColumn>;
using enum ChoiceColumn::Kind;

constexpr int statColumnWidth = 42;

/// A cell that needs only the entry, which is of this type.
template <class Item>
auto cellOf(auto make) {
    return [make](const Draft& draft, const Choice& choice) -> ChoiceCell {
        return make(draft, *static_cast<const Item*>(entryOf(choice)));
    };
}

ChoiceCell figureCell(int number) {
    return {.text = asText(number), .number = number};
}

ChoiceCell elementCell(std::optional<Element> element) {
    return {elementName(element), iconOf(element)};
}

ChoiceCell nameCell(const Draft& draft, const Choice& choice) {
    return {isSignatureMove(draft, choice) ? fill(Tr::tr("%1 ★"), nameOf(choice)) : nameOf(choice),
            iconOf(draft, choice)};
}

void addCreatureColumns(Columns& columns) {
    columns.push_back(
        {Tr::tr("Element"), {}, Words, 68, cellOf<Creature>([](auto&, const Creature& creature) {
             return elementCell(creature.element);
         })});
    for (const Stat stat : every<Stat>) {
        const auto base = [stat](auto&, const Creature& creature) {
            return figureCell(creature.stats[stat]);
        };
        columns.push_back(
            {shortLabelOf(stat), labelOf(stat), Figures, statColumnWidth, cellOf<Creature>(base)});
    }
    const auto role = [](auto&, const Creature& creature) { return ChoiceCell{roleOf(creature)}; };
    columns.push_back({Tr::tr("Role"), {}, Extra, 0, cellOf<Creature>(role)});
}

void addSignColumns(Columns& columns) {
    for (const Stat stat : every<Stat>) {
        const auto change = [stat](auto&, const Sign& sign) {
            const int percent = sign.changes[stat];
            return ChoiceCell{.text = percent == 0 ? QString() : fill(Tr::tr("%1%"), withSign(percent)),
                              .number = percent,
                              .tone = toneOfGain(percent)};
        };
        columns.push_back(
            {shortLabelOf(stat), labelOf(stat), Figures, statColumnWidth + 8, cellOf<Sign>(change)});
    }
}

void addInnerSignColumns(Columns& columns) {
    const auto element = [](auto&, const Sign& sign) { return elementCell(sign.element); };
    const auto essence = [](auto&, const Sign& sign) {
        return ChoiceCell{labelOf(sign.essence), iconOf(sign.essence)};
    };
    columns.push_back({Tr::tr("Element"), {}, Words, 100, cellOf<Sign>(element)});
    columns.push_back({Tr::tr("Essence"), {}, Words, 100, cellOf<Sign>(essence)});
}

void addTechniqueColumns(Columns& columns) {
    const auto element = [](const Draft& draft, const Technique& technique) {
        return ChoiceCell{elementName(asUsedBy(draft, technique).element)};
    };
    const auto action = [](auto&, const Technique& technique) {
        return ChoiceCell{technique.action ? labelOf(*technique.action) : Tr::tr("Support"),
                          iconOf(technique.action)};
    };
    const auto essence = [](const Draft& draft, const Technique& technique) {
        const ReadyMove move = asUsedBy(draft, technique);
        return move.technique != nullptr ? ChoiceCell{labelOf(move.essence), iconOf(move.essence)}
                                         : ChoiceCell{};
    };
    const auto power = [](auto&, const Technique& technique) {
        return technique.isAttack() ? figureCell(technique.power) : ChoiceCell{};
    };
    const auto cost = [](auto&, const Technique& technique) {
        ChoiceCell cell = figureCell(technique.cost + technique.otherCost);
        if (technique.otherCost > 0)
            cell.text = fill(Tr::tr("%1+%2"), technique.cost, technique.otherCost);
        return cell;
    };

    columns.push_back({Tr::tr("Element"), {}, Words, 56, cellOf<Technique>(element)});
    columns.push_back({Tr::tr("Type"), Tr::tr("Action type"), Words, 90, cellOf<Technique>(action)});
    columns.push_back({Tr::tr("Essence"), Tr::tr("The bar that pays for it, and the stats that it uses"),
                       Words, 68, cellOf<Technique>(essence)});
    columns.push_back({Tr::tr("Power"), {}, Figures, 46, cellOf<Technique>(power)});
    columns.push_back({Tr::tr("Cost"), {}, Figures, 46, cellOf<Technique>(cost)});
}

void addTrinketColumns(Columns& columns) {
    const auto effect = [](auto&, const Trinket& trinket) { return ChoiceCell{describe(trinket)}; };
    columns.push_back({Tr::tr("What it does"), {}, Words, 0, cellOf<Trinket>(effect)});
}

} // namespace

std::vector<ChoiceColumn> columnsFor(BuildField field) {
    Columns columns{{Tr::tr("Name"), {}, Words, 148, nameCell}};
    switch (field) {
    case BuildField::Creature: addCreatureColumns(columns); break;
    case BuildField::Sign: addSignColumns(columns); break;
    case BuildField::InnerSign: addInnerSignColumns(columns); break;
    case BuildField::Trinket: addTrinketColumns(columns); break;
    default: addTechniqueColumns(columns);
    }
    return columns;
}

} // namespace tensai::gui
