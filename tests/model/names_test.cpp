#include "model/formats/name_sieve.h"
#include "model/names.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void spacingDoesNotMakeANameTooLongToFold() {
        QCOMPARE(foldName("Ｂｅａｒ" + QString(1'000, u'\u00A0') + "Hu\u0301g"), "bear húg");
    }

    void anExcerptEndsBetweenCharacters() {
        QCOMPARE(excerpt('a' + QString("🐻").repeated(50)), 'a' + QString("🐻").repeated(34) + u'…');
    }

    void theSieveAdmitsEverySpellingOfAName() {
        for (const QString name : {"Ann’s Éclair", "한글 이름", "ﬁre ǅ ﷺ", "ᾂΣς İß", "𝐀𐐀 🐻", "ｶﾞ ¨"}) {
            NameSieve sieve;
            sieve.add(name);
            QVERIFY(sieve.admits(name));
            for (const QString& spelling : {foldName(name), name.toUpper(), name.toLower(),
                                            name.normalized(QString::NormalizationForm_KD),
                                            QString(name).replace(u' ', "\u3000\t ").replace(u'’', u'´')})
                QVERIFY2(foldName(spelling) != foldName(name) || sieve.admits(spelling),
                         qPrintable(spelling));
        }
    }

    void theSieveHoldsBackWhatCannotBeAName() {
        NameSieve sieve;
        sieve.add(u"Razor");
        QVERIFY(!sieve.admits(u"Rázor") && !sieve.admits(u"(Raz") && !sieve.admits(u"Razorr"));
    }
};

TENSAI_SUITE(NamesTest)

} // namespace tensai::test

#include "names_test.moc"
