#pragma once

namespace tensai::db {

class Connection;

/// Makes the writes in its scope all happen, at `commit`, or none. It takes the write lock at once, so what
/// it reads stays true. One inside another becomes part of the outer one.
class Transaction {
public:
    explicit Transaction(Connection& connection);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    void rollBack() noexcept;

    Connection& connection_;
    bool outermost_;
    bool committed_ = false;
};

/// Makes the reads in its scope see the library as it was at one moment. Nothing may be written in it.
class Snapshot {
public:
    explicit Snapshot(Connection& connection);
    ~Snapshot();
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;

private:
    Connection& connection_;
};

} // namespace tensai::db
