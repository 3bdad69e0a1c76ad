#include "app/gui/documents/calculation_document.h"

#include "calc/solver/value.h"
#include "model/error.h"
#include "model/text.h"

#include <QJsonDocument>

namespace tensai::gui {
namespace {

constexpr int calculationUndoLimit = 1000;

QJsonObject writeSettings(const CalculatorSettings& settings) {
    return {{"trades", settings.trades == Trades::Shown},
            {"longRun", settings.colouring == Colouring::LongRun},
            {"depth", settings.depth.value_or(0)}};
}

CalculatorSettings readSettings(const QJsonObject& object) {
    const int depth = object["depth"].toInt();
    return {.trades = object["trades"].toBool() ? Trades::Shown : Trades::Hidden,
            .colouring = object["longRun"].toBool() ? Colouring::LongRun : Colouring::ThisTurn,
            .depth = depth > 0 ? std::optional(std::min(depth, maxDepth)) : std::nullopt};
}

} // namespace

Scene::Scene(PackPtr ofPack, const Position& position, Trades trades)
    : pack(std::move(ofPack)), setup(*pack, position), naming(setup), grid(setup, setup.start(), trades) {}

/// Swaps the document's worksheet with the one that it holds, which both does and undoes it.
class CalculationDocument::Edit : public QUndoCommand {
public:
    Edit(CalculationDocument& document, const QString& text, Worksheet sheet, QString mergeKey)
        : QUndoCommand(text), document_(document), pack_(document.pack_), sheet_(std::move(sheet)),
          mergeKey_(std::move(mergeKey)) {}

    void redo() override {
        const PackPtr madeUnder = std::exchange(pack_, document_.pack_);
        document_.show(*madeUnder, std::exchange(sheet_, document_.sheet()));
    }
    void undo() override { redo(); }

    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const Edit*>(next)->mergeKey_ == mergeKey_;
    }

private:
    CalculationDocument& document_;
    PackPtr pack_;
    Worksheet sheet_;
    QString mergeKey_;
};

CalculationDocument::CalculationDocument(Workspace& workspace, const TeamsDocument& teams, QObject* parent)
    : QObject(parent), workspace_(workspace), teams_(teams), pack_(teams.pack()) {
    undoStack_.setUndoLimit(calculationUndoLimit);
    // It only gathers the changes of one event, since the status bar says "Saved" until it fires.
    memoryDelay_.setSingleShot(true);
    connect(&memoryDelay_, &QTimer::timeout, this, &CalculationDocument::remember);
    // The teams reload for every change of pack, and only then are they of the new one.
    connect(&teams, &TeamsDocument::reloaded, this, &CalculationDocument::followWorkspace);
    connect(&teams, &TeamsDocument::teamsAdded, this, &CalculationDocument::followWorkspace);
    connect(&teams, &TeamsDocument::teamsChanged, this, &CalculationDocument::followWorkspace);
    connect(&teams, &TeamsDocument::teamsRemoved, this, &CalculationDocument::followWorkspace);
    load();
}

void CalculationDocument::edit(const QString& undoText, const std::function<void(Worksheet&)>& change,
                               const QString& mergeKey) {
    if (!sheet_)
        return;
    Worksheet changed = *sheet_;
    change(changed);
    if (changed == *sheet_)
        return;
    changed.markEdits(teams_);
    undoStack_.push(new Edit(*this, undoText, std::move(changed), mergeKey));
}

const Cell* CalculationDocument::cell() const {
    const auto opening = scene_ ? scene_->grid.opening() : std::nullopt;
    if (!opening)
        return nullptr;
    const Grid& grid = scene_->grid;
    PerSide<int> at;
    for (const Side side : every<Side>) {
        const auto wanted = grid.find(side, sheet_->calculation.chosen.value_or(*opening)[side]);
        at[side] =
            wanted && !grid.choices(side)[*wanted].hindrance ? *wanted : *grid.find(side, (*opening)[side]);
    }
    return grid.at(at[Side::First], at[Side::Second]);
}

