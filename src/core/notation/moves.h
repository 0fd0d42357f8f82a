/* A list of moves as anybody writes it: numbered or not, annotated, and with its result. */
#pragma once

#include "ttt/core/board.h"

/** The columns and rows that a list's lettered cells reach. */
typedef struct {
    int width;
    int height;
} TttExtent;

/** What a list has beside the moves of its game. */
typedef struct {
    TttStatus result; /**< As it is stated; TTT_PLAYING if it is not. */
    bool has_swap;    /**< The players may have changed sides, and a result is the players'. */
    bool runs_on;     /**< Moves follow the end of the game. */
} TttListFindings;

/** Reads a result such as "1-0" at the start of a text. Returns its size, or 0 if there is none. */
size_t ttt_moves_read_result(const char *text, TttStatus *result);

/** Tells whether a text starts with a lettered cell, or with a move number such as "1.". */
bool ttt_moves_start_at(const char *text);

/** Returns the least board that holds a list's lettered cells. */
TttExtent ttt_moves_extent(const char *moves);

/** Turns "1 h8 2 i9" into "1.h8 2.i9", and leaves a list alone whose numbers are cells. */
void ttt_moves_mark_numbers(char *moves);

/**
 * Ends a text after its first game, and returns whether more followed. A game ends at its result;
 * unless it `is_whole`, also with its line, if the next line's move numbers do not run on.
 */
bool ttt_moves_cut_game(char *text, bool is_whole);

/** Plays a list, as ttt_position_parse does. If it `may_run_on`, late moves are left out. */
bool ttt_moves_play(TttBoard *board, const char *moves, bool may_run_on, TttListFindings *findings,
                    TttText *why);
