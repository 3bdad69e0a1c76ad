// What libFuzzer calls. It leaves options that start with two hyphens to this file:
//   fuzz                             lists the targets
//   fuzz --target=NAME --seed=FOLDER writes a target's seeds
//   fuzz --target=NAME ...           fuzzes it, or runs the files given
#include "tests/fuzz/target.h"

#include <QDir>
#include <QFile>

#include <cstdio>

namespace tensai::fuzz {
namespace {

Target chosenTarget;

std::optional<QString> optionIn(std::span<char*> arguments, QLatin1String start) {
    for (const QString argument : arguments) {
        if (argument.startsWith(start))
            return argument.sliced(start.size());
    }
    return std::nullopt;
}

void writeSeeds(const QDir& folder) {
    int number = 0;
    for (const QByteArray& seed : chosenTarget.seeds()) {
        QFile file(folder.filePath("seed-" + QString::number(++number)));
        expect(file.open(QIODevice::WriteOnly) && file.write(seed) == seed.size(), "a seed can be written");
    }
}

void start(std::span<char*> arguments) {
    const std::array targets{teamTextTarget(),  codesTarget(),   packsTarget(), csvTarget(),
                             positionsTarget(), replaysTarget(), chatTarget(),  arenaTarget()};
    const auto name = optionIn(arguments, QLatin1String("--target="));
    const auto found =
        std::ranges::find(targets, name, [](const Target& target) { return QString(target.name); });
    if (found == targets.end()) {
        for (const Target& target : targets)
            std::puts(target.name);
        std::exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    chosenTarget = *found;
    if (const auto folder = optionIn(arguments, QLatin1String("--seed="))) {
        writeSeeds(*folder);
        std::exit(EXIT_SUCCESS);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    start({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenTarget.feed(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    Random random(seed);
    if (random.bounded(3) > 0) {
        const QByteArrayView input(data, static_cast<qsizetype>(size));
        const QByteArray changed = chosenTarget.mutate(input.toByteArray(), random);
        if (changed != input && std::cmp_less_equal(changed.size(), maxSize))
            return std::ranges::copy(changed, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}
// NOLINTEND(readability-identifier-naming)

} // namespace tensai::fuzz
