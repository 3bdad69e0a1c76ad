#pragma once

#include "app/gui/shell/page.h"

// Whole packs on their way in and out of the window.
namespace tensai::gui {

QString nameAndRevision(const QString& name, const QString& revision);

/// Shows how a pack's JSON differs from the pack in use, or what is wrong with it, and imports it if the user
/// agrees.
void offerToImport(const Context& context, QWidget* window, const QByteArray& json);

void askToImportPack(const Context& context, QWidget* window);
void askToExportPack(const Context& context, QWidget* window);

} // namespace tensai::gui
