#pragma once

#include "app/gui/documents/teams_document.h"
#include "app/gui/documents/worksheet.h"
#include "calc/explain/naming.h"
#include "calc/preview/grid.h"

#include <QTimer>

namespace tensai::gui {

/// One position and what follows from it at once. Immutable, so a worker may keep it.
struct Scene {
    Scene(PackPtr ofPack, const Position& position, Trades trades);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    const State& state() const { return setup.start(); }
    QString nameOf(Side side) const { return naming.active(state(), side); }
    QString nameOf(Side side, Command command) const { return naming.command(state(), side, command); }

    const PackPtr pack;
    const Setup setup;
    const Naming naming;
    const Grid grid;
};

using ScenePtr = std::shared_ptr<const Scene>;

enum class Colouring : std::uint8_t { ThisTurn, LongRun };

/// How the calculation is looked at. Remembered, but never undone.
struct CalculatorSettings {
    Trades trades = Trades::Hidden;
    Colouring colouring = Colouring::ThisTurn;
    std::optional<int> depth; ///< None to look as far ahead as a moment allows.

    bool operator==(const CalculatorSettings&) const = default;
};

/// The calculator's worksheet for the pack in use. It follows the pack, its house rules and the saved teams
/// that it came from, and is remembered shortly after each change, one for each family of packs.
class CalculationDocument : public QObject {
    Q_OBJECT

public:
    CalculationDocument(Workspace& workspace, const TeamsDocument& teams, QObject* parent = nullptr);

    QUndoStack& undoStack() { return undoStack_; }
    const PackPtr& pack() const { return pack_; }

    /// Null only if the pack has no creature; then there is no worksheet either.
    const ScenePtr& scene() const { return scene_; }
    const Worksheet& sheet() const { return *sheet_; }

    /// One undo step, unless it changes nothing. Edits in a row with one `mergeKey` share a step.
    void edit(const QString& undoText, const std::function<void(Worksheet&)>& change,
              const QString& mergeKey = {});

    /// The cell that was chosen, or while that cannot be played the nearest. Null when the battle is over.
    const Cell* cell() const;
    void choose(Commands commands);

    /// How the luck falls in the chosen cell.
    Luck luck() const { return luck_; }
    void setLuck(Luck luck);

    /// The chosen cell's course in the order that `luck` has, without its chance knocks.
    const Course& course() const;

    /// Makes what comes of the chosen cell the new position.
    void play();

    const CalculatorSettings& settings() const { return settings_; }
    void setSettings(const CalculatorSettings& settings);

    /// Remembers now what it would have shortly.
    void flush();

signals:
    /// The scene, and with it anything else.
    void sheetChanged();
    /// Only the chosen cell or its luck.
    void choiceChanged();
    void settingsChanged();
    void warned(const QString& message);

private:
    class Edit;

    void load();
    void followWorkspace();
    void show(const Pack& madeUnder, const std::optional<Worksheet>& sheet);
    void remember();
    QString memoryKey() const;

    Workspace& workspace_;
    const TeamsDocument& teams_;
    QUndoStack undoStack_;
    QTimer memoryDelay_;
    PackPtr pack_;
    std::optional<Worksheet> sheet_;
    ScenePtr scene_;
    Luck luck_;
    CalculatorSettings settings_;
};

} // namespace tensai::gui
