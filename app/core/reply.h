#pragma once

#include "model/error.h"

#include <QPointer>

#include <functional>

namespace tensai {

/// Is told why something was not done.
using Refusal = std::function<void(const Error&)>;

/// Where the outcome of a request goes. A call that is given the default reply waits instead, and throws.
template <class... Result>
class Reply {
public:
    Reply() = default;

    /// `done` is dropped if `asker` has gone by then. A refusal is always told.
    Reply(const QObject* asker, std::function<void(Result...)> done, Refusal refusal)
        : asker_(asker), done_(std::move(done)), refusal_(std::move(refusal)) {}

    void done(Result... result) const {
        if (asker_ && done_)
            done_(std::forward<Result>(result)...);
    }

    const Refusal& refusal() const { return refusal_; }

private:
    QPointer<const QObject> asker_;
    std::function<void(Result...)> done_;
    Refusal refusal_;
};

/// For an asker that hears of a refusal itself, as long as it is there.
inline Refusal refusalFor(const QObject* asker, Refusal refusal) {
    return [asker = QPointer(asker), refusal = std::move(refusal)](const Error& error) {
        if (asker)
            refusal(error);
    };
}

} // namespace tensai
