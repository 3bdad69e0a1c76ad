#include "calc/battle/report.h"
#include "calc/battle/review.h"
#include "calc/rules/outcomes.h"
#include "model/formats/replay_json.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class BattleTest : public QObject {
    Q_OBJECT

    static Battle playedAtRandom(const Pack& pack, std::uint32_t seed) {
        Random random(seed);
        const PerSide<Team> teams{{randomLegalTeam(random, pack), randomLegalTeam(random, pack)}};
        BattleRecord record = newBattleRecord(BattleMode::Referee, pack, teams);
        record.seed = seed;
        Battle battle(record);
        while (!battle.isOver()) {
            Commands commands;
            for (const Side side : every<Side>) {
                const CommandSet legal = battle.legalCommands(side);
                commands[side] = legal[random.bounded(2) == 0 ? 0 : random.bounded(legal.size())];
            }
            battle = battle.after(commands, battle.seededLuck());
        }
        return battle;
    }

    static BattleRecord underRules(BattleRecord record, const Rules& rules) {
        PackData data = record.pack->data();
        data.rules = rules;
        record.pack = std::make_shared<const Pack>(data);
        return record;
    }

private slots:
    void everyTurnIsAnOutcomeOfItsPreview() {
        for (const PackPtr& pack : {samplePack(), dataPack("conformance/extreme.pack.json")}) {
            for (std::uint32_t seed = 1; seed <= 8; ++seed) {
                const Battle battle = playedAtRandom(*pack, seed);
                for (std::size_t round = 1; round < battle.lastMoment(); ++round) {
                    // With the whole pack, as the calculator would have it.
                    const Setup setup(*pack, battle.setup().positionOf(battle.moments()[round].state));
                    const Position after = battle.setup().positionOf(battle.moments()[round + 1].state);
                    QVERIFY(std::ranges::any_of(
                        outcomesOf(setup, setup.start(), battle.record().rounds[round].commands),
                        [&](const Outcome& outcome) { return setup.positionOf(outcome.after) == after; }));
                }
            }
        }
    }

    void aReplayFilePlaysTheSame() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const Battle battle = playedAtRandom(*dataPack("conformance/house-rules.pack.json"), seed);
            const Battle again(readReplay(writeReplay(battle.record())));
            QVERIFY(again.record().rounds == battle.record().rounds);
            QVERIFY(again.now().state == battle.now().state);
            QVERIFY(again.standing() == battle.standing());
        }
    }

    void aBranchFromTheOtherSideIsTheMirrorImage() {
        const Battle battle = playedAtRandom(*samplePack(), 3);
        const Battle branch(sparringBranchOf(battle.record(), 20, Side::Second, Strength::Hard));
        QCOMPARE(branch.lastMoment(), 20U);
        QVERIFY(branch.setup().positionOf(branch.now().state) ==
                mirrored(battle.setup().positionOf(battle.moments()[20].state)));
    }

    void leadsTakeNoTurn() {
        const Battle battle(mirrorBattle(BattleMode::Referee, {{"switch 3", "switch 6"}}));
        QCOMPARE(battle.now().turns, 0);
        QCOMPARE(battle.now().state[Side::First].active, 2);
        QCOMPARE(battle.now().state[Side::Second].active, 5);
    }

    void illegalCommandsAreRefusedWithTheirRound() {
        VERIFY_REFUSED(Battle(mirrorBattle(BattleMode::Referee, {{"rest", "switch 1"}})), "round 1");
        // Guillotail costs 50, and only 20 come back.
        VERIFY_REFUSED(
            Battle(mirrorBattle(BattleMode::Referee,
                                {{"switch 2", "switch 3"}, {"rest", "move 1"}, {"rest", "move 1"}})),
            "round 3: Player 2 cannot choose “move 1”");
    }

    void atTheTurnLimitMoreHealthWins() {
        const auto ending = [](const char* second) {
            return Battle(
                underRules(mirrorBattle(BattleMode::Referee,
                                        {{"switch 6", "switch 6"}, {"rest", "rest"}, {"rest", second}}),
                           {.turnLimit = 2}));
        };
        QCOMPARE(resultText(ending("move 1")), "Player 2 wins on health, at the limit of 2 turns.");
        QCOMPARE(resultText(ending("rest")), "A draw on health, at the limit of 2 turns.");
        VERIFY_REFUSED(ending("rest").after(commandsNamed("rest", "rest"), {}), "already over");
    }

    void eitherSideMayConcede() {
        const Battle battle(mirrorBattle(BattleMode::SharedScreen));
        for (const Side side : every<Side>)
            QVERIFY(battle.afterConceding(side).standing() == BattleStanding({0, true, opponentOf(side)}));
        VERIFY_REFUSED(battle.afterConceding(Side::First).afterConceding(Side::Second), "already over");
    }

    void luckThatTheRulesRuleOutDoesNotHappen() {
        const auto knocked = [](Chance chance, bool wanted) {
            const Battle battle(underRules(mirrorBattle(BattleMode::Referee, {{"switch 6", "switch 6"}}),
                                           {.offBalanceChance = chance}));
            const Battle next =
                battle.after(commandsNamed("move 1", "rest"), {Side::First, {{wanted, false}}});
            return next.now().state[Side::Second].has(Status::OffBalance);
        };
        QVERIFY(knocked({1, 16}, true));
        QVERIFY(!knocked({1, 16}, false));
        QVERIFY(!knocked({0, 16}, true));
        QVERIFY(knocked({1, 1}, false));
    }

    void theReviewBlamesIdleTurns() {
        // Three Spouts, each of 188, would fell Bruno's 378 HP. It never fights back.
        const auto lone = [](Place place) { return Team{{}, {emberWall().members[place]}}; };
        BattleRecord record = newBattleRecord(BattleMode::Referee, *samplePack(), {{lone(5), lone(0)}});
        for (const char* first : {"switch 1", "move 1", "rest", "move 1", "move 1"})
            record.rounds.push_back({commandsNamed(first, record.rounds.empty() ? "switch 1" : "rest")});
        const Battle battle(record);
        QVERIFY(battle.standing().winner == Side::First);
        std::vector<Appraisal> appraisals;
        for (std::size_t moment = 0; moment <= battle.lastMoment(); ++moment)
            appraisals.push_back(appraise(battle, moment));
        QCOMPARE(appraisals.front().value, 0.0);
        QCOMPARE(appraisals.back().value, 1.0);
        const std::vector<Slip> slips = turningPoints(appraisals);
        QVERIFY(!slips.empty());
        QVERIFY(std::ranges::is_sorted(slips, std::greater(), &Slip::loss));
        for (const Slip& slip : slips)
            QVERIFY(slip.chosen == Command::rest());
    }
};

TENSAI_SUITE(BattleTest)
#include "battle_test.moc"
