#pragma once

#include "app/core/workspace.h"

#include <QDialog>

namespace tensai::gui {

class FieldEditor;
class Label;

/// The settings of the rules, laid over those of the pack in use.
class HouseRulesDialog : public QDialog {
    Q_OBJECT

public:
    HouseRulesDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    struct Setting {
        Label* label;
        FieldEditor* editor;
    };

    Rules rules() const;
    void setRules(const Rules& rules);
    void markChanges();

    Workspace& workspace_;
    Rules packRules_;
    Rules seen_;                    ///< Those in play when it opened.
    std::vector<Setting> settings_; // In the order of the fields.
};

} // namespace tensai::gui
