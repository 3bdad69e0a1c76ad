#pragma once

#include "app/gui/shell/page.h"
#include "calc/arena/cast.h"

class QCheckBox;
class QMenu;
class QPushButton;
class QSpinBox;

namespace tensai::gui {

/// Chooses who fights: each side a saved team or one creature, or a stage in place of the second; and the
/// seed.
class MatchupBar : public QWidget {
    Q_OBJECT

public:
    explicit MatchupBar(const Context& context);

    /// None stands for the comparison of all. It does not signal.
    void setSystem(std::optional<arena::System> system);

    /// Throws an `Error` if a stage does not fit the pack in use.
    arena::Matchup matchup() const;
    std::uint64_t seed() const;

    /// Throws an `Error`, and then changes nothing.
    void useStageFile(const QByteArray& json);

    /// Remembers that the stage's reward has been won.
    void markWon(const arena::Stage& stage);

signals:
    void changed();

    /// One has been chosen under a system that has no field.
    void stageNeedsField();

private:
    /// A saved team, one creature, or whatever there is.
    using Entrant = std::variant<std::monostate, TeamId, CreatureId>;

    /// A built-in stage's index, or a file's content.
    using StageSource = std::variant<std::size_t, QByteArray>;

    Team teamOf(Side side) const;
    std::optional<arena::Stage> stage() const;
    void fillMenu(QMenu& menu, Side side);
    void addStages(QMenu& menu);
    void openStageFile();
    void enter(Side side, Entrant entrant);
    void useStage(StageSource source);
    void followLibrary();
    void refresh();

    Context context_;
    std::optional<arena::System> system_;
    PerSide<Entrant> entrants_;
    std::optional<StageSource> stage_;
    PackPtr packShown_;
    PerSide<std::vector<Member>> membersShown_;
    PerSide<QPushButton*> choosers_;
    QCheckBox* addsThreat_;
    QSpinBox* seed_;
};

} // namespace tensai::gui
