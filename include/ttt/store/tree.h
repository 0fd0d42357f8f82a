/* The variation tree: a game's main line and its side lines, with comments and set-up marks. */
#pragma once

#include "ttt/core/board.h"

/**
 * Every node stands for a legal position. Most add one move to their parent's; the root and a
 * set-up node start afresh from marks; and a blank node holds a comment at most.
 */
typedef struct TttTree TttTree;

/** A node is named by a number, which stays the same until the node is deleted. */
enum { TTT_NO_NODE = -1, TTT_ROOT_NODE = 0 };

/** Makes a tree whose only line is a board's set-up marks and moves. NULL without memory. */
TttTree *ttt_tree_create(const TttBoard *board);

/** Frees a tree. NULL is allowed. */
void ttt_tree_destroy(TttTree *tree);

/** Returns a number that is higher than that of any node so far. */
int ttt_tree_size(const TttTree *tree);

/** Returns a node itself; or, once it is deleted, the nearest before it that is not. */
int ttt_tree_survivor(const TttTree *tree, int node);

/** Returns the node at which the game was last known to end, or TTT_NO_NODE. */
int ttt_tree_game_end(const TttTree *tree);

/** Notes that node. */
void ttt_tree_set_game_end(TttTree *tree, int node);

/** Returns the node before this one; TTT_NO_NODE for the root. */
int ttt_tree_parent(const TttTree *tree, int node);

/** Returns the node with which the line goes on, or TTT_NO_NODE. */
int ttt_tree_first_child(const TttTree *tree, int node);

/** Returns the next alternative to this node, or TTT_NO_NODE. */
int ttt_tree_next_sibling(const TttTree *tree, int node);

/** Returns the alternative before this node, or TTT_NO_NODE. */
int ttt_tree_previous_sibling(const TttTree *tree, int node);

/** Returns the next node that follows `top`, in the order of the lines; or TTT_NO_NODE. */
int ttt_tree_next(const TttTree *tree, int node, int top);

/** Follows first children to the end of a node's line. From the root, that is the main line. */
int ttt_tree_line_end(const TttTree *tree, int node);

/** Tells whether a node is on the main line. */
bool ttt_tree_is_on_main_line(const TttTree *tree, int node);

/** Tells whether the tree holds more than its main line's moves and its first set-up. */
bool ttt_tree_is_annotated(const TttTree *tree);

/** Returns the cell that a node plays, or TTT_NO_CELL. */
int ttt_tree_move(const TttTree *tree, int node);

/** Returns who plays a node's move, or TTT_EMPTY. */
TttMark ttt_tree_mover(const TttTree *tree, int node);

/** Tells whether a node starts afresh from set-up marks, as the root always does. */
bool ttt_tree_is_set_up(const TttTree *tree, int node);

/** Tells whether a node plays just this cell, or starts from just this board, which may be NULL. */
bool ttt_tree_is_step(const TttTree *tree, int node, int cell, const TttBoard *setup);

/** Tells whether a node is an empty variation, with which a file marks the end of its game. */
bool ttt_tree_is_end_mark(const TttTree *tree, int node);

/** Finds a node's position. Its history goes back to the nearest set-up node. */
void ttt_tree_board(const TttTree *tree, int node, TttBoard *board);

/** Tells whether a board's game is the line to a node, which may be TTT_NO_NODE or deleted. */
bool ttt_tree_ends_game(const TttTree *tree, int node, const TttBoard *board);

/** Returns a node's comment, or "". It is anybody's text, of any length, with line ends. */
const char *ttt_tree_comment(const TttTree *tree, int node);

/** Replaces a node's comment. Returns false without memory. */
bool ttt_tree_set_comment(TttTree *tree, int node, const char *comment);

/** Returns the SGF of a node's properties that mean nothing to this program, or "". */
const char *ttt_tree_unused_properties(const TttTree *tree, int node);

/** Keeps such properties. Returns false without memory. */
bool ttt_tree_set_unused_properties(TttTree *tree, int node, const char *sgf);

/** Finds the move to a cell that follows a node, even past nodes that hold only a comment. */
int ttt_tree_find_move(const TttTree *tree, int node, int cell);

/** Adds a last child with a move that is known to be legal, or with TTT_NO_CELL for none. */
int ttt_tree_append(TttTree *tree, int parent, int cell, TttMark mover);

/** Makes a node without a move start afresh from a board's marks. Returns false without memory. */
bool ttt_tree_set_up(TttTree *tree, int node, const TttBoard *board);

/** Adds a last child with a board's marks and side to move. Returns it, or TTT_NO_NODE. */
int ttt_tree_add_set_up(TttTree *tree, int node, const TttBoard *board);

/** Returns the node at which a board's game ends, adding the moves that the tree lacks. */
int ttt_tree_add_game(TttTree *tree, const TttBoard *board);

/** Makes the line through a node the main line. */
void ttt_tree_promote(TttTree *tree, int node);

/** Deletes a node other than the root, with all that follows it. */
void ttt_tree_delete(TttTree *tree, int node);
