#include "app/gui/widgets/dialogs.h"

#include "app/core/files.h"
#include "app/gui/widgets/errand.h"
#include "model/error.h"
#include "model/text.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace tensai::gui {
namespace {

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& heading,
                        const QString& details) {
    constexpr qsizetype linesShown = 8;
    const QStringList lines = details.split('\n');
    // The box's informative text ignores the text format, so both parts go in the main text.
    auto* box = new QMessageBox(icon, QGuiApplication::applicationDisplayName(),
                                (heading + "\n\n" + lines.mid(0, linesShown).join('\n')).trimmed(),
                                QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    if (lines.size() > linesShown)
        box->setDetailedText(details);
    return box;
}

QString unusableFile() {
    return Tr::tr("That file could not be used.");
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter, const QString& failure,
                        std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, chosen = std::move(chosen)] {
        attempt(parent, failure, [&] { chosen(dialog->selectedFiles().value(0)); });
    });
    return dialog;
}

} // namespace

void present(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showError(QWidget* parent, const QString& heading, const QString& details) {
    QMessageBox* box = messageBox(parent, QMessageBox::Warning, heading, details);
    box->addButton(QMessageBox::Ok);
    present(box);
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        showError(parent, failure, error.message());
        return false;
    }
}

Refusal showingError(QWidget* parent, const QString& failure) {
    return [parent = QPointer(parent), failure](const Error& error) {
        showError(parent ? parent.data() : QApplication::activeWindow(), failure, error.message());
    };
}

Refusal waitingIn(QDialog& dialog, Refusal shown) {
    const QPointer focus(dialog.focusWidget());
    dialog.setEnabled(false);
    return [dialog = QPointer(&dialog), focus, shown = std::move(shown)](const Error& error) {
        if (dialog)
            dialog->setEnabled(true);
        if (focus)
            focus->setFocus();
        shown(error);
    };
}

void confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb,
             std::function<void()> confirmed) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question, details);
    QPushButton* yes = box->addButton(verb, QMessageBox::AcceptRole);
    yes->setObjectName("confirm");
    box->addButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [=, confirmed = std::move(confirmed)] {
        if (box->clickedButton() == yes)
            attempt(parent, Tr::tr("That could not be done."), confirmed);
    });
    present(box);
}

void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& text,
             std::function<void(const QString&)> entered) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(prompt);
    dialog->setTextValue(text);
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, entered = std::move(entered)] {
        attempt(parent, Tr::tr("That could not be done."), [&] { entered(dialog->textValue()); });
    });
    present(dialog);
}

void askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                   std::function<void(const QString&)> chosen, const QString& folder) {
    QFileDialog* dialog = fileDialog(parent, title, filter, unusableFile(), std::move(chosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (!folder.isEmpty())
        dialog->setDirectory(folder);
    present(dialog);
}

void askFileToRead(QWidget* parent, const QString& title, const QString& filter,
                   std::function<Errand::Delivery(const QString&)> read) {
    askFileToOpen(parent, title, filter, [parent, read = std::move(read)](const QString& path) {
        Errand::run(parent, unusableFile(), [=] { return read(path); });
    });
}

void askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                   std::function<QByteArray()> content, std::function<void(const QString&)> saved) {
    static const QRegularExpression forbidden(R"([\\/:*?<>|\x22])");
    const QString failure = Tr::tr("The file was not saved.");
    const auto write = [=, content = std::move(content), saved = std::move(saved)](const QString& path) {
        Errand::run(parent, failure, [=] {
            writeFile(path, content());
            return saved ? Errand::Delivery([=] { saved(path); }) : nullptr;
        });
    };
    QFileDialog* dialog = fileDialog(parent, title, filter, failure, write);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suggestedName.section('.', -1));
    dialog->selectFile(QString(suggestedName).replace(forbidden, "-"));
    present(dialog);
}

} // namespace tensai::gui
