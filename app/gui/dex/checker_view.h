#pragma once

#include "app/gui/dex/entry_draft.h"

#include <QWidget>

namespace tensai::gui {

class Label;
class RowList;

/// The errors of the entry that is being edited, and the advice about the whole pack.
class CheckerView : public QWidget {
    Q_OBJECT

public:
    CheckerView(PackDocument& document, const EntryDraft& draft);

signals:
    void followed(const tensai::PackLocation& location);

private:
    struct Section {
        Label* title;
        Label* note;
        RowList* list;
        std::vector<Finding> findings;
    };

    QWidget* makeSection(Section& section, const char* name, const QString& title);
    void refresh();

    PackDocument& document_;
    const EntryDraft& draft_;
    Section errors_;
    Section advice_;
};

} // namespace tensai::gui
