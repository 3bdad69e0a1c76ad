#pragma once

#include "model/any_entry.h"
#include "tests/app/gui/support/window_driver.h"

namespace tensai::test {

/// The window, showing the Dex.
class DexDriver : public WindowDriver {
public:
    explicit DexDriver(const PackPtr& pack = nullptr);

    const Pack& pack() const { return *workspace().pack(); }

    /// Searches for an entry, and presses Enter.
    void lookUp(const QString& name) const;

    /// Types over what a field holds, and presses Enter.
    void fillIn(const QString& field, const QString& text) const;

    /// With the keyboard, from a drop-down list.
    void choose(const QString& field, const QString& item) const;

    /// From the chooser of entries that a field opens.
    void pick(const QString& field, const QString& entry) const;

    QString said(const QString& label) const;
    QStringList titlesIn(const QString& list) const;
    void follow(const QString& list, const QString& title) const;
    void showView(int tab) const;

    /// Waits until the notes on view hold this text, and says whether they came to.
    bool notesComeToSay(const QString& text) const;
};

} // namespace tensai::test
