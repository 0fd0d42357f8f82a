/* The variation tree, as one array of nodes that name each other by index. */
#include "ttt/store/tree.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/growth.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

/** The marks that a set-up node starts from. */
typedef struct {
    uint8_t cells[TTT_MAX_CELLS];
    uint8_t turn;
} Setup;

/** A node. It owns what it points to, and each pointer may be NULL. */
typedef struct {
    int parent;
    int first_child;
    int last_child;
    int next_sibling;
    int16_t cell;
    uint8_t mover;
    bool is_deleted;
    Setup *setup;
    char *comment;
    char *unused_properties;
} Node;

struct TttTree {
    TttRules rules;
    int count; /**< With the deleted nodes, whose places are not used again. */
    int game_end;
    size_t room;
    Node *nodes;
};

/** Returns the node that a number names. */
static Node *at(const TttTree *tree, int node) {
    assert(node >= 0 && node < tree->count);
    return &tree->nodes[node];
}

int ttt_tree_size(const TttTree *tree) {
    return tree->count;
}

int ttt_tree_survivor(const TttTree *tree, int node) {
    while (at(tree, node)->is_deleted) {
        node = at(tree, node)->parent;
    }
    return node;
}

int ttt_tree_game_end(const TttTree *tree) {
    return tree->game_end;
}

void ttt_tree_set_game_end(TttTree *tree, int node) {
    tree->game_end = node;
}

int ttt_tree_parent(const TttTree *tree, int node) {
    return at(tree, node)->parent;
}

int ttt_tree_first_child(const TttTree *tree, int node) {
    return at(tree, node)->first_child;
}

int ttt_tree_next_sibling(const TttTree *tree, int node) {
    return at(tree, node)->next_sibling;
}

int ttt_tree_previous_sibling(const TttTree *tree, int node) {
    const int parent = at(tree, node)->parent;
    int previous = TTT_NO_NODE;
    for (int next = parent != TTT_NO_NODE ? at(tree, parent)->first_child : node; next != node;
         next = at(tree, next)->next_sibling) {
        previous = next;
    }
    return previous;
}

int ttt_tree_next(const TttTree *tree, int node, int top) {
    int next = at(tree, node)->first_child;
    for (; next == TTT_NO_NODE && node != top; node = at(tree, node)->parent) {
        next = at(tree, node)->next_sibling;
    }
    return next;
}

int ttt_tree_line_end(const TttTree *tree, int node) {
    while (at(tree, node)->first_child != TTT_NO_NODE) {
        node = at(tree, node)->first_child;
    }
    return node;
}

bool ttt_tree_is_on_main_line(const TttTree *tree, int node) {
    while (node != TTT_ROOT_NODE && at(tree, at(tree, node)->parent)->first_child == node) {
        node = at(tree, node)->parent;
    }
    return node == TTT_ROOT_NODE;
}

bool ttt_tree_is_annotated(const TttTree *tree) {
    for (int index = TTT_ROOT_NODE; index != TTT_NO_NODE; index = at(tree, index)->first_child) {
        const Node *node = at(tree, index);
        if (node->next_sibling != TTT_NO_NODE || node->comment != NULL ||
            node->unused_properties != NULL || (node->setup != NULL && index != TTT_ROOT_NODE)) {
            return true;
        }
    }
    return false;
}

int ttt_tree_move(const TttTree *tree, int node) {
    return at(tree, node)->cell;
}

TttMark ttt_tree_mover(const TttTree *tree, int node) {
    return (TttMark)at(tree, node)->mover;
}

bool ttt_tree_is_set_up(const TttTree *tree, int node) {
    return at(tree, node)->setup != NULL;
}

bool ttt_tree_is_end_mark(const TttTree *tree, int node) {
    const Node *own = at(tree, node);
    return own->cell == TTT_NO_CELL && own->setup == NULL && own->comment == NULL &&
           own->unused_properties == NULL && own->first_child == TTT_NO_NODE;
}

