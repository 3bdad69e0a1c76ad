#include "app/gui/theme/icons.h"
#include "app/gui/widgets/fields/field_control.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTimer>

// Numbers, names, text and choices.
namespace tensai::gui {
namespace {

/// Its arrows keep to the field's range, but typing does not: a spin box would drop the keys without a word.
class OpenSpinBox : public ScrolledPast<QSpinBox> {
public:
    static constexpr int blank = -999'999;

    explicit OpenSpinBox(const FieldSpec& field) : least_(field.min), most_(field.max) {
        setRange(blank, -blank);
        setKeyboardTracking(false);
        setToolTip(fill(Tr::tr("From %1 to %2"), least_, most_));
        if (field.presence == Presence::Optional)
            lineEdit()->setPlaceholderText(Tr::tr("None"));
    }

    void stepBy(int steps) override {
        const int from = valueFromText(cleanText());
        setValue(std::clamp((from == blank ? 0 : from) + steps, least_, most_));
    }

protected:
    QString textFromValue(int value) const override {
        return value == blank ? QString() : QSpinBox::textFromValue(value);
    }
    int valueFromText(const QString& text) const override {
        return text.isEmpty() ? blank : QSpinBox::valueFromText(text);
    }
    QValidator::State validate(QString& text, int& position) const override {
        return text.isEmpty() ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }

private:
    int least_;
    int most_;
};

class NumberControl : public FieldControl {
public:
    NumberControl(const FieldSpec& field, const QString& name) : spin_(new OpenSpinBox(field)) {
        constexpr int width = 72;
        spin_->setFixedWidth(width);
        arrange(row({spin_}), spin_, name, labelOf(field));
        layout()->setAlignment(spin_, Qt::AlignLeft);
        connect(spin_, &QSpinBox::valueChanged, this, &FieldControl::edited);
    }

    QVariant value() const override {
        return spin_->value() == OpenSpinBox::blank ? QVariant() : spin_->value();
    }
    void setValue(const QVariant& value) override {
        spin_->setValue(value.isValid() ? value.toInt() : OpenSpinBox::blank);
    }
    void finishTyping() override { spin_->interpretText(); }

private:
    OpenSpinBox* spin_;
};

/// Signals only once it is entered, since the start of a refused name may be a good one.
class NameControl : public FieldControl {
public:
    NameControl(const FieldSpec& field, const QString& name) : line_(new QLineEdit) {
        arrange(row({line_}), line_, name, labelOf(field));
        connect(line_, &QLineEdit::editingFinished, this, &FieldControl::finishTyping);
    }

    QVariant value() const override { return line_->text().trimmed(); }
    void setValue(const QVariant& value) override { line_->setText(value.toString()); }

    void finishTyping() override {
        if (line_->isModified()) {
            line_->setModified(false);
            emit edited();
        }
    }

private:
    QLineEdit* line_;
};

/// Any text is valid, so it signals at each pause in the typing.
class TextControl : public FieldControl {
public:
    TextControl(const FieldSpec& field, const QString& name) : text_(new QPlainTextEdit) {
        constexpr std::chrono::milliseconds pause{500};
        text_->setTabChangesFocus(true);
        text_->setFixedHeight(4 * fontMetrics().lineSpacing());
        text_->installEventFilter(this);
        arrange(row({text_}), text_, name, labelOf(field));
        pause_.setSingleShot(true);
        pause_.setInterval(pause);
        connect(text_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
        connect(&pause_, &QTimer::timeout, this, &FieldControl::edited);
    }

    QVariant value() const override { return text_->toPlainText(); }

    void setValue(const QVariant& value) override {
        text_->setPlainText(value.toString());
        pause_.stop();
    }

    void finishTyping() override {
        if (pause_.isActive()) {
            pause_.stop();
            emit edited();
        }
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            finishTyping();
        return false;
    }

private:
    QPlainTextEdit* text_;
    QTimer pause_;
};

QIcon iconOfChoice(const FieldSpec& field, int choice) {
    const Term* terms = field.choices.data();
    if (terms == termsOf<Element>().data())
        return iconOf(std::optional(static_cast<Element>(choice)));
    if (terms == termsOf<Action>().data())
        return iconOf(std::optional(static_cast<Action>(choice)));
    if (terms == termsOf<Essence>().data())
        return iconOf(static_cast<Essence>(choice));
    return terms == termsOf<Status>().data() ? iconOf(static_cast<Status>(choice)) : QIcon();
}

class ChoiceControl : public FieldControl {
public:
    ChoiceControl(const FieldSpec& field, const QString& name) : box_(new ScrolledPast<QComboBox>) {
        if (field.presence == Presence::Optional)
            box_->addItem(Tr::tr("None"));
        for (int choice = field.min; choice <= field.max; ++choice)
            box_->addItem(iconOfChoice(field, choice), labelOf(field.choices[choice]), choice);
        box_->setMaxVisibleItems(box_->count());
        arrange(row({box_}), box_, name, labelOf(field));
        connect(box_, &QComboBox::activated, this, &FieldControl::edited);
    }

    QVariant value() const override { return box_->currentData(); }
    void setValue(const QVariant& value) override {
        box_->setCurrentIndex(value.isValid() ? box_->findData(value) : 0);
    }

private:
    QComboBox* box_;
};

} // namespace

FieldControl* makeNumberControl(const FieldSpec& field, const QString& name) {
    return new NumberControl(field, name);
}

FieldControl* makeNameControl(const FieldSpec& field, const QString& name) {
    return new NameControl(field, name);
}

FieldControl* makeTextControl(const FieldSpec& field, const QString& name) {
    return new TextControl(field, name);
}

FieldControl* makeChoiceControl(const FieldSpec& field, const QString& name) {
    return new ChoiceControl(field, name);
}

} // namespace tensai::gui
