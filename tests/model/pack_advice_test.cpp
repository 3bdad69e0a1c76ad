#include "model/fields/validation.h"
#include "model/pack_advice.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PackAdviceTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(PackData&)>;

    static QStringList adviceAt(const PackData& data, const QString& place) {
        QStringList sentences;
        for (const Finding& finding : adviceFor(*checkedPack(data))) {
            if (finding.location.text() == place)
                sentences << finding.sentence;
        }
        return sentences;
    }

private slots:
    void noticesADeparture_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("words");
        QTest::addColumn<Edit>("edit");
        const auto row = [](const char* place, const char* words, const Edit& edit) {
            QTest::addRow("%s: %s", place, words) << place << words << edit;
        };
        row("signs", "none for Aether Earth", [](PackData& data) { data.signs[13].retired = true; });
        row("signs[1] (Aether Fire).element", "same element",
            [](PackData& data) { data.signs[1].essence = Essence::Eidos; });
        row("signs[0] (Eidos Fire).stats", "one a little",
            [](PackData& data) { data.signs[0].changes[Stat::Hp] = 15; });
        row("signs[0] (Eidos Fire).creature", "has a creature",
            [](PackData& data) { data.signs[0].creature.reset(); });
        row("moves", "one Zodiac move", [](PackData& data) { data.moves[0].retired = true; });
        row("moves", "both bars; this pack has 2",
            [](PackData& data) { data.moves[1].otherCost = data.moves[2].otherCost = 5; });
        row("moves", "raised priority", [](PackData& data) { data.moves[13].cost = 20; });
        row("moves[0] (Zodiac).power", "lowish", [](PackData& data) { data.moves[0].power = 100; });
        row("moves[7] (Flare).cost", "It costs 26", [](PackData& data) { data.moves[7].cost = 26; });
        row("moves[7] (Flare).cost", "Nobody can pay", [](PackData& data) { data.rules.essenceCap = 39; });
        row("moves[8] (Dawn Cry).cost", "stuns", [](PackData& data) { data.moves[8].cost = 25; });
        row("moves[8] (Dawn Cry).priority", "fast creature",
            [](PackData& data) { data.creatures[2].stats[Stat::Speed] = 10; });
        row("moves[12] (Hamstring).cost", "Off-Balance", [](PackData& data) { data.moves[12].cost = 25; });
        row("moves[4] (Cinder Wall).power", "mild", [](PackData& data) { data.moves[4].power = 100; });
        row("moves[4] (Cinder Wall).effects", "status",
            [](PackData& data) { data.moves[4].effects.clear(); });
        row("weapons", "Earth (all five)", [](PackData& data) { data.weapons[0].retired = true; });
        row("weapons", "poisons", [](PackData& data) { data.weapons[3].effects.clear(); });
        row("weapons[0] (Stone Club).cost", "25", [](PackData& data) { data.weapons[0].cost = 20; });
        row("weapons[0] (Stone Club).power", "weakness", [](PackData& data) { data.weapons[0].power = 20; });
        row("weapons[6] (Health Pack).effects", "used up",
            [](PackData& data) { data.weapons[6].effects.pop_back(); });
        row("trinkets", "raises Speed but locks", [](PackData& data) { data.trinkets[2].traits.pop_back(); });
        row("creatures", "this pack has 5",
            [](PackData& data) { data.creatures[0].retired = data.creatures[1].retired = true; });
        row("creatures[3] (Razor).moves", "unlike Flare",
            [](PackData& data) { data.creatures[3].pool.push_back(MoveId{8}); });
        row("creatures[3] (Razor).moves", "only 2", [](PackData& data) { data.creatures[3].pool.resize(1); });
        row("creatures[0] (Guiredaro).moves", "on the Aether bar",
            [](PackData& data) { data.moves[4].essence = Essence::Eidos; });
        row("creatures[3] (Razor).build.moves", "not in its pool",
            [](PackData& data) { data.creatures[3].build.moves = {MoveId{8}}; });
        row("creatures[3] (Razor).build.weapon", "retired", [](PackData& data) {
            data.creatures[3].build.weapon = WeaponId{1};
            data.weapons[0].retired = true;
        });
    }

    void noticesADeparture() {
        QFETCH(QString, place);
        QFETCH(QString, words);
        QFETCH(Edit, edit);
        PackData data = samplePack()->data();
        QCOMPARE(adviceAt(data, place).filter(words), QStringList());
        edit(data);
        QCOMPARE(adviceAt(data, place).filter(words).size(), 1);
    }

    void wantsUnstablePairedWithPriority() {
        PackData data = samplePack()->data();
        data.moves[4].priority = -1;
        QCOMPARE(adviceAt(data, "creatures").filter("unstable").size(), 1);
        data.moves[3].priority = 1;
        QCOMPARE(adviceAt(data, "creatures"), QStringList());
    }

    void copesWithAnEmptyPack() {
        QVERIFY(!adviceAt({.name = "Empty", .family = "Empty"}, "creatures").isEmpty());
    }
};

TENSAI_SUITE(PackAdviceTest)

} // namespace tensai::test

#include "pack_advice_test.moc"
