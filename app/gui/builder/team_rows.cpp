#include "app/gui/builder/team_rows.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"

namespace tensai::gui {

Standing standingOf(Severity worst) {
    switch (worst) {
    case Severity::Illegal: return {Tr::tr("Not legal"), "exclamation-triangle-fill", Tone::Bad};
    case Severity::Unfinished: return {Tr::tr("Unfinished"), "circle-half", Tone::Warning};
    default: return {Tr::tr("Legal"), "check-circle-fill", Tone::Good};
    }
}

Standing standingOf(const std::vector<TeamProblem>& problems) {
    return standingOf(problems.empty() ? Severity::Hint : problems.front().severity);
}

int teamRowHeight() {
    return QFontMetrics(fontOf(TextStyle::Body)).height() + emblemSide + wideGap;
}

void paintTeamRow(QPainter& painter, const QRect& rect, const Pack& pack, const Team& team) {
    constexpr int mark = 12;
    QRect line = rect.adjusted(6, tightGap, -6, -emblemSide - 6);
    if (const Standing standing = standingOf(checkTeam(pack, team)); standing.tone != Tone::Good) {
        glyph(standing.glyph, standing.tone)
            .paint(&painter, line.right() - mark, line.top(), mark, line.height());
        line.setRight(line.right() - mark - tightGap);
    }
    paintText(painter, line, nameOf(team), TextStyle::Strong);

    const int step = std::min((rect.width() - gap) / teamSize, emblemSide + tightGap);
    for (int place = 0; place < teamSize; ++place) {
        const QRect emblem(line.left() + place * step, line.bottom() + 2, emblemSide, emblemSide);
        if (place < std::ssize(team.members))
            iconOf(pack.creatures[team.members[place].creature]).paint(&painter, emblem);
        else
            paintBox(painter, emblem.adjusted(2, 2, -2, -2), {}, colors().border, emblemSide / 2.0 - 2);
    }
}

void TeamRows::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QRect rect = option.rect;
    painter->fillRect(rect, colors().surface);
    if (index.parent().isValid()) {
        painter->fillRect(rect.left() + 3, rect.top(), 2, rect.height(), colors().border);
        rect.setLeft(rect.left() + gap);
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        paintBox(*painter, rect.adjusted(0, 1, 0, -1), colors().selection,
                 option.state.testFlag(QStyle::State_HasFocus) ? colors().accent : QColor());
    }
    if (const SavedTeam* saved = model_.teamAt(index)) {
        paintTeamRow(*painter, rect, model_.pack(), saved->team);
        return;
    }
    const bool open = option.state.testFlag(QStyle::State_Open);
    glyph(open ? "folder2-open" : "folder-fill", Tone::Muted)
        .paint(painter, 4, rect.top(), 15, rect.height());
    const int count = paintText(*painter, rect.adjusted(0, 0, -6, 0), asText(model_.rowCount(index)),
                                TextStyle::Small, Tone::Muted, Qt::AlignRight);
    paintText(*painter, rect.adjusted(24, 0, -count - wideGap, 0), model_.folderAt(index), TextStyle::Strong,
              Tone::Muted);
}

QSize TeamRows::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return {0, model_.teamAt(index) != nullptr ? teamHeight_ : option.fontMetrics.height() + wideGap};
}

} // namespace tensai::gui
