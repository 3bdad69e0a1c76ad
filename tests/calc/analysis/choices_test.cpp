#include "calc/analysis/changes.h"
#include "tests/calc/analysis/sample_members.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class ChoicesTest : public QObject {
    Q_OBJECT

    using enum BuildField;

    static Draft draftOf(const QString& text, Place place = 0) {
        return {samplePack(), sampleMembers(text), place};
    }

    static QString offered(const Draft& draft, BuildField field) {
        QStringList names;
        for (const Choice& choice : choicesFor(draft, field))
            names << (entryOf(choice) != nullptr ? entryOf(choice)->name : "-");
        return names.join(", ");
    }

    /// An empty name chooses nothing.
    static Member choosing(const Draft& draft, BuildField field, const QString& name) {
        const auto choices = choicesFor(draft, field);
        const auto place = std::ranges::find(choices, name, [](const Choice& choice) {
            return entryOf(choice) != nullptr ? entryOf(choice)->name : QString();
        });
        return memberWith(draft, field, choices.at(place - choices.begin()));
    }

    /// Each change after a mark for its kind.
    static QStringList changesOf(const Draft& draft, BuildField field, const QString& name) {
        QStringList texts;
        for (const Change& change : changesWith(draft, choosing(draft, field, name)))
            texts << QString("+-=!")[static_cast<int>(change.kind)] + change.text;
        return texts;
    }

