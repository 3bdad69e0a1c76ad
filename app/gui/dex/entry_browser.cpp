#include "app/gui/dex/entry_browser.h"

#include "app/gui/dex/entry_rows.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/search.h"
#include "model/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace tensai::gui {
namespace {

/// Numbers with the highest first, and names from A.
void sortByField(std::vector<EntryKey>& keys, const Pack& pack, const Field<AnyEntry>& field) {
    std::vector<std::tuple<int, QString, EntryKey>> ranked;
    for (const EntryKey key : keys) {
        const AnyEntry entry = *findEntry(pack, key);
        ranked.emplace_back(field.type == FieldType::Integer ? -field.get(entry).toInt() : 0,
                            foldName(commonOf(entry).name), key);
    }
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, keys.begin(), [](const auto& rank) { return std::get<EntryKey>(rank); });
}

} // namespace

EntryBrowser::EntryBrowser(PackPtr pack)
    : pack_(std::move(pack)), search_(searchBox("dexSearch", Tr::tr("Search by name, element, effect…"))),
      order_(named(new QComboBox, "dexOrder", Tr::tr("Order"))), add_(button("addEntry", {}, "plus-lg")),
      view_(named(new RowList, "dexList", Tr::tr("Entries"))),
      nothing_(new Label({}, TextStyle::Body, Tone::Muted)),
      showRetired_(named(new QCheckBox(Tr::tr("Show deleted")), "showDeleted", Tr::tr("Show deleted"))) {
    order_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* card = new Card(column({search_,
                                  makeListButtons(),
                                  row({{order_, 1}, add_}),
                                  nothing_->wrapped(),
                                  {view_, 1},
                                  showRetired_}));
    card->layout()->setContentsMargins(gap, gap, gap, gap);
    setLayout(column({card}));
    setFocusProxy(search_);
    search_->installEventFilter(this);

    connect(search_, &QLineEdit::textChanged, this, &EntryBrowser::search);
    connect(add_, &QAbstractButton::clicked, this, &EntryBrowser::additionAsked);
    connect(showRetired_, &QCheckBox::toggled, this, [this] { setPack(pack_); });
    connect(order_, &QComboBox::activated, this, [this] {
        showRows();
        chooseFirst();
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!updating_ && !selected.isEmpty())
                    emit chosen(current_ = rows_[selected.front().top()]);
            });
    findAll();
    setList(list_);
}

QLayout* EntryBrowser::makeListButtons() {
    constexpr int across = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const ListKind list : listsByInterest) {
        auto* choice = listButtons_[list] = new QToolButton;
        choice->setObjectName(keyOf(list) + "Button");
        choice->setAutoRaise(true);
        choice->setCheckable(true);
        choice->setFont(fontOf(TextStyle::Small));
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(choice, grid->count() / across, grid->count() % across);
        connect(choice, &QToolButton::clicked, this, [this, list] { showList(list); });
    }
    return grid;
}

void EntryBrowser::setPack(const PackPtr& pack) {
    pack_ = pack;
    findAll();
    showRows();
}

std::optional<EntryKey> EntryBrowser::first() const {
    return rows_.empty() ? std::nullopt : std::optional(rows_.front());
}

void EntryBrowser::reveal(EntryKey key) {
    current_ = key;
    if (!search_->text().isEmpty() && std::ranges::count(found_[key.list], key) == 0) {
        const QScopedValueRollback quiet(updating_, true);
        search_->clear();
    }
    setList(key.list);
    view_->scrollTo(view_->currentIndex());
}

void EntryBrowser::showList(ListKind list) {
    setList(list);
    chooseFirst();
}

void EntryBrowser::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

bool EntryBrowser::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QCoreApplication::sendEvent(view_, event); return true;
    case Qt::Key_Escape: search_->clear(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!rows_.empty())
            emit chosen(view_->selectionModel()->hasSelection() ? current_ : first());
        return true;
    default: return false;
    }
}

void EntryBrowser::setList(ListKind list) {
    if (std::exchange(list_, list) != list || order_->count() == 0) {
        order_->clear();
        order_->addItem(Tr::tr("In the pack’s order"));
        for (const FieldSpec& field : fieldsOf(list).subspan(1)) {
            const bool isArenaStat = field.group != nullptr && field.presence == Presence::Optional;
            if (field.type == FieldType::Name || (field.type == FieldType::Integer && !isArenaStat))
                order_->addItem(fill(Tr::tr("By %1"), labelOf(field)), field.path());
        }
        add_->setText(fill(Tr::tr("New %1"), nounOf(list)));
    }
    for (const ListKind each : every<ListKind>)
        listButtons_[each]->setChecked(each == list);
    showRows();
}

void EntryBrowser::search() {
    findAll();
    if (updating_)
        return;
    // An entry's whole name leads to it, whichever list is shown; so does anything that this list lacks.
    const QString typed = foldName(search_->text());
    const auto findsAny = [this](ListKind list) { return !found_[list].empty(); };
    const auto findsByName = [&](ListKind list) {
        return findsAny(list) && foldName(commonOf(*findEntry(*pack_, found_[list].front())).name) == typed;
    };
    const auto* better = std::ranges::find_if(listsByInterest, findsByName);
    if (better == listsByInterest.end() && !findsAny(list_) && !typed.isEmpty())
        better = std::ranges::find_if(listsByInterest, findsAny);
    const ListKind list = better == listsByInterest.end() || findsByName(list_) ? list_ : *better;
    setList(list);
    if (!typed.isEmpty() && first()) {
        const QScopedValueRollback quiet(updating_, true);
        view_->select(0);
        current_ = first();
        emit found(*current_);
    }
    view_->scrollTo(view_->currentIndex());
}

void EntryBrowser::findAll() {
    TextSearch words(*pack_, search_->text());
    for (const ListKind list : every<ListKind>) {
        found_[list] =
            findEntries(*pack_, list, words, showRetired_->isChecked() ? Retired::Shown : Retired::Hidden);
        listButtons_[list]->setText(fill(Tr::tr("%1 %2"), labelOf(list), found_[list].size()));
    }
    bool anyRetired = false;
    forEachList(pack_->data(),
                [&](const auto& items) { anyRetired |= std::ranges::any_of(items, &Entry::retired); });
    showRetired_->setVisible(anyRetired);
}

void EntryBrowser::showRows() {
    const QScopedValueRollback quiet(updating_, true);
    rows_ = found_[list_];
    const Field<AnyEntry>* order = sortField();
    if (order != nullptr)
        sortByField(rows_, *pack_, *order);
    view_->setRows(std::ssize(rows_), [pack = pack_, keys = rows_, order](int row) {
        ListRow shown = entryRow(*pack, keys[row]);
        if (order != nullptr && order->type == FieldType::Integer)
            shown.figure = order->get(*findEntry(*pack, keys[row])).toString();
        return shown;
    });
    const auto marked = std::ranges::find(rows_, current_);
    view_->select(marked == rows_.end() ? -1 : static_cast<int>(marked - rows_.begin()));
    nothing_->setText(fill(search_->text().isEmpty() ? Tr::tr("This pack has no %1 yet.")
                                                     : Tr::tr("No %1 fits this search."),
                           nounOf(list_)));
    nothing_->setVisible(rows_.empty());
}

void EntryBrowser::chooseFirst() {
    view_->scrollToTop();
    emit chosen(first());
}

const Field<AnyEntry>* EntryBrowser::sortField() const {
    return findField(fieldsOf(list_), order_->currentData().toString());
}

} // namespace tensai::gui
