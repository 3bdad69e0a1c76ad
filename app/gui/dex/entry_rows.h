#pragma once

#include "app/gui/widgets/row_list.h"
#include "model/any_entry.h"
#include "model/search.h"

// A pack's entries as rows of a list.
namespace tensai::gui {

QIcon iconOfEntry(const AnyEntry& entry);

/// The pack must have the entry.
ListRow entryRow(const Pack& pack, EntryKey key);

enum class Retired : std::uint8_t { Hidden, Shown };

/// The best fits first, and otherwise in the pack's order.
std::vector<EntryKey> findEntries(const Pack& pack, ListKind list, TextSearch& search, Retired retired);

/// Hangs a list of entries to search and pick from on `anchor`. `offerNone` adds a row that gives no value.
void popUpEntryChooser(QWidget& anchor, const PackPtr& pack, ListKind list, const QList<int>& leftOut,
                       bool offerNone, std::function<void(const QVariant& id)> chosen);

} // namespace tensai::gui
