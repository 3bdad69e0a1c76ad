#include "model/formats/pasted_lines.h"
#include "model/formats/team_line.h"
#include "model/formats/team_text.h"

#include <algorithm>

namespace tensai {
namespace {

using NameSpelling = QString (*)(const QString&);

class TeamTextWriter {
public:
    explicit TeamTextWriter(const Pack& pack) : pack_(pack), reader_(pack) {}

    const QString& text() const { return text_; }

    void addHeading(const QString& name) {
        startParagraph();
        add({.kind = LineKind::Heading, .name = name});
    }

    void addMember(const Member& member) {
        const Build& build = member.build;
        startParagraph();
        add({.kind = LineKind::Member,
             .name = member.nickname,
             .creature = member.creature,
             .trinket = build.trinket});
        if (build.sign)
            add({.kind = LineKind::Sign, .sign = build.sign});
        if (build.innerSign)
            add({.kind = LineKind::InnerSign, .sign = build.innerSign});
        if (build.weapon)
            add({.kind = LineKind::Weapon, .weapon = build.weapon});
        for (const MoveId move : build.moves)
            add({.kind = LineKind::Move, .move = move});
    }

private:
    void startParagraph() {
        if (!text_.isEmpty())
            text_ += u'\n';
    }

    /// Names are escaped only in a line that would otherwise be read as something else.
    void add(const TeamLine& line) {
        const QString plain = spelled(line, [](const QString& name) { return name; });
        text_ += readsAs(plain, line) ? plain : spelled(line, escapeName);
        text_ += u'\n';
    }

    bool readsAs(const QString& text, const TeamLine& line) {
        const PastedText pasted = splitPasted(text);
        return !pasted.hasFence && pasted.lines.size() == 1 && pasted.lines[0].text.size() == text.size() &&
               std::ranges::none_of(text, isControl) && reader_.read(text) == line;
    }

    QString spelled(const TeamLine& line, NameSpelling spell) const {
        switch (line.kind) {
        case LineKind::Heading: return line.name.isEmpty() ? "=== ===" : "=== " + spell(line.name) + " ===";
        case LineKind::Member: return spelledMember(line, spell);
        case LineKind::Move: return "- " + spell(pack_.moves[*line.move].name);
        case LineKind::Weapon: return lineLabel(line.kind) + ": " + spell(pack_.weapons[*line.weapon].name);
        default: return lineLabel(line.kind) + ": " + spell(pack_.signs[*line.sign].name);
        }
    }

    QString spelledMember(const TeamLine& line, NameSpelling spell) const {
        QString text = spell(pack_.creatures[*line.creature].name);
        if (!line.name.isEmpty())
            text = spell(line.name) + " (" + text + u')';
        return line.trinket ? text + " @ " + spell(pack_.trinkets[*line.trinket].name) : text;
    }

    const Pack& pack_;
    TeamLineReader reader_;
    QString text_;
};

} // namespace

QString writeTeamText(const Pack& pack, std::span<const Team> teams, TeamHeadings headings) {
    TeamTextWriter writer(pack);
    for (const Team& team : teams) {
        if (headings == TeamHeadings::Always || teams.size() > 1 || !team.name.isEmpty() ||
            team.members.empty())
            writer.addHeading(team.name);
        for (const Member& member : team.members)
            writer.addMember(member);
    }
    return writer.text();
}

} // namespace tensai
