/* The search under each kind of limit. */
#include "plain.h"
#include "ttt/engine/engine.h"

enum { MEMORY = 4 << 20 };

/** Returns a position of the middle game. */
static TttBoard middle_game(uint64_t seed) {
    return random_game(&(TttRandom){seed}, 14);
}

/** Searches at full strength, and checks that the variation is legal and starts with the move. */
static TttJudgement judge(TttEngine *engine, TttBoard board, TttLimits limits) {
    limits.level = TTT_BEST;
    const TttJudgement judgement = ttt_engine_judge(engine, &board, &limits);
    assert_true(judgement.variation_length > 0);
    assert_int_equal(judgement.variation[0], judgement.best);
    for (int i = 0; i < judgement.variation_length; i++) {
        assert_true(ttt_board_play(&board, judgement.variation[i]));
    }
    return judgement;
}

TEST(a_node_limit_is_used_up_and_never_passed) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    for (uint64_t nodes = 1; nodes < 30000; nodes *= 3) {
        assert_int_equal(judge(engine, middle_game(nodes), (TttLimits){.nodes = nodes}).nodes,
                         nodes);
    }
    ttt_engine_destroy(engine);
}

TEST(a_node_limit_repeats_the_answer_whatever_came_before) {
    TttEngine *fresh = ttt_engine_create(MEMORY);
    TttEngine *used = ttt_engine_create(MEMORY);
    judge(used, middle_game(1), (TttLimits){.depth = 9});
    const TttJudgement first = judge(fresh, middle_game(1), (TttLimits){.nodes = 9000});
    const TttJudgement again =
        judge(used, middle_game(1), (TttLimits){.nodes = 9000, .threads = 4});
    assert_int_equal(first.verdict.estimate, again.verdict.estimate);
    assert_int_equal(first.depth, again.depth);
    assert_memory_equal(first.variation, again.variation, sizeof first.variation);
    ttt_engine_destroy(fresh);
    ttt_engine_destroy(used);
}

TEST(a_node_limit_gives_the_same_game_on_every_machine) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttBoard board = middle_game(5);
    uint32_t signature = 0;
    while (board.status == TTT_PLAYING) {
        const TttJudgement judgement = judge(engine, board, (TttLimits){.nodes = 3000});
        signature = signature * 31 + (uint32_t)(judgement.verdict.estimate + judgement.depth);
        ttt_board_play(&board, judgement.best);
    }
    // Only a change to the search or to the weights may change this.
    assert_int_equal(signature, 0x6dd26aca);
    ttt_engine_destroy(engine);
}

TEST(a_depth_limit_is_reached_on_any_number_of_threads_and_in_any_memory) {
    for (int depth = 1; depth <= 8; depth++) {
        TttEngine *engine = ttt_engine_create(depth % 4 == 2 ? 1 : MEMORY);
        const TttLimits limits = {.depth = depth, .threads = 1 + depth % 3};
        const TttJudgement judgement = judge(engine, middle_game(2), limits);
        assert_int_equal(judgement.depth, depth);
        assert_int_equal(judgement.verdict.value, TTT_UNKNOWN);
        ttt_engine_destroy(engine);
    }
}

TEST(a_time_limit_ends_a_search_that_nothing_else_would) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttBoard board = middle_game(3);
    const TttLimits limits = {.time_ms = 20, .threads = 2};
    assert_true(judge(engine, board, limits).ms >= 19);
    assert_int_equal(ttt_engine_wins_within(engine, &board, TTT_X, 60, &limits), TTT_UNDECIDED);
    ttt_engine_destroy(engine);
}

/** A search's stop flag, and the count of its reports. */
typedef struct {
    atomic_bool stop;
    int reports;
} Watch;

/** Stops a search, once it has shown that it is well under way. */
static void stop_when_busy(void *context, const TttMoveValues *values) {
    Watch *watch = context;
    (void)values;
    atomic_store(&watch->stop, ++watch->reports >= 4);
}

TEST(rating_all_moves_goes_on_until_it_is_stopped) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    const TttBoard board = random_game(&(TttRandom){0}, 0);
    Watch watch = {0};
    TttMoveValues values = {0};
    ttt_engine_judge_moves(engine, &board, &(TttLimits){.stop = &watch.stop}, &values,
                           stop_when_busy, &watch);
    assert_in_range(watch.reports, 4, 5);
    for (int cell = 0; cell < 81; cell++) {
        assert_true(values.is_rated[cell]);
        assert_int_equal(values.of[cell].value, TTT_UNKNOWN);
    }
    ttt_engine_destroy(engine);
}

TEST(a_small_search_beats_random_play) {
    TttEngine *engine = ttt_engine_create(MEMORY);
    TttRandom random = {4};
    for (int game = 0; game < 10; game++) {
        const TttMark ours = (TttMark)(game % 2);
        TttBoard board = random_game(&random, 0);
        while (board.status == TTT_PLAYING) {
            const TttCellList legal = ttt_board_legal_moves(&board);
            ttt_board_play(&board, board.turn == ours
                                       ? judge(engine, board, (TttLimits){.nodes = 1000}).best
                                       : legal.cells[ttt_random_below(&random, legal.count)]);
        }
        assert_int_equal(ttt_board_winner(&board), ours);
    }
    ttt_engine_destroy(engine);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_limit_is_used_up_and_never_passed),
        cmocka_unit_test(a_node_limit_repeats_the_answer_whatever_came_before),
        cmocka_unit_test(a_node_limit_gives_the_same_game_on_every_machine),
        cmocka_unit_test(a_depth_limit_is_reached_on_any_number_of_threads_and_in_any_memory),
        cmocka_unit_test(a_time_limit_ends_a_search_that_nothing_else_would),
        cmocka_unit_test(rating_all_moves_goes_on_until_it_is_stopped),
        cmocka_unit_test(a_small_search_beats_random_play),
    };
    return RUN_TESTS(tests);
}
