#include "model/formats/team_text.h"
#include "model/search.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class SearchTest : public QObject {
    Q_OBJECT

    /// The names found, the best fits first.
    template <class Item>
    static QString found(const Catalog<Item>& list, const QString& typed) {
        TextSearch search(*samplePack(), typed);
        std::multimap<Relevance, QString> ranked;
        for (const Item& entry : list)
            ranked.emplace(search.relevanceOf(entry), entry.name);
        ranked.erase(Relevance::None);
        QStringList names;
        for (const auto& [relevance, name] : ranked)
            names << name;
        return names.join(", ");
    }

    const Pack& pack_ = *samplePack();

private slots:
    void findsMovesByEveryWord() {
        QCOMPARE(found(pack_.moves, "fire aerial"), "Meteor Drop");
        QCOMPARE(found(pack_.moves, "  AER,  fi "), "Meteor Drop");
        QCOMPARE(found(pack_.moves, "priority"), "Snap");
        QCOMPARE(found(pack_.moves, "off-balance"), "Hamstring");
        QCOMPARE(found(pack_.moves, "support"), "Kindle, Burn Up");
        QCOMPARE(found(pack_.moves, "fire water"), "");
    }

    void findsItemsByWhatTheyDo() {
        QCOMPARE(found(pack_.weapons, "poison"), "Kitchen Knife");
        QCOMPARE(found(pack_.weapons, "sleep"), "Panacea");
        QCOMPARE(found(pack_.weapons, "rock"), "Stone Club");
        QCOMPARE(found(pack_.trinkets, "regen"), "Traveller's Rations");
        QCOMPARE(found(pack_.trinkets, "heals"), "Traveller's Rations");
        QCOMPARE(found(pack_.trinkets, "lock"), "Curse of Speed");
    }

    void findsCreaturesByTheirPoolAndPassive() {
        QCOMPARE(found(pack_.creatures, "fire aerial"), "Guiredaro");
        QCOMPARE(found(pack_.creatures, "priority"), "Razor");
        QCOMPARE(found(pack_.creatures, "airborne"), "Cockatrees");
        QCOMPARE(found(pack_.creatures, "bear hug"), "Guiredaro");
    }

    void findsSignsEitherWayRoundOrByTheirCreature() {
        QCOMPARE(found(pack_.signs, "fire eidos"), "Eidos Fire");
        QCOMPARE(found(pack_.signs, "lodetail"), "Aether Metal");
        QCOMPARE(found(pack_.signs, "speed water"), "Eidos Water, Aether Water");
        QCOMPARE(found(pack_.signs, "speed fire"), "");
    }

    void putsNamesBeforeProperties() {
        QCOMPARE(found(pack_.creatures, "fire"), "Firefly, Guiredaro");
        QCOMPARE(found(pack_.moves, "burn"), "Burn Up, Kindle, Ember Dart");
        QCOMPARE(found(pack_.creatures, "tail"), "Lodetail");
        QCOMPARE(TextSearch(pack_, "snap").relevanceOfName("Snap"), Relevance::WholeName);
        QCOMPARE(TextSearch(pack_, "snap").relevanceOfName("Snap Back"), Relevance::StartOfName);
        QCOMPARE(TextSearch(pack_, "snap").relevanceOfName("Cold Snap"), Relevance::WordsOfName);
    }

    void ignoresAccentsAndApostrophes() {
        for (const char* typed :
             {"traveller’s", "travellers", "TRAVELLER'S RAT", "trávellers", "traveller´s"})
            QCOMPARE(found(pack_.trinkets, typed), "Traveller's Rations");
    }

    void findsEverythingWithNoWords() {
        QCOMPARE(found(pack_.creatures, " ,"), pack_.creatures.names().join(", "));
    }

    void findsTheZodiacMoveByItsUsersSign() {
        const Move& zodiac = *pack_.moves.find("Zodiac");
        Build build{.sign = pack_.signs.find("Eidos Fire")->id};
        QCOMPARE(TextSearch(pack_, "fire eidos").relevanceOf(zodiac, build), Relevance::Properties);
        build.innerSign = pack_.signs.find("Aether Wood")->id;
        QCOMPARE(TextSearch(pack_, "fire").relevanceOf(zodiac, build), Relevance::None);
        QCOMPARE(TextSearch(pack_, "wood").relevanceOf(zodiac, build), Relevance::Properties);
    }

    void findsATeamByWhatItHoldsButNotWhatItCouldHold() {
        const Team team = readTeams(pack_, readData("team.txt")).teams.front();
        for (const char* typed : {"ember", "bruno", "ladder", "razor panacea", "curse", "poison", "maglev"})
            QVERIFY2(TextSearch(pack_, typed).finds(team, "Ladder"), typed);
        for (const char* typed : {"firefly", "meteor", "razor firefly", "other"})
            QVERIFY2(!TextSearch(pack_, typed).finds(team, "Ladder"), typed);
        QVERIFY(TextSearch(pack_, "🔥").finds({.name = "Hot🔥"}));
        QVERIFY(!TextSearch(pack_, "🔥").finds({.name = "Cold"}));
    }

    void readsARoleOnlyFromTheStartOfLore() {
        Creature creature;
        creature.description = "Late-game sweeper: It rolls the sun.";
        QCOMPARE(roleOf(creature), "Late-game sweeper");
        creature.description = "It rolls the sun, and has only ever said one thing: no.";
        QCOMPARE(roleOf(creature), "");
    }
};

TENSAI_SUITE(SearchTest)

} // namespace tensai::test

#include "search_test.moc"
