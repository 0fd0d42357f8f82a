/* What SDL's X11 driver gets wrong or leaves out. Under Wayland, SDL does the work. */
#include "desktop.h"

#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/text.h"

enum { PLAIN_DPI = 96, MOST_STATES = 32, FROM_APPLICATION = 1 };

/** A window as the X server knows it. `server` is NULL under another driver. */
typedef struct {
    Display *server;
    Window id;
} Native;

/** Finds SDL's window on the server. */
static Native native_of(SDL_Window *window) {
    SDL_SysWMinfo info = {0};
    SDL_VERSION(&info.version);
    const bool is_x11 = SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    return is_x11 ? (Native){info.info.x11.display, info.info.x11.window} : (Native){0};
}

/** Returns the server's number for a name. */
static Atom atom(Native native, const char *name) {
    return XInternAtom(native.server, name, False);
}

/** Takes an X error. Xlib's own handler would end the program. */
static int take_error(Display *server, XErrorEvent *error) {
    if (error->error_code != BadWindow) {
        TttText cause = {0};
        XGetErrorText(server, error->error_code, cause.text, sizeof cause.text);
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "X11: %s", cause.text);
    }
    return 0;
}

void ttt_desktop_prepare(void) {
    // SDL wakes its loop over a second connection, which the server may read after the window went.
    XSetErrorHandler(take_error);
}

float ttt_desktop_scale(void) {
    static const char KEY[] = "Xft.dpi:";
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) {
        return 1;
    }
    Display *server = XOpenDisplay(NULL);
    const char *resources = server != NULL ? XResourceManagerString(server) : NULL;
    const char *entry = resources != NULL ? strstr(resources, KEY) : NULL;
    const float dpi = entry != NULL ? strtof(entry + strlen(KEY), NULL) : 0;
    if (server != NULL) {
        XCloseDisplay(server);
    }
    return dpi > 0 && dpi <= 10 * PLAIN_DPI ? dpi / PLAIN_DPI : 0;
}

/* SDL 2.26 labels WM_NAME with the locale's own encoding, which X's tools cannot convert. */
void ttt_desktop_set_title(SDL_Window *window, const char *title) {
    static const char *const PROPERTIES[] = {"WM_NAME", "_NET_WM_NAME"};
    const Native native = native_of(window);
    if (native.server == NULL) {
        SDL_SetWindowTitle(window, title);
        return;
    }
    for (int i = 0; i < TTT_COUNT(PROPERTIES); i++) {
        XChangeProperty(native.server, native.id, atom(native, PROPERTIES[i]),
                        atom(native, "UTF8_STRING"), 8, PropModeReplace,
                        (const unsigned char *)title, (int)strlen(title));
    }
    XFlush(native.server);
}

/* SDL 2.26 does not notice when the window manager enters or leaves full screen by itself. */
void ttt_desktop_correct_state(SDL_Window *window, TttViewport *viewport) {
    const Native native = native_of(window);
    if (native.server == NULL) {
        return;
    }
    // A change of the property then wakes the event loop.
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char *bytes = NULL;
    XGetWindowProperty(native.server, native.id, atom(native, "_NET_WM_STATE"), 0, MOST_STATES,
                       False, XA_ATOM, &type, &format, &count, &left, &bytes);
    int maximized_ways = 0;
    viewport->is_full_screen = false;
    for (unsigned long i = 0; i < count; i++) {
        const Atom entry = ((const Atom *)(const void *)bytes)[i];
        viewport->is_full_screen |= entry == atom(native, "_NET_WM_STATE_FULLSCREEN");
        maximized_ways += entry == atom(native, "_NET_WM_STATE_MAXIMIZED_VERT") ||
                          entry == atom(native, "_NET_WM_STATE_MAXIMIZED_HORZ");
    }
    XFree(bytes);
    viewport->is_maximized = maximized_ways == 2;
}

/* For the same reason SDL would skip a request that it believes to be met already. */
void ttt_desktop_set_full_screen(SDL_Window *window, bool is_on) {
    const Native native = native_of(window);
    if (native.server == NULL) {
        SDL_SetWindowFullscreen(window, is_on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        return;
    }
    const long full_screen = (long)atom(native, "_NET_WM_STATE_FULLSCREEN");
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = native.id,
                                  .message_type = atom(native, "_NET_WM_STATE"),
                                  .format = 32,
                                  .data.l = {is_on, full_screen, 0, FROM_APPLICATION}}};
    XSendEvent(native.server, DefaultRootWindow(native.server), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XFlush(native.server);
}

void ttt_desktop_set_dark(SDL_Window *window, bool is_dark) {
    (void)window, (void)is_dark;
}

void ttt_desktop_draw_while_dragged(SDL_Window *window, const TttDrawer *drawer) {
    (void)window, (void)drawer;
}
