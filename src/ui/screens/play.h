/* The screen on which a game, a retry or a puzzle is played. */
#pragma once

#include "board/board_input.h"
#include "board/move_list.h"
#include "board/shown_win.h"

/** The play screen's state. */
typedef struct {
    BoardInput input;
    TttText refusal;
    int refused_cell;
    uint64_t revealed_version;        /**< Of the board whose hint has come to its second step. */
    bool hides_cup;                   /**< A click has brought back the board under a triumph. */
    bool is_warned[TTT_PLAYER_COUNT]; /**< Of low time, in this game; by mark. */
    ShownWin win;
    unsigned shown_terms;  /**< Those of the last hint, which count as known after the next move. */
    uint64_t seen_version; /**< The board as the screen last saw it, so that it notices a change. */
    int seen_moves;
    int64_t moved_at_ms; /**< When the last mark began to draw itself. */
    int64_t ended_at_ms;
    MoveList moves;
    Scroll words; /**< Of the coach's card, and on a phone of any card. */
    Scroll rules;
} PlayScreen;

/** Notices a change on the board, whichever screen is on top, and starts its sound and motion. */
void play_follow(TttUi *ui);
