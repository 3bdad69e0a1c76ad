#include "app/gui/widgets/field_editor.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/rules.h"
#include "model/text.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tensai::gui {

FieldEditor::FieldEditor(const FieldSpec& field) {
    QWidget* control = nullptr;
    switch (field.type) {
    case FieldType::Boolean: control = makeBoolean(); break;
    case FieldType::Chance: control = makeChance(field); break;
    default: control = makeInteger(field);
    }
    control->setObjectName(field.path());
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
