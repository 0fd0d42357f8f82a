/* A game's tree, kept in step with the game, the database and other copies of the program. */
#pragma once

#include "ttt/store/store.h"

/** The variations of a session's game. Set the first two, and then call ttt_variations_adopt. */
typedef struct {
    TttStore *store; /**< May be NULL. */
    TttRecord *game; /**< The session's. Storing the tree may give it an id, and nothing else. */
    TttWorkingTree working; /**< Its tree is NULL until one is adopted or fetched. */
    bool is_kept;           /**< The tree has been stored or edited, so each change is stored. */
    int game_end; /**< The node of the game's last move; TTT_NO_NODE until it is looked up. */
} TttVariations;

/** Frees the tree, and takes over one from a file in its place; NULL for none. */
void ttt_variations_adopt(TttVariations *variations, TttTree *tree);

/** Brings the tree up to date, or makes one. One that `is_shown` keeps its nodes. Returns false
 * without memory. */
bool ttt_variations_fetch(TttVariations *variations, bool is_shown);

/** Follows a change in the game, if the tree `is_shown`. A file's tree is stored with its game. */
void ttt_variations_follow_game(TttVariations *variations, bool is_shown);

/**
 * Applies an edit after those that other copies have made, stores it, and frees it. Returns its
 * node; TTT_NO_NODE if that is deleted, or without memory, for which `edit` may be NULL.
 */
int ttt_variations_edit(TttVariations *variations, TttEdit *edit);
