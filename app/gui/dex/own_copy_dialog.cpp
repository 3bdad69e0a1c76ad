#include "app/gui/dex/own_copy_dialog.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/pack_editing.h"
#include "model/text.h"

#include <QCheckBox>
#include <QDialog>

namespace tensai::gui {
namespace {

class OwnCopyDialog : public QDialog {
public:
    OwnCopyDialog(const Context& context, QWidget* parent)
        : QDialog(parent), context_(context), name_(named(new QLineEdit(context.workspace.nameForCopy()),
                                                          "copyName", Tr::tr("Name of your copy"))),
          refusal_(new Label({}, TextStyle::Small, Tone::Bad)), move_(new QCheckBox) {
        setWindowTitle(Tr::tr("Make your own copy"));
        const int teams = context.workspace.teamsOfPack();
        move_->setObjectName("moveTeams");
        move_->setText(
            counted(teams, Tr::tr("Move my team to the copy"), Tr::tr("Move my %1 teams to the copy")));
        move_->setChecked(true);
        refusal_->setObjectName("copyRefusal");
        refusal_->hide();
        QWidget* moving = holding(column(
            {move_,
             (new Label(
                  Tr::tr("Either way no team changes: each still shows under both packs, with the numbers of "
                         "the one in use, and its code stays the same. Moving makes the copy the pack "
                         "that it is saved under; otherwise that happens when you next edit it."),
                  TextStyle::Small, Tone::Muted))
                 ->wrapped()},
            tightGap));

        QPushButton* cancel = button("cancel", Tr::tr("Cancel"));
        QPushButton* make = primaryButton("makeCopy", Tr::tr("Make my copy"));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(make, &QPushButton::clicked, this, &QDialog::accept);
        auto* why = new Label(
            Tr::tr("Updates of Tensai Lab replace the starter pack, so your changes go into a copy that "
                   "is yours alone. The Pack menu switches between the two."));
        setLayout(column({new Label(windowTitle(), TextStyle::Title), why->wrapped(),
                          column({caption(name_->accessibleName()), name_, refusal_->wrapped()}, tightGap),
                          moving, row({Stretch{}, cancel, make})},
                         wideGap));
        layout()->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
        moving->setVisible(teams > 0);
        setMinimumWidth(460);
        make->setDefault(true);
    }

    void accept() override {
        const auto tell = [this] {
            context_.navigator.notify(
                fill(Tr::tr("Now using your own pack, %1."), quoted(context_.pack().name())));
            QDialog::accept();
        };
        const Refusal explain = refusalFor(this, [this](const Error& error) {
            refusal_->setText(error.problems().front().cause);
            refusal_->show();
        });
        context_.workspace.copyPack(name_->text().trimmed(),
                                    move_->isChecked() ? Workspace::Teams::Move : Workspace::Teams::Stay, {},
                                    {this, tell, waitingIn(*this, explain)});
    }

private:
    Context context_;
    QLineEdit* name_;
    Label* refusal_;
    QCheckBox* move_;
};

} // namespace

void withOwnPack(const Context& context, QWidget* parent, const std::function<void()>& then) {
    const QString failure = Tr::tr("The pack was not changed.");
    attempt(parent, failure, [&] {
        if (!context.workspace.usesStarter()) {
            then();
            return;
        }
        auto* dialog = new OwnCopyDialog(context, parent);
        QObject::connect(dialog, &QDialog::accepted, parent, [=] { attempt(parent, failure, then); });
        present(dialog);
    });
}

} // namespace tensai::gui
