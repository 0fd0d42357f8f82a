/* Reads the choice from the registry, where the Settings of Windows keep it. */
#include "appearance.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

#include "ttt/core/thread.h"

enum { STACK_SIZE = 256 * 1024 };

static const char KEY[] = "Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";

struct TttAppearance {
    HKEY key;
    HANDLE alarm; /**< Set when the key changes, and when the watch is over. */
    TttThread *thread;
    TttAppearanceListener *tell;
    void *context;
    atomic_bool is_over;
};

/** Reads the choice, and tells the listener. */
static void read_choice(const TttAppearance *appearance) {
    DWORD is_light = 1;
    DWORD size = sizeof is_light;
    RegGetValueA(appearance->key, NULL, "AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &is_light,
                 &size);
    appearance->tell(appearance->context, is_light == 0);
}

/** The thread: it sleeps until the key changes. */
static void watch_key(void *context) {
    TttAppearance *appearance = context;
    while (!atomic_load(&appearance->is_over) &&
           RegNotifyChangeKeyValue(appearance->key, FALSE, REG_NOTIFY_CHANGE_LAST_SET,
                                   appearance->alarm, TRUE) == ERROR_SUCCESS) {
        read_choice(appearance);
        // Asking for notice clears the alarm, so the end of the watch may have been missed.
        WaitForSingleObject(appearance->alarm, atomic_load(&appearance->is_over) ? 0 : INFINITE);
    }
}

TttAppearance *ttt_appearance_watch(TttAppearanceListener *tell, void *context) {
    TttAppearance *appearance = calloc(1, sizeof *appearance);
    if (appearance == NULL ||
        RegOpenKeyExA(HKEY_CURRENT_USER, KEY, 0, KEY_READ, &appearance->key) != ERROR_SUCCESS) {
        free(appearance);
        return NULL;
    }
    appearance->tell = tell;
    appearance->context = context;
    appearance->alarm = CreateEventA(NULL, FALSE, FALSE, NULL);
    read_choice(appearance);
    appearance->thread = ttt_thread_start(watch_key, appearance, STACK_SIZE);
    return appearance;
}

void ttt_appearance_destroy(TttAppearance *appearance) {
    if (appearance != NULL) {
        atomic_store(&appearance->is_over, true);
        SetEvent(appearance->alarm);
        ttt_thread_join(appearance->thread);
        RegCloseKey(appearance->key);
        CloseHandle(appearance->alarm);
        free(appearance);
    }
}
