#include "model/pack.h"

#include "model/revision.h"

namespace tensai {

Pack::Pack(PackData data)
    : data_(std::move(data)), signs(data_.signs), moves(data_.moves), weapons(data_.weapons),
      passives(data_.passives), trinkets(data_.trinkets), creatures(data_.creatures) {}

const QString& Pack::revision() const {
    std::call_once(revisionOnce_, [this] { revision_ = revisionOf(data_); });
    return revision_;
}

} // namespace tensai
