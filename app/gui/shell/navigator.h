#pragma once

#include "app/gui/theme/colors.h"
#include "db/records.h"
#include "model/formats/calculation_text.h"

#include <QObject>

#include <functional>
#include <variant>

namespace tensai::gui {

/// In the order of the rail.
enum class PageId : std::uint8_t { Teams, Calculator, Matchups, Battle, Dex, Arena };

/// The searches that the Matchups page offers.
enum class Improvement : std::uint8_t { Build, Completion, Swap };

/// What one page may ask of another. The window shows `page` and hands it the request.
namespace request {

struct ShowTeam {
    static constexpr PageId page = PageId::Teams;
    TeamId team{};
    Place member = 0;
};

/// Pasted or dropped team text or codes, to be shown before they are added.
struct ImportTeams {
    static constexpr PageId page = PageId::Teams;
    QString text;
};

/// Puts a saved team on the user's side.
struct CalculateWithTeam {
    static constexpr PageId page = PageId::Calculator;
    TeamId team{};
    Place active = 0;
};

/// A position in the ids of the pack in use.
struct Calculate {
    static constexpr PageId page = PageId::Calculator;
    Calculation calculation;
    std::optional<int> depth; ///< To show the value at exactly this depth.
};

/// A saved team's matchups, or a search for a better team.
struct Analyse {
    static constexpr PageId page = PageId::Matchups;
    TeamId team{};
    std::optional<Improvement> task;
    Place member = 0;
};

/// A pasted or dropped battle message or replay.
struct TakeBattleText {
    static constexpr PageId page = PageId::Battle;
    QString text;
};

/// An entry of the pack in use.
struct ShowEntry {
    static constexpr PageId page = PageId::Dex;
    ListKind list{};
    int id = 0;
};

/// A pasted, dropped or opened sheet, to be shown before it changes the pack.
struct ImportSheet {
    static constexpr PageId page = PageId::Dex;
    QString name; ///< Of its file, if it has one.
    QString text;
};

} // namespace request

using Request =
    std::variant<request::ShowTeam, request::ImportTeams, request::CalculateWithTeam, request::Calculate,
                 request::Analyse, request::TakeBattleText, request::ShowEntry, request::ImportSheet>;

/// How pages reach the window, and through it each other.
class Navigator : public QObject {
    Q_OBJECT

public:
    void go(const Request& request) { emit requested(request); }

    /// A passing word in the status bar.
    void notify(const QString& message, Tone tone = Tone::Good) { emit notified(message, tone); }

    /// Puts text on the clipboard and says so.
    void copy(const QString& text, const QString& confirmation);

    /// Says that a file has been saved, when called with its path.
    std::function<void(const QString& path)> tellingOfFile();

    /// The team that the user last worked on, which other pages start from. It may have been deleted.
    std::optional<TeamId> currentTeam() const { return currentTeam_; }
    void setCurrentTeam(std::optional<TeamId> team);

signals:
    void requested(const tensai::gui::Request& request);
    void notified(const QString& message, tensai::gui::Tone tone);
    void currentTeamChanged();

private:
    std::optional<TeamId> currentTeam_;
};

} // namespace tensai::gui
