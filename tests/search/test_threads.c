/* Several threads on one search. These are worth most under ThreadSanitizer. */
#include "support.h"

#include <pthread.h>

#include "search.h"

TEST(threads_play_a_game_within_their_nodes) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    TttBoard board = board_after(rules_of(15, 15, 5), "H8 A1 I9");
    while (board.status == TTT_PLAYING && board.move_count < 30) {
        const TttLimits limits = {.nodes = 6000, .threads = 2 + board.move_count % 3};
        const TttJudgement judgement = ttt_searcher_judge(searcher, &board, &limits, NULL, NULL);
        assert_true(judgement.nodes <= limits.nodes);
        assert_false(judgement.verdict.value == (board.turn == TTT_X ? TTT_LOSS : TTT_WIN));
        assert_true(ttt_board_play(&board, judgement.best));
    }
    ttt_searcher_destroy(searcher);
}

/** Sets a flag. */
static void *raise_flag(void *flag) {
    atomic_store((atomic_bool *)flag, true);
    return NULL;
}

TEST(another_thread_stops_them_all) {
    TttSearcher *searcher = ttt_searcher_create(TTT_DEFAULT_MEMORY);
    const TttBoard board = board_after(rules_of(26, 26, 6), "M13");
    atomic_bool stop = false;
    const TttLimits limits = {.threads = TTT_MAX_THREADS, .stop = &stop};
    pthread_t stopper = {0};
    assert_int_equal(pthread_create(&stopper, NULL, raise_flag, &stop), 0);
    assert_true(
        ttt_board_can_play(&board, ttt_searcher_judge(searcher, &board, &limits, NULL, NULL).best));
    pthread_join(stopper, NULL);
    ttt_searcher_destroy(searcher);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_play_a_game_within_their_nodes),
        cmocka_unit_test(another_thread_stops_them_all),
    };
    return RUN_TESTS(tests);
}
