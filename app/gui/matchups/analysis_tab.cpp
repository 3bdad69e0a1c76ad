#include "app/gui/matchups/analysis_tab.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"
#include "model/text.h"

#include <QComboBox>
#include <QProgressBar>

namespace tensai::gui {

QString workingText() {
    return Tr::tr("Working it out…");
}

AnalysisTab::AnalysisTab(const Context& context, const QString& name, const QString& title)
    : context_(context), headline_(new Label({}, TextStyle::Strong)), progress_(new QProgressBar),
      view_(new DataTableView(name, title)) {
    setObjectName(name + "Tab");
    setAccessibleName(title);
    headline_->setObjectName(name + "Headline");
    progress_->setObjectName(name + "Progress");
    progress_->setAccessibleName(Tr::tr("How much has been worked out"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(160, gap);
    progress_->hide();
    connect(&view_->grid(), &DataGrid::opened, this, &AnalysisTab::openDuel);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        display({});
        nothing(message);
    });
    connect(&job_, &Job::finished, this, [this] {
        progress_->hide();
        view_->setComplete(true);
        emit finished();
    });
}

void AnalysisTab::setSubject(SubjectPtr subject) {
    subject_ = std::move(subject);
    adopted_ = false;
    restart();
}

void AnalysisTab::catchUp() {
    if (!std::exchange(adopted_, true))
        adopt();
}

AnalysisTab::Work AnalysisTab::nothing(const QString& why) {
    view_->grid().setTable({}, {});
    view_->grid().setEmptyText(why);
    return {};
}

std::optional<QString> AnalysisTab::obstacle() const {
    if (subject_->opponents.empty())
        return fill(Tr::tr("There is nobody in %1 yet. Choose other opponents above."),
                    subject_->opposition.name());
    if (subject_->members.empty())
        return Tr::tr(
            "This team has no members yet. Add some on the Teams page, or let Improve choose them.");
    return std::nullopt;
}

void AnalysisTab::restart() {
    job_.cancel();
    stale_ = !isVisible();
    // A tab can be shown, or hear of another pack, before the page has given it the subject for that pack.
    if (stale_ || !subject_ || subject_->pack != context_.teams.pack())
        return;
    catchUp();
    // The headings stay, and with them the sorting.
    display({.table = {view_->grid().rows().table().columns}});
    view_->grid().setEmptyText({});
    Work work = plan();
    progress_->setValue(0);
    progress_->setVisible(work != nullptr);
    view_->setComplete(false);
    if (!work)
        return;
    headline_->setText(workingText());
    headline_->show();
    start(std::move(work));
}

void AnalysisTab::start(Work work) {
    job_.start([this, work = std::move(work), subject = subject_](const Job::Run& run) {
        Duels duels(subject->pack, {.depth = subject->opposition.depth, .stop = run.stop()});
        int shown = 0;
        const auto progress = [&](double done) {
            if (const int percent = static_cast<int>(done * 100); std::exchange(shown, percent) != percent)
                run.post([this, percent] { progress_->setValue(percent); });
        };
        const auto show = [&](Findings findings) {
            run.post([this, held = std::make_shared<Findings>(std::move(findings))] {
                display(std::move(*held));
            });
        };
        work({subject, *subject->pack, duels, run, progress, show});
    });
}

void AnalysisTab::display(Findings findings) {
    headline_->setText(findings.headline);
    headline_->setVisible(!findings.headline.isEmpty());
    duelAt_ = std::move(findings.duelAt);
    view_->grid().setTable(
        subject_->pack, std::move(findings.table),
        [this](std::size_t row, std::size_t column) { return duelAt_ && duelAt_(row, column); });
}

void AnalysisTab::openDuel(std::size_t row, std::size_t column) {
    context_.navigator.go(request::Calculate{{*duelAt_(row, column)}, subject_->opposition.depth});
}

QLayout* AnalysisTab::results(QLayout* controls) {
    QBoxLayout* all = column({row({{headline_->wrapped(), 1}, progress_}), {view_, 1}});
    if (controls != nullptr)
        all->insertLayout(0, controls);
    return all;
}

QComboBox* AnalysisTab::chooser(const char* objectName, const QString& accessibleName) {
    auto* box = named(new QComboBox, objectName, accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setMaxVisibleItems(16);
    connect(box, &QComboBox::currentIndexChanged, this, &AnalysisTab::restart);
    return box;
}

void AnalysisTab::offer(QComboBox& box, std::span<const Member> members) const {
    const QSignalBlocker silence(box);
    const int chosen = box.currentIndex();
    QStringList names;
    for (const Member& member : members)
        names << displayName(*subject_->pack, member);
    box.clear();
    box.addItems(names);
    box.setCurrentIndex(chosen > 0 && chosen < box.count() ? chosen : 0);
}

void AnalysisTab::replaceMembers(const std::vector<Member>& members, const QString& step) {
    TeamsDocument& teams = context_.teams;
    const auto tell = [this, step] {
        context_.navigator.notify(fill(Tr::tr("%1: done. Ctrl+Z undoes it."), step));
    };
    if (const SavedTeam* saved = teams.find(subject_->id)) {
        teams.edit(saved->id, {saved->team.name, members}, step);
        tell();
        return;
    }
    const auto show = [this, tell](const std::vector<TeamId>& added) {
        context_.navigator.setCurrentTeam(added.front());
        tell();
    };
    teams.add({{{}, members}}, {}, step, {this, show, showingError(this, Tr::tr("The team was not added."))});
}

void AnalysisTab::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        restart();
}

void AnalysisTab::hideEvent(QHideEvent* /*event*/) {
    stale_ = stale_ || job_.isRunning();
    job_.cancel();
}

} // namespace tensai::gui
