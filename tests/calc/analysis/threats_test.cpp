#include "calc/analysis/breakpoints.h"
#include "calc/analysis/hits.h"
#include "calc/analysis/speed_tiers.h"
#include "calc/analysis/threats.h"
#include "tests/calc/rules/scenario.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class ThreatsTest : public QObject {
    Q_OBJECT

    static QStringList handicaps(const Dummy& mine, const Dummy& theirs) {
        const Scenario scenario(mine, theirs);
        QStringList texts;
        for (const Handicap& handicap :
             handicapsOf(*scenario.pack, scenario.position[Side::First].onField().member,
                         scenario.position[Side::Second].onField().member))
            texts << handicap.text;
        return texts;
    }

    static Member bare(const char* creature, const char* move) {
        return {samplePack()->creatures.find(creature)->id, {.moves = {samplePack()->moves.find(move)->id}}};
    }

private slots:
    void namesEachHandicap() {
        // Aerial and Defensive guards blunt Melee.
        const Dummy ready{.moves = {strike(), strike(Action::Aerial)}};
        QCOMPARE(handicaps(ready, {}), QStringList());
        QCOMPARE(handicaps({}, {}), QStringList{"No counter to its Melee"});
        QCOMPARE(handicaps({.passive = {{.kind = TraitKind::Stance, .action = Action::Defensive}}}, {}),
                 QStringList());
        QCOMPARE(handicaps(ready, {.trinket = {{TraitKind::ReverseActions}}}),
                 QStringList{"No counter to its Melee"});
        QCOMPARE(handicaps(ready, {.speed = 120}), QStringList{"Outsped, 100 to 120"});
        QVERIFY(handicaps({.moves = {support()}}, {}).contains("No attack that hurts it"));

        Technique fire = strike();
        fire.element = Element::Fire;
        QCOMPARE(handicaps({.moves = ready.moves, .element = Element::Ice}, {.moves = {fire}}),
                 (QStringList{"Weak to its Fire", "Needs 10 hits to its 5"}));
        QVERIFY(handicaps({.moves = {fire}}, {.element = Element::Water}).contains("It resists your Fire"));

        Technique costly = strike();
        costly.cost = 50;
        QCOMPARE(handicaps({.moves = {costly}}, {}).filter("Out of essence").size(), 1);
    }

    void theWorstAnsweredComeFirst() {
        const std::vector<Member> roster = rosterOf(*samplePack());
        const DuelTable table{2, 3, {0.5, -0.9, 0.2, 0.1, -0.3, -0.2}};
        const auto threats =
            threatsTo(*samplePack(), std::span(roster).first(2), std::span(roster).last(3), table);
        const auto factsOf = [](const OpposingThreat& threat) {
            return std::tuple(int(threat.opponent), int{threat.answer}, threat.value, threat.membersAhead);
        };
        QVERIFY(factsOf(threats[0]) == std::tuple(1, 1, -0.3, 0));
        QVERIFY(factsOf(threats[1]) == std::tuple(2, 0, 0.2, 1));
        QVERIFY(factsOf(threats[2]) == std::tuple(0, 0, 0.5, 2));
    }

    void leadsAreMixed() {
        const Equilibrium leads = bestLeads({2, 2, {0.6, -0.2, -0.2, 0.2}});
        QCOMPARE(leads.rowMix[0], 1.0 / 3);
        QCOMPARE(leads.value, 0.2 / 3);
    }

    void theBestHitCountsTheElement() {
        const Pack& pack = *samplePack();
        const Setup setup(pack, duelPosition(pack, bare("Guiredaro", "Meteor Drop"), bare("Razor", "Snap")));
        QCOMPARE(bestHit(setup, Side::First)->damage, 120 * 115 / 95 * 2);
        QCOMPARE(bestHit(setup, Side::First)->hitsToKnockOut, 2);
        const Setup absorbed(pack,
                             duelPosition(pack, bare("Guiredaro", "Meteor Drop"), bare("Firefly", "Flare")));
        QVERIFY(!bestHit(absorbed, Side::First));
    }

    void speedTiersCoverEverySignAndTrinket() {
        const Pack& pack = *samplePack();
        const SpeedTiers all = speedTiersOf(pack);
        QCOMPARE(all.tiers.size(), std::size_t{7} * 3 * 2);
        QCOMPARE(all.tiers.front().speed, 120 * 105 / 100 * 150 / 100);
        QCOMPARE(all.tiers.back().speed, 45 * 95 / 100);
        for (const SpeedTier& tier : all.tiers) {
            for (const Sign* sign : all.signGroups[tier.signs]) {
                for (const Trinket* trinket : all.trinketGroups[tier.trinkets])
                    QCOMPARE(speedOf(pack, {tier.creature, {.sign = sign->id, .trinket = trinket->id}}),
                             tier.speed);
            }
        }
    }

    void breakpointsNameTheOutfitsThatDoIt() {
        const Pack& pack = *samplePack();
        const std::vector<Member> team{bare("Guiredaro", "Meteor Drop")};
        const auto outfit = [&](const char* sign, const char* trinket) {
            const Trinket* held = pack.trinkets.find(trinket);
            return Outfit{pack.signs.find(sign)->id,
                          held != nullptr ? std::optional(held->id) : std::nullopt};
        };
        const auto list = breakpointsOf(pack, team, 0, bare("Razor", "Guillotail"), {{22, 100}}).list;
        const auto has = [&](int goal, Outfit wanted) {
            return std::ranges::count(list[goal].outfits, wanted) == 1;
        };
        QCOMPARE(list.size(), 5U);

        // Speed 70 against 105: the curse alone only ties, so it takes one of the four signs for speed too.
        QVERIFY(!list[0].metNow);
        QCOMPARE(list[0].outfits.size(), 4U);
        QVERIFY(has(0, outfit("Eidos Metal", "Curse of Speed")));

        // 290 damage against 300 HP.
        QVERIFY(!list[1].metNow && list[2].metNow);
        QVERIFY(has(1, outfit("Eidos Fire", "")));
        QVERIFY(!has(1, outfit("Aether Fire", "Fire Amulet")));

        // 81 damage against 79 HP, which 5% more HP or defense turns around.
        QVERIFY(!list[3].metNow);
        QVERIFY(has(3, outfit("Eidos Fire", "")) && has(3, outfit("Eidos Ice", "")));
        QVERIFY(!has(3, outfit("Eidos Water", "")));
        QVERIFY(list[4].outfits.empty());
    }
};

TENSAI_SUITE(ThreatsTest)
#include "threats_test.moc"
