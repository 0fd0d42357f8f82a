/* The table of commands, and those that steer the game. */
#include "commands.h"

#include "coaching.h"
#include "rule_words.h"
#include "study.h"
#include "ttt/session/exchange.h"
#include "ttt/session/ladder.h"
#include "ttt/terminal/report.h"

/** Takes a move back. */
static void undo(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_report_change(sitting, ttt_session_undo(sitting->session),
                              _("There is nothing to undo."));
}

/** Puts a move back. */
static void redo(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_report_change(sitting, ttt_session_redo(sitting->session),
                              _("There is nothing to redo."));
}

/** Gives the game up. */
static void resign(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_report_change(sitting, ttt_session_resign(sitting->session),
                              _("There is no game to give up."));
}

/** Starts a new game between the same players, under the same rules or others. */
static void start_new(TttSitting *sitting, const char *argument) {
    TttSession *session = sitting->session;
    TttRules rules =
        sitting->has_game ? ttt_session_own_game(session)->board.rules : sitting->launch.rules;
    TttText why = {0};
    if (!ttt_words_read_rules(argument, &rules, &why)) {
        ttt_sitting_say(sitting, why.text);
    } else if (sitting->has_game) {
        ttt_session_restart(session, rules);
        ttt_sitting_introduce(sitting);
        sitting->has_changed = true;
    } else {
        sitting->launch.rules = rules;
        ttt_session_leave_exercise(session);
    }
}

/** Starts a game against the level that is on offer. */
static void play_next_level(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_report_change(sitting, ttt_session_play_next_level(sitting->session),
                              _("Beat the computer first, and it offers its next level."));
}

/** Opens a game file, or a file that holds a position. */
static void open_file(TttSitting *sitting, const char *name) {
    const TttRecord *game = ttt_session_own_game(sitting->session);
    TttPositionContext context = sitting->launch.context;
    context.on_screen = game->board.rules;
    TttPath path = {0};
    TttText note = {0};
    if (*name == '\0') {
        ttt_sitting_say(sitting, _("Name a file, as in “open game.sgf”."));
    } else if (ttt_sitting_find_path(sitting, name, &path)) {
        sitting->has_changed =
            ttt_session_open_file(sitting->session, path.text, context, game->players, &note);
        ttt_sitting_note(sitting, note.text);
    }
    if (sitting->has_changed) {
        sitting->has_game |= ttt_session_mode(sitting->session) == TTT_MODE_GAME;
        ttt_sitting_introduce(sitting);
    }
}

/** Prints the stored scores: of all games together, or of one. */
static void show_scores(TttSitting *sitting, const char *argument) {
    const TttOutput *output = &sitting->console.output;
    TttStore *store = sitting->launch.store;
    TttGameKind game = TTT_GAME_CLASSIC;
    int count = 0;
    if (*argument == '\0') {
        count = store != NULL ? ttt_report_all_scores(output, store) : 0;
    } else if (ttt_game_parse(argument, &game)) {
        count = store != NULL ? ttt_report_game_scores(output, store, game) : 0;
    } else {
        ttt_sitting_say(sitting, _("Type scores, or add a game: “scores ultimate”."));
        return;
    }
    if (count == 0) {
        ttt_sitting_say(sitting, _("No game has been finished yet."));
    }
}

/** Explains the game on the board. */
static void show_rules(TttSitting *sitting, const char *argument TTT_UNUSED) {
    const TttRules rules = ttt_session_game(sitting->session)->board.rules;
    ttt_sitting_say(sitting, ttt_rules_label(rules).text);
    ttt_sitting_say(sitting, ttt_rules_explain(rules).text);
}

/** Lets a paused computer make one move. */
static void step(TttSitting *sitting, const char *argument TTT_UNUSED) {
    if (!ttt_session_step(sitting->session)) {
        ttt_sitting_say(sitting, _("It is not the computer's turn."));
    }
}

/** Lets a paused computer play on. */
static void go_on(TttSitting *sitting, const char *argument TTT_UNUSED) {
    if (!ttt_session_is_paused(sitting->session)) {
        ttt_sitting_say(sitting, _("It is not the computer's turn."));
    }
    ttt_session_set_paused(sitting->session, false);
}

// The help is in the table of commands, and lists that table.
static TttCommandBody help;

static const TttCommand COMMANDS[] = {
    {"undo", "", undo, N_("Take a move back.")},
    {"redo", "", redo, N_("Put it back again.")},
    {"resign", "", resign, N_("Give the game up.")},
    {"new", "[GAME] [WxH [K]]", start_new, N_("Start a new game, of this kind or another.")},
    {"next", "", play_next_level, N_("After a win, play the next level.")},
    {"step", "", step, N_("Let a paused computer make one move.")},
    {"go", "", go_on, N_("Let a paused computer play on.")},
    {"hint", "", ttt_coaching_hint, N_("Show a good move, and why it is good.")},
    {"values", "", ttt_coaching_values, N_("Show what every move is worth.")},
    {"show", "", ttt_coaching_show_win, N_("Show how a proven win goes.")},
    {"defend", "", ttt_coaching_defend, N_("Try your own defences against it.")},
    {"review", "", ttt_coaching_review, N_("Go through the game, with a verdict on each move.")},
    {"retry", "[N]", ttt_coaching_retry, N_("Try move N again, or else the turning point.")},
    {"study", "", ttt_study_prompt_open, N_("Try ideas on the analysis board.")},
    {"puzzle", "[N [WxH [K]]]", ttt_coaching_puzzle,
     N_("Find a win in N moves, on this board or another.")},
    {"daily", "[YYYY-MM-DD]", ttt_coaching_daily, N_("Solve today's puzzle, or another day's.")},
    {"back", "", ttt_coaching_back, N_("Return from a retry or a puzzle to the game.")},
    {"board", "", ttt_sitting_show_board, N_("Show the board again.")},
    {"rules", "", show_rules, N_("Explain this game.")},
    {"scores", "[GAME]", show_scores, N_("Show everybody's wins, ties and losses.")},
    {"open", "FILE", open_file, N_("Open a game or a position.")},
    {"save", "FILE", ttt_sitting_save, N_("Write the game to a .sgf or .psq file.")},
    {"help", "", help, N_("Show this list.")},
    {"quit", "", ttt_sitting_quit, N_("Leave. Go on later with --resume.")},
};

/** Explains how to move, and lists the commands. */
static void help(TttSitting *sitting, const char *argument TTT_UNUSED) {
    const TttGameKind game = ttt_session_game(sitting->session)->board.rules.game;
    ttt_sitting_say(
        sitting, ttt_game_drops_marks(game)
                     ? _("Type a column's letter or number, like B or 2.")
                     : _("Type a cell's column and row, like B2, or its number in reading order."));
    ttt_sitting_list(sitting, COMMANDS, TTT_COUNT(COMMANDS));
    ttt_sitting_say(sitting, ttt_words_list_games().text);
}

bool ttt_commands_obey(TttSitting *sitting, const char *line) {
    return ttt_sitting_dispatch(sitting, COMMANDS, TTT_COUNT(COMMANDS), line);
}
