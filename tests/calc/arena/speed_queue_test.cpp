#include "calc/arena/duel/speed_queue.h"
#include "tests/calc/arena/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::EventKind;
using arena::System;

class SpeedQueueTest : public QObject {
    Q_OBJECT

    using Queue = Trial<arena::SpeedQueue>;

    static QString lettersOf(std::span<const Side> actors) {
        QString letters;
        for (const Side side : actors)
            letters += side == Side::First ? u'P' : u'O';
        return letters;
    }

private slots:
    void showsAndPlaysTheDesignsOrder() {
        Queue trial(matchupOf(System::Queue, {{.speed = 100}}, {{.speed = 70}}));
        trial.run(2);
        QCOMPARE(lettersOf(trial.bout.nextActors()), "POPPOP");
        trial.run(6 * 3);
        std::vector<Side> actors;
        for (const arena::Event& event : trial.bout.log().subspan(2))
            actors.push_back(sideOf(event.unit));
        QCOMPARE(lettersOf(actors), "POPPOP");
    }

    void givesATieToTheOpponentAndRoundsTheAverageDown() {
        PerSide<int> priorities;
        QCOMPARE(arena::takeNextActor(priorities, {{50, 50}}), Side::Second);
        priorities = {};
        QCOMPARE(arena::takeNextActor(priorities, {{8, 5}}), Side::First);
        QCOMPARE(priorities, (PerSide<int>{{8 - 6, 5}}));
    }

    void picksOffenseAndDefenseByTheMove_data() {
        QTest::addColumn<Action>("action");
        QTest::addColumn<Essence>("essence");
        QTest::addColumn<int>("damage");
        QTest::newRow("melee Eidos") << Action::Melee << Essence::Eidos
                                     << (120 + 11 - (61 + 8) / 2) * 75 / 100;
        QTest::newRow("defensive Eidos")
            << Action::Defensive << Essence::Eidos << (120 + 11 - (61 + 8) / 2) * 75 / 100;
        QTest::newRow("ranged Eidos")
            << Action::Aerial << Essence::Eidos << (120 + 23 - (61 + 40) / 2) * 75 / 100;
        QTest::newRow("melee Aether")
            << Action::Melee << Essence::Aether << (200 + 11 - (95 + 8) / 2) * 75 / 100;
        QTest::newRow("ranged Aether")
            << Action::Magical << Essence::Aether << (200 + 23 - (95 + 40) / 2) * 75 / 100;
    }

    void picksOffenseAndDefenseByTheMove() {
        QFETCH(Action, action);
        QFETCH(Essence, essence);
        QFETCH(int, damage);
        Technique move = withPower(strike(action), 75);
        move.essence = essence;
        Queue trial(matchupOf(
            System::Queue, {{.moves = {move}, .stats = {{1000, 120, 1, 200, 1}}, .extras = {{11, 23, 99}}}},
            {{.speed = 40, .stats = {{1000, 1, 61, 1, 95}}, .extras = {{77, 88, 8}}}}));
        QCOMPARE(trial.next(EventKind::Hit, unit1).amount, damage);
        QCOMPARE(trial.hp(unitA), 1000 - damage);
        QCOMPARE(trial.bout.vitals(unit1).bars[essence], 40);
        QCOMPARE(trial.bout.vitals(unit1).bars[otherEssence(essence)], 50);
    }

    void neverHealsByAWeakHit() { QCOMPARE((arena::QueueHit{10, 500, 100}.damage()), 0); }

    void givesDefaultsToStatsThatThePackLeavesOut() {
        const arena::Cast cast(matchupOf(System::Queue, {{.extras = {{7}}}}, {{}}));
        QCOMPARE(cast[unit1].extras, (EnumMap<ArenaStat, int>{{7, 90, 15}}));
    }

    void summonsOneAfterTheOtherThenStepsInAndBack() {
        using Moment = arena::SpeedQueue::Moment;
        Queue trial(matchupOf(System::Queue, {{.speed = 150}}, {{.stats = {{1, 1, 1, 1, 1}}}, {}}));
        trial.run(1);
        QVERIFY(trial.bout.isOut(Side::First) && !trial.bout.isOut(Side::Second));
        for (const Moment moment :
             {Moment::Choosing, Moment::SteppingIn, Moment::SteppingBack, Moment::Summoning}) {
            trial.run(1);
            QCOMPARE(trial.bout.moment(), moment);
        }
        trial.run(1);
        QCOMPARE(trial.bout.lastOut(Side::Second), unitB);
    }

    void refusesAMoveThatItCannotPayFor() {
        Technique dear = strike();
        dear.cost = 50;
        Queue trial(matchupOf(System::Queue, {{.moves = {dear}, .speed = 190}}, {{.speed = 10}}));
        QCOMPARE(trial.refusal("move 1"), "It is not your turn.");
        trial.run(2);
        QVERIFY(trial.refusal("move 2").contains("has no move 2"));
        QVERIFY(trial.refusal("1 hold").contains("for the field"));
        trial.give("move 1");
        trial.run(3);
        QVERIFY(trial.refusal("move 1").contains("lacks the essence"));
        trial.give("rest");
        trial.run(2);
        QCOMPARE(trial.bout.vitals(unit1).bars[Essence::Eidos], 20 + 20 + 10);
    }

    void aStunCostsOneTurn() {
        Queue trial(matchupOf(
            System::Queue,
            {{.moves = {strike(), strike(Action::Melee, {giving(Status::Stunned)})}, .speed = 101}}, {{}}));
        trial.run(2);
        trial.give("move 2");
        QCOMPARE(trial.next(EventKind::LostTurn, unitA).time, 2);
        QCOMPARE(trial.next(EventKind::Hit, unitA).time, 4);
    }
};

TENSAI_SUITE(SpeedQueueTest)

} // namespace tensai::test

#include "speed_queue_test.moc"