private slots:
    void offersThePoolTheZodiacMoveAndWhatIsHeld() {
        const Draft draft = draftOf("Razor|- Snap|- Flare");
        QCOMPARE(offered(draft, Move1), "-, Guillotail, Hamstring, Snap, Zodiac");
        QCOMPARE(offered(draft, Move2), "-, Guillotail, Hamstring, Snap, Zodiac, Flare");
    }

    void offersARetiredEntryOnlyToItsHolder() {
        PackData data = samplePack()->data();
        for (auto& creature : data.creatures)
            creature.retired = creature.name != "Firefly";
        const auto pack = std::make_shared<const Pack>(data);
        QCOMPARE(offered({pack, sampleMembers("Razor"), 0}, Creature), "Firefly, Razor");
        QCOMPARE(offered({pack, sampleMembers("Razor"), 1}, Creature), "Firefly");
    }

    void movesAreReplacedSwappedAddedAndRemoved() {
        const Draft draft = draftOf("Razor|- Snap|- Hamstring");
        const auto razor = [](const QString& moves) { return sampleMembers("Razor|" + moves).front(); };
        QCOMPARE(choosing(draft, Move1, "Guillotail"), razor("- Guillotail|- Hamstring"));
        QCOMPARE(choosing(draft, Move1, "Hamstring"), razor("- Hamstring|- Snap"));
        QCOMPARE(choosing(draft, Move3, "Guillotail"), razor("- Snap|- Hamstring|- Guillotail"));
        QCOMPARE(choosing(draft, Move3, "Snap"), razor("- Snap|- Hamstring"));
        QCOMPARE(choosing(draft, Move1, {}), razor("- Hamstring"));
    }

    void onlyAnotherCreatureBringsANewBuild() {
        const Draft draft = draftOf("Bruno (Guiredaro)|- Kindle");
        QCOMPARE(choosing(draft, Creature, "Guiredaro"), draft.members.front());
        const Member other = choosing(draft, Creature, "Razor");
        QCOMPARE(other.nickname, "Bruno");
        QCOMPARE(other.build.sign, samplePack()->signs.find("Eidos Metal")->id);
        QCOMPARE(other.build.moves.size(), 3);
    }

    void knowsTheFirstFieldThatIsMissing() {
        QCOMPARE(firstFieldToFill(draftOf("Razor", 1)), Creature);
        QCOMPARE(firstFieldToFill(draftOf("Razor")), Sign);
        QCOMPARE(firstFieldToFill(draftOf("Razor|Sign: Eidos Ice|- Snap")), Move2);
        QVERIFY(!firstFieldToFill(draftOf("Razor|Sign: Eidos Ice|- Snap|- Hamstring|- Zodiac")));
    }

    void aSignChangesStatsAndTheZodiacMove() {
        // From bases of 70, 115 and 70: Aether Attack 85% to 115%, Eidos Attack the other way.
        QCOMPARE(
            changesOf(draftOf("Guiredaro|Sign: Eidos Fire|- Zodiac|- Bear Hug"), Sign, "Aether Fire"),
            (QStringList{"+Aether Attack 59 → 80", "-Eidos Attack 132 → 97", "=Zodiac becomes Aether Fire"}));
    }

    void anInnerSignChangesNoStat() {
        QCOMPARE(
            changesOf(draftOf("Guiredaro|Sign: Eidos Fire|- Zodiac|- Bear Hug"), InnerSign, "Aether Wood"),
            (QStringList{"=Zodiac becomes Aether Wood", "+Covers Air, Water, Earth"}));
        QCOMPARE(changesOf(draftOf("Guiredaro|Sign: Eidos Fire|- Bear Hug"), InnerSign, "Aether Wood"),
                 QStringList{"=No effect without the Zodiac move"});
    }

    void aTrinketChangesStatsOrAWheel() {
        QCOMPARE(changesOf(draftOf("Guiredaro"), Trinket, "Curse of Speed"), QStringList{"+Speed 70 → 105"});
        QCOMPARE(changesOf(draftOf("Guiredaro"), Trinket, "Primordial Switch"),
                 (QStringList{"+No longer weak to Air, Water, Earth", "-Weak to Metal, Ice, Wood"}));
    }

    void aTrinketNamesTheAttacksThatItBoosts() {
        // Kindle is Fire but no attack, and the club is Earth.
        const QString build = "|- Bear Hug|- Kindle|- Meteor Drop|Weapon: Stone Club";
        QCOMPARE(changesOf(draftOf("Guiredaro" + build), Trinket, "Fire Amulet"),
                 QStringList{"+Stronger Bear Hug, Meteor Drop"});
        QCOMPARE(changesOf(draftOf("Guiredaro @ Fire Amulet" + build), Trinket, "Melee Crest"),
                 (QStringList{"+Stronger Stone Club", "-Weaker Meteor Drop"}));
    }

    void tellsWhatOnlyThisMemberWouldGiveTheTeam() {
        // Its partner's Ice Ranged move covers Wood, Air and Water, and answers Magical and Aerial.
        QCOMPARE(changesOf(draftOf("Guiredaro|- Bear Hug|Tortoice|- Hailstone"), Weapon, "Oaken Rod"),
                 (QStringList{"+Covers Air, Water, Earth", "+Answers Aerial, Defensive",
                              "+Team now covers Earth", "+Team now answers Defensive"}));
    }

    void aNewMemberIsJudgedByWhatItDoesForTheTeam() {
        const Draft second = draftOf("Guiredaro|- Bear Hug", 1);
        const QStringList changes = changesOf(second, Creature, "Cockatrees");
        QCOMPARE(changes.mid(0, 3),
                 (QStringList{"+Team safer from Air, Water, Earth", "-Team threatened by Fire",
                              "+Team now covers Air, Water, Earth"}));
        QVERIFY(changesOf(second, Creature, "Guiredaro").front().startsWith("!Members 1 and 2"));
        QCOMPARE(changesOf({samplePack()}, Creature, "Firefly"),
                 (QStringList{"+Covers Metal, Ice, Wood", "-Weak to Air, Water, Earth"}));
    }

    void warnsOfAMemberLeftOnOneBar() {
        QVERIFY(changesOf(draftOf("Guiredaro|- Bear Hug|- Kindle"), Move2, "Meteor Drop")
                    .contains("=Draws on Eidos alone"));
    }
};

TENSAI_SUITE(ChoicesTest)

} // namespace tensai::test

#include "choices_test.moc"
