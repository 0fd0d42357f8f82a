/* The panel that a lesson and its exercise share, so that the board stays where it is. */
#pragma once

#include "board/board_layout.h"
#include "board/card.h"

/** The name of the primary button. It keeps the focus, whatever it comes to say. */
#define LESSON_ONWARD_CONTROL "onward"

/** The places for buttons. Each stays where it is from one card to the next. */
typedef enum {
    LESSON_STEP,     /**< What to do about this position. It has a row to itself. */
    LESSON_ANSWER,   /**< Shows or hides the answer. */
    LESSON_TOOL,     /**< Every move, or a hint. */
    LESSON_ONWARD,   /**< The next page or position. */
    LESSON_PREVIOUS, /**< The page before. */
    LESSON_FINISH,   /**< Beside the panel's `caveat`. */
    LESSON_BACK,
    LESSON_SLOT_COUNT,
} LessonSlot;

/** A button and what it does. Without an act there is none. */
typedef struct {
    Button button;
    void (*act)(TttUi *ui);
} LessonAction;

/** What the panel holds. */
typedef struct {
    TttText heading;
    TttText subtitle;
    const char *name; /**< A name in the subtitle, which is cut short before the rest; or NULL. */
    TttText caveat;   /**< That the review is partial; or empty. */
    Card words;
    Card answer; /**< Under the words, or for want of room with them in it; or empty. */
    LessonAction actions[LESSON_SLOT_COUNT];
    bool keeps_step_row; /**< The words leave that row free, even while it has no button. */
    int done;            /**< So much of `total` is drawn as a bar. */
    int total;           /**< 0 for no bar. */
} LessonPanel;

/** Returns the layout in which the panel has taken so many steps of room from the board. */
BoardLayout lesson_panel_layout(const Gui *gui, TttRules rules, int stretch);

/** Returns the fewest such steps, from `least`, with which the title and sentences are whole. */
int lesson_panel_stretch(const Gui *gui, TttRules rules, const LessonPanel *panel, int least);

/** Does what the primary button does, if there is one. Returns whether there is. */
bool lesson_panel_press_primary(TttUi *ui, const LessonPanel *panel);

/** Lays the panel out, with the typed entry of `input` unless that is NULL. */
void lesson_panel_show(TttUi *ui, const BoardLayout *layout, const LessonPanel *panel,
                       BoardInput *input, Scroll *scroll);
