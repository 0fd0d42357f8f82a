/* Libraries that a Linux system may or may not have. */
#pragma once

/**
 * Loads a library by its bare name, for SDL_LoadFunction; or returns NULL. Other systems always get
 * NULL: they would look in the working folder too, and run a file that lies beside an opened game.
 */
void *ttt_library_load(const char *name);
