/* Hosts the screens in a browser. JavaScript calls these with its events, and then has it draw. */
#pragma once

#include "ttt/core/host.h"

/** All that a page is made of. It lasts as long as its tab. */
typedef struct TttPage TttPage;

/** The keys that are held during an event. */
typedef enum {
    TTT_HELD_SHIFT = 1 << 0,
    TTT_HELD_CONTROL = 1 << 1,
    TTT_HELD_ALT = 1 << 2,
    TTT_HELD_META = 1 << 3,
    TTT_HELD_ALT_GRAPH = 1 << 4,
    TTT_HELD_REPEAT = 1 << 5, /**< The event's own key. */
} TttHeld;

/** Makes a page, with a database but no screens yet; or NULL. */
TTT_EXPORT TttPage *ttt_page_create(const char *address);

/** Opens the screens, once the database holds what was stored. Returns false without memory. */
TTT_EXPORT bool ttt_page_start(TttPage *page);

/** Lets the open screens invite, since the page's own host has said that it makes rooms. */
TTT_EXPORT void ttt_page_allow_invitations(TttPage *page);

/** Goes to a place: what follows "#/" in an address, "join=ROOM", or one of ttt_page_place's. */
TTT_EXPORT void ttt_page_visit(TttPage *page, const char *place);

/** Catches up and paints what has changed. Returns the milliseconds until the next call, or -1. */
TTT_EXPORT double ttt_page_draw(TttPage *page, int width, int height, float density,
                                bool prefers_dark, bool prefers_still, bool is_visible);

/** Does what need not hold that picture up: stores a move, and updates the history and the outline.
 */
TTT_EXPORT void ttt_page_settle(TttPage *page);

/** Computes a sound that was wanted, and gives it to host_play. */
TTT_EXPORT void ttt_page_render_sound(int sound);

/** Takes a KeyboardEvent's `key` and `code`, with TttHeld bits. Says whether it was of use. */
TTT_EXPORT bool ttt_page_press_key(TttPage *page, const char *key, const char *code, int held);

/** Takes a PointerEvent, by its `type`, at a place in pixels. */
TTT_EXPORT void ttt_page_point(TttPage *page, const char *type, float x, float y, bool is_touch,
                               int clicks, int held);

/** Gives the focused field a new text. */
TTT_EXPORT void ttt_page_edit(TttPage *page, const char *text);

/** Gives it a new selection, in bytes. */
TTT_EXPORT void ttt_page_select(TttPage *page, int caret, int anchor);

/** Gives a control of the outline the focus. */
TTT_EXPORT void ttt_page_focus(TttPage *page, uint32_t control);

/** Follows a view of the outline that has been scrolled. */
TTT_EXPORT void ttt_page_scroll(TttPage *page, uint32_t view, float offset);

/** Takes a text that has been pasted. */
TTT_EXPORT void ttt_page_paste(TttPage *page, const char *text);

/** Opens a file that was picked or dropped. */
TTT_EXPORT void ttt_page_open_file(TttPage *page, const char *path);

/** Returns a size from which no file is opened, so that no more of one need be read. */
TTT_EXPORT int ttt_page_refused_size(void);

/** Stores whatever is unfinished, because the page is being left. */
TTT_EXPORT void ttt_page_leave(TttPage *page);

/** Returns the place that a reload should lead to, for the caller to free; or NULL. */
TTT_EXPORT char *ttt_page_place(TttPage *page);

/** Goes back a screen. */
TTT_EXPORT void ttt_page_go_back(TttPage *page);

/** Applies a change that host_record was given, here or in another tab. Says whether it could. */
TTT_EXPORT bool ttt_page_apply_change(TttPage *page, int version, const char *statements);

/** Closes the database's file until its next use, to be read whole or replaced. Returns its path.
 */
TTT_EXPORT const char *ttt_page_release_database(TttPage *page);

/** Tells the player how saving stands: the name of the DOMException that stops it, or "". */
TTT_EXPORT void ttt_page_report_storage(TttPage *page, const char *trouble);
