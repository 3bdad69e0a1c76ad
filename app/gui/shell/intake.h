#pragma once

#include "app/gui/shell/page_stack.h"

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
    void take(const QMimeData& data);
    void takeText(const QString& text, const QString& path = {});
    void offerPack(const QString& json);

    Context context_;
    PageStack& pages_;
    QWidget& window_;
};

} // namespace tensai::gui
