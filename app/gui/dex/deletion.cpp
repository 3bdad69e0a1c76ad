#include "app/gui/dex/deletion.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/widgets/dialogs.h"
#include "model/entry_uses.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

template <class Item, class Naming>
QString firstFewOf(const std::vector<Item>& items, const Naming& nameOfItem) {
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const Item& item : std::span(items).first(std::min(items.size(), mostNamed)))
        names << excerpt(nameOfItem(item));
    if (items.size() > mostNamed)
        names << fill(Tr::tr("%1 more"), items.size() - mostNamed);
    return listed(names);
}

} // namespace

void confirmDeletion(const Context& context, QWidget* parent, const AnyEntry& entry,
                     const std::function<void()>& confirmed) {
    const Pack& pack = context.pack();
    const std::vector<EntryUse> users = usesOf(pack.data(), entryKey(entry));
    const std::vector<TeamId> teams = context.teams.teamsUsing(entryKey(entry));
    QStringList lines;
    if (!users.empty())
        lines << fill(Tr::tr("In the pack, it is used by %1."), firstFewOf(users, [&](const EntryUse& use) {
                          return commonOf(*findEntry(pack, use.user)).name;
                      }));
    if (!teams.empty())
        lines << fill(Tr::tr("Of your teams, it is used by %1."),
                      firstFewOf(teams, [&](TeamId id) { return nameOf(context.teams.find(id)->team); }));
    if (lines.isEmpty()) {
        confirmed();
        return;
    }
    lines << QString()
          << Tr::tr("They all keep it, and their codes still work. But it is no longer offered, and a team "
                    "that has "
                    "chosen it is marked as not legal. You can restore it at any time.");
    confirm(parent, fill(Tr::tr("Delete %1?"), quoted(commonOf(entry).name)), lines.join('\n'),
            Tr::tr("Delete"), confirmed);
}

} // namespace tensai::gui
