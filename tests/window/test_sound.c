#include "support.h"

#include <SDL.h>
#include <math.h>

#include "sound.h"

TEST(every_sound_is_short_soft_and_without_a_click) {
    float samples[TTT_MOST_SAMPLES] = {0};
    for (TttSound sound = TTT_SOUND_MOVE; sound <= TTT_SOUND_LOSS; sound++) {
        const int count = ttt_sound_render(sound, samples);
        assert_in_range(count, TTT_SAMPLE_RATE / 20, TTT_SAMPLE_RATE * 3 / 4);
        float peak = 0;
        for (int i = 1; i <= count; i++) {
            peak = fmaxf(peak, fabsf(samples[i]));
            assert_true(fabsf(samples[i] - samples[i - 1]) < 0.05F);
        }
        assert_true(peak > 0.1F && peak < 0.35F);
        assert_true(samples[0] == 0 && fabsf(samples[count - 1]) < 0.001F);
    }
}

/** Lets a test hold the task thread, and see what it has done. */
typedef struct {
    SDL_sem *may_finish;
    SDL_sem *has_acted;
    int last_number;
    int rests;
} Probe;

/** The thread's state: tasks carry no pointer, so the probe's address comes as their text. */
typedef struct {
    Probe *probe;
} Runner;

/** Reports a task, and waits for leave to finish it. A negative one asks for a rest. */
static int run(void *state, const TttQueuedTask *task) {
    Runner *runner = state;
    SDL_memcpy(runner, task->text.text, sizeof *runner);
    runner->probe->last_number = task->number;
    SDL_SemPost(runner->probe->has_acted);
    SDL_SemWait(runner->probe->may_finish);
    return task->number < 0 ? 1 : 0;
}

/** Reports a rest. */
static void rest(void *state) {
    const Runner *runner = state;
    runner->probe->rests++;
    SDL_SemPost(runner->probe->has_acted);
}

/** Posts a task for the probe. */
static void post(TttTaskQueue *queue, Probe *probe, int number, bool is_urgent) {
    TttQueuedTask task = {.number = number, .is_urgent = is_urgent};
    SDL_memcpy(task.text.text, &(Runner){probe}, sizeof(Runner));
    ttt_task_queue_post(queue, &task);
}

/** Lets the thread finish its task, and waits until it has started its next step. */
static void step(const Probe *probe) {
    SDL_SemPost(probe->may_finish);
    SDL_SemWait(probe->has_acted);
}

TEST(tasks_never_block_keep_the_newest_and_rest_when_asked) {
    static const TttTaskRunner runner = {sizeof(Runner), run, rest};
    Probe probe = {SDL_CreateSemaphore(0), SDL_CreateSemaphore(0), 0, 0};
    TttTaskQueue *queue = ttt_task_queue_create(&runner);
    post(queue, &probe, 0, false);
    SDL_SemWait(probe.has_acted);
    for (int number = 1; number <= 100; number++) {
        post(queue, &probe, number, false);
    }
    step(&probe);
    assert_int_equal(probe.last_number, 93);
    post(queue, &probe, -1, true);
    step(&probe);
    assert_int_equal(probe.last_number, -1);
    assert_int_equal(probe.rests, 0);
    step(&probe);
    assert_int_equal(probe.rests, 1);
    assert_true(ttt_task_queue_destroy(queue));
    SDL_DestroySemaphore(probe.may_finish);
    SDL_DestroySemaphore(probe.has_acted);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_short_soft_and_without_a_click),
        cmocka_unit_test(tasks_never_block_keep_the_newest_and_rest_when_asked),
    };
    return RUN_TESTS(tests);
}
