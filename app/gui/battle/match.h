#pragma once

#include "app/gui/battle/battle_request.h"
#include "app/gui/widgets/job.h"

#include <QTimer>

namespace tensai::gui {

/// Whose turn it is at the screen. It holds a choice until the other side's is in, and tells nobody of it.
/// A step is shown only once the queue has saved it, since a sealed choice must never be made twice.
class Match : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t {
        Handover, ///< The screen is passing to `chooser`.
        Choosing,
        Thinking, ///< The sparring partner is.
        Refereeing,
        Messaging, ///< The next chat message is the opponent's.
        Finished,
    };

    Match(LibraryQueue& queue, BattleSession session);

    const BattleSession& session() const { return session_; }
    Stage stage() const;
    Side chooser() const { return chooser_; }

    /// Whose secrets the screen may show.
    std::optional<Side> onlooker() const;

    void takeScreen();
    void choose(Command command);
    void referee(Commands commands, const SetLuck& luck);
    void concede(Side side);
    void receive(const ChatMessage& message);

    /// Takes in what another window has played.
    void refresh(const Refusal& refusal);

signals:
    void changed();

    /// A new chat message is saved, and ready to be sent.
    void wrote();

    /// A step was refused or could not be saved, and has changed nothing.
    void failed(const QString& heading, const QString& message);

private:
    using SessionStep = std::function<void(BattleSession&)>;

    void advance(const QString& failure, SessionStep step);
    BattleWork workOn(SessionStep step) const;
    void takeBack();
    void beginRound();
    void askPartner();
    void playIfBothChose();

    LibraryQueue& queue_;
    BattleSession session_;
    int stepsWaiting_ = 0;
    PerSide<std::optional<Command>> chosen_;
    Side chooser_{};
    bool handedOver_ = false;
    QTimer pause_;
    Job partner_;
};

} // namespace tensai::gui
