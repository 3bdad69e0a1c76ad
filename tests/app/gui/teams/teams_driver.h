#pragma once

#include "tests/app/gui/support/window_driver.h"

namespace tensai::test {

/// The Teams page on the sample pack, whose library starts with no team of its own.
class TeamsDriver : public WindowDriver {
public:
    TeamsDriver();

    /// Saves tests/data/team.txt, "Ember Wall", under this name if one is given.
    TeamId addEmberWall(const QString& name = {}, const QString& folder = {}) const;

    const SavedTeam& current() const;
    QString currentAsText() const;
    QString creatures() const;

    /// A label's or field's text, or else what a painted widget tells screen readers.
    QString textOf(const QString& name) const;

    /// The first column of a list, with a folder's teams as "folder/team".
    QStringList rowsOf(const QString& name) const;
    QModelIndex rowNamed(const QString& list, const QString& text) const;
    void clickRow(const QString& list, const QString& text) const;

    /// Opens the context menu of a row of the team list, and clicks an item.
    void chooseFromMenu(const QString& row, const QString& item) const;

    /// Types, and presses Enter.
    void enter(const QString& text) const;
    void undo() const { press(QKeySequence::Undo); }
};

} // namespace tensai::test
