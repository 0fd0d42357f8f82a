/* Where SDL's X11 driver needs help. On other drivers these do only what SDL would. */
#pragma once

#include <SDL.h>

/** Sets a window's title, in a form that every window manager and tool can read. */
void ttt_x11_set_title(SDL_Window *window, const char *title);

/** Keeps a message to a window that has gone from ending the program. Call it before SDL_Init. */
void ttt_x11_survive_errors(void);
