/* What a person does on the analysis board: walking the tree, editing it, and setting marks up. */
#include <assert.h>
#include <string.h>

#include "study_state.h"
#include "ttt/core/cell.h"
#include "ttt/core/setup.h"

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
    ttt_study_note_edit(study);
    return true;
}

/** Returns the child of the node on the board that plays a cell, or TTT_NO_NODE. */
static int find_child(const TttStudy *study, int cell) {
    int child = ttt_tree_first_child(study->tree, study->node);
    while (child != TTT_NO_NODE && ttt_tree_move(study->tree, child) != cell) {
        child = ttt_tree_next_sibling(study->tree, child);
    }
    return child;
}

bool ttt_study_play(TttStudy *study, int cell, TttText *why) {
    if (study->is_setting_up && !ttt_study_finish_setup(study, why)) {
        return false;
    }
    if (!ttt_board_can_play(&study->board, cell)) {
        *why = ttt_cell_refusal(&study->board, cell);
        return false;
    }
    if (find_child(study, cell) != TTT_NO_NODE) {
        ttt_study_go_to(study, find_child(study, cell));
        return true;
    }
    return go_to_added(study, ttt_tree_add_move(study->tree, study->node, cell), why);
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
    ttt_study_note_edit(study);
    return true;
}

bool ttt_study_delete(TttStudy *study, TttText *why) {
    if (study->node == TTT_ROOT_NODE || ttt_study_game_ply(study, study->node) >= 0) {
        *why = ttt_text("%s", _("The game's own moves stay. Only a side line can be deleted."));
        return false;
    }
    ttt_study_go_to(study, ttt_tree_delete(study->tree, study->node));
    ttt_study_note_edit(study);
    return true;
}

void ttt_study_comment(TttStudy *study, const char *comment) {
    if (strcmp(comment, ttt_tree_comment(study->tree, study->node)) != 0 &&
        ttt_tree_set_comment(study->tree, study->node, comment)) {
        ttt_study_note_edit(study);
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
    ttt_study_rethink(study);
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
