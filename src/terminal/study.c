/* The study at the prompt: walking its tree, setting positions up, and following the engine. */
#include "study.h"

#include <string.h>

#include "games.h"
#include "news.h"
#include "rule_words.h"
#include "setup.h"
#include "ttt/coach/commentary.h"
#include "ttt/core/cell.h"
#include "ttt/core/number.h"
#include "ttt/terminal/picture.h"

enum { LONGEST_SHOWN_COMMENT_LINE = TTT_TEXT_SIZE / 4, SHOWN_PLIES = 8 };

/** Has the board shown if something has changed there, and else says why nothing has. */
static void report_change(TttShell *shell, bool has_changed, const char *otherwise) {
    shell->must_show = has_changed;
    ttt_shell_note(shell, has_changed ? "" : otherwise);
}

/** Steps a move back. */
static void step_back(TttShell *shell, const char *argument TTT_UNUSED) {
    report_change(shell, ttt_study_walk(shell->study, TTT_WALK_BACK), _("This is the start."));
}

/** Steps a move forward, along the first continuation. */
static void step_forward(TttShell *shell, const char *argument TTT_UNUSED) {
    report_change(shell, ttt_study_walk(shell->study, TTT_WALK_FORWARD), _("This line ends here."));
}

/** Goes to the next alternative, and after the last of them to the first. */
static void other_line(TttShell *shell, const char *argument TTT_UNUSED) {
    bool has_moved = ttt_study_walk(shell->study, TTT_WALK_NEXT_LINE);
    for (bool is_wrapping = !has_moved; is_wrapping; has_moved = has_moved || is_wrapping) {
        is_wrapping = ttt_study_walk(shell->study, TTT_WALK_PREVIOUS_LINE);
    }
    report_change(shell, has_moved, _("There is no other line here."));
}

/** Goes to a move of the main line by its number; 0 is the start. */
static void go_to(TttShell *shell, const char *argument) {
    const TttTree *tree = ttt_study_tree(shell->study);
    int64_t number = 0;
    int node = ttt_number_parse(argument, 0, TTT_MAX_CELLS, &number) ? TTT_ROOT_NODE : TTT_NO_NODE;
    while (number > 0 && node != TTT_NO_NODE) {
        node = ttt_tree_first_child(tree, node);
        number -= node != TTT_NO_NODE && ttt_tree_move(tree, node) != TTT_NO_CELL;
    }
    if (node != TTT_NO_NODE) {
        ttt_study_go_to(shell->study, node);
    }
    report_change(shell, node != TTT_NO_NODE,
                  _("Name a move of the main line, as in “goto 1”, or 0 for the start."));
}

/** Makes this line the main line. */
static void promote(TttShell *shell, const char *argument TTT_UNUSED) {
    TttText why = {0};
    ttt_shell_say(shell,
                  ttt_study_promote(shell->study, &why) ? _("This is the main line.") : why.text);
}

/** Deletes this move and what follows it. */
static void delete_line(TttShell *shell, const char *argument TTT_UNUSED) {
    TttText why = {0};
    report_change(shell, ttt_study_delete(shell->study, &why), why.text);
}

/** Replaces the comment on this move. */
static void comment(TttShell *shell, const char *text) {
    TttText why = {0};
    report_change(shell, ttt_study_comment(shell->study, text, &why), why.text);
}

/** Starts to set a position up, unless that is under way. */
static void begin_setup(TttShell *shell) {
    if (!ttt_study_is_setting_up(shell->study)) {
        ttt_study_begin_setup(shell->study);
    }
    shell->must_show = true;
}

/** Sets the cells that a text names, up to the first that it cannot. */
static void set_cells(TttShell *shell, char *cells, TttMark mark) {
    // On a plain empty board, every cell's name is read whatever stands there now.
    const TttRules rules = ttt_study_board(shell->study)->rules;
    TttBoard plain = {0};
    ttt_board_init(&plain, ttt_rules_for_size(rules.width, rules.height));
    while (*cells != '\0') {
        const char *word = ttt_reader_take_word(&cells);
        int cell = TTT_NO_CELL;
        if (ttt_cell_parse(&plain, word, &cell) != TTT_CELL_OK) {
            ttt_shell_say(shell, ttt_cell_explain(&plain, word).text);
            return;
        }
        begin_setup(shell);
        ttt_study_set_cell(shell->study, cell, mark);
    }
}

