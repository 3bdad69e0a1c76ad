#include "app/gui/battle/notices.h"

#include "app/gui/battle/presses.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/battle/chat.h"
#include "model/text.h"

#include <QPlainTextEdit>

namespace tensai::gui {
namespace {

QPushButton* onClick(QPushButton* made, std::function<void()> clicked) {
    made->setAutoDefault(true);
    ignoreRepeatedPresses(*made);
    QObject::connect(made, &QPushButton::clicked, made, std::move(clicked));
    return made;
}

QWidget* centredNotice(const QString& heading, const QString& text, QPushButton* next) {
    Label* title = (new Label(heading, TextStyle::Title))->elided();
    Label* body = (new Label(text, TextStyle::Body, Tone::Muted))->wrapped();
    title->setObjectName("battleNotice");
    for (Label* label : {title, body})
        label->setAlignment(Qt::AlignHCenter);
    QBoxLayout* buttons = next != nullptr ? row({Stretch{}, next, Stretch{}}) : row({});
    QWidget* notice = holding(column({Stretch{}, title, body, buttons, Stretch{}}, wideGap));
    notice->setFocusProxy(next);
    return notice;
}

} // namespace

QWidget* handoverNotice(const QString& player, std::function<void()> ready) {
    return centredNotice(
        fill(Tr::tr("Pass the screen to %1"), player),
        Tr::tr("Both of you may look now. The other player should look away before the commands are shown."),
        onClick(primaryButton("takeScreen", fill(Tr::tr("I am %1: show my commands"), player)),
                std::move(ready)));
}

QWidget* thinkingNotice() {
    return centredNotice(Tr::tr("Your partner is choosing…"), Tr::tr("It never sees what you choose."),
                         nullptr);
}

QWidget* lookingBackNotice(std::function<void()> back) {
    return centredNotice(
        Tr::tr("You are looking back"),
        Tr::tr("The graph of who was ahead, and playing on from here, would give away hidden builds. They "
               "come when the battle is over."),
        onClick(primaryButton("backToBattle", Tr::tr("Back to the battle")), std::move(back)));
}

QWidget* messageNotice(const BattleRecord& record, std::function<void()> copy, std::function<void()> paste) {
    auto* message = named(new QPlainTextEdit(lastMessageOf(record)), "chatMessage", Tr::tr("Your message"));
    message->setReadOnly(true);
    message->setTabChangesFocus(true);
    message->setMaximumHeight(110);
    const bool sealed = record.chat->seat == Side::First;
    const QString promise =
        !record.hasBothTeams() ? Tr::tr("Neither of you sees the other's team until both are fixed.")
        : sealed
            ? Tr::tr("Your choice is sealed: your opponent cannot read it, and you cannot change it.")
            : Tr::tr("Your choice is final. Your opponent's is already sealed, and their reply opens it.");
    QPushButton* pasting = onClick(
        primaryButton("pasteMessage", Tr::tr("Paste their reply"), "box-arrow-in-down"), std::move(paste));
    QWidget* notice = holding(column(
        {new Label(Tr::tr("1. Send this to your opponent, in any chat"), TextStyle::Heading),
         (new Label(promise, TextStyle::Body, Tone::Muted))->wrapped(),
         {message, 4},
         row({onClick(button("copyMessage", Tr::tr("Copy it again"), "clipboard"), std::move(copy)),
              Stretch{}}),
         new Label(Tr::tr("2. Copy their reply, and paste it anywhere in this window"), TextStyle::Heading),
         row({pasting, Stretch{}}),
         Stretch{}}));
    notice->setFocusProxy(pasting);
    return notice;
}

} // namespace tensai::gui
