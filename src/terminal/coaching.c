/* The commands that call on the coach. */
#include "sitting.h"
#include "ttt/core/number.h"
#include "ttt/core/system.h"
#include "ttt/terminal/report.h"

enum { POLL_MS = 20, PATIENCE_MS = 1000, USUAL_PUZZLE_MOVES = 2 };

/** The numbers after "puzzle", in their order. */
enum { PUZZLE_MOVES, PUZZLE_WIDTH, PUZZLE_HEIGHT, PUZZLE_LINE, PUZZLE_NUMBER_COUNT };

void ttt_sitting_hint(TttSitting *sitting, const char *argument __attribute__((unused))) {
    TttText why = {0};
    if (!ttt_session_ask_hint(sitting->session, &why)) {
        ttt_sitting_say(sitting, why.text);
        return;
    }
    ttt_session_wait(sitting->session);
    const TttHint *hint = ttt_session_hint(sitting->session);
    // TRANSLATORS: one or two sentences that name a move and explain it.
    ttt_sitting_say(sitting, ttt_text(_("Hint: %s"), hint->reason.sentence.text).text);
}

void ttt_sitting_values(TttSitting *sitting, const char *argument __attribute__((unused))) {
    ttt_session_want_values(sitting->session, true);
    ttt_session_wait(sitting->session);
    const TttMoveValues *values = ttt_session_values(sitting->session);
    if (values != NULL) {
        ttt_report_values(&sitting->console.output, ttt_session_game(sitting->session)->board.rules,
                          values);
    } else {
        ttt_sitting_say(sitting, _("There are no moves to judge here."));
    }
    ttt_session_want_values(sitting->session, false);
}

/** Waits a moment for a review, and tells of each tenth that is done. Enter stops the review. */
static void follow_review(TttSitting *sitting, int *tenths_told) {
    enum { TENTHS = 10 };
    const TttReview *review = ttt_session_review(sitting->session);
    const int tenths = review->done * TENTHS / review->game.move_count;
    if (tenths > *tenths_told) {
        *tenths_told = tenths;
        ttt_sitting_say(sitting, ttt_text(_("Reviewing: %d of %d. Press Enter to stop."),
                                          review->done, review->game.move_count)
                                     .text);
        (void)fflush(sitting->console.output.stream);
    }
    if (ttt_system_wait_for_input(sitting->console.reader.stream, POLL_MS)) {
        ttt_reader_next(&sitting->console.reader);
        ttt_session_cancel_review(sitting->session);
    }
}

/** Returns the game's review. A person who is kept waiting sees its progress, and can stop it. */
static const TttReview *await_review(TttSitting *sitting) {
    const int64_t patience_end = ttt_system_now_ms() + PATIENCE_MS;
    int tenths_told = -1;
    ttt_session_ask_review(sitting->session);
    while (sitting->console.is_interactive &&
           ttt_session_review_progress(sitting->session) == TTT_WORKING) {
        if (ttt_system_now_ms() < patience_end ||
            ttt_session_review(sitting->session)->game.move_count == 0) {
            ttt_system_sleep_ms(POLL_MS);
        } else {
            follow_review(sitting, &tenths_told);
        }
        ttt_session_poll(sitting->session);
    }
    ttt_session_wait(sitting->session);
    return ttt_session_review(sitting->session);
}

/** Returns the move most worth another try: the turning point, the first mistake, or -1. */
static int find_lesson(const TttReview *review) {
    for (int index = 0; index < review->game.move_count && review->turning_point < 0; index++) {
        if (review->is_judged[index] && ttt_grade_is_mistake(review->moves[index].grade)) {
            return index;
        }
    }
    return review->turning_point;
}

/** Brings the game back, if a retry or a puzzle has taken its place. */
static void leave_exercise(TttSitting *sitting) {
    sitting->has_changed = ttt_session_mode(sitting->session) != TTT_MODE_GAME;
    ttt_session_leave_exercise(sitting->session);
}

void ttt_sitting_review(TttSitting *sitting, const char *argument __attribute__((unused))) {
    leave_exercise(sitting);
    const TttReview *review = await_review(sitting);
    const int lesson = find_lesson(review);
    ttt_report_review(&sitting->console.output, review, ttt_session_names(sitting->session));
    if (lesson >= 0) {
        ttt_sitting_say(sitting,
                        ttt_text(_("Type “retry %d” to try that move again."), lesson + 1).text);
    }
}

