#include "tests/support/fixtures.h"

#include "model/formats/pack_json.h"

#include <QFile>

namespace tensai::test {

QString dataPath(const QString& name) {
    return QStringLiteral(TENSAI_TEST_DATA "/") + name;
}

QByteArray readData(const QString& name) {
    QFile file(dataPath(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("No test data at %s", qPrintable(file.fileName()));
    return file.readAll();
}

QString programPath(const QString& name) {
    return QStringLiteral(TENSAI_PROGRAMS "/") + name;
}

PackPtr dataPack(const QString& name) {
    static QHash<QString, PackPtr> packs;
    PackPtr& pack = packs[name];
    if (!pack)
        pack = readPack(readData(name));
    return pack;
}

PackPtr samplePack() {
    return dataPack("sample-pack.json");
}

} // namespace tensai::test
