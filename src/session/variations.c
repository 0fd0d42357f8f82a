/* Every change to the tree is an edit, so the tree in memory is the one that will be read back. */
#include "variations.h"

#include <stdlib.h>

/** Applies an edit, stores it, and frees it. Returns its node; TTT_NO_NODE if that is gone. */
static int commit(TttVariations *variations, TttEdit *edit) {
    TttReplay replay = {.tree = variations->working.tree};
    const bool is_applied = edit != NULL && ttt_edit_apply(&replay, edit);
    if (is_applied && variations->is_kept && variations->store != NULL) {
        ttt_store_add_edit(variations->store, variations->game, edit);
    }
    free(edit);
    return is_applied ? replay.node : TTT_NO_NODE;
}

/** Finds the game's last move in the tree. If the game has gone on, it becomes the main line. */
static void find_game(TttVariations *variations) {
    TttTree *tree = variations->working.tree;
    const TttBoard *game = &variations->game->board;
    const int before =
        variations->game_end != TTT_NO_NODE ? variations->game_end : ttt_tree_game_end(tree);
    const int size = ttt_tree_size(tree);
    const int end = ttt_tree_ends_game(tree, before, game) ? before : ttt_tree_add_game(tree, game);
    if (end == TTT_NO_NODE) {
        return;
    }
    variations->game_end = end;
    // A tree from an older database does not say where the game was, but may lack its moves.
    const bool has_gone_on = before != TTT_NO_NODE ? end != before : end >= size;
    // Another copy may have taken the game another way, and made that the main line.
    const int noted = ttt_tree_game_end(tree);
    const bool is_displaced = noted != TTT_NO_NODE && ttt_tree_survivor(tree, noted) == noted &&
                              ttt_tree_is_on_main_line(tree, noted);
    const bool rises = (has_gone_on || is_displaced) && !ttt_tree_is_on_main_line(tree, end);
    if (end != before || rises) {
        commit(variations, ttt_edit_create(tree, end, TTT_EDIT_GAME, ""));
    }
    if (rises) {
        commit(variations, ttt_edit_create(tree, end, TTT_EDIT_PROMOTE, ""));
    }
}

/** Stores the tree from now on. */
static void keep(TttVariations *variations) {
    variations->is_kept = true;
    if (variations->store != NULL) {
        ttt_store_keep_tree(variations->store, variations->game, &variations->working);
    }
    find_game(variations);
}

void ttt_variations_adopt(TttVariations *variations, TttTree *tree) {
    ttt_tree_destroy(variations->working.tree);
    variations->working = (TttWorkingTree){.tree = tree, .is_unstored = tree != NULL};
    variations->is_kept = false;
    variations->game_end = TTT_NO_NODE;
}

/** Frees a tree that holds only the game's moves, since they may be taken back. */
static void drop_plain(TttVariations *variations) {
    const TttTree *tree = variations->working.tree;
    if (tree != NULL && !variations->is_kept && !ttt_tree_is_annotated(tree)) {
        ttt_variations_adopt(variations, NULL);
    }
}

bool ttt_variations_fetch(TttVariations *variations, bool is_shown) {
    TttWorkingTree *working = &variations->working;
    if (!is_shown) {
        drop_plain(variations);
    }
    if (variations->store != NULL &&
        ttt_store_read_tree(variations->store, variations->game, working)) {
        variations->is_kept = true;
    }
    if (working->tree == NULL) {
        *working = (TttWorkingTree){.tree = ttt_tree_create(&variations->game->board)};
    }
    if (working->tree != NULL) {
        find_game(variations);
    }
    return variations->game_end != TTT_NO_NODE;
}

void ttt_variations_follow_game(TttVariations *variations, bool is_shown) {
    if (is_shown) {
        find_game(variations);
    } else {
        drop_plain(variations);
    }
    if (variations->working.is_unstored && variations->game->id != 0) {
        keep(variations);
    }
    // A resignation takes the game on as a move does, though to no other node.
    if (variations->game->declared.cause != TTT_CAUSE_NONE &&
        ttt_variations_fetch(variations, is_shown) &&
        !ttt_tree_is_on_main_line(variations->working.tree, variations->game_end)) {
        commit(variations, ttt_edit_create(variations->working.tree, variations->game_end,
                                           TTT_EDIT_PROMOTE, ""));
    }
}

int ttt_variations_edit(TttVariations *variations, TttEdit *edit) {
    keep(variations);
    return commit(variations, edit);
}
