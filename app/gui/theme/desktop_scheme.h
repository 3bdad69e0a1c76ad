#pragma once

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace tensai::gui {

/// Follows the desktop portal's choice of light or dark. Built without Qt DBus, it never signals.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(QObject* parent);

signals:
    void darkChanged(bool dark);

#ifdef QT_DBUS_LIB
private slots:
    void readScheme(const QDBusVariant& value);
    void noticeSetting(const QString& group, const QString& key, const QDBusVariant& value);
#endif
};

} // namespace tensai::gui
