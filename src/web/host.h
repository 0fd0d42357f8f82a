/* What JavaScript does for the page. Each group is one module in `page`. Colours are 0xRRGGBBAA. */
#pragma once

#include <stddef.h>

#include "ttt/core/host.h"

// canvas.js

/** Returns a line's width. */
float host_measure(const char *text, int size, bool is_bold);

/** Gives the canvas its size and background. Returns whether it has lost what was painted. */
bool host_prepare_picture(int width, int height, uint32_t background);

/** Clips what follows. */
void host_clip(int x, int y, int width, int height);

/** Does the same, and clears that area to the background. */
void host_clear(int x, int y, int width, int height);

/** Adds a rounded box to the path. */
void host_add_box(float x, float y, float width, float height, float radius);

/** Adds a line to it. */
void host_add_line(float x, float y, float across, float down);

/** Adds a share of a circle to it, clockwise from the top. */
void host_add_arc(float x, float y, float radius, float share);

/** Strokes the path with round ends, or for a thickness of 0 fills it; and starts a new one. */
void host_paint_path(uint32_t color, float thickness);

/** Writes a line of text from a point on its baseline. */
void host_write(const char *text, int size, bool is_bold, float x, float y, uint32_t color);

// outline.js

/** Adds a node to the next outline. Says whether it is in the last one too, with the same hash. */
bool host_keep_node(uint32_t id, uint32_t hash);

/** If not, says what it is. Its role is ARIA's, or "text" or "view". */
void host_describe_node(const char *role, uint32_t parent, uint32_t control, const char *name,
                        const char *detail);

/** Says where the last node lies. */
void host_place_node(float x, float y, float width, float height, float offset, float extent);

/** Says what state it is in. */
void host_mark_node(bool is_focused, bool is_chosen, bool is_wrong, int caret, int anchor);

/** Makes the elements match those nodes. */
void host_show_outline(void);

// tab.js

/** Shows the title, the language and the mouse's cursor. */
void host_show(const char *title, const char *language, const char *cursor);

/** Gives the history an entry for each step that Back can take. */
void host_keep_depth(int depth);

// voice.js

/** Asks for ttt_page_render_sound to be called, once the next frame has been painted. */
void host_want_sound(int sound);

/** Plays samples. */
void host_play(const float *samples, int count, int rate);

/** Reads a text aloud. */
void host_speak(const char *text, bool interrupts);

/** Tells a screen reader. */
void host_announce(const char *text);

// exchange.js

/** Puts a text on the clipboard. */
void host_copy(const char *text);

/** Opens the system's sheet for sharing a text. Returns false if there is none. */
bool host_share(const char *text);

/** Opens the picker for a file. */
void host_pick_file(void);

/** Downloads a file, and removes it. */
void host_download(const char *path);

// languages.js

/** Tells whether a language is ready for gettext. If not, it is fetched, and the game is woken. */
bool host_has_language(const char *code);

// storage.js

/** Stores a change to the database, for later visits and for other tabs. */
void host_record(int version, const char *statements, bool deletes);

// socket.js

/** What can have happened to the socket. */
typedef enum {
    HOST_NEWS_NONE,
    HOST_NEWS_OPENED,
    HOST_NEWS_MESSAGE,
    HOST_NEWS_CLOSED,
    HOST_NEWS_FORBIDDEN, /**< The browser would not try to open it. */
    HOST_NEWS_CHANGED,   /**< The page has woken, or the browser has found or lost a network. */
} HostNews;

/** Opens a socket, in place of any other. A longer message, or one that is not text, closes it. */
void host_connect(const char *address, size_t most_bytes);

/** Sends a message, if it is open. */
void host_send(const char *message);

/** Closes it, and forgets its news. */
void host_disconnect(void);

/** Takes the oldest news. */
HostNews host_poll(void);

/** Writes the text of that news, which only a message has, unterminated. Returns its length. */
size_t host_read_message(char *text, size_t room);

// main.js

/** Asks for ttt_page_draw to be called soon. */
void host_wake(void);
