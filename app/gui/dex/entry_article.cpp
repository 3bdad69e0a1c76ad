#include "app/gui/dex/entry_article.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/dex/article_cards.h"
#include "app/gui/dex/article_parts.h"
#include "app/gui/dex/entry_rows.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/card_columns.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/entry_uses.h"
#include "model/search.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int portraitSide = 112;
constexpr int mostTeamsShown = 6;
constexpr qsizetype longestLoreShown = 4'000;

template <class Item>
QList<QWidget*> chipsOf(const Item& item) {
    QList<QWidget*> chips;
    if constexpr (requires { item.element; }) {
        if (const std::optional<Element> element = item.element; element || std::same_as<Item, Creature>)
            chips << chip(iconOf(element), element ? labelOf(*element) : Tr::tr("No element"));
    }
    if constexpr (requires { item.action; })
        chips << chip(iconOf(item.action), item.action ? labelOf(*item.action) : Tr::tr("Support"));
    if constexpr (requires { item.essence; }) {
        if (const std::optional<Essence> essence = item.essence)
            chips << chip(iconOf(*essence), labelOf(*essence));
    }
    if (item.origin)
        chips << chip(glyph("book", Tone::Muted), labelOf(*item.origin), Tone::Muted);
    if (item.retired)
        chips << chip(glyph("trash", Tone::Warning), Tr::tr("Deleted: kept for old teams"), Tone::Warning);
    return chips;
}

Place placeUsing(const Pack& pack, const Team& team, EntryKey key) {
    const auto found =
        std::ranges::find_if(team.members, [&](const Member& member) { return uses(pack, member, key); });
    return found == team.members.end() ? 0 : static_cast<Place>(found - team.members.begin());
}

} // namespace

EntryArticle::EntryArticle(const Context& context)
    : context_(context), portrait_(new Portrait(portraitSide)), name_(new Label({}, TextStyle::Title)),
      kind_(new Label({}, TextStyle::Caption, Tone::Accent)), lore_(new Label), chips_(row({}, tightGap)),
      cards_(new CardColumns) {
    name_->setObjectName("entryName");
    lore_->setObjectName("entryLore");
    QFont font = name_->font();
    font.setPointSizeF(font.pointSizeF() * 1.35);
    name_->setFont(font);
    font = fontOf(TextStyle::Heading);
    font.setWeight(QFont::Normal);
    font.setItalic(true);
    lore_->setFont(font);

    QBoxLayout* heading = row({column({portrait_, Stretch{}}, 0),
                               {column({Stretch{}, column({kind_->elided(), name_->wrapped()}, 0), chips_,
                                        lore_->wrapped(), Stretch{}},
                                       6),
                                1}},
                              wideGap + gap);
    auto* hero = new Card(heading);
    hero->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* page = column({hero, cards_});
    page->addStretch(1'000);
    setLayout(page);

    connect(&context.workspace, &Workspace::packChanged, this, &EntryArticle::refresh);
    for (const auto changed :
         {&TeamsDocument::teamsAdded, &TeamsDocument::teamsChanged, &TeamsDocument::teamsRemoved})
        connect(&context.teams, changed, this, &EntryArticle::refresh);
}

void EntryArticle::setEntry(EntryKey key) {
    if (std::exchange(key_, key) != key)
        refresh();
}

void EntryArticle::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        refresh();
}

void EntryArticle::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomy = 1'200;
    const int side = width() < roomy ? portraitSide : portraitSide * 3 / 2;
    portrait_->setFixedSize(side, side);
}

void EntryArticle::refresh() {
    const auto entry = key_ && isVisible() ? findEntry(context_.pack(), *key_) : std::nullopt;
    stale_ = !entry;
    if (stale_)
        return;
    showHeading(*entry);
    cards_->setCards(articleCards(context_.workspace.pack(), *entry, teamsCard(),
                                  [this](EntryKey key) { emit followed(key); }));
}

void EntryArticle::showHeading(const AnyEntry& entry) {
    const Creature* creature = std::get_if<Creature>(&entry);
    const QString role = creature != nullptr ? roleOf(*creature) : QString();
    const QString lore = commonOf(entry).description.mid(role.isEmpty() ? 0 : role.size() + 1).trimmed();
    const QString noun = nounOf(key_->list).toUpper();
    portrait_->setPicture(iconOfEntry(entry), creature == nullptr);
    kind_->setText(role.isEmpty() ? noun : noun + "  ·  " + role.toUpper());
    name_->setText(commonOf(entry).name);
    lore_->setText(lore.size() > longestLoreShown ? lore.first(longestLoreShown) + u'…' : lore);
    lore_->setVisible(!lore.isEmpty());
    clearLayout(*chips_);
    for (QWidget* made : std::visit([](const auto& item) { return chipsOf(item); }, entry))
        chips_->addWidget(made);
    chips_->addStretch();
}

QWidget* EntryArticle::teamsCard() const {
    const QString title = Tr::tr("In your teams");
    const std::vector<TeamId> ids = context_.teams.teamsUsing(*key_);
    if (ids.empty())
        return titledCard(
            title, column({(new Label(Tr::tr("None of your teams uses it."), TextStyle::Body, Tone::Muted))
                               ->wrapped()}));

    RowList* list = named(new RowList, "teamLinks", title)->fitted(mostTeamsShown)->ofLinks();
    list->setRows(std::ssize(ids), [context = context_, ids](int index) {
        ListRow row;
        if (const SavedTeam* saved = context.teams.find(ids[index])) {
            row = {.icon = glyph("people", Tone::Muted),
                   .title = nameOf(saved->team),
                   .tag = saved->folder,
                   .tagTone = Tone::Muted};
            for (const Member& member : saved->team.members)
                row.badges << iconOf(context.pack().creatures[member.creature]);
        }
        return row;
    });
    connect(list, &RowList::followed, this, [this, ids](int index) {
        if (const SavedTeam* saved = context_.teams.find(ids[index]))
            context_.navigator.go(
                request::ShowTeam{saved->id, placeUsing(context_.pack(), saved->team, *key_)});
    });
    return titledCard(ids.size() > mostTeamsShown ? fill(Tr::tr("%1 (%2)"), title, ids.size()) : title,
                      column({list}));
}

} // namespace tensai::gui
