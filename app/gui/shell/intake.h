#pragma once

#include "app/gui/shell/page_stack.h"
#include "model/formats/recognition.h"

class QMimeData;

namespace tensai::gui {

/// Takes whatever is pasted, dropped or opened anywhere in the window, and sends it where it belongs.
class Intake : public QObject {
    Q_OBJECT

public:
    Intake(const Context& context, PageStack& pages, QWidget& window);

    void paste();
    void askForFile();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Arrival {
        QString path;
        QString text;
        TextKind kind{};
    };

    void take(const QMimeData& data);

    /// Takes the files at `paths` or, if there are none, `text`.
    void take(const QStringList& paths, const QString& text);
    void route(const Arrival& arrival);

    Context context_;
    PageStack& pages_;
    QWidget& window_;
};

} // namespace tensai::gui
