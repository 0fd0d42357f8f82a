/* The commands that can be typed in place of a move, and what they print. */
#include "commands.h"

#include "days.h"
#include "lessons.h"
#include "link.h"
#include "rule_words.h"
#include "setup.h"
#include "study.h"
#include "ttt/coach/puzzle.h"
#include "ttt/core/number.h"
#include "ttt/session/exchange.h"
#include "ttt/terminal/report.h"
#include "visit.h"

enum { USUAL_PUZZLE_MOVES = 2 };

/** Asks the coach, and waits for the answer. Returns false if there is none. */
static bool consult(TttShell *shell, TttCommandKind kind) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const char *refusal = situation.refusals[kind];
    const TttExerciseKind exercise = situation.exercise.kind;
    if (refusal != NULL && kind != TTT_DO_HINT &&
        (exercise == TTT_EXERCISE_PUZZLE || exercise == TTT_EXERCISE_LESSON)) {
        ttt_shell_say(shell, ttt_text("%s %s", refusal, _("Type hint if you want it.")).text);
        return false;
    }
    // A flag may fall meanwhile, or a room's next game begin.
    return ttt_shell_do(shell, kind, 0) && ttt_console_wait_for_answers(&shell->console) &&
           ttt_session_situation(shell->session).version == situation.version;
}

/** Prints the best move, and why. */
static void give_hint(TttShell *shell, const char *argument TTT_UNUSED) {
    if (!consult(shell, TTT_DO_HINT)) {
        return;
    }
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttHint *hint = situation.advice.hint;
    TttReason reason = hint->reason;
    // TRANSLATORS: one or two sentences that name a move and explain it.
    reason.sentence = ttt_text(_("Hint: %s"), hint->reason.sentence.text);
    ttt_shell_give_reason(shell, ttt_session_game(shell->session)->board.rules, &reason);
    if (hint->judgement.verdict.value == TTT_WIN && hint->judgement.verdict.plies > 1 &&
        situation.exercise.kind == TTT_NO_EXERCISE && situation.instruction.text[0] == '\0') {
        ttt_shell_say(shell, _("Type show to see how the win goes."));
    }
}

/** Prints what every move is worth. */
static void show_values(TttShell *shell, const char *argument TTT_UNUSED) {
    if (!consult(shell, TTT_DO_SHOW_VALUES)) {
        ttt_shell_do(shell, TTT_DO_HIDE_VALUES, 0);
        return;
    }
    const TttAdvice advice = ttt_session_situation(shell->session).advice;
    const TttRules rules = ttt_session_game(shell->session)->board.rules;
    if (advice.values != NULL) {
        ttt_report_values(shell->console.output, rules, advice.values);
        ttt_report_traps(shell->console.output, rules, advice.traps);
    } else {
        ttt_shell_say(shell, _("There are no moves to judge here."));
    }
    ttt_shell_do(shell, TTT_DO_HIDE_VALUES, 0);
}

/** Returns the proven win for either side on the board; or says that there is none, with NULL. */
static const TttProvenLine *await_win(TttShell *shell) {
    if (!consult(shell, TTT_DO_SHOW_WIN)) {
        return NULL;
    }
    const TttProvenLine *win = ttt_session_situation(shell->session).advice.win;
    ttt_shell_note(shell, win->length > 0 ? "" : _("No win is proven from here."));
    return win->length > 0 ? win : NULL;
}

/** Returns who wins a proven line that starts from a board. */
static TttMark winner_of(const TttBoard *board, const TttProvenLine *win) {
    return win->verdict.value == TTT_WIN ? board->turn : ttt_mark_other(board->turn);
}

