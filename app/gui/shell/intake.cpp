#include "app/gui/shell/intake.h"

#include "app/core/files.h"
#include "app/gui/shell/pack_menu.h"
#include "app/gui/widgets/dialogs.h"
#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "model/formats/recognition.h"
#include "model/text.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>

namespace tensai::gui {
namespace {

/// Several lines, a code or JSON: nothing that anyone means for a one-line field.
bool isForTheWindow(const QString& text) {
    static const QRegularExpression shape(R"(\n|[A-Za-z0-9]{24}|^\{)");
    return text.trimmed().contains(shape);
}

/// A one-line field would otherwise swallow these keys whenever it has the focus.
bool isForTheWindow(const QKeyEvent& key) {
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           (key.matches(QKeySequence::Paste) && isForTheWindow(QGuiApplication::clipboard()->text()));
}

} // namespace

Intake::Intake(const Context& context, PageStack& pages, QWidget& window)
    : QObject(&window), context_(context), pages_(pages), window_(window) {
    window.setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void Intake::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        take(*data);
}

void Intake::askForFile() {
    askFileToOpen(&window_, Tr::tr("Import"),
                  Tr::tr("Tensai files (*.txt *.json *.csv *.tsv *.md);;All files (*)"),
                  [this](const QString& path) { takeText(readTextFile(path), path); });
}

bool Intake::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool dragging = type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop;
    if (!dragging && type != QEvent::ShortcutOverride)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (widget == nullptr || widget->window() != &window_)
        return false;
    if (!dragging) {
        const bool oneLine = widget->inherits("QLineEdit") || widget->inherits("QAbstractSpinBox");
        return oneLine && isForTheWindow(*static_cast<QKeyEvent*>(event));
    }

    // Drags that start in the window are its pages' own.
    auto* drop = static_cast<QDropEvent*>(event);
    if (drop->source() != nullptr || !(drop->mimeData()->hasUrls() || drop->mimeData()->hasText()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type == QEvent::Drop)
        take(*drop->mimeData());
    return true;
}

void Intake::take(const QMimeData& data) {
    attempt(&window_, Tr::tr("Nothing was imported."), [&] {
        QList<std::pair<QString, QString>> texts;
        for (const QUrl& url : data.urls()) {
            if (url.isLocalFile())
                texts.emplace_back(readTextFile(url.toLocalFile()), url.toLocalFile());
        }
        if (texts.isEmpty())
            texts.emplace_back(data.text(), QString());
        for (const auto& [text, path] : std::as_const(texts))
            takeText(text, path);
    });
}

void Intake::takeText(const QString& text, const QString& path) {
    if (text.trimmed().isEmpty()) {
        context_.navigator.notify(Tr::tr("There is no text to import."), Tone::Warning);
        return;
    }
    if (isSheet(path, text)) {
        context_.navigator.go(request::ImportSheet{QFileInfo(path).fileName(), text});
        return;
    }
    if (pages_.currentPage().takeText(text))
        return;
    switch (recognise(text)) {
    case TextKind::Teams: context_.navigator.go(request::ImportTeams{text}); break;
    case TextKind::Battle: context_.navigator.go(request::TakeBattleText{text}); break;
    case TextKind::Pack: offerPack(text); break;
    case TextKind::Calculation: {
        const CalculationRead read = readCalculation(context_.pack(), text);
        context_.navigator.go(request::Calculate{read.calculation});
        if (!read.notes.isEmpty())
            context_.navigator.notify(read.notes.join(' '), Tone::Warning);
        break;
    }
    }
}

void Intake::offerPack(const QString& json) {
    offerToImport(context_, &window_, json.toUtf8());
}

} // namespace tensai::gui
