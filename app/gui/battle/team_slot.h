#pragma once

#include "app/gui/shell/page.h"

namespace tensai::gui {

class TileButton;

/// One side's team for a new battle: a saved one, or a surprise.
class TeamSlot : public QWidget {
    Q_OBJECT

public:
    /// Its buttons are named `namePrefix` and "Team" or "Surprise".
    TeamSlot(const Context& context, const QString& namePrefix);

    void setTeam(std::optional<TeamId> team);

    /// Whether the user has set it, which no default should undo.
    bool isChosen() const { return chosen_; }

    /// Keeps its members off the screen.
    void setSecret(bool secret);

    /// `seed` draws the surprise.
    Team team(std::uint64_t seed) const;

private:
    const SavedTeam* saved() const;
    void refresh();

    Context context_;
    std::optional<TeamId> team_;
    bool chosen_ = false;
    bool secret_ = false;
    TileButton* tile_;
};

} // namespace tensai::gui
