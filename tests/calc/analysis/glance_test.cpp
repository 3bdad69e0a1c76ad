#include "calc/analysis/glance.h"
#include "tests/calc/analysis/sample_members.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class GlanceTest : public QObject {
    Q_OBJECT

    using Elements = std::vector<Element>;
    using Actions = std::vector<Action>;
    using enum Element;
    using enum Action;

    static Glance glanceOf(const QString& text) { return glanceAt(*samplePack(), sampleMembers(text)); }

private slots:
    void isWeakToTheThreeElementsBeforeAndCoversTheThreeAfter() {
        const Glance glance = glanceOf("Guiredaro|- Bear Hug");
        QCOMPARE(glance.threats(), (Elements{Air, Water, Earth}));
        QCOMPARE(glance.covered(), (Elements{Metal, Ice, Wood}));
        QCOMPARE(glance.uncovered(), (Elements{Fire, Air, Water, Earth}));
        QCOMPARE(glance.elements[Ice].resisting, PlaceList{0});
        QVERIFY(glance.elements[Fire].resisting.empty());
    }

    void aMemberThatResistsOffsetsOneThatIsWeak() {
        // Wood resists Air, Water and Earth, and is weak to Fire, Metal and Ice, of which Fire resists two.
        const Glance glance = glanceOf("Guiredaro|Cockatrees");
        QCOMPARE(glance.threats(), Elements{Fire});
        QCOMPARE(glance.elements[Water].weak, PlaceList{0});
        QCOMPARE(glance.elements[Water].resisting, PlaceList{1});
    }

    void absorbingCountsAsResisting() {
        QCOMPARE(glanceOf("Guiredaro|Firefly").elements[Fire].resisting, PlaceList{1});
    }

    void onlyAttacksWithAnElementCover() {
        QVERIFY(glanceOf("Guiredaro|- Kindle|Weapon: Kitchen Knife").covered().empty());
        QCOMPARE(glanceOf("Guiredaro|Weapon: Stone Club").covered(), (Elements{Fire, Metal, Ice}));
    }

    void theZodiacMoveFollowsTheInnerSign() {
        const Glance own = glanceOf("Guiredaro|Sign: Eidos Water|- Zodiac");
        QCOMPARE(own.covered(), (Elements{Fire, Metal, Earth}));
        QCOMPARE(own.essences[Essence::Eidos].moves, 1);
        const Glance inner = glanceOf("Guiredaro|Sign: Eidos Water|Inner Sign: Aether Wood|- Zodiac");
        QCOMPARE(inner.covered(), (Elements{Air, Water, Earth}));
        QCOMPARE(inner.essences[Essence::Eidos].moves, 0);
    }

    void aReversalTurnsOnlyItsHoldersWheel() {
        const Glance elements = glanceOf("Guiredaro @ Primordial Switch|- Bear Hug|Firefly|- Flare");
        QCOMPARE(elements.elements[Metal].weak, PlaceList{0});
        QCOMPARE(elements.elements[Metal].covering, PlaceList{1});
        QCOMPARE(elements.elements[Air].weak, PlaceList{1});
        QCOMPARE(elements.elements[Air].covering, PlaceList{0});

        const Glance actions = glanceOf("Guiredaro @ Reversal Charm|- Bear Hug");
        QCOMPARE(actions.actions[Defensive].halving, PlaceList{0});
        QCOMPARE(actions.actions[Aerial].negating, PlaceList{0});
        QCOMPARE(actions.unanswered(), (Actions{Melee, Ranged, Magical}));
    }

    void anAttackHalvesTheNextTypeAndNegatesTheOneAfter() {
        const Glance glance = glanceOf("Guiredaro|- Bear Hug");
        QCOMPARE(glance.actions[Melee].attacking, PlaceList{0});
        QCOMPARE(glance.actions[Ranged].halving, PlaceList{0});
        QCOMPARE(glance.actions[Magical].negating, PlaceList{0});
        QCOMPARE(glance.answered(), (Actions{Ranged, Magical}));
    }

    void aMemberIsCountedByItsBestGuard() {
        // Against Ranged, Melee halves and Defensive negates.
        const Glance glance = glanceOf("Guiredaro|- Bear Hug|- Cinder Wall");
        QCOMPARE(glance.actions[Ranged].negating, PlaceList{0});
        QVERIFY(glance.actions[Ranged].halving.empty());
    }

    void aStanceAnswersAndHidesAnEntryStance() {
        QCOMPARE(glanceOf("Guiredaro @ Ranged Crest").answered(), (Actions{Magical, Aerial}));
        const Glance bird = glanceOf("Cockatrees @ Ranged Crest");
        QCOMPARE(bird.answered(), (Actions{Melee, Defensive}));
        QVERIFY(bird.actions[Aerial].attacking.empty());
    }

    void countsTheMovesOnEachBar() {
        const Glance glance =
            glanceOf("Guiredaro|- Bear Hug|- Kindle|Firefly|- Flare|Weapon: Oaken Rod|Razor");
        QCOMPARE(glance.essences[Essence::Aether].moves, 3);
        QCOMPARE(glance.essences[Essence::Eidos].moves, 1);
        QCOMPARE(glance.essences[Essence::Aether].relying, PlaceList{1});
        QVERIFY(glance.essences[Essence::Eidos].relying.empty());
    }

    void ordersBySpeedAfterSignAndTrinket() {
        // 105 * 105% = 110, then * 150% = 165; and 70 * 95% = 66.
        const Glance glance =
            glanceOf("Guiredaro|Sign: Eidos Fire|Firefly|Razor @ Curse of Speed|Sign: Eidos Metal");
        std::vector<std::pair<int, int>> order;
        order.reserve(teamSize);
        for (const Runner& runner : glance.speedOrder)
            order.emplace_back(runner.place, runner.speed);
        QCOMPARE(order, (decltype(order){{2, 165}, {1, 120}, {0, 66}}));
    }

    void followsResistancesAndHouseRules() {
        PackData data = samplePack()->data();
        data.trinkets.front().traits = {{.kind = TraitKind::Resist, .element = Water, .percent = 50},
                                        {.kind = TraitKind::Resist, .percent = 50}};
        const auto members = sampleMembers("Guiredaro @ Primordial Switch|- Bear Hug");
        QCOMPARE(glanceAt(Pack(data), members).threats(), (Elements{Air, Earth}));
        data.rules.elementStrong = 100;
        const Glance flat = glanceAt(Pack(data), members);
        QVERIFY(flat.threats().empty());
        QVERIFY(flat.covered().empty());
    }
};

TENSAI_SUITE(GlanceTest)

} // namespace tensai::test

#include "glance_test.moc"
