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

} // namespace tensai::gui
