/* What a window needs of the desktop beyond what SDL does well everywhere. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/** How a window fills the screen. */
typedef struct {
    bool is_maximized;
    bool is_full_screen;
} TttDesktopState;

/** Does what has to come before SDL_Init. */
void ttt_desktop_prepare(void);

/** Returns how much larger than usual the desktop wants windows, or 0 if it does not say. */
float ttt_desktop_scale(void);

/** Sets a window's title, in a form that every window manager and tool can read. */
void ttt_desktop_set_title(SDL_Window *window, const char *title);

/** Returns a window's state, whoever brought it about. */
TttDesktopState ttt_desktop_state(SDL_Window *window);

/** Asks for full screen, or for its end. */
void ttt_desktop_set_full_screen(SDL_Window *window, bool is_on);

/** Makes a window's title bar dark or light, where the desktop leaves that to programs. */
void ttt_desktop_set_dark(SDL_Window *window, bool is_dark);

/** Returns a window's state as far as SDL knows it. */
static inline TttDesktopState ttt_desktop_state_in_sdl(SDL_Window *window) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    return (TttDesktopState){.is_maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0,
                             .is_full_screen = (flags & SDL_WINDOW_FULLSCREEN) != 0};
}
