#include "app/gui/calculator/grid_header.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "calc/explain/advice.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int headerIconSide = 18;

} // namespace

GridHeader::GridHeader(const GridModel& grid, Qt::Orientation orientation, QWidget* parent)
    : QHeaderView(orientation, parent), grid_(grid), side_(GridModel::sideOf(orientation)) {
    setSectionResizeMode(Fixed);
    setMinimumSectionSize(1);
    setSectionsClickable(true);
    setObjectName(side_ == Side::First ? "myCommands" : "theirCommands");
    setAccessibleName(side_ == Side::First ? Tr::tr("Your commands") : Tr::tr("Their commands"));
}

QSize GridHeader::sizeHint() const {
    const int width =
        std::clamp(parentWidget()->width() / 7, 21 * tokens_.lineHeight() / 2, 14 * tokens_.lineHeight());
    return {width, 3 * tokens_.lineHeight() + gap};
}

void GridHeader::setChosen(int section) {
    chosen_ = section;
    viewport()->update();
}

void GridHeader::paintEvent(QPaintEvent* event) {
    QHeaderView::paintEvent(event);
    // Past the last section the style would rule a line.
    const int end = length() - offset();
    QPainter(viewport())
        .fillRect(viewport()->rect().translated(side_ == Side::First ? QPoint(0, end) : QPoint(end, 0)),
                  colors().surface);
}

void GridHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const auto& [command, hindrance] = grid_.choiceAt(side_, section);
    const Advice* advice = grid_.advice();
    const QRect box = rect.adjusted(1, 1, -1, -1);
    painter->fillRect(rect, colors().surface);
    paintBox(*painter, box, section == chosen_ ? colors().selection : colors().window, {}, 4);
    if (const double odds = advice != nullptr ? advice->solution.mixes[side_][command] : 0; odds > 0)
        painter->fillRect(QRectF(box.left() + 2, box.bottom() - 1, (box.width() - 4) * odds, 2),
                          colors().accent);

    const bool passedOver = hindrance || (advice != nullptr && advice->beatenAt(side_, command) != nullptr);
    const Tone tone = passedOver ? Tone::Muted : Tone::Plain;
    if (side_ == Side::First)
        paintRow(*painter, box.adjusted(tightGap, 0, -tightGap, 0), section, tone);
    else
        paintColumn(*painter, box.adjusted(3, 2, -1, -2), section, tone);
}

void GridHeader::paintRow(QPainter& painter, QRect rect, int section, Tone tone) const {
    const Command command = grid_.choiceAt(side_, section).command;
    iconAt(section).paint(&painter, rect.left(), rect.center().y() - headerIconSide / 2 + 1, headerIconSide,
                          headerIconSide);
    rect.setLeft(rect.left() + headerIconSide + tightGap + 1);
    const QString name = grid_.scene().nameOf(side_, command);
    if (!command.usesSlot()) {
        rect.setRight(rect.right() - paintOdds(painter, rect, section));
        // The verb must not crowd out whom it is about.
        QString text = name;
        if (command.isTrade() || (command.isSwitch() && tokens_.widthOf({.text = name}) > rect.width())) {
            text = fill(command.isTrade() ? Tr::tr("%1 ↔ %2") : Tr::tr("%1: %2"),
                        kindAt(section).front().text, grid_.scene().naming.member(side_, command.place()));
        }
        paintText(painter, rect, text, TextStyle::Small, tone);
        return;
    }
    QRect line(rect.left(), rect.center().y() - tokens_.lineHeight() + 1, rect.width(), tokens_.lineHeight());
    paintText(painter, line.adjusted(0, 0, -paintOdds(painter, line, section), 0), name, TextStyle::Strong,
              tone);
    tokens_.paint(painter, line.translated(0, tokens_.lineHeight()), std::array{kindAt(section)});
}

void GridHeader::paintColumn(QPainter& painter, const QRect& rect, int section, Tone tone) const {
    const Command command = grid_.choiceAt(side_, section).command;
    const int height = tokens_.lineHeight() - 1;
    const QRect first(rect.topLeft(), QSize(rect.width(), height));
    const QRect second = first.translated(0, height);
    const QRect third = second.translated(0, height + 1);
    if (command.isSwitch() || command.isTrade()) {
        tokens_.paint(painter, first, std::array{kindAt(section)});
        paintText(painter, second, grid_.scene().naming.member(side_, command.place()), TextStyle::Small,
                  tone);
    } else {
        paintText(painter, first, grid_.scene().nameOf(side_, command), TextStyle::Strong, tone);
        tokens_.paint(painter, second, std::array{kindAt(section)});
    }
    iconAt(section).paint(&painter, QRect(third.topLeft(), QSize(height + 1, height + 1)));
    paintOdds(painter, third, section);
}

int GridHeader::paintOdds(QPainter& painter, const QRect& rect, int section) const {
    const Token odds = oddsAt(section);
    const int width = tokens_.widthOf(odds);
    if (width == 0)
        return 0;
    tokens_.paint(painter, rect.adjusted(rect.width() - width, 0, 0, 0), std::array{TokenLine{odds}});
    return width + 2;
}

QIcon GridHeader::iconAt(int section) const {
    const Scene& scene = grid_.scene();
    const Command command = grid_.choiceAt(side_, section).command;
    if (const ReadyMove* move = moveOf(scene.setup, scene.state(), side_, command))
        return iconOf(move->element);
    if (command.isSwitch() || command.isTrade())
        return iconOf(scene.pack->creatures[scene.setup[side_].member(command.place()).creature]);
    return glyph("pause-circle", Tone::Muted);
}

TokenLine GridHeader::kindAt(int section) const {
    const Scene& scene = grid_.scene();
    const Command command = grid_.choiceAt(side_, section).command;
    const auto muted = [](const QIcon& icon, const QString& text) {
        return Token{icon, text, TextStyle::Small, Tone::Muted};
    };
    switch (command.kind()) {
    case CommandKind::Use: {
        const ReadyMove& move = *moveOf(scene.setup, scene.state(), side_, command);
        return {muted(iconOf(move.action), move.action ? labelOf(*move.action) : Tr::tr("Support")),
                muted(iconOf(move.essence), QString::number(move.costs[move.essence]))};
    }
    case CommandKind::Switch: return {muted({}, Tr::tr("Switch"))};
    case CommandKind::TradeWeapon: return {muted({}, Tr::tr("Weapon"))};
    case CommandKind::TradeTrinket: return {muted({}, Tr::tr("Trinket"))};
    default: return {};
    }
}

Token GridHeader::oddsAt(int section) const {
    const Command command = grid_.choiceAt(side_, section).command;
    const Advice* advice = grid_.advice();
    if (advice == nullptr)
        return {};
    if (const double odds = advice->solution.mixes[side_][command]; odds > 0)
        return {.text = oddsText(odds), .style = TextStyle::Caption, .tone = Tone::Accent};
    return advice->beatenAt(side_, command) != nullptr ? Token{glyph("slash-circle", Tone::Muted)} : Token{};
}

} // namespace tensai::gui
