/* What is agreed before the first move: the game, the board's size, and the line that wins. */
#pragma once

#include <stdbool.h>

enum {
    TTT_MIN_SIDE = 3,
    TTT_MAX_SIDE = 26,
    TTT_MIN_LINE = 3,
    TTT_LONGEST_DEFAULT_LINE = 5,
    TTT_MAX_CELLS = TTT_MAX_SIDE * TTT_MAX_SIDE,
    TTT_NO_CELL = -1,
};

/** The games. The classic one is any line on any board, five in a row among them. */
typedef enum {
    TTT_GAME_CLASSIC,
    TTT_GAME_VANISHING,
    TTT_GAME_ULTIMATE,
    TTT_GAME_GRAVITY,
    TTT_GAME_MISERE,
    TTT_GAME_RENJU,
} TttGameKind;

enum { TTT_GAME_COUNT = TTT_GAME_RENJU + 1 };

/** The line of five in a row. */
enum { TTT_FIVE = 5 };

/** How a game of five in a row begins. */
typedef enum { TTT_OPENING_FREE, TTT_OPENING_SWAP2 } TttOpening;

/** What two players agree on before the first move. */
typedef struct {
    int width;
    int height;
    int line;   /**< How many marks in a row win. */
    bool exact; /**< A longer run does not win. */
    TttGameKind game;
    TttOpening opening;
} TttRules;

/** A cell's name, such as "B2". */
typedef struct {
    char text[sizeof "Z26"];
} TttCellName;

/** Returns the rules of a board with its default line: its shorter side, but at most five. */
TttRules ttt_rules_for_size(int width, int height);

/** Returns three in a row on 3×3. */
TttRules ttt_rules_classic(void);

/** Tells whether these are the rules of the classic game on 3×3. */
bool ttt_rules_is_classic(TttRules rules);

/** Tells whether they are five in a row: the classic game with a line of five, on any board. */
bool ttt_rules_is_five(TttRules rules);

/** Returns the longest line that fits on the board. */
int ttt_rules_longest_line(TttRules rules);

/** Tells whether two sets of rules are the same. */
bool ttt_rules_equal(TttRules first, TttRules second);

/** Returns the number of cells. Cells are numbered from 0 in reading order. */
int ttt_rules_cell_count(TttRules rules);

/** Returns the cell at a column and row, both from 0, or TTT_NO_CELL off the board. */
int ttt_rules_cell_at(TttRules rules, int column, int row);

/** Returns the name of a cell that is on the board. */
TttCellName ttt_cell_name(TttRules rules, int cell);

/** Tells whether an unbroken run of this many marks is a line. The exact rule is only here. */
bool ttt_rules_run_wins(TttRules rules, int length);
