#include "model/fields/validation.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class PackStoreTest : public QObject {
    Q_OBJECT

private slots:
    void everyPackComesBackWhole_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"sample-pack.json", "conformance/plain.pack.json",
                                 "conformance/extreme.pack.json", "conformance/house-rules.pack.json"})
            QTest::newRow(file) << file;
    }

    void everyPackComesBackWhole() {
        QFETCH(QString, file);
        const ScratchLibrary scratch;
        const PackId id = db::Library(scratch.path).packs().add(dataPack(file)->data());
        const db::Library library(scratch.path);
        QVERIFY(library.packs().load(id)->data() == dataPack(file)->data());
        QCOMPARE(library.packs().all().back().revision, dataPack(file)->revision());
    }

    void rareFieldsAndOrderComeBack() {
        PackData data = samplePack()->data();
        data.name = QString("🐢").repeated(60);
        data.rules = {.offBalanceChance = {0, 1000}, .repeatItems = false, .innerSigns = false};
        std::ranges::reverse(data.moves);
        Creature& creature = data.creatures.front();
        creature.id = CreatureId{65'535};
        data.signs.front().creature = creature.id;
        creature.name = "'); DROP TABLE creatures; --";
        creature.description = QString(QChar::ByteOrderMark) + "two\nlines" + QChar::Null + "and more";
        creature.element.reset();
        creature.origin = Origin::Design;
        creature.retired = true;
        creature.picture = "guiredaro";
        creature.arenaStats[ArenaStat::Luck] = 9'999;
        creature.build = twoMemberTeam({}).members.front().build;
        std::ranges::reverse(creature.pool);
        QVERIFY(validate(data).empty());

        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        QVERIFY(library.packs().content(library.packs().add(data)) == data);
    }

    void anIdenticalPackIsReusedAndADifferingOneIsNot() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        db::PackStore packs = library.packs();
        PackData data = samplePack()->data();
        QCOMPARE(packs.add(data), packs.starter());
        packs.setHouseRules(packs.starter(), withGentlerElements({}));
        QCOMPARE(packs.add(data), packs.starter());

        data.moves.back().description = "Only the lore differs.";
        const PackId other = packs.add(data);
        QVERIFY(other != packs.starter());
        QCOMPARE(packs.add(data), other);
        QCOMPARE(packs.all().size(), 2U);
        QCOMPARE(packs.current(), packs.starter());
        QVERIFY(packs.content(packs.starter()) == samplePack()->data());
    }

    void houseRulesLieBesideThePacksOwn() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        db::PackStore packs = library.packs();
        const PackId id = packs.starter();
        const Rules house{.elementStrong = 150, .offBalanceChance = {1, 8}, .repeatItems = false};
        packs.setHouseRules(id, house);
        QVERIFY(packs.load(id)->rules() == house);
        QVERIFY(packs.ownRules(id) == Rules{});
        QVERIFY(packs.all().front().hasHouseRules);
        QCOMPARE(packs.all().front().revision, packs.load(id)->revision());
        QVERIFY(packs.all().front().revision != samplePack()->revision());

        packs.setHouseRules(id, {});
        QVERIFY(!packs.all().front().hasHouseRules);
        QCOMPARE(packs.all().front().revision, samplePack()->revision());
    }

    void aReplacementRetiresWhatItLacks() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path);
        const SavedTeam saved = addTeam(library, "Old");
        PackData next = sampleWithoutBrinefin();
        next.moves[1].effects.clear();
        next.creatures.front().name = "BRINEFIN";
        library.packs().replace(saved.pack, next);

        Creature retired = samplePack()->data().creatures.back();
        retired.retired = true;
        retired.name = "Brinefin (old)";
        next.creatures.push_back(retired);
        QVERIFY(library.packs().content(saved.pack) == next);
        QVERIFY(library.teams().find(saved.id) == saved);

        library.packs().replace(saved.pack, samplePack()->data());
        QVERIFY(library.packs().content(saved.pack) == samplePack()->data());
    }

    void retiredEntriesKeepValidNames() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        PackData data = samplePack()->data();
        data.trinkets.back().name = QString("🐢").repeated(60);
        const PackId id = library.packs().add(data);
        for (const TrinketId successor : {TrinketId{100}, TrinketId{101}}) {
            data.trinkets.back().id = successor;
            library.packs().replace(id, data);
        }
        QCOMPARE(library.packs().content(id).trinkets.size(), data.trinkets.size() + 2);
        QVERIFY(validate(library.packs().content(id)).empty());
    }

    void theStarterPackIsReadOnly() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        db::PackStore packs = library.packs();
        QVERIFY(failureOf([&] { packs.replace(packs.starter(), sampleWithoutBrinefin()); }).contains("copy"));
        QVERIFY(packs.content(packs.starter()) == samplePack()->data());
    }

    void aRefusedPackLeavesNothingBehind() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        PackData data = samplePack()->data();
        data.signs.front().creature = CreatureId{99}; // Found out only at the commit.
        QVERIFY(failureOf([&] { library.packs().add(data); }).contains("FOREIGN KEY"));
        QCOMPARE(library.packs().all().size(), 1U);
        QVERIFY(failureOf([&] { library.packs().load(PackId{2}); }).contains("no such pack"));
    }

    void aTraitFromANewerProgramIsNamed() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        library.connection().run("UPDATE passive_traits SET trait = 'teleport'");
        QVERIFY(failureOf([&] { library.packs().load(library.packs().starter()); }).contains("teleport"));
    }
};

TENSAI_SUITE(PackStoreTest)
#include "pack_store_test.moc"
