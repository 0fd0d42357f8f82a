/* What the SGF reader and writer need of a tree, beyond what everybody may do with one. */
#pragma once

#include "ttt/store/tree.h"

/** Adds a last child with a move that is known to be legal, or with TTT_NO_CELL for none. */
int ttt_tree_append(TttTree *tree, int parent, int cell, TttMark mover);

/** Makes a node without a move start afresh from a board's marks. Returns false without memory. */
bool ttt_tree_set_up(TttTree *tree, int node, const TttBoard *board);

/** Returns the SGF of a node's properties that mean nothing to this program, or "". */
const char *ttt_tree_unused_properties(const TttTree *tree, int node);

/** Keeps such properties. Returns false without memory. */
bool ttt_tree_set_unused_properties(TttTree *tree, int node, const char *sgf);
