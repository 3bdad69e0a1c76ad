#include "model/search.h"

#include "model/descriptions.h"
#include "model/text.h"

#include <algorithm>
#include <limits>

namespace tensai {
namespace {

/// Each word after one space, without case, accents or apostrophes: " travellers rations".
QString asWords(const QString& text) {
    // Team names have no limit, and the time to normalise grows with the square of the length.
    constexpr qsizetype longestSearched = 500;
    const QString letters = foldName(text.left(longestSearched)).normalized(QString::NormalizationForm_KD);
    QString words;
    words.reserve(letters.size() + 1);
    bool inWord = false;
    for (const QChar letter : letters) {
        if (letter.isMark() || letter == u'\'')
            continue;
        const bool separates = letter.isSpace() || letter.isPunct();
        if (!separates && !inWord)
            words += u' ';
        if (!separates)
            words += letter;
        inWord = !separates;
    }
    return words;
}

/// What players call a status when they do not know its name.
QString otherNamesOf(Status status) {
    switch (status) {
    case Status::Aflame: return Tr::tr("burns");
    case Status::Asleep: return Tr::tr("sleep");
    case Status::Grappled: return Tr::tr("traps");
    case Status::Poisoned: return Tr::tr("poisons");
    case Status::Stunned: return Tr::tr("stuns flinch");
    default: return {};
    }
}

} // namespace

QString roleOf(const Creature& creature) {
    constexpr qsizetype longestRole = 40;
    const qsizetype colon = creature.description.indexOf(u':');
    return colon > 0 && colon <= longestRole ? creature.description.first(colon) : QString();
}

TextSearch::TextSearch(const Pack& pack, const QString& typed) : pack_(pack), phrase_(asWords(typed)) {
    for (const QString& word : phrase_.split(u' ', Qt::SkipEmptyParts)) {
        if (words_.size() == std::numeric_limits<Words>::digits)
            break;
        allWords_ |= Words{1} << words_.size();
        words_ << u' ' + word;
    }
    inPriority_ = wordsIn(Tr::tr("priority"));
    inSupport_ = wordsIn(Tr::tr("support supplementary"));
}

TextSearch::Words TextSearch::wordsFound(const QString& words, Where where) const {
    Words found = 0;
    for (qsizetype index = 0; index < words_.size(); ++index) {
        if (words.contains(QStringView(words_[index]).sliced(where == Where::Anywhere ? 1 : 0)))
            found |= Words{1} << index;
    }
    return found;
}

TextSearch::Words TextSearch::wordsIn(const QString& text, Where where) const {
    return text.isEmpty() || words_.isEmpty() ? 0 : wordsFound(asWords(text), where);
}

template <class Enum>
TextSearch::Words TextSearch::wordsInTerm(std::optional<Enum> value) {
    if (!value)
        return 0;
    const Term& term = termsOf<Enum>()[indexOf(*value)];
    const auto [known, isNew] = known_.try_emplace(&term);
    if (isNew) {
        known->second = wordsIn(labelOf(term)) | wordsIn(term.alias);
        if constexpr (std::is_same_v<Enum, Status>)
            known->second |= wordsIn(otherNamesOf(*value));
    }
    return known->second;
}

template <class Item>
TextSearch::Words TextSearch::wordsInEntry(const Item* entry) {
    if (entry == nullptr)
        return 0;
    if (const auto known = known_.find(entry); known != known_.end())
        return known->second;
    const Words found = wordsIn(entry->name) | wordsInProperties(*entry);
    return known_[entry] = found;
}

TextSearch::Words TextSearch::wordsInProperties(const Creature& creature) {
    return wordsInTerm(creature.element) | wordsIn(roleOf(creature)) |
           wordsInEntry(pack_.passives.find(creature.passive));
}

TextSearch::Words TextSearch::wordsInProperties(const Sign& sign) {
    return wordsInTerm<Element>(sign.element) | wordsInTerm<Essence>(sign.essence);
}

TextSearch::Words TextSearch::wordsInProperties(const Technique& technique) {
    Words found = wordsInTerm(technique.element) | wordsInTerm(technique.essence);
    found |= technique.isAttack() ? wordsInTerm(technique.action) : inSupport_;
    if (technique.priority > 0)
        found |= inPriority_;
    for (const Effect& effect : technique.effects) {
        found |= wordsInTerm<EffectKind>(effect.kind);
        if (effect.kind == EffectKind::Status)
            found |= wordsInTerm<Status>(effect.status);
        if (effect.kind == EffectKind::Stage)
            found |= wordsInTerm<Stat>(effect.stat);
    }
    return found;
}

TextSearch::Words TextSearch::wordsInProperties(const TraitSet& passiveOrTrinket) {
    Words found = 0;
    for (const Trait& trait : passiveOrTrinket.traits) {
        found |= wordsInTerm<TraitKind>(trait.kind) | wordsInTerm(trait.element) | wordsInTerm(trait.action);
        if (trait.kind == TraitKind::Immune)
            found |= wordsInTerm<Status>(trait.status);
        if (trait.kind == TraitKind::Stat)
            found |= wordsInTerm<Stat>(trait.stat);
    }
    return found;
}

TextSearch::Words TextSearch::wordsInMember(const Member& member) {
    const Build& build = member.build;
    Words found =
        wordsIn(member.nickname, Where::Anywhere) | wordsInEntry(pack_.creatures.find(member.creature)) |
        wordsInEntry(pack_.signs.find(build.sign)) | wordsInEntry(pack_.signs.find(build.innerSign)) |
        wordsInEntry(pack_.weapons.find(build.weapon)) | wordsInEntry(pack_.trinkets.find(build.trinket));
    for (const MoveId move : build.moves)
        found |= wordsInEntry(pack_.moves.find(move));
    return found;
}

Relevance TextSearch::rank(const QString& name, Words inProperties) const {
    if (isEmpty())
        return Relevance::Properties;
    const QString words = asWords(name);
    if (words.startsWith(phrase_))
        return words.size() == phrase_.size() ? Relevance::WholeName : Relevance::StartOfName;
    const Words inName = wordsFound(words, Where::StartOfWord);
    if (inName == allWords_)
        return Relevance::WordsOfName;
    if ((inName | inProperties) == allWords_)
        return Relevance::Properties;
    return (wordsFound(words, Where::Anywhere) | inProperties) == allWords_ ? Relevance::InsideName
                                                                            : Relevance::None;
}

Relevance TextSearch::relevanceOf(const Creature& creature) {
    Words found = wordsInProperties(creature);
    for (const MoveId move : creature.pool)
        found |= wordsInEntry(pack_.moves.find(move));
    return rank(creature.name, found);
}

Relevance TextSearch::relevanceOf(const Sign& sign) {
    Words found = wordsInProperties(sign);
    if (const Creature* creature = pack_.creatures.find(sign.creature))
        found |= wordsIn(creature->name);
    for (const Stat stat : every<Stat>) {
        if (sign.changes[stat] > 0)
            found |= wordsInTerm<Stat>(stat);
    }
    return rank(sign.name, found);
}

Relevance TextSearch::relevanceOf(const Technique& technique, const Build& build) {
    Words found = wordsInProperties(technique);
    if (const auto affinity = affinityOf(pack_, build, technique))
        found |= wordsInTerm(affinity->element) | wordsInTerm<Essence>(affinity->essence);
    return rank(technique.name, found);
}

Relevance TextSearch::relevanceOf(const TraitSet& passiveOrTrinket) {
    return rank(passiveOrTrinket.name,
                wordsInProperties(passiveOrTrinket) | wordsIn(describe(passiveOrTrinket)));
}

Relevance TextSearch::relevanceOfName(const QString& name) const {
    return rank(name, 0);
}

bool TextSearch::finds(const Team& team, const QString& folder) {
    if (isEmpty())
        return true;
    Words found = wordsIn(team.name, Where::Anywhere) | wordsIn(folder);
    for (const Member& member : team.members) {
        if (found == allWords_)
            break;
        found |= wordsInMember(member);
    }
    return found == allWords_;
}

} // namespace tensai
