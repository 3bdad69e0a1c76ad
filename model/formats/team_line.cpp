#include "model/formats/team_line.h"

#include "model/fields/fields.h"
#include "model/formats/pasted_lines.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

/// How many of a line's last "@" and "(" are tried as the one that ends a name.
constexpr int splitsTried = 4;

constexpr qsizetype escapeDigits = 4;

/// No name or label is spelt at more length, even with every character escaped.
constexpr qsizetype longestSpelling = 1'000;

/// The character that an escape at the start of `text` stands for.
std::optional<QChar> escapeAtStart(QStringView text) {
    if (text.size() < 2 + escapeDigits || text[0] != u'\\' || text[1] != u'u')
        return std::nullopt;
    char16_t unit = 0;
    for (const QChar digit : text.sliced(2, escapeDigits)) {
        const std::size_t value = std::u16string_view(u"0123456789ABCDEF").find(digit.unicode());
        if (value == std::u16string_view::npos)
            return std::nullopt;
        unit = static_cast<char16_t>(unit << 4U | value);
    }
    // Half of a character could not be saved.
    return QChar::isSurrogate(unit) ? std::nullopt : std::optional<QChar>(unit);
}

QString unescapeName(QStringView text) {
    text = text.trimmed();
    if (!text.contains(u'\\'))
        return text.toString();
    std::u16string name;
    while (!text.isEmpty()) {
        const std::optional<QChar> escaped = escapeAtStart(text);
        name += escaped.value_or(text.front()).unicode();
        text = text.sliced(escaped ? 2 + escapeDigits : 1);
    }
    return QStringView(name).toString();
}

/// Of every name and label that a line can hold.
NameSieve sieveFor(const Pack& pack) {
    NameSieve sieve;
    forEachList(pack.data(), [&](const auto& list) {
        for (const Entry& entry : list)
            sieve.add(entry.name);
    });
    for (const LineKind kind : labelledLineKinds)
        sieve.add(QString(lineLabel(kind) + "_-"));
    for (const Term& element : termsOf<Element>()) {
        for (const Essence essence : every<Essence>) {
            sieve.add(QString(keyOf(essence) + element.key));
            sieve.add(QString(keyOf(essence) + element.alias));
        }
    }
    return sieve;
}

/// What a line's words are looked up in. A line is tried in dozens of ways, so most lookups fail.
struct Lexicon {
    const Pack& pack;
    std::optional<NameSieve>& sieve;

    bool admits(QStringView text) const { return !sieve || sieve->admits(text); }

    template <class Item>
    std::optional<typename Catalog<Item>::Id> idNamed(const Catalog<Item> Pack::* list,
                                                      QStringView written) const {
        written = written.trimmed();
        // Most texts are held back before any escape, and so without being copied.
        if (written.size() > longestSpelling || !admits(written.left(written.indexOf(u'\\'))))
            return std::nullopt;
        const QString name = unescapeName(written);
        const Item* item = admits(name) ? (pack.*list).find(name) : nullptr;
        return item ? std::optional(item->id) : std::nullopt;
    }
};

