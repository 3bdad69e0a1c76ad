#include "calc/battle/chat.h"
#include "model/formats/team_code.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

using namespace tensai;
using namespace tensai::test;

class ChatTest : public QObject {
    Q_OBJECT

    static QByteArray saltOf(int number) { return QByteArray::number(number).leftJustified(saltBytes, '.'); }
    static ChatMessage sentBy(const BattleRecord& record) { return readChatMessage(lastMessageOf(record)); }

    static BattleRecord invitation(const PackPtr& pack = samplePack()) {
        return inviteToChat(pack, emberWall(), ChatId{42}, saltOf(0));
    }

    struct Pair {
        BattleRecord a = invitation();
        BattleRecord b = joinChat(samplePack(), emberWall(), sentBy(a), saltOf(1));

        Pair() { toA(); }
        void toA() { a = receiveInChat(a, sentBy(b), freshSalt()); }
        void toB() { b = receiveInChat(b, sentBy(a), freshSalt()); }

        /// The second side sees it only with the first side's next message.
        void play(Commands commands, const QByteArray& first = freshSalt(),
                  const QByteArray& second = freshSalt()) {
            a = chooseInChat(a, commands[Side::First], first);
            toB();
            b = chooseInChat(b, commands[Side::Second], second);
            toA();
        }
    };

private slots:
    void bothEndsPlayTheSameWholeBattle() {
        Pair pair;
        const auto decide = [](BattleRecord& record) {
            if (isMyTurnToWrite(record))
                record =
                    chooseInChat(record, Battle(record).legalCommands(record.chat->seat)[0], freshSalt());
        };
        for (;;) {
            decide(pair.a);
            QVERIFY(lastMessageOf(pair.a).size() < 300);
            pair.toB();
            if (Battle(pair.b).isOver())
                break;
            decide(pair.b);
            pair.toA();
        }
        QVERIFY(pair.a.rounds.size() > 20);
        QVERIFY(pair.a.rounds == pair.b.rounds);
        QVERIFY(Battle(pair.a).standing() == Battle(pair.b).standing());
        // One message each for the teams and for each round, and one that opens the last seal.
        QCOMPARE(pair.b.chat->messages.size(), 2 * (std::ssize(pair.b.rounds) + 1) + 1);
        QVERIFY(!pair.a.chat->sealed);
    }

    void theSealIsAsDocumented() {
        const auto hash = [](const QByteArray& bytes) {
            return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
        };
        Pair pair;
        const QByteArray history =
            hash(("42\n" + samplePack()->revision() + '\n' + pair.a.chat->messages.join('\n')).toUtf8());
        const ChatMessage message = sentBy(chooseInChat(pair.a, Command::switchTo(2), saltOf(5)));
        QCOMPARE(*message.seal, hash(history + saltOf(5) + "switch 3"));
        QCOMPARE(message.pick->choice, writeTeamCode(*samplePack(), emberWall()));
    }

    void nobodySeesATeamBeforeFixingTheirOwn() {
        QVERIFY(!sentBy(invitation()).pick);
        QVERIFY(Pair().b.teams[Side::First].members.empty());
    }

    void luckComesFromBothSalts() {
        Pair start;
        start.play(commandsNamed("switch 6", "switch 6"));
        for (const Side varied : every<Side>) {
            PerSide<int> ties;
            for (int number = 0; number < 24; ++number) {
                PerSide<QByteArray> salts{{saltOf(100), saltOf(200)}};
                salts[varied] = saltOf(number);
                Pair pair = start;
                pair.play(commandsNamed("move 1", "move 1"), salts[Side::First], salts[Side::Second]);
                ++ties[pair.a.rounds.back().luck.winsSpeedTie];
            }
            QVERIFY(ties[Side::First] >= 5 && ties[Side::Second] >= 5);
        }
    }

