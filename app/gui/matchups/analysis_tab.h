#pragma once

#include "app/gui/documents/opposition.h"
#include "app/gui/shell/page.h"
#include "app/gui/widgets/data_table_view.h"
#include "app/gui/widgets/job.h"

class QComboBox;
class QProgressBar;

namespace tensai::gui {

class Label;

/// The team that the page is about, and whom it meets.
struct Subject {
    PackPtr pack;
    TeamId id{};
    std::vector<Member> members;
    Opposition opposition;
    std::vector<Member> opponents;
};

using SubjectPtr = std::shared_ptr<const Subject>;

/// The position that a cell of a table stands for, if any.
using DuelAt = std::function<std::optional<Position>(std::size_t row, std::size_t column)>;

struct Findings {
    QString headline;
    DataTable table;
    DuelAt duelAt;
};

/// The headline of findings that are not whole yet.
QString workingText();

/// What a tab's work has at hand on its own thread.
struct Analysis {
    SubjectPtr subject;
    const Pack& pack;
    Duels& duels;
    const Job::Run& run;
    Progress progress;

    /// Hands findings, whole or so far, to the window.
    std::function<void(Findings)> show;
};

/// One tab of the Matchups page: a headline and a table, worked out in the background while it is in view.
/// What it showed goes as soon as anything that it depends on changes.
class AnalysisTab : public QWidget {
    Q_OBJECT

public:
    void setSubject(SubjectPtr subject);

    /// Takes in a new subject now, not when it is next shown.
    void catchUp();

signals:
    void finished();

protected:
    /// It must own whatever it reads.
    using Work = std::function<void(const Analysis&)>;

    /// The headline is named `name` and "Headline"; for the rest, see `DataTableView`.
    AnalysisTab(const Context& context, const QString& name, const QString& title);

    /// Brings the controls in line with a new subject.
    virtual void adopt() {}

    /// What to do as the controls stand, or else `nothing(why)`. It also clears whatever else the tab shows.
    virtual Work plan() = 0;

    Work nothing(const QString& why);

    /// Why there is no duel to solve, if that is so.
    std::optional<QString> obstacle() const;

    /// After a control has changed.
    void restart();

    /// The headline and the table, with any controls above them.
    QLayout* results(QLayout* controls = nullptr);

    /// A list of names that restarts the work when another is chosen.
    QComboBox* chooser(const char* objectName, const QString& accessibleName);

    /// Keeps the chosen place, and signals nothing.
    void offer(QComboBox& box, std::span<const Member> members) const;

    /// Edits the team in one step that Undo reverses.
    void replaceMembers(const std::vector<Member>& members, const QString& step);

    const Context& context() const { return context_; }
    const Subject& subject() const { return *subject_; }
    DataTableView& view() const { return *view_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void start(Work work);
    void display(Findings findings);
    void openDuel(std::size_t row, std::size_t column);

    const Context& context_;
    SubjectPtr subject_;
    bool adopted_ = true;
    bool stale_ = false;
    DuelAt duelAt_;
    Label* headline_;
    QProgressBar* progress_;
    DataTableView* view_;
    Job job_;
};

} // namespace tensai::gui
