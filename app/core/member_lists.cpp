#include "app/core/member_lists.h"

#include "model/error.h"
#include "model/formats/team_code.h"

namespace tensai {
namespace {

QString settingFor(const Workspace& workspace, MemberList list) {
    return (list == MemberList::Opponents ? "opponents/" : "candidates/") + workspace.pack()->family();
}

/// Each member is kept as the code of a team of one.
struct StoredList {
    std::vector<Member> members;
    QStringList unreadCodes;
};

StoredList storedList(const Workspace& workspace, MemberList list) {
    StoredList stored;
    const QString codes = workspace.recall(settingFor(workspace, list)).value_or(QString());
    for (const QString& code : codes.split('\n', Qt::SkipEmptyParts)) {
        try {
            for (const Member& member : readTeamCode(*workspace.pack(), code).members)
                stored.members.push_back(member);
        } catch (const Error&) {
            stored.unreadCodes << code;
        }
    }
    return stored;
}

} // namespace

std::vector<Member> recallMembers(const Workspace& workspace, MemberList list) {
    return storedList(workspace, list).members;
}

void rememberMembers(Workspace& workspace, MemberList list, std::span<const Member> members) {
    QStringList codes = storedList(workspace, list).unreadCodes;
    for (const Member& member : members)
        codes << writeTeamCode(*workspace.pack(), {{}, {member}});
    workspace.remember(settingFor(workspace, list), codes.join('\n'));
}

} // namespace tensai
