#include "model/fields/fields.h"
#include "model/starter.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class FieldsTest : public QObject {
    Q_OBJECT

    template <class Owner>
    static Owner copiedThroughFields(const Owner& original) {
        Owner copy;
        for (const Field<Owner>& field : fieldsOf<Owner>())
            field.set(copy, field.get(original));
        return copy;
    }

    template <class Owner>
    static QStringList pathsOf(Fields<Owner> fields) {
        QStringList paths;
        std::ranges::transform(fields, std::back_inserter(paths), &FieldSpec::path);
        return paths;
    }

private slots:
    void coverEverythingInAnEntry() {
        forEachList(starterPack()->data(), [](const auto& list) {
            for (const auto& entry : list)
                QVERIFY2(copiedThroughFields(entry) == entry, qPrintable(entry.name));
        });
    }

    void haveUniquePathsThatStartWithIdAndName() {
        forEachList(starterPack()->data(), [](const auto& list) {
            QStringList paths = pathsOf(fieldsOf<EntryOf<decltype(list)>>());
            QCOMPARE(paths.first(2), QStringList({"id", "name"}));
            QCOMPARE(paths.removeDuplicates(), 0);
        });
    }

    void columnsCoverEveryKindOfEffectAndTrait() {
        for (const Move& move : starterPack()->moves) {
            for (const Effect& effect : move.effects)
                QVERIFY(copiedThroughFields(effect) == effect);
        }
        for (const Trinket& trinket : starterPack()->trinkets) {
            for (const Trait& trait : trinket.traits)
                QVERIFY(copiedThroughFields(trait) == trait);
        }
    }

    void aColumnIsEmptyInAKindThatLacksIt() {
        const Field<Trait>& percent = *findField(fieldsOf<Trait>(), "percent");
        QCOMPARE(percent.max, 400);
        QCOMPARE(percent.get({.kind = TraitKind::Regen, .percent = 5}), QVariant(5));
        QVERIFY(!percent.get({.kind = TraitKind::Lock, .percent = 5}).isValid());
        QCOMPARE(pathsOf(fieldsOf(EffectKind::Stage)), QStringList({"effect", "stat", "by", "on"}));
    }

    void knowTheDefaultRules() {
        QCOMPARE(findField(fieldsOf<Rules>(), "action_super")->fallback, QVariant(125));
        QCOMPARE(findField(fieldsOf<Rules>(), "repeat_items")->fallback, QVariant(true));
        QVERIFY(findField(fieldsOf<Rules>(), "no_such_rule") == nullptr);
    }
};

TENSAI_SUITE(FieldsTest)

} // namespace tensai::test

#include "fields_test.moc"
