#include "calc/analysis/duels.h"
#include "calc/analysis/score.h"
#include "calc/explain/edge.h"
#include "calc/solver/solve.h"
#include "model/starter.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class DuelsTest : public QObject {
    Q_OBJECT

    static double solvedAlone(const Pack& pack, const Member& one, const Member& other, int depth) {
        const Setup setup(pack, duelPosition(pack, one, other));
        return solve(setup, setup.start(), {.depth = depth, .threads = 1}).value;
    }

private slots:
    void valuesAreTheSolvers() {
        Random random(1);
        for (const PackPtr& pack : {samplePack(), starterPack()}) {
            Duels duels(pack, {.depth = 2});
            for (int round = 0; round < 100; ++round) {
                const Member one = randomMember(random, *pack);
                const Member other = round % 10 == 0 ? one : randomMember(random, *pack);
                QVERIFY(std::abs(duels.value(one, other) - solvedAlone(*pack, one, other, 2)) < 1e-8);
                QCOMPARE(duels.value(other, one), -duels.value(one, other));
            }
        }
    }

    void buildsThatShareAKeyDuelAlike() {
        const Pack& pack = *samplePack();
        Random random(2);
        int shared = 0;
        for (int round = 0; round < 400; ++round) {
            const Member one = randomLegalTeam(random, pack).members.front();
            Member variant = one;
            std::ranges::reverse(variant.build.moves);
            variant.build.trinket = pickFrom(random, pack.trinkets).id;
            (round % 2 == 0 ? variant.build.sign : variant.build.innerSign) = pickFrom(random, pack.signs).id;
            if (Duellist(pack, one).key != Duellist(pack, variant).key)
                continue;
            ++shared;
            const Member other = randomMember(random, pack);
            QVERIFY(std::abs(solvedAlone(pack, one, other, 2) - solvedAlone(pack, variant, other, 2)) < 1e-8);
        }
        QVERIFY(shared >= 5);
    }

    void anEditSolvesOnlyItsOwnRow() {
        DuelCache cache;
        Duels duels(samplePack(), {.depth = 1, .threads = 1, .cache = &cache});
        const std::vector<Member> roster = rosterOf(*samplePack());
        std::vector<Member> team(roster.begin(), roster.begin() + 3);
        duels.table(roster, roster);
        QCOMPARE(duels.solved(), 7 * 6 / 2);
        std::ranges::reverse(team[0].build.moves);
        team[1].nickname = "Spark";
        team[2].build.weapon = WeaponId{1};
        duels.table(team, roster);
        QCOMPARE(duels.solved(), 7 * 6 / 2 + 7);
    }

    void nothingStaleSurvivesAChangeOfPackRulesOrDepth() {
        const std::vector<Member> roster = rosterOf(*samplePack());
        const DuelTable before = Duels(samplePack(), {.depth = 2}).table(roster, roster);
        const std::vector<std::function<void(PackData&, int&)>> edits{
            [](PackData&, int& depth) { depth = 1; },
            [](PackData& data, int&) { data.rules.elementStrong = 150; },
            [](PackData& data, int&) { data.creatures[0].stats[Stat::Hp] += 1; },
            [](PackData& data, int&) { data.moves[1].power += 30; },
            [](PackData& data, int&) { data.moves[10].effects[0].percent = 100; },
            [](PackData& data, int&) { data.passives[2].traits[0].element = Element::Water; }};
        for (const auto& edit : edits) {
            PackData data = samplePack()->data();
            int depth = 2;
            edit(data, depth);
            const auto pack = std::make_shared<const Pack>(data);
            DuelCache empty;
            const DuelTable fresh = Duels(pack, {.depth = depth, .cache = &empty}).table(roster, roster);
            QVERIFY(fresh != before);
            QVERIFY(Duels(pack, {.depth = depth}).table(roster, roster) == fresh);
        }
    }

    void theCacheIsBoundedAndKeepsWhatIsUsed() {
        DuelCache cache(100);
        cache.store({0, 0}, 0.5);
        for (std::uint64_t key = 1; key < 1000; ++key) {
            cache.store({key, key}, 0);
            QCOMPARE(cache.find({0, 0}), 0.5);
            QVERIFY(cache.size() <= 100);
        }
        QVERIFY(!cache.find({1, 1}));
    }

    void aStopEndsEvenADeepTable() {
        std::stop_source source;
        Duels duels(samplePack(), {.depth = 30, .stop = source.get_token()});
        const std::vector<Member> roster = rosterOf(*samplePack());
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 duels.table(roster, roster, [&](double) { source.request_stop(); }));
    }

    void theScoreIsAsDocumented() {
        QCOMPARE(scoreOf({0, 1, {}}), 0.0);
        QCOMPARE(scoreOf({6, 1, {1, 1, 1, 1, 1, 1}}), 100.0);
        QCOMPARE(scoreOf({6, 1, {0, 0, 0, 0, 0, 0}}), 75.0);
        QCOMPARE(scoreOf({2, 2, {0, 0.5, 1, -0.5}}), ((25 + 15 * 0.75) + (25 * 0.875 + 15 * 0.375)) / 2);
        QCOMPARE(scoreOf({6, 1, {1, -1, 1, 1, 1, 1}}), 85.0);
    }

    void theScoreRisesWithEveryMatchup() {
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const std::size_t rows = random.bounded(1, 7);
            DuelTable table{rows, 4, std::vector<double>(rows * 4)};
            std::ranges::generate(table.values, [&] { return random.bounded(1.8) - 1; });
            const double before = scoreOf(table);
            table.values[random.bounded(static_cast<int>(table.values.size()))] +=
                0.01 + random.bounded(0.19);
            QVERIFY(scoreOf(table) > before);
        }
    }

    void valuesHaveWords() {
        QCOMPARE(wordsFor(edgeOf(1)), "sure win");
        QCOMPARE(wordsFor(edgeOf(0.99)), "far ahead");
        QCOMPARE(wordsFor(edgeOf(-0.04)), "even");
        QCOMPARE(wordsFor(edgeOf(-0.3)), "behind");
        QCOMPARE(flipOf(-0.2, 0), Flip::Fixed);
        QCOMPARE(flipOf(0.1, 0.9), Flip::None);
        QCOMPARE(flipOf(0.1, -0.1), Flip::GivenUp);
    }
};

TENSAI_SUITE(DuelsTest)
#include "duels_test.moc"
