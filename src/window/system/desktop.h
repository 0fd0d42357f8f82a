/* What a window needs of the desktop beyond what SDL does well everywhere. */
#pragma once

#include <SDL.h>

#include "ttt/ui/ui.h"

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
