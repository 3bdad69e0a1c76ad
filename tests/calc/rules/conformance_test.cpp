#include "calc/rules/commands.h"
#include "calc/rules/outcomes.h"
#include "model/formats/command_text.h"
#include "model/formats/position_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <map>

using namespace tensai;

namespace {

/// The chance of each position, by its JSON, in parts per billion.
using Odds = std::map<std::string, qint64>;

void addOdds(Odds& odds, const Pack& pack, const Position& position, double chance) {
    odds[writePosition(pack, position)] += std::llround(chance * 1e9);
}

Position positionIn(const Pack& pack, const nlohmann::json& json) {
    return readPosition(pack, QByteArray::fromStdString(json.dump()));
}

Command commandIn(const nlohmann::json& json) {
    return parseCommand(QString::fromStdString(json)).value();
}

} // namespace

/// Against the results of a separate, literal implementation of the rules.
class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void turns_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"plain", "house-rules", "extreme"})
            QTest::newRow(name) << "conformance/" + QString(name);
    }

    void turns() {
        QFETCH(const QString, name);
        const Pack& pack = *test::dataPack(name + ".pack.json");
        const QByteArrayList lines = test::readData(name + ".turns.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 300);
        for (const QByteArray& line : lines) {
            const auto turn = nlohmann::json::parse(line.toStdString());
            const Setup setup(pack, positionIn(pack, turn["position"]));
            Commands commands;
            for (const Side side : every<Side>) {
                std::vector<std::string> legal;
                for (const Command command : legalCommands(setup, setup.start(), side))
                    legal.push_back(writeCommand(command).toStdString());
                QVERIFY2(legal == turn["legal"][indexOf(side)].get<std::vector<std::string>>(), line);
                commands[side] = commandIn(turn["commands"][indexOf(side)]);
            }
            Odds expected;
            for (const auto& outcome : turn["outcomes"])
                addOdds(expected, pack, positionIn(pack, outcome["after"]), outcome["chance"]);
            Odds actual;
            for (const Outcome& outcome : outcomesOf(setup, setup.start(), commands))
                addOdds(actual, pack, setup.positionOf(outcome.after), outcome.chance);
            QVERIFY2(actual == expected, line);
        }
    }
};

TENSAI_SUITE(ConformanceTest)
#include "conformance_test.moc"
