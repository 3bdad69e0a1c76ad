#include "db/sql/transaction.h"

#include "db/sql/connection.h"

namespace tensai::db {

Transaction::Transaction(Connection& connection)
    : connection_(connection), outermost_(connection.openScopes_ == 0) {
    connection_.run(outermost_ ? "BEGIN IMMEDIATE" : "SAVEPOINT part");
    try {
        if (outermost_)
            connection_.checkStillOurs();
    } catch (...) {
        rollBack();
        throw;
    }
    ++connection_.openScopes_;
}

Transaction::~Transaction() {
    if (!committed_)
        rollBack();
    --connection_.openScopes_;
}

void Transaction::commit() {
    connection_.run(outermost_ ? "COMMIT" : "RELEASE part");
    committed_ = true;
}

// After some failures, such as a full disk, SQLite has rolled back already and refuses to do so again.
void Transaction::rollBack() noexcept {
    if (outermost_) {
        connection_.runIgnoringFailure("ROLLBACK");
    } else {
        connection_.runIgnoringFailure("ROLLBACK TO part");
        connection_.runIgnoringFailure("RELEASE part");
    }
}

Snapshot::Snapshot(Connection& connection) : connection_(connection) {
    if (connection_.openScopes_ == 0)
        connection_.run("BEGIN");
    ++connection_.openScopes_;
}

Snapshot::~Snapshot() {
    if (--connection_.openScopes_ == 0)
        connection_.runIgnoringFailure("ROLLBACK");
}

} // namespace tensai::db
