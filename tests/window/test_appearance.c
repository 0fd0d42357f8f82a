/* Plays the desktop's settings portal, on the private bus that this test is started with. */
#include "support.h"

#include <SDL.h>
#include <dbus/dbus.h>
#include <stdatomic.h>

#include "system/appearance.h"

static const char SETTINGS[] = "org.freedesktop.portal.Settings";

/** What the test has been told. */
typedef struct {
    SDL_sem *changes;
    atomic_bool is_dark;
} Told;

/** Tells the test that the choice has changed. */
static void notify(void *context, bool is_dark) {
    Told *told = context;
    told->is_dark = is_dark;
    SDL_SemPost(told->changes);
}

/** Sends a message with a colour scheme at its end, in one variant or in two, and frees it. */
static void send_scheme(DBusConnection *bus, DBusMessage *message, int depth, uint32_t scheme) {
    DBusMessageIter levels[3] = {0};
    dbus_message_iter_init_append(message, &levels[0]);
    for (int i = 0; i < depth; i++) {
        dbus_message_iter_open_container(&levels[i], DBUS_TYPE_VARIANT, i + 1 < depth ? "v" : "u",
                                         &levels[i + 1]);
    }
    dbus_message_iter_append_basic(&levels[depth], DBUS_TYPE_UINT32, &scheme);
    for (int i = depth; i > 0; i--) {
        dbus_message_iter_close_container(&levels[i - 1], &levels[i]);
    }
    dbus_connection_send(bus, message, NULL);
    dbus_connection_flush(bus);
    dbus_message_unref(message);
}

/** Waits to be asked for a setting, and returns the call. */
static DBusMessage *await_question(DBusConnection *bus) {
    DBusMessage *message = NULL;
    while (message == NULL || !dbus_message_is_method_call(message, SETTINGS, "Read")) {
        if (message != NULL) {
            dbus_message_unref(message);
        }
        assert_true(dbus_connection_read_write(bus, 10));
        message = dbus_connection_pop_message(bus);
    }
    return message;
}

/** Announces a new colour scheme. */
static void announce(DBusConnection *bus, uint32_t scheme) {
    const char *group = "org.freedesktop.appearance";
    const char *key = "color-scheme";
    DBusMessage *news =
        dbus_message_new_signal("/org/freedesktop/portal/desktop", SETTINGS, "SettingChanged");
    dbus_message_append_args(news, DBUS_TYPE_STRING, &group, DBUS_TYPE_STRING, &key,
                             DBUS_TYPE_INVALID);
    send_scheme(bus, news, 1, scheme);
}

TEST(the_choice_is_light_until_known_and_then_followed) {
    DBusConnection *bus = dbus_bus_get(DBUS_BUS_SESSION, NULL);
    assert_int_equal(dbus_bus_request_name(bus, "org.freedesktop.portal.Desktop", 0, NULL),
                     DBUS_REQUEST_NAME_REPLY_PRIMARY_OWNER);
    Told told = {.changes = SDL_CreateSemaphore(0)};
    TttAppearance *appearance = ttt_appearance_watch(notify, &told);
    DBusMessage *question = await_question(bus);
    assert_false(told.is_dark);
    send_scheme(bus, dbus_message_new_method_return(question), 2, 1);
    dbus_message_unref(question);
    SDL_SemWait(told.changes);
    assert_true(told.is_dark);
    for (uint32_t scheme = 0; scheme <= 2; scheme++) {
        announce(bus, scheme);
        SDL_SemWait(told.changes);
        assert_int_equal(told.is_dark, scheme == 1);
    }
    ttt_appearance_destroy(appearance);
    SDL_DestroySemaphore(told.changes);
    dbus_connection_unref(bus);
}

TEST(with_no_bus_the_choice_is_light) {
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    Told told = {0};
    TttAppearance *appearance = ttt_appearance_watch(notify, &told);
    assert_false(told.is_dark);
    ttt_appearance_destroy(appearance);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_choice_is_light_until_known_and_then_followed),
        cmocka_unit_test(with_no_bus_the_choice_is_light),
    };
    return RUN_TESTS(tests);
}
