#include "calc/rules/outcomes.h"
#include "calc/rules/turn.h"
#include "model/formats/position_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <nlohmann/json.hpp>

using namespace tensai;

namespace {

struct PlayedTurn {
    const Setup& setup;
    State before;
    Commands commands;
    Luck luck;
    State after;
};

/// Plays on at random from every tenth conformance position, until `check` fails.
void playAtRandom(const std::function<void(const PlayedTurn&)>& check) {
    QRandomGenerator random(2027);
    const auto coin = [&] { return random.bounded(2) == 0; };
    for (const QString name : {"conformance/plain", "conformance/house-rules", "conformance/extreme"}) {
        const Pack& pack = *test::dataPack(name + ".pack.json");
        const QByteArrayList lines = test::readData(name + ".turns.jsonl").trimmed().split('\n');
        for (qsizetype line = 0; line < lines.size(); line += 10) {
            const auto json = nlohmann::json::parse(lines[line].toStdString())["position"];
            const Setup setup(pack, readPosition(pack, QByteArray::fromStdString(json.dump())));
            State state = setup.start();
            for (int turns = 0; turns < 25 && !isOver(state) && !QTest::currentTestFailed(); ++turns) {
                PlayedTurn turn{setup, state, {}, {coin() ? Side::First : Side::Second, {coin(), coin()}}};
                for (const Side side : every<Side>) {
                    const CommandSet legal = legalCommands(setup, state, side);
                    // Leaning to the first few, since most commands are switches and trades.
                    turn.commands[side] =
                        legal[random.bounded(coin() ? legal.size() : std::min(legal.size(), 4))];
                }
                resolveTurn(setup, state, turn.commands, turn.luck);
                turn.after = state;
                check(turn);
            }
        }
    }
}

template <class Item>
PerSide<Item> swapped(PerSide<Item> pair) {
    return {pair[Side::Second], pair[Side::First]};
}

} // namespace

class TurnPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void swappingSidesMirrorsEveryResult() {
        playAtRandom([](const PlayedTurn& turn) {
            const Setup mirror(turn.setup.pack(), mirrored(turn.setup.positionOf(turn.before)));
            State state = mirror.start();
            QCOMPARE(legalCommands(mirror, state, Side::First),
                     legalCommands(turn.setup, turn.before, Side::Second));
            resolveTurn(mirror, state, swapped(turn.commands),
                        {opponentOf(turn.luck.winsSpeedTie), swapped(turn.luck.knocksOffBalance)});
            QCOMPARE(mirrored(mirror.positionOf(state)), turn.setup.positionOf(turn.after));
        });
    }

    void hpAndEssenceStayInRange() {
        playAtRandom([](const PlayedTurn& turn) {
            const Pack& pack = turn.setup.pack();
            for (const Party& party : turn.setup.positionOf(turn.after)) {
                for (const auto& [member, condition] : party.members) {
                    QVERIFY(condition.hp <= maxHp(pack, member));
                    QVERIFY(std::ranges::max(condition.bars) <= pack.rules().essenceCap);
                    QVERIFY(!condition.fainted() || condition == Condition{});
                }
            }
        });
    }

    void everyResultCanBeFedBackIn() {
        playAtRandom([](const PlayedTurn& turn) {
            const Pack& pack = turn.setup.pack();
            const std::string json = writePosition(pack, turn.setup.positionOf(turn.after));
            QCOMPARE(turn.setup.stateOf(readPosition(pack, QByteArray::fromStdString(json))), turn.after);
        });
    }

    void aSwitchKeepsWhatTheModelSaysTheBenchHolds() {
        playAtRandom([](const PlayedTurn& turn) {
            for (const Side side : every<Side>) {
                if (!turn.commands[side].isSwitch())
                    continue;
                const Party before = turn.setup.positionOf(turn.before)[side];
                Condition left = turn.setup.positionOf(turn.after)[side].members[before.active].condition;
                left.bars = before.onField().condition.bars; // It has gained essence since.
                QCOMPARE(left, benched(before.onField().condition));
            }
        });
    }

    void watchingATurnDoesNotChangeIt() {
        playAtRandom([](const PlayedTurn& turn) {
            State state = turn.before;
            EventLog log;
            resolveTurn(turn.setup, state, turn.commands, turn.luck, log);
            QCOMPARE(state, turn.after);
            QVERIFY(!log.events.empty());
        });
    }

    void chancesAddUpToOne() {
        playAtRandom([](const PlayedTurn& turn) {
            double total = 0;
            for (const Outcome& outcome : outcomesOf(turn.setup, turn.before, turn.commands))
                total += outcome.chance;
            QCOMPARE(total, 1.0);
        });
    }
};

TENSAI_SUITE(TurnPropertiesTest)
#include "turn_properties_test.moc"
