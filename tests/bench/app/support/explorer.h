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

    /// Controls named in `last` lead away from the others, and are used after them. Using `end` ends it.
    void explorePage(const QString& key, const QStringList& last, const QString& end = {});

    /// `home` is the page to come back to.
    void exploreMenuBar(const QString& home);

private:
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
    QStringList last_;
    QString end_;
    bool ended_ = false;
    QSet<QString> used_;
    int filesSaved_ = 0;
};

} // namespace tensai::bench
