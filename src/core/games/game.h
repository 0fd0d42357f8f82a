/* The seam for rules: all that one game changes. Nothing else decides a move or a result. */
#pragma once

#include "ttt/core/board.h"

/** One game. A function marked optional may be NULL, which leaves the classic behaviour. */
typedef struct {
    const char *tag;
    const char *label; /**< Not yet translated. */
    TttRules usual;
    bool allows_exact;
    bool allows_swap2; /**< With a line of five. */
    int most_moves;    /**< After so many the game is a tie; 0 if only the board limits it. */

    /** Returns the line of a board for which none was chosen. NULL if there is only one board. */
    int (*default_line)(int width, int height);
    /** Explains the rules to a newcomer. */
    TttText (*describe)(TttRules rules);

    /** Returns the line that `mark` has, or would have, with a mark on `cell`. */
    TttLine (*line)(const TttBoard *board, int cell, TttMark mark);
    /** Returns the result, given who has a line: TTT_EMPTY if nobody. */
    TttStatus (*status)(const TttBoard *board, TttMark line_owner);

    /** Optional: tells why `mark` may not play an empty cell. */
    TttCellFault (*check)(const TttBoard *board, int cell, TttMark mark);
    /** With `check`: puts its fault into a sentence, which may say where to play instead. */
    TttText (*refusal)(const TttBoard *board, int cell, TttCellFault fault);
    /** Optional: makes a column a move. Returns the cell that it stands for, or TTT_NO_CELL. */
    int (*landing)(const TttBoard *board, int column);
    /** Optional: does what else a move by `mark` does, before the move is made. */
    void (*apply)(TttBoard *board, TttMark mark);
    /** With `apply`: undoes it, after the move has been taken back. */
    void (*revert)(TttBoard *board, TttMark mark);
    /** Optional: tells whether set-up marks can stand as they do, and if not, says why. */
    bool (*accepts)(const TttBoard *board, TttText *why);
    /** Optional: returns what else, beside the marks and the turn, tells positions apart. */
    uint64_t (*hidden_state)(const TttBoard *board);
} TttGame;

extern const TttGame TTT_CLASSIC_GAME;
extern const TttGame TTT_VANISHING_GAME;
extern const TttGame TTT_ULTIMATE_GAME;
extern const TttGame TTT_GRAVITY_GAME;
extern const TttGame TTT_MISERE_GAME;
extern const TttGame TTT_RENJU_GAME;

/** Returns a game's table. */
const TttGame *ttt_game(TttGameKind game);

// The classic game's rules, for the games that keep some of them.

/** Returns the shorter side, but at most five. */
int ttt_classic_default_line(int width, int height);

/** Returns a straight run of the agreed length. */
TttLine ttt_classic_line(const TttBoard *board, int cell, TttMark mark);

/** A line wins, also on the last cell. A full board without one is a tie. */
TttStatus ttt_classic_status(const TttBoard *board, TttMark line_owner);
