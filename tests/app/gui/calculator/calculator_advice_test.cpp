#include "calc/explain/advice.h"
#include "calc/solver/search.h"
#include "tests/app/gui/calculator/calculator_driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {

/// Most of these look one turn ahead in a duel whose game can be solved by hand. As shares of HP:
///
///                  Guillotail                  Hamstring
///     Bear Hug     144/300 - 81/360 = 0.255    158/300 - 6/360 = 0.510
///     Cinder Wall  66/300 - 40/360 = 0.109     75/300 = 0.250
///
/// Resting is worse for both, so Bear Hug against Guillotail is a saddle point.
class CalculatorAdviceTest : public QObject {
    Q_OBJECT

    const Member bear_ = sampleMember("Guiredaro", {"Bear Hug", "Cinder Wall"});
    const Member razor_ = sampleMember("Razor", {"Guillotail", "Hamstring"});

    static void lookOneTurnAhead(const CalculatorDriver& user) {
        user.chooseItem("depth", "1 turn ahead");
        user.waitForAdvice();
    }

private slots:
    void theMarginsAndTheBarShowTheSolution() {
        const CalculatorDriver user({bear_}, {razor_});
        lookOneTurnAhead(user);
        QCOMPARE(user.text("standing"), "You are ahead (+0.255)");
        QCOMPARE(user.text("progress"), "Looking 1 turn ahead");
        QVERIFY(
            user.aboutCommand(Side::First, "Bear Hug").endsWith("The best mix picks it 100% of the time."));
        QVERIFY(user.aboutCommand(Side::First, "Cinder Wall")
                    .endsWith("Never worth picking: Bear Hug always does better."));
        QVERIFY(user.aboutCell("Bear Hug", "Hamstring").endsWith("worth +0.510 to you."));
    }

    void bestPlayIsSpeltOut() {
        const CalculatorDriver user({bear_}, {razor_});
        user.clickTab("Best play");
        lookOneTurnAhead(user);
        QCOMPARE(user.text("myMix"), "Bear Hug every time");
        QCOMPARE(user.text("theirMix"), "Guillotail every time");
        QCOMPARE(user.text("myBeaten"), "• Cinder Wall, Rest: Bear Hug always does better.");
        QCOMPARE(user.text("ladder"),
                 "1. Their obvious pick is Guillotail.\n2. If you expect that, you pick Bear Hug.\n"
                 "3. Even then they stay with Guillotail, so the guessing ends.");
    }

    void theGridIsColouredByTheTurnOrTheLongRun() {
        const CalculatorDriver user({bear_}, {razor_});
        lookOneTurnAhead(user);
        // Resting against a rest swings no HP, but throws away a lead that the position is worth.
        const auto restingLooksRed = [&] {
            const QRect cell = user.grid().visualRect(user.grid().model()->index(2, 2));
            const QColor colour =
                user.grid().viewport()->grab().toImage().pixelColor(cell.bottomRight() - QPoint(4, 4));
            return colour.red() > colour.green() + 10;
        };
        QVERIFY(!restingLooksRed());
        user.chooseItem("colouring", "Colour: long run");
        QVERIFY(restingLooksRed());
    }

    // With Meteor Drop: a knockout against Guillotail, but nothing against Hamstring's 15 (Ranged blocks
    // Aerial).
    //                  Guillotail   Hamstring
    //     Bear Hug     0.255        0.510
    //     Meteor Drop  1            -15/360 = -0.042
    // So Bear Hug 80.3% is sure of 0.402.
    void aReadGetsItsReplyGainAndLoss() {
        const CalculatorDriver user({sampleMember("Guiredaro", {"Bear Hug", "Meteor Drop"})}, {razor_});
        lookOneTurnAhead(user);
        user.clickCell("Bear Hug", "Guillotail");
        user.clickTab("I have a read");
        QCOMPARE(user.text("readReply"), "Your best reply: Meteor Drop");
        QCOMPARE(user.text("readStakes"), "If you are right, it gains 0.598 over your best mix. "
                                          "If you are wrong, it loses up to 0.443, against Hamstring.");
        user.typeInto("read1", 10);
        user.typeInto("read2", 30);
        QCOMPARE(user.text("readOdds"), "You expect Hamstring 75% and Guillotail 25%.");
        QCOMPARE(user.text("readReply"), "Your best reply: Bear Hug");
        user.screenshot("calculator-read");
        user.typeInto("read1", 0);
        user.typeInto("read2", 0);
        QCOMPARE(user.text("readOdds"), "Give at least one of their picks some weight.");
        user.click("readEven");
        QCOMPARE(user.text("readOdds"), "You expect Guillotail 33%, Hamstring 33% and Rest 33%.");
        user.click("readChosen");
        QCOMPARE(user.text("readOdds"), "You expect Guillotail every time.");
    }

    void aDuelOpenedAtADepthShowsTheSameNumber() {
        const CalculatorDriver user({bear_}, {razor_});
        const Position duel =
            samplePosition({sampleTortoice()}, {sampleMember("Brinefin", {"Spout", "Undertow", "Breach"})});
        user.showPage("teams");
        user.context().navigator.go(gui::request::Calculate{{duel}, 3});
        user.waitForAdvice();
        QCOMPARE(user.find<QComboBox>("depth")->currentText(), "3 turns ahead");
        QVERIFY(user.text("standing").contains(valueText(Search().value(Setup(*samplePack(), duel), 3))));
    }

    void anEditDropsTheOldAdviceAtOnce() {
        const CalculatorDriver user({bear_}, {razor_});
        lookOneTurnAhead(user);
        user.find<QSpinBox>("theirHp")->setValue(10);
        QVERIFY(user.page().adviser().advice() == nullptr);
        user.waitForAdvice();
        QCOMPARE(user.text("standing"), "You can force a win this turn (+1.000)");
    }

    void anOpenEndedSearchStopsByItself() {
        const std::vector six{sampleGuiredaro(), sampleRazor(), sampleTortoice(), bear_, razor_,
                              sampleTortoice()};
        const CalculatorDriver user(six, six);
        user.waitForAdvice();
        QVERIFY(user.page().adviser().advice()->solution.depth < maxDepth);
        QCOMPARE(user.text("standing"), "It is about even (0.000)");
    }

    void nothingIsSolvedWhileThePageIsHidden() {
        const CalculatorDriver user({bear_}, {razor_});
        lookOneTurnAhead(user);
        const gui::Adviser& adviser = user.page().adviser();
        user.showPage("teams");
        user.workspace().setHouseRules(withGentlerElements({}));
        QTest::qWait(300);
        QVERIFY(adviser.advice() == nullptr);
        user.showPage("calculator");
        user.waitForAdvice();
        QCOMPARE(user.text("standing"), "It is about even (+0.024)"); // 108/300 - 121/360.
    }
};

TENSAI_SUITE(CalculatorAdviceTest)

} // namespace tensai::test

#include "calculator_advice_test.moc"
