#include "calc/battle/luck.h"
#include "calc/battle/simulation.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class SimulationTest : public QObject {
    Q_OBJECT

    const PackPtr pack_ = samplePack();

    Party partyOf(const QStringList& creatures, const QStringList& moves = {}) const {
        std::vector<Member> members;
        for (const QString& creature : creatures) {
            members.push_back({pack_->creatures.find(creature)->id});
            for (const QString& move : moves)
                members.back().build.moves.push_back(pack_->moves.find(move)->id);
        }
        return freshParty(*pack_, members);
    }

    Setup randomBattle() const {
        Random random(3);
        Position position;
        for (Party& party : position)
            party = freshParty(*pack_, randomLegalTeam(random, *pack_).members);
        return {*pack_, position};
    }

    Command greedyPick(const Position& position) const {
        const Setup setup(*pack_, position);
        Dice dice(0);
        return makePlayer(PlayerKind::Greedy)->choose(setup, setup.start(), Side::First, dice);
    }

    Tally greedyBattle(const Position& position) const {
        return simulate(Setup(*pack_, position),
                        {.battles = 1, .players = {PlayerKind::Greedy, PlayerKind::Greedy}});
    }

private slots:
    void diceGiveThePublishedSequence() {
        Dice dice(1'234'567);
        QCOMPARE(dice.next(), 6'457'827'717'110'365'317U);
        QCOMPARE(dice.next(), 3'203'168'211'198'807'973U);
    }

    void luckFallsByTheRules() {
        Dice dice(1);
        std::array<int, 3> counts{};
        for (int turn = 0; turn < 32'000; ++turn) {
            const Luck luck = drawLuck({}, dice);
            counts[0] += int{luck.winsSpeedTie == Side::First};
            counts[1] += int{luck.knocksOffBalance[Side::First]};
            counts[2] += int{luck.knocksOffBalance[Side::First] && luck.knocksOffBalance[Side::Second]};
            QVERIFY(!drawLuck({.offBalanceChance = {0, 1}}, dice).knocksOffBalance[Side::First]);
            QVERIFY(drawLuck({.offBalanceChance = {1000, 1000}}, dice).knocksOffBalance[Side::Second]);
        }
        QCOMPARE_LT(std::abs(counts[0] - 16'000), 400);
        QCOMPARE_LT(std::abs(counts[1] - 2'000), 200);
        QCOMPARE_LT(std::abs(counts[2] - 125), 50);
    }

    void theRandomPlayerPicksEachLegalCommandAsOften() {
        const Setup setup = randomBattle();
        const CommandSet legal = legalCommands(setup, setup.start(), Side::First);
        const auto player = makePlayer(PlayerKind::Random);
        Dice dice(2);
        std::array<int, Command::count> picks{};
        for (int round = 0; round < 1000 * legal.size(); ++round)
            ++picks[player->choose(setup, setup.start(), Side::First, dice).number()];
        for (int number = 0; number < Command::count; ++number) {
            const bool allowed = legal.contains(Command::numbered(number));
            QVERIFY(allowed ? std::abs(picks[number] - 1000) < 150 : picks[number] == 0);
        }
    }

    void theGreedyPlayerHitsHardestOrRests() {
        Position position{partyOf({"Guiredaro"}, {"Kindle", "Bear Hug", "Meteor Drop"}), partyOf({"Razor"})};
        QCOMPARE(greedyPick(position), Command::use(Slot::Move3));
        position[Side::First].onField().condition.bars[Essence::Eidos] = 30;
        QCOMPARE(greedyPick(position), Command::use(Slot::Move2));
        position[Side::Second] = partyOf({"Firefly"}); // Fire heals it.
        QCOMPARE(greedyPick(position), Command::rest());
    }

    void theTurnLimitGoesToTheHealthierSide() {
        Position position{partyOf({"Razor"}), partyOf({"Tortoice"})};
        QCOMPARE(greedyBattle(position),
                 (Tally{.battles = 1, .turns = 100, .draws = 1, .squaredTurns = 10'000, .outOfTime = 1}));
        --position[Side::First].onField().condition.hp;
        QCOMPARE(greedyBattle(position),
                 (Tally{.battles = 1, .turns = 100, .wins = {0, 1}, .squaredTurns = 10'000, .outOfTime = 1}));
    }

    void replacementsAreNotTurns() {
        Position position{partyOf({"Razor"}, {"Snap"}), partyOf({"Brinefin", "Guiredaro"})};
        for (Combatant& member : position[Side::Second].members)
            member.condition.hp = 1;
        QCOMPARE(greedyBattle(position),
                 (Tally{.battles = 1, .turns = 2, .wins = {1, 0}, .squaredTurns = 4}));
    }

    void onlyTheSeedDecidesTheBattles() {
        const Setup setup = randomBattle();
        const Tally alone = simulate(setup, {.battles = 1500, .seed = 5, .threads = 1});
        QCOMPARE(alone.wins[Side::First] + alone.wins[Side::Second] + alone.draws, 1500);
        QCOMPARE(simulate(setup, {.battles = 1500, .seed = 5, .threads = 3}), alone);
        QCOMPARE_NE(simulate(setup, {.battles = 1500, .seed = 6}).turns, alone.turns);
    }
};

TENSAI_SUITE(SimulationTest)

} // namespace tensai::test

#include "simulation_test.moc"
