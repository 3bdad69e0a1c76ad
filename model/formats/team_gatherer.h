#pragma once

#include "model/formats/code_word.h"
#include "model/formats/team_line.h"
#include "model/formats/team_text.h"
#include "model/problem_list.h"

namespace tensai {

/// Makes teams of the lines and codes of a text, in order, and lists what is wrong with them.
/// Each call gives the line's number. Any call throws an `Error` once the list is long enough.
class TeamGatherer {
public:
    explicit TeamGatherer(const Pack& pack) : pack_(pack) {}

    void addLine(int number, const TeamLine& line);
    void addCode(int number, const FoundCode& code);
    void addTalk(int number, QStringView talk);

    /// A heading amid talk names the team that follows it. If none does, it is talk itself.
    void addHeadingInTalk(int number, QStringView text, const QString& name);

    /// Further members belong to another team.
    void endTeam();

    /// Throws an `Error` if anything was wrong.
    TeamsRead finish();

private:
    struct LooseHeading {
        int number = 0;
        QStringView text;
        QString name;
    };

    Team& teamToFill();
    void dropLooseHeading();
    void addMember(int number, const TeamLine& line);
    void addDetail(int number, const TeamLine& line);
    void complain(int number, const Error& error);
    void complain(int number, const QString& cause) { complain(number, Error(cause)); }

    /// Whom the next move, sign or item is for.
    enum class Owner : std::uint8_t { Nobody, Member, BulletedMember, Unreadable };

    const Pack& pack_;
    TeamsRead read_;
    ProblemList problems_;
    std::optional<LooseHeading> looseHeading_;
    bool teamIsOpen_ = false;
    Owner owner_ = Owner::Nobody;
    int talkCount_ = 0;
};

} // namespace tensai
