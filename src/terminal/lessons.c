/* The commands that learn from games: they wait for the coach, print, and start an exercise. */
#include "lessons.h"

#include "ttt/coach/commentary.h"
#include "ttt/coach/lesson.h"
#include "ttt/core/number.h"
#include "ttt/session/practice.h"
#include "ttt/terminal/report.h"
#include "visit.h"

/** Progress is shown to a person who has waited for so long. */
enum { PATIENCE_MS = 1000 };

/** Returns when progress is to be shown, for a wait that begins now. A script is shown none. */
static int64_t end_of_patience(const TttConsole *console) {
    return console->is_interactive ? ttt_system_now_ms() + PATIENCE_MS : TTT_NEVER;
}

/** Tells of a review's progress, once for each tenth. */
static void tell_progress(const TttShell *shell, const TttReview *review, int *tenths_told) {
    enum { TENTHS = 10 };
    const int count = review->game.move_count;
    if (count > 0 && review->done * TENTHS / count > *tenths_told) {
        *tenths_told = review->done * TENTHS / count;
        ttt_shell_say(
            shell,
            ttt_text(_("Reviewing: %d of %d. Press Enter to stop."), review->done, count).text);
    }
}

/**
 * Leaves any exercise, and returns the game's review; or NULL if it is refused, or the game changes
 * meanwhile. A person who is kept waiting sees its progress, and can stop it.
 */
static const TttReview *await_review(TttShell *shell) {
    TttConsole *console = &shell->console;
    const int64_t patience_end = end_of_patience(console);
    int tenths_told = -1;
    bool is_stopped = false;
    ttt_shell_leave_exercise(shell);
    if (!ttt_shell_do(shell, TTT_DO_REVIEW, 0)) {
        return NULL;
    }
    TttAdvice advice = ttt_session_situation(shell->session).advice;
    while (advice.review_progress == TTT_WORKING && !is_stopped && !console->has_ended) {
        if (ttt_system_now_ms() < patience_end) {
            ttt_console_wait(console, patience_end);
        } else {
            tell_progress(shell, advice.review, &tenths_told);
            is_stopped = ttt_console_wait_for_enter(console, TTT_NEVER);
        }
        advice = ttt_session_situation(shell->session).advice;
    }
    ttt_shell_do(shell, TTT_DO_STOP_REVIEW, 0);
    advice = ttt_session_situation(shell->session).advice;
    ttt_shell_note(shell, ttt_describe_stop(&advice).text);
    return advice.review;
}

/** Returns the move most worth another try: the turning point, the first mistake, or -1. */
static int find_retry(const TttShell *shell, const TttReview *review) {
    if (ttt_session_suggests_retry(shell->session, review->turning_point)) {
        return review->turning_point;
    }
    for (int index = 0; index < review->game.move_count; index++) {
        if (review->is_judged[index] && ttt_grade_is_mistake(review->moves[index].grade) &&
            ttt_session_suggests_retry(shell->session, index)) {
            return index;
        }
    }
    return -1;
}

/** The moves of a review's lessons, without the praise, in the order of their numbers. */
typedef struct {
    int count;
    int indexes[TTT_PLAYER_COUNT * TTT_MOST_LESSONS];
} Tasks;

/** Returns the lessons that have a better move to find. */
static Tasks tasks_of(const TttShell *shell, const TttReview *review) {
    const TttLessons lessons = ttt_lessons_for(review, ttt_session_names(shell->session));
    Tasks tasks = {0};
    for (int place = 0; place < lessons.count; place++) {
        if (!lessons.of[place].is_praise) {
            tasks.indexes[tasks.count++] = lessons.of[place].index;
        }
    }
    return tasks;
}

/** Says which move is most worth another try, if any is. */
static void suggest_retry(const TttShell *shell, const TttReview *review) {
    const int index = find_retry(shell, review);
    if (index >= 0) {
        ttt_shell_say(shell,
                      ttt_text(_("Type “retry %d” to try that move again."), index + 1).text);
    }
}

void ttt_lessons_review(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttReview *review = await_review(shell);
    const TttNames names = ttt_session_names(shell->session);
    if (review == NULL) {
        return;
    }
    if (!shell->console.is_interactive) {
        ttt_report_review(shell->console.output, review, names);
        suggest_retry(shell, review);
        return;
    }
    ttt_report_lessons(shell->console.output, review, names);
    if (tasks_of(shell, review).count > 0) {
        // TRANSLATORS: "lesson 1" and "moves" are commands, and stay in English.
        ttt_shell_say(shell,
                      _("Type “lesson 1” to find a better move, or moves to see every move."));
    } else if (review->done > 0) {
        // TRANSLATORS: "moves" is a command, and stays in English.
        ttt_shell_say(shell, _("Type moves to see every move."));
    }
}

void ttt_lessons_list_moves(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttReview *review = await_review(shell);
    if (review != NULL) {
        ttt_report_moves(shell->console.output, review, ttt_session_names(shell->session));
        suggest_retry(shell, review);
    }
}

