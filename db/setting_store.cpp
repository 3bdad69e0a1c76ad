#include "db/setting_store.h"

#include "db/sql/connection.h"
#include "db/sql/transaction.h"

namespace tensai::db {

std::optional<QString> SettingStore::find(const QString& key) const {
    const QVariant value = connection_.value("SELECT value FROM settings WHERE key = ?", key);
    return value.isValid() ? std::optional(value.toString()) : std::nullopt;
}

void SettingStore::set(const QString& key, const QString& value) {
    if (find(key) == value)
        return;
    Transaction transaction(connection_);
    connection_.run("REPLACE INTO settings (key, value) VALUES (?, ?)", key, value);
    transaction.commit();
}

} // namespace tensai::db
