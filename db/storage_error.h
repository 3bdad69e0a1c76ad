#pragma once

#include "model/error.h"

namespace tensai::db {

/// The fault is with the library's file or disk, and not with what was asked of it.
class StorageError : public Error {
public:
    using Error::Error;
};

} // namespace tensai::db
