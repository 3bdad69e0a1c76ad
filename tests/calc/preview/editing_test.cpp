#include "calc/preview/editing.h"
#include "model/formats/position_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_teams.h"
#include "tests/support/sample_members.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class EditingTest : public QObject {
    Q_OBJECT

    const Pack& pack_ = *samplePack();

    Party pair() const { return freshParty(pack_, std::vector{sampleGuiredaro(), sampleRazor()}); }

private slots:
    void aConditionIsHeldToItsLimits() {
        Party party = pair();
        Condition wanted{.hp = 9999, .bars = {80, -5}, .decoy = 9999, .locked = Slot::Move2};
        wanted.statuses[Status::Stunned] = 9;
        wanted.stages[Stat::Speed] = -9;
        wanted.stages[Stat::Hp] = 2;
        setCondition(pack_, party, 0, wanted);
        Condition allowed{.hp = 360, .bars = {50, 0}, .decoy = 360, .locked = Slot::Move2};
        allowed.statuses[Status::Stunned] = 2;
        allowed.stages[Stat::Speed] = -4;
        QVERIFY(party.members[0].condition == allowed);

        setCondition(pack_, party, 1, wanted);
        QVERIFY(party.members[1].condition == (Condition{.hp = 300, .bars = {50, 0}}));
    }

    void faintingClearsEverythingAndRevivingRefillsTheBars() {
        Party party = pair();
        setCondition(pack_, party, 0, {.hp = 0, .bars = {50, 50}, .decoy = 10});
        QVERIFY(party.members[0].condition == Condition{});
        setCondition(pack_, party, 0, {.hp = 5});
        QVERIFY(party.members[0].condition == (Condition{.hp = 5, .bars = {50, 50}}));
    }

    void aNewBuildKeepsFullHpFullAndOtherHpAsItIs() {
        Party party = pair();
        Member signedUp = sampleGuiredaro();
        signedUp.build.sign = pack_.signs.find(QString("Eidos Fire"))->id;
        setMember(pack_, party, 0, signedUp);
        QCOMPARE(party.members[0].condition.hp, 378);
        party.members[0].condition.hp = 320;
        setMember(pack_, party, 0, sampleGuiredaro());
        QCOMPARE(party.members[0].condition.hp, 320);

        party.members[0].condition.locked = Slot::Move3;
        setMember(pack_, party, 0, sampleMember("Firefly", {"Flare"}));
        QCOMPARE(party.members[0].condition.hp, 270);
        QVERIFY(!party.members[0].condition.locked);
    }

    void leavingTheFieldKeepsOnlyWhatLingers() {
        Party party = pair();
        Condition& condition = party.members[0].condition;
        condition.statuses[Status::Poisoned] = 5;
        condition.statuses[Status::Grappled] = 2;
        condition.stages[Stat::Speed] = 2;
        setActive(party, 0);
        QCOMPARE(condition.stages[Stat::Speed], 2);
        setActive(party, 1);
        Condition left{.hp = 360, .bars = {50, 50}};
        left.statuses[Status::Poisoned] = 1;
        QVERIFY(condition == left);
    }

    void membersComeAndGo() {
        Party party = pair();
        addMember(pack_, party, sampleTortoice());
        QCOMPARE(party.active, 2);
        removeMember(party, 0);
        QVERIFY(party.onField().member == sampleTortoice());
        removeMember(party, 1);
        QVERIFY(party.onField().member == sampleRazor());
    }

    void anotherPackRefitsAParty() {
        PackData data = pack_.data();
        data.rules.essenceCap = 80;
        data.creatures[0].stats[Stat::Hp] = 500;
        std::erase_if(data.creatures, [](const Creature& creature) { return creature.name == "Razor"; });
        data.trinkets.clear();
        const Pack other(data);

        Party party = freshParty(pack_, std::vector{sampleRazor(), sampleGuiredaro("Fire Amulet")});
        party.members[1].condition.bars[Essence::Eidos] = 10;
        QVERIFY(refitted(pack_, other, party) ==
                (Party{{{sampleGuiredaro(), {.hp = 500, .bars = {80, 10}}}}}));
        QVERIFY(!refitted(pack_, other, freshParty(pack_, std::vector{sampleRazor()})));
    }

    void noEditLeavesAPositionThatWouldBeRefused() {
        Random random(11);
        for (int round = 0; round < 300; ++round) {
            Position position = randomPosition(random, pack_);
            Party& party = position[Side::First];
            const auto anyPlace = [&] { return static_cast<Place>(random() % party.members.size()); };
            setCondition(pack_, party, anyPlace(),
                         randomPosition(random, pack_)[Side::First].onField().condition);
            setMember(pack_, party, anyPlace(), randomMember(random, pack_));
            setActive(party, anyPlace());
            if (party.members.size() > 1)
                removeMember(party, anyPlace());
            const Position read =
                readPosition(pack_, QByteArray::fromStdString(writePosition(pack_, position)));
            QVERIFY(std::ranges::equal(read[Side::First].members, party.members, {}, &Combatant::condition,
                                       &Combatant::condition));
        }
    }
};

TENSAI_SUITE(EditingTest)

} // namespace tensai::test

#include "editing_test.moc"
