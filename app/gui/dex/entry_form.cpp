#include "app/gui/dex/entry_form.h"

#include "app/gui/dex/article_parts.h"
#include "app/gui/dex/entry_rows.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/card_columns.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/field_editor.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/fields/value_text.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

bool hasCardOfItsOwn(const FieldSpec& field) {
    return field.group == nullptr && (field.type == FieldType::References ||
                                      field.type == FieldType::Effects || field.type == FieldType::Traits);
}

QString cardTitleOf(const FieldSpec& field) {
    if (field.group != nullptr)
        return labelOfGroup(field.group);
    if (hasCardOfItsOwn(field))
        return labelOf(field);
    return field.affectsPlay ? Tr::tr("In play") : Tr::tr("About");
}

QString formLabelOf(ListKind list, const FieldSpec& field) {
    if (field.type != FieldType::Integer || field.group == nullptr)
        return labelOf(field);
    if (list == ListKind::Signs)
        return fill(Tr::tr("%1 (±%)"), labelOf(field));
    return field.presence == Presence::Optional ? fill(Tr::tr("%1 (arena only)"), labelOf(field))
                                                : labelOf(field);
}

} // namespace

EntryForm::EntryForm(ListKind list, EntryDraft& draft, PackDocument& document)
    : list_(list), draft_(draft), document_(document), portrait_(new Portrait(48)),
      name_(new Label({}, TextStyle::Title)), summary_(new Label({}, TextStyle::Body, Tone::Muted)) {
    auto* cards = new CardColumns;
    cards->setCards(makeCards());
    auto* heading =
        new Card(row({portrait_, {column({name_->elided(), summary_->elided()}, 0), 1}}, wideGap));
    setLayout(column({heading, cards, Stretch{}}));
    connect(&draft, &EntryDraft::changed, this, &EntryForm::showDraft);
    connect(&document, &PackDocument::adviceChanged, this, &EntryForm::showFindings);
    showDraft();
}

QList<QWidget*> EntryForm::makeCards() {
    QList<QWidget*> cards;
    QHash<QString, QGridLayout*> grids;
    for (const Field<AnyEntry>& field : fieldsOf(list_)) {
        // The id is for good, and Delete and Restore see to retirement.
        if (field.path() == "id" || field.path() == "retired")
            continue;
        const QString title = cardTitleOf(field);
        if (!grids.contains(title)) {
            auto* grid = grids[title] = new QGridLayout;
            grid->setVerticalSpacing(tightGap);
            grid->setColumnStretch(1, 1);
            cards << titledCard(title, grid);
        }
        addLine(*grids[title], field, !hasCardOfItsOwn(field));
    }
    return cards;
}

void EntryForm::addLine(QGridLayout& grid, const Field<AnyEntry>& field, bool labelled) {
    const Line& line = lines_.emplace_back(
        Line{&field, new FieldEditor(field, *this), (new Label({}, TextStyle::Small))->wrapped()});
    line.message->setObjectName(field.path() + "Message");
    line.message->setContentsMargins(0, 0, 0, gap);
    line.message->hide();
    connect(line.editor, &FieldEditor::edited, this, [this, line] { takeEdit(line); });

    QBoxLayout* controls = row({{line.editor, 1}});
    if (field.path() == "signature") {
        QPushButton* create = button("newSignatureMove", Tr::tr("New"), "plus-lg");
        create->setAccessibleName(Tr::tr("New signature move"));
        create->setToolTip(Tr::tr("Add a move to the pack, and make it this creature’s signature"));
        connect(create, &QPushButton::clicked, this, &EntryForm::signatureMoveAsked);
        controls->addWidget(create);
    }
    const int next = grid.count() == 0 ? 0 : grid.rowCount();
    if (labelled) {
        auto* label = new Label(formLabelOf(list_, field), TextStyle::Body, Tone::Muted);
        label->setFixedHeight(26);
        grid.addWidget(label, next, 0, Qt::AlignTop);
    }
    grid.addLayout(controls, next, labelled ? 1 : 0, 1, labelled ? 1 : 2);
    grid.addWidget(line.message, next + 1, 0, 1, 2);
}

