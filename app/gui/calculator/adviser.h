#pragma once

#include "app/gui/documents/calculation_document.h"
#include "app/gui/widgets/job.h"
#include "calc/solver/reads.h"
#include "calc/solver/solve.h"

namespace tensai::gui {

/// What the solver has found so far.
struct Advice {
    Solution solution;
    PerSide<std::vector<NeverWorthPicking>> beaten; ///< Empty without the solution's matrix.

    const NeverWorthPicking* beatenAt(Side side, Command command) const;
};

/// Solves one position on a worker for a bounded time, and only while its widget is on screen.
class Adviser : public QObject {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { Mixes, EveryCell };

    Adviser(QWidget& owner, Scope scope);

    /// Drops what it knew, unless the question is the same. Without a depth it goes as deep as a moment
    /// allows.
    void ask(const ScenePtr& scene, const State& state, std::optional<int> depth);
    void drop();

    /// Null until the first depth is finished.
    const Advice* advice() const { return advice_.get(); }
    bool isThinking() const { return question_ && !answered_; }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Question {
        ScenePtr scene;
        State state;
        std::optional<int> depth;

        bool operator==(const Question&) const = default;
    };

    void start();
    void receive(const std::shared_ptr<const Advice>& advice);

    QWidget& owner_;
    Scope scope_;
    std::optional<Question> question_;
    std::shared_ptr<const Advice> advice_;
    bool answered_ = false;
    QTimer startDelay_;
    Job job_;
};

} // namespace tensai::gui
