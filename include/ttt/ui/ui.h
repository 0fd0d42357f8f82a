/* The screens: they take plain input and yield a scene, and never touch a window. */
#pragma once

#include "ttt/session/launch.h"
#include "ttt/ui/input.h"
#include "ttt/ui/scene.h"
#include "ttt/ui/sounds.h"

/** A phone's screen, either way up, is at least this in both directions. */
enum { TTT_MIN_WINDOW_SIDE = 360 };

/** The mouse pointer's shapes. */
typedef enum { TTT_POINTER_ARROW, TTT_POINTER_HAND, TTT_POINTER_BEAM } TttPointerShape;

/** What a browser does in its own way. Each function is given the host's context. */
typedef struct {
    const char *address;                               /**< The page's own, for links. */
    void (*announce)(void *context, const char *text); /**< Tells a screen reader. */
    void (*pick_file)(void *context); /**< The file comes later, as a TTT_INPUT_DROP. */
    void (*download)(void *context, const char *path); /**< Hands a file over, and removes it. */
    bool (*share)(void *context, const char *text);    /**< False if there is no sheet for that. */
    bool (*has_language)(void *context, const char *code); /**< If not, it wakes once it has. */
} TttBrowser;

/** What the screens need from whoever shows them. No function may be NULL, and none may block. */
typedef struct {
    void *context;
    float (*measure)(void *context, const char *text, TttFont font); /**< A line's width. */
    void (*copy)(void *context, const char *text);
    char *(*paste)(void *context); /**< The clipboard's text, to be given to free(); or NULL. */
    void (*play)(void *context, TttSound sound);
    void (*speak)(void *context, const char *text, bool interrupts);
    void (*wake)(void *context); /**< Called on any thread, to ask for ttt_ui_update. */
    const TttBrowser *browser;   /**< NULL in a window. */
} TttHost;

/** The surface that a scene is for. */
typedef struct {
    int width; /**< In pixels. */
    int height;
    float density;      /**< Pixels to a point of the window's size: 2 on a HiDPI Wayland screen. */
    bool prefers_dark;  /**< The system's choice. */
    bool prefers_still; /**< The system asks for less motion. */
    bool is_visible;    /**< False while minimised: nothing is animated then. */
    bool is_maximized;  /**< What the window is now, whatever was asked for. */
    bool is_full_screen;
} TttViewport;

/** A window's size in points. */
typedef struct {
    int width;
    int height;
} TttWindowSize;

/** Everything that the window should show now. */
typedef struct {
    TttScene scene;
    TttText title;
    TttPointerShape pointer;
    TttRect caret; /**< Where an input method's own window belongs. */
    bool is_full_screen;
    bool has_quit;
    int64_t next_update_ms; /**< When to call ttt_ui_update if nothing happens; or TTT_NEVER. */
    bool is_maximized;      /**< The first frame's is how the window opens. */
    int depth;              /**< How many times TTT_INPUT_BACK would lead somewhere. */
} TttFrame;

/** All the screens and their state. */
typedef struct TttUi TttUi;

/** Makes the screens; or NULL. It calls only the host's `wake` and `has_language`. */
TttUi *ttt_ui_create(const TttLaunch *launch, const TttHost *host);

/** Stores the settings, and frees the screens. NULL is allowed. */
void ttt_ui_destroy(TttUi *ui);

/** Returns the size that the window had last time, or zeroes. */
TttWindowSize ttt_ui_remembered_size(const TttUi *ui);

/** Says where to invite, in place of the launch. A page learns that only after its start. */
void ttt_ui_set_venue(TttUi *ui, const TttVenue *venue);

/** Acts on one input, and says whether it was of use. Call ttt_ui_update before, and afterwards. */
bool ttt_ui_handle(TttUi *ui, const TttInput *input, int64_t now_ms);

/** Catches up with the clock and the computer, and returns the frame, valid until the next call. */
const TttFrame *ttt_ui_update(TttUi *ui, TttViewport viewport, int64_t now_ms);

/** Stores a move that a browser has now painted. The next press or key would do so too. */
void ttt_ui_settle(TttUi *ui);
