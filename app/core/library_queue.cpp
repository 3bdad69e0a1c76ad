#include "app/core/library_queue.h"

#include "app/core/thread_priority.h"
#include "db/library.h"

#include <algorithm>

namespace tensai {

using namespace std::chrono_literals;

LibraryQueue::LibraryQueue(const db::Library& library) : open_(library.opener()) {
    retry_.setSingleShot(true);
    retry_.setInterval(1s);
    connect(&retry_, &QTimer::timeout, this, &LibraryQueue::startFirst);
    worker_.moveToThread(&thread_);
    connect(&thread_, &QThread::started, &worker_, &lowerThreadPriority);
    connect(&thread_, &QThread::finished, &worker_, [this] { library_.reset(); }, Qt::DirectConnection);
}

LibraryQueue::~LibraryQueue() {
    closing_ = true;
    blockSignals(true);
    finish();
    thread_.quit();
    thread_.wait();
}

void LibraryQueue::request(const QObject* owner, Task task, const Refusal& refusal) {
    if (refusal) {
        add({Kind::Request, owner, std::move(task), refusal});
        return;
    }
    std::optional<Error> failure;
    // A failure that is on its way is about the library as it was, and must not end the wait.
    if (outcome_.valid())
        concludeFirst();
    add({Kind::Request, owner, std::move(task), [&](const Error& error) { failure = error; }});
    finish();
    if (failure)
        throw Error(failure->problems());
}

void LibraryQueue::save(const QObject* owner, Task task, Refusal refusal) {
    add({Kind::Save, owner, std::move(task), std::move(refusal)});
}

void LibraryQueue::afterSaving(const QObject* owner, Delivery then) {
    save(owner, [then = std::move(then)](db::Library&) { return then; }, {});
}

void LibraryQueue::finish() {
    for (startFirst(); outcome_.valid() && concludeFirst();)
        startFirst();
}

LibraryQueue::State LibraryQueue::state() const {
    if (trouble_)
        return State::Stuck;
    if (entries_.empty())
        return State::Saved;
    return std::ranges::find(entries_, Kind::Save, &Entry::kind) != entries_.end() ? State::Saving
                                                                                   : State::Working;
}

void LibraryQueue::add(Entry entry) {
    entries_.push_back(std::move(entry));
    startFirst();
    emit stateChanged();
}

void LibraryQueue::startFirst() {
    if (entries_.empty() || outcome_.valid())
        return;
    // Only now, since most commands never write.
    if (!thread_.isRunning())
        thread_.start();
    const auto work = std::make_shared<std::packaged_task<Delivery()>>(
        [this, task = &entries_.front().task] { return run(*task); });
    outcome_ = work->get_future();
    QMetaObject::invokeMethod(&worker_, [this, work] {
        (*work)();
        QMetaObject::invokeMethod(this, [this] {
            // `finish` may have been quicker.
            if (outcome_.valid() && outcome_.wait_for(0s) == std::future_status::ready && concludeFirst())
                startFirst();
        });
    });
}

LibraryQueue::Delivery LibraryQueue::run(const Task& task) {
    try {
        if (!library_)
            library_ = open_();
        return task(*library_);
    } catch (const db::StorageError&) {
        // A connection that found its file read-only would stay so.
        library_.reset();
        throw;
    }
}

bool LibraryQueue::concludeFirst() {
    Delivery delivery;
    std::optional<Error> failure;
    try {
        delivery = outcome_.get();
    } catch (const db::StorageError& error) {
        if (dynamic_cast<const db::DamagedLibrary*>(&error) != nullptr && !trouble_)
            QTimer::singleShot(0, this, [this, message = error.message()] { emit foundDamage(message); });
        if (entries_.front().kind == Kind::Save) {
            stick(error);
            return false;
        }
        failure = error;
    } catch (const Error& error) {
        failure = error;
    }
    // Taken out first, since whoever is told may ask for more.
    const Entry entry = std::move(entries_.front());
    entries_.pop_front();
    trouble_.reset();
    if (failure)
        refuse(entry, *failure);
    else if (delivery && entry.owner && !closing_)
        delivery();
    emit stateChanged();
    return true;
}

void LibraryQueue::stick(const db::StorageError& error) {
    const bool isNew = !std::exchange(trouble_, error.message());
    std::list<Entry> refused;
    for (auto entry = entries_.begin(); entry != entries_.end();) {
        if (const auto here = entry++; here->kind == Kind::Request)
            refused.splice(refused.end(), entries_, here);
    }
    retry_.start();
    emit stateChanged();
    if (isNew)
        emit gotStuck();
    for (const Entry& entry : refused)
        refuse(entry, error);
}

void LibraryQueue::refuse(const Entry& entry, const Error& error) const {
    if (entry.refusal && !closing_)
        entry.refusal(error);
}

} // namespace tensai
