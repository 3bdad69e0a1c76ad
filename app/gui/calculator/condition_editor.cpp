#include "app/gui/calculator/condition_editor.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/preview/editing.h"
#include "calc/rules/battlefield.h"
#include "calc/rules/damage.h"
#include "model/descriptions.h"
#include "model/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace tensai::gui {
namespace {

/// What ticking a status means: that it counts in the turn that is being looked at.
int numberWhenTicked(Status status, const Rules& rules) {
    return status == Status::OffBalance || status == Status::Juggled ? 1 : statusNumber(status, rules);
}

void showNumber(QSpinBox& box, int number) {
    const QSignalBlocker silence(box);
    if (box.value() != number)
        box.setValue(number);
}

} // namespace

void editCondition(CalculationDocument& document, Side side, const QString& what,
                   const std::function<void(Condition&)>& change) {
    const QString text = fill(Tr::tr("change %1 of %2"), what, document.scene()->nameOf(side));
    document.edit(
        text,
        [&](Worksheet& sheet) {
            Party& party = sheet.party(side);
            Condition condition = party.onField().condition;
            change(condition);
            setCondition(*document.pack(), party, party.active, condition);
        },
        text);
}

ConditionEditor::ConditionEditor(CalculationDocument& document, Side side, QWidget* parent)
    : QFrame(parent, Qt::Popup), document_(document), side_(side),
      decoy_(named(new QSpinBox, "decoy", Tr::tr("The decoy's HP"))),
      lock_(named(new QComboBox, "lock", Tr::tr("The move that it is locked into"))) {
    named(this, "conditions", Tr::tr("Statuses, stages, decoy and lock"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    QGridLayout* statuses = makeStatuses();
    QGridLayout* stages = makeStages();
    addDecoyAndLock(*stages);
    setLayout(row({statuses, column({stages, Stretch{}})}, 2 * wideGap));
    layout()->setContentsMargins(wideGap, wideGap, wideGap, wideGap);
    connect(&document, &CalculationDocument::sheetChanged, this, &ConditionEditor::refresh);
    refresh();
    statuses_[every<Status>.front()]->setFocus();
}

void ConditionEditor::popUpAt(const QWidget& anchor) {
    adjustSize();
    const QRect room = anchor.window()->geometry();
    const QPoint below = anchor.mapToGlobal(anchor.rect().bottomLeft()) + QPoint(0, tightGap);
    move(std::min(below.x(), room.right() - width()), std::min(below.y(), room.bottom() - height()));
    show();
}

QGridLayout* ConditionEditor::makeStatuses() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(tightGap);
    grid->addWidget(caption(Tr::tr("Status")), 0, 0);
    grid->addWidget(caption(Tr::tr("Turns left")), 0, 1);
    for (const Status status : every<Status>) {
        QCheckBox* box = statuses_[status] = new QCheckBox(labelOf(status));
        box->setObjectName(keyOf(status));
        box->setIcon(iconOf(status));
        box->setToolTip(plainTooltip(describe(status, document_.pack()->rules())));
        QSpinBox* number = numbers_[status] = new QSpinBox;
        number->setObjectName(keyOf(status) + "Number");
        number->setAccessibleName(fill(Tr::tr("The number of %1"), labelOf(status)));
        number->setRange(0, maxStatusNumber(status));
        number->setSpecialValueText(Tr::tr("–"));
        if (status == Status::Poisoned)
            number->setSuffix(fill(Tr::tr("/%1 HP"), maxPoisonCount));
        grid->addWidget(box, grid->rowCount(), 0);
        grid->addWidget(number, grid->rowCount() - 1, 1);
        if (maxStatusNumber(status) == 1)
            number->hide();
        grid->setRowMinimumHeight(grid->rowCount() - 1, number->sizeHint().height());

        const auto set = [this, status](int to) {
            editCondition(document_, side_, labelOf(status),
                          [&](Condition& edited) { edited.statuses[status] = to; });
        };
        connect(number, &QSpinBox::valueChanged, this, set);
        connect(box, &QCheckBox::clicked, this, [this, set, status](bool has) {
            set(has ? numberWhenTicked(status, document_.pack()->rules()) : 0);
        });
    }
    return grid;
}

QGridLayout* ConditionEditor::makeStages() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(tightGap);
    grid->addWidget(caption(Tr::tr("Stat")), 0, 0);
    grid->addWidget(caption(Tr::tr("Stage")), 0, 1);
    grid->addWidget(caption(Tr::tr("Comes to")), 0, 2);
    for (const Stat stat : std::span(every<Stat>).subspan(1)) {
        QSpinBox* stage = stages_[stat] = new QSpinBox;
        stage->setObjectName(keyOf(stat) + "Stage");
        stage->setAccessibleName(fill(Tr::tr("The stage of %1"), labelOf(stat)));
        stage->setRange(-maxStage, maxStage);
        stats_[stat] = new Label({}, TextStyle::Strong);
        const int line = grid->rowCount();
        grid->addWidget(new Label(labelOf(stat)), line, 0);
        grid->addWidget(stage, line, 1);
        grid->addWidget(stats_[stat], line, 2, Qt::AlignRight);
        connect(stage, &QSpinBox::valueChanged, this, [this, stat](int to) {
            editCondition(document_, side_, labelOf(stat),
                          [&](Condition& edited) { edited.stages[stat] = to; });
        });
    }
    return grid;
}

