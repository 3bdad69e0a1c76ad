#pragma once

#include "tests/bench/app/support/hold_meter.h"

#include <QSet>

class QFileDialog;
class QMenu;

namespace tensai::bench {

/// Uses and measures every control that it can find, and those of each menu, popup and dialog that opens.
/// So a new control needs no change to the benchmark.
class Explorer {
public:
    Explorer(const test::WindowDriver& driver, HoldMeter& meter) : driver_(driver), meter_(meter) {}

    /// `part` is a page or a part of it. Controls named in `last` lead away from the others, and are used
    /// after them in that order.
    void explorePage(const QString& page, QWidget& part, const QStringList& last = {});

    /// `home` is the page to come back to.
    void exploreMenuBar(const QString& home);

private:
    void exploreDialog(QWidget& dialog, const QString& opener);
    void explore(QWidget& root);
    QWidget* nextControl(const QWidget& root);
    void use(QWidget& control, QWidget& root);
    void exploreMenu(QMenu& menu);

    /// Measures an action, and then deals with whatever it opened.
    void act(const QString& name, const std::function<void()>& action);
    void answer(QFileDialog& dialog, const QString& name);

    const test::WindowDriver& driver_;
    HoldMeter& meter_;
    QString page_;
    QString opener_; ///< The action that opened the dialog on top.
    QStringList last_;
    QSet<QString> used_;
    int filesSaved_ = 0;
};

} // namespace tensai::bench
