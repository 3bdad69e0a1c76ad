#include "model/starter.h"

#include "model/formats/pack_json.h"
#include "model/formats/team_text.h"

#include <QResource>

namespace tensai {

QByteArray starterPackJson() {
    return QResource(":/starter/pack.json").uncompressedData();
}

const PackPtr& starterPack() {
    static const PackPtr pack = readPack(starterPackJson());
    return pack;
}

std::vector<Team> starterTeams() {
    return readTeams(*starterPack(), QString::fromUtf8(QResource(":/starter/teams.txt").uncompressedData()))
        .teams;
}

} // namespace tensai
