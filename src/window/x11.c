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

/** Takes an X error. Xlib's own handler would end the program. */
static int take_error(Display *server, XErrorEvent *error) {
    if (error->error_code != BadWindow) {
        TttText cause = {0};
        XGetErrorText(server, error->error_code, cause.text, sizeof cause.text);
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "X11: %s", cause.text);
    }
    return 0;
}

/* SDL wakes its loop over a second connection, which the server may read after the window went. */
void ttt_x11_survive_errors(void) {
    XSetErrorHandler(take_error);
}

#else

void ttt_x11_set_title(SDL_Window *window, const char *title) {
    SDL_SetWindowTitle(window, title);
}

void ttt_x11_survive_errors(void) {
}

#endif