/** Reads "x" or "o". Returns TTT_EMPTY for anything else. */
static TttMark read_mark(const char *word) {
    if (ttt_text_is_keyword(word, "x")) {
        return TTT_X;
    }
    return ttt_text_is_keyword(word, "o") ? TTT_O : TTT_EMPTY;
}

/** Puts marks on cells. */
static void put(TttShell *shell, const char *argument) {
    TttText words = ttt_text("%s", argument);
    char *cells = words.text;
    const TttMark mark = read_mark(ttt_reader_take_word(&cells));
    if (mark == TTT_EMPTY || *cells == '\0') {
        ttt_shell_say(shell, _("Name a mark and cells, as in “put x a1 b2”."));
    } else {
        set_cells(shell, cells, mark);
    }
}

/** Empties some cells, or all. */
static void clear(TttShell *shell, const char *argument) {
    TttText cells = ttt_text("%s", argument);
    if (*argument == '\0') {
        begin_setup(shell);
        ttt_study_clear(shell->study);
    }
    set_cells(shell, cells.text, TTT_EMPTY);
}

/** Says who moves. */
static void set_turn(TttShell *shell, const char *argument) {
    if (read_mark(argument) == TTT_EMPTY) {
        ttt_shell_say(shell, _("Type “turn x” or “turn o”."));
    } else {
        begin_setup(shell);
        ttt_study_set_turn(shell->study, read_mark(argument));
    }
}

/** Ends the set-up, if there is one. Returns false, having said why, if the position is refused. */
static bool finish_setup(TttShell *shell) {
    TttText why = {0};
    const bool is_done = ttt_study_finish_setup(shell->study, &why);
    ttt_shell_note(shell, why.text);
    return is_done;
}

/** Ends the set-up. */
static void end_setup(TttShell *shell, const char *argument TTT_UNUSED) {
    shell->must_show = finish_setup(shell);
}

/** Tells whether the study must close, because a game on two devices has begun behind it. */
static bool is_overtaken(const TttShell *shell) {
    return ttt_session_situation(shell->session).refusals[TTT_DO_REVIEW] != NULL;
}

/** Prints the engine's depth and its best lines. */
static void show_analysis(const TttShell *shell, const TttAnalysis *analysis) {
    const TttRules rules = ttt_study_board(shell->study)->rules;
    ttt_shell_say(shell, ttt_text(_("Depth %d"), analysis->depth).text);
    for (int index = 0; index < analysis->line_count; index++) {
        const TttJudgement *line = &analysis->lines[index];
        TttCellList moves = {.count = line->variation_length < SHOWN_PLIES ? line->variation_length
                                                                           : SHOWN_PLIES};
        memcpy(moves.cells, line->variation, (size_t)moves.count * sizeof moves.cells[0]);
        ttt_shell_say(shell, ttt_text("  %s: %s", ttt_verdict_worth(line->verdict).text,
                                      ttt_games_list_cells(rules, &moves).text)
                                 .text);
    }
}

/** Lets the engine think: for a person until Enter, showing each depth; else for a move's time. */
static void analyze(TttShell *shell, const char *argument TTT_UNUSED) {
    TttConsole *console = &shell->console;
    TttStudy *study = shell->study;
    if (!finish_setup(shell) || ttt_study_board(study)->status != TTT_PLAYING) {
        ttt_shell_say(shell, _("There are no moves to judge here."));
        return;
    }
    const int time_ms = shell->launch.limits.time_ms;
    int64_t due_ms = ttt_system_now_ms() + (time_ms > 0 ? time_ms : TTT_DEFAULT_TIME_MS);
    int shown_depth = -1;
    ttt_shell_note(shell, console->is_interactive ? _("Thinking. Press Enter to stop.") : "");
    ttt_study_want_analysis(study, true);
    for (bool is_stopped = false, is_late = false; !is_stopped;) {
        const bool is_entered = ttt_console_wait_for_enter(console, is_late ? TTT_NEVER : due_ms);
        const TttAnalysis *analysis = is_overtaken(shell) ? NULL : ttt_study_analysis(study);
        const bool is_awaited = console->is_interactive && !console->has_line;
        is_late = ttt_system_now_ms() >= due_ms;
        is_stopped = is_entered || console->has_ended || is_overtaken(shell) ||
                     !ttt_study_is_analyzing(study) || (is_late && analysis != NULL && !is_awaited);
        if (analysis != NULL && (is_stopped || is_late) && analysis->depth != shown_depth) {
            show_analysis(shell, analysis);
            shown_depth = analysis->depth;
            due_ms = ttt_system_now_ms() + TTT_DEFAULT_TIME_MS;
            is_late = false;
        }
    }
    ttt_study_want_analysis(study, false);
}

