#pragma once

#include "app/gui/shell/page.h"
#include "calc/analysis/choices.h"

class QLineEdit;

namespace tensai::gui {

class GlanceView;
class MemberEditor;
class MemberStrip;
class Picker;
class ProblemsView;
class TeamHeader;

/// One saved team: its header, its six places, the chosen member beside the picker, and the glance.
class TeamEditor : public QWidget {
    Q_OBJECT

public:
    explicit TeamEditor(const Context& context);

    /// If it has changed since it was last shown here, as by undo, goes to what changed.
    void showTeam(const SavedTeam& saved);

    /// A member, or the first empty place.
    void showMember(Place place);

    /// Gives the picker the keyboard.
    void startPicking(const QString& typed = {});

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();
    void goToDifference(const std::vector<Member>& before);
    void refreshTeam();
    void refreshMember();
    void showField(BuildField field);
    Draft draft() const { return {pack_, team_.members, place_}; }

    void commit(const Team& team, const QString& undoText,
                TeamsDocument::Merge merge = TeamsDocument::Merge::No);
    void takePick(const Member& member);
    void moveMember(Place from, Place to);
    void removeMember(Place place);
    void setNickname(const QString& nickname);
    void goToProblem(std::optional<Place> member);

    const Context& context_;
    PackPtr pack_;
    TeamId id_{};
    Team team_;
    Place place_ = 0;
    BuildField field_ = BuildField::Creature;
    std::map<TeamId, std::vector<Member>> lastSeen_;

    TeamHeader* header_;
    MemberStrip* strip_;
    QLineEdit* nickname_;
    MemberEditor* member_;
    Picker* picker_;
    ProblemsView* problems_;
    GlanceView* glance_;
    QWidget* memberCard_ = nullptr;
    QWidget* glanceCard_ = nullptr;
};

} // namespace tensai::gui
