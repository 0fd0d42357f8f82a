/* Solves positions of Four in a row with the bit-set solver alone: one thread, and no book.
 *
 * Usage: gravity-solve [WIDTH HEIGHT]
 *
 * Each line of input is the columns played, as digits from 1. It is echoed with 1, 0 or -1: whether
 * the side to move wins, draws or loses. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "discs.h"

enum { TABLE_MEBIBYTES = 64 };

/** Plays some columns. Returns false if one is not a move, or ends the game. */
static bool play(const TttDiscGrid *grid, TttDiscPosition *position, const char *columns) {
    for (; *columns != '\0'; columns++) {
        const int column = *columns - '1';
        if (column < 0 || column >= grid->width) {
            return false;
        }
        const int bottom = column * (grid->height + 1);
        const TttDiscs move = ttt_disc_pos_playable(grid, position) & grid->columns[bottom];
        if ((move & ~position->own_threats) == 0) {
            return false;
        }
        *position = ttt_disc_pos_after(grid, position, move);
    }
    return true;
}

/** Solves each line of the input. */
int main(int argc, char **argv) {
    TttRules rules = USUAL_RULES;
    if (argc == 3) {
        rules.width = (int)strtol(argv[1], NULL, 10);
        rules.height = (int)strtol(argv[2], NULL, 10);
    }
    if ((argc != 1 && argc != 3) || !ttt_rules_are_valid(rules) || !ttt_disc_grid_fits(rules)) {
        fputs("Usage: gravity-solve [WIDTH HEIGHT], with WIDTH * (HEIGHT + 1) at most 64\n",
              stderr);
        return 2;
    }
    static const int signs[] = {[TTT_WIN] = 1, [TTT_DRAW] = 0, [TTT_LOSS] = -1};
    const TttDiscGrid grid = ttt_disc_grid_for(rules);
    TttBoundsTable table = discs_table(TABLE_MEBIBYTES);
    char line[2 * TTT_DISC_BITS] = "";
    bool is_legal = true;
    while (is_legal && fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, " \r\n")] = '\0';
        TttDiscPosition position = discs_start(&grid);
        is_legal = play(&grid, &position, line);
        if (is_legal) {
            ttt_bounds_clear(&table);
            printf("%s %d\n", line, signs[discs_value(&grid, &table, &position)]);
        } else {
            fprintf(stderr, "%s is not a game in play.\n", line);
        }
    }
    ttt_bounds_free(&table);
    return is_legal ? EXIT_SUCCESS : EXIT_FAILURE;
}
