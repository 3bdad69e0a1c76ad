#pragma once

#include <QFile>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace tensai::test {

/// While it lasts, this program and those that it starts can write no file beyond `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit limit{room, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, handler_);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*handler_)(int);
    rlimit usual_{};
};

/// Root may write anywhere, so it becomes an ordinary user while this lasts.
class OrdinaryUser {
public:
    OrdinaryUser() : wasRoot_(geteuid() == 0 && setresuid(nobody, nobody, 0) == 0) {}
    ~OrdinaryUser() {
        if (wasRoot_ && setresuid(0, 0, 0) != 0)
            qFatal("Cannot become root again");
    }
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

    static bool isInEffect() { return geteuid() != 0; }

private:
    static constexpr uid_t nobody = 65'534;

    bool wasRoot_;
};

/// Takes the right to write from a file or folder while it lasts.
class ReadOnly {
public:
    explicit ReadOnly(const QString& path) : path_(path), usual_(QFile::permissions(path)) {
        QFile::setPermissions(path_, usual_ & (QFile::ReadOwner | QFile::ExeOwner));
    }
    ~ReadOnly() { QFile::setPermissions(path_, usual_); }
    Q_DISABLE_COPY_MOVE(ReadOnly)

private:
    QString path_;
    QFile::Permissions usual_;
};

} // namespace tensai::test
