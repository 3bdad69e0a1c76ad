#include "app/gui/calculator/adviser.h"

#include <QThread>
#include <QWidget>

namespace tensai::gui {
namespace {

using namespace std::chrono_literals;

// The edit is painted before any search competes with it.
constexpr auto delayBeforeSolving = 20ms;
constexpr auto timeForAnyDepth = 2s;
constexpr auto timeForFixedDepth = 60s;
constexpr std::size_t adviserMemory = std::size_t{64} << 20U;

std::shared_ptr<const Advice> adviceFrom(const Solution& solution) {
    Advice advice{solution};
    for (const Side side : every<Side>) {
        if (solution.matrix)
            advice.beaten[side] = neverWorthPicking(*solution.matrix, side);
    }
    return std::make_shared<const Advice>(std::move(advice));
}

} // namespace

const NeverWorthPicking* Advice::beatenAt(Side side, Command command) const {
    const auto found = std::ranges::find(beaten[side], command, &NeverWorthPicking::command);
    return found == beaten[side].end() || solution.mixes[side][command] > 0 ? nullptr : &*found;
}

Adviser::Adviser(QWidget& owner, Scope scope) : owner_(owner), scope_(scope) {
    owner.installEventFilter(this);
    startDelay_.setSingleShot(true);
    startDelay_.setInterval(delayBeforeSolving);
    connect(&startDelay_, &QTimer::timeout, this, &Adviser::start);
    connect(&job_, &Job::finished, this, [this] {
        answered_ = true;
        emit changed();
    });
}

void Adviser::ask(const ScenePtr& scene, const State& state, std::optional<int> depth) {
    Question question{scene, state, depth};
    if (question_ == question)
        return;
    job_.cancel();
    question_ = std::move(question);
    advice_.reset();
    answered_ = false;
    if (owner_.isVisible())
        startDelay_.start();
    emit changed();
}

void Adviser::drop() {
    startDelay_.stop();
    job_.cancel();
    question_.reset();
    advice_.reset();
}

bool Adviser::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Hide) {
        startDelay_.stop();
        job_.cancel();
    } else if (event->type() == QEvent::Show && isThinking()) {
        startDelay_.start();
    }
    return false;
}

void Adviser::start() {
    const SolveOptions options{.depth = question_->depth.value_or(maxDepth),
                               .time = question_->depth ? timeForFixedDepth : timeForAnyDepth,
                               .threads = std::max(1, QThread::idealThreadCount() - 1),
                               .memoryBytes = adviserMemory,
                               .wholeMatrix = scope_ == Scope::EveryCell};
    job_.start([this, question = *question_, options](const Job::Run& run) {
        solve(question.scene->setup, question.state, options, run.stop(), [&](const Solution& solution) {
            run.post([this, advice = adviceFrom(solution)] { receive(advice); });
        });
    });
}

void Adviser::receive(const std::shared_ptr<const Advice>& advice) {
    // A search that was broken off starts again from the first depth.
    if (advice_ && advice->solution.depth <= advice_->solution.depth)
        return;
    advice_ = advice;
    emit changed();
}

} // namespace tensai::gui