/// By its name, by its element and essence in either order, or by its creature, if only one sign fits.
std::optional<SignId> signWrittenAs(const Lexicon& lexicon, QStringView written) {
    if (const auto named = lexicon.idNamed(&Pack::signs, written))
        return named;
    const auto creature = lexicon.idNamed(&Pack::creatures, written);
    std::optional<Element> element;
    std::optional<Essence> essence;
    const QString phrase = lexicon.admits(written) ? written.toString().simplified() : QString();
    if (const QStringList words = phrase.split(u' '); words.size() == 2) {
        const bool elementFirst = parseTerm<Element>(words[0]).has_value();
        element = parseTerm<Element>(words[elementFirst ? 0 : 1]);
        essence = parseTerm<Essence>(words[elementFirst ? 1 : 0]);
    }
    if (!creature && !(element && essence))
        return std::nullopt;
    std::vector<SignId> fitting;
    for (const Sign& sign : lexicon.pack.signs) {
        if ((creature && sign.creature == creature) || (sign.element == element && sign.essence == essence))
            fitting.push_back(sign.id);
    }
    if (fitting.size() > 1)
        std::erase_if(fitting, [&](SignId id) { return lexicon.pack.signs[id].retired; });
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

bool meansNothing(QStringView written) {
    return std::ranges::any_of(
        std::initializer_list<QStringView>{u"", u"none", u"(none)", u"-", u"–", u"—"},
        [&](QStringView word) { return written.trimmed().compare(word, Qt::CaseInsensitive) == 0; });
}

bool isDivider(QStringView line) {
    return line.size() >= 3 && QStringView(u"=-_*—─").contains(line.front()) &&
           line.count(line.front()) == line.size();
}

std::optional<TeamLine> asHeading(QStringView line) {
    if (!line.startsWith(u"==") || !line.endsWith(u"=="))
        return std::nullopt;
    while (line.startsWith(u'='))
        line = line.sliced(1);
    while (line.endsWith(u'='))
        line.chop(1);
    return TeamLine{.kind = LineKind::Heading, .name = unescapeName(line)};
}

std::optional<LineKind> labelledKind(QStringView label) {
    const auto squeezed = [](const QString& text) {
        return foldName(text).remove(u' ').remove(u'_').remove(u'-');
    };
    const QString given = squeezed(label.toString());
    for (const LineKind kind : labelledLineKinds) {
        if (given == squeezed(lineLabel(kind)))
            return kind;
    }
    return std::nullopt;
}

std::optional<TeamLine> asLabelled(const Lexicon& lexicon, QStringView line) {
    const qsizetype colon = line.indexOf(u':');
    const auto kind = colon < 0 || colon > longestSpelling || !lexicon.admits(line.first(colon))
                          ? std::nullopt
                          : labelledKind(line.first(colon));
    if (!kind)
        return std::nullopt;
    const QStringView value = line.sliced(colon + 1);
    TeamLine read{.kind = *kind};
    if (kind == LineKind::Weapon)
        read.weapon = lexicon.idNamed(&Pack::weapons, value);
    else if (kind == LineKind::Trinket)
        read.trinket = lexicon.idNamed(&Pack::trinkets, value);
    else
        read.sign = signWrittenAs(lexicon, value);
    if (!read.weapon && !read.trinket && !read.sign && !meansNothing(value))
        read.unknown = unescapeName(value);
    return read;
}

TeamLine asMove(const Lexicon& lexicon, QStringView name) {
    const auto move = lexicon.idNamed(&Pack::moves, name);
    return {.kind = LineKind::Move,
            .move = move,
            .unknown = move ? std::nullopt : std::optional(unescapeName(name))};
}

/// "- Move" or "Label: name", whether or not the pack has that name.
std::optional<TeamLine> asDetail(const Lexicon& lexicon, QStringView line) {
    const QStringView item = afterBullet(line);
    if (item.size() == line.size())
        return asLabelled(lexicon, line);
    if (item.isEmpty())
        return TeamLine{.kind = LineKind::Divider};
    TeamLine move = asMove(lexicon, item);
    return move.isUnderstood() ? move : asLabelled(lexicon, item).value_or(move);
}

/// "Nickname (Creature)" or "Creature".
std::optional<TeamLine> asCreature(const Lexicon& lexicon, QStringView text) {
    text = text.trimmed();
    qsizetype open = text.endsWith(u')') ? text.size() : 0;
    for (int tried = 0; tried < splitsTried && open > 0; ++tried) {
        open = text.first(open).lastIndexOf(u'(');
        if (open < 0)
            break;
        if (const auto creature = lexicon.idNamed(&Pack::creatures, text.sliced(open + 1).chopped(1)))
            return TeamLine{
                .kind = LineKind::Member, .name = unescapeName(text.first(open)), .creature = creature};
    }
    if (const auto creature = lexicon.idNamed(&Pack::creatures, text))
        return TeamLine{.kind = LineKind::Member, .creature = creature};
    return std::nullopt;
}

/// Names may hold "@" and brackets themselves, so the pack decides where each one ends.
std::optional<TeamLine> asMember(const Lexicon& lexicon, QStringView line) {
    std::optional<TeamLine> withUnknownTrinket;
    qsizetype at = line.size();
    for (int tried = 0; tried < splitsTried && (at = line.first(at).lastIndexOf(u'@')) >= 0; ++tried) {
        auto member = asCreature(lexicon, line.first(at));
        if (!member)
            continue;
        const QStringView trinket = line.sliced(at + 1);
        member->trinket = lexicon.idNamed(&Pack::trinkets, trinket);
        if (member->trinket || meansNothing(trinket))
            return member;
        member->unknown = unescapeName(trinket);
        withUnknownTrinket = member;
    }
    const auto member = asCreature(lexicon, line);
    return member ? member : withUnknownTrinket;
}

std::optional<TeamLine> asMemberInList(const Lexicon& lexicon, QStringView line) {
    const QStringView item = afterBullet(line);
    // A nickname such as "*Ace*" keeps its first character.
    const bool bulleted = item.size() < line.size() && line.chopped(item.size()).back().isSpace();
    auto member = asMember(lexicon, bulleted ? item : line);
    if (member)
        member->bulleted = bulleted;
    return member;
}

/// "Sign: Eidos Fire (Creature)" is more likely a remark than a nickname, so it starts no member.
bool isRemarkOnDetail(const Lexicon& lexicon, QStringView line) {
    const qsizetype open = line.lastIndexOf(u'(');
    const auto detail = open > 0 ? asDetail(lexicon, line.first(open).trimmed()) : std::nullopt;
    return detail && (detail->move || detail->sign || detail->weapon || detail->trinket);
}

TeamLine meaningOf(const Lexicon& lexicon, QStringView line) {
    if (isDivider(line))
        return {.kind = LineKind::Divider};
    if (auto heading = asHeading(line))
        return *heading;
    const auto detail = asDetail(lexicon, line);
    if (detail && (detail->isUnderstood() || isRemarkOnDetail(lexicon, line)))
        return *detail;
    if (auto member = asMemberInList(lexicon, line))
        return *member;
    // Copying from a formatted list loses its bullets.
    if (TeamLine move = asMove(lexicon, line); move.isUnderstood())
        return move;
    return detail.value_or(TeamLine{.unknown = line.toString()});
}

QString explainUnknownLine(const Pack& pack, const QString& line) {
    if (line.startsWith(u'='))
        return fill(Tr::tr("%1 is no heading. Write one as “=== Team name ===”."), quoted(line));
    const qsizetype at = line.lastIndexOf(u'@');
    QString name = (at < 0 ? line : line.first(at)).trimmed();
    if (name.endsWith(u')') && name.contains(u'('))
        return pack.creatures.notFound(name.sliced(name.lastIndexOf(u'(') + 1).chopped(1).trimmed());
    if (at >= 0 || nearestName(name, pack.creatures.names()))
        return pack.creatures.notFound(name);
    if (nearestName(name, pack.moves.names()))
        return pack.moves.notFound(name);

    QStringList labels;
    for (const LineKind kind : labelledLineKinds)
        labels << lineLabel(kind) + u':';
    const QString unclear = fill(Tr::tr("%1 is not understood."), quoted(line));
    const QString label = line.section(u':', 0, 0) + u':';
    if (const auto nearest = line.contains(u':') ? nearestName(label, labels) : std::nullopt)
        return fill(Tr::tr("%1 Did you mean %2?"), unclear, quoted(*nearest));
    std::ranges::transform(labels, labels.begin(), [](const QString& text) { return quoted(text); });
    return fill(Tr::tr("%1 A line names a creature of this pack, or a move after “-”, or starts with %2."),
                unclear, alternatives(labels));
}

} // namespace

