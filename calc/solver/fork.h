#pragma once

#include "calc/dice.h"
#include "model/command.h"

#include <atomic>
#include <optional>

namespace tensai {

/// Where in the tree threads are at work. They all run the same search over one table, and each puts off what
/// another has begun: by the time it comes back, the table has the answer. A lost post costs only time.
using Signposts = std::array<std::atomic<std::uint64_t>, 4096>;

/// A place in the tree where threads may part ways.
class Fork {
public:
    /// For a thread that is alone, or for work too small to share.
    Fork() = default;
    Fork(Signposts* posts, std::uint64_t place) : posts_(posts), place_(place) {}

    /// Another list of tasks at the same place.
    Fork branch(std::uint64_t list) const { return {posts_, place_ + (list + 1) * Command::count}; }

    /// The earliest of `commands` that passes `test`, in whatever order they were tried.
    template <class Test>
    std::optional<Command> findFirst(CommandSet commands, const Test& test) const {
        std::optional<Command> found;
        CommandSet putOff = commands;
        if (posts_ != nullptr) {
            putOff = {};
            for (const Command command : commands) {
                const Post post(*posts_, Dice::scrambled(place_ + command.number()));
                if (!post.isOurs()) {
                    putOff.add(command);
                } else if (test(command)) {
                    found = command;
                    break;
                }
            }
        }
        for (const Command command : putOff) {
            if (test(command))
                return command;
        }
        return found;
    }

    template <class Visit>
    void forEachPair(PerSide<CommandSet> commands, const Visit& visit) const {
        findFirst(commands[Side::First], [&](Command row) {
            branch(row.number()).findFirst(commands[Side::Second], [&](Command column) {
                visit(Commands{row, column});
                return false;
            });
            return false;
        });
    }

private:
    class Post {
    public:
        Post(Signposts& posts, std::uint64_t task)
            : slot_(posts[task % posts.size()]),
              ours_(slot_.exchange(task, std::memory_order_relaxed) != task) {}
        ~Post() {
            if (ours_)
                slot_.store(0, std::memory_order_relaxed);
        }
        Post(const Post&) = delete;
        Post& operator=(const Post&) = delete;

        bool isOurs() const { return ours_; }

    private:
        std::atomic<std::uint64_t>& slot_;
        bool ours_;
    };

    Signposts* posts_ = nullptr;
    std::uint64_t place_ = 0;
};

} // namespace tensai
