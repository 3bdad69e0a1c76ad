#include "app/gui/teams/team_editor.h"

#include "app/gui/builder/member_editor.h"
#include "app/gui/builder/member_strip.h"
#include "app/gui/builder/picker.h"
#include "app/gui/documents/opposition.h"
#include "app/gui/teams/glance_view.h"
#include "app/gui/teams/problems_view.h"
#include "app/gui/teams/team_header.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"
#include "model/text.h"

#include <QScrollArea>

namespace tensai::gui {
namespace {

/// The scroll bar, when there is one, runs along the card's edge.
Card* scrollingCard(QLayout* content) {
    content->setContentsMargins(gap, gap - 2, gap, gap - 2);
    auto* card = new Card(column({scrolling(holding(content))}));
    card->layout()->setContentsMargins(2, tightGap, 2, tightGap);
    return card;
}

} // namespace

TeamEditor::TeamEditor(const Context& context)
    : context_(context), header_(new TeamHeader(context)),
      strip_(new MemberStrip(MemberStrip::Form::Full, "team")),
      nickname_(named(new QLineEdit, "nickname", Tr::tr("Nickname"))),
      member_(new MemberEditor(MemberEditor::Form::Full, "team")), picker_(new Picker),
      problems_(named(new ProblemsView, "teamProblems", Tr::tr("What the team still needs"))),
      glance_(named(new GlanceView, "teamGlance", Tr::tr("The team at a glance"))) {
    nickname_->setPlaceholderText(Tr::tr("Nickname (optional)"));
    QToolButton* remove = glyphButton("removeMember", Tr::tr("Remove this member from the team"), "trash");
    connect(remove, &QToolButton::clicked, this, [this] { removeMember(place_); });

    memberCard_ =
        scrollingCard(column({row({{nickname_, 1}, remove}, tightGap), {member_, 1}}, tightGap + 2));
    glanceCard_ = scrollingCard(column(
        {problems_, new Label(Tr::tr("At a glance"), TextStyle::Heading), glance_, Stretch{}}, tightGap));
    setLayout(row({{column({header_, strip_, {row({memberCard_, {new Card(column({picker_})), 1}}), 1}}), 1},
                   glanceCard_}));
    picker_->setOpposition([&context] {
        return Opposition::of(OppositionChoice::recall(context.workspace), context.workspace, context.teams);
    });
    connectParts();
}

void TeamEditor::connectParts() {
    connect(header_, &TeamHeader::nameTyped, this, [this](const QString& name) {
        commit({name, team_.members}, Tr::tr("Rename team"), TeamsDocument::Merge::WithPrevious);
    });
    connect(header_, &TeamHeader::nameEntered, this, [this] { startPicking(); });
    connect(header_, &TeamHeader::calculatorAsked, this, [this] {
        context_.navigator.go(
            request::CalculateWithTeam{id_, place_ < team_.members.size() ? place_ : Place{0}});
    });
    connect(header_, &TeamHeader::analysisAsked, this, [this](std::optional<Improvement> task) {
        context_.navigator.go(request::Analyse{id_, task, place_ < team_.members.size() ? place_ : Place{0}});
    });
    connect(strip_, &MemberStrip::chosen, this, [this](Place place) {
        showMember(place);
        if (place == team_.members.size())
            startPicking();
    });
    connect(strip_, &MemberStrip::moved, this, &TeamEditor::moveMember);
    connect(strip_, &MemberStrip::removalAsked, this, &TeamEditor::removeMember);
    connect(nickname_, &QLineEdit::textEdited, this, &TeamEditor::setNickname);
    connect(nickname_, &QLineEdit::returnPressed, this, [this] { startPicking(); });
    connect(member_, &MemberEditor::fieldChosen, this, [this](BuildField field, const QString& typed) {
        showField(field);
        startPicking(typed);
    });
    connect(picker_, &Picker::highlighted, member_, &MemberEditor::preview);
    connect(picker_, &Picker::picked, this, &TeamEditor::takePick);
    connect(problems_, &ProblemsView::chosen, this, &TeamEditor::goToProblem);
}

void TeamEditor::resizeEvent(QResizeEvent* /*event*/) {
    const int spare = width() - 1000;
    memberCard_->setFixedWidth(std::clamp(268 + spare / 4, 268, 420));
    glanceCard_->setFixedWidth(std::clamp(224 + spare / 6, 224, 340));
}

void TeamEditor::showTeam(const SavedTeam& saved) {
    const PackPtr& pack = context_.teams.pack();
    if (saved.id == id_ && saved.team == team_ && pack == pack_)
        return;
    if (saved.id != id_) {
        place_ = 0;
        field_ = BuildField::Creature;
    }
    if (std::exchange(pack_, pack) != pack)
        lastSeen_.clear();
    id_ = saved.id;
    team_ = saved.team;
    if (const auto seen = lastSeen_.find(id_); seen != lastSeen_.end())
        goToDifference(seen->second);
    refreshTeam();
    showMember(place_);
}

void TeamEditor::goToDifference(const std::vector<Member>& before) {
    if (before == team_.members)
        return;
    place_ = static_cast<Place>(std::ranges::mismatch(before, team_.members).in1 - before.begin());
    const Draft earlier{pack_, before, place_};
    for (const BuildField field : every<BuildField>) {
        if (choiceIn(earlier, field) != choiceIn(draft(), field)) {
            field_ = field;
            return;
        }
    }
}

void TeamEditor::showMember(Place place) {
    const std::size_t last = std::min<std::size_t>(team_.members.size(), teamSize - 1);
    place_ = static_cast<Place>(std::min<std::size_t>(place, last));
    refreshMember();
    showField(member_->offers(field_) ? field_ : BuildField::Creature);
}

void TeamEditor::startPicking(const QString& typed) {
    picker_->startSearch(typed);
}

void TeamEditor::refreshTeam() {
    lastSeen_[id_] = team_.members;
    const std::vector<TeamProblem> problems = checkTeam(*pack_, team_);
    header_->setTeam(team_, problems);
    problems_->setProblems(problems);
    glance_->setTeam(pack_, team_.members);
    std::vector<Place> flagged;
    for (const TeamProblem& problem : problems) {
        if (problem.member && problem.severity != Severity::Hint)
            flagged.push_back(*problem.member);
    }
    strip_->setMembers(pack_, team_.members, place_);
    strip_->flag(flagged);
}

void TeamEditor::refreshMember() {
    const Draft shown = draft();
    strip_->setMembers(pack_, team_.members, place_);
    member_->setDraft(shown);
    memberCard_->setVisible(shown.member() != nullptr);
    showTyped(*nickname_, shown.member() != nullptr ? shown.member()->nickname : QString());
}

void TeamEditor::showField(BuildField field) {
    field_ = field;
    member_->markField(field);
    picker_->setField(draft(), field);
}

void TeamEditor::commit(const Team& team, const QString& undoText, TeamsDocument::Merge merge) {
    // Taken on first, so that the document's news of this edit is not mistaken for a change from elsewhere.
    team_ = team;
    context_.teams.edit(id_, team, undoText, merge);
    refreshTeam();
}

void TeamEditor::takePick(const Member& member) {
    const QString name = displayName(*pack_, member);
    const QString step = draft().member() == nullptr
                             ? fill(Tr::tr("Add %1"), name)
                             : fill(Tr::tr("Change %1 of %2"), titleOf(field_).toLower(), name);
    commit({team_.name, draft().with(member)}, step);
    refreshMember();
    if (const auto next = member_->fieldAfter(field_)) {
        showField(*next);
    } else {
        field_ = place_ + 1 < teamSize ? BuildField::Creature : field_;
        showMember(place_ + 1);
    }
    startPicking();
}

void TeamEditor::moveMember(Place from, Place to) {
    Team team = team_;
    moveWithin(team.members, from, to);
    commit(team, fill(Tr::tr("Move %1"), displayName(*pack_, team.members[to])));
    showMember(to);
}

void TeamEditor::removeMember(Place place) {
    const QString name = displayName(*pack_, team_.members[place]);
    Team team = team_;
    team.members.erase(team.members.begin() + place);
    commit(team, fill(Tr::tr("Remove %1"), name));
    showMember(place);
    context_.navigator.notify(fill(Tr::tr("%1 has left the team. Ctrl+Z brings it back."), name),
                              Tone::Plain);
}

void TeamEditor::setNickname(const QString& nickname) {
    Team team = team_;
    team.members[place_].nickname = nickname.simplified();
    commit(team, fill(Tr::tr("Nickname member %1"), place_ + 1), TeamsDocument::Merge::WithPrevious);
    showMember(place_);
}

void TeamEditor::goToProblem(std::optional<Place> member) {
    showMember(member.value_or(team_.members.size()));
    if (member)
        showField(firstFieldToFill(draft()).value_or(field_));
    startPicking();
}

} // namespace tensai::gui
