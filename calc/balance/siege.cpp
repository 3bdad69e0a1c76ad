#include "calc/balance/siege.h"

#include "calc/solver/table.h"

#include <unordered_map>

namespace tensai {
namespace {

/// Takes each state to be safe until it is shown not to be, and then looks again at those that relied on it.
class SiegeSearch {
public:
    explicit SiegeSearch(const Siege& siege) : siege_(siege) {}

    Proof run(const State& start) {
        const Node& root = nodeOf(start);
        while (!root.lost && !pending_.empty()) {
            if (nodes_.size() > maxSiegeStates)
                return Proof::Undecided;
            Node& node = *pending_.back();
            pending_.pop_back();
            if (!node.lost)
                examine(node);
        }
        return root.lost ? Proof::Refuted : Proof::Proven;
    }

private:
    struct Node {
        const State* state = nullptr;
        CommandSet failed;
        bool lost = false;
        std::vector<Node*> dependants;
    };

    struct Hash {
        std::size_t operator()(const State& state) const { return fingerprintOf(state).main; }
    };

    Node& nodeOf(const State& state) {
        const auto [entry, isNew] = nodes_.try_emplace(state);
        if (isNew) {
            entry->second.state = &entry->first;
            pending_.push_back(&entry->second);
        }
        return entry->second;
    }

    bool isLost(const State& state) const {
        const auto found = nodes_.find(state);
        return found != nodes_.end() && found->second.lost;
    }

    void examine(Node& node) {
        for (const Command command : siege_.options(*node.state)) {
            if (node.failed.contains(command))
                continue;
            const auto sequels = siege_.sequels(*node.state, command);
            if (sequels &&
                std::ranges::none_of(*sequels, [this](const State& next) { return isLost(next); })) {
                for (const State& next : *sequels)
                    nodeOf(next).dependants.push_back(&node);
                return;
            }
            node.failed.add(command);
        }
        node.lost = true;
        pending_.insert(pending_.end(), node.dependants.begin(), node.dependants.end());
    }

    const Siege& siege_;
    std::unordered_map<State, Node, Hash> nodes_;
    std::vector<Node*> pending_;
};

} // namespace

Proof lastsForever(const Siege& siege, const State& start) {
    return SiegeSearch(siege).run(start);
}

} // namespace tensai