/** Asks for the number of a move, with the first that is worth a retry as an example. */
static void ask_for_move(const TttShell *shell, int move_count) {
    int index = 0;
    while (index < move_count && !ttt_session_suggests_retry(shell->session, index)) {
        index++;
    }
    // TRANSLATORS: "retry" is a command, and stays in English.
    const char *format = _("Name a move from 1 to %d, as in “retry %d”.");
    ttt_shell_say(shell, index < move_count ? ttt_text(format, move_count, index + 1).text
                                            : _("There is no move to try again yet."));
}

void ttt_lessons_retry(TttShell *shell, const char *argument) {
    ttt_shell_leave_exercise(shell);
    const int move_count = ttt_session_game(shell->session)->board.move_count;
    int64_t number = 0;
    if (*argument == '\0') {
        const TttReview *review = await_review(shell);
        if (review == NULL) {
            return;
        }
        number = find_retry(shell, review) + 1;
    } else if (!ttt_number_parse(argument, 1, move_count, &number)) {
        number = 0;
    }
    if (number == 0 && move_count > 0) {
        ask_for_move(shell, move_count);
    } else if (ttt_shell_do(shell, TTT_DO_RETRY, (int)number - 1)) {
        ttt_shell_introduce_exercise(shell);
    }
}

/** Returns the number of the lesson after an exercise's; 1 after the last, or for any other. */
static int number_after(const Tasks *tasks, const TttExercise *exercise) {
    const bool is_lesson = exercise->kind == TTT_EXERCISE_LESSON && exercise->position == 0;
    for (int number = 1; is_lesson && number < tasks->count; number++) {
        if (tasks->indexes[number - 1] == exercise->move_index) {
            return number + 1;
        }
    }
    return 1;
}

void ttt_lessons_start(TttShell *shell, const char *argument) {
    const TttExercise last = ttt_session_situation(shell->session).exercise;
    const TttReview *review = await_review(shell);
    if (review == NULL) {
        return;
    }
    const Tasks tasks = tasks_of(shell, review);
    int64_t number = number_after(&tasks, &last);
    if (tasks.count == 0) {
        ttt_shell_say(shell, _("The review has no lesson with a better move to find."));
    } else if (*argument != '\0' && !ttt_number_parse(argument, 1, tasks.count, &number)) {
        // TRANSLATORS: "lesson 1" is a command, and stays in English.
        const char *format = _("Name a lesson from 1 to %d, as in “lesson 1”.");
        ttt_shell_say(shell, ttt_text(format, tasks.count).text);
    } else if (ttt_shell_do(shell, TTT_DO_LESSON, tasks.indexes[number - 1])) {
        ttt_shell_say(shell, ttt_text(_("Lesson %d of %d."), (int)number, tasks.count).text);
        ttt_shell_introduce_exercise(shell);
    }
}

void ttt_lessons_go_on(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttSituation situation = ttt_session_situation(shell->session);
    if (situation.exercise.kind != TTT_EXERCISE_LESSON) {
        ttt_shell_do(shell, TTT_DO_NEXT_LEVEL, 0);
    } else if (situation.exercise.position == 0) {
        ttt_lessons_start(shell, "");
    } else if (ttt_situation_allows(&situation, TTT_DO_AGAIN)) {
        ttt_shell_do(shell, TTT_DO_AGAIN, 0);
    } else {
        ttt_shell_say(shell, _("That was the last position."));
        ttt_shell_leave_exercise(shell);
    }
}

/** Returns what a person's games show. One who is kept waiting sees the progress, and can stop it.
 */
static TttPractice await_slips(TttShell *shell, const char *name) {
    TttConsole *console = &shell->console;
    const int64_t patience_end = end_of_patience(console);
    int games_told = -1;
    bool is_stopped = false;
    ttt_session_find_slips(shell->session, name);
    TttPractice practice = ttt_session_practice(shell->session);
    while (practice.progress == TTT_WORKING && !is_stopped && !console->has_ended) {
        if (ttt_system_now_ms() < patience_end) {
            ttt_console_wait(console, patience_end);
        } else {
            const TttText line =
                ttt_text("%s %s", practice.summary.text, _("Press Enter to stop."));
            ttt_shell_note(shell, practice.games_done > games_told ? line.text : "");
            games_told = practice.games_done;
            is_stopped = ttt_console_wait_for_enter(console, TTT_NEVER);
        }
        practice = ttt_session_practice(shell->session);
    }
    return practice;
}

void ttt_lessons_practise(TttShell *shell, const char *argument) {
    TttName name = ttt_session_person(shell->session);
    TttText why = {0};
    if (!ttt_visit_may_leave(shell)) {
        return;
    }
    if (*argument != '\0' && ttt_name_parse(argument, "", &name, &why) != TTT_NAME_OK) {
        ttt_shell_say(shell, why.text);
        return;
    }
    const TttPractice practice = await_slips(shell, name.text);
    if (practice.progress == TTT_READY) {
        ttt_shell_note(shell, practice.slip != TTT_NO_SLIP ? practice.title.text : "");
        ttt_shell_say(shell, practice.summary.text);
        ttt_shell_note(shell, practice.advice.text);
    }
    if (ttt_session_start_practice(shell->session)) {
        ttt_shell_introduce_exercise(shell);
        // TRANSLATORS: "next" is a command, and stays in English.
        ttt_shell_note(shell,
                       practice.position_count > 1 ? _("Type next to skip a position.") : "");
    }
    ttt_session_stop_finding_slips(shell->session);
}
