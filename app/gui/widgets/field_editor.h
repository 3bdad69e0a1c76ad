#pragma once

#include "model/fields/field.h"

#include <QWidget>

namespace tensai::gui {

class FieldControl;
class FieldHost;

/// The control for one field of a pack, made from the field's description. Its object name is the field's
/// path.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// For the types that settings have: `Integer`, `Boolean` and `Chance`.
    explicit FieldEditor(const FieldSpec& field);

    /// For any field of an entry, or of the effect or trait that `prefix` leads to. It holds whatever is
    /// entered, valid or not, and signals when the user has finished entering it. Both must outlive it.
    FieldEditor(const FieldSpec& field, FieldHost& host, const QString& prefix = {});

    QVariant value() const { return get_(); }

    /// Does not signal.
    void setValue(const QVariant& value);

    /// Signals what has been typed but not entered yet.
    void finishTyping();

signals:
    void edited();

private:
    void holdSetting(const FieldSpec& field, const QString& name);
    QWidget* makeInteger(const FieldSpec& field);
    QWidget* makeBoolean();
    QWidget* makeChance(const FieldSpec& field);

    std::function<QVariant()> get_;
    std::function<void(const QVariant&)> set_;
    FieldControl* control_ = nullptr;
};

} // namespace tensai::gui
