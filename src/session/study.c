/* A study: where it stands in its tree, what the person does there, and its two workers. */
#include "study.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/cell.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"
#include "variations.h"
#include "worker.h"

struct TttStudy {
    TttProofs *proofs;
    TttLimits limits;
    const TttReviewing *reviewing;

    TttVariations variations;
    bool is_open;
    int node;
    TttBoard board;
    bool is_setting_up;  /**< Then `board` is the position being set up. */
    bool has_draft;      /**< That position has been changed. */
    char *typed_comment; /**< What is being typed for the node; or NULL. */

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

/** Tells whether the analysis is wanted, and has a position. */
static bool needs_analysis(const TttStudy *study) {
    return study->wants_analysis && study->is_open && !study->is_setting_up &&
           study->board.status == TTT_PLAYING;
}

/** Starts the analysis afresh if it is wanted, on all processors but one; and else stops it. */
static void restart_analysis(TttStudy *study) {
    ttt_worker_cancel(study->analyst);
    study->has_analysis = false;
    if (needs_analysis(study)) {
        const int spare = ttt_system_processor_count() - 1;
        const TttLimits endless = {.threads = spare < TTT_MAX_THREADS ? spare : TTT_MAX_THREADS,
                                   .seed = study->limits.seed};
        const TttJob job = job_for(study, TTT_JOB_ANALYSIS, endless);
        ttt_worker_ask(study->analyst, &job);
    }
}

/** Returns a number for a proof, which is higher for a shorter one; 0 for an estimate. */
static int64_t weight_of(TttVerdict verdict) {
    return verdict.value != TTT_UNKNOWN ? (int64_t)TTT_CERTAIN * TTT_CERTAIN - verdict.plies : 0;
}

int64_t ttt_study_sum_proofs(const TttStudy *study) {
    const TttBoard *board = &study->board;
    if (!needs_analysis(study)) {
        return 0;
    }
    int64_t sum = weight_of(ttt_proofs_verdict(study->proofs, board));
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        if (ttt_board_can_play(board, cell)) {
            sum += weight_of(ttt_proofs_move(study->proofs, board, cell));
        }
    }
    return sum;
}

void ttt_study_follow_proofs(TttStudy *study, int64_t sum) {
    if (ttt_study_sum_proofs(study) != sum) {
        restart_analysis(study);
    }
}

/** Tells whether a move has led to the board. */
static bool shows_move(const TttStudy *study) {
    return study->is_open && !study->is_setting_up && study->board.move_count > 0;
}

/** Tells whether that is one of the game's own, which the review has judged or is about to. */
static bool is_left_to_review(const TttStudy *study) {
    const TttReviewing *reviewing = study->reviewing;
    const int ply = study->board.move_count;
    return shows_move(study) && ttt_study_game_ply(study, study->node) == ply &&
           (reviewing->progress == TTT_WORKING || reviewing->review.is_judged[ply - 1]);
}

void ttt_study_follow_review(TttStudy *study) {
    if (is_left_to_review(study)) {
        ttt_worker_cancel(study->commentator);
    } else if (shows_move(study) && !study->has_verdict && !ttt_study_is_busy(study)) {
        const TttJob job = job_for(study, TTT_JOB_CHECK, study->limits);
        ttt_worker_ask(study->commentator, &job);
    }
}

/** Drops what was found about the last position, and thinks about the one on the board. */
static void rethink(TttStudy *study) {
    restart_analysis(study);
    ttt_worker_cancel(study->commentator);
    study->has_verdict = false;
    ttt_study_follow_review(study);
}

