#include "model/formats/pack_csv.h"
#include "model/starter.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/large_pack.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QTextStream>

namespace tensai::test {

class PackCsvTest : public QObject {
    Q_OBJECT

    static SheetImport readOverSample(const QString& text, const QString& name = {},
                                      Unlisted unlisted = Unlisted::Keep) {
        return readSheets(samplePack()->data(), std::vector<Sheet>{{name, text}}, unlisted);
    }

    static void checkRoundTrip(const PackData& data) {
        std::vector<Sheet> sheets;
        sheets.reserve(enumSize<ListKind>);
        for (const ListKind list : every<ListKind>)
            sheets.push_back({.text = QTextStream(writeSheet(data, list)).readAll()});
        QVERIFY(readSheets({data.name, data.family, data.rules}, sheets).result->data() == data);
        QVERIFY(readSheets(data, sheets).edit.isEmpty());
    }

private slots:
    void sheetsRebuildAPack() {
        for (const PackPtr& pack :
             {samplePack(), starterPack(), dataPack("conformance/extreme.pack.json"), largePack(100)})
            checkRoundTrip(pack->data());
    }

    void awkwardNamesComeBack() {
        PackData data = samplePack()->data();
        const QStringList names{"=1+1", "A", "B", "A, B", "none", "007", "say \"x\"; |", "'=x", "-"};
        for (qsizetype index = 0; index < names.size(); ++index)
            data.moves[index + 1].name = names[index];
        data.creatures[0].pool = {MoveId{3}, MoveId{4}};
        data.creatures[0].signature = MoveId{3};
        data.creatures[0].description = "@once\nupon, \"a\" time";
        data.weapons[0].retired = true;
        checkRoundTrip(data);
        QVERIFY(!writeSheet(data, ListKind::Moves).contains("\"=1+1"));
    }

    void sheetsAsPeopleSaveThemReadAlike_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "name,power,effects\nFlare,80,stage eidos_attack -1 self\n";
        QTest::newRow("semicolons")
            << "sep=;\r\nname;power;effects\r\nFlare;80,00;stage eidos_attack -1 self\r\n";
        QTest::newRow("tabs") << "Move\tPower\tEffects\nFlare\t 80 \tStage Eidos Attack −1 self";
        QTest::newRow("title and empty rows")
            << "Our moves, v2,\n,,\n\nname,power,effects\n,,\nFlare,80.0,stage: stat=eidos_attack by=-1 "
               "on=self\n,,\n";
        QTest::newRow("case and order") << "EFFECTS,POWER,NAME\nSTAGE SELF -1 EIDOS_ATTACK,80,FLARE\n";
        QTest::newRow("from a chat")
            << "```csv\nname,power,effects\nFlare,8.0E+01,stage eidos_attack -1 self\n```";
        QTest::newRow("padded") << "name,power,effects" + QString(2'000, ',') +
                                       "\nFlare,80,stage eidos_attack -1 self,,";
        QTest::newRow("own columns")
            << ",id,name,notes,power,effects,\n0,8,Flare,nerfed,80,stage eidos_attack -1 self,\n";
    }

    void sheetsAsPeopleSaveThemReadAlike() {
        QFETCH(QString, text);
        PackData expected = samplePack()->data();
        expected.moves[7].power = 80;
        expected.moves[7].effects = {
            {.kind = EffectKind::Stage, .stat = Stat::EidosAttack, .on = Aim::Self, .by = -1}};
        QVERIFY(isSheet({}, text));
        QVERIFY(readOverSample(text).result->data() == expected);
    }

