#pragma once

#include "app/gui/dex/pack_import_dialog.h"
#include "model/formats/pack_csv.h"

class QCheckBox;

namespace tensai::gui {

/// What one or more sheets would change in the pack in use.
class SheetImportDialog : public PackImportDialog {
    Q_OBJECT

public:
    SheetImportDialog(const Context& context, QWidget* parent);

    /// It takes the place of an earlier sheet of the same name.
    void addSheet(const Sheet& sheet);

    /// Once it has been accepted.
    const PackEdit& edit() const { return edit_; }

private:
    void listSheets();
    QLayout* makeRow(std::size_t index);
    void reread();

    PackPtr base_;
    std::vector<Sheet> sheets_;
    PackEdit edit_;
    QBoxLayout* rows_;
    QCheckBox* retireUnlisted_;
};

void askForSheet(QWidget* parent, std::function<void(const Sheet&)> chosen);

} // namespace tensai::gui
