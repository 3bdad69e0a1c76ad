#include "model/pack_diff.h"

#include "model/any_entry.h"
#include "model/descriptions.h"
#include "model/fields/value_text.h"
#include "model/text.h"

#include <QSet>

namespace tensai {
namespace {

class Comparison {
public:
    Comparison(const PackData& older, const PackData& newer)
        : older_(older), newer_(newer), olderWriter_(older), newerWriter_(newer),
          sameFamily_(sameName(older.family, newer.family)) {}

    PatchNotes notes() const {
        PatchNotes notes{changesOf(fieldsOf<PackData>(), older_, newer_) +
                         changesOf(fieldsOf<Rules>(), older_.rules, newer_.rules)};
        for (const ListKind list : listsByInterest)
            compareList(list, notes.entries);
        return notes;
    }

private:
    QString identityOf(const AnyEntry& entry) const {
        return sameFamily_ ? asText(entryKey(entry).id) : foldName(commonOf(entry).name);
    }

    void compareList(ListKind list, std::vector<EntryNote>& notes) const {
        const auto note = [&](const AnyEntry& entry, Fate fate, QStringList changes = {}) {
            notes.push_back({list, entryKey(entry).id, commonOf(entry).name, fate, std::move(changes)});
        };
        const std::vector<AnyEntry> olderEntries = entriesOf(older_, list);
        QHash<QString, const AnyEntry*> unmatched;
        for (const AnyEntry& entry : olderEntries)
            unmatched.insert(identityOf(entry), &entry);

        for (const AnyEntry& entry : entriesOf(newer_, list)) {
            const AnyEntry* earlier = unmatched.take(identityOf(entry));
            const bool retired = commonOf(entry).retired;
            if (earlier == nullptr) {
                if (!retired)
                    note(entry, Fate::Added, {introductionOf(entry)});
            } else if (retired != commonOf(*earlier).retired) {
                note(entry, retired ? Fate::Deleted : Fate::Restored, changesOf(*earlier, entry));
            } else if (const QStringList changes = changesOf(*earlier, entry); !changes.isEmpty()) {
                note(entry, Fate::Changed, changes);
            }
        }
        for (const AnyEntry& entry : olderEntries) {
            if (!commonOf(entry).retired && unmatched.contains(identityOf(entry)))
                note(entry, Fate::Deleted);
        }
    }

    QStringList changesOf(const AnyEntry& before, AnyEntry after) const {
        // Neither the id nor retirement is told as a field.
        commonOf(after).retired = commonOf(before).retired;
        if (sameFamily_ && before == after)
            return {};
        return changesOf(fieldsOf(entryKey(after).list).subspan(1), before, after);
    }

    template <class Owner>
    QStringList changesOf(Fields<Owner> fields, const Owner& before, const Owner& after) const {
        QStringList changes;
        for (const Field<Owner>& field : fields) {
            if (const QVariant from = field.get(before), to = field.get(after); differ(field, from, to))
                changes << fill(Tr::tr("%1: %2"), fullLabelOf(field), changeOf(field, from, to));
        }
        return changes;
    }

    bool differ(const FieldSpec& field, const QVariant& from, const QVariant& to) const {
        return field.refers()
                   ? identitiesIn(field, from, olderWriter_) != identitiesIn(field, to, newerWriter_)
                   : from != to;
    }

    QStringList identitiesIn(const FieldSpec& field, const QVariant& value, const ValueWriter& writer) const {
        QStringList identities;
        if (sameFamily_)
            std::ranges::transform(idsIn(field, value), std::back_inserter(identities), asText<int>);
        else
            std::ranges::transform(writer.namesIn(field, value), std::back_inserter(identities), foldName);
        return identities;
    }

