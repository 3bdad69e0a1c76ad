#include "model/fields/fields.h"
#include "model/fields/validation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtEndian>

namespace tensai::test {

class ValidationTest : public QObject {
    Q_OBJECT

    static bool takes(const char* path, const QString& text) {
        return !objectionTo(*findField(fieldsOf<Creature>(), path), text);
    }

    static QString pngOfWidth(quint32 width) {
        QByteArray png = QByteArray::fromHex("89504e470d0a1a0a0000000d4948445200000000000000010806000000");
        qToBigEndian(width, png.data() + 16);
        return pngPicturePrefix + QString::fromLatin1(png.toBase64());
    }

private slots:
    void leadsToTheField() {
        PackData data = samplePack()->data();
        data.moves[2].effects[1].by = 9;
        const std::vector<Finding> findings = validate(data);
        QCOMPARE(findings.size(), 1U);
        const PackLocation& location = findings[0].location;
        QVERIFY(location.list == ListKind::Moves && location.index == 2 && location.id == 3);
        QCOMPARE(location.field, "effects[1].by");
        QCOMPARE(findings[0].message(), "moves[2] (Kindle).effects[1].by: It must be from -8 to 8, not 9.");
    }

    void findsWhatOnlyAnEditorCanCause() {
        PackData data = samplePack()->data();
        data.rules.essenceCap = 0;
        data.passives.pop_back();
        data.trinkets.resize(10'001);
        data.creatures[0].build.weapon = WeaponId{99};
        QStringList messages;
        std::ranges::transform(validate(data), std::back_inserter(messages), &Finding::message);
        QCOMPARE(messages,
                 QStringList({"rules.essence_cap: It must be from 1 to 250, not 0.",
                              "trinkets: It may list at most 10000, not 10001.",
                              "creatures[0] (Guiredaro).build.weapon: There is no weapon with the id 99.",
                              "creatures[1] (Firefly).passive: There is no passive with the id 3."}));
        QVERIFY_THROWS_EXCEPTION(Error, checkedPack(data));
        QVERIFY(checkedPack(samplePack()->data())->data() == samplePack()->data());
    }

    void aNameIsOneVisibleLineOfUpToSixtyCharacters() {
        QVERIFY(takes("name", QString("🐻").repeated(60)));
        QVERIFY(takes("name", "<b>Mr. Mime (2) @ home</b>"));
        QVERIFY(!takes("name", QString(61, 'x')));
        for (const QString name : {"", " a", "a\tb", "a\rb", "a\u2028b", "\u200b"})
            QVERIFY2(!takes("name", name), qPrintable(name));
    }

    void aPictureIsAnEmblemOrAPng() {
        for (const QString& picture : {QString(), QString("razor"), pngOfWidth(2'048)})
            QVERIFY2(takes("picture", picture), qPrintable(picture));
        for (const QString picture : {"razor.png", "/tmp/a", ":/art/app", "https://example.com/a",
                                      "data:image/png;base64,R0lGODlh", "data:image/png;base64,!"})
            QVERIFY2(!takes("picture", picture), qPrintable(picture));
        QVERIFY(!takes("picture", pngOfWidth(2'049)));
    }
};

TENSAI_SUITE(ValidationTest)

} // namespace tensai::test

#include "validation_test.moc"
