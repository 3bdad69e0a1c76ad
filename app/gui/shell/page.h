#pragma once

#include "app/gui/documents/teams_document.h"
#include "app/gui/shell/navigator.h"

#include <QWidget>

namespace tensai::gui {

/// What all pages share. It outlives them.
struct Context {
    Workspace& workspace;
    TeamsDocument& teams;
    Navigator& navigator;

    const Pack& pack() const { return *workspace.pack(); }
};

/// One entry of the rail. It is made when first shown, and the window gives it its margins.
class Page : public QWidget {
    Q_OBJECT

public:
    /// What Undo and Redo work on while this page is shown.
    virtual QUndoStack* undoStack() { return nullptr; }

    /// A request for this page, which is already shown.
    virtual void open(const Request& /*request*/) {}

    /// The first look at text that was pasted or dropped while this page is shown. Returns whether the page
    /// took it; if not, the window sends it where its format belongs. May throw an `Error`.
    virtual bool takeText(const QString& /*text*/) { return false; }

    /// Hands over whatever it still holds back to be saved, as the window closes.
    virtual void flush() {}
};

} // namespace tensai::gui
