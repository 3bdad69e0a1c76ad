#include "app/gui/widgets/field_editor.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/fields/field_control.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/rules.h"
#include "model/text.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tensai::gui {
namespace {

FieldControl* controlFor(const FieldSpec& field, const QString& name, FieldHost& host) {
    switch (field.type) {
    case FieldType::Integer: return makeNumberControl(field, name);
    case FieldType::Name: return makeNameControl(field, name);
    case FieldType::Text: return makeTextControl(field, name);
    case FieldType::Picture: return makePictureControl(field, name);
    case FieldType::Choice: return makeChoiceControl(field, name);
    case FieldType::Reference: return makeReferenceControl(field, name, host);
    case FieldType::References: return makeReferencesControl(field, name, host);
    case FieldType::Effects:
    case FieldType::Traits: return makePartsControl(field, name, host);
    case FieldType::Boolean:
    case FieldType::Chance: break;
    }
    return nullptr;
}

} // namespace

FieldEditor::FieldEditor(const FieldSpec& field) {
    holdSetting(field, field.path());
}

FieldEditor::FieldEditor(const FieldSpec& field, FieldHost& host, const QString& prefix)
    : control_(controlFor(field, prefix + field.path(), host)) {
    if (control_ == nullptr) {
        holdSetting(field, prefix + field.path());
        return;
    }
    connect(control_, &FieldControl::edited, this, &FieldEditor::edited);
    get_ = [this] { return control_->value(); };
    set_ = [this](const QVariant& value) { control_->setValue(value); };
    setLayout(row({control_}));
    setFocusProxy(control_);
}

void FieldEditor::finishTyping() {
    if (control_ != nullptr)
        control_->finishTyping();
}

void FieldEditor::holdSetting(const FieldSpec& field, const QString& name) {
    QWidget* control = nullptr;
    switch (field.type) {
    case FieldType::Boolean: control = makeBoolean(); break;
    case FieldType::Chance: control = makeChance(field); break;
    default: control = makeInteger(field);
    }
    control->setObjectName(name);
    control->setAccessibleName(labelOf(field));
    setFocusProxy(control);
    setLayout(row({control}));
}

void FieldEditor::setValue(const QVariant& value) {
    const QSignalBlocker silence(this);
    set_(value);
}

QWidget* FieldEditor::makeInteger(const FieldSpec& field) {
    auto* spin = new QSpinBox;
    spin->setRange(field.min, field.max);
    connect(spin, &QSpinBox::valueChanged, this, &FieldEditor::edited);
    get_ = [spin] { return spin->value(); };
    set_ = [spin](const QVariant& value) { spin->setValue(value.toInt()); };
    return spin;
}

QWidget* FieldEditor::makeBoolean() {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::toggled, this, &FieldEditor::edited);
    get_ = [box] { return box->isChecked(); };
    set_ = [box](const QVariant& value) { box->setChecked(value.toBool()); };
    return box;
}

QWidget* FieldEditor::makeChance(const FieldSpec& field) {
    auto* numerator = named(new QSpinBox, "numerator", fill(Tr::tr("%1: how many times"), labelOf(field)));
    auto* denominator = named(new QSpinBox, "denominator", fill(Tr::tr("%1: out of"), labelOf(field)));
    numerator->setMaximum(field.max);
    denominator->setRange(1, field.max);
    for (const QSpinBox* spin : {numerator, denominator})
        connect(spin, &QSpinBox::valueChanged, this, &FieldEditor::edited);
    connect(denominator, &QSpinBox::editingFinished, numerator,
            [=] { numerator->setValue(std::min(numerator->value(), denominator->value())); });
    connect(numerator, &QSpinBox::editingFinished, denominator,
            [=] { denominator->setValue(std::max(numerator->value(), denominator->value())); });
    get_ = [=] {
        return QVariant::fromValue(
            Chance{std::min(numerator->value(), denominator->value()), denominator->value()});
    };
    set_ = [=](const QVariant& value) {
        numerator->setValue(value.value<Chance>().numerator);
        denominator->setValue(value.value<Chance>().denominator);
    };
    QWidget* pair = holding(row({numerator, new Label(Tr::tr("in")), denominator}, tightGap));
    pair->setFocusProxy(numerator);
    return pair;
}

} // namespace tensai::gui
