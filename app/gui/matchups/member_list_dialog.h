#pragma once

#include "app/core/member_lists.h"
#include "app/gui/shell/page.h"

#include <QDialog>

class QListWidget;

namespace tensai::gui {

class Label;

/// Ticks the creatures and builds of a list that the user keeps. It is accepted once the list is saved.
class MemberListDialog : public QDialog {
    Q_OBJECT

public:
    MemberListDialog(const Context& context, MemberList list, QWidget* parent);

    void accept() override;

private:
    void addRow(const Member& member, Qt::CheckState state);
    void tick(std::span<const Member> members);
    void tickShown(Qt::CheckState state);
    void search(const QString& typed);
    void count();
    std::vector<Member> ticked() const;

    const Context& context_;
    PackPtr pack_;
    MemberList list_;
    std::vector<Member> seen_;
    std::vector<Member> members_; ///< One for each row.
    QListWidget* rows_;
    Label* count_;
};

} // namespace tensai::gui