    QString changeOf(const FieldSpec& field, const QVariant& from, const QVariant& to) const {
        if (field.type == FieldType::References)
            return changeOfList(field, from, to);
        const QString before = olderWriter_.text(field, from);
        const QString after = newerWriter_.text(field, to);
        if (field.type == FieldType::Text)
            return to.toString().isEmpty() ? after : quoted(after);
        return before == after ? Tr::tr("replaced") : fill(Tr::tr("%1 → %2"), before, after);
    }

    QString changeOfList(const FieldSpec& field, const QVariant& from, const QVariant& to) const {
        const QStringList before = identitiesIn(field, from, olderWriter_);
        const QStringList after = identitiesIn(field, to, newerWriter_);
        const auto onlyIn = [](const QStringList& these, const QStringList& names, const QStringList& those) {
            const QSet<QString> others(those.begin(), those.end());
            QStringList found;
            for (qsizetype index = 0; index < these.size(); ++index) {
                if (!others.contains(these[index]))
                    found << names[index];
            }
            return found;
        };
        QStringList parts;
        if (const auto gained = onlyIn(after, newerWriter_.namesIn(field, to), before); !gained.isEmpty())
            parts << fill(Tr::tr("gains %1"), listed(gained));
        if (const auto lost = onlyIn(before, olderWriter_.namesIn(field, from), after); !lost.isEmpty())
            parts << fill(Tr::tr("loses %1"), listed(lost));
        return parts.isEmpty() ? Tr::tr("in another order") : parts.join("; ");
    }

    QString introductionOf(const AnyEntry& entry) const {
        return std::visit([&](const auto& item) { return introduce(item); }, entry);
    }
    QString introduce(const Technique& technique) const { return describe(technique, newer_.rules); }
    static QString introduce(const TraitSet& passiveOrTrinket) { return describe(passiveOrTrinket); }
    static QString introduce(const Sign& sign) { return describe(sign); }
    QString introduce(const Creature& creature) const {
        QStringList facts;
        for (const Field<Creature>& field : fieldsOf<Creature>().subspan(1)) {
            if (const QVariant value = field.get(creature);
                field.affectsPlay && !field.goesWithoutSaying(value))
                facts << fill(Tr::tr("%1 %2"), labelOf(field), newerWriter_.text(field, value));
        }
        return facts.join(" · ");
    }

    const PackData& older_;
    const PackData& newer_;
    ValueWriter olderWriter_;
    ValueWriter newerWriter_;
    bool sameFamily_;
};

} // namespace

QString wordFor(Fate fate) {
    return std::array{Tr::tr("added"), Tr::tr("changed"), Tr::tr("restored"),
                      Tr::tr("deleted")}[indexOf(fate)];
}

QString PatchNotes::summary() const {
    QStringList counts;
    for (const Fate fate : every<Fate>) {
        if (const auto count = std::ranges::count(entries, fate, &EntryNote::fate); count > 0)
            counts << fill(Tr::tr("%1 %2"),
                           counts.isEmpty() ? counted(count, Tr::tr("1 entry"), Tr::tr("%1 entries"))
                                            : asText(count),
                           wordFor(fate));
    }
    if (!settings.isEmpty())
        counts << counted(settings.size(), Tr::tr("1 setting changed"), Tr::tr("%1 settings changed"));
    return counts.isEmpty() ? Tr::tr("No changes.") : fill(Tr::tr("%1."), listed(counts));
}

QString PatchNotes::text() const {
    QStringList lines{summary()};
    if (!settings.isEmpty())
        lines << QString() << Tr::tr("Settings");
    for (const QString& setting : settings)
        lines << "- " + setting;
    std::optional<ListKind> section;
    for (const EntryNote& note : entries) {
        if (std::exchange(section, note.list) != note.list)
            lines << QString() << labelOf(note.list);
        lines << fill(Tr::tr("- %1 (%2)"), note.name, wordFor(note.fate));
        for (const QString& change : note.changes)
            lines << "  - " + change;
    }
    return lines.join('\n') + '\n';
}

PatchNotes comparePacks(const PackData& older, const PackData& newer) {
    return Comparison(older, newer).notes();
}

} // namespace tensai
