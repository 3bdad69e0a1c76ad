#pragma once

#include "calc/analysis/choices.h"

#include <QWidget>

namespace tensai::gui {

class FieldButton;
class Prose;
class StatBars;

/// A member's creature, signs, moves and items as buttons, above its stats. It changes nothing itself: its
/// owner answers `fieldChosen` with a `Picker` or `popUpPicker`, and then sets the new draft.
class MemberEditor : public QWidget {
    Q_OBJECT

public:
    enum class Form : std::uint8_t {
        Full,
        Compact, ///< For a side panel: about 220 by 250 pixels.
    };

    /// The buttons are named `namePrefix` and "CreatureField", "SignField", "InnerSignField", "Move1Field"...
    MemberEditor(Form form, const QString& namePrefix);

    void setDraft(const Draft& draft);
    const Draft& draft() const { return draft_; }

    /// Marks the field that a picker beside it is showing.
    void markField(BuildField field);

    /// Shows in the stat bars what this member would have instead.
    void preview(const std::optional<Member>& member);

    /// What a pop-up for the field hangs from.
    QWidget& buttonOf(BuildField field) const;

    /// Whether this member has the field: a new one has none, and the rules may forbid inner signs.
    bool offers(BuildField field) const;

    /// The next one that this member has, if any.
    std::optional<BuildField> fieldAfter(BuildField field) const;

signals:
    /// By a click, by Enter, or by starting to type on it.
    void fieldChosen(tensai::BuildField field, const QString& typed);

private:
    Draft draft_;
    EnumMap<BuildField, FieldButton*> buttons_;
    StatBars* stats_;
    Prose* passive_ = nullptr;
};

} // namespace tensai::gui
