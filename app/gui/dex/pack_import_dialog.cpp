#include "app/gui/dex/pack_import_dialog.h"

#include "app/gui/dex/patch_notes_view.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

namespace tensai::gui {

PackImportDialog::PackImportDialog(const Context& context, QWidget* parent, const QString& question,
                                   const QString& explanation)
    : QDialog(parent), context_(context), question_(new Label(question, TextStyle::Title)),
      options_(column({})), remarks_(new Label({}, TextStyle::Body, Tone::Warning)),
      notes_(new PatchNotesView), copy_(button("copyNotes", Tr::tr("Copy the notes"), "clipboard")),
      import_(primaryButton("confirm", Tr::tr("Import"))) {
    setWindowTitle(Tr::tr("Import"));
    remarks_->setObjectName("importRemarks");
    question_->setObjectName("importQuestion");
    QPushButton* cancel = button("cancel", Tr::tr("Cancel"));
    setLayout(column({question_->wrapped(),
                      (new Label(explanation, TextStyle::Body, Tone::Muted))->wrapped(),
                      options_,
                      {new Card(column({notes_})), 1},
                      remarks_->wrapped(),
                      row({copy_, Stretch{}, cancel, import_})}));
    layout()->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    resize(720, 580);
    import_->setDefault(true);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(import_, &QPushButton::clicked, this, &QDialog::accept);
    connect(copy_, &QPushButton::clicked, this,
            [this] { context_.navigator.copy(notes_->notes().text(), Tr::tr("Copied the patch notes.")); });
    connect(&previewing_, &Job::failed, this, [this](const QString& message) {
        notes_->setProblems(message.split('\n'));
        remarks_->setText(Tr::tr("Nothing can be imported until all of this is put right."));
        remarks_->show();
    });
}

void PackImportDialog::setQuestion(const QString& question) {
    question_->setText(question);
}

void PackImportDialog::preview(std::function<Preview()> work) {
    import_->setEnabled(false);
    copy_->setEnabled(false);
    remarks_->hide();
    previewing_.start([this, inUse = context_.workspace.pack(), work = std::move(work)](const Job::Run& run) {
        const Preview preview = work();
        run.post([this, preview, notes = comparePacks(inUse->data(), preview.result->data())] {
            notes_->setNotes(notes);
            remarks_->setText(preview.remarks.join('\n'));
            remarks_->setVisible(!preview.remarks.isEmpty());
            import_->setEnabled(true);
            copy_->setEnabled(true);
            if (preview.ready)
                preview.ready();
        });
    });
}

} // namespace tensai::gui
