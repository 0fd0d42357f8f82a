/* Hints, values, reviews and exercises at the prompt. */
#include "coaching.h"

#include "rule_words.h"
#include "ttt/core/cell.h"
#include "ttt/core/number.h"
#include "ttt/terminal/report.h"

enum { POLL_MS = 20, PATIENCE_MS = 1000, USUAL_PUZZLE_MOVES = 2 };

void ttt_coaching_hint(TttSitting *sitting, const char *argument TTT_UNUSED) {
    TttText why = {0};
    if (!ttt_session_ask_hint(sitting->session, &why)) {
        ttt_sitting_say(sitting, why.text);
        return;
    }
    ttt_sitting_wait(sitting);
    const TttHint *hint = ttt_session_hint(sitting->session);
    TttReason reason = hint->reason;
    // TRANSLATORS: one or two sentences that name a move and explain it.
    reason.sentence = ttt_text(_("Hint: %s"), hint->reason.sentence.text);
    ttt_sitting_give_reason(sitting, ttt_session_game(sitting->session)->board.rules, &reason);
    if (hint->judgement.verdict.value == TTT_WIN && hint->judgement.verdict.plies > 1 &&
        ttt_session_mode(sitting->session) == TTT_MODE_GAME) {
        ttt_sitting_say(sitting, _("Type show to see how the win goes."));
    }
}

void ttt_coaching_values(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_session_want_values(sitting->session, true);
    ttt_sitting_wait(sitting);
    const TttMoveValues *values = ttt_session_values(sitting->session);
    const TttRules rules = ttt_session_game(sitting->session)->board.rules;
    if (values != NULL) {
        ttt_report_values(&sitting->console.output, rules, values);
        ttt_report_traps(&sitting->console.output, rules, ttt_session_traps(sitting->session));
    } else if (ttt_session_mode(sitting->session) == TTT_MODE_PUZZLE) {
        ttt_sitting_say(sitting, _("That would give the answer away. Type hint if you want it."));
    } else {
        ttt_sitting_say(sitting, _("There are no moves to judge here."));
    }
    ttt_session_want_values(sitting->session, false);
}

/** Returns the proven win for either side on the board; or says that there is none, with NULL. */
static const TttProvenLine *await_win(TttSitting *sitting) {
    const TttBoard *board = &ttt_session_game(sitting->session)->board;
    const TttProvenLine *win = NULL;
    if (ttt_session_mode(sitting->session) == TTT_MODE_PUZZLE) {
        ttt_sitting_say(sitting, _("That would give the answer away. Type hint if you want it."));
        return NULL;
    }
    if (board->status == TTT_PLAYING) {
        ttt_session_ask_win(sitting->session, board);
        ttt_sitting_wait(sitting);
        win = ttt_session_win(sitting->session);
    }
    if (win == NULL || win->length == 0) {
        ttt_sitting_say(sitting, _("No win is proven from here."));
        return NULL;
    }
    return win;
}

/** Returns who wins a proven line that starts from a board. */
static TttMark winner_of(const TttBoard *board, const TttProvenLine *win) {
    return win->verdict.value == TTT_WIN ? board->turn : ttt_mark_other(board->turn);
}

void ttt_coaching_show_win(TttSitting *sitting, const char *argument TTT_UNUSED) {
    const TttBoard *board = &ttt_session_game(sitting->session)->board;
    const TttProvenLine *win = await_win(sitting);
    if (win == NULL) {
        return;
    }
    TttText moves = {0};
    for (int index = 0; index < win->length; index++) {
        const TttMark mover = index % 2 == 0 ? board->turn : ttt_mark_other(board->turn);
        moves =
            ttt_text("%s%s%d. %c %s", moves.text, index > 0 ? ", " : "", index + 1,
                     ttt_mark_letter(mover), ttt_cell_name(board->rules, win->moves[index]).text);
    }
    // TRANSLATORS: X or O, and a list of numbered moves.
    ttt_sitting_say(
        sitting,
        ttt_text(_("How %c wins: %s"), ttt_mark_letter(winner_of(board, win)), moves.text).text);
    ttt_sitting_say(sitting, _("Type defend to try another defence."));
}

/** Says how to leave the exercise that has just begun, and has its board shown. */
static void begin_practice(TttSitting *sitting) {
    ttt_sitting_say(sitting, sitting->has_game
                                 ? _("This is practice. Type “back” to return to the game.")
                                 : _("Type hint for help, or new for a game."));
    sitting->has_changed = true;
}

void ttt_coaching_defend(TttSitting *sitting, const char *argument TTT_UNUSED) {
    const TttBoard board = ttt_session_game(sitting->session)->board;
    const TttProvenLine *win = await_win(sitting);
    if (win != NULL) {
        ttt_session_try_defence(sitting->session, &board, ttt_mark_other(winner_of(&board, win)));
        begin_practice(sitting);
    }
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
    if (ttt_console_await_enter(&sitting->console, POLL_MS)) {
        ttt_session_cancel_review(sitting->session);
    }
}

