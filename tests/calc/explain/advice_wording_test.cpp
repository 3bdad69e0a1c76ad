#include "calc/explain/advice.h"
#include "tests/calc/preview/sample_battle.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class AdviceWordingTest : public QObject {
    Q_OBJECT

    SampleBattle duel_{{sampleGuiredaro()}, {sampleRazor()}};

    Command my(const QString& name) const { return duel_.command(Side::First, name); }
    Command their(const QString& name) const { return duel_.command(Side::Second, name); }

private slots:
    void figuresHideNothing() {
        QCOMPARE(valueText(0.18349), "+0.183");
        QCOMPARE(valueText(-0.5), "-0.500");
        QCOMPARE(valueText(-1e-9), "0.000");
        QCOMPARE(oddsText(0.001), "<1%");
        QCOMPARE(oddsText(0.999), ">99%");
        QCOMPARE(oddsText(1), "100%");
    }

    void aLeadCountsInCreatures() {
        const SampleBattle six(std::vector(6, sampleGuiredaro()), std::vector(6, sampleRazor()));
        QCOMPARE(standingText(duel_.setup, {.value = 0.04, .depth = 2}), "It is about even");
        QCOMPARE(standingText(six.setup, {.value = 0.04, .depth = 2}), "You are slightly ahead");
        QCOMPARE(standingText(duel_.setup, {.value = -0.5, .depth = 2}), "They are ahead");
        QCOMPARE(standingText(six.setup, {.value = -0.5, .depth = 2}), "They are far ahead");
    }

    void winsAreSaidOutright() {
        QCOMPARE(
            standingText(duel_.setup, {.value = -1, .depth = 3, .forcedWin = ForcedWin{Side::Second, 3}}),
            "They can force a win within 3 turns");
        QCOMPARE(standingText(duel_.setup, {.value = 1, .forcedWin = ForcedWin{Side::First, 0}}),
                 "You have won");
        QCOMPARE(standingText(duel_.setup, {.settled = true}), "The battle is a draw");
    }

    void aMixListsTheLikeliestFirst() {
        Mix mix;
        mix[my("Bear Hug")] = 0.38;
        mix[my("Rest")] = 0.62;
        QCOMPARE(mixText(duel_.naming, duel_.state, Side::First, mix), "Rest 62% and Bear Hug 38%");
        QCOMPARE(beatenText(duel_.naming, duel_.state, Side::First, {my("Cinder Wall"), mix, true}),
                 "a mix of Rest 62% and Bear Hug 38% always does better");
        QCOMPARE(
            beatenText(duel_.naming, duel_.state, Side::First, {my("Rest"), Mix::always(my("Bear Hug"))}),
            "Bear Hug always does at least as well");
    }

    void aLadderEndsOrGoesRound() {
        std::vector<Rung> ladder{
            {Side::Second, their("Snap")}, {Side::First, my("Meteor Drop")}, {Side::Second, their("Snap")}};
        QCOMPARE(ladderText(duel_.naming, duel_.state, ladder),
                 (QStringList{"Their obvious pick is Snap.", "If you expect that, you pick Meteor Drop.",
                              "Even then they stay with Snap, so the guessing ends."}));
        ladder.insert(ladder.end() - 1, {{Side::Second, their("Hamstring")}, {Side::First, my("Bear Hug")}});
        QCOMPARE(ladderText(duel_.naming, duel_.state, ladder).sliced(2),
                 (QStringList{"If they expect that, they pick Hamstring.",
                              "If you expect that, you pick Bear Hug.",
                              "That brings them back to Snap, and round it goes."}));
    }

    void aReadHasItsGainAndItsRisk() {
        QCOMPARE(readText(duel_.naming, duel_.state,
                          {.gain = 0.25, .punishment = their("Hamstring"), .loss = 0.1}),
                 "If you are right, it gains 0.250 over your best mix. If you are wrong, it loses up to "
                 "0.100, against Hamstring.");
        QCOMPARE(
            readText(duel_.naming, duel_.state, {}),
            "If you are right, it does no better than your best mix. If you are wrong, it loses nothing.");
    }
};

TENSAI_SUITE(AdviceWordingTest)

} // namespace tensai::test

#include "advice_wording_test.moc"
