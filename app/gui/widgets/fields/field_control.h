#pragma once

#include "app/gui/widgets/row_list.h"
#include "model/any_entry.h"

#include <QWheelEvent>
#include <QWidget>

namespace tensai::gui {

/// What the controls of an entry's fields need to know of its pack.
class FieldHost {
public:
    virtual ~FieldHost() = default;

    virtual ListRow rowOf(EntryKey key) const = 0;
    virtual const Rules& rules() const = 0;

    /// Lets the user pick an entry for a field, other than those in `held`. Calls back with its id, or with
    /// no value for none.
    virtual void chooseEntry(QWidget& anchor, const FieldSpec& field, const QList<int>& held,
                             std::function<void(const QVariant&)> chosen) = 0;
};

/// The control for one type of field. See `FieldEditor`.
class FieldControl : public QWidget {
    Q_OBJECT

public:
    virtual QVariant value() const = 0;
    virtual void setValue(const QVariant& value) = 0;

    /// Signals what has been typed but not entered yet.
    virtual void finishTyping() {}

signals:
    void edited();

protected:
    /// `main` takes the focus and the names.
    void arrange(QLayout* layout, QWidget* main, const QString& objectName, const QString& accessibleName);
};

// Each gives its main widget the object name `name`.

/// It takes any number, or none, so that its owner can say what is wrong with one.
FieldControl* makeNumberControl(const FieldSpec& field, const QString& name);
FieldControl* makeNameControl(const FieldSpec& field, const QString& name);
FieldControl* makeTextControl(const FieldSpec& field, const QString& name);
FieldControl* makeChoiceControl(const FieldSpec& field, const QString& name);
FieldControl* makePictureControl(const FieldSpec& field, const QString& name);
FieldControl* makeReferenceControl(const FieldSpec& field, const QString& name, FieldHost& host);
FieldControl* makeReferencesControl(const FieldSpec& field, const QString& name, FieldHost& host);

/// For effects or traits.
FieldControl* makePartsControl(const FieldSpec& field, const QString& name, FieldHost& host);

/// Keeps a box from taking the wheel unless it has the focus, so that scrolling a form changes nothing.
template <class Box>
class ScrolledPast : public Box {
public:
    ScrolledPast() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Box::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace tensai::gui
