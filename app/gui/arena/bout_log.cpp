#include "app/gui/arena/bout_log.h"

#include "app/gui/widgets/controls.h"
#include "calc/arena/narration.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

using arena::EventKind;

/// Laying out more at once, after a jump through a very long bout, would hold the window.
constexpr std::size_t mostEventsAtOnce = 300;

int sectionTimeOf(arena::System system, const arena::Event& event) {
    const int perSecond = system == arena::System::Queue ? 1 : 1000 / clockOf(system).stepMilliseconds;
    return event.time - event.time % perSecond;
}

LogLine lineOfEvent(const arena::Cast& cast, const arena::Event& event) {
    TextRun run{sentenceOf(cast, event), TextStyle::Small};
    if (event.kind == EventKind::Fainted)
        run = {run.text, TextStyle::Caption,
               sideOf(event.unit) == arena::playerSide ? Tone::Bad : Tone::Good};
    else if (event.kind == EventKind::MarkEnded || event.kind == EventKind::Healed)
        run.tone = Tone::Muted;
    return {run, timeText(cast.system(), event.time)};
}

} // namespace

BoutLog::BoutLog(const Playback& playback) : playback_(playback) {
    named(this, "arenaLog", Tr::tr("What has happened"));
    setPlaceholderText(Tr::tr("What happens is told here."));
    setMinimumHeight(40);
    connect(&playback, &Playback::changed, this, &BoutLog::catchUp);
    connect(&playback, &Playback::loaded, this, [this] {
        shown_.clear();
        firstEvents_.clear();
        keepSections(0);
    });
}

void BoutLog::showEvent(QShowEvent* event) {
    LogView::showEvent(event);
    catchUp();
}

void BoutLog::catchUp() {
    const arena::Bout* bout = playback_.bout();
    if (bout == nullptr || !isVisible())
        return;
    const std::span<const arena::Event> events = bout->log();
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(shown_, events).in1 - shown_.begin());
    const bool showsVerdict = sectionCount() > firstEvents_.size();
    if (same == shown_.size() && same == events.size() && showsVerdict == bout->isOver())
        return;

    // The section with the last event that stays may gain or lose lines, so it is written again.
    std::erase_if(firstEvents_, [same](std::size_t first) { return first >= same; });
    std::size_t next = firstEvents_.empty() ? 0 : firstEvents_.back();
    if (!firstEvents_.empty())
        firstEvents_.pop_back();
    keepSections(firstEvents_.size());
    if (events.size() - next > mostEventsAtOnce) {
        firstEvents_.push_back(std::exchange(next, events.size() - mostEventsAtOnce / 2));
        addSection(
            {Tr::tr("Skipped"), {{{Tr::tr("A saved log has all of it."), TextStyle::Small, Tone::Muted}}}});
    }

    const arena::System system = bout->cast().system();
    while (next < events.size()) {
        const int time = sectionTimeOf(system, events[next]);
        LogSection section{timeText(system, time)};
        firstEvents_.push_back(next);
        for (; next < events.size() && sectionTimeOf(system, events[next]) == time; ++next)
            section.lines.push_back(lineOfEvent(bout->cast(), events[next]));
        addSection(std::move(section));
    }
    if (bout->isOver())
        addSection({Tr::tr("Result"), {{{verdictText(*bout), TextStyle::Strong}}}});
    shown_.assign(events.begin(), events.end());
}

} // namespace tensai::gui
