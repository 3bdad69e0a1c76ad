#include "model/formats/team_code.h"

#include "model/formats/member_bits.h"

namespace tensai {
namespace {

Team takeTeam(BitReader bits, const Pack& pack) {
    takeFamily(bits, pack);
    Team team{.members = takeMembers(bits, pack)};
    bits.finish();
    return team;
}

} // namespace

QString writeTeamCode(const Pack& pack, const Team& team) {
    BitWriter bits;
    putFamily(bits, pack);
    putMembers(bits, team.members);
    return writeCode(teamCodeKind, bits);
}

Team readTeamCode(const Pack& pack, const QString& text) {
    return takeTeam(openOnlyCode(teamCodeKind, text), pack);
}

Team readTeamCode(const Pack& pack, const FoundCode& code) {
    return takeTeam(openCode(teamCodeKind, code), pack);
}

} // namespace tensai