void CalculationDocument::choose(Commands commands) {
    if (std::exchange(sheet_->calculation.chosen, commands) == commands)
        return;
    luck_.knocksOffBalance = {};
    memoryDelay_.start();
    emit choiceChanged();
}

void CalculationDocument::setLuck(Luck luck) {
    if (std::exchange(luck_, luck) != luck)
        emit choiceChanged();
}

const Course& CalculationDocument::course() const {
    return luck_.winsSpeedTie == Side::First ? cell()->courses.front() : cell()->courses.back();
}

void CalculationDocument::play() {
    const Commands commands = cell()->commands;
    const Position after =
        scene_->setup.positionOf(courseOf(scene_->setup, scene_->state(), commands, luck_).after);
    sheet_->calculation.chosen = commands;
    edit(fill(Tr::tr("play %1 against %2"), scene_->nameOf(Side::First, commands[Side::First]),
              scene_->nameOf(Side::Second, commands[Side::Second])),
         [&](Worksheet& sheet) { sheet.calculation.position = after; });
}

void CalculationDocument::setSettings(const CalculatorSettings& settings) {
    const CalculatorSettings old = std::exchange(settings_, settings);
    if (old == settings)
        return;
    if (old.trades != settings.trades)
        show(*pack_, sheet_);
    memoryDelay_.start();
    emit settingsChanged();
}

void CalculationDocument::flush() {
    if (memoryDelay_.isActive())
        remember();
}

void CalculationDocument::remember() {
    memoryDelay_.stop();
    if (!sheet_)
        return;
    QJsonObject memory = writeWorksheet(*pack_, *sheet_);
    memory["settings"] = writeSettings(settings_);
    workspace_.remember(memoryKey(), QString::fromUtf8(QJsonDocument(memory).toJson(QJsonDocument::Compact)));
}

void CalculationDocument::load() {
    std::optional<Worksheet> sheet;
    try {
        if (const auto text = workspace_.recall(memoryKey())) {
            const QJsonObject memory = QJsonDocument::fromJson(text->toUtf8()).object();
            settings_ = readSettings(memory["settings"].toObject());
            sheet = readWorksheet(*pack_, memory);
        }
    } catch (const Error& error) {
        // Later, since nobody is listening yet while the document is being made.
        QTimer::singleShot(0, this, [this, cause = error.message()] {
            emit warned(fill(Tr::tr("The last calculation could not be opened. %1"), cause));
        });
    }
    show(*pack_, sheet);
    memoryDelay_.stop();
    emit settingsChanged();
}

void CalculationDocument::followWorkspace() {
    if (sheet_ && teams_.pack() == pack_) {
        Worksheet followed = *sheet_;
        followed.follow(teams_);
        if (followed == *sheet_)
            return;
    }
    if (sameName(teams_.pack()->family(), pack_->family())) {
        const PackPtr old = std::exchange(pack_, teams_.pack());
        show(*old, sheet_);
        return;
    }
    flush();
    undoStack_.clear();
    pack_ = teams_.pack();
    load();
}

void CalculationDocument::show(const Pack& madeUnder, const std::optional<Worksheet>& sheet) {
    std::optional<Worksheet> next =
        sheet && &madeUnder != pack_.get() ? sheet->refitted(madeUnder, *pack_) : sheet;
    if (!next)
        next = Worksheet::opening(teams_);
    if (next)
        next->follow(teams_);
    else
        undoStack_.clear();
    if (next != sheet_)
        memoryDelay_.start();
    sheet_ = std::move(next);
    scene_ =
        sheet_ ? std::make_shared<Scene>(pack_, sheet_->calculation.position, settings_.trades) : nullptr;
    luck_.knocksOffBalance = {};
    emit sheetChanged();
}

QString CalculationDocument::memoryKey() const {
    return "calculator/" + foldName(pack_->family());
}

} // namespace tensai::gui