/** Returns the game's review. A person who is kept waiting sees its progress, and can stop it. */
static const TttReview *await_review(TttSitting *sitting) {
    const int64_t patience_end = ttt_system_now_ms() + PATIENCE_MS;
    int tenths_told = -1;
    ttt_session_ask_review(sitting->session);
    while (sitting->console.is_interactive && !ttt_system_is_interrupted() &&
           ttt_session_review_progress(sitting->session) == TTT_WORKING) {
        if (ttt_system_now_ms() < patience_end ||
            ttt_session_review(sitting->session)->game.move_count == 0) {
            ttt_system_sleep_ms(POLL_MS);
        } else {
            follow_review(sitting, &tenths_told);
        }
        ttt_session_poll(sitting->session);
    }
    ttt_sitting_wait(sitting);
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

void ttt_coaching_review(TttSitting *sitting, const char *argument TTT_UNUSED) {
    leave_exercise(sitting);
    const TttReview *review = await_review(sitting);
    const int lesson = find_lesson(review);
    ttt_report_review(&sitting->console.output, review, ttt_session_names(sitting->session));
    if (lesson >= 0) {
        ttt_sitting_say(sitting,
                        ttt_text(_("Type “retry %d” to try that move again."), lesson + 1).text);
    }
}

void ttt_coaching_retry(TttSitting *sitting, const char *argument) {
    leave_exercise(sitting);
    const int move_count = ttt_session_game(sitting->session)->board.move_count;
    int64_t number = *argument == '\0' ? find_lesson(await_review(sitting)) + 1 : 0;
    if (number > 0 || ttt_number_parse(argument, 1, move_count, &number)) {
        ttt_session_retry(sitting->session, (int)number - 1);
        begin_practice(sitting);
    } else if (move_count == 0) {
        ttt_sitting_say(sitting, _("There is no move to try again yet."));
    } else {
        ttt_sitting_say(sitting,
                        ttt_text(_("Name a move from 1 to %d, as in “retry 1”."), move_count).text);
    }
}

void ttt_coaching_await_puzzle(TttSitting *sitting) {
    const TttExercise *puzzle = ttt_session_exercise(sitting->session);
    if (puzzle->state == TTT_EXERCISE_PREPARING) {
        ttt_sitting_say(sitting, puzzle->comment.text);
    }
    ttt_sitting_wait(sitting);
    if (puzzle->state == TTT_EXERCISE_UNAVAILABLE) {
        ttt_sitting_say(sitting, puzzle->comment.text);
        ttt_session_leave_exercise(sitting->session);
    } else {
        ttt_sitting_tell_rules(sitting, ttt_session_game(sitting->session)->board.rules);
        begin_practice(sitting);
    }
}

/** Reads "N", and the game or board that may follow it. What is not said stays as it is. */
static bool parse_puzzle(const char *argument, int64_t *win_in, TttRules *rules) {
    TttText words = ttt_text("%s", argument);
    TttText why = {0};
    char *rest = words.text;
    const bool has_length = *argument != '\0' && !ttt_words_name_game(argument);
    return (!has_length ||
            ttt_number_parse(ttt_reader_take_word(&rest), 1, TTT_PUZZLE_MOST_MOVES, win_in)) &&
           ttt_words_read_rules(rest, rules, &why);
}

void ttt_coaching_puzzle(TttSitting *sitting, const char *argument) {
    TttRules rules = ttt_session_game(sitting->session)->board.rules;
    int64_t win_in = USUAL_PUZZLE_MOVES;
    if (!parse_puzzle(argument, &win_in, &rules)) {
        const int longest = ttt_puzzle_longest(rules);
        const char *format =
            _("Ask for 1 to %d moves: “puzzle 2”, or “puzzle 3 6x6 4” for 4 in a row on 6x6.");
        ttt_sitting_say(sitting, ttt_text(format, longest > 0 ? longest : 1).text);
        return;
    }
    sitting->has_changed = ttt_session_mode(sitting->session) != TTT_MODE_GAME;
    ttt_session_start_puzzle(sitting->session, rules, (int)win_in,
                             ttt_session_person(sitting->session).text);
    ttt_coaching_await_puzzle(sitting);
}

void ttt_coaching_daily(TttSitting *sitting, const char *argument) {
    TttDay day = ttt_daily_today();
    if (*argument != '\0' && !ttt_text_is_keyword(argument, "today") &&
        !ttt_daily_parse(argument, &day)) {
        ttt_sitting_say(sitting, _("Type daily, or add a date: “daily 2026-12-31”."));
        return;
    }
    ttt_session_start_daily(sitting->session, day, ttt_session_person(sitting->session).text);
    ttt_coaching_await_puzzle(sitting);
}

void ttt_coaching_back(TttSitting *sitting, const char *argument TTT_UNUSED) {
    leave_exercise(sitting);
    if (!sitting->has_changed) {
        ttt_sitting_say(sitting, _("You are in the game already."));
    }
}
