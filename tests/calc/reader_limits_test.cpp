#include "tests/support/contrived_inputs.h"
#include "tests/support/suite.h"

#include <QTest>

#include <ctime>

namespace tensai::test {

class ReaderLimitsTest : public QObject {
    Q_OBJECT

    /// Of the processor, which other programs do not add to.
    static double secondsToRead(const LimitedReader& reader, const QByteArray& input) {
        const std::clock_t start = std::clock();
        reader.refusalOf(input);
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

private slots:
    void eachReaderRefusesWhatIsPastItsLimit() {
        const QRegularExpression tooMuch("limit of [1-9]|too much text");
        for (const auto& [reader, inputs] : contrivedInputs())
            QVERIFY2(
                reader.refusalOf(inputs.front().head.leftJustified(reader.limit + 1, 'a')).contains(tooMuch),
                reader.name);
    }

    void timeGrowsNoFasterThanTheInput() {
        constexpr qsizetype size = qsizetype{128} * 1024;
        constexpr int times = 16;
        constexpr int leeway = 4;
        constexpr double noise = 0.05;
        for (const auto& [reader, inputs] : contrivedInputs()) {
            const qsizetype large = std::min(size, reader.limit);
            for (const ContrivedInput& input : inputs) {
                const double allowed =
                    secondsToRead(reader, input.ofSize(large / times)) * times * leeway + noise;
                QVERIFY2(secondsToRead(reader, input.ofSize(large)) < allowed, input.name);
            }
        }
    }
};

TENSAI_SUITE(ReaderLimitsTest)

} // namespace tensai::test

#include "reader_limits_test.moc"
