#pragma once

#include "app/gui/arena/playback.h"
#include "app/gui/shell/page.h"

class QStackedWidget;
class QTabBar;

namespace tensai::gui {

class SystemComparison;
class Label;
class MatchupBar;

/// The same teams under four other battle systems: played, watched or compared.
class ArenaPage : public Page {
    Q_OBJECT

public:
    explicit ArenaPage(const Context& context);

    /// Takes a stage.
    bool takeText(const QString& text) override;

    const Playback& playback() const { return *playback_; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// None for the comparison.
    std::optional<arena::System> system() const;

    void showSystem();
    void load(Playback::Role role = Playback::Role::Player);
    void start(Playback::Role role);
    void showHint();
    void awardPrize();

    Context context_;
    Playback* playback_;
    QTabBar* tabs_;
    MatchupBar* matchup_;
    QWidget* starters_ = nullptr;
    Label* about_;
    Label* hint_;
    QStackedWidget* views_;
    QWidget* duel_;
    QWidget* field_;
    SystemComparison* comparison_;
    Label* obstacle_;
    QWidget* controls_;
};

} // namespace tensai::gui
