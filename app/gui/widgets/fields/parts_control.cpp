#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/field_editor.h"
#include "app/gui/widgets/fields/field_control.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/descriptions.h"
#include "model/new_entries.h"
#include "model/text.h"

#include <QMenu>

namespace tensai::gui {
namespace {

QString sentenceFor(const Effect& effect, const Rules& rules) {
    return describe(effect, rules);
}

QString sentenceFor(const Trait& trait, const Rules& /*rules*/) {
    return describe(trait);
}

/// For each effect or trait: its kind, the fields of that kind, and what it does in a sentence.
template <class Part>
class PartsControl : public FieldControl {
public:
    using Kind = decltype(Part::kind);

    PartsControl(const FieldSpec& field, const QString& name, FieldHost& host)
        : field_(field), name_(name), host_(host), rows_(column({}, wideGap)),
          add_(button("", Tr::tr("Add"), "plus-lg")) {
        auto* kinds = new QMenu(this);
        for (const Kind kind : every<Kind>) {
            QAction* action = kinds->addAction(labelOf(kind), this, [this, kind] { add(kind); });
            action->setObjectName(name + '.' + keyOf(kind));
            action->setToolTip(plainTooltip(sentenceFor(plainPart(kind), host.rules())));
        }
        kinds->setToolTipsVisible(true);
        add_->setMenu(kinds);
        arrange(column({rows_, row({add_, Stretch{}})}), add_, name,
                fill(Tr::tr("Add to %1"), labelOf(field)));
    }

    QVariant value() const override { return QVariant::fromValue(parts_); }

    void setValue(const QVariant& value) override {
        const auto earlier = std::exchange(parts_, value.value<std::vector<Part>>());
        if (std::ranges::mismatch(earlier, parts_, {}, &Part::kind, &Part::kind).in1 != earlier.end())
            dropRows();
        addMissingRows();
        for (const Binding& bound : bindings_) {
            if (const QVariant wanted = bound.field->get(parts_[bound.part]); bound.editor->value() != wanted)
                bound.editor->setValue(wanted);
        }
        describeParts();
    }

    void finishTyping() override {
        for (const Binding& bound : std::vector(bindings_))
            bound.editor->finishTyping();
    }

private:
    struct Binding {
        std::size_t part;
        const Field<Part>* field;
        FieldEditor* editor;
    };

    void dropRows() {
        for (const Binding& bound : std::exchange(bindings_, {}))
            bound.editor->disconnect(this);
        sentences_.clear();
        clearLayout(*rows_);
    }

    void addMissingRows() {
        add_->setEnabled(std::ssize(parts_) < field_.max);
        if (sentences_.size() == parts_.size())
            return;
        // In one widget, since each that appears by itself makes the whole form lay itself out again.
        QBoxLayout* rows = column({}, wideGap);
        for (std::size_t index = sentences_.size(); index < parts_.size(); ++index)
            rows->addLayout(makeRow(index));
        rows_->addWidget(holding(rows));
    }

    QLayout* makeRow(std::size_t index) {
        const QString prefix = name_ + itemPlace(index) + '.';
        QBoxLayout* controls = row({});
        for (const Field<Part>& field : fieldsOf(parts_[index].kind).subspan(1)) {
            auto* editor = new FieldEditor(field, host_, prefix);
            controls->addLayout(
                column({new Label(labelOf(field), TextStyle::Small, Tone::Muted), editor}, 2));
            const Binding& bound = bindings_.emplace_back(Binding{index, &field, editor});
            connect(editor, &FieldEditor::edited, this, [this, bound] {
                bound.field->set(parts_[bound.part], bound.editor->value());
                describeParts();
                emit edited();
            });
        }
        controls->addStretch();

        const QString kind = labelOf(parts_[index].kind);
        QToolButton* earlier = glyphButton("", fill(Tr::tr("Put %1 earlier"), kind), "arrow-up");
        earlier->setObjectName(prefix + "earlier");
        earlier->setEnabled(index > 0);
        connect(earlier, &QToolButton::clicked, this, [this, index] {
            reshape([index](auto& parts) { std::swap(parts[index - 1], parts[index]); });
        });
        QToolButton* remove = glyphButton("", fill(Tr::tr("Remove %1"), kind), "x-lg");
        remove->setObjectName(prefix + "remove");
        connect(remove, &QToolButton::clicked, this,
                [this, index] { reshape([index](auto& parts) { parts.erase(parts.begin() + index); }); });

        Label* sentence = sentences_.emplace_back((new Label({}, TextStyle::Small, Tone::Muted))->wrapped());
        auto* title = new Label(fill(Tr::tr("%1. %2"), index + 1, kind), TextStyle::Strong);
        return column({row({title, Stretch{}, earlier, remove}, 0), controls, sentence}, tightGap);
    }

    void describeParts() {
        for (std::size_t index = 0; index < parts_.size(); ++index)
            sentences_[index]->setText(sentenceFor(parts_[index], host_.rules()));
    }

    void add(Kind kind) {
        reshape([kind](auto& parts) { parts.push_back(plainPart(kind)); });
    }

    void reshape(const std::function<void(std::vector<Part>&)>& change) {
        finishTyping();
        std::vector<Part> parts = parts_;
        change(parts);
        setValue(QVariant::fromValue(parts));
        add_->setFocus();
        emit edited();
    }

    const FieldSpec& field_;
    QString name_;
    FieldHost& host_;
    QBoxLayout* rows_;
    QPushButton* add_;
    std::vector<Part> parts_;
    std::vector<Binding> bindings_;
    std::vector<Label*> sentences_;
};

} // namespace

FieldControl* makePartsControl(const FieldSpec& field, const QString& name, FieldHost& host) {
    if (field.type == FieldType::Effects)
        return new PartsControl<Effect>(field, name, host);
    return new PartsControl<Trait>(field, name, host);
}

} // namespace tensai::gui
