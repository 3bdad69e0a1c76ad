#pragma once

#include "app/core/reply.h"

#include <QThread>
#include <QTimer>

#include <future>
#include <list>
#include <memory>
#include <optional>

namespace tensai {

namespace db {
class Library;
class StorageError;
} // namespace db

/// Does a library's writes and long reads in the order asked, on one thread with a connection of its own.
class LibraryQueue : public QObject {
    Q_OBJECT

public:
    /// What is left to do on the asking thread. It may be empty, and must not throw.
    using Delivery = std::function<void()>;

    /// It must own whatever it reads, and may throw an `Error`.
    using Task = std::function<Delivery(db::Library&)>;

    enum class State : std::uint8_t {
        Saved,   ///< Nothing is waiting.
        Working, ///< Only requests are.
        Saving,
        Stuck, ///< A save has failed, and is being tried again.
    };

    explicit LibraryQueue(const db::Library& library);

    /// Finishes first, but tells nobody.
    ~LibraryQueue() override;

    /// For what is shown only once it is done. It is tried once, and refused if a save ahead of it is stuck.
    /// Without a `refusal`, this waits and throws. Nothing is delivered once `owner` has gone.
    void request(const QObject* owner, Task task, const Refusal& refusal);

    /// For an edit that is shown already. After a `db::StorageError` it is kept, with the saves behind it,
    /// and tried until it succeeds. Only another `Error` refuses it.
    void save(const QObject* owner, Task task, Refusal refusal);

    /// Calls `then` once everything before it has been saved.
    void afterSaving(const QObject* owner, Delivery then);

    /// Waits, and delivers, until nothing is left or a save has failed.
    void finish();

    State state() const;

    /// Why it is stuck.
    QString trouble() const { return trouble_.value_or(QString()); }

signals:
    void stateChanged();

    /// Once, however often the save then fails again.
    void gotStuck();

    void foundDamage(const QString& message);

private:
    enum class Kind : std::uint8_t { Request, Save };

    struct Entry {
        Kind kind;
        QPointer<const QObject> owner;
        Task task;
        Refusal refusal;
    };

    void add(Entry entry);
    void startFirst();
    Delivery run(const Task& task);

    /// Waits for the first entry's outcome and acts on it. Returns false if that entry has to stay.
    bool concludeFirst();
    void stick(const db::StorageError& error);
    void refuse(const Entry& entry, const Error& error) const;

    std::function<std::unique_ptr<db::Library>()> open_;
    std::list<Entry> entries_;
    std::future<Delivery> outcome_; ///< Valid from the first entry's start to its conclusion.
    std::optional<QString> trouble_;
    bool closing_ = false;
    QTimer retry_;
    QThread thread_;
    QObject worker_;
    std::unique_ptr<db::Library> library_; ///< Only `thread_` touches it.
};

} // namespace tensai
