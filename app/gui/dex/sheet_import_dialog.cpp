#include "app/gui/dex/sheet_import_dialog.h"

#include "app/core/files.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/formats/csv.h"
#include "model/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>

namespace tensai::gui {

SheetImportDialog::SheetImportDialog(const Context& context, QWidget* parent)
    : PackImportDialog(
          context, parent, fill(Tr::tr("Import into %1?"), quoted(context.pack().name())),
          Tr::tr(
              "All of these changes are made, or none, and Ctrl+Z undoes them. Sheets that name each other’s "
              "new entries are imported together.")),
      base_(context.workspace.pack()), rows_(column({}, tightGap)),
      retireUnlisted_(new QCheckBox(Tr::tr("Delete the entries that a sheet has no row for"))) {
    retireUnlisted_->setObjectName("deleteUnlisted");
    QPushButton* another = button("addSheet", Tr::tr("Add a sheet…"), "plus-lg");
    options().addLayout(rows_);
    options().addLayout(row({retireUnlisted_, Stretch{}, another}));
    connect(retireUnlisted_, &QCheckBox::toggled, this, &SheetImportDialog::reread);
    connect(another, &QPushButton::clicked, this,
            [this] { askForSheet(this, [this](const Sheet& sheet) { addSheet(sheet); }); });
}

void SheetImportDialog::addSheet(const Sheet& sheet) {
    std::erase_if(sheets_, [&](const Sheet& other) { return other.name == sheet.name; });
    sheets_.push_back(sheet);
    listSheets();
    reread();
}

void SheetImportDialog::listSheets() {
    clearLayout(*rows_);
    for (std::size_t index = 0; index < sheets_.size(); ++index)
        rows_->addLayout(makeRow(index));
}

QLayout* SheetImportDialog::makeRow(std::size_t index) {
    const QString name = sheets_[index].name.isEmpty() ? Tr::tr("The pasted sheet") : sheets_[index].name;
    auto* list = named(new QComboBox, "sheetList", fill(Tr::tr("What %1 holds"), name));
    list->addItem(Tr::tr("Whatever its headings say"));
    for (const ListKind each : listsByInterest) {
        list->addItem(labelOf(each));
        if (sheets_[index].list == each)
            list->setCurrentIndex(list->count() - 1);
    }
    connect(list, &QComboBox::activated, this, [this, index](int choice) {
        sheets_[index].list = choice == 0 ? std::nullopt : std::optional(listsByInterest[choice - 1]);
        reread();
    });
    return row({{(new Label(name, TextStyle::Strong))->elided(), 1},
                new Label(Tr::tr("holds"), TextStyle::Body, Tone::Muted),
                list});
}

void SheetImportDialog::reread() {
    preview([this, base = base_, sheets = sheets_,
             unlisted = retireUnlisted_->isChecked() ? Unlisted::Retire : Unlisted::Keep] {
        const SheetImport read = readSheets(base->data(), sheets, unlisted);
        return Preview{read.result, read.notes, [this, edit = read.edit] { edit_ = edit; }};
    });
}

void askForSheet(QWidget* parent, std::function<void(const Sheet&)> chosen) {
    askFileToRead(parent, Tr::tr("Import a sheet"), Tr::tr("Sheets (*.csv *.tsv *.txt);;All files (*)"),
                  [chosen = std::move(chosen)](const QString& path) {
                      return std::bind_front(
                          chosen, Sheet{QFileInfo(path).fileName(), readTextFile(path, maxCsvBytes)});
                  });
}

} // namespace tensai::gui
