#include "app/gui/teams/team_card.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/team_rows.h"
#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "model/formats/team_code.h"
#include "model/members.h"

namespace tensai::gui {
namespace {

constexpr int cardMargin = 20;
constexpr int bannerHeight = 76;
constexpr int panelsInRow = 3;
constexpr QSize panelSize(296, 256);
constexpr int cardWidth = 2 * cardMargin + panelsInRow * (panelSize.width() + wideGap) - wideGap;
constexpr int cardLine = 22;

void paintBanner(QPainter& painter, const Pack& pack, const Team& team) {
    QLinearGradient wash(0, 0, 0, 3 * bannerHeight);
    wash.setColorAt(0, colors().selection);
    wash.setColorAt(1, colors().window);
    painter.fillRect(0, 0, cardWidth, 3 * bannerHeight, wash);

    const QRect line(cardMargin, 14, cardWidth - 2 * cardMargin, 28);
    const int brand = paintText(painter, line.translated(0, 10), Tr::tr("Tensai Lab"), TextStyle::Heading,
                                Tone::Accent, Qt::AlignRight);
    artIcon("app").paint(&painter, line.right() - brand - 40, line.top() + 8, 32, 32);
    const QRect room = line.adjusted(0, 0, -brand - 56, 0);
    paintText(painter, room, nameOf(team), TextStyle::Title);
    const Standing standing = standingOf(checkTeam(pack, team));
    paintRuns(painter, room.translated(0, 23),
              {{standing.word, TextStyle::Caption, standing.tone},
               {fill(Tr::tr(" · %1 pack, revision %2"), pack.name(), pack.revision()), TextStyle::Small,
                Tone::Muted}});
}

void paintIdentity(QPainter& painter, const QRect& room, const Draft& draft) {
    constexpr int side = 68;
    const Member& member = *draft.member();
    const Creature& creature = draft.pack->creatures[member.creature];
    iconOf(creature).paint(&painter, room.left(), room.top(), side, side);

    QRect line(room.left() + side + wideGap, room.top(), room.width() - side - wideGap, 17);
    Paragraph name{{displayName(*draft.pack, member), TextStyle::Heading}};
    if (!member.nickname.isEmpty())
        name.push_back({"  " + creature.name, TextStyle::Small, Tone::Muted});
    paintRuns(painter, line.adjusted(0, -2, 0, 2), name);
    const auto addLine = [&](const QIcon& icon, const QString& text) {
        line.translate(0, line.height() + 1);
        icon.paint(&painter, line.left(), line.top(), 14, line.height());
        paintText(painter, line.adjusted(19, 0, 0, 0), text, TextStyle::Small);
    };
    QStringList kind{elementName(creature.element)};
    if (const Passive* passive = draft.pack->passives.find(creature.passive))
        kind << passive->name;
    addLine(iconOf(creature.element), kind.join(" · "));

    const Choice sign = choiceIn(draft, BuildField::Sign);
    const Choice inner = choiceIn(draft, BuildField::InnerSign);
    addLine(iconOf(draft, sign), member.build.innerSign
                                     ? fill(Tr::tr("%1, inner %2"), nameOf(sign), nameOf(inner))
                                     : fill(Tr::tr("Sign: %1"), nameOf(sign)));
    if (const Choice trinket = choiceIn(draft, BuildField::Trinket); member.build.trinket)
        addLine(iconOf(draft, trinket), nameOf(trinket));
}

void paintTechnique(QPainter& painter, const QRect& line, const Draft& draft, const Technique* technique) {
    paintBox(painter, line, mixed(colors().surface, colors().raised, 0.5));
    if (technique == nullptr)
        return;
    const ReadyMove move = asUsedBy(draft, *technique);
    iconOf(move.element).paint(&painter, line.left() + tightGap, line.top(), 16, line.height());
    paintText(painter, line.adjusted(26, 0, -100, 0), technique->name);
    iconOf(technique->action).paint(&painter, line.right() - 94, line.top(), 16, line.height());
    if (technique->isAttack())
        paintText(painter, line.adjusted(line.width() - 75, 0, 0, 0), asText(technique->power),
                  TextStyle::Small);
    if (move.technique != nullptr)
        iconOf(move.essence).paint(&painter, line.right() - 42, line.top(), 16, line.height());
    paintText(painter, line.adjusted(line.width() - 24, 0, 0, 0), asText(technique->cost), TextStyle::Small);
}

void paintCardStats(QPainter& painter, const QRect& room, const Draft& draft) {
    const Stats base = draft.pack->creatures[draft.member()->creature].stats;
    const Stats stats = kitOf(*draft.pack, *draft.member()).stats;
    QRect cell(room.left(), room.bottom() - 34, room.width() / static_cast<int>(enumSize<Stat>), 17);
    for (const Stat stat : every<Stat>) {
        paintText(painter, cell, shortLabelOf(stat), TextStyle::Small, Tone::Muted, Qt::AlignHCenter);
        paintText(painter, cell.translated(0, cell.height()), asText(stats[stat]), TextStyle::Strong,
                  toneOfGain(stats[stat] - base[stat]), Qt::AlignHCenter);
        cell.translate(cell.width(), 0);
    }
}

void paintPanel(QPainter& painter, const QRect& panel, const Draft& draft) {
    const bool isEmpty = draft.member() == nullptr;
    paintBox(painter, panel, isEmpty ? QColor() : colors().surface, colors().border, wideGap);
    if (isEmpty)
        return;
    const QRect room = panel.adjusted(wideGap, wideGap + 2, -wideGap, -wideGap);
    paintIdentity(painter, room, draft);
    QRect line(room.left(), room.top() + 82, room.width(), cardLine + 1);
    for (const Slot slot : every<Slot>) {
        paintTechnique(painter, line, draft, techniqueIn(*draft.pack, draft.member()->build, slot));
        line.translate(0, line.height() + 3);
    }
    paintCardStats(painter, room, draft);
}

} // namespace

QImage teamCard(const PackPtr& pack, const Team& team) {
    constexpr int sharpness = 2;
    const int rows = team.members.size() > panelsInRow ? 2 : 1;
    const int footer = bannerHeight + rows * (panelSize.height() + wideGap);
    const std::vector<Paragraph> code{{{Tr::tr("Team code  "), TextStyle::Caption, Tone::Muted},
                                       {writeTeamCode(*pack, team), TextStyle::Body}}};
    const int codeWidth = cardWidth - 2 * cardMargin;

    QImage card(QSize(cardWidth, footer + layOutProse(code, codeWidth) + wideGap) * sharpness,
                QImage::Format_RGB32);
    card.setDevicePixelRatio(sharpness);
    card.fill(colors().window);
    QPainter painter(&card);
    paintBanner(painter, *pack, team);
    for (int place = 0; place < rows * panelsInRow; ++place) {
        const QPoint corner(cardMargin + place % panelsInRow * (panelSize.width() + wideGap),
                            bannerHeight + place / panelsInRow * (panelSize.height() + wideGap));
        paintPanel(painter, {corner, panelSize}, {pack, team.members, static_cast<Place>(place)});
    }
    layOutProse(code, codeWidth, &painter, {cardMargin, footer});
    painter.end();
    return card;
}

} // namespace tensai::gui
