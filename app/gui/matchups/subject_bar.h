#pragma once

#include "app/gui/matchups/analysis_tab.h"

class QSpinBox;

namespace tensai::gui {

/// Chooses the team, its opponents and the depth, in one sentence across the top of the page.
class SubjectBar : public QWidget {
    Q_OBJECT

public:
    explicit SubjectBar(const Context& context);

    const OppositionChoice& choice() const { return choice_; }

    /// `team` may be null.
    void showSubject(const SavedTeam* team, const Opposition& opposition);

signals:
    /// The opponents or the depth. Another team becomes the navigator's current one.
    void changed();

private:
    QMenu* makeOpponentsMenu();
    void choose(OppositionChoice::Kind kind);
    void editList();

    const Context& context_;
    OppositionChoice choice_;
    QPushButton* team_;
    QPushButton* opponents_;
    QSpinBox* depth_;
};

} // namespace tensai::gui