void ttt_tree_board(const TttTree *tree, int node, TttBoard *board) {
    TttCellList backwards = {0};
    for (; at(tree, node)->setup == NULL; node = at(tree, node)->parent) {
        if (at(tree, node)->cell != TTT_NO_CELL) {
            backwards.cells[backwards.count++] = at(tree, node)->cell;
        }
    }
    const Setup *setup = at(tree, node)->setup;
    TttText why = {0};
    ttt_board_init(board, tree->rules);
    ttt_setup_board(board, tree->rules, setup->cells, (TttMark)setup->turn, &why);
    while (backwards.count > 0) {
        ttt_board_replay(board, backwards.cells[--backwards.count]);
    }
}

bool ttt_tree_ends_game(const TttTree *tree, int node, const TttBoard *board) {
    if (node == TTT_NO_NODE || at(tree, node)->is_deleted) {
        return false;
    }
    TttBoard own = {0};
    ttt_tree_board(tree, node, &own);
    return own.move_count == board->move_count && own.turn == board->turn &&
           memcmp(own.setup, board->setup, (size_t)ttt_rules_cell_count(tree->rules)) == 0 &&
           memcmp(own.moves, board->moves, (size_t)own.move_count * sizeof *own.moves) == 0;
}

/** Replaces a node's text by a copy of another; an empty one is NULL. */
static bool replace_text(char **kept, const char *text) {
    char *copy = text[0] != '\0' ? ttt_string_duplicate(text) : NULL;
    if (copy == NULL && text[0] != '\0') {
        return false;
    }
    free(*kept);
    *kept = copy;
    return true;
}

const char *ttt_tree_comment(const TttTree *tree, int node) {
    return at(tree, node)->comment != NULL ? at(tree, node)->comment : "";
}

bool ttt_tree_set_comment(TttTree *tree, int node, const char *comment) {
    return replace_text(&at(tree, node)->comment, comment);
}

const char *ttt_tree_unused_properties(const TttTree *tree, int node) {
    return at(tree, node)->unused_properties != NULL ? at(tree, node)->unused_properties : "";
}

bool ttt_tree_set_unused_properties(TttTree *tree, int node, const char *sgf) {
    return replace_text(&at(tree, node)->unused_properties, sgf);
}

int ttt_tree_append(TttTree *tree, int parent, int cell, TttMark mover) {
    Node *nodes =
        ttt_growth_reserve(tree->nodes, &tree->room, (size_t)tree->count + 1, sizeof *nodes);
    if (nodes == NULL) {
        return TTT_NO_NODE;
    }
    tree->nodes = nodes;
    const int node = tree->count++;
    tree->nodes[node] = (Node){.parent = parent,
                               .first_child = TTT_NO_NODE,
                               .last_child = TTT_NO_NODE,
                               .next_sibling = TTT_NO_NODE,
                               .cell = (int16_t)cell,
                               .mover = (uint8_t)mover};
    if (parent != TTT_NO_NODE) {
        Node *above = at(tree, parent);
        *(above->last_child == TTT_NO_NODE ? &above->first_child
                                           : &at(tree, above->last_child)->next_sibling) = node;
        above->last_child = node;
    }
    return node;
}

/** Returns the marks on a board, and its side to move. */
static Setup setup_of(const TttBoard *board) {
    Setup setup = {.turn = (uint8_t)board->turn};
    memcpy(setup.cells, board->cells, (size_t)ttt_rules_cell_count(board->rules));
    return setup;
}

bool ttt_tree_is_step(const TttTree *tree, int node, int cell, const TttBoard *setup) {
    const Setup *own = at(tree, node)->setup;
    if (own == NULL || setup == NULL) {
        return own == NULL && setup == NULL && at(tree, node)->cell == cell;
    }
    return own->turn == setup->turn &&
           memcmp(own->cells, setup->cells, (size_t)ttt_rules_cell_count(tree->rules)) == 0;
}

bool ttt_tree_set_up(TttTree *tree, int node, const TttBoard *board) {
    assert(at(tree, node)->cell == TTT_NO_CELL);
    Setup *setup = realloc(at(tree, node)->setup, sizeof *setup);
    if (setup != NULL) {
        *setup = setup_of(board);
        at(tree, node)->setup = setup;
    }
    return setup != NULL;
}

