#pragma once

#include "model/fields/field.h"

#include <QWidget>

namespace tensai::gui {

/// The control for one field of a pack, made from the field's description. Its object name is the field's
/// path.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// For the types that settings have: `Integer`, `Boolean` and `Chance`.
    explicit FieldEditor(const FieldSpec& field);

    QVariant value() const { return get_(); }

    /// Does not signal.
    void setValue(const QVariant& value);

signals:
    void edited();

private:
    QWidget* makeInteger(const FieldSpec& field);
    QWidget* makeBoolean();
    QWidget* makeChance(const FieldSpec& field);

    std::function<QVariant()> get_;
    std::function<void(const QVariant&)> set_;
};

} // namespace tensai::gui
