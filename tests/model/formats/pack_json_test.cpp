#include "model/formats/pack_json.h"
#include "model/starter.h"
#include "tests/model/formats/json_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PackJsonTest : public QObject {
    Q_OBJECT

    static QByteArray sampleWith(const QString& pointer, const QString& value) {
        return withValue(readData("sample-pack.json"), pointer, value);
    }
    static QString complaint(const QByteArray& json) {
        return complaintOf([&] { readPack(json); });
    }

    /// Small, so that it can be read hundreds of times, yet with every kind of number.
    static QByteArray tiny() {
        return jsonFrom(
            "{'format': 1, 'name': 'Tiny',"
            "'signs': [{'id': 1, 'name': 'S', 'element': 'Fire', 'essence': 'Eidos'}],"
            "'moves': [{'id': 1, 'name': 'M', 'essence': 'Eidos', 'action': 'Melee', 'power': 9, 'cost': 9,"
            "  'effects': [{'effect': 'stage', 'stat': 'speed', 'by': 1}, {'effect': 'sap', 'amount': 1},"
            "              {'effect': 'drain', 'percent': 1}]}],"
            "'passives': [{'id': 1, 'name': 'P', 'traits': [{'trait': 'boost', 'percent': 1},"
            "  {'trait': 'stat', 'stat': 'speed', 'percent': 1}, {'trait': 'regen', 'percent': 1},"
            "  {'trait': 'essence', 'amount': 1}]}],"
            "'creatures': [{'id': 1, 'name': 'C', 'signature': 'M', 'moves': ['M'], 'stats': {'hp': 1,"
            "  'eidos_attack': 1, 'eidos_defense': 1, 'aether_attack': 1, 'aether_defense': 1, 'speed': "
            "1}}]}");
    }

