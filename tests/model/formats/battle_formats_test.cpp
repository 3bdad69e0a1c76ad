#include "model/formats/chat_message.h"
#include "model/formats/recognition.h"
#include "model/formats/replay_json.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace tensai;
using namespace tensai::test;

class BattleFormatsTest : public QObject {
    Q_OBJECT

    static ChatMessage fullMessage(int number = 2) {
        return {ChatId{0xFEDCBA98},
                number,
                "hist",
                PackStamp{"Família", "1d40296c"},
                Pick{"trade weapon 3", QByteArray(saltBytes, '\xF0')},
                QByteArray(sealBytes, '\0'),
                true};
    }

    static BattleRecord shortBattle() {
        BattleRecord record =
            mirrorBattle(BattleMode::Sparring, {{"switch 6", "switch 6"}, {"move 1", "move 1"}});
        record.rounds.back().luck = {Side::Second, {{false, true}}};
        record.players = {{"Zoë \"Z\"", "<b>Bo</b>"}};
        record.conceded = Side::Second;
        record.seed = 987'654'321;
        return record;
    }

    static QByteArray editedReplay(const char* pointer, const nlohmann::json& value) {
        nlohmann::json json = nlohmann::json::parse(writeReplay(shortBattle()).toStdString());
        json[nlohmann::json::json_pointer(pointer)] = value;
        return QByteArray::fromStdString(json.dump());
    }

private slots:
    void aVersionOneMessageAlwaysOpens() {
        const QString frozen =
            "TDUEL17AUZVGDP822BN8LWVNJJKM3FR3UUV5BE6654T3N82T5LFM5JWX5LE7L8CA5REPJR2VVG62TZ3"
            "W9JY5SH3W9JY5SH3W9JY5SH3222222222222222222222222222222222222222222222222222AAWPP";
        QVERIFY(readChatMessage(frozen) == fullMessage());
    }

    void aReplayOfEachVersionAlwaysOpens() {
        for (int version = 1; version <= replayFormat; ++version) {
            const BattleRecord record = readReplay(readData(QString("replays/version-%1.json").arg(version)));
            QVERIFY(record.teams[Side::First] == emberWall() && record.conceded == Side::First);
            QVERIFY(record.rounds.back().commands == commandsNamed("move 2", "move 3"));
        }
    }

    void aMessageSurvivesAChat() {
        const QString code = writeChatMessage(fullMessage());
        const QString wrapped = code.first(40) + "\r\n> " + code.sliced(40);
        for (const QString& text : {code, code.toLower(), QString("Ann: `" + code + "` your go!"), wrapped}) {
            QVERIFY(readChatMessage(text) == fullMessage());
            QVERIFY(recognise(text) == TextKind::Battle);
        }
    }

    void theLatestOfSeveralMessagesIsRead() {
        const QString log = writeChatMessage(fullMessage(5)) + "\nnice\n" + writeChatMessage(fullMessage(4));
        QCOMPARE(readChatMessage(log).number, 5);
        ChatMessage other = fullMessage(5);
        other.concedes = false;
        VERIFY_REFUSED(readChatMessage(log + ' ' + writeChatMessage(other)), "two different versions");
    }

    void anyChangedCharacterIsNoticed() {
        const QString code = writeChatMessage(fullMessage());
        for (qsizetype at = chatMessageKind.prefix.size(); at < code.size(); ++at) {
            QString changed = code;
            changed[at] = code[at] == 'A' ? 'B' : 'A';
            VERIFY_REFUSED(readChatMessage(changed), "changed");
        }
        VERIFY_REFUSED(readChatMessage(code.chopped(3)), "cut off");
        VERIFY_REFUSED(readChatMessage("good game"), "no battle message");
        VERIFY_REFUSED(readChatMessage(QString(maxChatTextLength + 1, 'x')), "too much text");
    }

    void aReplayHoldsThePastButNotTheSeed() {
        const BattleRecord record = shortBattle();
        const QByteArray json = writeReplay(record);
        const BattleRecord read = readReplay(json);
        QVERIFY(read.teams == record.teams && read.players == record.players && read.rounds == record.rounds);
        QVERIFY(read.conceded == Side::Second);
        QVERIFY(read.pack->data() == record.pack->data());
        QCOMPARE(read.packRevision, samplePack()->revision());
        QVERIFY(!json.contains("987654321"));
        QVERIFY(recognise(QString::fromUtf8(json)) == TextKind::Battle);
    }

    void aReplayTakesOnlyWhatItNeedsOfThePack() {
        const PackPtr pack = readReplay(writeReplay(shortBattle())).pack;
        QVERIFY(pack->creatures.find("Firefly") == nullptr && pack->moves.find("Flare") == nullptr);
        QVERIFY(pack->moves.find("Meteor Drop") != nullptr); // Guiredaro could have had it.
    }

    void aBadReplayIsRefusedWithItsPlace() {
        VERIFY_REFUSED(readReplay(editedReplay("/replay", 2)), "newer version");
        VERIFY_REFUSED(readReplay(editedReplay("/rounds/1/commands/0", "dance")),
                       "commands[0]: There is no command");
        VERIFY_REFUSED(readReplay(editedReplay("/rounds/1/speed_tie", 3)), "speed_tie");
        VERIFY_REFUSED(readReplay(editedReplay("/rounds/0/luck", 1)), "no field called “luck”");
        VERIFY_REFUSED(readReplay(editedReplay("/sides/1/team", "Razor\n- Zodiac")), "needs a sign");
        VERIFY_REFUSED(readReplay(editedReplay("/sides/1/team", std::string(maxReplayTeamLength + 1, 'a'))),
                       "at most 100000 characters");
        VERIFY_REFUSED(readReplay(editedReplay("/sides/0/player", "")), "player");
        VERIFY_REFUSED(readReplay(editedReplay("/pack/moves/0/power", 0)), "pack.moves[0]");
        VERIFY_REFUSED(readReplay(readData("sample-pack.json")), "not a replay");
        VERIFY_REFUSED(readReplay(QByteArray(maxReplayBytes + 1, ' ')), "limit of 20 MB");
    }
};

TENSAI_SUITE(BattleFormatsTest)
#include "battle_formats_test.moc"
