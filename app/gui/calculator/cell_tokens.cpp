#include "app/gui/calculator/cell_tokens.h"

#include "app/gui/theme/icons.h"
#include "calc/explain/phrases.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

Token arrowAt(Side target, const QString& text = {}) {
    const QIcon arrow =
        target == Side::Second ? glyph("arrow-right", Tone::Good) : glyph("arrow-left", Tone::Bad);
    return {arrow, text, TextStyle::Small, Tone::Muted, 1};
}

Token firstMark(const QString& text = {}) {
    return {glyph("lightning-fill", Tone::Warning), text, TextStyle::Small, Tone::Muted, 2};
}

/// What happens at the end of every turn would be in every cell, and tell them no further apart.
bool isUpkeep(const Event& effect) {
    using event::HpCause;
    const auto* changed = std::get_if<event::HpChanged>(&effect);
    return changed != nullptr && (changed->cause == HpCause::Regen || changed->cause == HpCause::Aflame ||
                                  changed->cause == HpCause::Poison);
}

QIcon tieMark() {
    return glyph("coin", Tone::Warning);
}

QIcon markOf(Pairing pairing) {
    switch (pairing) {
    case Pairing::Super: return glyph("chevron-double-up");
    case Pairing::Strong: return glyph("chevron-up");
    case Pairing::Halved: return glyph("shield-shaded", Tone::Muted);
    case Pairing::Negated: return glyph("shield-fill", Tone::Muted);
    default: return {};
    }
}

struct EffectMark {
    QIcon operator()(const auto& /*event*/) const { return glyph("stars", Tone::Good); }
    QIcon operator()(const event::StatusGiven& given) const { return iconOf(given.status); }
    QIcon operator()(const event::DecoyMade& /*made*/) const { return artIcon("statuses/decoy"); }
    QIcon operator()(const event::Sapped& /*sapped*/) const { return glyph("droplet-half", Tone::Accent); }
    QIcon operator()(const event::StageMoved& moved) const {
        return glyph(moved.change > 0 ? "arrow-up-circle-fill" : "arrow-down-circle-fill", Tone::Accent);
    }
    QIcon operator()(const event::HpChanged& changed) const {
        return changed.change > 0 ? glyph("heart-fill", Tone::Good) : glyph("heartbreak-fill", Tone::Bad);
    }
};

/// The line of a cell about one creature.
class LineOfCell {
public:
    LineOfCell(const Cell& cell, Side target, const Rules& rules, Brevity brevity)
        : cell_(cell), target_(target), attacker_(opponentOf(target)), rules_(rules),
          words_(brevity == Brevity::Words), shares_(brevity != Brevity::MarksWithoutShares) {}

    TokenLine tokens() {
        addDamage();
        addKnockout();
        addPairing();
        const auto beforeOrder = line_.size();
        addEffects();
        if (line_.empty()) {
            // With nothing else to say, an arrow would only suggest a hit.
            if (orderMark() && !best().isSpeedTie())
                line_.push_back(
                    firstMark(attacker_ == Side::First ? Tr::tr("you go first") : Tr::tr("they go first")));
            return std::move(line_);
        }
        if (const auto order = orderMark())
            line_.insert(line_.begin() + static_cast<std::ptrdiff_t>(beforeOrder), *order);
        line_.insert(line_.begin(), lead());
        return std::move(line_);
    }

private:
    const Course& best() const {
        return attacker_ == Side::First ? cell_.courses.front() : cell_.courses.back();
    }
    const Course& worst() const {
        return attacker_ == Side::First ? cell_.courses.back() : cell_.courses.front();
    }
    const std::optional<Strike>& strike() const { return best().parts[attacker_].strike; }

    Token lead() const {
        if (!words_)
            return arrowAt(target_);
        const bool theirs = target_ == Side::Second;
        const QString word = strike() ? (theirs ? Tr::tr("deal") : Tr::tr("take"))
                                      : (theirs ? Tr::tr("them:") : Tr::tr("you:"));
        return arrowAt(target_, word + ' ');
    }