/** Plays on from this position against the computer. */
static void play_on(TttShell *shell, const char *argument) {
    TttLevel level = shell->launch.limits.level;
    TttText why = {0};
    if (*argument != '\0' && !ttt_words_read_level(argument, &level)) {
        ttt_shell_say(shell, _("The levels are easy, medium, hard, expert and best."));
        return;
    }
    report_change(shell, ttt_session_play_from_study(shell->session, level, &why), why.text);
    if (shell->must_show) {
        shell->study = NULL;
    }
}

void ttt_study_prompt_close(TttShell *shell) {
    ttt_session_close_study(shell->session);
    shell->study = NULL;
    shell->must_show = true;
}

/** Drops the position being set up, or else returns to the game. */
static void leave(TttShell *shell, const char *argument TTT_UNUSED) {
    if (ttt_study_is_setting_up(shell->study)) {
        ttt_study_cancel_setup(shell->study);
        shell->must_show = true;
    } else {
        ttt_study_prompt_close(shell);
    }
}

// The help is in the table of commands, and lists that table.
static TttShellAction help;

static const TttShellCommand COMMANDS[] = {
    {"undo", "", N_("Step one move back."), .run = step_back},
    {"redo", "", N_("Step one move forward."), .run = step_forward},
    {"goto", "N", N_("Go to move N of the main line."), .run = go_to},
    {"other", "", N_("Go to the next side line."), .run = other_line},
    {"promote", "", N_("Make this line the main line."), .run = promote},
    {"delete", "", N_("Delete this move, and all that follows it."), .run = delete_line},
    {"comment", "[TEXT]", N_("Write a comment on this move, or remove it."), .run = comment},
    {"analyze", "", N_("Show the three best lines."), .run = analyze},
    {"put", "x|o CELL...", N_("Set marks up."), .run = put},
    {"clear", "[CELL...]", N_("Empty some cells, or the whole board."), .run = clear},
    {"turn", "x|o", N_("Say who moves in the position that you set up."), .run = set_turn},
    {"done", "", N_("Finish setting up."), .run = end_setup},
    {"play", "[LEVEL]", N_("Play on from here against the computer."), .run = play_on},
    {"board", "", N_("Show the board again."), .run = ttt_shell_show_board},
    {"save", "FILE", N_("Write all lines and comments to a .sgf file."), .run = ttt_shell_save},
    {"back", "", N_("Return to the game."), .run = leave},
    {"help", "", N_("Show this list."), .run = help},
    {"quit", "", N_("Leave. Go on later with --resume."), .run = ttt_shell_quit},
};

/** Lists the commands. */
static void help(TttShell *shell, const char *argument TTT_UNUSED) {
    ttt_shell_say(shell, _("Type a move for either side. A new move starts a side line."));
    ttt_shell_list(shell, COMMANDS, TTT_COUNT(COMMANDS));
}

void ttt_study_prompt_open(TttShell *shell, const char *argument TTT_UNUSED) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const char *refusal = situation.has_game ? situation.refusals[TTT_DO_REVIEW]
                                             : _("There is no game to review yet.");
    if (refusal != NULL) {
        ttt_shell_say(shell, refusal);
        return;
    }
    shell->study = ttt_session_open_study(shell->session);
    shell->must_show = true;
    ttt_shell_say(shell, shell->study != NULL
                             ? _("This is the analysis board. The game stays as it is. Type "
                                 "help for the commands, or back for the game.")
                             : _("There is not enough memory."));
}

