/* What a person does, with nothing of SDL or of a browser left in it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** The keys that the screens tell apart. */
typedef enum {
    TTT_KEY_OTHER,  /**< Any other key, as in "press any key". */
    TTT_KEY_LETTER, /**< With Ctrl only; `character` is 'a' to 'z' on every layout. */
    TTT_KEY_ENTER,
    TTT_KEY_ESCAPE,
    TTT_KEY_TAB,
    TTT_KEY_SPACE, /**< Its text follows as an input of its own. */
    TTT_KEY_BACKSPACE,
    TTT_KEY_DELETE,
    TTT_KEY_LEFT,
    TTT_KEY_RIGHT,
    TTT_KEY_UP,
    TTT_KEY_DOWN,
    TTT_KEY_HOME,
    TTT_KEY_END,
    TTT_KEY_PAGE_UP,
    TTT_KEY_PAGE_DOWN,
    TTT_KEY_F1,
    TTT_KEY_F10,
    TTT_KEY_F11,
} TttKey;

/** The kinds of input. */
typedef enum {
    TTT_INPUT_KEY,
    TTT_INPUT_TEXT,    /**< `text` was typed. From a digit key, `character` is that digit. */
    TTT_INPUT_COMPOSE, /**< An input method's unfinished `text`; empty when it ends. */
    TTT_INPUT_POINTER_MOVE,
    TTT_INPUT_POINTER_DOWN, /**< The main button, or a finger. */
    TTT_INPUT_POINTER_UP,
    TTT_INPUT_POINTER_LEAVE, /**< Also after a finger lifts. */
    TTT_INPUT_SCROLL,        /**< `y` notches of the wheel; positive is down the page. */
    TTT_INPUT_DROP,          /**< The file at the path `text` was dropped on the window. */
    TTT_INPUT_CLOSE,
    // Only a browser sends the rest.
    TTT_INPUT_BACK,      /**< Its own Back button. */
    TTT_INPUT_FOCUS,     /**< The control `target` has been given the focus. */
    TTT_INPUT_SELECT,    /**< The focused field has a new `caret` and `anchor`. */
    TTT_INPUT_SCROLL_TO, /**< The view `target` has scrolled to the offset `y`. */
    TTT_INPUT_STORED,    /**< Another tab has changed what is stored. */
} TttInputKind;

/** One input. Fields that its kind does not use are zero. */
typedef struct {
    TttInputKind kind;
    TttKey key;
    char character;
    bool has_ctrl;
    bool has_shift;
    bool is_repeat; /**< The key is being held down. */
    bool is_touch;  /**< The pointer is a finger. */
    int clicks;     /**< 2 for a double click. */
    float x;        /**< In the scene's pixels. */
    float y;
    uint32_t target; /**< A number from the scene's outline. */
    int caret;       /**< In bytes, like the anchor. */
    int anchor;
    const char *text; /**< Any bytes: the screens check them. */
} TttInput;