void EntryForm::finishTyping() {
    for (const Line& line : lines_)
        line.editor->finishTyping();
}

void EntryForm::focusOn(const PackLocation& location) {
    const auto line = std::ranges::find(lines_, fieldAt(location), &Line::field);
    if (line == lines_.end())
        return;
    // "effects[1]" leads to that effect's first control.
    const auto controls = line->editor->findChildren<QWidget*>();
    const auto exact = std::ranges::find_if(controls, [&](const QWidget* control) {
        return control->objectName() == location.field ||
               control->objectName().startsWith(location.field + '.');
    });
    (exact != controls.end() ? *exact : line->editor)->setFocus(Qt::TabFocusReason);
}

ListRow EntryForm::rowOf(EntryKey key) const {
    return findEntry(*document_.pack(), key) ? entryRow(*document_.pack(), key) : ListRow{};
}

void EntryForm::chooseEntry(QWidget& anchor, const FieldSpec& field, const QList<int>& held,
                            std::function<void(const QVariant&)> chosen) {
    QList<int> leftOut = held;
    if (const auto* creature = std::get_if<Creature>(&*shown_);
        creature != nullptr && field.path() == "build.moves") {
        const std::vector<MoveId> learnable = learnableMoves(*document_.pack(), *creature);
        for (const Move& move : document_.pack()->moves) {
            if (std::ranges::count(learnable, move.id) == 0)
                leftOut << EntryKey::of(move).id;
        }
    }
    popUpEntryChooser(anchor, document_.pack(), field.target, leftOut, field.presence == Presence::Optional,
                      std::move(chosen));
}

void EntryForm::takeEdit(const Line& line) {
    if (!shown_)
        return;
    const QVariant value = line.editor->value();
    line.field->set(*shown_, value);
    attempt(this, Tr::tr("The change was not saved."), [&] { draft_.set(*line.field, value); });
    if (shown_ && line.editor->value() != line.field->get(*shown_))
        line.editor->setValue(line.field->get(*shown_));
}

void EntryForm::showDraft() {
    const std::optional<AnyEntry>& entry = draft_.entry();
    const bool isMine = entry && entryKey(*entry).list == list_;
    const std::optional<AnyEntry> earlier = std::exchange(shown_, isMine ? entry : std::nullopt);
    if (!isMine)
        return;
    const bool sameEntry = earlier && entryKey(*earlier) == entryKey(*entry);
    for (const Line& line : lines_) {
        // A reference shows a name, which may have changed although its id has not.
        const QVariant value = line.field->get(*entry);
        if (!sameEntry || value != line.field->get(*earlier) || !idsIn(*line.field, value).isEmpty())
            line.editor->setValue(value);
    }
    const ListRow stored = rowOf(entryKey(*entry));
    portrait_->setPicture(stored.icon, list_ != ListKind::Creatures);
    name_->setText(stored.title);
    summary_->setText(stored.detail);
    summary_->setVisible(!stored.detail.isEmpty());
    showFindings();
}

void EntryForm::showFindings() {
    if (!shown_)
        return;
    const EntryKey key = entryKey(*shown_);
    const auto byField = [key](const std::vector<Finding>& findings, const QString& pattern) {
        QHash<const FieldSpec*, QStringList> sentences;
        for (const auto& [location, sentence] : findings) {
            if (location.list == key.list && location.id == key.id)
                sentences[fieldAt(location)] << fill(pattern, partNumberIn(location) + sentence);
        }
        return sentences;
    };
    const auto errors = byField(draft_.errors(), Tr::tr("Not saved: %1"));
    const auto advice = byField(document_.advice(), Tr::tr("Advice: %1"));
    for (const Line& line : lines_) {
        const bool wrong = errors.contains(line.field);
        const QString text = (wrong ? errors : advice).value(line.field).join('\n');
        if (text == line.message->text())
            continue;
        line.message->setText(text);
        line.message->setTone(wrong ? Tone::Bad : Tone::Warning);
        line.message->setVisible(!text.isEmpty());
        QWidget* control = line.editor;
        while (control->focusProxy() != nullptr)
            control = control->focusProxy();
        control->setAccessibleDescription(text);
    }
}

} // namespace tensai::gui
