#include "app/gui/theme/desktop_scheme.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace tensai::gui {

#ifdef QT_DBUS_LIB
namespace {

constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1String schemeKey("color-scheme");
constexpr uint prefersDark = 1;

} // namespace

DesktopScheme::DesktopScheme(QObject* parent) : QObject(parent) {
    // Without an address, asking for the bus would start one.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS"))
        return;
    QDBusMessage read =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read");
    read << QString(appearanceGroup) << QString(schemeKey);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.callWithCallback(read, this, SLOT(readScheme(QDBusVariant)));
    bus.connect(read.service(), read.path(), read.interface(), "SettingChanged", this,
                SLOT(noticeSetting(QString, QString, QDBusVariant)));
}

void DesktopScheme::readScheme(const QDBusVariant& value) {
    // `Read` wraps its answer in a second variant, which the signal does not.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    emit darkChanged(scheme.toUInt() == prefersDark);
}

void DesktopScheme::noticeSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey)
        readScheme(value);
}
#else
DesktopScheme::DesktopScheme(QObject* parent) : QObject(parent) {}
#endif

} // namespace tensai::gui
