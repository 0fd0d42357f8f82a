/* Several threads on one search. These are worth most under ThreadSanitizer. */
#include "games.h"

#include "ttt/core/thread.h"

enum { MEMORY = 16 * 1024 * 1024, SMALL_STACK_SIZE = 512 * 1024 };

TEST(threads_play_a_game_within_their_nodes) {
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    TttBoard board = board_after(rules_of(15, 15, 5), "H8 A1 I9");
    while (board.status == TTT_PLAYING && board.move_count < 30) {
        const TttLimits limits = {.nodes = 6000, .threads = 2 + board.move_count % 3};
        const TttJudgement judgement = judge_under(searcher, &board, &limits, NULL, NULL);
        assert_true(judgement.nodes <= limits.nodes);
        assert_false(judgement.verdict.value == (board.turn == TTT_X ? TTT_LOSS : TTT_WIN));
        assert_true(ttt_board_play(&board, judgement.best));
    }
    ttt_searcher_destroy(searcher);
}

/** A search without limits, on a thread of its own. */
typedef struct {
    TttBoard board;
    TttLimits limits;
    TttJudgement judgement;
    atomic_bool has_ended;
} Job;

/** Runs a job. */
static void run_job(void *context) {
    Job *job = context;
    TttSearcher *searcher = ttt_searcher_create(MEMORY);
    job->judgement = judge_under(searcher, &job->board, &job->limits, NULL, NULL);
    ttt_searcher_destroy(searcher);
    atomic_store(&job->has_ended, true);
}

/** Sleeps for about so long. */
static void sleep_ms(int ms) {
    TttMutex mutex = {0};
    TttCondition never = {0};
    ttt_mutex_init(&mutex);
    ttt_condition_init(&never);
    ttt_mutex_lock(&mutex);
    ttt_condition_wait_ms(&never, &mutex, ms);
    ttt_mutex_unlock(&mutex);
    ttt_condition_destroy(&never);
    ttt_mutex_destroy(&mutex);
}

TEST(a_stop_ends_all_threads_in_the_middle_of_a_search) {
    int depth = 0;
    // A slow machine may not have begun by the time of the stop, so it is given longer and longer.
    for (int ms = 20; depth < 3 && ms < 30000; ms *= 2) {
        atomic_bool stop = false;
        Job job = {.board = board_after(rules_of(26, 26, 6), "M13"),
                   .limits = {.threads = 4, .stop = &stop}};
        TttThread *thread = ttt_thread_start(run_job, &job, TTT_SEARCH_STACK_SIZE);
        assert_non_null(thread);
        sleep_ms(ms);
        const bool ended_by_itself = atomic_load(&job.has_ended);
        atomic_store(&stop, true);
        ttt_thread_join(thread);
        assert_false(ended_by_itself);
        assert_true(ttt_board_can_play(&job.board, job.judgement.best));
        depth = job.judgement.depth;
    }
    assert_true(depth >= 3);
}

TEST(a_deep_search_fits_in_a_small_stack) {
    Job job = {.board = board_after(rules_of(15, 15, 5), "H8 I9 J8 I8 I7 G9 H9 H10"),
               .limits = {.nodes = 100000}};
    TttThread *thread = ttt_thread_start(run_job, &job, SMALL_STACK_SIZE);
    assert_non_null(thread);
    ttt_thread_join(thread);
    assert_true(job.judgement.depth >= 5);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_play_a_game_within_their_nodes),
        cmocka_unit_test(a_stop_ends_all_threads_in_the_middle_of_a_search),
        cmocka_unit_test(a_deep_search_fits_in_a_small_stack),
    };
    return RUN_TESTS(tests);
}
