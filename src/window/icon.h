/* The window's icon, painted like any other scene. */
#pragma once

#include <SDL.h>

/** Gives a window the game's icon. */
void ttt_icon_apply(SDL_Window *window);
