#include "app/gui/builder/member_editor.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/field_button.h"
#include "app/gui/builder/stat_bars.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"

namespace tensai::gui {

MemberEditor::MemberEditor(Form form, const QString& namePrefix)
    : stats_(named(new StatBars(form == Form::Compact), "", Tr::tr("Stats"))) {
    constexpr std::array names{"Creature", "Sign",  "InnerSign", "Move1",
                               "Move2",    "Move3", "Weapon",    "Trinket"};
    const bool compact = form == Form::Compact;
    QBoxLayout* layout = column({}, compact ? 2 : 3);
    for (const BuildField field : every<BuildField>) {
        auto* button = buttons_[field] = new FieldButton(draft_, field, compact);
        button->setObjectName(namePrefix + names[indexOf(field)] + "Field");
        connect(button, &FieldButton::chosen, this,
                [this, field](const QString& typed) { emit fieldChosen(field, typed); });
        if (!compact && (field == BuildField::Move1 || field == BuildField::Trinket))
            layout->addSpacing(tightGap);
        layout->addWidget(button, field == BuildField::Creature ? 2 : 1);
        if (field == BuildField::Creature && !compact) {
            passive_ = named(new Prose, "passive", Tr::tr("Passive"));
            layout->addWidget(passive_);
            layout->addSpacing(tightGap);
        }
    }
    stats_->setObjectName(namePrefix + "Stats");
    layout->addSpacing(compact ? 0 : tightGap);
    layout->addWidget(stats_, 4);
    layout->addStretch();
    setLayout(layout);
}

void MemberEditor::setDraft(const Draft& draft) {
    draft_ = draft;
    for (const BuildField field : every<BuildField>) {
        buttons_[field]->refresh();
        buttons_[field]->setVisible(offers(field));
    }
    stats_->setVisible(draft_.member() != nullptr);
    if (draft_.member() == nullptr)
        return;
    stats_->setDraft(draft_);
    if (passive_ != nullptr)
        passive_->setParagraphs(
            {{{summaryOf(draft_, choiceIn(draft_, BuildField::Creature)), TextStyle::Small}}});
}

bool MemberEditor::offers(BuildField field) const {
    const Member* member = draft_.member();
    return member != nullptr &&
           (field != BuildField::InnerSign || draft_.pack->rules().innerSigns || member->build.innerSign);
}

void MemberEditor::markField(BuildField field) {
    for (const BuildField each : every<BuildField>)
        buttons_[each]->setMarked(each == field);
}

void MemberEditor::preview(const std::optional<Member>& member) {
    if (draft_.member() != nullptr)
        stats_->preview(member);
}

QWidget& MemberEditor::buttonOf(BuildField field) const {
    return *buttons_[field];
}

std::optional<BuildField> MemberEditor::fieldAfter(BuildField field) const {
    for (const BuildField later : every<BuildField>) {
        if (later > field && offers(later))
            return later;
    }
    return std::nullopt;
}

} // namespace tensai::gui
