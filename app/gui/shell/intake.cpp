#include "app/gui/shell/intake.h"

#include "app/core/files.h"
#include "app/gui/dex/pack_exchange.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/errand.h"
#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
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
    return QStringView(text).trimmed().contains(shape);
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
                  [this](const QString& path) { take({path}, {}); });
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
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    take(paths, paths.isEmpty() ? data.text() : QString());
}

void Intake::take(const QStringList& paths, const QString& text) {
    Errand::run(&window_, Tr::tr("Nothing was imported."), [this, paths, text] {
        std::vector<Arrival> arrivals;
        for (const QString& path : paths)
            arrivals.push_back({path, readTextFile(path)});
        if (paths.isEmpty())
            arrivals.push_back({.text = text});
        for (Arrival& arrival : arrivals)
            arrival.kind = recognise(arrival.text);
        return [this, arrivals] {
            for (const Arrival& arrival : arrivals)
                route(arrival);
        };
    });
}

void Intake::route(const Arrival& arrival) {
    const auto& [path, text, kind] = arrival;
    if (QStringView(text).trimmed().isEmpty()) {
        context_.navigator.notify(Tr::tr("There is no text to import."), Tone::Warning);
        return;
    }
    if (isSheet(path, text)) {
        context_.navigator.go(request::ImportSheet{QFileInfo(path).fileName(), text});
        return;
    }
    if (pages_.currentPage().takeText(text))
        return;
    switch (kind) {
    case TextKind::Teams: context_.navigator.go(request::ImportTeams{text}); break;
    case TextKind::Battle: context_.navigator.go(request::TakeBattleText{text}); break;
    case TextKind::Pack: offerToImport(context_, &window_, text.toUtf8()); break;
    case TextKind::Calculation: {
        const CalculationRead read = readCalculation(context_.pack(), text);
        context_.navigator.go(request::Calculate{read.calculation});
        if (!read.notes.isEmpty())
            context_.navigator.notify(read.notes.join(' '), Tone::Warning);
        break;
    }
    }
}

} // namespace tensai::gui
