#include "model/fields/fields.h"
#include "model/legality.h"
#include "model/pack_advice.h"
#include "model/starter.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

#include <set>

namespace tensai::test {

class StarterTest : public QObject {
    Q_OBJECT

    static const Pack& pack() { return *starterPack(); }

private slots:
    void drawsNoAdvice() {
        QStringList messages;
        std::ranges::transform(adviceFor(pack()), std::back_inserter(messages), &Finding::message);
        QVERIFY2(messages.isEmpty(), qPrintable(messages.join('\n')));
    }

    void hasFourCreaturesOfEachElement() {
        for (const Element element : every<Element>)
            QVERIFY(std::ranges::count(pack().creatures, element, &Creature::element) >= 4);
    }

    void eachCreatureIsComplete_data() {
        QTest::addColumn<QString>("name");
        for (const Creature& creature : pack().creatures)
            QTest::newRow(qPrintable(creature.name)) << creature.name;
    }

    void eachCreatureIsComplete() {
        QFETCH(QString, name);
        const Creature& creature = *pack().creatures.find(name);
        QVERIFY(creature.passive);
        QVERIFY(!creature.description.isEmpty());
        QVERIFY(QFile::exists(dataPath("../../resources/art/creatures/" + creature.picture + ".svg")));
        QVERIFY(creature.pool.size() >= 5);
        std::set<std::optional<Action>> actions;
        for (const MoveId move : creature.pool)
            actions.insert(pack().moves[move].action);
        actions.erase(std::nullopt);
        QVERIFY(actions.size() >= 3);
        const Build& build = creature.build;
        QVERIFY(build.sign && build.weapon && build.trinket && build.moves.size() == 3);
        for (const Creature& other : pack().creatures) {
            if (other.id == creature.id)
                continue;
            QCOMPARE(std::ranges::count(other.pool, creature.signature), 0);
            QVERIFY(other.stats != creature.stats && other.picture != creature.picture);
        }
    }

    void hasFourteenSignsNoTwoAlike() {
        std::set<std::array<int, 6>> changes;
        std::set<CreatureId> creatures;
        for (const Sign& sign : pack().signs) {
            changes.insert(sign.changes.items);
            creatures.insert(sign.creature.value());
            QVERIFY(pack().creatures[*sign.creature].element == sign.element);
        }
        QCOMPARE(changes.size(), 14U);
        QCOMPARE(creatures.size(), 14U);
    }

    void hasTheStandardWeapons() {
        const EnumMap<Action, QString> kinds{{"Club", "Slingshot", "Rod", "Halberd", "Shield"}};
        int standard = 0;
        for (const Weapon& weapon : pack().weapons) {
            if (!weapon.element)
                continue;
            QVERIFY2(weapon.name.endsWith(kinds[weapon.action.value()]), qPrintable(weapon.name));
            ++standard;
        }
        QCOMPARE(standard, 35);
        QVERIFY(pack().weapons.find("Flowing Halberd")->element == Element::Water);
        QVERIFY(pack().weapons.find("Stone Club")->element == Element::Earth);
    }

    void marksWhatTheDesignNames() {
        QStringList fromDesign;
        forEachList(pack().data(), [&](const auto& list) {
            for (const auto& entry : list) {
                QVERIFY2(entry.origin, qPrintable(entry.name));
                if (entry.origin == Origin::Design)
                    fromDesign << entry.name;
            }
        });
        for (const char* name :
             {"Guiredaro",       "Firefly",           "Cockatrees",     "Razor",          "Tortoice",
              "Bear Hug",        "Burn Up",           "MagLev",         "Zodiac",         "Airborne",
              "Flowing Halberd", "Stone Club",        "Kitchen Knife",  "Decoy",          "Panacea",
              "Health Pack",     "Primordial Switch", "Reversal Charm", "Curse of Speed", "Fire Amulet"})
            QVERIFY2(fromDesign.contains(name), name);
    }

    void usesEveryEffectAndTrait() {
        std::set<EffectKind> effects;
        std::set<TraitKind> traits;
        forEachList(pack().data(), [&](const auto& list) {
            for (const auto& entry : list) {
                if constexpr (requires { entry.effects; })
                    std::ranges::transform(entry.effects, std::inserter(effects, effects.end()),
                                           &Effect::kind);
                if constexpr (requires { entry.traits; })
                    std::ranges::transform(entry.traits, std::inserter(traits, traits.end()), &Trait::kind);
            }
        });
        QCOMPARE(effects.size(), enumSize<EffectKind>);
        QCOMPARE(traits.size(), enumSize<TraitKind>);
    }

    void bringsFourLegalTeams() {
        const std::vector<Team> teams = starterTeams();
        QCOMPARE(teams.size(), 4U);
        for (const Team& team : teams)
            QVERIFY2(isLegal(pack(), team), qPrintable(team.name));
    }
};

TENSAI_SUITE(StarterTest)

} // namespace tensai::test

#include "starter_test.moc"
