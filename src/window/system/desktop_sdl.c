/* The desktop as SDL shows it: enough for macOS and Wayland, and nearly so for Windows. */
#include "desktop.h"

#ifdef _WIN32
#include <SDL_syswm.h>
#include <commctrl.h>
#include <dwmapi.h>

enum { DRAG_TIMER = 0x7777, DRAG_FRAME_MS = 15 };

/** Returns what Windows calls a window, or NULL. */
static HWND handle_of(SDL_Window *window) {
    SDL_SysWMinfo info = {0};
    SDL_VERSION(&info.version);
    return SDL_GetWindowWMInfo(window, &info) ? info.info.win.window : NULL;
}

/** Sees a window's messages before SDL, and runs a timer through the loop that a drag enters. */
static LRESULT CALLBACK watch_drag(HWND window, UINT message, WPARAM first, LPARAM second,
                                   UINT_PTR timer, DWORD_PTR context) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps the context as an integer.
    const TttDrawer *drawer = (const TttDrawer *)context;
    if (message == WM_ENTERSIZEMOVE) {
        SetTimer(window, timer, DRAG_FRAME_MS, NULL);
    } else if (message == WM_EXITSIZEMOVE) {
        KillTimer(window, timer);
    } else if (message == WM_TIMER && first == timer) {
        drawer->draw(drawer->context);
    }
    return DefSubclassProc(window, message, first, second);
}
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
    DwmSetWindowAttribute(handle_of(window), USE_IMMERSIVE_DARK_MODE, &value, sizeof value);
#else
    (void)window, (void)is_dark;
#endif
}

void ttt_desktop_draw_while_dragged(SDL_Window *window, const TttDrawer *drawer) {
#ifdef _WIN32
    SetWindowSubclass(handle_of(window), watch_drag, DRAG_TIMER, (DWORD_PTR)drawer);
#else
    (void)window, (void)drawer;
#endif
}
