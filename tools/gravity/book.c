/* Makes the opening book for 7×6, and prints it as book_entries.c. It does not read the old one.
 *
 * Usage: gravity-book PLIES EASY_NODES
 *
 * The book has the value of every position after at most PLIES moves, and a move that keeps it.
 * Beyond those it follows a
 * winning strategy for X, against every reply, until EASY_NODES prove the win from an empty table.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "discs.h"
#include "gravity/book.h"

enum {
    MOST_POSITIONS = 1 << 16,
    LARGE_MEBIBYTES = 1024,
    SMALL_MEBIBYTES = 16,
    FIRST_NODES = 1000,
    ENTRIES_PER_LINE = 5,
};

/** Different positions in the order of their arrival. Mirror images count as the same. */
typedef struct {
    int count;
    uint64_t codes[MOST_POSITIONS];
    TttDiscPosition positions[MOST_POSITIONS];
    TttValue values[MOST_POSITIONS];
} Positions;

/** The book in the making. */
typedef struct {
    TttDiscGrid grid;
    TttBoundsTable large; /**< Keeps all that has been proven. */
    TttBoundsTable small; /**< Is cleared for each question. */
    uint64_t easy_nodes;
    Positions book;
    Positions met; /**< What X can meet while following the book. */
} Maker;

/** Returns a position's index, or -1. */
static int find(const TttDiscGrid *grid, const Positions *list, const TttDiscPosition *position) {
    const uint64_t code = ttt_disc_pos_least_code(grid, position);
    int index = list->count - 1;
    while (index >= 0 && list->codes[index] != code) {
        index--;
    }
    return index;
}

/** Adds a position unless it is there. */
static void add(const TttDiscGrid *grid, Positions *list, TttDiscPosition position,
                TttValue value) {
    if (list->count == MOST_POSITIONS) {
        fputs("The book is too large: give fewer plies or more nodes.\n", stderr);
        exit(EXIT_FAILURE);
    }
    if (find(grid, list, &position) < 0) {
        list->codes[list->count] = ttt_disc_pos_least_code(grid, &position);
        list->positions[list->count] = position;
        list->values[list->count++] = value;
    }
}

/** Adds the position after each move that does not lose at once. */
static void add_children(const TttDiscGrid *grid, Positions *list, TttDiscPosition position) {
    for (TttDiscs moves = ttt_disc_pos_safe_moves(grid, &position); moves != 0;
         moves &= moves - 1) {
        add(grid, list, ttt_disc_pos_after(grid, &position, moves & -moves), TTT_UNKNOWN);
    }
}

/** Adds the position after the first move that is proven to keep a win, or a draw. */
static void add_good_move(Maker *maker, const TttDiscPosition *position, TttValue value) {
    const int target = value == TTT_WIN ? 1 : 0;
    TttDiscPosition after = {0};
    bool is_kept = false;
    uint64_t spent = 0;
    for (uint64_t nodes = FIRST_NODES; !is_kept; nodes *= 2) {
        for (TttDiscs moves = ttt_disc_pos_safe_moves(&maker->grid, position);
             moves != 0 && !is_kept; moves &= moves - 1) {
            after = ttt_disc_pos_after(&maker->grid, position, moves & -moves);
            is_kept =
                discs_try(&maker->grid, &maker->large, &after, target, nodes, &spent) == TTT_YES;
        }
    }
    add(&maker->grid, &maker->book, after, value == TTT_WIN ? TTT_LOSS : TTT_DRAW);
}

/** Solves every position after at most `plies` moves. */
static void solve_openings(Maker *maker, int plies) {
    Positions *book = &maker->book;
    add(&maker->grid, book, discs_start(&maker->grid), TTT_UNKNOWN);
    for (int i = 0; i < book->count && __builtin_popcountll(book->positions[i].filled) < plies;
         i++) {
        add_children(&maker->grid, book, book->positions[i]);
    }
    // The later positions come first, because the earlier ones follow from them.
    for (int i = book->count - 1; i >= 0; i--) {
        const TttDiscPosition *position = &book->positions[i];
        book->values[i] = discs_value(&maker->grid, &maker->large, position);
        if (__builtin_popcountll(position->filled) == plies && book->values[i] != TTT_LOSS) {
            add_good_move(maker, position, book->values[i]);
        }
        fprintf(stderr, "%d openings are left.\n", i);
    }
}

