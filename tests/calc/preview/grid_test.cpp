#include "calc/preview/grid.h"
#include "calc/preview/pairings.h"
#include "calc/rules/commands.h"
#include "calc/rules/outcomes.h"
#include "tests/calc/preview/sample_battle.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class GridTest : public QObject {
    Q_OBJECT

    static std::vector<std::optional<Hindrance>> hindrances(const SampleBattle& battle) {
        std::vector<std::optional<Hindrance>> all;
        for (const CommandChoice& choice : choicesOf(battle.setup, battle.state, Side::First, Trades::Hidden))
            all.push_back(choice.hindrance);
        return all;
    }

    static std::vector<int> againstEveryGuard(const SampleBattle& battle, const QString& move) {
        std::vector<int> damages;
        damages.reserve(everyGuard.size());
        for (const auto guard : everyGuard)
            damages.push_back(
                strikeAgainst(battle.setup, battle.state, Side::First, battle.move(Side::First, move), guard)
                    .strike.damage);
        return damages;
    }

private slots:
    void aCellHasBothHitsTheOrderAndWhatLands() {
        const Cell cell = SampleBattle({sampleGuiredaro()}, {sampleRazor()}).cell("Bear Hug", "Hamstring");
        QCOMPARE(cell.courses.size(), 1U);
        const Course& course = cell.courses.front();
        const Part& mine = course.parts[Side::First];
        const Part& theirs = course.parts[Side::Second];
        QCOMPARE(course.order->side, Side::Second);
        // 60 * 115 / 95 = 72, doubled, then 110%. And 40 * 55 / 85 = 25, halved twice.
        QVERIFY(mine.strike == (Strike{Pairing::Strong, ElementEdge::Strong, 158, Landing::Target}));
        QVERIFY(theirs.strike == (Strike{Pairing::Halved, ElementEdge::Weak, 6, Landing::Target}));
        QCOMPARE(mine.hpAfter, 354);
        QCOMPARE(theirs.hpAfter, 142);
        QCOMPARE(course.hpSwing(), 158.0 / 300 - 6.0 / 360);
        QVERIFY(mine.effects.empty());
        QCOMPARE(theirs.effects.size(), 1U);
        QCOMPARE(std::get<event::StatusGiven>(theirs.effects.front()).status, Status::Grappled);
        QCOMPARE(mine.offBalanceChance, 0.0);
        QCOMPARE(theirs.offBalanceChance, 1.0 / 16);
    }

    void aKnockoutShowsTheWholeHit() {
        const Course course = SampleBattle({sampleGuiredaro()}, {sampleRazor()})
                                  .cell("Meteor Drop", "Guillotail")
                                  .courses.front();
        QCOMPARE(course.damageBy(Side::First), 362); // 145, doubled, then 125%.
        QVERIFY(course.parts[Side::Second].knockedOut());
        QCOMPARE(course.parts[Side::Second].strike->pairing, Pairing::Negated);
        QCOMPARE(course.damageBy(Side::Second), 0);
    }

    void aSwitchIsAboutTheNewcomer() {
        const Part hit = SampleBattle({sampleGuiredaro()}, {sampleRazor(), sampleTortoice()})
                             .cell("Bear Hug", "Switch to Tortoice")
                             .courses.front()
                             .parts[Side::Second];
        QCOMPARE(hit.place, 1);
        QCOMPARE(hit.guard, Action::Defensive);
        QCOMPARE(hit.hpBefore, 400);
        QCOMPARE(hit.hpAfter, 400 - 53); // 60 * 115 / 130 = 53, doubled and halved.
    }

    void aSpeedTieHasBothOrders() {
        SampleBattle battle({sampleRazor()}, {sampleRazor()});
        battle.mine().hp[0] = battle.theirs().hp[0] = 171; // 125 * 130 / 95.
        const Cell cell = battle.cell("Guillotail", "Guillotail");
        QCOMPARE(cell.courses.size(), 2U);
        for (const Side winner : every<Side>) {
            const Course& course = cell.courses[indexOf(winner)];
            QCOMPARE(course.parts[winner].hpAfter, 171);
            QCOMPARE(course.parts[opponentOf(winner)].skipped, event::SkipReason::Fainted);
        }
    }

    void decoysAndAbsorbersTakeNoDamage() {
        SampleBattle behindDecoy({sampleGuiredaro()}, {sampleRazor()});
        behindDecoy.theirs().decoy = 75;
        const Course onDecoy = behindDecoy.cell("Bear Hug", "Rest").courses.front();
        QCOMPARE(onDecoy.parts[Side::First].strike->landing, Landing::Decoy);
        QCOMPARE(onDecoy.damageBy(Side::First), 0);

        const Course absorbed = SampleBattle({sampleGuiredaro()}, {sampleMember("Firefly")})
                                    .cell("Bear Hug", "Rest")
                                    .courses.front();
        QCOMPARE(absorbed.parts[Side::First].strike->landing, Landing::Absorbed);
        QCOMPARE(absorbed.damageBy(Side::First), 0);
    }

    void commandsThatCannotBeUsedSayWhy() {
        using enum Hindrance;
        using List = std::vector<std::optional<Hindrance>>;
        SampleBattle battle({sampleGuiredaro(), sampleTortoice()}, {sampleRazor()});
        QCOMPARE(hindrances(battle), List(5));
        battle.mine().bars[Essence::Eidos][0] = 30;
        battle.mine().statuses[Status::Grappled] = 1;
        QCOMPARE(hindrances(battle), (List{{}, CannotPay, {}, {}, Grappled}));
        battle.mine().lock = Lock::Move2;
        QCOMPARE(hindrances(battle), (List{Locked, CannotPay, Locked, {}, Grappled}));
        battle.mine().statuses[Status::Stunned] = 1;
        QCOMPARE(hindrances(battle), (List{Stunned, Stunned, Stunned, {}, Grappled}));
        battle.mine().statuses[Status::Asleep] = 1;
        QCOMPARE(hindrances(battle), (List{Asleep, Asleep, Asleep, {}, Grappled}));
        QVERIFY(Grid(battle.setup, battle.state).at(0, 0) == nullptr);
    }

    void tradesAreListedOnRequest() {
        const SampleBattle battle({sampleGuiredaro("Fire Amulet"), sampleTortoice()}, {sampleRazor()});
        QCOMPARE(Grid(battle.setup, battle.state, Trades::Hidden).find(Side::First, Command::tradeTrinket(1)),
                 std::nullopt);
        QCOMPARE(Grid(battle.setup, battle.state, Trades::Shown).find(Side::First, Command::tradeTrinket(1)),
                 5);
    }

    void theOpeningCellHasEachSidesHardestHit() {
        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        QVERIFY(Grid(battle.setup, battle.state).opening() == battle.commands("Meteor Drop", "Guillotail"));
    }

    void aReplacementStepHasOnlySwitchesAndAFinishedBattleNothing() {
        const SampleBattle start({sampleGuiredaro()}, {sampleRazor(), sampleTortoice()});
        const Grid replacing(start.setup, start.cell("Meteor Drop", "Snap").courses.front().after);
        QVERIFY(replacing.choices(Side::First) == std::vector{CommandChoice{Command::wait()}});
        QVERIFY(replacing.choices(Side::Second) == std::vector{CommandChoice{Command::switchTo(1)}});

        const SampleBattle duel({sampleGuiredaro()}, {sampleRazor()});
        const Grid over(duel.setup, duel.cell("Meteor Drop", "Snap").courses.front().after);
        QVERIFY(over.choices(Side::First).empty() && !over.opening());
    }

    void aMoveAgainstEveryGuard() {
        // None, Melee, Ranged, Magical, Aerial, Defensive.
        QCOMPARE(againstEveryGuard(SampleBattle({sampleGuiredaro()}, {sampleRazor()}), "Bear Hug"),
                 (std::vector{144, 144, 158, 180, 0, 72}));
        QCOMPARE(
            againstEveryGuard(SampleBattle({sampleGuiredaro()}, {sampleRazor("Reversal Charm")}), "Bear Hug"),
            (std::vector{144, 144, 72, 0, 180, 158}));

        const SampleBattle battle({sampleGuiredaro()}, {sampleRazor()});
        const ReadyMove& drop = battle.move(Side::First, "Meteor Drop");
        QVERIFY(
            !strikeAgainst(battle.setup, battle.state, Side::First, drop, std::nullopt).knocksOut); // 290.
        QVERIFY(strikeAgainst(battle.setup, battle.state, Side::First, drop, Action::Defensive)
                    .knocksOut); // 319.
    }

    void everyLegalPairHasACellThatIsOneOfItsOutcomes() {
        Random random(7);
        const PackPtr pack = dataPack("conformance/plain.pack.json");
        for (int round = 0; round < 40; ++round) {
            const Setup setup(*pack, randomPosition(random, *pack));
            const State& state = setup.start();
            const Grid grid(setup, state);
            for (const Command mine : legalCommands(setup, state, Side::First)) {
                for (const Command theirs : legalCommands(setup, state, Side::Second)) {
                    const Cell* cell =
                        grid.at(*grid.find(Side::First, mine), *grid.find(Side::Second, theirs));
                    const Outcomes outcomes = outcomesOf(setup, state, {mine, theirs});
                    for (const Course& course : cell->courses)
                        QVERIFY(std::ranges::count(outcomes, course.after, &Outcome::after) > 0);
                }
            }
        }
    }
};

TENSAI_SUITE(GridTest)

} // namespace tensai::test

#include "grid_test.moc"
