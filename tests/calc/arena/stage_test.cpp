#include "calc/arena/batch.h"
#include "model/members.h"
#include "model/starter.h"
#include "tests/calc/arena/trial.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::System;

class StageTest : public QObject {
    Q_OBJECT

    static QByteArray stageWith(const QByteArray& enemy,
                                const QByteArray& head = "'format': 1, 'name': 'Pit', 'reward': 'Gold'") {
        return QByteArray("{" + head + ", 'party': [[2, 3]], 'enemies': [" + enemy + "]}").replace('\'', '"');
    }

private slots:
    void aVersionOneStageAlwaysOpens() {
        QCOMPARE(arena::readStage(*samplePack(), readData("stages/version-1.json")).enemies.size(), 2U);
    }

    void readsEnemiesPlacesAndReward() {
        const Pack& pack = *samplePack();
        const arena::Stage stage = arena::readStage(
            pack, stageWith("{'creature': 'razor', 'name': 'Boss', 'moves': ['Snap'], 'at': [20, 7], "
                            "'stats': {'hp': 300},"
                            " 'alert': true, 'state': 'Auto Block'},"
                            "{'best': 'speed', 'element': 'Metal', 'fights': 'ranged', 'at': [23, 13]},"
                            "{'best': 'hp', 'element': 'Air', 'at': [1, 1], 'name': null}"));
        QCOMPARE(stage.reward, "Gold");
        QCOMPARE(stage.party, (std::vector<arena::Point>{{200, 300}}));
        QCOMPARE(stage.enemies[0].at, (arena::Point{2000, 700}));
        QCOMPARE(stage.enemies[0].stance, arena::Stance::AutoBlock);
        QVERIFY(stage.enemies[0].alert && !stage.enemies[1].alert);

        const Member mine{pack.creatures.begin()->id};
        const arena::Cast cast({samplePack(), System::Threat, {std::vector{mine, mine}}, stage});
        QCOMPARE(cast.units(Side::First).size(), 1);
        QCOMPARE(cast[unitA].name, "Boss");
        QCOMPARE(cast[unitA].kit.maxHp(), 3 * maxHp(pack, stage.enemies[0].member));
        QCOMPARE(cast[unitA].skills[Slot::Move1].technique->name, "Snap");
        QCOMPARE(cast[unitB].name, "Lodetail");
        QVERIFY(std::ranges::all_of(cast[unitB].skills, [](const arena::Skill& skill) {
            return !skill.exists() || skill.isRanged();
        }));
        QCOMPARE(cast[unitC].name, "Tortoice");
        QVERIFY(refusalOf([&] {
                    arena::Cast({samplePack(), System::Queue, {std::vector{mine}}, stage});
                }).contains("needs the field"));
    }

    void namesThePlaceAndCause_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const QByteArray sound = "{'best': 'hp', 'at': [9, 9]}";
        QTest::newRow("creature") << stageWith("{'creature': 'Razr', 'at': [9, 9]}")
                                  << "enemies[0] (Razr).creature"
                                  << "Razor";
        QTest::newRow("move") << stageWith("{'best': 'hp', 'moves': ['Snip'], 'at': [9, 9]}")
                              << "enemies[0].moves[0]" << "Snap";
        QTest::newRow("off the field")
            << stageWith("{'best': 'hp', 'at': [9, 14]}") << "enemies[0].at[1]" << "13";
        QTest::newRow("taken") << stageWith("{'best': 'hp', 'at': [2, 3]}") << "enemies[0].at"
                               << "already stands";
        QTest::newRow("neither") << stageWith("{'at': [9, 9]}") << "enemies[0]" << "either";
        QTest::newRow("stat") << stageWith("{'best': 'hp', 'at': [9, 9], 'stats': {'hp': 0}}")
                              << "enemies[0].stats.hp" << "2";
        QTest::newRow("field") << stageWith("{'best': 'hp', 'at': [9, 9], 'alrt': true}") << "enemies[0]"
                               << "alert";
        QTest::newRow("no enemies") << stageWith("") << "enemies" << "1";
        QTest::newRow("format") << stageWith(sound, "'format': 2, 'name': 'a', 'reward': 'b'") << "format"
                                << "format 1";
        QTest::newRow("name") << stageWith(sound, "'format': 1, 'name': ' ', 'reward': 'b'") << "name"
                              << "60";
        QTest::newRow("syntax") << stageWith(sound).chopped(1) << "line 1" << "";
        QTest::newRow("a pack") << readData("sample-pack.json") << "" << "a pack, not a stage";
    }

    void namesThePlaceAndCause() {
        QFETCH(QByteArray, json);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { arena::readStage(*samplePack(), json); });
        QVERIFY2(message.startsWith(place) && message.sliced(place.size()).contains(cause),
                 qPrintable(message));
    }

    void theBuiltInStagesFitAnyPackWithACreature() {
        for (const PackPtr& pack :
             {samplePack(), dataPack("conformance/extreme.pack.json"), matchupOf({}, {{}}, {}).pack}) {
            const std::vector<arena::Stage> stages = arena::builtInStages(*pack);
            QCOMPARE(stages.size(), 8);
            for (const arena::Stage& stage : stages)
                QCOMPARE(playBatch({pack, {}, {std::vector{stage.enemies[0].member}}, stage}, System::States,
                                   {.battles = 1})
                             .battles,
                         1);
        }
        QVERIFY(refusalOf([] { arena::builtInStages(Pack({})); }).contains("no creature"));
    }

    void theyRiseFromATutorialToABoss() {
        std::vector<double> rates;
        for (const arena::Stage& stage : arena::builtInStages(*starterPack())) {
            arena::Sample sample;
            for (const Team& team : starterTeams()) {
                for (const System system : {System::Threat, System::States})
                    sample += playBatch({starterPack(), {}, {{team.members}}, stage}, system,
                                        {15, 1, {{PlayerKind::Easy, PlayerKind::Easy}}});
            }
            rates.push_back(sample.winRate().value);
        }
        // Loose, since the starter pack's numbers may change.
        QCOMPARE(rates.front(), 1.0);
        QVERIFY(rates.back() < 0.25);
        for (std::size_t later = 3; later < rates.size(); ++later)
            QVERIFY(rates[later] < rates[later - 3]);
    }
};

TENSAI_SUITE(StageTest)

} // namespace tensai::test

#include "stage_test.moc"
