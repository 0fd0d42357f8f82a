/* A study: its tree of variations, where it stands in it, and its two workers. */
#include "study.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/cell.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"
#include "ttt/store/gamefile.h"
#include "worker.h"

struct TttStudy {
    TttStore *store; /**< May be NULL. */
    TttRecord *game; /**< The session's. Storing the tree may give it an id, and nothing else. */
    TttProofs *proofs;
    TttLimits limits;

    TttTree *tree; /**< The game's variations; NULL until some are read or it is opened. */
    bool is_from_file;
    bool is_edited;
    bool is_open;
    int game_end; /**< The node of the game's last move. */
    int node;
    TttBoard board;
    bool is_setting_up; /**< Then `board` is the position being set up. */

    TttWorker *analyst;
    bool wants_analysis;
    bool has_analysis;
    TttAnalysis analysis;
    TttWorker *commentator;
    bool has_verdict;
    TttReviewedMove verdict;
};

/** Returns a question about the position on the study's board. */
static TttJob job_for(const TttStudy *study, TttJobKind kind, TttLimits limits) {
    limits.level = TTT_BEST;
    return (TttJob){.kind = kind, .board = study->board, .limits = limits, .proofs = study->proofs};
}

/** Starts the analysis afresh if it is wanted, on all processors but one; and else stops it. */
static void restart_analysis(TttStudy *study) {
    ttt_worker_cancel(study->analyst);
    study->has_analysis = false;
    if (study->wants_analysis && study->is_open && !study->is_setting_up &&
        study->board.status == TTT_PLAYING) {
        const int spare = ttt_system_processor_count() - 1;
        const TttLimits endless = {.threads = spare < TTT_MAX_THREADS ? spare : TTT_MAX_THREADS,
                                   .seed = study->limits.seed};
        const TttJob job = job_for(study, TTT_JOB_ANALYSIS, endless);
        ttt_worker_ask(study->analyst, &job);
    }
}

/** Drops what was found about the last position, and thinks about the one on the board. */
static void rethink(TttStudy *study) {
    restart_analysis(study);
    ttt_worker_cancel(study->commentator);
    study->has_verdict = false;
    if (study->is_open && !study->is_setting_up && study->board.move_count > 0) {
        const TttJob job = job_for(study, TTT_JOB_CHECK, ttt_job_review_limits(study->limits));
        ttt_worker_ask(study->commentator, &job);
    }
}

void ttt_study_want_analysis(TttStudy *study, bool wanted) {
    if (study->wants_analysis != wanted) {
        study->wants_analysis = wanted;
        restart_analysis(study);
    }
}

bool ttt_study_is_analyzing(const TttStudy *study) {
    return ttt_worker_is_busy(study->analyst);
}

const TttAnalysis *ttt_study_analysis(const TttStudy *study) {
    return study->has_analysis ? &study->analysis : NULL;
}

const TttReviewedMove *ttt_study_verdict(const TttStudy *study) {
    return study->has_verdict ? &study->verdict : NULL;
}

bool ttt_study_is_busy(const TttStudy *study) {
    return ttt_worker_is_busy(study->commentator);
}

bool ttt_study_collect(TttStudy *study) {
    if (!study->is_open) {
        return false;
    }
    TttResult result = {0};
    const bool has_lines = ttt_worker_collect(study->analyst, &result);
    if (has_lines) {
        study->analysis = result.analysis;
        study->has_analysis = true;
    }
    const bool has_verdict = ttt_worker_collect(study->commentator, &result);
    if (has_verdict) {
        study->verdict = result.check;
        study->has_verdict = true;
    }
    return has_lines || has_verdict;
}

TttStudy *ttt_study_create(const TttSessionConfig *config, TttProofs *proofs, TttRecord *game) {
    TttStudy *study = calloc(1, sizeof *study);
    if (study == NULL) {
        return NULL;
    }
    study->store = config->store;
    study->game = game;
    study->proofs = proofs;
    study->limits = config->limits;
    study->analyst = ttt_worker_create(TTT_DEFAULT_MEMORY / 2, config->wake, config->wake_context);
    study->commentator =
        ttt_worker_create(TTT_DEFAULT_MEMORY / 8, config->wake, config->wake_context);
    if (study->analyst == NULL || study->commentator == NULL) {
        ttt_study_destroy(study);
        return NULL;
    }
    return study;
}

/** Notes that the tree has been edited, and stores it. */
static void note_edit(TttStudy *study) {
    study->is_edited = true;
    if (study->store != NULL) {
        ttt_store_save_tree(study->store, study->game, study->tree);
    }
}

void ttt_study_destroy(TttStudy *study) {
    if (study == NULL) {
        return;
    }
    ttt_worker_destroy(study->analyst);
    ttt_worker_destroy(study->commentator);
    ttt_tree_destroy(study->tree);
    free(study);
}