void ttt_sitting_retry(TttSitting *sitting, const char *argument) {
    leave_exercise(sitting);
    const int move_count = ttt_session_game(sitting->session)->board.move_count;
    int64_t number = *argument == '\0' ? find_lesson(await_review(sitting)) + 1 : 0;
    if (number > 0 || ttt_number_parse(argument, 1, move_count, &number)) {
        ttt_session_retry(sitting->session, (int)number - 1);
        ttt_sitting_say(sitting, _("This is practice. Type “back” to return to the game."));
        sitting->has_changed = true;
    } else if (move_count == 0) {
        ttt_sitting_say(sitting, _("There is no move to try again yet."));
    } else {
        ttt_sitting_say(sitting,
                        ttt_text(_("Name a move from 1 to %d, as in “retry 1”."), move_count).text);
    }
}

/** Reads "N", "N SIDE", "N WxH" or "N WxH K". What is not said stays as it is. */
static bool parse_puzzle(const char *argument, int *win_in, TttRules *rules) {
    // With commas for its blanks, the argument is a plain list of numbers.
    TttText words = ttt_text("%s", argument);
    TttText list = {0};
    for (char *rest = words.text; *rest != '\0';) {
        list = ttt_text("%s%s%s", list.text, list.text[0] != '\0' ? "," : "",
                        ttt_reader_take_word(&rest));
    }
    int numbers[PUZZLE_NUMBER_COUNT] = {*win_in};
    const int count = ttt_number_parse_list(list.text, ",xX", numbers, PUZZLE_NUMBER_COUNT);
    if (count > PUZZLE_WIDTH) {
        *rules = ttt_rules_for_size(numbers[PUZZLE_WIDTH],
                                    numbers[count > PUZZLE_HEIGHT ? PUZZLE_HEIGHT : PUZZLE_WIDTH]);
        rules->line = count > PUZZLE_LINE ? numbers[PUZZLE_LINE] : rules->line;
    }
    *win_in = numbers[PUZZLE_MOVES];
    return (count > 0 || *argument == '\0') && *win_in >= 1 && *win_in <= TTT_PUZZLE_MOST_MOVES &&
           ttt_rules_are_valid(*rules);
}

/** Returns the name of the person at the keyboard, or an empty one. */
static TttName solver_of(const TttRecord *game) {
    const TttPlayer *mover = &game->players[game->board.turn];
    const TttPlayer *other = &game->players[ttt_mark_other(game->board.turn)];
    const TttPlayer *person = mover->is_computer ? other : mover;
    return person->is_computer ? (TttName){0} : person->name;
}

void ttt_sitting_puzzle(TttSitting *sitting, const char *argument) {
    const TttRecord *game = ttt_session_game(sitting->session);
    const TttName solver = solver_of(game);
    TttRules rules = game->board.rules;
    int win_in = USUAL_PUZZLE_MOVES;
    if (!parse_puzzle(argument, &win_in, &rules)) {
        ttt_sitting_say(
            sitting,
            ttt_text(
                _("Ask for 1 to %d moves: “puzzle 2”, or “puzzle 3 6x6 4” for 4 in a row on 6x6."),
                TTT_PUZZLE_MOST_MOVES)
                .text);
        return;
    }
    const bool was_in_game = ttt_session_mode(sitting->session) == TTT_MODE_GAME;
    ttt_session_start_puzzle(sitting->session, rules, win_in, solver.text);
    ttt_sitting_say(sitting, ttt_session_exercise(sitting->session)->comment.text);
    (void)fflush(sitting->console.output.stream);
    ttt_session_wait(sitting->session);
    const TttExercise *puzzle = ttt_session_exercise(sitting->session);
    if (puzzle->state == TTT_EXERCISE_UNAVAILABLE) {
        ttt_sitting_say(sitting, puzzle->comment.text);
        ttt_session_leave_exercise(sitting->session);
        sitting->has_changed = !was_in_game;
    } else {
        ttt_sitting_say(sitting, ttt_sitting_describe_rules(rules).text);
        ttt_sitting_say(sitting, _("This is practice. Type “back” to return to the game."));
        sitting->has_changed = true;
    }
}

void ttt_sitting_back(TttSitting *sitting, const char *argument __attribute__((unused))) {
    leave_exercise(sitting);
    if (!sitting->has_changed) {
        ttt_sitting_say(sitting, _("You are in the game already."));
    }
}
