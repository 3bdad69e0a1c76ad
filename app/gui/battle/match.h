#pragma once

#include "app/core/battle_session.h"
#include "app/gui/widgets/job.h"

#include <QTimer>

namespace tensai::gui {

/// Whose turn it is at the screen. It holds a choice until the other side's is in, and tells nobody of it.
/// Whatever fails throws an `Error`.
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

    explicit Match(BattleSession session);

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
    void refresh();

signals:
    void changed();

    /// A new chat message is saved, and ready to be sent.
    void wrote();

    /// A turn that waited for the sparring partner could not be saved.
    void failed(const QString& message);

private:
    void advance(const std::function<void()>& step);
    void beginRound();
    void askPartner();
    void playIfBothChose();
    void playOrReport();

    BattleSession session_;
    PerSide<std::optional<Command>> chosen_;
    Side chooser_{};
    bool handedOver_ = false;
    QTimer pause_;
    Job partner_;
};

} // namespace tensai::gui
