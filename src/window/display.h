/* The window as the desktop sees it: its size, title, icon, pointer and picture. */
#pragma once

#include <SDL.h>

#include "painter.h"
#include "ttt/ui/ui.h"

/** A window, and what it was last told to show. */
typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; /**< NULL on X11 and Windows. */
    SDL_Texture *texture;
    SDL_Surface *pixels; /**< Ours, unless we can paint on the window's own. */
    TttPainter painter;
    bool is_exposed; /**< The screen has lost the picture, though we have not. */
    TttText title;
    SDL_Cursor *cursor;
    TttPointerShape pointer;
    SDL_Rect caret;
    bool wants_full_screen;
    TttViewport viewport; /**< As it was last observed. */
} TttDisplay;

/** Connects to the desktop. Returns false if there is none. Call SDL_Quit either way. */
bool ttt_display_connect(void);

/**
 * Returns the size for a new window: the remembered one, or a default at the desktop's scale (0 if
 * it names none), fitted to the screen.
 */
TttWindowSize ttt_display_fit(TttWindowSize remembered, TttWindowSize screen, float scale);

/** Makes the window, still hidden. Returns false with SDL's error set. */
bool ttt_display_open(TttDisplay *display, TttWindowSize remembered, TttTextCache *text_cache);

/** Puts the window on the screen. */
void ttt_display_reveal(TttDisplay *display, bool is_maximized);

/** Returns the window's size and state as they are now. Call it before each ttt_display_show. */
TttViewport ttt_display_observe(TttDisplay *display, bool prefers_dark);

/** Notes an event that costs the window its picture. */
void ttt_display_notice(TttDisplay *display, const SDL_Event *event);

/** Makes the window match a frame. */
void ttt_display_show(TttDisplay *display, const TttFrame *frame);

/** Closes the window. A zeroed display is allowed. */
void ttt_display_close(TttDisplay *display);