/** Prints a comment from a file line by line, made safe for the terminal. */
static void show_comment(const TttShell *shell, const char *text) {
    while (*text != '\0') {
        const size_t length = strcspn(text, "\r\n");
        const TttText line = ttt_text("%.*s", (int)length, text);
        ttt_output_say_beside(shell->console.output, "", 2,
                              ttt_text_safe(line.text, LONGEST_SHOWN_COMMENT_LINE).text);
        text += length + strspn(text + length, "\r\n");
    }
}

/** Explains the verdict on the move shown: in the review's words, if it is the review's. */
static TttReason explain_verdict(const TttShell *shell, const TttReviewedMove *verdict) {
    const TttReview *review = ttt_session_situation(shell->session).advice.review;
    const TttNames names = ttt_session_names(shell->session);
    const TttBoard *board = ttt_study_board(shell->study);
    const int index = board->move_count - 1;
    return review != NULL && verdict == &review->moves[index]
               ? ttt_review_explain(review, index, names)
               : ttt_grade_explain(board, verdict, names);
}

/** Prints the coach's verdict on the move shown, its comment, and the moves that follow it. */
static void show_node(TttShell *shell) {
    while (ttt_study_verdict(shell->study) == NULL && !shell->console.has_ended &&
           ttt_session_situation(shell->session).is_busy) {
        ttt_console_wait(&shell->console, TTT_NEVER);
    }
    if (is_overtaken(shell)) {
        return;
    }
    const TttTree *tree = ttt_study_tree(shell->study);
    const TttBoard *board = ttt_study_board(shell->study);
    const int node = ttt_study_node(shell->study);
    const TttReviewedMove *verdict = ttt_study_verdict(shell->study);
    if (verdict != NULL) {
        TttReason reason = explain_verdict(shell, verdict);
        reason.sentence = ttt_text("%d. %s", board->move_count, reason.sentence.text);
        ttt_shell_give_reason(shell, board->rules, &reason);
    }
    show_comment(shell, ttt_tree_comment(tree, node));
    TttCellList next = {0};
    for (int child = ttt_tree_first_child(tree, node);
         child != TTT_NO_NODE && next.count < TTT_MAX_CELLS;
         child = ttt_tree_next_sibling(tree, child)) {
        next.cells[next.count] = (int16_t)ttt_tree_move(tree, child);
        next.count += ttt_tree_move(tree, child) != TTT_NO_CELL;
    }
    if (next.count > 0) {
        // TRANSLATORS: a list of cells, the moves with which the known lines go on.
        ttt_shell_say(shell,
                      ttt_text(_("Next: %s"), ttt_games_list_cells(board->rules, &next).text).text);
    }
}

/** Returns the prompt, which tells where the study stands. */
static TttText prompt_of(const TttStudy *study) {
    const TttBoard *board = ttt_study_board(study);
    const char mover = ttt_mark_letter(board->turn);
    if (ttt_study_is_setting_up(study)) {
        return ttt_text(_("Setting up, %c to move. Type done when ready:"), mover);
    }
    if (board->status != TTT_PLAYING) {
        return ttt_text("%s", _("Analysis, game over:"));
    }
    return ttt_text(ttt_tree_is_on_main_line(ttt_study_tree(study), ttt_study_node(study))
                        ? _("Analysis, %c to move:")
                        : _("Analysis, side line, %c to move:"),
                    mover);
}

void ttt_study_prompt_ask(TttShell *shell) {
    if (shell->must_show) {
        ttt_shell_say(shell, "");
        ttt_picture_print(shell->console.output, shell->grid, ttt_study_board(shell->study));
        ttt_shell_say(shell, "");
    }
    if (shell->must_show && !ttt_study_is_setting_up(shell->study)) {
        show_node(shell);
    }
    shell->must_show = false;
    const char *line = ttt_news_ask(shell, prompt_of(shell->study).text);
    TttText why = {0};
    if (line != NULL && !ttt_shell_dispatch(shell, COMMANDS, TTT_COUNT(COMMANDS), line) &&
        !ttt_setup_take_invitation(&shell->console, line, &shell->launch)) {
        report_change(shell, ttt_study_enter(shell->study, line, &why), why.text);
    }
}
