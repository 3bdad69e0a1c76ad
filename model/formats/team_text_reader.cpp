#include "model/formats/pasted_lines.h"
#include "model/formats/recognition.h"
#include "model/formats/team_code.h"
#include "model/formats/team_gatherer.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

/// Tells teams from the talk around them, a section at a time. Headings and code fences start sections.
class TeamTextReader {
public:
    TeamTextReader(const Pack& pack, QStringView text, PastedText pasted)
        : text_(text), pasted_(std::move(pasted)), codes_(findCodes(teamCodeKind, text)), lines_(pack),
          gatherer_(pack) {}

    TeamsRead read() {
        for (Section rest = pasted_.lines; !rest.empty();) {
            const auto end = std::find_if(rest.begin() + 1, rest.end(), [&](const PastedLine& line) {
                return line.fencesBefore != rest.front().fencesBefore || isHeading(line);
            });
            readSection({rest.begin(), end});
            gatherer_.endTeam();
            rest = {end, rest.end()};
        }
        return gatherer_.finish();
    }

private:
    using Section = std::span<const PastedLine>;

    qsizetype beginOf(const PastedLine& line) const { return line.text.data() - text_.data(); }
    qsizetype endOf(const PastedLine& line) const { return beginOf(line) + line.text.size(); }
    bool isOutsideFences(const PastedLine& line) const { return pasted_.hasFence && !line.isFenced(); }

    bool isHeading(const PastedLine& line) {
        return line.text.contains(u'=') && lines_.read(line.text).kind == LineKind::Heading;
    }

    /// Those that start in the line, unless they are part of a name.
    std::span<const FoundCode> codesIn(const PastedLine& line) {
        const auto from = [&](qsizetype at) {
            return std::ranges::lower_bound(codes_, at, {}, &FoundCode::begin);
        };
        const std::span<const FoundCode> codes(from(beginOf(line)), from(endOf(line)));
        return codes.empty() || lines_.read(line.text).isUnderstood() ? codes.first(0) : codes;
    }

    /// A creature's name alone may be talk, or the name of whoever is talking.
    bool holdsTeamText(Section section) {
        const bool headed = isHeading(section.front());
        const bool outside = isOutsideFences(section.front());
        bool afterMember = false;
        for (const PastedLine& pasted : section) {
            const TeamLine& line = lines_.read(pasted.text);
            if (afterMember && line.isDetail() && line.isUnderstood())
                return true;
            afterMember = line.kind == LineKind::Member;
            const bool moreThanName = line.trinket || !line.name.isEmpty() || pasted.isFenced();
            if (afterMember && (headed || (!outside && moreThanName)))
                return true;
            if (!outside && line.isDetail() && line.kind != LineKind::Move && line.isUnderstood())
                return true;
        }
        return false;
    }

    void readSection(Section section) {
        const bool hasCode =
            std::ranges::any_of(section, [&](const PastedLine& line) { return !codesIn(line).empty(); });
        const bool isTalk = (hasCode || isOutsideFences(section.front())) && !holdsTeamText(section);
        for (const PastedLine& line : section) {
            if (beginOf(line) < readUpTo_ || !codesIn(line).empty())
                readCodes(line);
            else if (namesLanguage(line))
                continue;
            else if (!isTalk)
                gatherer_.addLine(line.number, lines_.read(line.text));
            else if (isHeading(line))
                gatherer_.addHeadingInTalk(line.number, line.text, lines_.read(line.text).name);
            else
                gatherer_.addTalk(line.number, line.text);
        }
    }

    /// As in "```text".
    bool namesLanguage(const PastedLine& line) {
        return line.followsFence && line.isFenced() &&
               std::ranges::all_of(line.text, [](QChar character) { return character.isLower(); }) &&
               !lines_.read(line.text).isUnderstood();
    }

    /// A line in which codes start or go on. The rest of it is talk.
    void readCodes(const PastedLine& line) {
        const auto talkUpTo = [&](qsizetype end) {
            if (const qsizetype begin = std::max(readUpTo_, beginOf(line)); begin < end)
                gatherer_.addTalk(line.number, text_.sliced(begin, end - begin));
        };
        for (const FoundCode& code : codesIn(line)) {
            talkUpTo(code.begin);
            gatherer_.addCode(line.number, code);
            readUpTo_ = code.end;
        }
        talkUpTo(endOf(line));
    }

    QStringView text_;
    PastedText pasted_;
    std::vector<FoundCode> codes_;
    TeamLineReader lines_;
    TeamGatherer gatherer_;
    qsizetype readUpTo_ = 0; ///< The end of the last code.
};

} // namespace

TeamsRead readTeams(const Pack& pack, const QString& text) {
    PastedText pasted = splitPasted(text);
    try {
        return TeamTextReader(pack, text, std::move(pasted)).read();
    } catch (const Error&) {
        switch (recognise(text)) {
        case TextKind::Teams: break;
        case TextKind::Pack: throw Error(Tr::tr("This is a pack, not a team."));
        case TextKind::Calculation: throw Error(Tr::tr("This is a position for the calculator, not a team."));
        case TextKind::Battle: throw Error(Tr::tr("This is a replay or a battle message, not a team."));
        }
        throw;
    }
}

} // namespace tensai
