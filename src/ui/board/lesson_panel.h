/* The panel that a lesson and its exercise share, so that the board stays where it is. */
#pragma once

#include "board/board_layout.h"
#include "board/card.h"

/** The least that the panel needs. */
static const PanelNeeds LESSON_PANEL_NEEDS = {
    .width = 310, .sideways_width = 320, .height = 252, .broad_height = 204};

/** The name of the primary button. It keeps the focus, whatever it comes to say. */
#define LESSON_ONWARD_CONTROL "onward"

/** What the panel holds. */
typedef struct {
    TttText heading;
    TttText subtitle;
    Card words;
    Card answer; /**< Under the words, or for want of room with them in it; or empty. */
    Card steps;  /**< Only its buttons count: what to do about this position. */
    Card ways;   /**< The same: where else to go. They share one row. */
    int done;    /**< So much of `total` is drawn as a bar. */
    int total;   /**< 0 for no bar. */
    void (*previous)(TttUi *ui); /**< NULL if there is no page before. */
    void (*back)(TttUi *ui);
} LessonPanel;

/** Lays the panel out, with the typed entry of `input` unless that is NULL. */
void lesson_panel_show(TttUi *ui, const BoardLayout *layout, const LessonPanel *panel,
                       BoardInput *input, Scroll *scroll);
