#include "app/gui/teams/glance_view.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/label.h"
#include "calc/analysis/changes.h"
#include "model/members.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace tensai::gui {

GlanceView::GlanceView() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void GlanceView::setTeam(const PackPtr& pack, const std::vector<Member>& members) {
    pack_ = pack;
    members_ = members;
    glance_ = glanceAt(*pack, members);
    heights_.clear();
    GlanceSheet sheet(width(), nullptr);
    layOut(sheet);
    setAccessibleDescription(sheet.spoken().join(u'\n'));
    updateGeometry();
    update();
}

int GlanceView::heightForWidth(int width) const {
    return heights_.at(width, [&] {
        GlanceSheet sheet(width, nullptr);
        layOut(sheet);
        return sheet.height();
    });
}

bool GlanceView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    GlanceSheet sheet(width(), nullptr);
    layOut(sheet);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTooltip(sheet.tipAt(help->pos())), this);
    return true;
}

void GlanceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    GlanceSheet sheet(width(), &painter);
    layOut(sheet);
}

void GlanceView::layOut(GlanceSheet& sheet) const {
    if (members_.empty()) {
        sheet.sentence(Tr::tr("Once the team has a member, this shows which elements threaten it, what it "
                              "hits hard, and who is fastest."));
        return;
    }
    layOutElements(sheet);
    layOutActions(sheet);
    layOutEssences(sheet);
    layOutSpeeds(sheet);
}

void GlanceView::layOutElements(GlanceSheet& sheet) const {
    sheet.heading(Tr::tr("Elements"),
                  Tr::tr("How many members take extra damage from an element, take less or are healed by it, "
                         "and have an attack that is strong against it. An element threatens the team when "
                         "more are weak to it than resist it."),
                  {Tr::tr("Weak"), Tr::tr("Resist"), Tr::tr("Cover")});
    for (const Element element : every<Element>) {
        const ElementGlance& row = glance_.elements[element];
        const auto tally = [&](const PlaceList& places, const QString& pattern, bool isGap) {
            return GlanceSheet::Tally{std::ssize(places), fill(pattern, labelOf(element), namesOf(places)),
                                      isGap ? Tone::Bad : Tone::Plain};
        };
        sheet.tallies(iconOf(std::optional(element)), labelOf(element),
                      {tally(row.weak, Tr::tr("Extra damage from %1: %2"), row.threatens()),
                       tally(row.resisting, Tr::tr("Less damage from %1, or none: %2"), false),
                       tally(row.covering, Tr::tr("Strong against %1: %2"), row.covering.empty())});
    }
    const auto threats = glance_.threats();
    const auto uncovered = glance_.uncovered();
    if (threats.empty())
        sheet.sentence(Tr::tr("No element threatens it."), Tone::Good);
    else
        sheet.sentence(fill(Tr::tr("Threatened by %1."), listed(labelsOf(threats))), Tone::Bad);
    if (uncovered.empty())
        sheet.sentence(Tr::tr("It covers every element."), Tone::Good);
    else
        sheet.sentence(fill(Tr::tr("Nothing covers %1."), alternatives(labelsOf(uncovered))), Tone::Bad);
}

void GlanceView::layOutActions(GlanceSheet& sheet) const {
    sheet.heading(Tr::tr("Action types"),
                  Tr::tr("How many members have an attack of a type, and how many can answer that type: with "
                         "the right attack or stance as their guard, they take half damage or none."),
                  {Tr::tr("Have"), Tr::tr("Halve"), Tr::tr("Negate")});
    for (const Action action : every<Action>) {
        const ActionGlance& row = glance_.actions[action];
        const auto tally = [&](const PlaceList& places, const QString& pattern, bool isGap) {
            return GlanceSheet::Tally{std::ssize(places), fill(pattern, labelOf(action), namesOf(places)),
                                      isGap ? Tone::Bad : Tone::Plain};
        };
        sheet.tallies(iconOf(std::optional(action)), labelOf(action),
                      {tally(row.attacking, Tr::tr("%1 attacks: %2"), false),
                       tally(row.halving, Tr::tr("At best half damage from %1: %2"), !row.isAnswered()),
                       tally(row.negating, Tr::tr("Can take no damage from %1: %2"), !row.isAnswered())});
    }
    if (const auto unanswered = glance_.unanswered(); unanswered.empty())
        sheet.sentence(Tr::tr("It can answer every type."), Tone::Good);
    else
        sheet.sentence(fill(Tr::tr("It cannot answer %1."), alternatives(labelsOf(unanswered))), Tone::Bad);
}

void GlanceView::layOutEssences(GlanceSheet& sheet) const {
    sheet.heading(Tr::tr("Essence"),
                  Tr::tr("How many moves and weapons draw on each bar. A member that draws "
                         "on both can use one while the other refills."));
    const int total = glance_.essences[Essence::Aether].moves + glance_.essences[Essence::Eidos].moves;
    for (const Essence essence : every<Essence>) {
        const int moves = glance_.essences[essence].moves;
        sheet.bar(iconOf(essence), labelOf(essence), static_cast<double>(moves) / std::max(total, 1),
                  colors().essence[essence], counted(moves, Tr::tr("1 move"), Tr::tr("%1 moves")));
    }
    for (const Essence essence : every<Essence>) {
        if (const PlaceList& relying = glance_.essences[essence].relying; !relying.empty())
            sheet.sentence(fill(Tr::tr("Only %1: %2."), labelOf(essence), namesOf(relying)));
    }
}

void GlanceView::layOutSpeeds(GlanceSheet& sheet) const {
    sheet.heading(Tr::tr("Speed order"),
                  Tr::tr("With signs, passives and trinkets. Of two moves with the same priority, the faster "
                         "creature’s comes first."));
    int rank = 0;
    for (const Runner& runner : glance_.speedOrder) {
        sheet.emblem(rank++, iconOf(pack_->creatures[members_[runner.place].creature]), asText(runner.speed),
                     namesOf({runner.place}));
    }
}

QString GlanceView::namesOf(const PlaceList& places) const {
    QStringList names;
    for (const Place place : places)
        names << displayName(*pack_, members_[place]);
    return names.isEmpty() ? Tr::tr("nobody") : listed(names);
}

} // namespace tensai::gui
