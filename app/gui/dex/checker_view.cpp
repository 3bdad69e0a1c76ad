#include "app/gui/dex/checker_view.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/row_list.h"
#include "model/fields/value_text.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

ListRow findingRow(const Finding& finding, const QIcon& icon) {
    const PackLocation& at = finding.location;
    QStringList place;
    if (at.list)
        place << (at.index ? fill(Tr::tr("%1 (%2)"), at.name, nounOf(*at.list)) : labelOf(*at.list));
    if (const FieldSpec* field = fieldAt(at))
        place << (at.field == field->group ? labelOfGroup(field->group) : fullLabelOf(*field));
    return {.icon = icon, .title = partNumberIn(at) + finding.sentence, .detail = place.join(" › ")};
}

} // namespace

CheckerView::CheckerView(PackDocument& document, const EntryDraft& draft)
    : document_(document), draft_(draft) {
    setLayout(column({makeSection(errors_, "errorList", Tr::tr("Errors")),
                      {makeSection(advice_, "adviceList", Tr::tr("Advice")), 1}}));
    errors_.list->fitted(4);
    connect(&document, &PackDocument::adviceChanged, this, &CheckerView::refresh);
    connect(&draft, &EntryDraft::changed, this, [this] {
        if (!draft_.errors().empty() || !errors_.findings.empty())
            refresh();
    });
    refresh();
}

QWidget* CheckerView::makeSection(Section& section, const char* name, const QString& title) {
    section = {new Label(title, TextStyle::Heading), new Label({}, TextStyle::Body, Tone::Muted),
               named(new RowList, name, title)->ofLinks()};
    connect(section.list, &RowList::followed, this, [this, &section](int row) {
        // Following it may change the findings.
        const PackLocation location = section.findings[row].location;
        emit followed(location);
    });
    return new Card(column({section.title, section.note->wrapped(), {section.list, 1}}, tightGap));
}

void CheckerView::refresh() {
    const auto fillIn = [](Section& section, const std::vector<Finding>& findings, const QIcon& icon,
                           const QString& some, const QString& none) {
        section.findings = findings;
        section.note->setText(findings.empty() ? none : some);
        section.list->setRows(std::ssize(findings),
                              [&section, icon](int row) { return findingRow(section.findings[row], icon); });
    };
    fillIn(errors_, draft_.errors(), glyph("x-circle", Tone::Bad),
           Tr::tr("These keep a change from being saved. Choose one to go to its field."),
           Tr::tr("None. A change that would break a rule is explained at its field, and never saved."));
    fillIn(advice_, document_.advice(), glyph("lightbulb", Tone::Warning),
           Tr::tr("Where the pack departs from the game’s design. It works all the same. Choose one to go to "
                  "its field."),
           Tr::tr("None. The pack keeps to all that the game’s design says about content."));
    setWindowTitle(errors_.findings.size() + advice_.findings.size() == 0
                       ? Tr::tr("Checker")
                       : fill(Tr::tr("Checker (%1)"), errors_.findings.size() + advice_.findings.size()));
}

} // namespace tensai::gui
