#pragma once

#include "app/gui/dex/entry_draft.h"
#include "app/gui/widgets/fields/field_control.h"

class QGridLayout;

namespace tensai::gui {

class FieldEditor;
class Label;
class Portrait;

/// The fields of one list's entries, made from their descriptions, each with its errors and advice below it.
class EntryForm : public QWidget, private FieldHost {
    Q_OBJECT

public:
    /// It shows the draft whenever that is of this list.
    EntryForm(ListKind list, EntryDraft& draft, PackDocument& document);

    void finishTyping();

    /// Gives the keyboard to the control that a location names.
    void focusOn(const PackLocation& location);

signals:
    void signatureMoveAsked();

private:
    struct Line {
        const Field<AnyEntry>* field;
        FieldEditor* editor;
        Label* message;
    };

    ListRow rowOf(EntryKey key) const override;
    const Rules& rules() const override { return document_.pack()->rules(); }
    void chooseEntry(QWidget& anchor, const FieldSpec& field, const QList<int>& held,
                     std::function<void(const QVariant&)> chosen) override;

    QList<QWidget*> makeCards();
    void addLine(QGridLayout& grid, const Field<AnyEntry>& field, bool labelled);
    void takeEdit(const Line& line);
    void showDraft();
    void showFindings();

    ListKind list_;
    EntryDraft& draft_;
    PackDocument& document_;
    std::vector<Line> lines_;
    std::optional<AnyEntry>
        shown_; ///< What the editors were last given, so that typing is never overwritten.
    Portrait* portrait_;
    Label* name_;
    Label* summary_;
};

} // namespace tensai::gui