int ttt_tree_add_set_up(TttTree *tree, int node, const TttBoard *board) {
    const int child = ttt_tree_append(tree, node, TTT_NO_CELL, TTT_EMPTY);
    return child != TTT_NO_NODE && ttt_tree_set_up(tree, child, board) ? child : TTT_NO_NODE;
}

int ttt_tree_find_move(const TttTree *tree, int node, int cell) {
    int child = at(tree, node)->first_child;
    while (child != TTT_NO_NODE && at(tree, child)->cell != cell) {
        const Node *next = at(tree, child);
        const bool is_only_comment =
            next->cell == TTT_NO_CELL && next->setup == NULL && next->next_sibling == TTT_NO_NODE;
        child = is_only_comment ? next->first_child : next->next_sibling;
    }
    return child;
}

/** Returns the first node that starts from a game's set-up marks, adding one if there is none. */
static int find_or_add_start(TttTree *tree, const TttBoard *board) {
    TttBoard start = *board;
    ttt_board_rewind(&start, 0);
    for (int node = 0; node < tree->count; node++) {
        if (ttt_tree_is_step(tree, node, TTT_NO_CELL, &start)) {
            return node;
        }
    }
    return ttt_tree_add_set_up(tree, tree->count > 0 ? TTT_ROOT_NODE : TTT_NO_NODE, &start);
}

int ttt_tree_add_game(TttTree *tree, const TttBoard *board) {
    int node = find_or_add_start(tree, board);
    for (int index = 0; index < board->move_count && node != TTT_NO_NODE; index++) {
        const int cell = board->moves[index];
        const int known = ttt_tree_find_move(tree, node, cell);
        node = known != TTT_NO_NODE
                   ? known
                   : ttt_tree_append(tree, node, cell, ttt_board_mover(board, index));
    }
    return node;
}

TttTree *ttt_tree_create(const TttBoard *board) {
    TttTree *tree = calloc(1, sizeof *tree);
    if (tree == NULL) {
        return NULL;
    }
    tree->rules = board->rules;
    tree->game_end = TTT_NO_NODE;
    if (ttt_tree_add_game(tree, board) == TTT_NO_NODE) {
        ttt_tree_destroy(tree);
        return NULL;
    }
    return tree;
}

/** Takes a node out of its parent's list of children. */
static void unlink_node(TttTree *tree, int node) {
    Node *parent = at(tree, at(tree, node)->parent);
    const int previous = ttt_tree_previous_sibling(tree, node);
    *(previous == TTT_NO_NODE ? &parent->first_child : &at(tree, previous)->next_sibling) =
        at(tree, node)->next_sibling;
    parent->last_child = parent->last_child == node ? previous : parent->last_child;
}

void ttt_tree_promote(TttTree *tree, int node) {
    for (; node != TTT_ROOT_NODE; node = at(tree, node)->parent) {
        Node *parent = at(tree, at(tree, node)->parent);
        if (parent->first_child != node) {
            unlink_node(tree, node);
            at(tree, node)->next_sibling = parent->first_child;
            parent->first_child = node;
        }
    }
}

/** Frees what a node owns. It keeps its parent, for whoever still stands at it. */
static void release(Node *node) {
    free(node->setup);
    free(node->comment);
    free(node->unused_properties);
    *node = (Node){.parent = node->parent, .cell = TTT_NO_CELL, .is_deleted = true};
}

void ttt_tree_delete(TttTree *tree, int node) {
    assert(node != TTT_ROOT_NODE);
    // Leaves go one at a time, which needs no stack however long a line is.
    for (int leaf = ttt_tree_line_end(tree, node); leaf != node;
         leaf = ttt_tree_line_end(tree, at(tree, leaf)->parent)) {
        unlink_node(tree, leaf);
        release(at(tree, leaf));
    }
    unlink_node(tree, node);
    release(at(tree, node));
}

void ttt_tree_destroy(TttTree *tree) {
    if (tree != NULL) {
        for (int node = 0; node < tree->count; node++) {
            release(at(tree, node));
        }
        free(tree->nodes);
        free(tree);
    }
}
