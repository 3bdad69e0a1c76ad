#include "app/cli/arena_console.h"

#include "app/cli/console.h"
#include "app/cli/text_table.h"
#include "calc/arena/duel/charge_ticks.h"
#include "calc/arena/duel/speed_queue.h"
#include "calc/arena/field/field.h"
#include "calc/arena/narration.h"
#include "calc/arena/order_text.h"
#include "model/names.h"
#include "model/text.h"

namespace tensai::cli {
namespace {

using namespace arena;

void showTable(const TextTable& table) {
    for (const QString& line : table.text().split(u'\n', Qt::SkipEmptyParts))
        printNote("  " + line);
}

QStringList vitalsCells(const Bout& bout, UnitId unit) {
    const Vitals& vitals = bout.vitals(unit);
    return {bout.cast().titleOf(unit), fill(Tr::tr("%1/%2"), vitals.hp, bout.cast()[unit].kit.maxHp()),
            asText(vitals.bars[Essence::Aether]), asText(vitals.bars[Essence::Eidos]), marksText(bout, unit)};
}

TextTable vitalsTable(const std::vector<Column>& more) {
    std::vector<Column> columns{{Tr::tr("Unit")},
                                {Tr::tr("HP"), Align::Right},
                                {labelOf(Essence::Aether), Align::Right},
                                {labelOf(Essence::Eidos), Align::Right},
                                {Tr::tr("Statuses")}};
    columns.insert(columns.end(), more.begin(), more.end());
    return TextTable(columns);
}

void showMoves(const Bout& bout, UnitId user, UnitId target) {
    TextTable table({{bout.cast().titleOf(user)},
                     {Tr::tr("Move")},
                     {Tr::tr("Cost")},
                     {fill(Tr::tr("Against %1"), keyOf(target))}});
    for (const Slot slot : every<Slot>) {
        const Skill& skill = bout.cast()[user].skills[slot];
        if (bout.holds(user, slot))
            table.addRow(
                {keyOf(slot), skill.technique->name, costText(skill), outlookOf(bout, user, slot, target)});
    }
    showTable(table);
}

void showDuel(const Duel& duel) {
    TextTable table = vitalsTable({});
    for (const Side side : every<Side>)
        table.addRow(vitalsCells(duel, duel.fighter(side)));
    showTable(table);
    if (const auto* queue = dynamic_cast<const SpeedQueue*>(&duel)) {
        QStringList actors;
        for (const Side side : queue->nextActors())
            actors << keyOf(duel.fighter(side));
        printNote(fill(Tr::tr("  Next to act: %1"), actors.join(u' ')));
    }
    if (const auto* ticks = dynamic_cast<const ChargeTicks*>(&duel))
        printNote(fill(Tr::tr("  Charge, of 100: yours %1, theirs %2"),
                       100 * ticks->charge(playerSide) / ticks->fullCharge(),
                       100 * ticks->charge(enemySide) / ticks->fullCharge()));
    showMoves(duel, duel.fighter(playerSide), duel.fighter(enemySide));
}

void showField(const Field& field) {
    const bool threat = field.cast().keepsThreat();
    TextTable table =
        vitalsTable({{Tr::tr("At")}, {Tr::tr("Doing")}, {threat ? Tr::tr("Threat") : Tr::tr("State")}});
    for (const UnitId unit : field.cast().units()) {
        if (!field.stands(unit))
            continue;
        const Point at = field.body(unit).at;
        table.addRow(vitalsCells(field, unit)
                     << metresText(at.x / 10 * 10) + u' ' + metresText(at.y / 10 * 10)
                     << activityOf(field, unit)
                     << (threat ? threatText(field, unit) : labelOf(*stanceIn(field, unit))));
    }
    showTable(table);
}

void showPartyMoves(const Field& field) {
    const auto enemies = field.cast().units(enemySide);
    const UnitId target = *std::ranges::find_if(enemies, [&](UnitId unit) { return field.stands(unit); });
    for (const UnitId unit : field.cast().units(playerSide)) {
        if (field.stands(unit))
            showMoves(field, unit, target);
    }
}

QString promptFor(System system) {
    if (isOnField(system))
        return Tr::tr("Give orders such as “1 attack A”, then “go”. “help” lists them all.");
    return system == System::Queue
               ? Tr::tr("Give “move 1” to “move 3”, “weapon” or “rest”. “go” lets the computer pick.")
               : Tr::tr(
                     "Give “move 1” to “move 3”, “weapon” or “rest”, then “go”, or “go 10” for ten ticks.");
}

void showHelp(const Bout& bout) {
    if (const auto* field = dynamic_cast<const Field*>(&bout)) {
        showPartyMoves(*field);
        TextTable table({{Tr::tr("Order")}, {Tr::tr("Meaning")}});
        table.addRow({"1 attack A", Tr::tr("Attack until it faints. Add any of these:")});
        table.addRow({"  with move 2", Tr::tr("Use this move, or “with weapon”")});
        table.addRow({"  from ne", Tr::tr("Melee: from this compass point")});
        table.addRow({"  closer", Tr::tr("Ranged: move closer first, or “farther”")});
        table.addRow({"  offset 1 -1.5", Tr::tr("Area: aim so many metres east and south of it")});
        table.addRow({"  via 8 2 14 2", Tr::tr("Walk through these places first")});
        table.addRow({"1 walk 8 2", Tr::tr("Walk to one place or several, in metres from the top left")});
        table.addRow({"1 hold", Tr::tr("Stay, and attack whoever is in reach")});
        table.addRow({"1 state counter", Tr::tr("Or block, attack or opportune")});
        table.addRow({"1 auto", Tr::tr("Fight on its own")});
        table.addRow({"go 20", Tr::tr("Go on, and pause after 20 tenths of a second at the latest")});
        showTable(table);
    }
    printNote(Tr::tr("When the input ends (Ctrl+D), the computer plays the rest."));
}

} // namespace

void ConsolePlayer::refused(const Error& why) {
    printNote(why.message());
}

std::optional<Answer> ConsolePlayer::nextLine(const Bout& bout) {
    flushOutput();
    if (std::exchange(shownAt_, bout.steps()) != bout.steps()) {
        if (const auto* field = dynamic_cast<const Field*>(&bout))
            showField(*field);
        else
            showDuel(dynamic_cast<const Duel&>(bout));
        printNote(promptFor(bout.cast().system()));
    }
    while (const auto line = readLine()) {
        try {
            if (foldName(*line) == "help")
                showHelp(bout);
            else if (auto answer = parseAnswer(*line))
                return answer;
        } catch (const Error& why) {
            refused(why);
        }
    }
    return std::nullopt;
}

} // namespace tensai::cli