    void note(const QString& text) {
        line_.push_back({.text = words_ ? text + ' ' : text, .tone = Tone::Muted});
    }

    void mark(const QIcon& icon, const QString& text) {
        line_.push_back(
            {icon, words_ && !text.isEmpty() ? text + ' ' : QString(), TextStyle::Small, Tone::Muted});
    }

    void addDamage() {
        if (const auto skipped = best().parts[attacker_].skipped)
            return note(words_ ? fill(Tr::tr("no hit: %1"), skipText(*skipped)) : Tr::tr("no move"));
        if (!strike())
            return;
        switch (strike()->landing) {
        case Landing::Nothing: return note(Tr::tr("none"));
        case Landing::Absorbed: return note(Tr::tr("absorbed"));
        default: line_.push_back({.text = QString::number(strike()->damage), .style = TextStyle::Strong});
        }
        const auto& otherOrder = worst().parts[attacker_].strike;
        if (strike()->landing == Landing::Decoy)
            mark(artIcon("statuses/decoy"), Tr::tr("to the decoy"));
        else if (words_ || (shares_ && otherOrder == strike()))
            note(' ' + percentText(strike()->damage, best().parts[target_].maxHp));
        if (otherOrder != strike())
            line_.push_back(
                {.text = fill(Tr::tr("or %1"), worst().damageBy(attacker_)), .style = TextStyle::Caption});
    }

    void addKnockout() {
        const int orders = int{best().parts[target_].knockedOut()} + int{worst().parts[target_].knockedOut()};
        if (orders > 0)
            line_.push_back({.text = orders == 2 ? Tr::tr("KO") : Tr::tr("KO?"),
                             .style = TextStyle::Caption,
                             .tone = target_ == Side::Second ? Tone::Good : Tone::Bad});
    }

    void addPairing() {
        if (strike() && strike()->pairing != Pairing::Neutral)
            mark(markOf(strike()->pairing),
                 isEffective(strike()->pairing) ? QString() : pairingText(strike()->pairing, rules_));
    }

    std::optional<Token> orderMark() const {
        if (best().isSpeedTie())
            return Token{tieMark()};
        return best().order && best().order->side == attacker_ ? std::optional(firstMark()) : std::nullopt;
    }

    void addEffects() {
        QStringList shown;
        for (const Course& course : cell_.courses) {
            for (const Event& effect : course.parts[target_].effects) {
                if (const QString text = effectText(effect); !isUpkeep(effect) && !shown.contains(text)) {
                    shown << text;
                    mark(std::visit(EffectMark{}, effect), text);
                }
            }
        }
    }

    const Cell& cell_;
    Side target_;
    Side attacker_;
    const Rules& rules_;
    bool words_;
    bool shares_;
    TokenLine line_;
};

} // namespace

std::vector<TokenLine> tokensOf(const Cell& cell, const Rules& rules, Brevity brevity) {
    std::vector<TokenLine> lines;
    for (const Side target : {Side::Second, Side::First}) {
        if (TokenLine line = LineOfCell(cell, target, rules, brevity).tokens(); !line.empty())
            lines.push_back(std::move(line));
    }
    return lines;
}

TokenLine legendTokens(const Rules& rules) {
    TokenLine legend{arrowAt(Side::Second, Tr::tr("you deal")),
                     arrowAt(Side::First, Tr::tr("you take")),
                     firstMark(Tr::tr("goes first")),
                     {tieMark(), Tr::tr("speed tie")}};
    for (const Pairing pairing : every<Pairing>) {
        if (pairing != Pairing::Neutral)
            legend.push_back({markOf(pairing), pairingText(pairing, rules)});
    }

    legend.push_back({glyph("slash-circle", Tone::Muted), Tr::tr("never worth picking")});
    for (Token& token : legend) {
        token.text += "   ";
        token.tone = Tone::Muted;
    }
    legend.push_back({.text = Tr::tr("% in a margin: how often to pick it"), .tone = Tone::Accent});
    return legend;
}

} // namespace tensai::gui
