/* The three games once more, written for plainness and sharing no code with the program.
 *
 * The solver lists every position that can be reached, and then works out what each is worth with
 * one move left, with two, and so on. It prunes nothing. */
#pragma once

#include "ttt/core/board.h"

enum { PLAIN_MOST_CELLS = 72, PLAIN_WIN = 100 };

/** A position. */
typedef struct {
    uint8_t cells[PLAIN_MOST_CELLS]; /**< A TttMark each. */
    uint8_t ages[PLAIN_MOST_CELLS];  /**< In Vanishing: its owner's moves since a mark was made. */
    uint8_t turn;
    uint8_t winner; /**< TTT_EMPTY while there is none. */
} PlainPosition;

/** A position in the graph. */
typedef struct {
    PlainPosition position;
    int parent; /**< The position from which it was first reached, */
    int move;   /**< and by what move. */
    int first_child;
    int child_count;
} PlainNode;

/** All the positions that can be reached from the first. */
typedef struct {
    TttRules rules;
    int count;
    PlainNode *nodes;
    int *children; /**< Each node's, in the order of their cells. */
    int *slots;    /**< A hash table of node numbers plus one. */
    /** For the side to move: PLAIN_WIN less the plies of a win, its negative for a loss, or 0. */
    int *scores;
} PlainGraph;

/** Returns the empty board. */
PlainPosition plain_start(void);

/** Tells whether a cell may be played, leaving aside any limit on the number of moves. */
bool plain_can_play(TttRules rules, const PlainPosition *position, int cell);

/** Returns the position after a legal move. */
PlainPosition plain_after(TttRules rules, const PlainPosition *position, int cell);

/** Returns the position after a board's moves. The board has no set-up marks. */
PlainPosition plain_replay(const TttBoard *board);

/** Lists the positions that can be reached from one. */
PlainGraph plain_graph(TttRules rules, PlainPosition first);

/** Scores every position, as if the game were a tie after so many more moves. */
void plain_solve(PlainGraph *graph, int moves_left);

/** Returns the number of a position in the graph, or -1. */
int plain_find(const PlainGraph *graph, const PlainPosition *position);

/** Returns the score of a move, given that of the position after it. */
int plain_score_before(int score);

/** Frees a graph. */
void plain_free(PlainGraph *graph);
