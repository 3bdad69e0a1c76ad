#include "calc/battle/command_menu.h"
#include "calc/battle/report.h"
#include "calc/battle/scouting.h"
#include "calc/battle/sparring.h"
#include "model/formats/position_json.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class ViewTest : public QObject {
    Q_OBJECT

    struct Watched {
        explicit Watched(const BattleRecord& record) : battle(record), chronicle(battle) {}
        explicit Watched(const Script& rounds) : Watched(mirrorBattle(BattleMode::SharedScreen, rounds)) {}

        BattleView by(std::optional<Side> side) const {
            return viewOf(battle, chronicle, battle.lastMoment(), side);
        }
        SeenMember theirs(Place place) const {
            return by(Side::First).parties[Side::Second].members[place].value();
        }
        QString report() const { return reportOf(battle, chronicle, battle.lastMoment()); }

        Battle battle;
        Chronicle chronicle;
    };

    const Pack& pack_ = *samplePack();

private slots:
    void whatIsUnseenChangesNothingThatIsShown() {
        BattleRecord one = mirrorBattle(BattleMode::Sparring,
                                        {{"switch 1", "switch 6"}, {"move 1", "move 1"}, {"move 3", "rest"}});
        one.strength = Strength::Medium;
        for (const Side hidden : every<Side>) {
            BattleRecord other = one;
            std::vector<Member>& members = other.teams[hidden].members;
            const Place lead = one.rounds.front().commands[hidden].place();
            for (Place place = 0; place < teamSize; ++place) {
                if (place != lead)
                    members[place] = emberWall().members[2];
            }
            members[lead].build.weapon = WeaponId{7};
            members[lead].build.moves[1] = MoveId{5};

            const Side onlooker = opponentOf(hidden);
            const Watched first(one);
            const Watched second(other);
            QVERIFY(first.by(onlooker) == second.by(onlooker));
            QVERIFY(first.by(hidden) != second.by(hidden));
            QCOMPARE(first.report(), second.report());
            QVERIFY(guessedPosition(first.by(onlooker), onlooker) ==
                    guessedPosition(second.by(onlooker), onlooker));
            if (onlooker == partnerSide)
                QVERIFY(partnerCommand(first.battle, first.by(onlooker)) ==
                        partnerCommand(second.battle, second.by(onlooker)));
        }
    }

    void nobodyIsSeenBeforeTheLeads() {
        const BattleView view = Watched(mirrorBattle(BattleMode::SharedScreen)).by(std::nullopt);
        for (const SeenParty& party : view.parties)
            QVERIFY(party.members == std::vector<std::optional<SeenMember>>(teamSize));
        QVERIFY(!knownPosition(view));
    }

    void aNameIsMarkedOnlyOnceBothHaveAppeared() {
        QVERIFY(Watched(Script{{"switch 3", "switch 6"}}).report().contains("Razor takes the field."));
        QVERIFY(Watched(Script{{"switch 3", "switch 6"}, {"rest", "switch 3"}})
                    .report()
                    .contains("Razor (Player 1) rests."));
    }

    void movesAreKnownInTheOrderOfUse() {
        const SeenMember bruno =
            Watched(Script{{"switch 2", "switch 1"}, {"rest", "move 3"}, {"rest", "move 1"}}).theirs(0);
        // Zodiac, as its inner sign Aether Wood has it, then Bear Hug. Its Fire Amulet works unannounced.
        QVERIFY(bruno.member.build == Build({.innerSign = SignId{8}, .moves = {MoveId{1}, MoveId{2}}}));
    }

    void aSkippedMoveStaysHidden() {
        // On the reversed wheel Dawn Cry beats Spout, and stuns before Brinefin moves.
        QVERIFY(Watched(Script{{"switch 4", "switch 6"}, {"move 1", "move 1"}})
                    .theirs(5)
                    .member.build.moves.empty());
    }

    void reversingTrinketsAreAnnounced() {
        const QString announcement = "turns the action wheel around. (Reversal Charm)";
        const Watched asLead(Script{{"switch 1", "switch 4"}});
        QVERIFY(asLead.report().contains(announcement));
        QVERIFY(asLead.by(Side::First).reversal.actions);
        QVERIFY(
            Watched(Script{{"switch 1", "switch 6"}, {"rest", "switch 4"}}).report().contains(announcement));
        const Watched traded(Script{{"switch 1", "switch 6"}, {"rest", "trade trinket 4"}});
        QVERIFY(traded.report().contains(announcement));
        QVERIFY(traded.theirs(5).member.build.trinket == TrinketId{2});
    }

    void knowledgeGoesWithATradedItem() {
        const Watched watched(
            Script{{"switch 2", "switch 1"}, {"rest", "weapon"}, {"rest", "trade weapon 3"}});
        QVERIFY(!watched.theirs(0).member.build.weapon);
        QVERIFY(watched.theirs(2).member.build.weapon == WeaponId{1});
        QVERIFY(!watched.report().contains("Halberd"));
    }

    void aLockPointsAtTheKnownMove() {
        const Watched watched(Script{{"switch 2", "switch 3"}, {"rest", "move 3"}});
        const SeenMember razor = watched.theirs(2);
        QVERIFY(razor.condition.locked == Slot::Move1);
        QVERIFY(razor.member.build == Build({.moves = {MoveId{14}}, .trinket = TrinketId{3}}));
        QVERIFY(threatsOf(pack_, razor)[Action::Melee] == Threat::Known);
        QVERIFY(threatsOf(pack_, razor)[Action::Ranged] == Threat::Hindered);
    }

    void theCalculatorGetsOnlyWhatIsKnown() {
        const Position position =
            knownPosition(Watched(Script{{"switch 6", "switch 1"}}).by(Side::First)).value();
        QCOMPARE(position[Side::First].members.size(), 6U);
        QCOMPARE(position[Side::Second].members.size(), 1U);
        QVERIFY(position[Side::Second].onField().member.build == Build());
        QCOMPARE(position[Side::Second].onField().condition.hp, 360); // Full, without its sign's 5%.
        QVERIFY(readPosition(pack_, QByteArray::fromStdString(writePosition(pack_, position)))[Side::Second]
                    .onField()
                    .condition == position[Side::Second].onField().condition);
    }

    void everythingIsSeenWithOpenSheetsAndAtTheEnd() {
        BattleRecord open = mirrorBattle(BattleMode::SharedScreen);
        BattleRecord over = open;
        open.openSheets = true;
        over.conceded = Side::First;
        for (const BattleRecord& record : {open, over})
            QVERIFY(Watched(record).theirs(2).member == emberWall().members[2]);
    }

    void scoutingNarrowsDownABuild() {
        const Suspects suspects =
            suspectsOf(pack_, Watched(Script{{"switch 2", "switch 1"}, {"rest", "move 1"}}).theirs(0));
        QVERIFY(suspects.moves == std::vector({MoveId{3}, MoveId{4}, MoveId{5}, MoveId{1}}));
        QVERIFY(suspects.signs == std::vector({SignId{1}, SignId{2}, SignId{9}, SignId{10}})); // +5% HP.
        QCOMPARE(suspects.weapons.size(), 7U);
        QCOMPARE(suspects.trinkets.size(), 9U); // Neither of the two that reverse.
    }

    void essenceRulesOutActionTypes() {
        // Two Bear Hugs and a Stone Club leave 50 - 30 + 20 - 30 + 20 - 25 + 20 = 25 Eidos.
        const Watched watched(
            Script{{"switch 2", "switch 1"}, {"rest", "move 1"}, {"rest", "move 1"}, {"rest", "weapon"}});
        const EnumMap<Action, Threat> threats = threatsOf(pack_, watched.theirs(0));
        QVERIFY(threats[Action::Melee] == Threat::Known);           // The club costs 25.
        QVERIFY(threats[Action::Aerial] == Threat::ShortOfEssence); // Meteor Drop costs 50.
        QVERIFY(threats[Action::Defensive] == Threat::Possible);
        QVERIFY(threats[Action::Ranged] == Threat::None);
    }

    void theMenuSaysWhyAndEstimatesFromWhatIsKnown() {
        const Watched watched(Script{{"switch 6", "switch 1"}, {"move 3", "rest"}, {"move 3", "rest"}});
        const std::vector<MenuItem> menu = menuOf(watched.battle, watched.by(Side::First), Side::First);
        QCOMPARE(menu[2].hindrance, "needs 35 Eidos, has 20");
        // Spout: 70 * 115 / 85 = 94, doubled.
        QCOMPARE(menu[0].strikes.front().strike.damage, 188);
        QVERIFY(!menu[0].exact);
    }

    void aSeededSparringBattleRepeats() {
        const auto play = [](std::uint64_t seed) {
            BattleRecord record = mirrorBattle(BattleMode::Sparring);
            record.seed = seed;
            Battle battle(record);
            Chronicle chronicle(battle);
            while (!battle.isOver()) {
                const Command theirs =
                    partnerCommand(battle, viewOf(battle, chronicle, battle.lastMoment(), partnerSide));
                battle = battle.after({{battle.legalCommands(Side::First)[0], theirs}}, battle.seededLuck());
                chronicle.follow(battle);
            }
            return battle.record().rounds;
        };
        QVERIFY(play(7) == play(7));
        QVERIFY(play(7) != play(8));
    }
};

TENSAI_SUITE(ViewTest)
#include "view_test.moc"
