#include "model/formats/position_json.h"
#include "tests/model/formats/json_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PositionJsonTest : public QObject {
    Q_OBJECT

    static QByteArray plain() {
        return jsonFrom("{'sides': [{'members': [{'creature': 'Razor'}, {'creature': 'Firefly'}]},"
                        "{'members': [{'creature': 'Razor'}]}]}");
    }
    static QByteArray withMember(int place, const QString& fields) {
        return withValue(plain(), "/sides/0/members/" + QString::number(place),
                         "{'creature': 'Razor', " + fields + '}');
    }
    static Position read(const QByteArray& json) { return readPosition(*samplePack(), json); }
    static QString complaint(const QByteArray& json) {
        return complaintOf([&] { readPositions(*samplePack(), json); });
    }

private slots:
    void fillsInWhatIsLeftOut() {
        const Party party = read(plain())[Side::First];
        QCOMPARE(party.active, 0);
        QVERIFY((party.members[1] == Combatant{{CreatureId{2}}, {.hp = 270, .bars = {{50, 50}}}}));
        QVERIFY(
            read(withMember(0, "'hp': null, 'moves': null, 'statuses': {'aflame': null, 'stunned': 0}")) ==
            read(plain()));
    }

    void aZodiacWeaponMayHaveBeenTradedToAMemberWithoutASign() {
        PackData data = samplePack()->data();
        Weapon& weapon = data.weapons.front();
        weapon.zodiac = true;
        weapon.element.reset();
        weapon.essence.reset();
        const Position position = readPosition(Pack(data), withMember(1, "'weapon': '" + weapon.name + '\''));
        QCOMPARE(position[Side::First].members[1].member.build.weapon, weapon.id);
    }

    void readsEveryFieldHoweverNamesAreSpelt() {
        const Combatant razor = read(withMember(
            0, "'sign': 'eidos fire', 'inner_sign': 'Aether Fire ', 'moves': ['SNAP', 'Zodiac'],"
               "'weapon': 'Decoy', 'trinket': 'Traveller’s Rations', 'hp': 315, 'aether': 1, 'eidos': 2,"
               "'statuses': {'Poisoned': 16}, 'stages': {'speed': -4}, 'decoy': 9, 'locked': 'Move 2'"))
                                    [Side::First]
                                        .onField();
        QVERIFY((razor.member.build ==
                 Build{SignId{1}, SignId{2}, {MoveId{14}, MoveId{1}}, WeaponId{5}, TrinketId{5}}));
        Condition expected{.hp = 315, .bars = {{1, 2}}, .decoy = 9, .locked = Slot::Move2};
        expected.statuses[Status::Poisoned] = 16;
        expected.stages[Stat::Speed] = -4;
        QVERIFY(razor.condition == expected);
    }

    void aMemberWithoutHpIsFaintedWhateverElseItHolds() {
        const Position position = read(withMember(
            1, "'hp': 0, 'eidos': 999, 'statuses': {'stunned': 9}, 'decoy': 5, 'locked': 'weapon'"));
        QVERIFY(position[Side::First].members[1].condition == Condition{});
    }

    void refusesAMember_data() {
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("start");
        const auto row = [](int place, const char* fields, const char* start) {
            QTest::addRow("%d %s", place, fields) << place << fields << start;
        };
        row(0, "'hp': 301", "hp: It must be from 0 to 300, not 301.");
        row(0, "'hp': -1", "hp: It must be from 0 to 300");
        row(0, "'decoy': 301", "decoy: It must be from 0 to 300");
        row(0, "'aether': 51", "aether: It must be from 0 to 50");
        row(0, "'eidos': 51", "eidos: It must be from 0 to 50");
        row(0, "'stages': {'speed': 5}", "stages.speed: It must be from -4 to 4");
        row(0, "'stages': {'hp': 1}", "stages.hp: HP has no stage.");
        row(0, "'statuses': {'poisoned': 17}", "statuses.poisoned: It must be from 0 to 16");
        row(0, "'statuses': {'asleep': 16}", "statuses.asleep: It must be from 0 to 15");
        row(0, "'statuses': {'unstable': 2}", "statuses.unstable: It must be from 0 to 1,");
        row(0, "'statuses': {'juggled': 3}", "statuses.juggled: It must be from 0 to 2");
        row(0, "'statuses': {'aflam': 1}", "statuses.aflam: It cannot be “aflam”. Did you mean “aflame”?");
        row(0, "'statuses': {'Aflame': 1, 'aflame': 2}",
            "statuses.aflame: The field “aflame” is given twice.");
        row(0, "'locked': 'rest'", "locked: It must be move 1, move 2, move 3 or weapon");
        row(0, "'moves': ['Zodiac']", "moves: “Zodiac” needs a sign or an inner sign");
        row(0, "'moves': ['Snap', 'Flare', 'Spout', 'Breach']", "moves: It may list at most 3");
        row(0, "'weapon': 'Stone Clubb'",
            "weapon: There is no weapon called “Stone Clubb”. Did you mean “Stone Club”?");
        row(0, "'trinkit': null", "trinkit: There is no field called “trinkit”. Did you mean “trinket”?");
        row(1, "'statuses': {'grappled': 1}", "statuses: This member is benched, so it cannot be grappled.");
        row(1, "'statuses': {'poisoned': 2}", "statuses: This member is benched, so its poison count");
        row(1, "'stages': {'speed': 1}", "stages: This member is benched");
        row(1, "'decoy': 1", "decoy: This member is benched");
        row(1, "'locked': 'weapon'", "locked: This member is benched");
    }

    void refusesAMember() {
        QFETCH(int, place);
        QFETCH(QString, fields);
        QFETCH(QString, start);
        start.prepend(QString("sides[0].members[%1] (Razor).").arg(place));
        QCOMPARE(complaint(withMember(place, fields)).left(start.size()), start);
    }

    void refusesTheWrongShape() {
        const auto with = [](const char* pointer, const char* value) {
            return complaint(withValue(plain(), pointer, value));
        };
        QCOMPARE(with("/sides/0/active", "3"), "sides[0].active: It must be from 1 to 2, not 3.");
        QCOMPARE(with("/sides/1/members", "[]"), "sides[1].members: It must list at least 1, not 0.");
        QCOMPARE(with("/sides/1/members/6", "{}"), "sides[1].members: It may list at most 6, not 7.");
        QCOMPARE(with("/sides/1/members/0", "{}"), "sides[1].members[0].creature: It is missing.");
        QCOMPARE(with("/sides/2", "{}"), "sides: It must list exactly 2, not 3.");
        QCOMPARE(complaint(readData("sample-pack.json")), "This is a pack, not a position.");
    }

    void readsOnePositionOrMany() {
        const QByteArray hurt = withMember(0, "'hp': 7");
        QVERIFY(readPositions(*samplePack(), plain() + "\r\n\r\n" + hurt + '\n') ==
                std::vector({read(plain()), read(hurt)}));
        QCOMPARE(readPositions(*samplePack(), readData("position.json")).size(), 1U);
        QCOMPARE(complaint(plain() + "\n\n{}\n" + plain() + "\n{}"),
                 "line 3, sides: It is missing.\nline 5, sides: It is missing.");
        QVERIFY(complaint(plain() + "\n{,}\n").startsWith("line 2, column 2: "));
    }

    void writesWhatTheReferenceWrites() {
        const Json preview = Json::parse(readData("position.preview.json").toStdString());
        for (const Json& cell : preview.at("cells")) {
            for (const Json& outcome : cell.at("outcomes")) {
                const Json& after = outcome.at("after");
                QVERIFY(Json::parse(writePosition(*samplePack(),
                                                  readPosition(*samplePack(), JsonNode(after)))) == after);
            }
        }
    }

    void aReusedWriterRoundTripsTheConformancePositions() {
        for (const QString name : {"plain", "house-rules", "extreme"}) {
            const PackPtr pack = dataPack("conformance/" + name + ".pack.json");
            PositionWriter writer(*pack);
            for (const QByteArray& line :
                 readData("conformance/" + name + ".turns.jsonl").split('\n').first(60)) {
                const Json turn = Json::parse(line.toStdString());
                for (const Json* node : {&turn.at("position"), &turn.at("outcomes").at(0).at("after")}) {
                    const Position position = readPosition(*pack, JsonNode(*node));
                    std::string written;
                    writer.append(written, position);
                    QVERIFY(readPosition(*pack, QByteArray::fromStdString(written)) == position);
                }
            }
        }
    }

    void namesItsPlaceInALargerDocument() {
        const Json document = Json::parse(jsonFrom("{'start': {'sides': 4}}").toStdString());
        QVERIFY(complaintOf([&] {
                    readPosition(*samplePack(), JsonNode(document).required("start"));
                }).startsWith("start.sides: "));
    }
};

TENSAI_SUITE(PositionJsonTest)

} // namespace tensai::test

#include "position_json_test.moc"
