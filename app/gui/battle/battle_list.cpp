#include "app/gui/battle/battle_list.h"

#include "app/gui/battle/battle_request.h"
#include "app/gui/battle/replay_export.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "db/library.h"
#include "model/text.h"

#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace tensai::gui {

class BattleListModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setBattles(std::vector<BattleSummary> battles) {
        beginResetModel();
        battles_ = std::move(battles);
        endResetModel();
    }
    const std::vector<BattleSummary>& battles() const { return battles_; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(battles_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(titles_.size()); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? titles_[section] : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        const BattleSummary& battle = battles_[index.row()];
        switch (index.column()) {
        case 0: return versusText(battle.players, battle.teams);
        case 1: return labelOf(battle.mode);
        case 2: return standingText(battle.standing, battle.players, battle.homeSide);
        default: return QLocale().toString(battle.started.toLocalTime(), QLocale::ShortFormat);
        }
    }

private:
    QStringList titles_{Tr::tr("Teams"), Tr::tr("Kind"), Tr::tr("Result"), Tr::tr("Started")};
    std::vector<BattleSummary> battles_;
};

namespace {

class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(2 * wideGap, wideGap);
    }
};

/// A step that was refused can be taken again, since each does nothing if it has nothing to do.
class BattleDeletion : public QUndoCommand {
public:
    BattleDeletion(LibraryQueue& queue, BattleId id, QWidget& list, std::function<void()> done)
        : QUndoCommand(Tr::tr("Delete a battle")), queue_(queue),
          battle_(std::make_shared<Whereabouts>(Whereabouts{id})), list_(list), done_(std::move(done)) {}

    void redo() override {
        request(Tr::tr("The battle was not deleted."), [](db::BattleStore store, Whereabouts& battle) {
            if (!battle.deleted)
                battle.deleted = store.remove(battle.id);
        });
    }

    void undo() override {
        request(Tr::tr("The battle was not brought back."), [](db::BattleStore store, Whereabouts& battle) {
            if (battle.deleted)
                battle = {store.add(*battle.deleted).id};
        });
    }

private:
    struct Whereabouts {
        BattleId id;
        std::optional<SavedBattle> deleted;
    };

    void request(const QString& failure, void (*step)(db::BattleStore, Whereabouts&)) {
        const auto task = [step, battle = battle_, done = done_](db::Library& library) {
            step(library.battles(), *battle);
            return done;
        };
        queue_.request(&list_, task, showingError(&list_, failure));
    }

    LibraryQueue& queue_;
    std::shared_ptr<Whereabouts> battle_; ///< Only the queue's thread touches it.
    QWidget& list_;
    std::function<void()> done_;
};

} // namespace

BattleList::BattleList(const Context& context, QUndoStack& undoStack)
    : context_(context), undoStack_(undoStack), model_(new BattleListModel(this)),
      view_(named(new QTreeView, "battleList", Tr::tr("Your battles"))),
      empty_((new Label(Tr::tr("Every battle is saved here as it goes, to take up again or to watch."),
                        TextStyle::Body, Tone::Muted))
                 ->wrapped()) {
    view_->setModel(model_);
    view_->setItemDelegate(new RoomyCells(view_));
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAllColumnsShowFocus(true);
    view_->header()->setStretchLastSection(false);
    view_->header()->setResizeContentsPrecision(50);
    view_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    empty_->setAlignment(Qt::AlignCenter);

    QPushButton* importing = button("importReplay", Tr::tr("Open a replay file"), "folder");
    QPushButton* open = button("openBattle", Tr::tr("Open"), "play-fill");
    QPushButton* exporting = button("exportBattle", Tr::tr("Export"), "box-arrow-up");
    QPushButton* remove = button("deleteBattle", Tr::tr("Delete"), "trash");
    buttons_ = holding(row({open, exporting, Stretch{}, remove}));
    setLayout(column({row({new Label(Tr::tr("Your battles"), TextStyle::Title), Stretch{}, importing}),
                      {view_, 1},
                      {empty_, 1},
                      buttons_},
                     wideGap));

    const auto openCurrent = [this] { emit opened(current()); };
    connect(view_, &QTreeView::activated, this, openCurrent);
    connect(open, &QPushButton::clicked, this, openCurrent);
    connect(importing, &QPushButton::clicked, this, &BattleList::importAsked);
    connect(exporting, &QPushButton::clicked, this, &BattleList::exportCurrent);
    connect(remove, &QPushButton::clicked, this, &BattleList::removeCurrent);
    (new QShortcut(QKeySequence::Delete, view_, this, &BattleList::removeCurrent, Qt::WidgetShortcut))
        ->setAutoRepeat(false);
    connect(&context.workspace, &Workspace::libraryChanged, this, &BattleList::reload);
}

void BattleList::showEvent(QShowEvent* /*event*/) {
    reload();
}

void BattleList::reload() {
    if (!isVisible())
        return;
    const int rowBefore = view_->currentIndex().row();
    const BattleId before = rowBefore >= 0 ? current() : BattleId{};
    const std::size_t count = model_->battles().size();
    attempt(this, Tr::tr("The battles cannot be listed."),
            [this] { model_->setBattles(context_.workspace.library().battles().all()); });
    const std::vector<BattleSummary>& battles = model_->battles();
    // A new battle is at the top, and a deleted one leaves its row to a neighbour.
    int chosen = 0;
    if (battles.size() <= count) {
        const auto same = std::ranges::find(battles, before, &BattleSummary::id);
        chosen = same != battles.end() ? static_cast<int>(same - battles.begin())
                                       : std::min(rowBefore, static_cast<int>(battles.size()) - 1);
    }
    view_->setCurrentIndex(model_->index(chosen, 0));
    view_->setVisible(!battles.empty());
    buttons_->setVisible(!battles.empty());
    empty_->setVisible(battles.empty());
}

BattleId BattleList::current() const {
    return model_->battles()[view_->currentIndex().row()].id;
}

void BattleList::exportCurrent() {
    const auto ask = [this](const BattleSession& session) {
        askToExportReplay(*this, context_.navigator, session);
    };
    requestBattle(context_.workspace.queue(),
                  [id = current()](db::Library& library) { return BattleSession(library, id); },
                  {this, ask, showingError(this, Tr::tr("No replay was exported."))});
}

void BattleList::removeCurrent() {
    undoStack_.push(new BattleDeletion(context_.workspace.queue(), current(), *this, [this] { reload(); }));
}

} // namespace tensai::gui