private slots:
    void aPackOfEachFormatAlwaysOpens() {
        for (int format = 1; format <= packFormat; ++format) {
            const PackPtr pack = readPack(readData(QString("packs/version-%1.json").arg(format)));
            // Battles over chat and copied calculations compare revisions between versions of the program.
            QCOMPARE(pack->revision(), "04d5d4a5");
            QVERIFY(nlohmann::json::parse(writePack(pack->data())) ==
                    nlohmann::json::parse(readData(QString("packs/version-%1.json").arg(packFormat))));
        }
    }

    void readsWhatTheSampleSays() {
        const PackPtr pack = samplePack();
        QCOMPARE(pack->family(), "Sample");
        QVERIFY(pack->rules() == Rules{});
        const Move& kindle = *pack->moves.find("Kindle");
        QVERIFY(kindle.element == Element::Fire && kindle.essence == Essence::Aether && !kindle.isAttack());
        QCOMPARE(kindle.cost, 10);
        const std::vector<Effect> effects{
            {.kind = EffectKind::Status, .status = Status::Aflame, .on = Aim::Self},
            {.kind = EffectKind::Stage, .stat = Stat::EidosAttack, .on = Aim::Self, .by = 2}};
        QVERIFY(kindle.effects == effects);
        const Creature& firefly = *pack->creatures.find("Firefly");
        QVERIFY((firefly.stats == Stats{{270, 60, 75, 120, 100, 120}}));
        QVERIFY(firefly.passive == PassiveId{3} && firefly.signature == MoveId{6});
        QVERIFY(pack->signs[SignId{2}].creature == firefly.id);
    }

    void exportLosesNothingAndIsStable() {
        for (const PackPtr& pack :
             {samplePack(), starterPack(), dataPack("conformance/plain.pack.json"),
              dataPack("conformance/house-rules.pack.json"), dataPack("conformance/extreme.pack.json")}) {
            const QByteArray json = writePack(pack->data());
            const PackPtr again = readPack(json);
            QVERIFY2(again->data() == pack->data(), qPrintable(pack->name()));
            QCOMPARE(writePack(again->data()), json);
        }
    }

    void exportKeepsTheRareFields() {
        PackData data = samplePack()->data();
        data.family = "Another";
        data.rules.innerSigns = false;
        data.rules.offBalanceChance = {0, 7};
        Creature& creature = data.creatures[0];
        creature.name = "Ünï \"%1\" \\ 🐻";
        creature.description = " Two\nlines\t";
        creature.origin = Origin::Design;
        creature.retired = true;
        creature.picture = "razor";
        creature.arenaStats[ArenaStat::Luck] = 5;
        creature.build = {SignId{1}, SignId{2}, {MoveId{3}, MoveId{1}}, WeaponId{4}, TrinketId{5}};
        QVERIFY(readPack(writePack(data))->data() == data);
    }

    void exportsOneEntryALineAndOnlyChangedRules() {
        const QByteArray json =
            writePack(readPack(sampleWith("/rules", "{'action_super': 130, 'turn_limit': 100}"))->data());
        const auto lines = json.split('\n');
        QVERIFY(lines.contains(jsonFrom("  'family': 'Sample',")));
        QVERIFY(lines.contains(jsonFrom("  'rules': {'action_super': 130},")));
        QVERIFY(lines.contains(jsonFrom("    {'id': 1, 'name': 'Zodiac', 'zodiac': true, 'action': "
                                        "'Magical', 'power': 40, 'cost': 15},")));
    }

    void otherSpellingsMeanTheSame_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::newRow("Rock") << "/weapons/0/element" << "' rock '";
        QTest::newRow("reference") << "/creatures/0/signature" << "'BEAR  hug '";
        QTest::newRow("spaces around a name") << "/moves/7/name" << "' Flare '";
        QTest::newRow("null number") << "/moves/7/priority" << "null";
        QTest::newRow("null group") << "/creatures/0/build" << "null";
        QTest::newRow("null rules") << "/rules" << "null";
    }

    void otherSpellingsMeanTheSame() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QVERIFY(readPack(sampleWith(pointer, value))->data() == samplePack()->data());
    }

    void holdsNumbersToTheirLimits_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<int>("min");
        QTest::addColumn<int>("max");
        const auto limit = [](int min, int max, std::initializer_list<const char*> pointers) {
            for (const char* pointer : pointers)
                QTest::newRow(pointer) << pointer << min << max;
        };
        limit(1, 65'535, {"/moves/0/id", "/creatures/0/id"});
        limit(1, 9'999, {"/creatures/0/stats/hp", "/creatures/0/stats/speed", "/creatures/0/stats/luck"});
        limit(1, 999, {"/moves/0/power"});
        limit(-90, 100, {"/signs/0/stats/hp"});
        limit(0, 250,
              {"/moves/0/cost", "/moves/0/other_cost", "/moves/0/effects/1/amount",
               "/passives/0/traits/3/amount", "/rules/essence_gain", "/rules/essence_rest"});
        limit(1, 250, {"/rules/essence_cap"});
        limit(-7, 7, {"/moves/0/priority"});
        limit(-8, 8, {"/moves/0/effects/0/by"});
        limit(1, 400,
              {"/passives/0/traits/0/percent", "/passives/0/traits/1/percent", "/rules/element_strong",
               "/rules/element_weak", "/rules/action_super", "/rules/action_strong", "/rules/action_halved",
               "/rules/off_balance_percent", "/rules/juggled_percent"});
        limit(1, 100,
              {"/moves/0/effects/2/percent", "/passives/0/traits/2/percent", "/rules/aflame_percent"});
        limit(1, 15, {"/rules/grapple_turns", "/rules/aflame_turns", "/rules/sleep_turns"});
        limit(1, 1'000, {"/rules/turn_limit"});
    }

    void holdsNumbersToTheirLimits() {
        QFETCH(QString, pointer);
        QFETCH(int, min);
        QFETCH(int, max);
        const auto with = [&](int value) {
            return complaint(withValue(tiny(), pointer, QString::number(value)));
        };
        QCOMPARE(with(min), "");
        QCOMPARE(with(max), "");
        for (const int beyond : {min - 1, max + 1})
            QCOMPARE(with(beyond).section('.', -2), QString("%1: It must be from %2 to %3, not %4.")
                                                        .arg(pointer.section('/', -1))
                                                        .arg(min)
                                                        .arg(max)
                                                        .arg(beyond));
    }

    void refusesWithPlaceAndCause_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* pointer, const QString& value, const char* start) {
            QTest::addRow("%s = %s", pointer, qPrintable(value.left(40))) << pointer << value << start;
        };
        row("", "[]", "It must be an object");
        row("", "{'sides': []}", "This is a position, not a pack.");
        row("/format", "2", "format: This version of Tensai Lab reads packs of format 1, not 2.");
        row("/name", "null", "name: It is missing.");
        row("/family", "' '", "family: It cannot be empty.");
        row("/rules/off_balance_chance", "[3, 2]",
            "rules.off_balance_chance: Its first number must be from 0 to 2");
        row("/rules/off_balance_chance", "[0, 0]", "rules.off_balance_chance: Its second number");
        row("/rules/off_balance_chance", "[1, 1001]", "rules.off_balance_chance: Its second number");
        row("/rules/off_balance_chance", "[1]", "rules.off_balance_chance: It must list exactly 2, not 1.");
        row("/rules/inner_signs", "0", "rules.inner_signs: It must be true or false, not 0.");
        row("/weapons", "{}", "weapons: It must be a list");
        row("/weapons", '[' + QString("0,").repeated(10'000) + "0]",
            "weapons: It may list at most 10000, not 10001.");
        row("/weapons/1", "7", "weapons[1]: It must be an object");
        row("/weapons/1/id", "1",
            "weapons[1] (Flowing Halberd).id: weapons[0] (Stone Club) has the same id.");
        row("/weapons/1/name", "'stone club'",
            "weapons[1] (stone club).name: weapons[0] (Stone Club) has the same name.");
        row("/weapons/1/name", "'A\\nB'", "weapons[1] (A B).name: It cannot hold a line break");
        row("/moves/7/power", "'95'",
            "moves[7] (Flare).power: It must be a whole number, not the text “95”.");
        row("/moves/7/powr", "95",
            "moves[7] (Flare).powr: There is no field called “powr”. Did you mean “power”?");
        row("/moves/7/cost", "null", "moves[7] (Flare).cost: It is missing.");
        row("/moves/7/element", "'Fier'",
            "moves[7] (Flare).element: It cannot be “Fier”. Did you mean “Fire”?");
        row("/moves/7/essence", "'Mana'",
            "moves[7] (Flare).essence: It must be Aether or Eidos, not “Mana”.");
        row("/moves/7/essence", "null", "moves[7] (Flare).essence: It is missing");
        row("/moves/7/power", "null", "moves[7] (Flare).power: It is missing");
        row("/moves/7/action", "null", "moves[7] (Flare).power: Without an action type");
        row("/moves/0/element", "'Fire'", "moves[0] (Zodiac).element: A Zodiac move takes");
        row("/moves/7/effects", "[{}, {}, {}, {}, {}]",
            "moves[7] (Flare).effects: It may list at most 4, not 5.");
        row("/moves/7/effects", "[{'effect': 'cure', 'percent': 5}]",
            "moves[7] (Flare).effects[0].percent: There is no field");
        row("/moves/7/effects", "[{'effect': 'consume'}]", "moves[7] (Flare).effects[0]: Only a weapon");
        row("/moves/2/effects/1/stat", "'hp'",
            "moves[2] (Kindle).effects[1].stat: Here it must be eidos_attack,");
        row("/moves/2/effects/1/on", "null", "moves[2] (Kindle).effects[1]: Without an action type");
        for (const char* effect : {"{'effect': 'transfer'}", "{'effect': 'sap', 'amount': 5}",
                                   "{'effect': 'drain', 'percent': 5}", "{'effect': 'recoil', 'percent': 5}"})
            row("/moves/2/effects/1", effect, "moves[2] (Kindle).effects[1]: Without an action type");
        row("/moves/2/effects/0/status", "'stunned'",
            "moves[2] (Kindle).effects[0]: A creature can make itself only");
        row("/passives/0/traits", "[{}, {}, {}, {}, {}]",
            "passives[0] (Airborne).traits: It may list at most 4");
        row("/passives/0/traits/0/action", "null", "passives[0] (Airborne).traits[0].action: It is missing.");
        row("/trinkets/2/traits/0/stat", "'hp'",
            "trinkets[2] (Curse of Speed).traits[0].stat: Here it must be");
        row("/creatures/3/stats", "null", "creatures[3] (Razor).stats: It is missing.");
        row("/creatures/3/stats/sped", "5",
            "creatures[3] (Razor).stats.sped: There is no field called “sped”. Did you mean “speed”?");
        row("/creatures/3/moves/2", "'Snapp'",
            "creatures[3] (Razor).moves[2]: There is no move called “Snapp”. Did you mean “Snap”?");
        row("/creatures/3/moves/2", "'Hamstring'", "creatures[3] (Razor).moves: It lists “Hamstring” twice.");
        row("/creatures/3/signature", "'Flare'",
            "creatures[3] (Razor).signature: “Flare” must also be among");
        row("/creatures/3/build/moves", "['', '', '', '']",
            "creatures[3] (Razor).build.moves: It may list at most 3");
        row("/creatures/3/picture", "'../razor.png'", "creatures[3] (Razor).picture: A picture is the name");
    }

    void refusesWithPlaceAndCause() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(QString, start);
        const QString message = complaint(sampleWith(pointer, value));
        QCOMPARE(message.left(start.size()), start);
        QVERIFY2(!message.contains('\n'), qPrintable(message));
    }

    void tellsOfSeveralProblemsAtOnce() {
        const QByteArray json =
            withValue(withValue(sampleWith("/moves/7/power", "0"), "/signs/0/element", "5"),
                      "/weapons/0/essence", "null");
        QStringList places;
        for (const QString& line : complaint(json).split('\n'))
            places << line.section(':', 0, 0);
        QCOMPARE(places, QStringList({"signs[0] (Eidos Fire).element", "moves[7] (Flare).power",
                                      "weapons[0] (Stone Club).essence"}));
    }

    void stopsAfterTwentyProblems() {
        const QStringList lines =
            complaint(sampleWith("/moves", '[' + QString("{},").repeated(500) + "{}]")).split('\n');
        QCOMPARE(lines.size(), 21);
        QCOMPARE(lines.last(), "There are more problems after these.");
    }
};

TENSAI_SUITE(PackJsonTest)

} // namespace tensai::test

#include "pack_json_test.moc"
