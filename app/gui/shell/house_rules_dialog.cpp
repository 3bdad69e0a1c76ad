#include "app/gui/shell/house_rules_dialog.h"

#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/field_editor.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/fields/fields.h"
#include "model/text.h"

namespace tensai::gui {

HouseRulesDialog::HouseRulesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), packRules_(workspace.packRules()),
      seen_(workspace.pack()->rules()) {
    setWindowTitle(Tr::tr("House rules"));
    auto* grid = new QGridLayout;
    grid->setColumnMinimumWidth(2, wideGap);
    const int rows = static_cast<int>(fieldsOf<Rules>().size() + 1) / 2;
    for (const Field<Rules>& field : fieldsOf<Rules>()) {
        const int index = static_cast<int>(settings_.size());
        const Setting& setting = settings_.emplace_back(Setting{new Label, new FieldEditor(field)});
        grid->addWidget(setting.label, index % rows, index / rows * 3);
        grid->addWidget(setting.editor, index % rows, index / rows * 3 + 1);
        connect(setting.editor, &FieldEditor::edited, this, &HouseRulesDialog::markChanges);
    }

    const Rules gentler = withGentlerElements({});
    QPushButton* gentle = button("gentlerElements", fill(Tr::tr("Gentler elements (%1% and %2%)"),
                                                         gentler.elementStrong, gentler.elementWeak));
    connect(gentle, &QPushButton::clicked, this, [this] { setRules(withGentlerElements(rules())); });
    QPushButton* reset = button("resetRules", Tr::tr("Back to the pack's rules"));
    connect(reset, &QPushButton::clicked, this, [this] { setRules(packRules_); });
    QPushButton* cancel = button("cancel", Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    QPushButton* apply = primaryButton("applyRules", Tr::tr("Use these rules"));
    connect(apply, &QPushButton::clicked, this, &QDialog::accept);

    auto* intro =
        new Label(fill(Tr::tr("These apply wherever %1 is used, and change its revision, so that friends can "
                              "see whether their numbers agree. Teams and their codes stay as they are."),
                       quoted(workspace.pack()->name())),
                  TextStyle::Body, Tone::Muted);
    setLayout(
        column({intro->wrapped(), new Card(grid), row({gentle, reset, Stretch{}, cancel, apply})}, wideGap));
    setContentsMargins(wideGap, wideGap, wideGap, wideGap);
    apply->setDefault(true);
    setRules(seen_);
}

void HouseRulesDialog::accept() {
    workspace_.changeHouseRules(
        seen_, rules(),
        {this, [this] { QDialog::accept(); },
         waitingIn(*this, showingError(this, Tr::tr("The house rules were not saved.")))});
}

Rules HouseRulesDialog::rules() const {
    Rules rules;
    for (std::size_t index = 0; index < settings_.size(); ++index)
        fieldsOf<Rules>()[index].set(rules, settings_[index].editor->value());
    return rules;
}

void HouseRulesDialog::setRules(const Rules& rules) {
    for (std::size_t index = 0; index < settings_.size(); ++index)
        settings_[index].editor->setValue(fieldsOf<Rules>()[index].get(rules));
    markChanges();
}

void HouseRulesDialog::markChanges() {
    for (std::size_t index = 0; index < settings_.size(); ++index) {
        const Field<Rules>& field = fieldsOf<Rules>()[index];
        const auto& [label, editor] = settings_[index];
        const bool changed = editor->value() != field.get(packRules_);
        label->setText(changed ? fill(Tr::tr("%1 (changed)"), labelOf(field)) : labelOf(field));
        label->setTone(changed ? Tone::Accent : Tone::Plain);
    }
}

} // namespace tensai::gui
