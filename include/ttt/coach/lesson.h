/* The few moves of a review that are worth teaching from, and what is taught. */
#pragma once

#include "ttt/coach/grade.h"
#include "ttt/coach/reason.h"

/** For each player. */
enum { TTT_MOST_LESSONS = 3 };

/** A move to learn from, or one that was done well. */
typedef struct {
    int index;      /**< Among the game's moves. Unless it is praise, that move has a `better`. */
    TttMark player; /**< The mark that its maker holds in the end. */
    bool is_praise;
} TttLesson;

/** A review's lessons: one player's, the plainest first and then the praise; then the other's. */
typedef struct {
    int count;
    TttLesson of[TTT_PLAYER_COUNT * (TTT_MOST_LESSONS + 1)];
} TttLessons;

/** What a lesson says. Only the answer and the reward name the better move. */
typedef struct {
    TttText title;    /**< "A block was needed". */
    TttReason story;  /**< One sentence on what happened, with the lines that it speaks of. */
    TttText advice;   /**< One sentence to take to the next game. */
    TttReason answer; /**< The better move, and why; its lines lie on the board before the move. */
    TttReason reward; /**< The why alone, for somebody who has just found that move. */
} TttLessonText;

/** Tells whether a move can be set as a task. Swap2's offers are not meant to be good moves. */
bool ttt_lesson_can_be_set(const TttReviewedMove *move);

/** Tells whether such a move's fault can be seen without a long look ahead. */
bool ttt_lesson_is_in_sight(const TttReviewedMove *move);

/** Chooses among the moves judged so far. The player who has more to learn comes first. */
TttLessons ttt_lessons_choose(const TttReview *review);

/** Returns the lessons that are shown to people: against the computer, only the person's. */
TttLessons ttt_lessons_for(const TttReview *review, TttNames names);

/** Tells whether those people made no fault at all, not even one too deep for a lesson. */
bool ttt_lessons_are_needless(const TttReview *review, TttNames names);

/** Tells whether a move is one of the lessons, and not the praise. */
bool ttt_lessons_include(const TttLessons *lessons, int index);

/** Teaches from a game's last move; or, if it has no fault, praises it and has no answer. */
TttLessonText ttt_lesson_tell(const TttBoard *game, const TttReviewedMove *move, TttNames names);

/** Does so for a move of a review. */
TttLessonText ttt_review_teach(const TttReview *review, int index, TttNames names);
