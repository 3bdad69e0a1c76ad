#pragma once

#include "app/core/reply.h"

#include <QString>

#include <functional>

class QDialog;
class QWidget;

// Dialogs that return at once and call back, so that no event loop runs inside a slot. Text is always plain.
// A callback may throw an `Error`, which is shown.
namespace tensai::gui {

/// Shows a dialog over its window, and deletes it when it closes.
void present(QDialog* dialog);

void showError(QWidget* parent, const QString& heading, const QString& details);

/// Runs `work`. If it throws an `Error`, shows that under `failure` and returns false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

/// Shows a refusal under `failure`, over `parent` or, if that has gone, over the active window.
Refusal showingError(QWidget* parent, const QString& failure);

/// Disables a dialog that waits for a reply. The refusal lets the user go on with it, and is then shown.
Refusal waitingIn(QDialog& dialog, Refusal shown);

void confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb,
             std::function<void()> confirmed);

void askText(QWidget* parent, const QString& title, const QString& prompt, const QString& text,
             std::function<void(const QString&)> entered);

void askFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                   std::function<void(const QString& path)> chosen, const QString& folder = {});

/// `read` runs on another thread, must own whatever it reads, and gives what is left to do on this one.
void askFileToRead(QWidget* parent, const QString& title, const QString& filter,
                   std::function<std::function<void()>(const QString& path)> read);

/// `suggestedName` has the ending, and may hold characters that file names cannot. `content` is made and
/// written on another thread, and must own whatever it reads.
void askFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedName,
                   std::function<QByteArray()> content, std::function<void(const QString& path)> saved = {});

} // namespace tensai::gui
