#pragma once

#include "model/error.h"

namespace tensai::db {

/// The file is not a sound database. Any read or write may find that out, not only opening it.
class DamagedLibrary : public Error {
public:
    using Error::Error;
};

} // namespace tensai::db
