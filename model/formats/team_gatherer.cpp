#include "model/formats/team_gatherer.h"

#include "model/formats/team_code.h"
#include "model/members.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

constexpr int mostTalkNotes = 20;

/// Whether the place was free.
template <class Id>
bool setOnce(std::optional<Id>& place, std::optional<Id> id) {
    if (place)
        return false;
    place = id;
    return true;
}

bool addToBuild(Build& build, const TeamLine& line) {
    switch (line.kind) {
    case LineKind::Sign: return setOnce(build.sign, line.sign);
    case LineKind::InnerSign: return setOnce(build.innerSign, line.sign);
    case LineKind::Weapon: return setOnce(build.weapon, line.weapon);
    case LineKind::Trinket: return setOnce(build.trinket, line.trinket);
    default:
        if (build.moves.size() == movesPerMember)
            return false;
        build.moves.push_back(*line.move);
        return true;
    }
}

} // namespace

void TeamGatherer::addLine(int number, const TeamLine& line) {
    if (!line.isUnderstood()) {
        complain(number, explainUnknown(pack_, line));
        if (!line.isDetail())
            owner_ = Owner::Unreadable;
    } else if (line.kind == LineKind::Heading) {
        dropLooseHeading();
        read_.teams.push_back({line.name});
        teamIsOpen_ = true;
        owner_ = Owner::Nobody;
    } else if (line.kind == LineKind::Member) {
        addMember(number, line);
    } else if (line.isDetail()) {
        addDetail(number, line);
    }
}

void TeamGatherer::addCode(int number, const FoundCode& code) {
    endTeam();
    Team& team = teamToFill();
    teamIsOpen_ = false;
    try {
        team.members = readTeamCode(pack_, code).members;
    } catch (const Error& error) {
        complain(number, error);
    }
}

void TeamGatherer::addTalk(int number, QStringView talk) {
    const auto saysSomething = [](QChar character) {
        return character.isLetterOrNumber() || character.isSurrogate();
    };
    if (std::ranges::any_of(talk, saysSomething) && ++talkCount_ <= mostTalkNotes) {
        read_.notes << fill(Tr::tr("Passed over on line %1, as not part of a team: %2"), number,
                            quoted(talk.trimmed().toString()));
    }
}

void TeamGatherer::addHeadingInTalk(int number, QStringView text, const QString& name) {
    dropLooseHeading();
    teamIsOpen_ = false;
    owner_ = Owner::Nobody;
    looseHeading_ = {number, text, name};
}

void TeamGatherer::endTeam() {
    teamIsOpen_ = teamIsOpen_ && read_.teams.back().members.empty();
    owner_ = Owner::Nobody;
}

TeamsRead TeamGatherer::finish() {
    dropLooseHeading();
    problems_.throwIfAny();
    if (read_.teams.empty())
        throw Error(Tr::tr("There is no team here: no line names a creature, and there is no team code."));
    if (talkCount_ > mostTalkNotes) {
        read_.notes << counted(talkCount_ - mostTalkNotes, Tr::tr("One more line was passed over."),
                               Tr::tr("%1 more lines were passed over."));
    }
    return std::move(read_);
}

Team& TeamGatherer::teamToFill() {
    if (!teamIsOpen_)
        read_.teams.push_back({looseHeading_ ? looseHeading_->name : QString()});
    looseHeading_.reset();
    teamIsOpen_ = true;
    return read_.teams.back();
}

void TeamGatherer::dropLooseHeading() {
    if (looseHeading_)
        addTalk(looseHeading_->number, looseHeading_->text);
    looseHeading_.reset();
}

void TeamGatherer::addMember(int number, const TeamLine& line) {
    Member member{*line.creature, {.trinket = line.trinket}, line.name};
    if (line.bulleted && owner_ == Owner::Member && line.name.isEmpty() && !line.trinket) {
        complain(number,
                 fill(Tr::tr("%1 is a creature, not a move. To start a member, leave out the bullet."),
                      quoted(displayName(pack_, member))));
        owner_ = Owner::Unreadable;
        return;
    }
    Team& team = teamToFill();
    team.members.push_back(std::move(member));
    owner_ = line.bulleted ? Owner::BulletedMember : Owner::Member;
    if (team.members.size() == teamSize + 1) {
        complain(number,
                 fill(Tr::tr("%1 is a seventh member, and a team has six. To start another team, put a "
                             "heading such as “=== Team name ===” above it."),
                      quoted(displayName(pack_, team.members.back()))));
    }
}

void TeamGatherer::addDetail(int number, const TeamLine& line) {
    if (owner_ == Owner::Nobody) {
        complain(number, Tr::tr("This line belongs to no member. Name a creature on a line above it."));
        owner_ = Owner::Unreadable;
    }
    if (owner_ == Owner::Unreadable)
        return;
    Member& member = read_.teams.back().members.back();
    if (addToBuild(member.build, line))
        return;
    const QString name = displayName(pack_, member);
    complain(number, line.move ? fill(Tr::tr("%1 is a fourth move for %2, and a member has three."),
                                      quoted(pack_.moves[*line.move].name), name)
                               : fill(Tr::tr("%1 is given twice for %2. Keep one of the two."),
                                      quoted(lineLabel(line.kind)), name));
}

void TeamGatherer::complain(int number, const Error& error) {
    problems_.add(error.within(fill(Tr::tr("line %1"), number)));
}

} // namespace tensai
