#pragma once

#include "model/members.h"

#include <unordered_map>

namespace tensai {

/// The few words before a colon with which a creature's lore may open, such as "Late-game sweeper".
QString roleOf(const Creature& creature);

/// How well an entry fits a search, from best to worst.
enum class Relevance : std::uint8_t { WholeName, StartOfName, WordsOfName, Properties, InsideName, None };

/// What was typed into a search box, such as "fire aerial". Something is found when each word starts a word
/// of its name or of one of its properties, or lies inside its name. Case, accents and punctuation do not
/// count, and an empty search finds everything equally. Make a new one for each keystroke: it needs no index.
class TextSearch {
public:
    /// `pack` must outlive it.
    TextSearch(const Pack& pack, const QString& typed);

    bool isEmpty() const { return words_.isEmpty(); }

    /// Also by its role, its passive and the moves of its pool.
    Relevance relevanceOf(const Creature& creature);
    /// Also by its creature and the stats that it raises.
    Relevance relevanceOf(const Sign& sign);
    /// With a build, a Zodiac move is also found by the element and essence that it has there.
    Relevance relevanceOf(const Technique& technique, const Build& build = {});
    Relevance relevanceOf(const TraitSet& passiveOrTrinket);
    Relevance relevanceOfName(const QString& name) const;

    /// By its name, its folder, or anything that a member is or holds.
    bool finds(const Team& team, const QString& folder = {});

private:
    /// One bit for each word typed.
    using Words = std::uint64_t;

    enum class Where : std::uint8_t { StartOfWord, Anywhere };

    Words wordsFound(const QString& words, Where where) const;
    Words wordsIn(const QString& text, Where where = Where::StartOfWord) const;
    template <class Enum>
    Words wordsInTerm(std::optional<Enum> value);
    template <class Item>
    Words wordsInEntry(const Item* entry);
    Words wordsInMember(const Member& member);

    Words wordsInProperties(const Creature& creature);
    Words wordsInProperties(const Sign& sign);
    Words wordsInProperties(const Technique& technique);
    Words wordsInProperties(const TraitSet& passiveOrTrinket);

    Relevance rank(const QString& name, Words inProperties) const;

    const Pack& pack_;
    QString phrase_;
    QStringList words_; ///< Each after a space, so that it is found only where a word starts.
    Words allWords_ = 0;
    Words inPriority_ = 0;
    Words inSupport_ = 0;
    std::unordered_map<const void*, Words> known_; ///< By term or entry.
};

} // namespace tensai
