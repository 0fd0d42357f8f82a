/* Reads a review's sentences as a person would, and checks all that they claim. */
#pragma once

#include "motifs/topic.h"
#include "oracle.h"
#include "ttt/coach/review.h"

/** How much has been read. */
typedef struct {
    int sentences;
    int in_full[TTT_TOPIC_COUNT];
    int in_brief[TTT_TOPIC_COUNT];
    TttGameKind game[TTT_TOPIC_COUNT]; /**< The one in which it was last read. */
    bool is_refuted[TTT_TOPIC_COUNT];  /**< Its check has failed, for another move of that game. */
} Tally;

/** A reviewed move, as its reader knows it. */
typedef struct {
    const TttBoard *game; /**< It ends with the move. */
    const TttReviewedMove *move;
    TttNames names;
    bool is_made_up; /**< Its proofs are not real, so only the board can prove a sentence false. */
    bool is_of_better; /**< The text opens by speaking of the better move. */
    Tally *tally;      /**< May be NULL. */
} Reading;

/** Fails the test unless a reason is made of known sentences, true and with their lines lit. */
void assert_remarks_are_true(const Reading *reading, const TttReason *reason);

/** Does so for sentences that come without lines. */
void assert_words_are_true(const Reading *reading, const char *text);

/** Tells whether they are, for a test of the reader itself. */
bool are_words_true(const Reading *reading, const char *text);

/** Tries the checks that have never failed on a move with a fault, which they are not meant for. */
void try_to_refute(const Reading *reading);

/** Fails the test if a text names the better move's cell. */
void assert_keeps_secret(const Reading *reading, const char *text);

/** Fails the test unless a text tells truly of the choice in Swap2 that followed a move. */
void assert_choice_is_true(const TttReview *review, int index, TttNames names, const char *text);

/** Fails the test unless a text sums a review up truly. */
void assert_summary_is_true(const TttReview *review, TttNames names, const char *text);

/** Counts the topics not yet read in full and in brief, or never refuted, and prints them. */
int count_unread_topics(const Tally *tally);

/** Counts the pairs of rows that have one sentence, and the topics that have no row. */
int count_table_faults(void);
