#include "model/formats/calculation_text.h"
#include "model/formats/position_json.h"
#include "model/formats/recognition.h"
#include "model/starter.h"
#include "tests/model/formats/json_edits.h"
#include "tests/support/random_teams.h"
#include "tests/support/sample_team.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class CalculationTextTest : public QObject {
    Q_OBJECT

    static constexpr QLatin1String frozenDuel{
        "TCALC13YGPWPX32UM6GBJ96V84SB22JLTBH2L9J6S24AU23Y2PQRJS2EJ4J242AF78L"};

    static Calculation duel() {
        return {readPosition(*samplePack(), readData("position.json")),
                Commands{Command::use(Slot::Move1), Command::rest()}};
    }

private slots:
    void aVersionOneCalculationAlwaysOpens() {
        QVERIFY(readCalculation(*samplePack(), frozenDuel).calculation == duel());
    }

    void anyCalculationRoundTripsInAChatMessage() {
        Random random(4);
        const auto anyCommand = [&] { return Command::numbered(random.bounded(Command::count)); };
        for (const PackPtr& pack : {starterPack(), dataPack("conformance/extreme.pack.json")}) {
            for (int round = 0; round < 300; ++round) {
                Calculation calculation{randomPosition(random, *pack)};
                if (round % 3 != 0)
                    calculation.chosen = Commands{anyCommand(), anyCommand()};
                const QString word = writeCalculation(*pack, calculation);
                QVERIFY(word.size() < 600);
                const QString chat = "> look: `" + word.first(30) + "\n> " + word.sliced(30) + "` ouch";
                QCOMPARE(recognise(chat), TextKind::Calculation);
                const CalculationRead read = readCalculation(*pack, chat);
                QVERIFY2(read.calculation == calculation && read.notes.isEmpty(), qPrintable(word));
            }
        }
    }

    void anotherRevisionIsNotedAndItsLimitsHold() {
        PackData data = samplePack()->data();
        data.rules.essenceCap = 20;
        for (Creature& creature : data.creatures)
            creature.stats[Stat::Hp] = 100;
        const Pack other(data);
        const CalculationRead read = readCalculation(other, writeCalculation(*samplePack(), duel()));
        QVERIFY(read.notes[0].contains(samplePack()->revision()) && read.notes[0].contains(other.revision()));
        QCOMPARE(read.notes.size(), 3);
        const Condition& bear = read.calculation.position[Side::First].onField().condition;
        QCOMPARE(bear.hp, 105); // Full, with its sign's 5%.
        QCOMPARE(bear.bars[Essence::Eidos], 20);
        QCOMPARE(complaintOf(
                     [&] { readPosition(other, writePosition(other, read.calculation.position).c_str()); }),
                 "");
    }

    void damageAndAnotherFamilyAreNamed() {
        const QString word = writeCalculation(*samplePack(), duel());
        QCOMPARE(recognise(word.chopped(5)), TextKind::Calculation);
        QVERIFY(complaintOf([&] { readCalculation(*samplePack(), word.chopped(5)); }).contains("cut off"));
        QVERIFY(complaintOf([&] { readCalculation(*starterPack(), word); }).contains("another pack"));
    }

    void readsAPositionEvenInAFence() {
        const QString json = QString::fromUtf8(readData("position.json"));
        for (const QString& text : QStringList{json, "this one:\n```json\n" + json + "\n```\nthanks"}) {
            QCOMPARE(recognise(text), TextKind::Calculation);
            QVERIFY(readCalculation(*samplePack(), text).calculation == Calculation{duel().position});
        }
    }

    void recognisesPacksAndTeams() {
        QCOMPARE(recognise(QString::fromUtf8(readData("sample-pack.json"))), TextKind::Pack);
        QCOMPARE(recognise(QString::fromUtf8(readData("sample-pack.json").first(200))), TextKind::Pack);
        for (const QString& text : QStringList{emberWallText(), frozenTeamCode, "", "hello", "{Ace} (Razor)",
                                               "=== " + frozenDuel + " ===\nRazor"})
            QCOMPARE(recognise(text), TextKind::Teams);
    }
};

TENSAI_SUITE(CalculationTextTest)

} // namespace tensai::test

#include "calculation_text_test.moc"
