#include "model/formats/size_limit.h"

#include "model/text.h"

namespace tensai {

Error tooLarge(qsizetype limit) {
    constexpr qsizetype kilobyte = 1024;
    constexpr qsizetype megabyte = kilobyte * kilobyte;
    return Error(limit < megabyte ? fill(Tr::tr("It is larger than the limit of %1 KB."), limit / kilobyte)
                                  : fill(Tr::tr("It is larger than the limit of %1 MB."), limit / megabyte));
}

} // namespace tensai
