#include "calc/analysis/choice_scores.h"
#include "calc/analysis/score.h"
#include "calc/analysis/suggestions.h"
#include "model/legality.h"
#include "tests/support/fixtures.h"
#include "tests/support/small_packs.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace tensai;
using namespace tensai::test;

class OptimiserTest : public QObject {
    Q_OBJECT

    const PackPtr pack_ = samplePack();
    const std::vector<Member> roster_ = rosterOf(*pack_);
    const std::vector<Member> foes_{roster_[2], roster_[5], roster_[6]};

private slots:
    void findsTheBestBuildOfSmallPacks() {
        Random random(4);
        for (int round = 0; round < 6; ++round) {
            const auto [pack, member, teammates, opponents] = randomSmallCase(random, *pack_);
            Duels duels(pack, {.depth = 1});
            const Draft draft{pack, teammates, static_cast<Place>(teammates.size())};
            double best = 0;
            for (const Member& build : everyBuild(*pack, member.creature))
                best = std::max(best, scoreOf(duels.table(draft.with(build), opponents)));
            const BestBuild found = optimiseBuild(duels, {member, teammates}, opponents);
            QVERIFY(std::abs(found.score - best) < 1e-6);
            QCOMPARE(scoreOf(duels.table(draft.with(found.member), opponents)), found.score);
        }
    }

    void keepsWhatIsPinned() {
        Member member = roster_[0];
        member.nickname = "Bruno";
        member.build = {SignId{2}, {}, {MoveId{5}, MoveId{3}, MoveId{2}}, {}, TrinketId{2}};
        Pins pinned;
        for (const BuildField field :
             {BuildField::Sign, BuildField::Move2, BuildField::Weapon, BuildField::Trinket})
            pinned[field] = true;
        Duels duels(pack_, {.depth = 1});
        const Member found = optimiseBuild(duels, {member, {}, pinned}, foes_).member;
        QVERIFY(found != member);
        QCOMPARE(found.nickname, "Bruno");
        QCOMPARE(found.build.sign, SignId{2});
        QCOMPARE(found.build.moves[1], MoveId{3});
        QCOMPARE(found.build.weapon, std::nullopt);
        QCOMPARE(found.build.trinket, TrinketId{2});

        member.build.moves[1] = pack_->moves.find("Spout")->id;
        QVERIFY_THROWS_EXCEPTION(Error, optimiseBuild(duels, {member, {}, pinned}, foes_));
    }

    void suggestionsAreLegalUnderStrictRules() {
        PackData data = pack_->data();
        data.rules.repeatItems = data.rules.innerSigns = false;
        data.creatures[3].retired = data.weapons[1].retired = data.trinkets[5].retired =
            data.signs[2].retired = true;
        const auto pack = std::make_shared<const Pack>(data);
        Duels duels(pack, {.depth = 1});
        Team team{{}, suggestCompletion(duels, {}, roster_, foes_).members};
        QVERIFY(isLegal(*pack, team));

        team.members[0].build = {
            SignId{3}, SignId{1}, {MoveId{12}}, team.members[1].build.weapon, TrinketId{6}};
        team.members = suggestBuild(duels, team.members, 0, {}, foes_).members;
        QVERIFY(isLegal(*pack, team));
    }

    void threadsAndTheCacheMakeNoDifference() {
        DuelCache cache;
        Duels alone(pack_, {.depth = 2, .threads = 1, .cache = &cache});
        Duels together(pack_, {.depth = 2, .threads = 4});
        const BuildTask task{roster_[0], {roster_[1]}, {}, Effort::Quick};
        const BestBuild first = optimiseBuild(alone, task, foes_);
        for (Duels* duels : {&alone, &together}) {
            const BestBuild again = optimiseBuild(*duels, task, foes_);
            QVERIFY(again.member == first.member);
            QVERIFY(again.values == first.values);
        }
        QVERIFY(first.values == together.table({&first.member, 1}, foes_).values);
    }

