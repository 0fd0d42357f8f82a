/* Writes lessons for the solver's move order: races between moves, at the nodes of random proofs.
 *
 * Usage: gravity-lessons SEED COUNT MOST_NODES FILE */
#include <stdio.h>
#include <stdlib.h>

#include "race.h"

enum { TABLE_MEBIBYTES = 16, LEAST_DISCS = 4, MORE_DISCS = 18, LEAST_NODES = 4, SLACK = 3 };

/** What makes the lessons. */
typedef struct {
    TttDiscGrid grid;
    TttBoundsTable tables[RACE_LANES];
    TttRandom random;
    uint64_t most_nodes;
    FILE *file;
    long count;
} Teacher;

/** Plays a random safe move. Returns false if there is none, or the game is as good as over. */
static bool play_at_random(Teacher *teacher, TttDiscPosition *position) {
    const TttDiscs moves = ttt_disc_pos_safe_moves(&teacher->grid, position);
    if (moves != 0) {
        *position =
            ttt_disc_pos_after(&teacher->grid, position, discs_random(moves, &teacher->random));
    }
    return moves != 0 && position->empty_count > 2;
}

/** Plays the move with the smallest proof, and writes the race down. False if it was trivial. */
static bool teach(Teacher *teacher, Race *race) {
    const TttDiscGrid *grid = &teacher->grid;
    const TttDiscs move = race_run(grid, teacher->tables, race, teacher->most_nodes, SLACK);
    if (move == 0 || race->nodes[__builtin_ctzll(move) / (grid->height + 1)] < LEAST_NODES) {
        return false;
    }
    if (ttt_disc_pos_safe_moves(grid, &race->position) != move) {
        teacher->count += (long)fwrite(race, sizeof *race, 1, teacher->file);
    }
    race->position = ttt_disc_pos_after(grid, &race->position, move);
    return true;
}

/** Follows one branch of the proof of a random position. */
static void follow_proof(Teacher *teacher) {
    Race race = {.position = discs_start(&teacher->grid),
                 .target = ttt_random_below(&teacher->random, 2)};
    bool is_on = true;
    for (int left = LEAST_DISCS + ttt_random_below(&teacher->random, MORE_DISCS); left > 0 && is_on;
         left--) {
        is_on = play_at_random(teacher, &race.position);
    }
    while (is_on) {
        is_on = teach(teacher, &race) && play_at_random(teacher, &race.position);
    }
}

/** Writes the lessons. */
int main(int argc, char **argv) {
    FILE *file = argc == 5 ? fopen(argv[4], "wb") : NULL;
    if (file == NULL) {
        fputs("Usage: gravity-lessons SEED COUNT MOST_NODES FILE, which must be writable\n",
              stderr);
        return 2;
    }
    Teacher teacher = {.grid = ttt_disc_grid_for(USUAL_RULES),
                       .random = {strtoull(argv[1], NULL, 10)},
                       .most_nodes = strtoull(argv[3], NULL, 10),
                       .file = file};
    for (int column = 0; column < RACE_LANES; column++) {
        teacher.tables[column] = discs_table(TABLE_MEBIBYTES);
    }
    while (teacher.count < strtol(argv[2], NULL, 10) && !ferror(file)) {
        follow_proof(&teacher);
    }
    for (int column = 0; column < RACE_LANES; column++) {
        ttt_bounds_free(&teacher.tables[column]);
    }
    const bool has_failed = ferror(file) != 0;
    return fclose(file) != 0 || has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
