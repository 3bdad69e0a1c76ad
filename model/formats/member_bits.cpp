#include "model/formats/member_bits.h"

#include "model/error.h"
#include "model/text.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace tensai {
namespace {

constexpr int familyBits = 20;
constexpr int widestId = 16;

/// The lists that members draw on, in the order in which a code gives their widths.
constexpr std::array codedLists{ListKind::Creatures, ListKind::Signs, ListKind::Moves, ListKind::Weapons,
                                ListKind::Trinkets};

/// How many bits an id of each list takes.
using IdWidths = EnumMap<ListKind, int>;

std::uint32_t familyHash(const Pack& pack) {
    const QByteArray hash =
        QCryptographicHash::hash(foldName(pack.family()).toUtf8(), QCryptographicHash::Sha256);
    return qFromBigEndian<std::uint32_t>(hash.constData()) >> (32 - familyBits);
}

/// Visits a member's ids in the order of a code, with 0 for whatever is missing.
void forEachCodedId(const Member& member, const auto& visit) {
    const auto number = []<class Id>(std::optional<Id> id) {
        return static_cast<std::uint32_t>(id.value_or(Id{}));
    };
    const Build& build = member.build;
    visit(ListKind::Creatures, static_cast<std::uint32_t>(member.creature));
    visit(ListKind::Signs, number(build.sign));
    visit(ListKind::Signs, number(build.innerSign));
    for (std::size_t slot = 0; slot < movesPerMember; ++slot)
        visit(ListKind::Moves, number(build.moveAt(slot)));
    visit(ListKind::Weapons, number(build.weapon));
    visit(ListKind::Trinkets, number(build.trinket));
}

class MemberTaker {
public:
    MemberTaker(BitReader& bits, const Pack& pack) : bits_(bits), pack_(pack) {
        for (const ListKind list : codedLists)
            widths_[list] = bits_.takeInRange(1, widestId);
    }

    Member take() {
        ++taken_;
        const auto creature = takeId(pack_.creatures);
        BitReader::require(creature.has_value());
        Build build;
        build.sign = takeId(pack_.signs);
        build.innerSign = takeId(pack_.signs);
        for (int slot = 0; slot < movesPerMember; ++slot) {
            if (const auto move = takeId(pack_.moves))
                build.moves.push_back(*move);
        }
        build.weapon = takeId(pack_.weapons);
        build.trinket = takeId(pack_.trinkets);
        return {*creature, std::move(build)};
    }

    const std::vector<Problem>& problems() const { return problems_; }

private:
    template <class Item>
    std::optional<typename Catalog<Item>::Id> takeId(const Catalog<Item>& catalog) {
        const std::uint32_t number = bits_.take(widths_[Item::list]);
        if (number == 0)
            return std::nullopt;
        const auto id = static_cast<typename Catalog<Item>::Id>(number);
        if (catalog.find(id) == nullptr) {
            problems_.push_back(
                {fill(Tr::tr("member %1"), taken_),
                 fill(Tr::tr("The pack %1 has no %2 with id %3. The code was made with another "
                             "version of the pack: ask for that one."),
                      quoted(pack_.name()), nounOf(Item::list), number)});
        }
        return id;
    }

    BitReader& bits_;
    const Pack& pack_;
    IdWidths widths_;
    int taken_ = 0;
    std::vector<Problem> problems_;
};

} // namespace

void putFamily(BitWriter& bits, const Pack& pack) {
    bits.put(familyHash(pack), familyBits);
}

void takeFamily(BitReader& bits, const Pack& pack) {
    if (bits.take(familyBits) != familyHash(pack)) {
        throw Error(fill(Tr::tr("The code was made for another pack, not for %1 or any of the family %2. "
                                "Choose or import the pack that it was made with."),
                         quoted(pack.name()), quoted(pack.family())));
    }
}

void putMembers(BitWriter& bits, std::span<const Member> members) {
    IdWidths widths;
    widths.items.fill(1);
    for (const Member& member : members) {
        forEachCodedId(member, [&](ListKind list, std::uint32_t id) {
            widths[list] = std::max(widths[list], static_cast<int>(std::bit_width(id)));
        });
    }
    bits.putInRange(static_cast<int>(members.size()), 0, teamSize);
    for (const ListKind list : codedLists)
        bits.putInRange(widths[list], 1, widestId);
    for (const Member& member : members)
        forEachCodedId(member, [&](ListKind list, std::uint32_t id) { bits.put(id, widths[list]); });
}

std::vector<Member> takeMembers(BitReader& bits, const Pack& pack) {
    std::vector<Member> members(bits.takeInRange(0, teamSize));
    MemberTaker taker(bits, pack);
    for (Member& member : members)
        member = taker.take();
    if (!taker.problems().empty())
        throw Error(taker.problems());
    return members;
}

} // namespace tensai