/** Puts a node on the board; or, if another copy has deleted it, the last before it. */
static void show(TttStudy *study, int node) {
    assert(study->is_open && node != TTT_NO_NODE);
    study->node = ttt_tree_survivor(ttt_study_tree(study), node);
    ttt_tree_board(ttt_study_tree(study), study->node, &study->board);
    rethink(study);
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
    const TttReview *review = &study->reviewing->review;
    const int index = study->board.move_count - 1;
    if (is_left_to_review(study)) {
        return review->is_judged[index] ? &review->moves[index] : NULL;
    }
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

TttStudy *ttt_study_create(const TttSessionConfig *config, TttProofs *proofs, TttRecord *game,
                           const TttReviewing *reviewing) {
    TttStudy *study = calloc(1, sizeof *study);
    if (study == NULL) {
        return NULL;
    }
    study->variations = (TttVariations){.store = config->store, .game = game};
    ttt_variations_adopt(&study->variations, NULL);
    study->proofs = proofs;
    study->reviewing = reviewing;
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

/** Makes an edit, and goes to its node. Returns that; TTT_NO_NODE if it is gone. */
static int change(TttStudy *study, TttEdit *edit) {
    const int node = ttt_variations_edit(&study->variations, edit);
    // A comment or a promotion leaves the position as it is, and the engine at its work.
    if (node != study->node) {
        show(study, node != TTT_NO_NODE ? node : study->node);
    }
    return node;
}

/** Adds a position after a node and goes there, or says that it could not. */
static bool add_line(TttStudy *study, int node, const TttBoard *position, TttText *why) {
    const bool is_added =
        change(study, ttt_edit_create_line(ttt_study_tree(study), node, position)) != TTT_NO_NODE;
    if (!is_added) {
        *why = ttt_text("%s", _("There is not enough memory."));
    }
    return is_added;
}

bool ttt_study_finish_setup(TttStudy *study, TttText *why) {
    TttBoard board = {0};
    if (!study->is_setting_up) {
        return true;
    }
    if (!ttt_setup_board(&board, study->board.rules, study->board.cells, study->board.turn, why)) {
        return false;
    }
    ttt_study_cancel_setup(study);
    return add_line(study, TTT_ROOT_NODE, &board, why);
}

void ttt_study_keep_draft(TttStudy *study) {
    char *comment = study->typed_comment;
    study->typed_comment = NULL;
    if (comment != NULL) {
        ttt_study_comment(study, comment, &(TttText){0});
    }
    free(comment);
    if (study->has_draft) {
        ttt_study_finish_setup(study, &(TttText){0});
    }
    study->is_setting_up = study->has_draft = false;
}

void ttt_study_destroy(TttStudy *study) {
    if (study == NULL) {
        return;
    }
    ttt_study_keep_draft(study);
    ttt_worker_destroy(study->analyst);
    ttt_worker_destroy(study->commentator);
    ttt_variations_adopt(&study->variations, NULL);
    free(study);
}

void ttt_study_go_to(TttStudy *study, int node) {
    ttt_study_keep_draft(study);
    show(study, node);
}

bool ttt_study_open(TttStudy *study) {
    ttt_study_keep_draft(study);
    study->is_open = ttt_variations_fetch(&study->variations, study->is_open);
    if (study->is_open) {
        show(study, study->variations.game_end);
    }
    return study->is_open;
}

bool ttt_study_is_open(const TttStudy *study) {
    return study->is_open;
}

void ttt_study_close(TttStudy *study) {
    ttt_study_keep_draft(study);
    study->is_open = false;
    study->wants_analysis = false;
    rethink(study);
}

void ttt_study_adopt(TttStudy *study, TttTree *tree) {
    const bool was_open = study->is_open;
    ttt_study_close(study);
    ttt_variations_adopt(&study->variations, tree);
    if (was_open) {
        ttt_study_open(study);
    }
}

void ttt_study_follow_game(TttStudy *study) {
    ttt_variations_follow_game(&study->variations, study->is_open);
}

const TttTree *ttt_study_share(TttStudy *study, bool holds_tree, TttRecord *record) {
    ttt_study_keep_draft(study);
    ttt_variations_fetch(&study->variations, study->is_open);
    const TttTree *tree = ttt_study_tree(study);
    if (study->is_open) {
        show(study, study->node);
    }
    // A study of an empty board is its main line. So is any, in a format that has only one line.
    if (study->is_open &&
        (study->variations.game_end == TTT_ROOT_NODE ||
         (!holds_tree && !ttt_tree_is_on_main_line(tree, study->variations.game_end)))) {
        const int end = ttt_tree_line_end(tree, TTT_ROOT_NODE);
        if (!ttt_tree_ends_game(tree, end, &record->board)) {
            record->declared = (TttEnding){0};
            ttt_tree_board(tree, end, &record->board);
        }
    }
    return tree;
}

const TttTree *ttt_study_tree(const TttStudy *study) {
    return study->variations.working.tree;
}

int ttt_study_node(const TttStudy *study) {
    return study->node;
}

const TttBoard *ttt_study_board(const TttStudy *study) {
    return &study->board;
}

int ttt_study_game_ply(const TttStudy *study, int node) {
    int ply = study->variations.game->board.move_count;
    int on_game = study->variations.game_end;
    while (on_game != node && on_game != TTT_NO_NODE) {
        ply -= ttt_tree_move(ttt_study_tree(study), on_game) != TTT_NO_CELL;
        on_game = ttt_tree_parent(ttt_study_tree(study), on_game);
    }
    return on_game == TTT_NO_NODE || ply < 0 ? -1 : ply;
}

int ttt_study_game_node(const TttStudy *study, int ply) {
    int node = study->variations.game_end;
    for (int left = study->variations.game->board.move_count - ply;
         left > 0 && node != TTT_ROOT_NODE;) {
        left -= ttt_tree_move(ttt_study_tree(study), node) != TTT_NO_CELL;
        node = ttt_tree_parent(ttt_study_tree(study), node);
    }
    return node;
}

/** Returns the alternative to the nearest node, from the one on the board back, that has one. */
static int other_line(const TttStudy *study, int (*sibling)(const TttTree *, int)) {
    int node = study->node;
    while (node != TTT_ROOT_NODE &&
           ttt_tree_next_sibling(ttt_study_tree(study), node) == TTT_NO_NODE &&
           ttt_tree_previous_sibling(ttt_study_tree(study), node) == TTT_NO_NODE) {
        node = ttt_tree_parent(ttt_study_tree(study), node);
    }
    return sibling(ttt_study_tree(study), node);
}

/** Returns the node with which a line goes on. One that only marks a game's end is passed over. */
static int continuation(const TttTree *tree, int node) {
    const int child = ttt_tree_first_child(tree, node);
    const bool is_end_mark = child != TTT_NO_NODE && ttt_tree_is_end_mark(tree, child);
    return is_end_mark ? ttt_tree_next_sibling(tree, child) : child;
}

/** Returns where a step leads, or TTT_NO_NODE. */
static int destination(const TttStudy *study, TttWalk walk) {
    switch (walk) {
    case TTT_WALK_BACK:
        return ttt_tree_parent(ttt_study_tree(study), study->node);
    case TTT_WALK_FORWARD:
        return continuation(ttt_study_tree(study), study->node);
    case TTT_WALK_END:
        return ttt_tree_line_end(ttt_study_tree(study), study->node);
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

bool ttt_study_play(TttStudy *study, int cell, TttText *why) {
    if (!ttt_study_finish_setup(study, why)) {
        return false;
    }
    if (!ttt_board_can_play(&study->board, cell)) {
        *why = ttt_cell_refusal(&study->board, cell);
        return false;
    }
    const int known = ttt_tree_find_move(ttt_study_tree(study), study->node, cell);
    if (known != TTT_NO_NODE) {
        ttt_study_go_to(study, known);
        return true;
    }
    TttBoard next = study->board;
    ttt_board_play(&next, cell);
    return add_line(study, study->node, &next, why);
}

bool ttt_study_enter(TttStudy *study, const char *entry, TttText *why) {
    int cell = TTT_NO_CELL;
    if (ttt_cell_parse(&study->board, entry, &cell) != TTT_CELL_OK) {
        *why = ttt_cell_explain(&study->board, entry);
        return false;
    }
    return ttt_study_play(study, cell, why);
}

/** Makes an edit of the node on the board. Returns that node; TTT_NO_NODE if it is gone. */
static int change_node(TttStudy *study, TttEditKind kind, const char *text) {
    return change(study, ttt_edit_create(ttt_study_tree(study), study->node, kind, text));
}

bool ttt_study_promote(TttStudy *study, TttText *why) {
    if (!ttt_study_finish_setup(study, why)) {
        return false;
    }
    // Another copy may have promoted another line since this one last looked.
    if (study->variations.is_kept ||
        !ttt_tree_is_on_main_line(ttt_study_tree(study), study->node)) {
        change_node(study, TTT_EDIT_PROMOTE, "");
    }
    return true;
}

bool ttt_study_delete(TttStudy *study, TttText *why) {
    if (!ttt_study_finish_setup(study, why)) {
        return false;
    }
    if (study->node == TTT_ROOT_NODE || ttt_study_game_ply(study, study->node) >= 0) {
        *why = ttt_text("%s", _("The game's own moves stay. Only a side line can be deleted."));
        return false;
    }
    if (change_node(study, TTT_EDIT_DELETE, "") != TTT_NO_NODE) {
        *why = ttt_text("%s", _("Another copy of the game has just added to this line, so it was "
                                "kept. Look at it, and then delete it again."));
        return false;
    }
    return true;
}

bool ttt_study_comment(TttStudy *study, const char *comment, TttText *why) {
    if (!ttt_study_finish_setup(study, why)) {
        return false;
    }
    if (strcmp(comment, ttt_tree_comment(ttt_study_tree(study), study->node)) != 0) {
        change_node(study, TTT_EDIT_COMMENT, comment);
    }
    return true;
}

void ttt_study_type_comment(TttStudy *study, const char *comment) {
    char *copy = comment != NULL ? ttt_string_duplicate(comment) : NULL;
    free(study->typed_comment);
    study->typed_comment = copy;
}

const char *ttt_study_typed_comment(const TttStudy *study) {
    return study->typed_comment != NULL ? study->typed_comment
                                        : ttt_tree_comment(ttt_study_tree(study), study->node);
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
    study->has_draft = true;
}

void ttt_study_begin_setup(TttStudy *study) {
    study->is_setting_up = true;
    show_draft(study, study->board.cells, study->board.turn);
    study->has_draft = false;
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

void ttt_study_cancel_setup(TttStudy *study) {
    study->is_setting_up = study->has_draft = false;
    show(study, study->node);
}
