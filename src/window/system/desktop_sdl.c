/* The desktop as SDL shows it: enough for macOS and Wayland, and nearly so for Windows. */
#include "desktop.h"

#ifdef _WIN32
#include <SDL_syswm.h>
#include <dwmapi.h>
#endif

void ttt_desktop_prepare(void) {
}

float ttt_desktop_scale(void) {
#ifdef _WIN32
    const float plain_dpi = 96;
    float dpi = 0;
    SDL_GetDisplayDPI(0, NULL, &dpi, NULL);
    return dpi / plain_dpi;
#else
    // Sizes are in points there, which the desktop scales by itself.
    return 1;
#endif
}

void ttt_desktop_set_title(SDL_Window *window, const char *title) {
    SDL_SetWindowTitle(window, title);
}

void ttt_desktop_correct_state(SDL_Window *window, TttViewport *viewport) {
    (void)window, (void)viewport;
}

void ttt_desktop_set_full_screen(SDL_Window *window, bool is_on) {
    SDL_SetWindowFullscreen(window, is_on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void ttt_desktop_set_dark(SDL_Window *window, bool is_dark) {
#ifdef _WIN32
    enum { USE_IMMERSIVE_DARK_MODE = 20 }; // MinGW's header is older than this attribute.
    const BOOL value = is_dark;
    SDL_SysWMinfo info = {0};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info)) {
        DwmSetWindowAttribute(info.info.win.window, USE_IMMERSIVE_DARK_MODE, &value, sizeof value);
    }
#else
    (void)window, (void)is_dark;
#endif
}
