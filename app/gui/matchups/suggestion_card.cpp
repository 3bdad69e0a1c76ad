#include "app/gui/matchups/suggestion_card.h"

#include "app/core/analysis_text.h"
#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"

namespace tensai::gui {
namespace {

QLayout* suggestedMemberLine(const Pack& pack, const Member& member, const QString& name, Tone tone) {
    auto* emblem = new QLabel;
    emblem->setPixmap(iconOf(pack.creatures[member.creature]).pixmap(emblemSide));
    auto* title = new Label(name, TextStyle::Strong, tone);
    title->setFixedWidth(130);
    auto* build = new Label(buildText(pack, member.build), TextStyle::Body, tone);
    return row({emblem, title->elided(), {build->wrapped(), 1}});
}

} // namespace

SuggestionCard::SuggestionCard()
    : title_(new Label({}, TextStyle::Heading)), score_(new Label({}, TextStyle::Strong)),
      apply_(primaryButton("applySuggestion", Tr::tr("Apply"), "check-circle-fill")), members_(column({}, 2)),
      flips_(named(new Prose, "suggestionFlips", Tr::tr("Matchups that flip"))) {
    title_->setObjectName("suggestionTitle");
    score_->setObjectName("suggestionScore");
    setLayout(column({row({{title_->elided(), 1}, score_, apply_}, wideGap), members_, flips_}, 6));
    connect(apply_, &QPushButton::clicked, this, &SuggestionCard::applied);
}

void SuggestionCard::setSuggestion(const Subject& subject, Suggestion suggestion) {
    const Pack& pack = *subject.pack;
    suggestion_ = std::move(suggestion);
    title_->setText(suggestionTitle(pack, subject.members, suggestion_));
    score_->setText(scoreChangeText(suggestion_.scoreBefore, suggestion_.scoreAfter));
    clearLayout(*members_);
    for (const Place place : suggestion_.changed) {
        if (place < subject.members.size()) {
            const Member& old = subject.members[place];
            members_->addLayout(
                suggestedMemberLine(pack, old, fill(Tr::tr("%1 now"), displayName(pack, old)), Tone::Muted));
        }
        const Member& member = suggestion_.members[place];
        members_->addLayout(suggestedMemberLine(pack, member, displayName(pack, member), Tone::Plain));
    }
    const auto flipped = [&](Flip flip, Tone tone) -> Paragraph {
        return {{flipsText(pack, subject.opponents, suggestion_.shifts, flip), TextStyle::Body,
                 suggestion_.shifts.flipped(flip).empty() ? Tone::Muted : tone}};
    };
    flips_->setParagraphs({flipped(Flip::Fixed, Tone::Good), flipped(Flip::GivenUp, Tone::Bad)});
    show();
}

} // namespace tensai::gui
