/* The plain rules, and the plain solver. */
#include "plain.h"

#include <stdlib.h>
#include <string.h>

#include "support.h"

enum { MOST_NODES = 1 << 18, SLOT_COUNT = 2 * MOST_NODES, MOST_EDGES = 8 * MOST_NODES };

PlainPosition plain_start(void) {
    PlainPosition position = {.turn = TTT_X, .winner = TTT_EMPTY};
    memset(position.cells, TTT_EMPTY, sizeof position.cells);
    return position;
}

bool plain_can_play(TttRules rules, const PlainPosition *position, int cell) {
    const int below = cell + rules.width;
    const bool floats = rules.game == TTT_GAME_GRAVITY && below < rules.width * rules.height &&
                        position->cells[below] == TTT_EMPTY;
    return position->winner == TTT_EMPTY && position->cells[cell] == TTT_EMPTY && !floats;
}

/** Returns how many marks like a cell's follow it in one direction. */
static int run_from(TttRules rules, const PlainPosition *position, int cell, int dx, int dy) {
    int length = 0;
    int x = cell % rules.width + dx;
    int y = cell / rules.width + dy;
    for (; x >= 0 && x < rules.width && y >= 0 && y < rules.height &&
           position->cells[y * rules.width + x] == position->cells[cell];
         x += dx, y += dy) {
        length++;
    }
    return length;
}

PlainPosition plain_after(TttRules rules, const PlainPosition *position, int cell) {
    PlainPosition next = *position;
    for (int other = 0; rules.game == TTT_GAME_VANISHING && other < 9; other++) {
        if (next.cells[other] == position->turn && ++next.ages[other] == 3) {
            next.cells[other] = TTT_EMPTY;
            next.ages[other] = 0;
        }
    }
    next.cells[cell] = position->turn;
    next.turn = position->turn == TTT_X ? TTT_O : TTT_X;
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        const int length = 1 + run_from(rules, &next, cell, steps[i][0], steps[i][1]) +
                           run_from(rules, &next, cell, -steps[i][0], -steps[i][1]);
        if (length >= rules.line) {
            next.winner = rules.game == TTT_GAME_MISERE ? next.turn : position->turn;
        }
    }
    return next;
}

PlainPosition plain_replay(const TttBoard *board) {
    PlainPosition position = plain_start();
    for (int i = 0; i < board->move_count; i++) {
        position = plain_after(board->rules, &position, board->moves[i]);
    }
    return position;
}

/** Returns the slot that holds a position, or the free one where it belongs. */
static int *slot_of(const PlainGraph *graph, const PlainPosition *position) {
    uint32_t hash = position->turn;
    for (int cell = 0; cell < graph->rules.width * graph->rules.height; cell++) {
        hash = (hash + position->cells[cell] + 3U * position->ages[cell]) * 2654435761U;
        hash ^= hash >> 15;
    }
    int *slot = &graph->slots[hash % SLOT_COUNT];
    while (*slot != 0 &&
           memcmp(&graph->nodes[*slot - 1].position, position, sizeof *position) != 0) {
        slot = &graph->slots[++hash % SLOT_COUNT];
    }
    return slot;
}

int plain_find(const PlainGraph *graph, const PlainPosition *position) {
    return *slot_of(graph, position) - 1;
}

/** Adds a position unless it is there, and returns its number. */
static int add(PlainGraph *graph, PlainPosition position, int parent, int move) {
    int *slot = slot_of(graph, &position);
    if (*slot == 0) {
        assert_true(graph->count < MOST_NODES);
        graph->nodes[graph->count] =
            (PlainNode){.position = position, .parent = parent, .move = move};
        *slot = ++graph->count;
    }
    return *slot - 1;
}

PlainGraph plain_graph(TttRules rules, PlainPosition first) {
    PlainGraph graph = {.rules = rules,
                        .nodes = malloc(MOST_NODES * sizeof(PlainNode)),
                        .children = malloc(MOST_EDGES * sizeof(int)),
                        .slots = calloc(SLOT_COUNT, sizeof(int)),
                        .scores = malloc(MOST_NODES * sizeof(int))};
    add(&graph, first, -1, TTT_NO_CELL);
    int edge_count = 0;
    for (int i = 0; i < graph.count; i++) {
        PlainNode *node = &graph.nodes[i];
        node->first_child = edge_count;
        assert_true(edge_count + PLAIN_MOST_CELLS < MOST_EDGES);
        for (int cell = 0; cell < rules.width * rules.height; cell++) {
            if (plain_can_play(rules, &node->position, cell)) {
                graph.children[edge_count++] =
                    add(&graph, plain_after(rules, &node->position, cell), i, cell);
            }
        }
        node->child_count = edge_count - node->first_child;
    }
    return graph;
}

int plain_score_before(int score) {
    return score == 0 ? 0 : -score + (score > 0 ? 1 : -1);
}

/** Returns a node's score, given its children's. With no scores, no move is left. */
static int score_of(const PlainGraph *graph, const PlainNode *node, const int *scores) {
    if (node->position.winner != TTT_EMPTY) {
        return node->position.winner == node->position.turn ? PLAIN_WIN : -PLAIN_WIN;
    }
    int best = 0;
    for (int i = 0; scores != NULL && i < node->child_count; i++) {
        const int score = plain_score_before(scores[graph->children[node->first_child + i]]);
        best = i == 0 || score > best ? score : best;
    }
    return best;
}

void plain_solve(PlainGraph *graph, int moves_left) {
    int *earlier = malloc(graph->count * sizeof(int));
    for (int left = 0; left <= moves_left; left++) {
        for (int i = 0; i < graph->count; i++) {
            graph->scores[i] = score_of(graph, &graph->nodes[i], left > 0 ? earlier : NULL);
        }
        memcpy(earlier, graph->scores, graph->count * sizeof(int));
    }
    free(earlier);
}

void plain_free(PlainGraph *graph) {
    free(graph->nodes);
    free(graph->children);
    free(graph->slots);
    free(graph->scores);
}