    void screeningManyOpponentsStillFindsAGain() {
        const PackPtr pack = multipliedPack(*pack_, 5);
        Duels duels(pack, {.depth = 1});
        double done = 0;
        const Suggestion found =
            suggestBuild(duels, std::span(roster_).first(2), 1, {}, rosterOf(*pack), [&](double now) {
                QVERIFY(now >= done);
                done = now;
            });
        QCOMPARE(done, 1.0);
        QCOMPARE(found.changed, std::vector<Place>{1});
        QVERIFY(found.scoreAfter > found.scoreBefore);
        QVERIFY(found.shifts.after == duels.table({&found.members[1], 1}, rosterOf(*pack)).values);
    }

    void completesOnlyFromTheList() {
        Duels duels(pack_, {.depth = 1});
        const std::vector<Member> team{roster_[3]};
        const std::vector<Member> list{roster_[0], roster_[3], roster_[6], {roster_[6].creature}};
        const Suggestion found = suggestCompletion(duels, team, list, foes_);
        QCOMPARE(found.changed, (std::vector<Place>{1, 2}));
        QVERIFY(found.members[0] == team[0]);
        QCOMPARE((std::set{found.members[1].creature, found.members[2].creature}),
                 (std::set{roster_[0].creature, roster_[6].creature}));
        QVERIFY(found.scoreAfter > found.scoreBefore);
        QVERIFY(found.shifts.flipped(Flip::GivenUp).empty());
    }

    void completionLeavesOutAWeaklingOnAnyNumberOfThreads() {
        PackData data = pack_->data();
        for (Creature& creature : data.creatures)
            creature.stats[Stat::Hp] = 120;
        data.creatures[4].stats[Stat::Hp] = 10;
        const auto pack = std::make_shared<const Pack>(data);
        const std::vector<Member> team{roster_[0], roster_[1], roster_[2], roster_[3]};
        Duels alone(pack, {.depth = 1, .threads = 1});
        Duels together(pack, {.depth = 1, .threads = 4});
        const std::vector<Member> found = suggestCompletion(alone, team, roster_, roster_).members;
        QCOMPARE((std::set{found.at(4).creature, found.at(5).creature}),
                 (std::set{roster_[5].creature, roster_[6].creature}));
        QVERIFY(suggestCompletion(together, team, roster_, roster_).members == found);
        QVERIFY(suggestCompletion(together, found, roster_, roster_).changed.empty());
        QCOMPARE(suggestCompletion(together, team, roster_, {}).members.size(), 6U);
    }

    void swapsOutTheMemberThatDoesLeast() {
        Duels duels(pack_, {.depth = 1});
        const std::vector<Member> team{roster_[0], {roster_[1].creature}};
        const Suggestion found = suggestSwap(duels, team, roster_, foes_);
        QCOMPARE(found.changed, std::vector<Place>{1});
        QVERIFY(found.members[1].creature != team[0].creature &&
                found.members[1].creature != team[1].creature);
        QVERIFY(!found.shifts.flipped(Flip::Fixed).empty());
        QVERIFY(suggestSwap(duels, team, team, foes_).changed.empty());
    }

    void aChoiceIsWorthTheChangeInScore() {
        Duels duels(pack_, {.depth = 1});
        for (const auto& [place, field] : {std::pair(0, BuildField::Weapon), {2, BuildField::Creature}}) {
            const Draft draft{pack_, {roster_[0], roster_[4]}, static_cast<Place>(place)};
            const std::vector<Choice> choices = choicesFor(draft, field);
            std::size_t scored = 0;
            scoreChoices(
                duels, draft, field, choices, roster_, [&, field = field](std::size_t index, double gain) {
                    const double after =
                        scoreOf(duels.table(draft.with(memberWith(draft, field, choices[index])), roster_));
                    QVERIFY(std::abs(gain - (after - scoreOf(duels.table(draft.members, roster_)))) < 1e-6);
                    ++scored;
                });
            QCOMPARE(scored, choices.size());
        }
    }
};

TENSAI_SUITE(OptimiserTest)
#include "optimiser_test.moc"
