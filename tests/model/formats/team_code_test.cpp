#include "model/formats/member_bits.h"
#include "model/starter.h"
#include "tests/model/formats/json_edits.h"
#include "tests/support/random_teams.h"
#include "tests/support/sample_team.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class TeamCodeTest : public QObject {
    Q_OBJECT

    static QString refusal(const QString& text, const Pack& pack = *samplePack()) {
        return complaintOf([&] { readTeamCode(pack, text); });
    }

    /// Full, unfinished and empty teams, so that codes of several lengths are damaged.
    static QStringList someCodes() {
        Random random(11);
        const Pack& pack = *samplePack();
        return {frozenTeamCode, writeTeamCode(pack, {}),
                writeTeamCode(pack, {{}, {randomMember(random, pack)}}),
                writeTeamCode(pack, randomLegalTeam(random, pack))};
    }

    static Team sixWithIds(int creature, int sign, int move, int weapon, int trinket) {
        const auto moveId = static_cast<MoveId>(move);
        const Build build{static_cast<SignId>(sign),
                          static_cast<SignId>(sign),
                          {moveId, moveId, moveId},
                          static_cast<WeaponId>(weapon),
                          static_cast<TrinketId>(trinket)};
        return {{}, std::vector(6, Member{static_cast<CreatureId>(creature), build})};
    }