    void whatIsUnclearIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no headings") << "Flare,80" << "no row of headings";
        QTest::newRow("range") << "name,power\n\nFlare,1000"
                               << "s.csv, row 3 (Flare), column “power”: It must be from 1 to 999";
        QTest::newRow("fraction") << "name;power\nFlare;80,5" << "whole number";
        QTest::newRow("two numbers") << "name,power\nFlare,8 10" << "whole number, not “8 10”";
        QTest::newRow("grouped thousands") << "name,power\nFlare,1 200" << "from 1 to 999, not 1 200";
        QTest::newRow("thousands") << "name;hp;signature\nRazor;1.000;Guillotail"
                                   << "thousands or a fraction";
        QTest::newRow("misspelt heading") << "name,cost,powr\nFlare,40,80" << "Did you mean “power”?";
        QTest::newRow("heading twice") << "name,power,Power\nFlare,80,90" << "same field";
        QTest::newRow("slipped cells") << "name,description\nFlare,Hot, very" << "more cells";
        QTest::newRow("row twice") << "name,power\nFlare,80\nflare,90" << "same name as s.csv, row 2";
        QTest::newRow("id twice") << "id,name,power\n8,Flare,80\n8,Blaze,90" << "same id";
        QTest::newRow("which list") << "name,essence,cost\nPoke,Eidos,5" << "moves or weapons";
        QTest::newRow("new entry lacks a column")
            << "move name,power\nFlaer,80" << "needs columns for “cost”";
        QTest::newRow("unknown move") << "name,signature\nRazor,Snapp" << "Did you mean “Snap”?";
        QTest::newRow("unknown status") << "name,effects\nFlare,status aflme" << "Did you mean “aflame”?";
        QTest::newRow("effect lacks a value") << "name,effects\nFlare,heal" << "“percent” is missing";
        QTest::newRow("endless effect")
            << "name,effects\nFlare,cure" + QString(" %").repeated(10) << "limit of 10 words";
        QTest::newRow("against a rule")
            << "name,effects\nKindle,drain 50" << "row 2 (Kindle), column “effects”";
        QTest::newRow("too wide") << "name,power" + QString(999, ',') + "x"
                                  << "row 1: It has more than the limit of 1000 columns";
        QTest::newRow("not UTF-8") << QString::fromUtf8("move name,cost\nFlamb\xE9,5") << "UTF-8";
    }

    void whatIsUnclearIsRefusedWithItsCause() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        try {
            readOverSample(text, "s.csv");
            QFAIL("It was read");
        } catch (const Error& error) {
            QVERIFY2(error.message().contains(message), qPrintable(error.message()));
        }
    }

    void aNewRowGetsAFreshIdInTheListOfItsFile() {
        const PackPtr pack = readOverSample("name,essence,cost\nPoke,Eidos,5", "Our weapons.csv").result;
        QVERIFY(static_cast<int>(pack->weapons.find(QString("Poke"))->id) >= 1'024);
    }

    void unlistedEntriesRetireOnlyIfAskedAndKeepTheirIds() {
        const QString sheet = "passive name,description\nAirborne,";
        QVERIFY(readOverSample(sheet).edit.isEmpty());
        const PackPtr pruned = readOverSample(sheet, {}, Unlisted::Retire).result;
        QCOMPARE(std::ranges::count_if(pruned->passives, &Passive::retired), 2);
        QVERIFY_THROWS_EXCEPTION(
            Error, readSheets(pruned->data(), std::vector<Sheet>{{.text = "id,passive name\n2,Other"}}));
    }

    void aNameTakenFromADeletedEntryMeansItsNewBearer() {
        // Which of two namesakes a hash table yields depends on their ids, so each pair is tried.
        for (const Passive& deleted : samplePack()->passives) {
            for (const Passive& renamed : samplePack()->passives) {
                if (renamed.id == deleted.id)
                    continue;
                const PackPtr base = applyEdit(samplePack()->data(), {{retiring(deleted)}}).pack;
                const std::vector<Sheet> sheets{
                    {.text =
                         QString("id,passive name\n%1,").arg(static_cast<int>(renamed.id)) + deleted.name},
                    {.text = "creature name,passive\nRazor," + deleted.name}};
                const PackPtr result = readSheets(base->data(), sheets).result;
                QVERIFY(result->creatures.find(QString("Razor"))->passive == renamed.id);
            }
        }
    }

    void sheetsOfOneListShareItsLimit() {
        const Sheet sheet{.text = "passive name,description\n" +
                                  QString("a\n").repeated(maxEntriesPerList / 2 + 1)};
        VERIFY_REFUSED(readSheets(samplePack()->data(), std::array{sheet, sheet}), "at most 10000 entries");
    }

    void teamTextAndJsonAreNoSheets() {
        QVERIFY(!isSheet("team.txt", readData("team.txt")));
        QVERIFY(!isSheet({}, readData("sample-pack.json")));
    }
};

TENSAI_SUITE(PackCsvTest)

} // namespace tensai::test

#include "pack_csv_test.moc"
