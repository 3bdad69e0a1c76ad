#pragma once

#include <QString>

#include <optional>

namespace tensai::db {

class Connection;

/// Small things to find again after a restart.
class SettingStore {
public:
    explicit SettingStore(Connection& connection) : connection_(connection) {}

    std::optional<QString> find(const QString& key) const;
    void set(const QString& key, const QString& value);

private:
    Connection& connection_;
};

} // namespace tensai::db