void ConditionEditor::addDecoyAndLock(QGridLayout& grid) {
    const Scene& scene = *document_.scene();
    decoy_->setRange(0, scene.setup.kit(scene.state(), side_).maxHp());
    decoy_->setSpecialValueText(Tr::tr("None"));
    lock_->addItem(Tr::tr("Nothing"), -1);
    for (const Slot slot : every<Slot>) {
        if (moveOf(scene.setup, scene.state(), side_, Command::use(slot)) != nullptr ||
            document_.sheet().party(side_).onField().condition.locked == slot)
            lock_->addItem(scene.nameOf(side_, Command::use(slot)), static_cast<int>(slot));
    }
    const int line = grid.rowCount() + 1;
    grid.setRowMinimumHeight(line - 1, gap);
    grid.addWidget(new Label(Tr::tr("Decoy's HP")), line, 0);
    grid.addWidget(decoy_, line, 1, 1, 2);
    grid.addWidget(new Label(Tr::tr("Locked into")), line + 1, 0);
    grid.addWidget(lock_, line + 1, 1, 1, 2);
    connect(decoy_, &QSpinBox::valueChanged, this, [this](int hp) {
        editCondition(document_, side_, Tr::tr("the decoy"), [&](Condition& edited) { edited.decoy = hp; });
    });
    connect(lock_, &QComboBox::activated, this, [this] {
        const int slot = lock_->currentData().toInt();
        editCondition(document_, side_, Tr::tr("the lock"), [&](Condition& edited) {
            edited.locked = slot < 0 ? std::nullopt : std::optional(static_cast<Slot>(slot));
        });
    });
}

void ConditionEditor::refresh() {
    if (!document_.scene()) {
        close();
        return;
    }
    const Scene& scene = *document_.scene();
    const Condition& condition = document_.sheet().party(side_).onField().condition;
    for (const Status status : every<Status>) {
        statuses_[status]->setChecked(condition.statuses[status] > 0);
        showNumber(*numbers_[status], condition.statuses[status]);
    }
    for (const Stat stat : std::span(every<Stat>).subspan(1)) {
        showNumber(*stages_[stat], condition.stages[stat]);
        stats_[stat]->setText(QString::number(statOnField(scene.setup, scene.state(), side_, stat)));
    }
    showNumber(*decoy_, condition.decoy);
    lock_->setCurrentIndex(lock_->findData(condition.locked ? static_cast<int>(*condition.locked) : -1));
}

} // namespace tensai::gui
