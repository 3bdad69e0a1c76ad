#include "calc/analysis/credits.h"
#include "tests/support/suite.h"

#include <QTest>

#include <array>

namespace tensai::test {

class CreditsTest : public QObject {
    Q_OBJECT

private slots:
    void aGuessCountsAsSoManyResults() {
        Credits credits(2);
        const std::array cause{credits.add(1, 1)};
        credits.observe(cause, 6);
        credits.refit();
        QCOMPARE(credits.estimate(cause[0]), (4 * 1 + 6) / 5.0);
    }

    void aCauseGetsNoCreditForItsCompany() {
        Credits credits(0.01);
        const Cause strong = credits.add(0, 10);
        const Cause idle = credits.add(0, 10);
        credits.observe(std::array{strong, idle}, 3);
        credits.observe(std::array{strong}, 3);
        credits.refit();
        QVERIFY(std::abs(credits.estimate(strong) - 3) < 1e-4);
        QVERIFY(std::abs(credits.estimate(idle)) < 1e-4);
    }

    void drawsCloseInAsResultsCome() {
        Credits credits(1);
        const std::array cause{credits.add(0, 1)};
        const auto stray = [&] {
            Dice dice(1);
            return credits.draw(cause[0], dice);
        };
        const double atFirst = stray();
        for (int result = 0; result < 99; ++result)
            credits.observe(cause, 0);
        QVERIFY(atFirst != 0);
        QCOMPARE(stray(), atFirst / 10);
    }
};

TENSAI_SUITE(CreditsTest)

} // namespace tensai::test

#include "credits_test.moc"
