#include "app/gui/shell/save_indicator.h"

#include "model/text.h"

namespace tensai::gui {
namespace {

using QueueState = LibraryQueue::State;

QString wordFor(QueueState state) {
    switch (state) {
    case QueueState::Saved: return Tr::tr("Saved");
    case QueueState::Working: return Tr::tr("Working…");
    case QueueState::Saving: return Tr::tr("Saving…");
    case QueueState::Stuck: return Tr::tr("Not saved");
    }
    Q_UNREACHABLE();
}

} // namespace

SaveIndicator::SaveIndicator(const LibraryQueue& queue) : Label({}, TextStyle::Small), queue_(queue) {
    setObjectName("saveState");
    // As wide as its longest word, so that the bar stands still while the user types.
    int widest = 0;
    for (const auto state : {QueueState::Saved, QueueState::Working, QueueState::Saving, QueueState::Stuck})
        widest = std::max(widest, fontMetrics().horizontalAdvance(wordFor(state)));
    setFixedWidth(widest + gap);
    connect(&queue, &LibraryQueue::stateChanged, this, &SaveIndicator::showState);
    showState();
}

void SaveIndicator::showState() {
    const bool stuck = queue_.state() == QueueState::Stuck;
    setText(wordFor(queue_.state()));
    setTone(stuck ? Tone::Bad : Tone::Muted);
    setToolTip(
        plainTooltip(stuck ? queue_.trouble() : Tr::tr("Every change is saved to your library as you go.")));
}

} // namespace tensai::gui