QString lineLabel(LineKind kind) {
    switch (kind) {
    case LineKind::Sign: return "Sign";
    case LineKind::InnerSign: return "Inner Sign";
    case LineKind::Weapon: return "Weapon";
    case LineKind::Trinket: return "Trinket";
    default: return {};
    }
}

const TeamLine& TeamLineReader::read(QStringView line) {
    const auto [entry, isNew] = known_.try_emplace(line.toString());
    TeamLine& meaning = entry->second;
    if (!isNew)
        return meaning;
    // One team is read sooner than a large pack's sieve is made.
    constexpr qsizetype worthASieve = 5'000;
    charactersRead_ += line.size();
    if (!sieve_ && charactersRead_ > worthASieve)
        sieve_ = sieveFor(pack_);
    const QString plain = withPlainSpaces(line);
    const Lexicon lexicon{pack_, sieve_};
    meaning = meaningOf(lexicon, plain);
    if (meaning.isUnderstood())
        return meaning;
    if (const QString bare = withoutEmphasis(plain); bare != plain) {
        TeamLine unwrapped = bare.isEmpty() ? TeamLine{.kind = LineKind::Divider} : meaningOf(lexicon, bare);
        if (unwrapped.isUnderstood())
            meaning = std::move(unwrapped);
    }
    return meaning;
}

QString explainUnknown(const Pack& pack, const TeamLine& line) {
    const QString& name = *line.unknown;
    switch (line.kind) {
    case LineKind::Move: return pack.moves.notFound(name);
    case LineKind::Sign:
    case LineKind::InnerSign: return pack.signs.notFound(name);
    case LineKind::Weapon: return pack.weapons.notFound(name);
    case LineKind::Member:
    case LineKind::Trinket: return pack.trinkets.notFound(name);
    default: return explainUnknownLine(pack, name);
    }
}

QString escapeName(const QString& name) {
    QString escaped;
    for (qsizetype at = 0; at < name.size(); ++at) {
        const QChar character = name[at];
        const bool inside = at > 0 && at < name.size() - 1;
        const bool plain = character.isLetter() || character.isSurrogate() || (character == u' ' && inside) ||
                           (at > 0 && character.isPrint() && !character.isSpace() &&
                            !QStringView(u"\\@():=`").contains(character));
        escaped +=
            plain ? QString(character)
                  : "\\u" +
                        QString::number(character.unicode(), 16).toUpper().rightJustified(escapeDigits, u'0');
    }
    return escaped;
}

} // namespace tensai
