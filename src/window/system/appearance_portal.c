/* Asks the XDG desktop portal, which GNOME, KDE and most other desktops answer for. */
#include "appearance.h"

#include <dbus/dbus.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "ttt/core/text.h"
#include "ttt/core/thread.h"

enum { PREFER_DARK = 1, STACK_SIZE = 512 * 1024 };

static const char PORTAL[] = "org.freedesktop.portal.Desktop";
static const char PORTAL_PATH[] = "/org/freedesktop/portal/desktop";
static const char SETTINGS[] = "org.freedesktop.portal.Settings";
static const char CHANGED[] = "SettingChanged";
static const char GROUP[] = "org.freedesktop.appearance";
static const char KEY[] = "color-scheme";

struct TttAppearance {
    DBusConnection *bus;
    int socket;
    TttThread *thread;
    TttAppearanceListener *tell;
    void *context;
};

/** Queues a call with up to two texts, and frees it. Returns its serial number, or zero. */
static dbus_uint32_t send_call(DBusConnection *bus, DBusMessage *call, const char *first,
                               const char *second) {
    const char *const texts[] = {first, second};
    dbus_uint32_t serial = 0;
    if (call != NULL) {
        for (int i = 0; i < TTT_COUNT(texts) && texts[i] != NULL; i++) {
            dbus_message_append_args(call, DBUS_TYPE_STRING, &texts[i], DBUS_TYPE_INVALID);
        }
        dbus_connection_send(bus, call, &serial);
        dbus_message_unref(call);
    }
    return serial;
}

/** Returns a call to the bus itself; or NULL. */
static DBusMessage *bus_call(const char *method) {
    return dbus_message_new_method_call(DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS,
                                        method);
}

/** Asks for the choice, and for news of it. Returns the serial number of the question. */
static dbus_uint32_t ask(DBusConnection *bus) {
    const TttText rule = ttt_text("type=signal,sender=%s,interface=%s,member=%s,arg0=%s,arg1=%s",
                                  PORTAL, SETTINGS, CHANGED, GROUP, KEY);
    send_call(bus, bus_call("Hello"), NULL, NULL);
    send_call(bus, bus_call("AddMatch"), rule.text, NULL);
    return send_call(bus, dbus_message_new_method_call(PORTAL, PORTAL_PATH, SETTINGS, "Read"),
                     GROUP, KEY);
}

/** Tells whether the value in an answer or a signal, inside however many variants, means dark. */
static bool says_dark(DBusMessage *message) {
    DBusMessageIter value = {0};
    dbus_message_iter_init(message, &value);
    while (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_STRING) {
        dbus_message_iter_next(&value);
    }
    while (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_VARIANT) {
        DBusMessageIter outer = value;
        dbus_message_iter_recurse(&outer, &value);
    }
    dbus_uint32_t scheme = 0;
    if (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_UINT32) {
        dbus_message_iter_get_basic(&value, &scheme);
    }
    return scheme == PREFER_DARK;
}

/** The thread: it sleeps on the bus until that says something, or is shut. */
static void listen_to_bus(void *context) {
    TttAppearance *appearance = context;
    DBusConnection *bus = appearance->bus;
    const dbus_uint32_t question = ask(bus);
    while (dbus_connection_read_write(bus, -1)) {
        for (DBusMessage *message = dbus_connection_pop_message(bus); message != NULL;
             message = dbus_connection_pop_message(bus)) {
            if (dbus_message_get_reply_serial(message) == question ||
                dbus_message_is_signal(message, SETTINGS, CHANGED)) {
                appearance->tell(appearance->context, says_dark(message));
            }
            dbus_message_unref(message);
        }
    }
}

/** Connects to the session's bus; or returns NULL. Unlike dbus_bus_get, it never starts one. */
static DBusConnection *open_bus(void) {
    const char *address = getenv("DBUS_SESSION_BUS_ADDRESS");
    const char *folder = getenv("XDG_RUNTIME_DIR");
    if (address == NULL && folder != NULL) {
        return dbus_connection_open_private(ttt_text("unix:path=%s/bus", folder).text, NULL);
    }
    const bool is_local = address != NULL && strstr(address, "unix:") == address;
    return is_local ? dbus_connection_open_private(address, NULL) : NULL;
}

TttAppearance *ttt_appearance_watch(TttAppearanceListener *tell, void *context) {
    TttAppearance *appearance = calloc(1, sizeof *appearance);
    if (appearance == NULL) {
        return NULL;
    }
    appearance->tell = tell;
    appearance->context = context;
    appearance->bus = open_bus();
    if (appearance->bus != NULL &&
        dbus_connection_get_socket(appearance->bus, &appearance->socket)) {
        appearance->thread = ttt_thread_start(listen_to_bus, appearance, STACK_SIZE);
    }
    if (appearance->thread == NULL) {
        ttt_appearance_destroy(appearance);
        return NULL;
    }
    return appearance;
}

void ttt_appearance_destroy(TttAppearance *appearance) {
    if (appearance == NULL) {
        return;
    }
    if (appearance->thread != NULL) {
        // Only the socket can wake the thread. If the bus has gone, its number means nothing now.
        if (dbus_connection_get_is_connected(appearance->bus)) {
            shutdown(appearance->socket, SHUT_RDWR);
        }
        ttt_thread_join(appearance->thread);
    }
    if (appearance->bus != NULL) {
        dbus_connection_close(appearance->bus);
        dbus_connection_unref(appearance->bus);
    }
    free(appearance);
}
