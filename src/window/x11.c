#include "x11.h"

#if defined(TTT_HAS_XLIB) && defined(SDL_VIDEO_DRIVER_X11)

#include <SDL_syswm.h>

#include "ttt/core/text.h"

enum { BITS_A_BYTE = 8 };

/* SDL 2.26 labels WM_NAME with the locale's own encoding, which X's tools cannot convert. */
void ttt_x11_set_title(SDL_Window *window, const char *title) {
    static const char *const PROPERTIES[] = {"WM_NAME", "_NET_WM_NAME"};
    SDL_SysWMinfo native = {0};
    SDL_VERSION(&native.version);
    if (!SDL_GetWindowWMInfo(window, &native) || native.subsystem != SDL_SYSWM_X11) {
        SDL_SetWindowTitle(window, title);
        return;
    }
    Display *server = native.info.x11.display;
    for (int i = 0; i < TTT_COUNT(PROPERTIES); i++) {
        XChangeProperty(server, native.info.x11.window, XInternAtom(server, PROPERTIES[i], False),
                        XInternAtom(server, "UTF8_STRING", False), BITS_A_BYTE, PropModeReplace,
                        (const unsigned char *)title, (int)SDL_strlen(title));
    }
    XFlush(server);
}

/** Lets an error pass that would otherwise end the program. */
static int ignore_error(Display *server, XErrorEvent *error) {
    (void)server, (void)error;
    return 0;
}

/* SDL wakes its loop over a second connection, and a busy server may read that one too late. */
void ttt_x11_destroy_window(SDL_Window *window) {
    XSetErrorHandler(ignore_error);
    SDL_DestroyWindow(window);
}

#else

void ttt_x11_set_title(SDL_Window *window, const char *title) {
    SDL_SetWindowTitle(window, title);
}

void ttt_x11_destroy_window(SDL_Window *window) {
    SDL_DestroyWindow(window);
}

#endif
