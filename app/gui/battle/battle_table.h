#pragma once

#include "app/gui/battle/match.h"
#include "app/gui/shell/page.h"

#include <QPointer>

namespace tensai::gui {

class BattleToolbar;
class Card;
class FighterPanel;
class ReplayBar;
class ReviewPanel;
class BattleSidebar;

/// An open battle. Its widgets are given views, which hold nothing that the onlooker may not know.
class BattleTable : public QWidget {
    Q_OBJECT

public:
    BattleTable(const Context& context, BattleSession session);

    Match& match() { return match_; }

    /// Puts this player's last chat message on the clipboard.
    void copyMessage();

signals:
    void left();
    void pasteAsked();
    void branched(const tensai::BattleRecord& record);

private:
    std::size_t lastMoment() const;
    void showLatest();

    /// Also takes in whatever has changed in the match.
    void showAfresh(std::size_t moment);
    void showMoment(std::size_t moment);
    void showField(std::size_t moment);
    void showDesk(std::size_t moment);
    QWidget* makeDesk(bool lookingBack);
    QWidget* makeReview();
    void copyRound();

    Context context_;
    Match match_;
    BattleToolbar* toolbar_;
    PerSide<FighterPanel*> fighters_;
    QWidget* field_;
    ReplayBar* replay_;
    BattleSidebar* side_;
    Card* desk_;
    QPointer<ReviewPanel> review_;
};

} // namespace tensai::gui
