/* Which lessons a review has, and which is shown. The screen and its exercise share them. */
#pragma once

#include "kit/scroll.h"
#include "ttt/coach/lesson.h"

/** The index of the page that sums up a game without lessons. */
enum { LESSON_NO_MOVE = -1 };

/** The lessons screen's state. */
typedef struct {
    TttLessons all;                  /**< None while they are being looked for. */
    int chosen_from;                 /**< How many judged moves they were chosen from. */
    int index;                       /**< The move of the page that is shown, or that will be. */
    bool is_answered[TTT_MAX_CELLS]; /**< By move: the better one is shown. */
    bool had_pages;                  /**< When the screen last looked. */
    bool shows_terms;                /**< A phone's card has given way to its definitions. */
    int stretch;                     /**< The room that the shown page takes from the board. */
    unsigned shown_terms;
    Scroll words;
} LessonPages;

/** Follows the review, whichever screen is on top. */
void lesson_pages_watch(TttUi *ui);

/** Returns the shown page for 0, or one that is so many after or before it; or NULL. */
const TttLesson *lesson_pages_at(const LessonPages *pages, int offset);

/** Turns to such a page, if there is one. */
void lesson_pages_turn(TttUi *ui, int offset);

/** Returns the label of a button that turns to the next page; or NULL on the last. */
const char *lesson_pages_next_label(const LessonPages *pages);

/** Returns the shown page's heading: "Lesson 1 of 2". */
TttText lesson_pages_heading(const LessonPages *pages);
