#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/fields/field_control.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QComboBox>
#include <QShortcut>

// Fields that name other entries.
namespace tensai::gui {
namespace {

/// Looks like any other choice, but opens a list that can be searched.
class ChooserBox : public ScrolledPast<QComboBox> {
public:
    explicit ChooserBox(std::function<void()> open) : open_(std::move(open)) {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

    void showPopup() override { open_(); }

private:
    std::function<void()> open_;
};

class ReferenceControl : public FieldControl {
public:
    ReferenceControl(const FieldSpec& field, const QString& name, FieldHost& host)
        : field_(field), host_(host), box_(new ChooserBox([this] { choose(); })) {
        arrange(row({box_}), box_, name, labelOf(field));
    }

    QVariant value() const override { return value_; }

    void setValue(const QVariant& value) override {
        value_ = value;
        const ListRow shown =
            value.isValid() ? host_.rowOf({field_.target, value.toInt()}) : ListRow{.title = Tr::tr("None")};
        box_->clear();
        box_->addItem(shown.icon,
                      shown.tag.isEmpty() ? shown.title : fill(Tr::tr("%1 (%2)"), shown.title, shown.tag));
    }

private:
    void choose() {
        host_.chooseEntry(*this, field_, {}, [this](const QVariant& id) {
            setValue(id);
            emit edited();
        });
    }

    const FieldSpec& field_;
    FieldHost& host_;
    QComboBox* box_;
    QVariant value_;
};

class ReferencesControl : public FieldControl {
public:
    ReferencesControl(const FieldSpec& field, const QString& name, FieldHost& host)
        : field_(field), host_(host), list_((new RowList)->fitted(mostRows)),
          add_(button("", Tr::tr("Add…"), "plus-lg")), remove_(button("", Tr::tr("Remove"), "x-lg")) {
        list_->setObjectName(name + "List");
        list_->setAccessibleName(labelOf(field));
        remove_->setObjectName(name + "Remove");
        remove_->setAccessibleName(fill(Tr::tr("Remove from %1"), labelOf(field)));
        arrange(column({list_, row({add_, remove_, Stretch{}})}, tightGap), add_, name,
                fill(Tr::tr("Add to %1"), labelOf(field)));

        connect(add_, &QPushButton::clicked, this, [this] {
            host_.chooseEntry(*add_, field_, ids_,
                              [this](const QVariant& id) { change(ids_ + QList{id.toInt()}); });
        });
        connect(remove_, &QPushButton::clicked, this, [this] { removeCurrent(); });
        new QShortcut(QKeySequence::Delete, list_, [this] { removeCurrent(); }, Qt::WidgetShortcut);
        connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& current) { remove_->setEnabled(current.isValid()); });
    }

    QVariant value() const override { return QVariant::fromValue(ids_); }

    void setValue(const QVariant& value) override {
        ids_ = value.value<QList<int>>();
        list_->setRows(ids_.size(),
                       [this, ids = ids_](int row) { return host_.rowOf({field_.target, ids[row]}); });
        add_->setEnabled(ids_.size() < field_.max);
        remove_->setEnabled(list_->currentIndex().isValid());
    }

private:
    static constexpr int mostRows = 8;

    void change(const QList<int>& ids) {
        setValue(QVariant::fromValue(ids));
        emit edited();
    }

    void removeCurrent() {
        if (const int row = list_->currentIndex().row(); row >= 0)
            change(ids_.first(row) + ids_.sliced(row + 1));
    }

    const FieldSpec& field_;
    FieldHost& host_;
    RowList* list_;
    QPushButton* add_;
    QPushButton* remove_;
    QList<int> ids_;
};

} // namespace

FieldControl* makeReferenceControl(const FieldSpec& field, const QString& name, FieldHost& host) {
    return new ReferenceControl(field, name, host);
}

FieldControl* makeReferencesControl(const FieldSpec& field, const QString& name, FieldHost& host) {
    return new ReferencesControl(field, name, host);
}

} // namespace tensai::gui