/** Prints the moves of a proven win for either side. */
static void show_win(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttBoard *board = &ttt_session_game(shell->session)->board;
    const TttProvenLine *win = await_win(shell);
    if (win == NULL) {
        return;
    }
    TttText moves = {0};
    for (int index = 0; index < win->length; index++) {
        const TttMark mover = index % 2 == 0 ? board->turn : ttt_mark_other(board->turn);
        const TttCellName cell = ttt_cell_name(board->rules, win->moves[index]);
        ttt_text_join(&moves, ", ",
                      ttt_text("%d. %c %s", index + 1, ttt_mark_letter(mover), cell.text).text);
    }
    // TRANSLATORS: X or O, and a list of numbered moves.
    ttt_shell_say(
        shell,
        ttt_text(_("How %c wins: %s"), ttt_mark_letter(winner_of(board, win)), moves.text).text);
    ttt_shell_say(shell, _("Type defend to try another defence."));
}

/** Lets the person take the losing side of a proven win. */
static void defend(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttBoard board = ttt_session_game(shell->session)->board;
    const TttProvenLine *win = await_win(shell);
    if (win != NULL) {
        ttt_session_try_defence(shell->session, &board, ttt_mark_other(winner_of(&board, win)));
        ttt_shell_introduce_exercise(shell);
    }
}

