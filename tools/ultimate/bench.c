/* Measures the Ultimate engine: its move counts, its speed, its endgames and its calibration. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "position.h"
#include "ttt/core/game.h"
#include "ttt/core/number.h"
#include "ttt/core/random.h"
#include "ttt/engine/engine.h"

enum { USAGE_ERROR = 2, OPENING_MOVES = 4, PLAY_NODES = 20000, BINS = 10 };

static const char USAGE[] =
    "usage: ultimate-bench counts PLIES       count the move sequences of each length\n"
    "       ultimate-bench speed THREADS      search a game's first positions, a second each\n"
    "       ultimate-bench endgames GAMES     see from where a second's search proves the value\n"
    "       ultimate-bench calibration GAMES  compare estimates with the games' results\n";

/** Counts the sequences of so many moves. */
static uint64_t perft(const UtttPosition *position, int plies) {
    UtttMove moves[UTTT_CELLS] = {0};
    const int count = uttt_is_over(position) ? 0 : uttt_position_moves(position, moves);
    uint64_t total = plies == 1 ? (uint64_t)count : 0;
    for (int i = 0; i < count && plies > 1; i++) {
        UtttPosition next = *position;
        uttt_position_play(&next, moves[i]);
        total += perft(&next, plies - 1);
    }
    return total;
}

/** Prints the number of move sequences of each length. */
static void count_moves(TttEngine *engine, int longest) {
    (void)engine;
    const UtttPosition start = uttt_position_start();
    for (int plies = 1; plies <= longest; plies++) {
        printf("%d: %" PRIu64 "\n", plies, perft(&start, plies));
    }
}

/** A game of the engine against itself, and its verdict before each move. */
typedef struct {
    TttBoard board;
    TttVerdict verdicts[UTTT_CELLS];
} Game;

/** Plays a quick game from a random opening. */
static Game play_game(TttEngine *engine, uint64_t seed) {
    Game game = {0};
    TttRandom random = {seed};
    const TttLimits limits = {.nodes = PLAY_NODES, .level = TTT_BEST};
    ttt_board_init(&game.board, ttt_game_rules(TTT_GAME_ULTIMATE));
    while (game.board.move_count < OPENING_MOVES) {
        const TttCellList legal = ttt_board_legal_moves(&game.board);
        ttt_board_play(&game.board, legal.cells[ttt_random_below(&random, legal.count)]);
    }
    while (game.board.status == TTT_PLAYING) {
        const TttJudgement judgement = ttt_engine_judge(engine, &game.board, &limits);
        game.verdicts[game.board.move_count] = judgement.verdict;
        ttt_board_play(&game.board, judgement.best);
    }
    return game;
}

/** Searches a game's position after so many moves, with the default time. */
static TttJudgement judge_at(TttEngine *engine, const Game *game, int move_count, int threads) {
    TttBoard board = game->board;
    ttt_board_rewind(&board, move_count);
    const TttLimits limits = {
        .time_ms = TTT_DEFAULT_TIME_MS, .threads = threads, .level = TTT_BEST};
    return ttt_engine_judge(engine, &board, &limits);
}

/** Prints the nodes a second, and the depth, on positions of the opening and the middle game. */
static void measure_speed(TttEngine *engine, int threads) {
    enum { POSITIONS = 8, MOVES_APART = 3 };
    uint64_t nodes = 0;
    int ms = 0;
    int depth = 0;
    for (int i = 0; i < POSITIONS; i++) {
        const Game game = play_game(engine, (uint64_t)i);
        const TttJudgement judgement = judge_at(engine, &game, i * MOVES_APART, threads);
        nodes += judgement.nodes;
        ms += judgement.ms;
        depth += judgement.depth;
    }
    printf("%.1f million nodes a second; mean depth %.1f\n", (double)nodes / (ms + 1) / 1000,
           (double)depth / POSITIONS);
}

/** Prints how many values are proven, at each of some points of the game. */
static void measure_endgames(TttEngine *engine, int games) {
    for (int move_count = 45; move_count >= 30; move_count -= 5) {
        int counts[TTT_LOSS + 1] = {0};
        for (int i = 0; i < games; i++) {
            const Game game = play_game(engine, (uint64_t)i);
            if (game.board.move_count > move_count) {
                counts[judge_at(engine, &game, move_count, 1).verdict.value]++;
            }
        }
        printf("after %d moves: %d won or lost, %d drawn, %d unknown\n", move_count,
               counts[TTT_WIN] + counts[TTT_LOSS], counts[TTT_DRAW], counts[TTT_UNKNOWN]);
    }
}

/** Sums over the positions whose estimates are alike. */
typedef struct {
    int count;
    double expected;
    double scored;
} Bin;

/** Puts each unproven position of a game into its bin. */
static void fill_bins(Bin bins[BINS], const Game *game) {
    const TttMark winner = ttt_board_winner(&game->board);
    for (int i = OPENING_MOVES; i < game->board.move_count; i++) {
        if (game->verdicts[i].value == TTT_UNKNOWN) {
            const double expected = (game->verdicts[i].estimate + TTT_CERTAIN) / 2.0 / TTT_CERTAIN;
            Bin *bin = &bins[(int)(expected * BINS)];
            bin->count++;
            bin->expected += expected;
            bin->scored += winner == TTT_EMPTY ? 0.5 : winner == ttt_board_mover(&game->board, i);
        }
    }
}

/** Prints the expected and the real score for each tenth of the range of estimates. */
static void measure_calibration(TttEngine *engine, int games) {
    Bin bins[BINS] = {0};
    for (int i = 0; i < games; i++) {
        const Game game = play_game(engine, (uint64_t)i);
        fill_bins(bins, &game);
    }
    for (const Bin *bin = bins; bin < bins + BINS; bin++) {
        const double count = fmax(1, bin->count);
        printf("%6d positions: expected %.3f, scored %.3f\n", bin->count, bin->expected / count,
               bin->scored / count);
    }
}

static const struct {
    const char *name;
    void (*run)(TttEngine *engine, int number);
    int most;
} COMMANDS[] = {
    {"counts", count_moves, UTTT_CELLS},
    {"speed", measure_speed, TTT_MAX_THREADS},
    {"endgames", measure_endgames, INT16_MAX},
    {"calibration", measure_calibration, INT16_MAX},
};

/** Runs the command that the arguments name. */
int main(int argc, char **argv) {
    int64_t number = 0;
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        if (argc == 3 && strcmp(argv[1], COMMANDS[i].name) == 0 &&
            ttt_number_parse(argv[2], 1, COMMANDS[i].most, &number)) {
            TttEngine *engine = ttt_engine_create(TTT_DEFAULT_MEMORY);
            if (engine == NULL) {
                return EXIT_FAILURE;
            }
            COMMANDS[i].run(engine, (int)number);
            ttt_engine_destroy(engine);
            return EXIT_SUCCESS;
        }
    }
    fputs(USAGE, stderr);
    return USAGE_ERROR;
}
