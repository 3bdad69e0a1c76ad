#include "app/gui/teams/team_header.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/team_rows.h"
#include "app/gui/teams/export_menu.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/formats/team_code.h"

#include <QMenu>
#include <QShortcut>

namespace tensai::gui {

void showTyped(QLineEdit& field, const QString& text) {
    if (field.text().simplified() != text) {
        field.setText(text);
        field.setCursorPosition(field.hasFocus() ? static_cast<int>(text.size()) : 0);
    }
}

TeamHeader::TeamHeader(const Context& context)
    : context_(context), name_(named(new QLineEdit, "teamName", Tr::tr("Team name"))),
      standing_(new Label({}, TextStyle::Strong)),
      code_(named(new QLineEdit, "teamCode", Tr::tr("Team code"))),
      calculate_(button("openInCalculator", Tr::tr("Open in Calculator"), "calculator")) {
    name_->setFont(fontOf(TextStyle::Heading));
    name_->setPlaceholderText(nameOf(Team{}));
    standing_->setObjectName("teamStanding");
    standing_->setAlignment(Qt::AlignCenter);
    standing_->setMinimumWidth(84);
    code_->setReadOnly(true);
    QFont codeFont = fontOf(TextStyle::Small);
    codeFont.setLetterSpacing(QFont::PercentageSpacing, 93); // A whole code fits at 1280 pixels.
    code_->setFont(codeFont);
    code_->setToolTip(Tr::tr("The whole team in one word, without its name and nicknames"));
    QPushButton* copy = primaryButton("copyCode", Tr::tr("Copy code"), "clipboard");
    copy->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    copy->setToolTip(Tr::tr("Copy the team code (Ctrl+Shift+C)"));
    QPushButton* exporter = button("exportTeam", Tr::tr("Export"), "box-arrow-up");
    exporter->setMenu(new ExportMenu(context, this));
    setLayout(column(
        {row({{name_, 1}, standing_, calculate_, exporter}), row({{code_, 1}, copy, makeImproveButton()})},
        tightGap + 2));

    connect(name_, &QLineEdit::textEdited, this,
            [this](const QString& text) { emit nameTyped(text.simplified()); });
    connect(name_, &QLineEdit::returnPressed, this, &TeamHeader::nameEntered);
    connect(calculate_, &QPushButton::clicked, this, &TeamHeader::calculatorAsked);
    connect(copy, &QPushButton::clicked, this, [this] { copyTeamCode(context_, team_); });
    new QShortcut(Qt::Key_F2, this, this, [this] {
        name_->setFocus();
        name_->selectAll();
    });
}

QPushButton* TeamHeader::makeImproveButton() {
    QPushButton* improve = button("improveTeam", Tr::tr("Improve"), "stars");
    auto* menu = new QMenu(improve);
    const auto add = [&](const char* objectName, const QString& text, std::optional<Improvement> task) {
        QAction* action = menu->addAction(text, this, [this, task] { emit analysisAsked(task); });
        action->setObjectName(objectName);
        connect(menu, &QMenu::aboutToShow, action, [this, action, task] {
            action->setEnabled(task == Improvement::Completion ? team_.members.size() < teamSize
                                                               : !team_.members.empty());
        });
    };
    add("showMatchups", Tr::tr("See its matchups"), std::nullopt);
    add("optimiseMember", Tr::tr("Find this member’s best build"), Improvement::Build);
    add("fillTeam", Tr::tr("Fill the empty places"), Improvement::Completion);
    add("swapMember", Tr::tr("Find the best swap"), Improvement::Swap);
    improve->setMenu(menu);
    return improve;
}

void TeamHeader::setTeam(const Team& team, const std::vector<TeamProblem>& problems) {
    team_ = team;
    showTyped(*name_, team.name);
    const Standing standing = standingOf(problems);
    standing_->setText(standing.word);
    standing_->setTone(standing.tone);
    code_->setText(writeTeamCode(context_.pack(), team));
    code_->setCursorPosition(0);
    calculate_->setEnabled(!team.members.empty());
}

} // namespace tensai::gui
