#include "model/entry_uses.h"
#include "model/fields/validation.h"
#include "model/new_entries.h"
#include "model/pack_diff.h"
#include "model/pack_editing.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PackEditingTest : public QObject {
    Q_OBJECT

    static const PackData& sample() { return samplePack()->data(); }

    static PackEdit changingFlare(const std::function<void(Move&)>& change) {
        const Move& flare = *samplePack()->moves.find(QString("Flare"));
        Move changed = flare;
        change(changed);
        return {{{flare, changed}}};
    }

    static QString refusedField(const PackEdit& edit) {
        try {
            applyEdit(sample(), edit);
        } catch (const InvalidEdit& invalid) {
            return invalid.findings().front().location.field;
        }
        return {};
    }

private slots:
    void aFamilyIsTheSameInAnySpelling() {
        PackData respelt = sample();
        respelt.family = respelt.family.toUpper();
        respelt.moves[0].name = "Renamed";
        QVERIFY(keepsIdsOf(Pack(respelt), *samplePack()));
        QCOMPARE(comparePacks(sample(), respelt).summary(), "1 entry changed and 1 setting changed.");
    }

    void editsOfDifferentFieldsBothStay() {
        const PackPtr first = applyEdit(sample(), changingFlare([](Move& move) { move.power = 80; })).pack;
        const PackPtr both = applyEdit(first->data(), changingFlare([](Move& move) { move.cost = 45; })).pack;
        QCOMPARE(both->moves[MoveId{8}].power, 80);
        QCOMPARE(both->moves[MoveId{8}].cost, 45);
        QVERIFY_THROWS_EXCEPTION(
            Error, applyEdit(first->data(), changingFlare([](Move& move) { move.power = 70; })));
    }

    void anInvalidEditNamesItsField() {
        QCOMPARE(refusedField(changingFlare([](Move& move) { move.power = 1'000; })), "power");
        QCOMPARE(refusedField(changingFlare([](Move& move) { move.name = "BREACH"; })), "name");
        QCOMPARE(refusedField(changingFlare([](Move& move) { move.effects = {{EffectKind::Consume}}; })),
                 "effects[0]");
        QCOMPARE(refusedField({.name = PackEdit::Renaming{"Sample", ""}}), "name");
    }

    void everyAdditionIsValidAndUndoneByRetiring() {
        for (const PackData& base : {sample(), PackData{.name = "Empty", .family = "Empty"}}) {
            for (const ListKind list : every<ListKind>) {
                const PackEdit adding = addingEntry(base, list);
                const EntryKey key = entryKey(adding.entries.front().after);
                QVERIFY(key.list == list && key.id >= 1'024);
                const EditedPack added = applyEdit(base, adding);
                QVERIFY(validate(added.pack->data()).empty());
                const PackPtr undone = applyEdit(added.pack->data(), reversed(added.done)).pack;
                QVERIFY(commonOf(*findEntry(*undone, key)).retired);
            }
        }
    }

    void everyKindOfEffectAndTraitStartsValid() {
        Weapon weapon = sample().weapons.front();
        for (const EffectKind kind : every<EffectKind>) {
            weapon.effects = {plainPart(kind)};
            QCOMPARE(refusedField({{{sample().weapons.front(), weapon}}}), "");
        }
        Trinket trinket = sample().trinkets.front();
        for (const TraitKind kind : every<TraitKind>) {
            trinket.traits = {plainPart(kind)};
            QCOMPARE(refusedField({{{sample().trinkets.front(), trinket}}}), "");
        }
    }

    void aFreshIdIsNeverATakenOne() {
        QSet<int> taken;
        for (int id = 1'024; id <= 65'535; ++id)
            taken << id;
        taken.remove(2'000);
        QCOMPARE(freshId(taken), 2'000);
    }

    void aRetiredEntryGivesUpItsNameUntilThatIsUndone() {
        const PackPtr retired = applyEdit(sample(), {{retiring(sample().moves.back())}}).pack;
        const EditedPack renamed =
            applyEdit(retired->data(), changingFlare([](Move& move) { move.name = "Breach"; }));
        QCOMPARE(renamed.pack->data().moves.back().name, "Breach (old)");
        QVERIFY(applyEdit(renamed.pack->data(), reversed(renamed.done)).pack->data() == retired->data());
    }

    void aPackMayNotOutgrowItsFile() {
        QVERIFY_THROWS_EXCEPTION(Error, applyEdit(sample(), changingFlare([](Move& move) {
                                                      move.description.fill('x', 17'000'000);
                                                  })));
    }

    void aSupplementaryMoveLosesItsPower() {
        const EntryChange change = changingFlare([](Move& move) { move.action.reset(); }).entries.front();
        QCOMPARE(std::get<Move>(withConsequences(*change.before, change.after)).power, 0);
    }

    void usesAreFound() {
        const std::vector<EntryUse> airborne = usesOf(sample(), {ListKind::Passives, 1});
        QCOMPARE(airborne.size(), 1U);
        QVERIFY((airborne.front().user == EntryKey{ListKind::Creatures, 3}));
        const Member cockatrees{CreatureId{3}, {.innerSign = SignId{2}}};
        QVERIFY(uses(*samplePack(), cockatrees, {ListKind::Passives, 1}));
        QVERIFY(uses(*samplePack(), cockatrees, {ListKind::Signs, 2}));
        QVERIFY(!uses(*samplePack(), cockatrees, {ListKind::Moves, 3}));
    }

    void patchNotesTellWhatChanged() {
        PackData newer = sample();
        newer.rules.turnLimit = 50;
        newer.moves[1].name = "Embrace";
        newer.moves[1].power = 65;
        newer.weapons[0].retired = true;
        newer.creatures[0].pool.push_back(MoveId{8});
        QCOMPARE(comparePacks(sample(), newer).text(),
                 "2 entries changed, 1 deleted and 1 setting changed.\n\n"
                 "Settings\n- Most turns in a battle: 100 → 50\n\n"
                 "Creatures\n- Guiredaro (changed)\n  - Pool of moves: gains Flare\n\n"
                 "Moves\n- Embrace (changed)\n  - Name: Bear Hug → Embrace\n  - Power: 60 → 65\n\n"
                 "Weapons\n- Stone Club (deleted)\n");
        QVERIFY(comparePacks(sample(), sample()).isEmpty());
    }

    void otherFamiliesAreComparedByName() {
        PackData other = sample();
        other.family = "Other";
        std::swap(other.weapons[0].id, other.weapons[1].id);
        for (Creature& creature : other.creatures)
            creature.build = {};
        const PatchNotes notes = comparePacks(sample(), other);
        QCOMPARE(notes.settings, QStringList{"Family: Sample → Other"});
        QCOMPARE(std::ranges::count(notes.entries, ListKind::Weapons, &EntryNote::list), 0);
    }
};

TENSAI_SUITE(PackEditingTest)

} // namespace tensai::test

#include "pack_editing_test.moc"