    void aChoiceCannotBeMadeTwice() {
        Pair pair;
        pair.a = chooseInChat(pair.a, Command::switchTo(0), freshSalt());
        VERIFY_REFUSED(chooseInChat(pair.a, Command::switchTo(1), freshSalt()), "cannot change");
        pair.toB();
        const BattleRecord undecided = pair.b;
        pair.b = chooseInChat(pair.b, Command::switchTo(0), freshSalt());
        VERIFY_REFUSED(chooseInChat(pair.b, Command::switchTo(1), freshSalt()), "cannot change");
        pair.toA();
        // As from a copy of the library.
        const ChatMessage second = sentBy(chooseInChat(undecided, Command::switchTo(1), freshSalt()));
        VERIFY_REFUSED(receiveInChat(pair.a, second, freshSalt()), "was changed");
    }

    void messagesOutOfPlaceAreNamed() {
        Pair pair;
        const BattleRecord early = pair.b;
        pair.play(commandsNamed("switch 1", "switch 1"));
        VERIFY_REFUSED(pair.toA(), "repeat");
        pair.a = chooseInChat(pair.a, Command::rest(), freshSalt());
        VERIFY_REFUSED(receiveInChat(pair.a, sentBy(pair.a), {}), "your own message");
        VERIFY_REFUSED(receiveInChat(early, sentBy(pair.a), {}), "out of turn");
        ChatMessage stray = sentBy(pair.a);
        stray.battle = ChatId{43};
        VERIFY_REFUSED(receiveInChat(pair.b, stray, {}), "another battle");
    }

    void anOpeningMustMatchItsSeal() {
        Pair pair;
        pair.play(commandsNamed("switch 1", "switch 1"));
        const ChatMessage honest = sentBy(chooseInChat(pair.a, Command::rest(), freshSalt()));
        const auto refuse = [&](const std::function<void(ChatMessage&)>& edit) {
            ChatMessage edited = honest;
            edit(edited);
            VERIFY_REFUSED(receiveInChat(pair.b, edited, freshSalt()), "was changed");
        };
        refuse([](ChatMessage& message) { message.pick->choice = "switch 2"; });
        refuse([](ChatMessage& message) { message.pick->salt = saltOf(9); });
        refuse([](ChatMessage& message) { message.pick.reset(); });
        refuse([](ChatMessage& message) { message.seal.reset(); });
        refuse([](ChatMessage& message) { message.concedes = true; });
        refuse([](ChatMessage& message) { message.history = "abcd"; });
    }

    void anIllegalAnswerIsRefused() {
        Pair pair;
        pair.a = chooseInChat(pair.a, Command::switchTo(0), freshSalt());
        pair.toB();
        VERIFY_REFUSED(chooseInChat(pair.b, Command::rest(), freshSalt()), "cannot choose");
        ChatMessage answer = sentBy(chooseInChat(pair.b, Command::switchTo(0), freshSalt()));
        answer.pick->choice = "rest";
        VERIFY_REFUSED(receiveInChat(pair.a, answer, freshSalt()), "cannot choose");
    }

    void aPackThatDiffersIsNamed() {
        const auto joinWith = [](const std::function<void(PackData&)>& edit) {
            PackData data = samplePack()->data();
            edit(data);
            joinChat(std::make_shared<const Pack>(data), emberWall(), sentBy(invitation()), freshSalt());
        };
        VERIFY_REFUSED(joinWith([](PackData& data) { ++data.moves.back().power; }), "differ in some number");
        VERIFY_REFUSED(joinWith([](PackData& data) { ++data.rules.turnLimit; }), "differ in some number");
        VERIFY_REFUSED(joinWith([](PackData& data) { data.family = "Other"; }), "family “Sample”");
        joinWith([](PackData& data) { data.moves.back().description = "Only words."; });
    }

    void eitherSideMayConcede() {
        Pair first;
        first.play(commandsNamed("switch 1", "switch 2"));
        Pair second = first;
        first.a = concedeInChat(first.a);
        first.toB();
        QVERIFY(Battle(first.b).standing().winner == Side::Second);
        QVERIFY(first.b.rounds == first.a.rounds);

        second.a = chooseInChat(second.a, Command::rest(), freshSalt());
        VERIFY_REFUSED(concedeInChat(second.a), "next message is your opponent's");
        second.toB();
        second.b = concedeInChat(second.b);
        second.toA();
        QVERIFY(Battle(second.a).standing().winner == Side::First);
        QVERIFY(!wroteLast(second.a));
    }
};

TENSAI_SUITE(ChatTest)
#include "chat_test.moc"
