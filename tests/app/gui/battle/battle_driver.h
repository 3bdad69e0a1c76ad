#pragma once

#include "app/gui/battle/battle_page.h"
#include "tests/app/gui/support/window_driver.h"

namespace tensai::test {

/// The window on its Battle page, with the sample pack and Ember Wall unless it has the starter pack.
class BattleDriver : public WindowDriver {
public:
    enum class Content : std::uint8_t { Sample, Starter };

    explicit BattleDriver(Content content = Content::Sample);

    const BattleSession& session() const;
    const Battle& battle() const { return session().battle(); }

    /// Saves a battle, and opens it from the list.
    void openRecord(const BattleRecord& record) const;

    /// Clicks the first command that can be used, if any is shown. Returns whether one was.
    bool chooseFirstCommand() const;

    /// Waits for the sparring partner.
    void awaitCommandsOrEnd() const;

    /// Answers the question that is open with its verb.
    void agree() const;

    QString textOf(const QString& name) const;

    /// Every text, tooltip and accessible text under the open battle, shown or not.
    QString everyText() const;

    /// Both themes at both sizes, if screenshots are wanted.
    void photograph(const QString& name) const;
};

} // namespace tensai::test