void ttt_commands_await_puzzle(TttShell *shell) {
    TttExercise puzzle = ttt_session_situation(shell->session).exercise;
    ttt_shell_note(shell, puzzle.state == TTT_EXERCISE_PREPARING ? puzzle.comment.text : "");
    if (!ttt_console_wait_for_answers(&shell->console)) {
        return;
    }
    const TttSituation situation = ttt_session_situation(shell->session);
    puzzle = situation.exercise;
    if (situation.room.call != NULL) {
        ttt_shell_say(shell, situation.room.call);
    } else if (puzzle.state == TTT_EXERCISE_UNAVAILABLE) {
        ttt_shell_say(shell, puzzle.comment.text);
        ttt_shell_leave_exercise(shell);
        // The game is back as it was, so there is nothing new to show.
        shell->shown_version = ttt_session_situation(shell->session).version;
    } else {
        ttt_shell_note(shell, puzzle.is_daily ? puzzle.title.text : "");
        ttt_shell_tell_rules(shell, ttt_session_game(shell->session)->board.rules);
        ttt_shell_introduce_exercise(shell);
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

/** Sets a puzzle: "N" for a win in N on this board; a game or a board may follow. */
static void start_puzzle(TttShell *shell, const char *argument) {
    TttRules rules = ttt_session_game(shell->session)->board.rules;
    int64_t win_in = USUAL_PUZZLE_MOVES;
    if (!ttt_visit_may_leave(shell)) {
        return;
    }
    if (!parse_puzzle(argument, &win_in, &rules)) {
        const int longest = ttt_puzzle_longest(rules);
        const char *format =
            _("Ask for 1 to %d moves: “puzzle 2”, or “puzzle 3 6x6 4” for 4 in a row on 6x6.");
        ttt_shell_say(shell, ttt_text(format, longest > 0 ? longest : 1).text);
        return;
    }
    shell->must_show = ttt_session_situation(shell->session).exercise.kind != TTT_NO_EXERCISE;
    ttt_session_start_puzzle(shell->session, rules, (int)win_in,
                             ttt_session_person(shell->session).text);
    ttt_commands_await_puzzle(shell);
}

/** Sets the puzzle of a date, or today's. */
static void start_daily(TttShell *shell, const char *argument) {
    TttDay day = ttt_daily_today();
    if (!ttt_visit_may_leave(shell)) {
        return;
    }
    if (*argument != '\0' && !ttt_text_is_keyword(argument, "today") &&
        !ttt_daily_parse(argument, &day)) {
        ttt_shell_say(shell, _("Type daily, or add a date: “daily 2026-12-31”."));
        return;
    }
    ttt_session_start_daily(shell->session, day, ttt_session_person(shell->session).text);
    ttt_commands_await_puzzle(shell);
}

/** Starts a new game under the same rules or others: between the same players, if they are here. */
static void start_new(TttShell *shell, const char *argument) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const bool has_game = situation.has_game;
    if (!ttt_visit_may_leave(shell)) {
        return;
    }
    TttRules rules =
        has_game ? ttt_session_own_game(shell->session)->board.rules : shell->launch.rules;
    TttText why = {0};
    if (!ttt_words_read_rules(argument, &rules, &why)) {
        ttt_shell_say(shell, why.text);
    } else if (situation.room.stage != TTT_NO_ROOM) {
        shell->launch.rules = rules;
        ttt_visit_decline_more(shell);
        ttt_session_abandon(shell->session);
    } else if (has_game) {
        ttt_session_restart(shell->session, rules);
        ttt_shell_introduce(shell);
    } else {
        shell->launch.rules = rules;
        ttt_shell_leave_exercise(shell);
    }
}

/** Opens a game file or a file that holds a position, or offers to follow an invitation. */
static void open_file(TttShell *shell, const char *name) {
    const TttRecord *game = ttt_session_own_game(shell->session);
    TttPositionContext context = shell->launch.context;
    context.on_screen = game->board.rules;
    TttPath path = {0};
    TttText note = {0};
    if (*name == '\0') {
        ttt_shell_say(shell, _("Name a file, as in “open game.sgf”."));
    } else if (ttt_visit_may_leave(shell) &&
               !ttt_setup_take_invitation(&shell->console, name, &shell->launch) &&
               ttt_shell_find_path(shell, name, &path)) {
        const bool is_open =
            ttt_session_open_file(shell->session, path.text, context, game->players, &note);
        ttt_shell_note(shell, note.text);
        if (is_open) {
            ttt_shell_introduce(shell);
        }
    }
}

/** Prints the stored scores: of all games together, or of one. */
static void show_scores(TttShell *shell, const char *argument) {
    TttGameKind game = TTT_GAME_CLASSIC;
    if (*argument != '\0' && !ttt_game_parse(argument, &game)) {
        ttt_shell_say(shell, _("Type scores, or add a game: “scores ultimate”."));
    } else if (ttt_report_scores(shell->console.output, shell->launch.store,
                                 *argument != '\0' ? (int)game : TTT_ALL_GAMES) == 0) {
        ttt_shell_say(shell, _("No game has been finished yet."));
    }
}

/** Prints how many puzzles have been solved: in the game on the board or another, and in all. */
static void show_solved(TttShell *shell, const char *argument) {
    TttRules rules = ttt_session_game(shell->session)->board.rules;
    TttText why = {0};
    const bool is_read = ttt_words_read_rules(argument, &rules, &why);
    ttt_shell_say(shell, is_read ? ttt_describe_solved(shell->launch.store, rules).text : why.text);
}

/** Explains the game on the board. */
static void show_rules(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttRules rules = ttt_session_game(shell->session)->board.rules;
    ttt_shell_say(shell, ttt_rules_label(rules).text);
    ttt_shell_say(shell, ttt_describe_rules(rules).text);
}

/** Prints the invitation to the game on two devices. */
static void show_link(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttRoomView room = ttt_session_situation(shell->session).room;
    if (room.stage == TTT_NO_ROOM) {
        ttt_shell_say(shell, _("This game has no link. Start one with --invite."));
    } else if (room.stage == TTT_ROOM_OPENING) {
        ttt_shell_say(shell, room.status.text);
    } else {
        ttt_link_print_code(shell->console.output, &room);
        ttt_link_print(shell->console.output, &room);
    }
}

// The help is in the table of commands, and lists that table.
static TttShellAction help;

static const TttShellCommand COMMANDS[] = {
    {"undo", "", N_("Take a move back. On two devices, ask to."), .kind = TTT_DO_UNDO},
    {"redo", "", N_("Put it back again."), .kind = TTT_DO_REDO},
    {"resign", "", N_("Give the game up."), .kind = TTT_DO_RESIGN},
    {"tie", "", N_("Offer the other person a tie."), .kind = TTT_DO_TIE},
    {"accept", "", N_("Accept the other person's offer."), .kind = TTT_DO_ACCEPT},
    {"decline", "", N_("Decline it."), .kind = TTT_DO_DECLINE},
    {"link", "", N_("Show the link to a game on two devices."), .run = show_link},
    {"withdraw", "", N_("Take back an invitation that nobody has followed."),
     .kind = TTT_DO_UNINVITE},
    {"new", "[GAME] [WxH [K]]", N_("Start a new game, of this kind or another."), .run = start_new},
    {"next", "", N_("Go on to the next level, lesson or position."), .run = ttt_lessons_go_on},
    {"step", "", N_("Let a paused computer make one move."), .kind = TTT_DO_STEP},
    {"go", "", N_("Let a paused computer play on."), .kind = TTT_DO_GO_ON},
    {"hint", "", N_("Show a good move, and why it is good."), .run = give_hint},
    {"values", "", N_("Show what every move is worth."), .run = show_values},
    {"show", "", N_("Show how a proven win goes."), .run = show_win},
    {"defend", "", N_("Try your own defences against it."), .run = defend},
    {"review", "", N_("Show what there is to learn from the game."), .run = ttt_lessons_review},
    {"lesson", "[N]", N_("Find the better move of the review's lesson N."),
     .run = ttt_lessons_start},
    {"moves", "", N_("Go through the game, with a verdict on each move."),
     .run = ttt_lessons_list_moves},
    {"retry", "[N]", N_("Try move N again, or else the turning point."), .run = ttt_lessons_retry},
    {"practice", "[NAME]", N_("Find your most common slip, and work on it."),
     .run = ttt_lessons_practise},
    {"practise", "[NAME]", NULL, .run = ttt_lessons_practise},
    {"study", "", N_("Try ideas on the analysis board."), .run = ttt_study_prompt_open},
    {"puzzle", "[N [WxH [K]]]", N_("Find a win in N moves, on this board or another."),
     .run = start_puzzle},
    {"daily", "[YYYY-MM-DD]", N_("Solve today's puzzle, or another day's."), .run = start_daily},
    {"missed", "[YYYY-MM]", N_("List the days whose puzzles are still unsolved."),
     .run = ttt_days_list_missed},
    {"solved", "[GAME]", N_("Count the puzzles that have been solved."), .run = show_solved},
    {"back", "", N_("Return from a lesson, a retry or a puzzle to the game."),
     .kind = TTT_DO_LEAVE},
    {"board", "", N_("Show the board again."), .run = ttt_shell_show_board},
    {"rules", "", N_("Explain this game."), .run = show_rules},
    {"scores", "[GAME]", N_("Show everybody's wins, ties and losses."), .run = show_scores},
    {"open", "FILE", N_("Open a game or a position."), .run = open_file},
    {"save", "FILE", N_("Write the game to a .sgf or .psq file."), .run = ttt_shell_save},
    {"help", "", N_("Show this list."), .run = help},
    {"quit", "", N_("Leave. Go on later with --resume."), .run = ttt_shell_quit},
};

/** Explains how to move, and lists the commands. */
static void help(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttGameKind game = ttt_session_game(shell->session)->board.rules.game;
    ttt_shell_say(
        shell, ttt_game_drops_marks(game)
                   ? _("Type a column's letter or number, like B or 2.")
                   : _("Type a cell's column and row, like B2, or its number in reading order."));
    ttt_shell_list(shell, COMMANDS, TTT_COUNT(COMMANDS));
    ttt_shell_say(shell, ttt_words_list_games().text);
}

bool ttt_commands_obey(TttShell *shell, const char *line) {
    return ttt_shell_dispatch(shell, COMMANDS, TTT_COUNT(COMMANDS), line) ||
           (ttt_invitation_is_one(line) && !ttt_visit_may_leave(shell)) ||
           ttt_setup_take_invitation(&shell->console, line, &shell->launch);
}
