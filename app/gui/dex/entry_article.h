#pragma once

#include "app/gui/shell/page.h"
#include "model/any_entry.h"

class QBoxLayout;

namespace tensai::gui {

class CardColumns;
class Label;
class Portrait;

/// An entry as a page of an encyclopedia. It follows the pack and the teams, but only while it is shown.
class EntryArticle : public QWidget {
    Q_OBJECT

public:
    explicit EntryArticle(const Context& context);

    void setEntry(EntryKey key);

signals:
    void followed(tensai::EntryKey key);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showHeading(const AnyEntry& entry);
    QWidget* teamsCard() const;

    Context context_;
    std::optional<EntryKey> key_;
    bool stale_ = false;
    Portrait* portrait_;
    Label* name_;
    Label* kind_;
    Label* lore_;
    QBoxLayout* chips_;
    CardColumns* cards_;
};

} // namespace tensai::gui
