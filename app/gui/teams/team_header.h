#pragma once

#include "app/gui/shell/page.h"
#include "model/legality.h"

class QLineEdit;
class QPushButton;

namespace tensai::gui {

class Label;

/// Shows a text in a field without disturbing someone who is typing it there.
void showTyped(QLineEdit& field, const QString& text);

/// A team's name, its legality and its code, with the ways to take it elsewhere.
class TeamHeader : public QWidget {
    Q_OBJECT

public:
    explicit TeamHeader(const Context& context);

    void setTeam(const Team& team, const std::vector<TeamProblem>& problems);

signals:
    void nameTyped(const QString& name);
    void nameEntered();
    void calculatorAsked();
    void analysisAsked(std::optional<tensai::gui::Improvement> task);

private:
    QPushButton* makeImproveButton();

    const Context& context_;
    Team team_;
    QLineEdit* name_;
    Label* standing_;
    QLineEdit* code_;
    QPushButton* calculate_;
};

} // namespace tensai::gui
