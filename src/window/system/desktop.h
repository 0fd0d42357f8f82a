/* What a window needs of the desktop beyond what SDL does well everywhere. */
#pragma once

#include <SDL.h>

#include "ttt/ui/ui.h"

/** Draws a frame, at a time when the event loop cannot. */
typedef struct {
    void (*draw)(void *context);
    void *context;
} TttDrawer;

/** Does what has to come before SDL_Init. */
void ttt_desktop_prepare(void);

/** Returns how much larger than usual the desktop wants windows, or 0 if it does not say. */
float ttt_desktop_scale(void);

/** Sets a window's title, in a form that every window manager and tool can read. */
void ttt_desktop_set_title(SDL_Window *window, const char *title);

/** Corrects what SDL says of a window being maximised or full screen, where it can be wrong. */
void ttt_desktop_correct_state(SDL_Window *window, TttViewport *viewport);

/** Asks for full screen, or for its end. */
void ttt_desktop_set_full_screen(SDL_Window *window, bool is_on);

/** Makes a window's title bar dark or light, where the desktop leaves that to programs. */
void ttt_desktop_set_dark(SDL_Window *window, bool is_dark);

/**
 * Calls a drawer again and again while a window is resized or moved, where the desktop holds the
 * event loop up meanwhile. The drawer must last as long as the window.
 */
void ttt_desktop_draw_while_dragged(SDL_Window *window, const TttDrawer *drawer);
