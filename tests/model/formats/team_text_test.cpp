#include "model/formats/pasted_lines.h"
#include "tests/model/formats/json_edits.h"
#include "tests/support/random_teams.h"
#include "tests/support/sample_team.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class TeamTextTest : public QObject {
    Q_OBJECT

    static TeamsRead read(const QString& text) { return readTeams(*samplePack(), text); }

    static QString rewritten(const QString& text) { return writeTeamText(*samplePack(), read(text).teams); }

    static QString refusal(const QString& text) {
        return complaintOf([&] { read(text); });
    }

    static QString edited(const QString& pattern, const QString& replacement) {
        return emberWallText().replace(QRegularExpression(pattern, QRegularExpression::MultilineOption),
                                       replacement);
    }

    /// Made of everything that means something in team text.
    static QString awkwardName(Random& random, int mostPieces) {
        static const QStringList pieces =
            QString("(|)|@| @ |-|- |* |1. |=|===|>|`|```|~~~|\\|\\u0040|\n|\r|\t| "
                    "|\u00A0|\u200B|\u200D|\"|**|:|•|"
                    "Sign:|Sign: Eidos Fire|Weapon: |none|Razor|(Razor)|Snap|Blood "
                    "Gem|é|熊|🐻|%1|{|a|TSN1|TSN2X|")
                .split('|')
            << frozenTeamCode;
        QString name;
        for (int count = random.bounded(mostPieces + 1); count > 0; --count)
            name += pickFrom(random, pieces);
        return name;
    }

    template <class Item>
    static void renameAwkwardly(Random& random, std::vector<Item>& items) {
        QSet<QString> taken{""};
        for (Item& item : items) {
            do
                item.name = awkwardName(random, 4).left(60);
            while (taken.contains(foldName(item.name)));
            taken << foldName(item.name);
        }
    }

    static std::vector<Team> awkwardTeams(Random& random, const Pack& pack) {
        std::vector<Team> teams(1 + random.bounded(3));
        for (Team& team : teams) {
            team = randomTeam(random, pack);
            team.name = awkwardName(random, 3);
            for (Member& member : team.members)
                member.nickname = awkwardName(random, 3);
        }
        return teams;
    }

