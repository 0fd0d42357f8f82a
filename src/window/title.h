/* The window's title, in a form that every window manager and tool can read. */
#pragma once

#include <SDL.h>

/** Sets a window's title to a text in UTF-8. */
void ttt_title_apply(SDL_Window *window, const char *title);
