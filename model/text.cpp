#include "model/text.h"

namespace tensai {
namespace {

QString joinedWithLast(const QStringList& items, const QString& lastPattern) {
    if (items.size() < 2)
        return items.value(0);
    return fill(lastPattern, items.first(items.size() - 1).join(", "), items.last());
}

} // namespace

QString counted(qsizetype count, const QString& one, const QString& many) {
    return count == 1 ? one : fill(many, count);
}

QString listed(const QStringList& items) {
    return joinedWithLast(items, Tr::tr("%1 and %2"));
}

QString alternatives(const QStringList& items) {
    return joinedWithLast(items, Tr::tr("%1 or %2"));
}

QString withSign(int number) {
    return number > 0 ? '+' + QString::number(number) : QString::number(number);
}

} // namespace tensai
