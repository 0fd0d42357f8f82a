/* The window as the desktop sees it: its size, title, pointer and picture. */
#pragma once

#include "surface.h"
#include "ttt/ui/ui.h"

/** A window, and what it was last told to show. */
typedef struct {
    SDL_Window *window;
    TttSurface surface;
    TttText title;
    SDL_Cursor *cursor;
    TttPointerShape pointer;
    SDL_Rect caret;
    bool is_full_screen;
} TttDisplay;

/** Connects to the desktop. Returns false if there is none. Call SDL_Quit either way. */
bool ttt_display_connect(void);

/** Returns the size for a new window: the remembered one or a default, fitted to the screen. */
TttWindowSize ttt_display_fit(TttWindowSize remembered, TttWindowSize screen);

/** Opens the window. Returns false with SDL's error set. */
bool ttt_display_open(TttDisplay *display, TttWindowSize remembered, TttLettering *lettering);

/** Returns the window's size, density and visibility. */
TttViewport ttt_display_viewport(const TttDisplay *display);

/** Makes the window match a frame. */
void ttt_display_show(TttDisplay *display, const TttFrame *frame);

/** Closes the window. A zeroed display is allowed. */
void ttt_display_close(TttDisplay *display);
