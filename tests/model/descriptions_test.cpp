#include "model/descriptions.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class DescriptionsTest : public QObject {
    Q_OBJECT

    static QString ofMove(const char* name) { return describe(*samplePack()->moves.find(name), {}); }
    static QString ofTrinket(const char* name) { return describe(*samplePack()->trinkets.find(name)); }

private slots:
    void tellsAMove() {
        QCOMPARE(ofMove("Flare"), "Fire Magical attack with power 95. Costs 40 Aether.");
        QCOMPARE(
            ofMove("Snap"),
            "Metal Melee attack with power 35. Costs 25 Eidos. Goes before ordinary moves (priority +1).");
        QCOMPARE(ofMove("Zodiac"), "Magical attack with power 40. Costs 15 essence. Takes its element and "
                                   "essence from the user’s sign.");
        QCOMPARE(ofMove("Kindle"),
                 "Supplementary move: it deals no damage. Costs 10 Aether. Sets the user aflame: it loses "
                 "10% of its maximum HP each turn for 4 turns. Raises the user’s Eidos Attack by 2 stages.");
        QCOMPARE(describeExtras(*samplePack()->moves.find("Undertow"), {}),
                 "Lowers the target’s Speed by 1 stage.");
        QCOMPARE(describeExtras(*samplePack()->moves.find("Flare"), {}), "");
    }

    void tellsBothCosts() {
        Move move = *samplePack()->moves.find("Flare");
        move.otherCost = 5;
        QVERIFY(describe(move, {}).endsWith("Costs 40 Aether and 5 Eidos."));
    }

    void followsHouseRules() {
        QCOMPARE(describe(Status::OffBalance, {}), "It takes double damage next turn.");
        QCOMPARE(describe(Status::OffBalance, {.offBalancePercent = 175}),
                 "It takes 75% more damage next turn.");
        QCOMPARE(describe(Status::Grappled, {.grappleTurns = 1}), "It cannot switch out for 1 turn.");
    }

    void tellsTraitsAsChanges() {
        QCOMPARE(ofTrinket("Fire Amulet"), "Deals 20% more damage with Fire attacks.");
        QCOMPARE(
            ofTrinket("Blood Gem"),
            "Deals 30% more damage with all attacks. Loses 10% of its maximum HP after each hit it lands.");
        QVERIFY(ofTrinket("Curse of Speed").startsWith("Has 50% more Speed. "));
        QCOMPARE(
            describe(Trait{
                .kind = TraitKind::Resist, .element = Element::Ice, .action = Action::Melee, .percent = 75}),
            "Takes 25% less damage from Ice Melee attacks.");
    }

    void tellsASignFromGainToLoss() {
        QCOMPARE(describe(*samplePack()->signs.find("Eidos Fire")),
                 "Eidos Attack +15%, HP +5%, Speed -5%, Aether Attack -15%.");
    }

    void hasASentenceOfItsOwnForEachKind() {
        QStringList sentences;
        for (const EffectKind kind : every<EffectKind>)
            sentences << describe(
                Effect{.kind = kind, .status = Status::Asleep, .on = Aim::Self, .by = 1, .percent = 7}, {});
        for (const Status status : every<Status>)
            sentences << describe(Effect{.status = status}, {});
        for (const TraitKind kind : every<TraitKind>)
            sentences << describe(
                Trait{.kind = kind, .element = Element::Air, .action = Action::Melee, .percent = 7});
        QCOMPARE(sentences.removeDuplicates(), 0);
        QCOMPARE(sentences.filter(QRegularExpression("%\\d|[^.]$")), QStringList());
    }
};

TENSAI_SUITE(DescriptionsTest)

} // namespace tensai::test

#include "descriptions_test.moc"
