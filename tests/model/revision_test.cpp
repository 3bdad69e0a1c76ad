#include "model/fields/fields.h"
#include "model/revision.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class RevisionTest : public QObject {
    Q_OBJECT

private slots:
    void ignoresWhatDoesNotAffectPlay() {
        PackData data = samplePack()->data();
        data.name = data.family = "Other";
        data.signs[0].creature.reset();
        data.creatures[0].picture = "razor";
        data.creatures[0].build.sign = SignId{1};
        std::ranges::reverse(data.creatures[0].pool);
        forEachList(data, [](auto& list) {
            list[0].name = "Renamed";
            list[0].description = "Lore.";
            list[0].origin = Origin::Ours;
            std::ranges::reverse(list);
        });
        QCOMPARE(revisionOf(data), samplePack()->revision());
    }

    void changesWithEverythingThatDoes() {
        const std::vector<std::function<void(PackData&)>> edits{
            [](PackData& data) { data.rules.turnLimit = 99; },
            [](PackData& data) { data.rules.innerSigns = false; },
            [](PackData& data) { data.rules.offBalanceChance = {1, 8}; },
            [](PackData& data) { data.signs[0].changes[Stat::Hp] = 0; },
            [](PackData& data) { data.moves[1].power = 61; },
            [](PackData& data) { data.moves[1].element = Element::Ice; },
            [](PackData& data) { std::ranges::reverse(data.moves[1].effects); },
            [](PackData& data) { data.weapons[0].retired = true; },
            [](PackData& data) { std::swap(data.weapons[0].id, data.weapons[1].id); },
            [](PackData& data) { data.trinkets[3].traits[0].percent = 121; },
            [](PackData& data) { data.trinkets.pop_back(); },
            [](PackData& data) { data.creatures[0].passive = PassiveId{1}; },
            [](PackData& data) { data.creatures[0].pool.pop_back(); },
            [](PackData& data) { data.creatures[0].arenaStats[ArenaStat::Luck] = 1; },
        };
        QSet<QString> seen{samplePack()->revision()};
        for (const auto& edit : edits) {
            PackData data = samplePack()->data();
            edit(data);
            seen << revisionOf(data);
        }
        QCOMPARE(seen.size(), std::ssize(edits) + 1);
    }
};

TENSAI_SUITE(RevisionTest)

} // namespace tensai::test

#include "revision_test.moc"
