#include "app/gui/dex/entry_rows.h"

#include "app/gui/builder/pick_list.h"
#include "app/gui/builder/popups.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"
#include "model/descriptions.h"
#include "model/search.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

void addDetail(ListRow& row, const Pack& pack, const Creature& creature) {
    const Passive* passive = pack.passives.find(creature.passive);
    const QString role = roleOf(creature);
    row.detail = !role.isEmpty() || passive == nullptr ? role : passive->name;
    row.badges = {iconOf(creature.element)};
}

void addDetail(ListRow& row, const Pack& pack, const Technique& technique) {
    QStringList parts{
        technique.isAttack() ? fill(Tr::tr("%1 %2"), labelOf(*technique.action), technique.power)
                             : Tr::tr("Support"),
        technique.essence ? fill(Tr::tr("costs %1 %2"), technique.cost, labelOf(*technique.essence))
                          : fill(Tr::tr("costs %1"), technique.cost),
        describeExtras(technique, pack.rules())};
    parts.removeAll(QString());
    row.detail = parts.join(" · ");
    row.badges = {iconOf(technique.action)};
}

void addDetail(ListRow& row, const Pack& /*pack*/, const Sign& sign) {
    row.detail = describe(sign);
    row.badges = {iconOf(sign.essence)};
}

void addDetail(ListRow& row, const Pack& /*pack*/, const TraitSet& passiveOrTrinket) {
    row.detail = describe(passiveOrTrinket);
    for (const Trait& trait : passiveOrTrinket.traits) {
        if (trait.element)
            row.badges << iconOf(trait.element);
        if (trait.action)
            row.badges << iconOf(trait.action);
        if (trait.kind == TraitKind::Immune)
            row.badges << iconOf(trait.status);
        if (!row.badges.isEmpty())
            return;
    }
}

} // namespace

QIcon iconOfEntry(const AnyEntry& entry) {
    return std::visit(
        []<class Item>(const Item& item) {
            if constexpr (std::same_as<Item, Creature>)
                return iconOf(item);
            else if constexpr (std::derived_from<Item, TraitSet>)
                return glyph(std::same_as<Item, Trinket> ? "gem" : "stars", Tone::Accent);
            else
                return iconOf(std::optional<Element>(item.element));
        },
        entry);
}

ListRow entryRow(const Pack& pack, EntryKey key) {
    const AnyEntry entry = *findEntry(pack, key);
    ListRow row{.icon = iconOfEntry(entry), .title = commonOf(entry).name};
    if (commonOf(entry).retired) {
        row.tag = Tr::tr("deleted");
        row.tagTone = Tone::Warning;
    }
    std::visit([&](const auto& item) { addDetail(row, pack, item); }, entry);
    return row;
}

std::vector<EntryKey> findEntries(const Pack& pack, ListKind list, TextSearch& search, Retired retired) {
    std::vector<std::pair<Relevance, EntryKey>> found;
    withList(pack.data(), list, [&](const auto& items) {
        for (const auto& item : items) {
            if (const Relevance relevance = search.relevanceOf(item);
                relevance != Relevance::None && (!item.retired || retired == Retired::Shown))
                found.emplace_back(relevance, EntryKey::of(item));
        }
    });
    std::vector<EntryKey> keys;
    for (std::size_t level = 0; level < indexOf(Relevance::None); ++level) {
        for (const auto& [relevance, key] : found) {
            if (indexOf(relevance) == level)
                keys.push_back(key);
        }
    }
    return keys;
}

void popUpEntryChooser(QWidget& anchor, const PackPtr& pack, ListKind list, const QList<int>& leftOut,
                       bool offerNone, std::function<void(const QVariant&)> chosen) {
    QLineEdit* search = searchBox("entryChooserSearch", fill(Tr::tr("Search %1"), labelOf(list).toLower()));
    auto* view = named(new PickList(*search), "entryChooserList", labelOf(list));
    auto* model = new RowModel(*view);
    view->setHeaderHidden(true);
    view->setUniformRowHeights(true);
    view->setEmptyText(Tr::tr("Nothing fits."));

    const auto ids = std::make_shared<QVariantList>();
    const auto showFound = [=](const QString& typed) {
        TextSearch words(*pack, typed);
        *ids = QVariantList(offerNone && words.isEmpty() ? 1 : 0);
        for (const EntryKey key : findEntries(*pack, list, words, Retired::Hidden)) {
            if (!leftOut.contains(key.id))
                *ids << key.id;
        }
        model->setRows(ids->size(), [=, shown = *ids](int row) {
            return shown[row].isValid() ? entryRow(*pack, {list, shown[row].toInt()})
                                        : ListRow{.title = Tr::tr("None")};
        });
        view->setCurrentIndex(model->index(0));
        view->scrollToTop();
    };
    showFound({});
    QObject::connect(search, &QLineEdit::textChanged, view, showFound);

    QWidget* popup =
        named(popUp(anchor, column({search, {view, 1}}), {400, 420}), "entryChooser", labelOf(list));
    search->setFocus();
    QObject::connect(view, &PickList::picked, popup,
                     [=, chosen = std::move(chosen)](const QModelIndex& index) {
                         popup->close();
                         chosen(ids->value(index.row()));
                     });
}

} // namespace tensai::gui