private slots:
    void readsEveryField() {
        const Team team = emberWall();
        QCOMPARE(team.name, "Ember Wall");
        QCOMPARE(team.members.size(), 6U);
        const Build bruno{SignId{1}, SignId{8}, {MoveId{2}, MoveId{3}, MoveId{1}}, WeaponId{1}, TrinketId{4}};
        QVERIFY(team.members[0] == (Member{CreatureId{1}, bruno, "Bruno"}));
        QVERIFY(team.members[5] ==
                (Member{CreatureId{7}, {SignId{12}, {}, {MoveId{21}, MoveId{22}, MoveId{23}}}}));
    }

    void writesTheUsualForm() { QCOMPARE(rewritten(emberWallText()), emberWallText()); }

    void everySampleGivesTheSameCode() {
        const QStringList files = QDir(dataPath("same-team")).entryList(QDir::Files);
        QVERIFY(files.size() >= 5);
        for (const QString& file : files) {
            const TeamsRead pasted = read(QString::fromUtf8(readData("same-team/" + file)));
            QCOMPARE(pasted.teams.size(), 1U);
            QCOMPARE(writeTeamCode(*samplePack(), pasted.teams[0]), frozenTeamCode);
        }
    }

    void pastingChangesNothing_data() {
        QTest::addColumn<QString>("text");
        const QString text = emberWallText();
        QTest::newRow("quoted") << edited("^", "> ");
        QTest::newRow("quoted twice, tightly") << edited("^", ">>");
        QTest::newRow("indented") << edited("^", "\t  ");
        QTest::newRow("double-spaced") << edited("\n", "\n\n");
        QTest::newRow("no blank lines") << edited("\n+", "\n");
        for (const char* ending : {"\r", "\r\n", "\u2028", "\v"})
            QTest::addRow("line ending %s", QByteArray(ending).toHex().data()) << edited("\n", ending);
        for (const char* bullet :
             {"* ", "• ", "•\t", "– ", "— ", "+ ", "-", "1. ", "2) ", "\\- ", "\uF0B7 ", ""})
            QTest::addRow("bullet %s", QByteArray(bullet).toHex().data()) << edited("^- ", bullet);
        QTest::newRow("every line bulleted") << edited("^(?=\\w)", "• ");
        QTest::newRow("no-break spaces") << edited(" ", "\u00A0");
        QTest::newRow("zero-width spaces") << edited(" ", "\u200B ");
        QTest::newRow("byte-order mark") << "\uFEFF" + text;
        QTest::newRow("tight punctuation") << edited(" ?([@:(]) ?", "\\1");
        QTest::newRow("loose punctuation") << edited("([@:()])", "  \\1  ");
        QTest::newRow("bold labels") << edited("^([\\w ]+:)", "**\\1**");
        QTest::newRow("backticks on each line") << edited("^(.+)$", "`\\1`");
        QTest::newRow("a spreadsheet's cell") << "\"" + text.trimmed() + "\"";
        QTest::newRow("dividers") << edited("\n\n", "\n-----\n");
        QTest::newRow("another order") << edited("^(Sign: .*\n)((?:.+\n)+)", "\\2\\1");
        QTest::newRow("trinket on a line") << edited(" @ ", "\nTrinket: ");
        QTest::newRow("nothing spelt out") << edited("^Brinefin$", "Brinefin @ none\nWeapon:\nInner sign: -");
        QTest::newRow("nothing as a dash") << edited("^Brinefin$", "Brinefin @ —\nWeapon: –");
        QTest::newRow("fence with a language") << "look\n```text\n" + text + "```\nwell?";
        QTest::newRow("fence within lines") << "look: ```" + text.trimmed() + "``` well?";
        QTest::newRow("tilde fence") << "look\n~~~\n" + text + "~~~\nwell?";
        QTest::newRow("unclosed fence") << "look\n```\n" + text;
        QTest::newRow("unopened fence") << text + "```\n";
        QTest::newRow("quoted fence") << "ann wrote:\n> ```\n" + edited("^", "> ") + "\n> ```\nnice";
        QTest::newRow("talk that names things")
            << "Razor\nmine:\n```\n" + text + "```\nor\n- Snap\nFirefly @ Blood Gem";
        QTest::newRow("heading above the fence") << edited("===\n", "===\n```\n") + "```";
    }

    void pastingChangesNothing() {
        QFETCH(QString, text);
        QCOMPARE(rewritten(text), emberWallText());
    }

    void aSignHasSeveralSpellings() {
        for (const char* sign : {"Eidos Earth", "earth  EIDOS", "Rock Eidos", "Eidos Rock"})
            QCOMPARE(rewritten(QString("Razor\nSign: ") + sign), "Razor\nSign: Eidos Earth\n");
        QCOMPARE(rewritten("Razor\ninner_sign: firefly"), "Razor\nInner Sign: Aether Fire\n");
    }

    void aLongTextTakesTheSameSpellings() {
        const QString lines =
            "ｒａｚｏｒ @ \\u0042lood  gem\ninner_sign: firefly\nSIGN : Rock Eidos\n- Sn\\u0061p";
        const QString longHeading = "=== " + QString(100'000, u'a') + " ===\n";
        QVERIFY(read(longHeading + lines).teams[0].members == read(lines).teams[0].members);
    }

    void oddNicknamesNeedNoEscapes() {
        for (const char* nickname :
             {"Razor (the 2nd) [x]", "me @ home", "Razor @ Blood Gem", "*Ace*", "-_-",
              "=== x ===", "Sign: here", "¯\\_(ツ)_/¯", "\"Ace\"", "TSN1ABCDEFGH", "👩‍🔬", "100%1"}) {
            const QString text = QString(nickname) + " (Tortoice)\n- Snap\n";
            QCOMPARE(read(text).teams[0].members[0].nickname, nickname);
            QCOMPARE(rewritten(text), text);
        }
    }

    void anyTeamNameAndNicknameRoundTrips() {
        Random random(2);
        for (int round = 0; round < 1000; ++round) {
            const std::vector<Team> teams = awkwardTeams(random, *samplePack());
            const QString text = writeTeamText(*samplePack(), teams);
            QVERIFY2(refusal(text).isEmpty() && read(text).teams == teams && read(text).notes.isEmpty(),
                     qPrintable(text));
        }
    }

    void anyNamesInAPackRoundTrip() {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            PackData data = samplePack()->data();
            renameAwkwardly(random, data.creatures);
            renameAwkwardly(random, data.moves);
            renameAwkwardly(random, data.signs);
            renameAwkwardly(random, data.weapons);
            renameAwkwardly(random, data.trinkets);
            const Pack pack(data);
            const std::vector<Team> teams = awkwardTeams(random, pack);
            const QString text = writeTeamText(pack, teams);
            std::vector<Team> back;
            const QString complaint = complaintOf([&] { back = readTeams(pack, text).teams; });
            QVERIFY2(back == teams, qPrintable(complaint + '\n' + text));
        }
    }

    void readsHeadingsTextAndCodesMixed() {
        const QString text =
            QString("=== A ===\n%1\n%1\n=== Empty ===\n=== B ===\nRazor\n%1\nFirefly\n- Flare");
        Team named = withoutNames(emberWall());
        named.name = "A";
        const std::vector<Team> expected{named,
                                         withoutNames(emberWall()),
                                         {"Empty"},
                                         {"B", {{CreatureId{4}}}},
                                         withoutNames(emberWall()),
                                         {{}, {{CreatureId{2}, {.moves = {MoveId{8}}}}}}};
        QVERIFY(read(text.arg(frozenTeamCode)).teams == expected);
    }

    void eachFenceHoldsItsOwnTeam() {
        QCOMPARE(rewritten("```\nRazor\n```\nor\n```\nFirefly\n```"),
                 "=== ===\n\nRazor\n\n=== ===\n\nFirefly\n");
    }

    void aTeamBesideAFenceIsNotTalk() { QCOMPARE(read("Razor\n- Snap\n```\nFirefly\n```").teams.size(), 2U); }

    void talkIsNoted() {
        const TeamsRead chat = read("Razor\nhere: " + frozenTeamCode + " enjoy\n");
        QCOMPARE(chat.teams.size(), 1U);
        QCOMPARE(chat.notes, QStringList({"Passed over on line 1, as not part of a team: “Razor”",
                                          "Passed over on line 2, as not part of a team: “here:”",
                                          "Passed over on line 2, as not part of a team: “enjoy”"}));
        QCOMPARE(read(QString("chatter\n").repeated(50) + frozenTeamCode).notes.last(),
                 "30 more lines were passed over.");
    }

    void anIllegalTeamIsKept() {
        const QString text = "Razor\n- Spout\n- Spout\n\nRazor\n";
        QCOMPARE(rewritten(text), text);
    }

    void namesThePlaceAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        const auto row = [](const QString& text, const QString& start) {
            QTest::newRow(qPrintable(start)) << text << start;
        };
        row("Razor\r\n\r\n- Snpa", "line 3: There is no move called “Snpa”. Did you mean “Snap”?");
        row("Razor\nHamstrng", "line 2: There is no move called “Hamstrng”. Did you mean “Hamstring”?");
        row("Razer\nSign: Razor\n- Snap",
            "line 1: There is no creature called “Razer”. Did you mean “Razor”?");
        row("Al (Tortoise) @ Blood Gem",
            "line 1: There is no creature called “Tortoise”. Did you mean “Tortoice”?");
        row("Razor @ Blod Gem", "line 1: There is no trinket called “Blod Gem”. Did you mean “Blood Gem”?");
        row("Razor\nWeapon: Panasea", "line 2: There is no weapon called “Panasea”. Did you mean “Panacea”?");
        row("Razor\nSign: Eidos Fyre",
            "line 2: There is no sign called “Eidos Fyre”. Did you mean “Eidos Fire”?");
        row("Razor\nSign: Eidos Fire (Guiredaro)",
            "line 2: There is no sign called “Eidos Fire (Guiredaro)”.");
        row("Razor\nWepon: Panacea", "line 2: “Wepon: Panacea” is not understood. Did you mean “Weapon:”?");
        row("Razor\nLevel: 50", "line 2: “Level: 50” is not understood. A line names");
        row("my team:\nRazor", "line 1: “my team:” is not understood.");
        row("```\nRazor\nso good\n```", "line 3: “so good” is not understood.");
        row("=== Half\nRazor", "line 1: “=== Half” is no heading.");
        row("Razor\n- Firefly", "line 2: “Firefly” is a creature, not a move.");
        row("- Snap\nSign: Razor\nRazor", "line 1: This line belongs to no member.");
        row("Razor\n=== B ===\n- Snap", "line 3: This line belongs to no member.");
        row("Razor\nSign: Razor\nSign: Firefly", "line 3: “Sign” is given twice for Razor.");
        row("Razor\n- Snap\n- Flare\n- Spout\n- Kindle", "line 5: “Kindle” is a fourth move for Razor");
        row(QString("Razor\n").repeated(9), "line 7: “Razor” is a seventh member");
        row("=== A ===\n" + frozenTeamCode.chopped(3), "line 2: The team code is damaged");
        row(" \n\n", "There is no team here");
        row(QString::fromUtf8(readData("sample-pack.json")), "This is a pack, not a team.");
        row(QString::fromUtf8(readData("position.json")), "This is a position");
        row(QString::fromUtf8(readData("replays/version-1.json")), "This is a replay");
    }

    void namesThePlaceAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, start);
        QCOMPARE(refusal(text).left(start.size()), start);
        QVERIFY2(!refusal(text).contains('\n'), "One mistake gives one message.");
    }

    void anEscapeCannotSpellHalfOfACharacter() {
        QCOMPARE(read("=== \\u0040\\uD800 ===").teams.front().name, QString("@\\uD800"));
    }

    void listsSeveralProblemsButNotThousands() {
        QCOMPARE(refusal("Razer\n- Snpa\nFirefly\n- Flair").split('\n').size(), 3);
        QCOMPARE(refusal(QString("Razer\n").repeated(10'000)).split('\n').size(), 21);
        QVERIFY(refusal(QString("a\n").repeated(maxPastedLines + 1)).contains("limit"));
    }
};

TENSAI_SUITE(TeamTextTest)

} // namespace tensai::test

#include "team_text_test.moc"
