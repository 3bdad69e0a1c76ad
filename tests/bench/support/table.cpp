#include "tests/bench/support/table.h"

#include <QLocale>
#include <QTextStream>

namespace tensai::bench {
namespace {

QString threeDigits(double number) {
    return QLocale(QLocale::English).toString(QString::number(number, 'g', 3).toDouble(), 'g', 12);
}

QString written(Figure figure) {
    const double amount = figure.amount;
    switch (figure.unit) {
    case Unit::PerSecond:
        return amount < 1e6 ? threeDigits(amount) + "/s" : threeDigits(amount / 1e6) + " million/s";
    case Unit::Seconds: return amount < 1 ? threeDigits(amount * 1e3) + " ms" : threeDigits(amount) + " s";
    case Unit::Bytes: return threeDigits(amount / (1U << 20U)) + " MB";
    case Unit::Fraction: return threeDigits(amount * 100) + "%";
    }
    Q_UNREACHABLE();
}

void printCells(QStringList cells, double achieved, Target target, const QString& targetText) {
    const bool least = target.kind == Target::Kind::AtLeast;
    const bool met = least ? achieved >= target.amount : achieved <= target.amount;
    if (target.kind == Target::Kind::None)
        cells << "" << "";
    else
        cells << (least ? "at least " : "at most ") + targetText << (met ? "met" : "MISSED");
    QTextStream(stdout) << cells.join('\t') << Qt::endl;
}

} // namespace

void printRow(const QString& work, Figure ours, Target target) {
    printCells({work, written(ours), "", ""}, ours.amount, target, written({target.amount, ours.unit}));
}

void printRow(const QString& work, Figure ours, const Peer& peer, Target target) {
    const double ratio = ours.amount / peer.amount;
    printCells(
        {work, written(ours), peer.name + ": " + written({peer.amount, ours.unit}), threeDigits(ratio) + 'x'},
        ratio, target, threeDigits(target.amount) + 'x');
}

} // namespace tensai::bench
