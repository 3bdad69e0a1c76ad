#pragma once

#include "app/gui/shell/page.h"

#include <QMenu>

namespace tensai::gui {

/// Choosing, importing and exporting packs, and setting house rules.
class PackMenu : public QMenu {
    Q_OBJECT

public:
    PackMenu(const Context& context, QWidget* window);

    /// The pack's name and revision, and whether house rules apply.
    QString summary() const;

private:
    void listPacks();

    Context context_;
    QActionGroup* choices_;
};

/// Shows how a pack's JSON differs from the pack in use, or what is wrong with it, and imports it if the user
/// agrees.
void offerToImport(const Context& context, QWidget* window, const QByteArray& json);

void askToImportPack(const Context& context, QWidget* window);
void askToExportPack(const Context& context, QWidget* window);

} // namespace tensai::gui
