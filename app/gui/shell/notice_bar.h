#pragma once

#include "app/gui/widgets/label.h"

#include <QTimer>

namespace tensai::gui {

/// The status bar's passing message, with an icon for its tone.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    void post(const QString& message, Tone tone);

private:
    QLabel* icon_ = new QLabel;
    Label* text_ = new Label;
    QTimer expiry_;
};

} // namespace tensai::gui
