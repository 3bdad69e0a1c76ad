#include "calc/solver/reads.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class ReadsTest : public QObject {
    Q_OBJECT

    static constexpr Command rock = Command::numbered(0);
    static constexpr Command paper = Command::numbered(1);
    static constexpr Command scissors = Command::numbered(2);

    static CommandMatrix matrixOf(const std::vector<std::vector<double>>& rows) {
        PerSide<CommandSet> commands;
        commands[Side::First].addEach(rock, (1U << rows.size()) - 1);
        commands[Side::Second].addEach(rock, (1U << rows.front().size()) - 1);
        CommandMatrix matrix(commands);
        for (const Command row : commands[Side::First]) {
            for (const Command column : commands[Side::Second])
                matrix[{row, column}] = rows[row.number()][column.number()];
        }
        return matrix;
    }

    /// Rock wins double, so the best mix is a quarter rock, half paper and a quarter scissors.
    static CommandMatrix loadedGame() {
        return matrixOf({{0, -0.25, 0.5}, {0.25, 0, -0.25}, {-0.5, 0.25, 0}});
    }

private slots:
    void aRollLandsByTheOdds() {
        const Mix mix = solveMatrixGame(loadedGame()).mixes[Side::First];
        QCOMPARE(mix.favourite(), paper);
        QCOMPARE(mix.pick(0.24), rock);
        QCOMPARE(mix.pick(0.26), paper);
        QCOMPARE(mix.pick(0.76), scissors);
    }

    void nothingIsBeatenInAGuessingGame() {
        QVERIFY(neverWorthPicking(loadedGame(), Side::First).empty());
        QVERIFY(neverWorthPicking(matrixOf({{0.5, 0}, {0.5, 0}}), Side::First).empty());
    }

    void namesWhatBeatsACommandAndIsNotBeatenItself() {
        const auto beaten = neverWorthPicking(matrixOf({{0, 0}, {0.2, 0.1}, {0.3, 0.1}}), Side::First);
        QCOMPARE(beaten.size(), 2U);
        QCOMPARE(beaten[0].command, rock);
        QCOMPARE(beaten[0].beatenBy, Mix::always(scissors));
        QVERIFY(beaten[0].always);
        QCOMPARE(beaten[1].command, paper);
        QCOMPARE(beaten[1].beatenBy, Mix::always(scissors));
        QVERIFY(!beaten[1].always);
    }

    void aMixCanBeatWhatNoCommandDoes() {
        const auto beaten = neverWorthPicking(matrixOf({{-1, 0, -0.4}, {0, -1, -0.4}}), Side::Second);
        QCOMPARE(beaten.size(), 1U);
        QCOMPARE(beaten[0].command, scissors);
        QCOMPARE(beaten[0].beatenBy[rock], 0.5);
        QCOMPARE(beaten[0].beatenBy[paper], 0.5);
    }

    void weighsAReadForEitherSide() {
        const BestPlay best = solveMatrixGame(loadedGame());
        Mix weights;
        weights[scissors] = 3;
        weights[paper] = 1;
        for (const Side side : every<Side>) {
            const Read read = actOnRead(loadedGame(), side, best.mixes[side], weights.normalised());
            QCOMPARE(read.reply, rock);
            QCOMPARE(read.gain, 0.75 * 0.5 - 0.25 * 0.25);
            QCOMPARE(read.punishment, paper);
            QCOMPARE(read.loss, 0.25);
        }
    }

    void ofEqualRepliesTakesTheSafer() {
        QCOMPARE(bestReply(matrixOf({{0.5, -1}, {0.5, 0}}), Side::First, Mix::always(rock)), paper);
    }

    void theLadderEndsWhereItComesRound() {
        std::vector<std::pair<Side, Command>> picks;
        for (const Rung& rung : ladderOfReads(loadedGame(), Side::First))
            picks.emplace_back(rung.side, rung.command);
        const decltype(picks) expected{{Side::Second, rock}, {Side::First, paper},  {Side::Second, scissors},
                                       {Side::First, rock},  {Side::Second, paper}, {Side::First, scissors},
                                       {Side::Second, rock}};
        QCOMPARE(picks, expected);
    }
};

TENSAI_SUITE(ReadsTest)

} // namespace tensai::test

#include "reads_test.moc"
