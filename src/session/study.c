/* A study's life: opening it on the session's game, going to a node, and storing its tree. */
#include <assert.h>

#include "study_state.h"
#include "ttt/core/system.h"
#include "ttt/store/gamefile.h"

enum { SLOW_STORE_MS = 30 };

bool ttt_study_init(TttStudy *study, const TttSessionConfig *config, TttProofs *proofs,
                    TttRecord *game) {
    study->store = config->store;
    study->game = game;
    study->proofs = proofs;
    study->limits = config->limits;
    study->analyst = ttt_worker_create(TTT_DEFAULT_MEMORY / 2, config->wake, config->wake_context);
    study->commentator =
        ttt_worker_create(TTT_DEFAULT_MEMORY / 8, config->wake, config->wake_context);
    return study->analyst != NULL && study->commentator != NULL;
}

void ttt_study_store(TttStudy *study) {
    if (study->is_unstored && study->store != NULL) {
        const int64_t start_ms = ttt_system_now_ms();
        ttt_store_save_tree(study->store, study->game, study->tree);
        study->is_slow = ttt_system_now_ms() - start_ms > SLOW_STORE_MS;
    }
    study->is_unstored = false;
}

void ttt_study_note_edit(TttStudy *study) {
    study->is_unstored = true;
    study->is_edited = true;
    if (!study->is_slow) {
        ttt_study_store(study);
    }
}

void ttt_study_release(TttStudy *study) {
    ttt_study_store(study);
    ttt_worker_destroy(study->analyst);
    ttt_worker_destroy(study->commentator);
    ttt_tree_destroy(study->tree);
}

void ttt_study_go_to(TttStudy *study, int node) {
    assert(study->is_open && node != TTT_NO_NODE);
    study->node = node;
    study->is_setting_up = false;
    ttt_tree_board(study->tree, node, &study->board);
    ttt_study_rethink(study);
}

/** Fetches the tree that was stored with the game, unless the study has one. */
static void fetch_tree(TttStudy *study) {
    if (study->tree == NULL && study->store != NULL) {
        study->tree = ttt_store_load_tree(study->store, study->game);
    }
}

/** Drops a tree that holds only moves: they may have been taken back since. */
static void drop_plain_tree(TttStudy *study) {
    if (study->tree != NULL && !study->is_open && !study->is_edited &&
        !ttt_tree_is_annotated(study->tree)) {
        ttt_tree_destroy(study->tree);
        study->tree = NULL;
    }
}

bool ttt_study_open(TttStudy *study) {
    fetch_tree(study);
    if (study->tree == NULL) {
        study->tree = ttt_tree_create(&study->game->board);
    }
    study->game_end =
        study->tree != NULL ? ttt_tree_add_game(study->tree, &study->game->board) : TTT_NO_NODE;
    study->is_open = study->game_end != TTT_NO_NODE;
    if (study->is_open) {
        ttt_study_go_to(study, study->game_end);
    }
    return study->is_open;
}

void ttt_study_close(TttStudy *study) {
    study->is_open = false;
    study->wants_analysis = false;
    ttt_study_rethink(study);
    ttt_study_store(study);
    drop_plain_tree(study);
}

void ttt_study_adopt(TttStudy *study, TttTree *tree) {
    const bool was_open = study->is_open;
    study->is_unstored = false;
    ttt_study_close(study);
    ttt_tree_destroy(study->tree);
    study->tree = tree;
    study->is_edited = false;
    study->is_slow = false;
    drop_plain_tree(study);
    study->is_from_file = study->tree != NULL;
    if (was_open) {
        ttt_study_open(study);
    }
}

void ttt_study_follow_game(TttStudy *study) {
    if (study->is_from_file && !study->is_edited && study->game->id != 0) {
        ttt_study_note_edit(study);
    }
    if (study->is_open) {
        ttt_study_open(study);
    }
}

/** Writes the tree with a main line that ends at a node. Moves beyond it become a variation. */
static bool write_up_to(TttTree *tree, int end, const TttRecord *record, const char *path,
                        TttText *why) {
    TttBoard last = {0};
    ttt_tree_promote(tree, end);
    ttt_tree_board(tree, ttt_tree_line_end(tree, end), &last);
    const bool runs_on = last.move_count != record->board.move_count ||
                         ttt_board_hash(&last) != ttt_board_hash(&record->board);
    const int stop = runs_on ? ttt_tree_add_blank(tree, end) : TTT_NO_NODE;
    if (stop != TTT_NO_NODE) {
        ttt_tree_promote(tree, stop);
    }
    const bool is_written = ttt_gamefile_write(path, record, tree, why);
    if (stop != TTT_NO_NODE) {
        ttt_tree_delete(tree, stop);
    }
    return is_written;
}

bool ttt_study_save_game(TttStudy *study, const char *path, TttText *why) {
    fetch_tree(study);
    const int end =
        study->tree != NULL ? ttt_tree_add_game(study->tree, &study->game->board) : TTT_NO_NODE;
    return end != TTT_NO_NODE ? write_up_to(study->tree, end, study->game, path, why)
                              : ttt_gamefile_write(path, study->game, NULL, why);
}

bool ttt_study_save(const TttStudy *study, const char *path, TttText *why) {
    if (ttt_tree_is_on_main_line(study->tree, study->game_end) &&
        study->game_end != TTT_ROOT_NODE) {
        return write_up_to(study->tree, study->game_end, study->game, path, why);
    }
    // The main line is no longer the game, so the game's result does not belong to it.
    TttRecord record = *study->game;
    record.declared = (TttEnding){0};
    ttt_tree_board(study->tree, ttt_tree_line_end(study->tree, TTT_ROOT_NODE), &record.board);
    return ttt_gamefile_write(path, &record, study->tree, why);
}
