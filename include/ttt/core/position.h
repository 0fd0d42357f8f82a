/* A position as text: its list of moves ("B2 A1 C3"), a diagram ("X.O/.X./..."), or a drawing. */
#pragma once

#include "ttt/core/board.h"

/** The longest move list that ttt_position_format writes. */
typedef struct {
    char text[TTT_MAX_CELLS * sizeof "Z26"];
} TttMoveList;

/** The longest text that ttt_position_write and ttt_position_diagram write. */
typedef struct {
    char text[sizeof(TttMoveList) + 2 * (size_t)TTT_MAX_CELLS];
} TttPositionText;

/** What decides the rules of a text that does not name them. Zero is "not given". */
typedef struct {
    TttRuleChoices given; /**< By the options. */
    TttRules on_screen;   /**< The game being played, which comes before the options. */
    bool is_strict; /**< Moves outside the board or after the end are refused, not made room for. */
} TttPositionContext;

/** What a text holds. */
typedef struct {
    TttBoard board;
    int win_in; /**< A puzzle's length, or 0. */
} TttPosition;

/**
 * Plays a list of moves on `board`. Spaces and commas split them; letter-first ones may run
 * together, and they may be numbered. A forbidden move is made, and loses the game. On a bad move
 * it stops there, returns false and says in `why` which move and why.
 */
bool ttt_position_parse(TttBoard *board, const char *moves, TttText *why);

/** Writes a board's moves with spaces between them. */
TttMoveList ttt_position_format(const TttBoard *board);

/**
 * Reads UTF-8 text: moves, also under tag pairs, in a link or in RenjuNet's element; a diagram, a
 * drawn board or an array; or what ttt_position_write wrote. A blank text is the empty board. On
 * success `note` is empty or says what was left out; on failure it names the cause.
 */
bool ttt_position_read(const char *text, const TttPositionContext *context, TttPosition *position,
                       TttText *note);

/** Tells whether a text is a board of 0, 1, 2 and -1 with commas, and not a .psq's moves. */
bool ttt_position_is_table(const char *text, const TttPositionContext *context);

/** Says that a record's moves after the end of the game on `board` were left out. */
TttText ttt_position_explain_late_moves(const TttBoard *board);

/** Writes a position with its rules, on one line, to be copied: "gravity 7x6 line 4: D6 D5". */
TttPositionText ttt_position_write(const TttPosition *position);

/** Writes the marks now on a board, and who is to move: "X.O/.X./... o". */
TttPositionText ttt_position_diagram(const TttBoard *board);
