/* Measures how fair a review's blame is, against a search that is ten times longer.
 *
 * Usage: coach-blame GAMES NODES [SEED]. It fails if more than 1 in 20 of the blamed moves was made
 * in a lost position, or more than 1 in 20 of the better tries loses. */
#include <stdio.h>
#include <stdlib.h>

#include "ttt/coach/review.h"
#include "ttt/core/position.h"
#include "ttt/core/random.h"
#include "ttt/engine/casual.h"

enum {
    SIDE = 15,
    OPENING_MOVES = 3,
    MOST_MOVES = 60,
    PLAYING_NODES = 5000,
    LONGER = 10,
    ONE_IN = 20,
};

/** What has been counted so far. */
typedef struct {
    int moves;
    int blamed;
    int already_lost;
    int tries; /**< Better tries, for inaccuracies too. */
    int losing_tries;
    int wins; /**< Moves with a proven win for either side. */
    int whole_variations;
} Tally;

/** Plays five in a row between two levels that are drawn by lot, from a casual opening. */
static TttBoard play_game(TttEngine *engine, TttRandom *random) {
    static const TttLevel levels[] = {TTT_MEDIUM, TTT_HARD, TTT_HARD, TTT_EXPERT, TTT_BEST};
    const TttLevel players[] = {levels[ttt_random_below(random, TTT_COUNT(levels) - 1)],
                                levels[1 + ttt_random_below(random, TTT_COUNT(levels) - 1)]};
    TttBoard board = {0};
    ttt_board_init(&board, ttt_rules_for_size(SIDE, SIDE));
    while (board.status == TTT_PLAYING && board.move_count < MOST_MOVES) {
        const TttLimits limits = {
            .nodes = PLAYING_NODES, .level = players[board.turn], .seed = ttt_random_next(random)};
        ttt_board_play(&board, board.move_count < OPENING_MOVES
                                   ? ttt_casual_move(&board, TTT_EASY, random)
                                   : ttt_engine_judge(engine, &board, &limits).best);
    }
    return board;
}

/** Tells whether a long search proves a value. */
static bool proves(TttEngine *referee, const TttBoard *board, uint64_t nodes, TttValue value) {
    const TttLimits limits = {.nodes = LONGER * nodes, .level = TTT_BEST};
    return board->status == TTT_PLAYING &&
           ttt_engine_judge(referee, board, &limits).verdict.value == value;
}

/** Counts one reviewed move. */
static void count_move(Tally *tally, TttEngine *referee, const TttReview *review, int index,
                       uint64_t nodes) {
    const TttReviewedMove *move = &review->moves[index];
    TttBoard board = review->game;
    ttt_board_rewind(&board, index);
    tally->moves++;
    if (ttt_grade_is_mistake(move->grade)) {
        tally->blamed++;
        tally->already_lost +=
            move->before.value == TTT_UNKNOWN && proves(referee, &board, nodes, TTT_LOSS);
    }
    if (ttt_grade_is_blame(move->grade) && ttt_board_play(&board, move->better)) {
        tally->tries++;
        if (move->is_better_unproven && proves(referee, &board, nodes, TTT_WIN)) {
            tally->losing_tries++;
            printf("a better try of %d%% loses: %s\n",
                   ttt_verdict_chance(move->before, TTT_PERCENT), ttt_position_format(&board).text);
        }
        ttt_board_undo(&board);
    }
    if (move->after.value == TTT_WIN || move->after.value == TTT_LOSS) {
        ttt_board_play(&board, review->game.moves[index]);
        for (int step = 0; step < move->variation.length; step++) {
            ttt_board_play(&board, move->variation.moves[step]);
        }
        tally->wins++;
        tally->whole_variations += board.status != TTT_PLAYING;
    }
}

/** Plays, reviews and checks the games. */
static Tally measure(TttEngine *referee, int games, uint64_t nodes, uint64_t seed) {
    Tally tally = {0};
    TttRandom random = {seed};
    TttReview review = {0};
    for (int game = 0; game < games; game++) {
        const TttBoard board = play_game(referee, &random);
        ttt_coach_review(&board, (TttSwap2){0}, &(TttLimits){.nodes = nodes}, &review, NULL, NULL);
        for (int index = 0; index < board.move_count; index++) {
            count_move(&tally, referee, &review, index, nodes);
        }
    }
    return tally;
}

/** Reads the arguments, and reports. */
int main(int count, char **arguments) {
    const int games = count > 2 ? (int)strtol(arguments[1], NULL, 10) : 0;
    const uint64_t nodes = count > 2 ? strtoull(arguments[2], NULL, 10) : 0;
    TttEngine *referee = ttt_engine_create(TTT_DEFAULT_MEMORY);
    bool is_fair = false;
    if (games <= 0 || nodes == 0 || referee == NULL) {
        (void)fputs("usage: coach-blame GAMES NODES [SEED]\n", stderr);
    } else {
        const uint64_t seed = count > 3 ? strtoull(arguments[3], NULL, 10) : 1;
        const Tally tally = measure(referee, games, nodes, seed);
        printf("%d games, %d moves\n", games, tally.moves);
        printf("blamed moves that were already lost: %d of %d\n", tally.already_lost, tally.blamed);
        printf("better tries that lose: %d of %d\n", tally.losing_tries, tally.tries);
        printf("proven wins shown to the end: %d of %d\n", tally.whole_variations, tally.wins);
        is_fair = ONE_IN * tally.already_lost <= tally.blamed &&
                  ONE_IN * tally.losing_tries <= tally.tries;
    }
    ttt_engine_destroy(referee);
    return is_fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
