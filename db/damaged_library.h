#pragma once

#include "db/storage_error.h"

namespace tensai::db {

/// The file is not a sound database. Any read or write may find that out, not only opening it.
class DamagedLibrary : public StorageError {
public:
    using StorageError::StorageError;
};

} // namespace tensai::db