private slots:
    void aVersionOneCodeAlwaysOpens() {
        QVERIFY(readTeamCode(*samplePack(), frozenTeamCode) == withoutNames(emberWall()));
        QCOMPARE(writeTeamCode(*samplePack(), emberWall()), frozenTeamCode);
    }

    void anyTeamRoundTripsInAnyCase() {
        Random random(1);
        for (const PackPtr& pack : {samplePack(), starterPack(), dataPack("conformance/extreme.pack.json")}) {
            for (int round = 0; round < 300; ++round) {
                const Team team = randomTeam(random, *pack);
                const QString code = writeTeamCode(*pack, team);
                QVERIFY(code.contains(QRegularExpression("^TSN1[2-9A-HJ-NP-Z]+$")));
                QVERIFY2(readTeamCode(*pack, round % 2 == 0 ? code : code.toLower()) == team,
                         qPrintable(code));
            }
        }
    }

    void theLargestIdRoundTrips() {
        PackData data = samplePack()->data();
        data.trinkets.back().id = TrinketId{65'535};
        const Pack pack(data);
        const Team team = sixWithIds(1, 1, 1, 1, 65'535);
        QVERIFY(readTeamCode(pack, writeTeamCode(pack, team)) == team);
    }

    void anyStarterSixFitsInEightyCharactersWithRoomToGrow() {
        const Pack& pack = *starterPack();
        const auto within = [](const auto& catalog, int highest) {
            return std::ranges::all_of(
                catalog, [&](const auto& entry) { return static_cast<int>(entry.id) <= highest; });
        };
        QVERIFY(within(pack.creatures, 63) && within(pack.signs, 15) && within(pack.moves, 255) &&
                within(pack.weapons, 63) && within(pack.trinkets, 63));
        QVERIFY(writeTeamCode(pack, sixWithIds(63, 15, 255, 63, 63)).size() <= 80);
    }

    void anyWrongCharacterIsDamage() {
        for (const QString& code : someCodes()) {
            for (qsizetype at = 0; at < code.size(); ++at) {
                for (const QChar wrong : QString("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ !é")) {
                    QString damaged = code;
                    damaged[at] = wrong;
                    QVERIFY2(damaged == code || refusal(damaged).contains("damaged"), qPrintable(damaged));
                }
            }
        }
    }

    void anySwapIsDamage() {
        for (const QString& code : someCodes()) {
            for (qsizetype first = 0; first < code.size(); ++first) {
                for (qsizetype second = 0; second < first; ++second) {
                    QString damaged = code;
                    std::swap(damaged[first], damaged[second]);
                    QVERIFY2(damaged == code || refusal(damaged).contains("damaged"), qPrintable(damaged));
                }
            }
        }
    }

    void anyCutIsDamage() {
        for (const QString& code : someCodes()) {
            for (qsizetype kept = 0; kept < code.size(); ++kept) {
                QVERIFY(refusal(code.first(kept)).contains(kept > 4 ? "cut off" : "damaged"));
                QVERIFY(refusal(code.last(kept)).contains("damaged"));
                QVERIFY(refusal(QString(code).remove(kept, 1) + "!").contains("damaged"));
            }
        }
    }

    void aDamagedCodeIsNotPassedOverBesideAnIntactOne() {
        const QString code = frozenTeamCode;
        for (const QString& damaged : {"X" + code.sliced(1), "STN1" + code.sliced(4), "TSNI" + code.sliced(4),
                                       code.chopped(1), code.first(20)}) {
            for (const char* between : {"\n", " ", ""}) {
                const QString text = damaged + between + code;
                QVERIFY2(complaintOf([&] { readTeams(*samplePack(), text); }).contains("damaged"),
                         qPrintable(text));
            }
        }
    }

    void isFoundAmidOtherText_data() {
        QTest::addColumn<QString>("pattern");
        QTest::newRow("chat") << "[12:01] ann: try %1 and tell me";
        QTest::newRow("quotes") << "“%1”, she said";
        QTest::newRow("backticks") << "`%1`";
        QTest::newRow("fence") << "mine:\n```text\n%1\n```\nbye";
        QTest::newRow("bold") << "**%1**";
        QTest::newRow("no spaces") << "这是%1好";
        QTest::newRow("glued") << "code%1";
        QTest::newRow("the prefix in talk") << "codes start with TSN1, like %1";
    }

    void isFoundAmidOtherText() {
        QFETCH(QString, pattern);
        const QString text = pattern.arg(frozenTeamCode);
        QVERIFY(readTeamCode(*samplePack(), text) == withoutNames(emberWall()));
        QVERIFY(readTeams(*samplePack(), text).teams == std::vector{withoutNames(emberWall())});
    }

    void isFoundHoweverItIsBroken() {
        const std::vector expected{withoutNames(emberWall())};
        for (const char* gap : {"\n", "\r\n> > ", "-\n   ", "`\n`", " ", "\u200B", "\u00AD", "\n\n"}) {
            for (qsizetype at = 1; at < frozenTeamCode.size(); ++at) {
                const QString text = "see " + QString(frozenTeamCode).insert(at, gap) + " there";
                QVERIFY2(readTeams(*samplePack(), text).teams == expected, qPrintable(text));
            }
        }
    }

    void twoDifferentCodesAreAmbiguous() {
        QCOMPARE(refusal(frozenTeamCode + QString("\n> ") + frozenTeamCode), "");
        QVERIFY(refusal(someCodes().join(' ')).contains("more than one team code"));
    }

    void aNewerVersionIsNamed() {
        QVERIFY(refusal("TSN2" + frozenTeamCode.mid(4)).contains("newer version"));
    }

    void anotherFamilyIsNamed() { QVERIFY(refusal(frozenTeamCode, *starterPack()).contains("another pack")); }

    void aMissingIdIsNamed() {
        const QString code = writeTeamCode(*samplePack(), sixWithIds(1, 1, 1, 1024, 1));
        QVERIFY(refusal(code).startsWith("member 1: The pack “Sample” has no weapon with id 1024."));
    }

    void editingAPackKeepsItsCodes() {
        PackData data = samplePack()->data();
        data.name = "Renamed";
        data.moves[1].power += 5;
        data.moves[1].name = "Bigger Hug";
        data.weapons.push_back(data.weapons.front());
        data.weapons.back().id = WeaponId{40'000};
        std::ranges::reverse(data.creatures);
        QVERIFY(readTeamCode(Pack(data), frozenTeamCode) == withoutNames(emberWall()));
    }

    void nonsenseUnderARightChecksumIsRefused() {
        const auto refusalOf = [](std::uint32_t count, int zeros) {
            BitWriter bits;
            putFamily(bits, *samplePack());
            bits.put(count, 3);
            for (int bit = 0; bit < zeros; ++bit)
                bits.putFlag(false);
            return refusal(writeCode(teamCodeKind, bits));
        };
        QCOMPARE(refusalOf(0, 20), "");
        QVERIFY(refusalOf(7, 20 + 7 * 8).contains("makes no sense")); // Seven members.
        QVERIFY(refusalOf(1, 20 + 8).contains("makes no sense"));     // No creature.
        QVERIFY(refusalOf(0, 10).contains("makes no sense"));         // Too short.
        QVERIFY(refusalOf(0, 30).contains("makes no sense"));         // Too long.
    }
};

TENSAI_SUITE(TeamCodeTest)

} // namespace tensai::test

#include "team_code_test.moc"
