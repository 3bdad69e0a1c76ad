#pragma once

#include "app/gui/matchups/analysis_tab.h"
#include "calc/analysis/suggestions.h"

class QBoxLayout;

namespace tensai::gui {

class Prose;

/// What a search found, what it fixes and gives up, and the button that applies it.
class SuggestionCard : public QWidget {
    Q_OBJECT

public:
    SuggestionCard();

    void setSuggestion(const Subject& subject, Suggestion suggestion);
    const Suggestion& suggestion() const { return suggestion_; }

signals:
    void applied();

private:
    Suggestion suggestion_;
    Label* title_;
    Label* score_;
    QPushButton* apply_;
    QBoxLayout* members_;
    Prose* flips_;
};

} // namespace tensai::gui
