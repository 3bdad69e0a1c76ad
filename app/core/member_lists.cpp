#include "app/core/member_lists.h"

#include "model/error.h"
#include "model/formats/team_code.h"

#include <QSet>

namespace tensai {
namespace {

QString settingFor(const Workspace& workspace, MemberList list) {
    return (list == MemberList::Opponents ? "opponents/" : "candidates/") +
           foldName(workspace.pack()->family());
}

/// Each member is kept as the code of a team of one.
QStringList storedCodes(const Workspace& workspace, MemberList list) {
    return workspace.recall(settingFor(workspace, list)).value_or(QString()).split('\n', Qt::SkipEmptyParts);
}

} // namespace

std::vector<Member> recallMembers(const Workspace& workspace, MemberList list) {
    std::vector<Member> members;
    for (const QString& code : storedCodes(workspace, list)) {
        try {
            for (const Member& member : readTeamCode(*workspace.pack(), code).members)
                members.push_back(member);
        } catch (const Error&) {
            continue; // It is for another pack of the family.
        }
    }
    return members;
}

void rememberMembers(Workspace& workspace, MemberList list, std::span<const Member> seen,
                     std::span<const Member> wanted) {
    const auto codesOf = [&](std::span<const Member> members) {
        QStringList codes;
        for (const Member& member : members)
            codes << writeTeamCode(*workspace.pack(), {{}, {member}});
        return codes;
    };
    const QStringList before = codesOf(seen);
    const QStringList after = codesOf(wanted);
    const QSet<QString> known(before.begin(), before.end());
    QStringList stored = storedCodes(workspace, list);
    const QSet<QString> present(stored.begin(), stored.end());
    QStringList codes = after;
    codes.removeIf([&](const QString& code) { return known.contains(code) && !present.contains(code); });
    stored.removeIf([&](const QString& code) { return known.contains(code); });
    codes = stored + codes;
    codes.removeDuplicates();
    workspace.remember(settingFor(workspace, list), codes.join('\n'));
}

} // namespace tensai
