#include "calc/arena/batch.h"
#include "calc/arena/narration.h"
#include "calc/arena/script.h"
#include "tests/calc/arena/trial.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::System;

class ArenaDriverTest : public QObject {
    Q_OBJECT

    static arena::Matchup randomMatchup(System system, const PackPtr& pack, Random& random) {
        return {
            pack, system, {{randomLegalTeam(random, *pack).members, randomLegalTeam(random, *pack).members}}};
    }

    static QStringList logOf(const arena::Cast& cast, std::uint64_t seed, const QString& script = {}) {
        arena::ScriptPlayer player(script);
        arena::Driver driver(cast, arena::diceFor(seed), &player);
        driver.run();
        return logLinesOf(driver.bout());
    }

    static bool isSound(const arena::Bout& bout) {
        return std::ranges::all_of(bout.cast().units(), [&](arena::UnitId unit) {
            const arena::Vitals& vitals = bout.vitals(unit);
            return vitals.hp >= 0 && vitals.hp <= bout.cast()[unit].kit.maxHp() &&
                   std::ranges::min(vitals.bars) >= 0 &&
                   std::ranges::max(vitals.bars) <= bout.cast().rules().essenceCap;
        });
    }

private slots:
    void aSeedRepeatsItsBattle() {
        Random random(1);
        for (const System system : every<System>) {
            const arena::Cast cast(randomMatchup(system, samplePack(), random));
            QCOMPARE(logOf(cast, 5), logOf(cast, 5));
            QVERIFY(logOf(cast, 5) != logOf(cast, 6));
        }
    }

    void everyBattleEndsAndStaysWithinBounds() {
        Random random(2);
        for (const PackPtr& pack : {samplePack(), dataPack("conformance/extreme.pack.json"),
                                    dataPack("conformance/house-rules.pack.json")}) {
            for (int round = 0; round < 60; ++round) {
                arena::Matchup matchup{pack, pickFrom(random, every<System>)};
                matchup.addsThreat = round % 2 == 0;
                matchup.tactics[Side::First] = static_cast<arena::Tactics>(round % 3);
                for (std::vector<Member>& team : matchup.teams)
                    std::generate_n(std::back_inserter(team), 1 + random.bounded(teamSize),
                                    [&] { return randomMember(random, *pack); });
                const arena::Cast cast(matchup);
                arena::ScriptPlayer nobody({});
                arena::Driver driver(cast, Dice(round), &nobody);
                while (driver.step())
                    QVERIFY(driver.bout().steps() % 16 != 0 || isSound(driver.bout()));
                QVERIFY(driver.bout().isOver() && isSound(driver.bout()));
                QVERIFY(!logLinesOf(driver.bout()).contains(QString()));
            }
        }
    }

    void healthDecidesWhenTimeIsUp() {
        const Sparrer idle{.moves = {}, .at = {100, 100}, .stats = {{1000, 1, 100, 1, 1}}};
        Sparrer other = idle;
        other.at = {2000, 1000};
        for (const System system : every<System>) {
            const arena::Cast cast(matchupOf(system, {idle}, {other}));
            QCOMPARE(logOf(cast, 0).last(), "Time is up, so health decides. It is a draw.");
        }
        other.moves = {withPower(strike(), 1)};
        other.stats[Stat::EidosAttack] = 100;
        other.stats[Stat::Hp] = 1;
        const arena::Cast cast(matchupOf(System::Queue, {idle}, {other}));
        QVERIFY(logOf(cast, 0).last().endsWith("health decides. It is a draw."));
        other.moves = {withPower(strike(), 2)};
        QVERIFY(logOf(arena::Cast(matchupOf(System::Queue, {idle}, {other})), 0)
                    .last()
                    .endsWith("health decides. The other side wins."));
    }

    void aScriptPausesWhenItAsks() {
        const arena::Cast cast(
            matchupOf(System::Threat, {{.at = {500, 700}}}, {{.moves = {}, .at = {710, 700}}}));
        QVERIFY(logOf(cast, 0, "1 attack A\ngo").first().startsWith("0.9 s"));
        QVERIFY(logOf(cast, 0, "# Up and back\r\n\r\n1 WALK 5 1\r\ngo 1\r\n  1 attack a # now\r\n")
                    .first()
                    .startsWith("1.0 s"));
    }

    void aScriptNamesEachBadLine() {
        QCOMPARE(refusalOf([] {
                     arena::ScriptPlayer("go\n1 atack A\n\n1 walk 3,5 2\ngo 0");
                 }).count(QRegularExpression("line [245]: ")),
                 3);
        const arena::Cast cast(matchupOf(System::Queue, {{}}, {{}}));
        QVERIFY(refusalOf([&] { logOf(cast, 0, "move 1\n\nmove 3"); }).startsWith("line 3: "));
        for (const char* line : {"1", "1 attack", "1 attack A with", "1 attack A with move 4",
                                 "1 attack A from n from s", "1 walk", "1 walk 1", "1 walk 25 1",
                                 "1 walk nan 1", "1 attack A offset 4 0", "rest now", "go go", "7 hold"})
            QVERIFY2(!refusalOf([&] { arena::parseAnswer(line); }).isEmpty(), line);
    }

    void answersAreWrittenAsTheyAreRead() {
        for (const char* line :
             {"go", "go 12", "move 2", "weapon", "rest", "auto", "3 hold", "6 auto", "2 state opportune",
              "1 walk 0 14 7.25 3", "4 attack F with move 3 from sw via 1 2 3 4",
              "5 attack E with weapon farther offset -1.06 3"})
            QCOMPARE(arena::answerText(*arena::parseAnswer(line)), line);
    }

    void batchesDoNotDependOnThreadsOrSplitting() {
        Random random(3);
        const arena::Matchup matchup = randomMatchup({}, samplePack(), random);
        for (const auto system : comparableSystems(matchup)) {
            const arena::Sample whole = playBatch(matchup, system, {.battles = 12, .seed = 4, .threads = 3});
            arena::Sample parts = playBatch(matchup, system, {.battles = 5, .seed = 4, .threads = 1});
            parts += playBatch(matchup, system, {.battles = 7, .seed = 4, .threads = 1, .firstBattle = 5});
            QCOMPARE(whole.battles, 12);
            QCOMPARE(Tally(whole), Tally(parts));
        }
    }

    void neitherSideIsFavouredInRealTime() {
        Random random(4);
        arena::Matchup mirror = randomMatchup({}, samplePack(), random);
        mirror.teams[Side::Second] = mirror.teams[Side::First];
        for (const System system : {System::Ticks, System::Threat, System::States}) {
            const double rate =
                playBatch(mirror, system, {300, 1, {{PlayerKind::Easy, PlayerKind::Easy}}}).winRate().value;
            QVERIFY2(rate > 0.4 && rate < 0.6, qPrintable(keyOf(system)));
        }
    }

    void givesTextbookIntervals() {
        arena::Sample sample;
        for (int battle = 0; battle < 100; ++battle)
            sample.add({battle < 60 ? Verdict::FirstWins : Verdict::SecondWins, battle % 2 == 0 ? 10 : 30});
        QCOMPARE(winRateText(sample), "60.0% (50.2 to 69.1)");
        QCOMPARE(lengthText(sample, System::Queue), "20.0 turns (18.0 to 22.0)");
        QCOMPARE(lengthText(sample, System::Ticks), "4.0 s (3.6 to 4.4)");
        QVERIFY(!sample.neverVaried());
    }
};

TENSAI_SUITE(ArenaDriverTest)

} // namespace tensai::test

#include "arena_driver_test.moc"