void ttt_study_go_to(TttStudy *study, int node) {
    assert(study->is_open && node != TTT_NO_NODE);
    study->node = node;
    study->is_setting_up = false;
    ttt_tree_board(study->tree, node, &study->board);
    rethink(study);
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

bool ttt_study_is_open(const TttStudy *study) {
    return study->is_open;
}

void ttt_study_close(TttStudy *study) {
    study->is_open = false;
    study->wants_analysis = false;
    rethink(study);
    drop_plain_tree(study);
}

void ttt_study_adopt(TttStudy *study, TttTree *tree) {
    const bool was_open = study->is_open;
    ttt_study_close(study);
    ttt_tree_destroy(study->tree);
    study->tree = tree;
    study->is_edited = false;
    drop_plain_tree(study);
    study->is_from_file = study->tree != NULL;
    if (was_open) {
        ttt_study_open(study);
    }
}

void ttt_study_follow_game(TttStudy *study) {
    if (study->is_from_file && !study->is_edited && study->game->id != 0) {
        note_edit(study);
    }
    const int end =
        study->is_open ? ttt_tree_add_game(study->tree, &study->game->board) : TTT_NO_NODE;
    study->game_end = end != TTT_NO_NODE ? end : study->game_end;
}

/** Writes the tree with a main line that ends at a node. Moves beyond it become a variation. */
static bool write_up_to(TttTree *tree, int end, const TttRecord *record, const char *path,
                        TttText *why) {
    TttBoard last = {0};
    ttt_tree_promote(tree, end);
    ttt_tree_board(tree, ttt_tree_line_end(tree, end), &last);
    const bool runs_on = last.move_count != record->board.move_count ||
                         ttt_board_hash(&last) != ttt_board_hash(&record->board);
    const int stop = runs_on ? ttt_tree_append(tree, end, TTT_NO_CELL, TTT_EMPTY) : TTT_NO_NODE;
    if (stop != TTT_NO_NODE) {
        ttt_tree_promote(tree, stop);
    }
    const bool is_written = ttt_gamefile_write(path, record, tree, why);
    if (stop != TTT_NO_NODE) {
        ttt_tree_delete(tree, stop);
    }
    return is_written;
}

/** Writes the game as the main line, with any variations that it has. */
static bool save_game(TttStudy *study, const char *path, TttText *why) {
    fetch_tree(study);
    const int end =
        study->tree != NULL ? ttt_tree_add_game(study->tree, &study->game->board) : TTT_NO_NODE;
    return end != TTT_NO_NODE ? write_up_to(study->tree, end, study->game, path, why)
                              : ttt_gamefile_write(path, study->game, NULL, why);
}

bool ttt_study_save(TttStudy *study, const char *path, TttText *why) {
    if (!study->is_open) {
        return save_game(study, path, why);
    }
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

const TttTree *ttt_study_tree(const TttStudy *study) {
    return study->tree;
}

int ttt_study_node(const TttStudy *study) {
    return study->node;
}

const TttBoard *ttt_study_board(const TttStudy *study) {
    return &study->board;
}

int ttt_study_game_ply(const TttStudy *study, int node) {
    int ply = study->game->board.move_count;
    int on_game = study->game_end;
    while (on_game != node && on_game != TTT_NO_NODE) {
        ply -= ttt_tree_move(study->tree, on_game) != TTT_NO_CELL;
        on_game = ttt_tree_parent(study->tree, on_game);
    }
    return on_game == TTT_NO_NODE || ply < 0 ? -1 : ply;
}

int ttt_study_game_node(const TttStudy *study, int ply) {
    int node = study->game_end;
    for (int left = study->game->board.move_count - ply; left > 0 && node != TTT_ROOT_NODE;) {
        left -= ttt_tree_move(study->tree, node) != TTT_NO_CELL;
        node = ttt_tree_parent(study->tree, node);
    }
    return node;
}

/** Returns the alternative to the nearest node, from the one on the board back, that has one. */
static int other_line(const TttStudy *study, int (*sibling)(const TttTree *, int)) {
    int node = study->node;
    while (node != TTT_ROOT_NODE && ttt_tree_next_sibling(study->tree, node) == TTT_NO_NODE &&
           ttt_tree_previous_sibling(study->tree, node) == TTT_NO_NODE) {
        node = ttt_tree_parent(study->tree, node);
    }
    return sibling(study->tree, node);
}

/** Returns the node with which a line goes on. One that only marks a game's end is passed over. */
static int continuation(const TttTree *tree, int node) {
    const int child = ttt_tree_first_child(tree, node);
    const bool is_end_mark = child != TTT_NO_NODE && ttt_tree_move(tree, child) == TTT_NO_CELL &&
                             !ttt_tree_is_set_up(tree, child) &&
                             *ttt_tree_comment(tree, child) == '\0' &&
                             ttt_tree_first_child(tree, child) == TTT_NO_NODE;
    return is_end_mark ? ttt_tree_next_sibling(tree, child) : child;
}

/** Returns where a step leads, or TTT_NO_NODE. */
static int destination(const TttStudy *study, TttWalk walk) {
    switch (walk) {
    case TTT_WALK_BACK:
        return ttt_tree_parent(study->tree, study->node);
    case TTT_WALK_FORWARD:
        return continuation(study->tree, study->node);
    case TTT_WALK_END:
        return ttt_tree_line_end(study->tree, study->node);
    case TTT_WALK_PREVIOUS_LINE:
        return other_line(study, ttt_tree_previous_sibling);
    case TTT_WALK_NEXT_LINE:
        return other_line(study, ttt_tree_next_sibling);
    case TTT_WALK_START:
        break;
    }
    return TTT_ROOT_NODE;
}

bool ttt_study_walk(TttStudy *study, TttWalk walk) {
    const int node = destination(study, walk);
    const bool is_elsewhere = node != TTT_NO_NODE && node != study->node;
    if (is_elsewhere) {
        ttt_study_go_to(study, node);
    }
    return is_elsewhere;
}

/** Goes to a node that has just been added, or says that it could not be. */
static bool go_to_added(TttStudy *study, int node, TttText *why) {
    if (node == TTT_NO_NODE) {
        *why = ttt_text("%s", _("There is not enough memory."));
        return false;
    }
    ttt_study_go_to(study, node);
    note_edit(study);
    return true;
}

bool ttt_study_play(TttStudy *study, int cell, TttText *why) {
    if (study->is_setting_up && !ttt_study_finish_setup(study, why)) {
        return false;
    }
    if (!ttt_board_can_play(&study->board, cell)) {
        *why = ttt_cell_refusal(&study->board, cell);
        return false;
    }
    const int known = ttt_tree_find_move(study->tree, study->node, cell);
    if (known != TTT_NO_NODE) {
        ttt_study_go_to(study, known);
        return true;
    }
    const int added = ttt_tree_append(study->tree, study->node, cell, study->board.turn);
    return go_to_added(study, added, why);
}

bool ttt_study_enter(TttStudy *study, const char *entry, TttText *why) {
    int cell = TTT_NO_CELL;
    if (ttt_cell_parse(&study->board, entry, &cell) != TTT_CELL_OK) {
        *why = ttt_cell_explain(&study->board, entry);
        return false;
    }
    return ttt_study_play(study, cell, why);
}

bool ttt_study_promote(TttStudy *study) {
    if (ttt_tree_is_on_main_line(study->tree, study->node)) {
        return false;
    }
    ttt_tree_promote(study->tree, study->node);
    note_edit(study);
    return true;
}

bool ttt_study_delete(TttStudy *study, TttText *why) {
    if (study->node == TTT_ROOT_NODE || ttt_study_game_ply(study, study->node) >= 0) {
        *why = ttt_text("%s", _("The game's own moves stay. Only a side line can be deleted."));
        return false;
    }
    ttt_study_go_to(study, ttt_tree_delete(study->tree, study->node));
    note_edit(study);
    return true;
}

void ttt_study_comment(TttStudy *study, const char *comment) {
    if (strcmp(comment, ttt_tree_comment(study->tree, study->node)) != 0 &&
        ttt_tree_set_comment(study->tree, study->node, comment)) {
        note_edit(study);
    }
}

/** Shows marks that are being set up. They may break the rules until the set-up is finished. */
static void show_draft(TttStudy *study, const uint8_t *cells, TttMark turn) {
    TttBoard draft = {0};
    TttText why = {0};
    if (!ttt_setup_board(&draft, study->board.rules, cells, turn, &why)) {
        ttt_board_init(&draft, study->board.rules);
        memcpy(draft.cells, cells, sizeof draft.cells);
        draft.turn = turn;
    }
    study->board = draft;
}

void ttt_study_begin_setup(TttStudy *study) {
    study->is_setting_up = true;
    show_draft(study, study->board.cells, study->board.turn);
    rethink(study);
}

bool ttt_study_is_setting_up(const TttStudy *study) {
    return study->is_setting_up;
}

void ttt_study_set_cell(TttStudy *study, int cell, TttMark mark) {
    assert(study->is_setting_up && cell >= 0 && cell < ttt_rules_cell_count(study->board.rules));
    study->board.cells[cell] = (uint8_t)mark;
    show_draft(study, study->board.cells, study->board.turn);
}

void ttt_study_set_turn(TttStudy *study, TttMark mark) {
    assert(study->is_setting_up && mark != TTT_EMPTY);
    show_draft(study, study->board.cells, mark);
}

void ttt_study_clear(TttStudy *study) {
    assert(study->is_setting_up);
    ttt_board_init(&study->board, study->board.rules);
}

bool ttt_study_finish_setup(TttStudy *study, TttText *why) {
    TttBoard board = {0};
    return ttt_setup_board(&board, study->board.rules, study->board.cells, study->board.turn,
                           why) &&
           go_to_added(study, ttt_tree_add_set_up(study->tree, TTT_ROOT_NODE, &board), why);
}

void ttt_study_cancel_setup(TttStudy *study) {
    ttt_study_go_to(study, study->node);
}