/** Tells whether a win is proven quickly from an empty table. */
static bool is_easy(Maker *maker, const TttDiscPosition *position) {
    ttt_bounds_clear(&maker->small);
    TttBudget budget = ttt_budget_start(&(TttLimits){.nodes = maker->easy_nodes});
    ttt_discs_solve(&(TttDiscSolver){&maker->grid, &maker->small, &budget}, position, 1);
    return !budget.is_spent;
}

/** Follows each winning move that the book has for a position. Returns whether there was one. */
static bool follow_book(Maker *maker, const TttDiscPosition *position) {
    const TttDiscGrid *grid = &maker->grid;
    bool is_booked = false;
    for (TttDiscs moves = ttt_disc_pos_safe_moves(grid, position); moves != 0; moves &= moves - 1) {
        const TttDiscPosition after = ttt_disc_pos_after(grid, position, moves & -moves);
        const int index = find(grid, &maker->book, &after);
        if (index >= 0 && maker->book.values[index] == TTT_LOSS) {
            add_children(grid, &maker->met, after);
            is_booked = true;
        }
    }
    return is_booked;
}

/** Gives X a winning move wherever it would take long to find one. */
static void solve_strategy(Maker *maker) {
    add(&maker->grid, &maker->met, discs_start(&maker->grid), TTT_UNKNOWN);
    for (int i = 0; i < maker->met.count; i++) {
        const TttDiscPosition *position = &maker->met.positions[i];
        if (!follow_book(maker, position) && !is_easy(maker, position)) {
            add_good_move(maker, position, TTT_WIN);
            follow_book(maker, position);
            fprintf(stderr, "%d of %d positions are answered.\n", i + 1, maker->met.count);
        }
    }
}

/** Orders two entries. */
static int compare(const void *first, const void *second) {
    const uint64_t left = *(const uint64_t *)first;
    const uint64_t right = *(const uint64_t *)second;
    return (left > right) - (left < right);
}

/** Turns the book's codes into sorted entries, and prints them as a source file. */
static void print(Positions *book) {
    for (int i = 0; i < book->count; i++) {
        book->codes[i] = book->codes[i] << TTT_BOOK_VALUE_BITS | book->values[i];
    }
    qsort(book->codes, book->count, sizeof book->codes[0], compare);
    printf("/* The opening book's entries. tools/gravity/book.c writes this file. */\n"
           "#include \"book.h\"\n\nconst int TTT_BOOK_SIZE = %d;\n\n// clang-format off\n"
           "const uint64_t TTT_BOOK_ENTRIES[] = {",
           book->count);
    for (int i = 0; i < book->count; i++) {
        printf("%s0x%013" PRIX64 ",", i % ENTRIES_PER_LINE == 0 ? "\n    " : " ", book->codes[i]);
    }
    puts("\n};");
}

/** Makes the book. */
int main(int argc, char **argv) {
    Maker *maker = argc == 3 ? calloc(1, sizeof *maker) : NULL;
    if (maker == NULL) {
        fputs("Usage: gravity-book PLIES EASY_NODES\n", stderr);
        return 2;
    }
    maker->grid = ttt_disc_grid_for(USUAL_RULES);
    maker->large = discs_table(LARGE_MEBIBYTES);
    maker->small = discs_table(SMALL_MEBIBYTES);
    maker->easy_nodes = strtoull(argv[2], NULL, 10);
    solve_openings(maker, (int)strtol(argv[1], NULL, 10));
    solve_strategy(maker);
    print(&maker->book);
    ttt_bounds_free(&maker->large);
    ttt_bounds_free(&maker->small);
    free(maker);
    return EXIT_SUCCESS;
}
