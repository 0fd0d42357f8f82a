/* Shows the analysis board as text, and carries out its commands. */
#include "study.h"

#include <string.h>

#include "games.h"
#include "picture.h"
#include "rule_words.h"
#include "ttt/core/cell.h"
#include "ttt/core/number.h"

enum { POLL_MS = 20, SHOWN_PLIES = 8, LONGEST_SHOWN_COMMENT_LINE = TTT_TEXT_SIZE / 4 };

/** Has the board shown if a change was made, and else says why it was not. */
static void report_change(TttSitting *sitting, bool has_changed, const char *otherwise) {
    sitting->has_changed = has_changed;
    ttt_sitting_note(sitting, has_changed ? "" : otherwise);
}

/** Steps a move back. */
static void step_back(TttSitting *sitting, const char *argument TTT_UNUSED) {
    report_change(sitting, ttt_study_walk(sitting->study, TTT_WALK_BACK), _("This is the start."));
}

/** Steps a move forward, along the first continuation. */
static void step_forward(TttSitting *sitting, const char *argument TTT_UNUSED) {
    report_change(sitting, ttt_study_walk(sitting->study, TTT_WALK_FORWARD),
                  _("This line ends here."));
}

/** Goes to the next alternative, and after the last of them to the first. */
static void other_line(TttSitting *sitting, const char *argument TTT_UNUSED) {
    bool has_moved = ttt_study_walk(sitting->study, TTT_WALK_NEXT_LINE);
    for (bool is_wrapping = !has_moved; is_wrapping; has_moved = has_moved || is_wrapping) {
        is_wrapping = ttt_study_walk(sitting->study, TTT_WALK_PREVIOUS_LINE);
    }
    report_change(sitting, has_moved, _("There is no other line here."));
}

/** Goes to a move of the main line by its number; 0 is the start. */
static void go_to(TttSitting *sitting, const char *argument) {
    const TttTree *tree = ttt_study_tree(sitting->study);
    int64_t number = 0;
    int node = ttt_number_parse(argument, 0, TTT_MAX_CELLS, &number) ? TTT_ROOT_NODE : TTT_NO_NODE;
    while (number > 0 && node != TTT_NO_NODE) {
        node = ttt_tree_first_child(tree, node);
        number -= node != TTT_NO_NODE && ttt_tree_move(tree, node) != TTT_NO_CELL;
    }
    if (node != TTT_NO_NODE) {
        ttt_study_go_to(sitting->study, node);
    }
    report_change(sitting, node != TTT_NO_NODE,
                  _("Name a move of the main line, as in “goto 1”, or 0 for the start."));
}

/** Makes this line the main line. */
static void promote(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_study_promote(sitting->study);
    ttt_sitting_say(sitting, _("This is the main line."));
}

/** Deletes this move and what follows it. */
static void delete_line(TttSitting *sitting, const char *argument TTT_UNUSED) {
    TttText why = {0};
    report_change(sitting, ttt_study_delete(sitting->study, &why), why.text);
}

/** Replaces the comment on this move. */
static void comment(TttSitting *sitting, const char *text) {
    ttt_study_comment(sitting->study, text);
    sitting->has_changed = true;
}

/** Starts to set a position up, unless that is under way. */
static void begin_setup(TttSitting *sitting) {
    if (!ttt_study_is_setting_up(sitting->study)) {
        ttt_study_begin_setup(sitting->study);
    }
    sitting->has_changed = true;
}

/** Sets the cells that a text names, up to the first that it cannot. */
static void set_cells(TttSitting *sitting, char *cells, TttMark mark) {
    // On a plain empty board, every cell's name is read whatever stands there now.
    const TttRules rules = ttt_study_board(sitting->study)->rules;
    TttBoard plain = {0};
    ttt_board_init(&plain, ttt_rules_for_size(rules.width, rules.height));
    while (*cells != '\0') {
        const char *word = ttt_reader_take_word(&cells);
        int cell = TTT_NO_CELL;
        if (ttt_cell_parse(&plain, word, &cell) != TTT_CELL_OK) {
            ttt_sitting_say(sitting, ttt_cell_explain(&plain, word).text);
            return;
        }
        begin_setup(sitting);
        ttt_study_set_cell(sitting->study, cell, mark);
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
static void put(TttSitting *sitting, const char *argument) {
    TttText words = ttt_text("%s", argument);
    char *cells = words.text;
    const TttMark mark = read_mark(ttt_reader_take_word(&cells));
    if (mark == TTT_EMPTY || *cells == '\0') {
        ttt_sitting_say(sitting, _("Name a mark and cells, as in “put x a1 b2”."));
    } else {
        set_cells(sitting, cells, mark);
    }
}

/** Empties some cells, or all. */
static void clear(TttSitting *sitting, const char *argument) {
    TttText cells = ttt_text("%s", argument);
    if (*argument == '\0') {
        begin_setup(sitting);
        ttt_study_clear(sitting->study);
    }
    set_cells(sitting, cells.text, TTT_EMPTY);
}

/** Says who moves. */
static void set_turn(TttSitting *sitting, const char *argument) {
    if (read_mark(argument) == TTT_EMPTY) {
        ttt_sitting_say(sitting, _("Type “turn x” or “turn o”."));
    } else {
        begin_setup(sitting);
        ttt_study_set_turn(sitting->study, read_mark(argument));
    }
}

/** Ends the set-up, if there is one. Returns false, having said why, if the position is refused. */
static bool finish_setup(TttSitting *sitting) {
    TttText why = {0};
    const bool is_done =
        !ttt_study_is_setting_up(sitting->study) || ttt_study_finish_setup(sitting->study, &why);
    ttt_sitting_note(sitting, why.text);
    return is_done;
}

/** Ends the set-up. */
static void done(TttSitting *sitting, const char *argument TTT_UNUSED) {
    sitting->has_changed = finish_setup(sitting);
}

/** Says what a line is worth to the side to move. */
static TttText describe_worth(TttVerdict verdict) {
    if (verdict.value == TTT_UNKNOWN) {
        return ttt_text("%.0f%%", 100 * ttt_verdict_chance(verdict));
    }
    if (verdict.value == TTT_DRAW) {
        return ttt_text("%s", _("Tie"));
    }
    const int moves = ttt_verdict_winner_moves(verdict);
    return verdict.value == TTT_WIN ? ttt_text(ngettext("Win in %d", "Win in %d", moves), moves)
                                    : ttt_text(ngettext("Loss in %d", "Loss in %d", moves), moves);
}

/** Prints the engine's depth and its best lines. */
static void show_analysis(const TttSitting *sitting, const TttAnalysis *analysis) {
    const TttRules rules = ttt_study_board(sitting->study)->rules;
    ttt_sitting_say(sitting, ttt_text(_("Depth %d"), analysis->depth).text);
    for (int index = 0; index < analysis->line_count; index++) {
        const TttJudgement *line = &analysis->lines[index];
        TttCellList moves = {.count = line->variation_length < SHOWN_PLIES ? line->variation_length
                                                                           : SHOWN_PLIES};
        memcpy(moves.cells, line->variation, (size_t)moves.count * sizeof moves.cells[0]);
        ttt_sitting_say(sitting, ttt_text("  %s: %s", describe_worth(line->verdict).text,
                                          ttt_games_list_cells(rules, &moves).text)
                                     .text);
    }
}

/** Lets the engine think: for a person until Enter, showing each depth; else for a move's time. */
static void analyze(TttSitting *sitting, const char *argument TTT_UNUSED) {
    TttConsole *console = &sitting->console;
    TttStudy *study = sitting->study;
    if (!finish_setup(sitting) || ttt_study_board(study)->status != TTT_PLAYING) {
        ttt_sitting_say(sitting, _("There are no moves to judge here."));
        return;
    }
    const int time_ms = sitting->launch.limits.time_ms;
    int64_t due_ms = ttt_system_now_ms() + (time_ms > 0 ? time_ms : TTT_DEFAULT_TIME_MS);
    int shown_depth = -1;
    bool is_stopped = false;
    ttt_sitting_note(sitting, console->is_interactive ? _("Thinking. Press Enter to stop.") : "");
    ttt_study_want_analysis(study, true);
    while (!is_stopped && !ttt_system_is_interrupted()) {
        (void)fflush(console->output.stream);
        const bool is_entered = ttt_console_await_enter(console, POLL_MS);
        ttt_session_poll(sitting->session);
        const TttAnalysis *analysis = ttt_study_analysis(study);
        const bool is_due = analysis != NULL && ttt_system_now_ms() >= due_ms;
        const bool is_awaited = console->is_interactive && !console->has_typed_ahead;
        is_stopped = is_entered || !ttt_study_is_analyzing(study) || (is_due && !is_awaited);
        if (analysis != NULL && (is_stopped || is_due) && analysis->depth != shown_depth) {
            show_analysis(sitting, analysis);
            shown_depth = analysis->depth;
            due_ms = ttt_system_now_ms() + TTT_DEFAULT_TIME_MS;
        }
    }
    ttt_study_want_analysis(study, false);
}

/** Plays on from this position against the computer. */
static void play_on(TttSitting *sitting, const char *argument) {
    TttLevel level = sitting->launch.limits.level;
    TttText why = {0};
    if (*argument != '\0' && !ttt_words_read_level(argument, &level)) {
        ttt_sitting_say(sitting, _("The levels are easy, medium, hard, expert and best."));
        return;
    }
    report_change(sitting, ttt_session_play_from_study(sitting->session, level, &why), why.text);
    if (sitting->has_changed) {
        sitting->study = NULL;
        sitting->has_game = true;
    }
}

/** Drops the position being set up, or else returns to the game. */
static void leave(TttSitting *sitting, const char *argument TTT_UNUSED) {
    if (ttt_study_is_setting_up(sitting->study)) {
        ttt_study_cancel_setup(sitting->study);
    } else {
        ttt_session_close_study(sitting->session);
        sitting->study = NULL;
    }
    sitting->has_changed = true;
}

// The help is in the table of commands, and lists that table.
static TttCommandBody help;

static const TttCommand COMMANDS[] = {
    {"undo", "", step_back, N_("Step one move back.")},
    {"redo", "", step_forward, N_("Step one move forward.")},
    {"goto", "N", go_to, N_("Go to move N of the main line.")},
    {"other", "", other_line, N_("Go to the next side line.")},
    {"promote", "", promote, N_("Make this line the main line.")},
    {"delete", "", delete_line, N_("Delete this move, and all that follows it.")},
    {"comment", "[TEXT]", comment, N_("Write a comment on this move, or remove it.")},
    {"analyze", "", analyze, N_("Show the three best lines.")},
    {"put", "x|o CELL...", put, N_("Set marks up.")},
    {"clear", "[CELL...]", clear, N_("Empty some cells, or the whole board.")},
    {"turn", "x|o", set_turn, N_("Say who moves in the position that you set up.")},
    {"done", "", done, N_("Finish setting up.")},
    {"play", "[LEVEL]", play_on, N_("Play on from here against the computer.")},
    {"board", "", ttt_sitting_show_board, N_("Show the board again.")},
    {"save", "FILE", ttt_sitting_save, N_("Write all lines and comments to a .sgf file.")},
    {"back", "", leave, N_("Return to the game.")},
    {"help", "", help, N_("Show this list.")},
    {"quit", "", ttt_sitting_quit, N_("Leave. Go on later with --resume.")},
};

/** Lists the commands. */
static void help(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_say(sitting, _("Type a move for either side. A new move starts a side line."));
    ttt_sitting_list(sitting, COMMANDS, TTT_COUNT(COMMANDS));
}

void ttt_study_prompt_open(TttSitting *sitting, const char *argument TTT_UNUSED) {
    sitting->study = ttt_session_open_study(sitting->session);
    sitting->has_changed = true;
    ttt_sitting_say(sitting, sitting->study != NULL
                                 ? _("This is the analysis board. The game stays as it is. Type "
                                     "help for the commands, or back for the game.")
                                 : _("There is not enough memory."));
}

/** Prints a comment from a file line by line, made safe for the terminal. */
static void show_comment(const TttSitting *sitting, const char *text) {
    while (*text != '\0') {
        const size_t length = strcspn(text, "\r\n");
        const TttText line = ttt_text("%.*s", (int)length, text);
        ttt_output_say_beside(&sitting->console.output, "", 2,
                              ttt_text_safe(line.text, LONGEST_SHOWN_COMMENT_LINE).text);
        text += length + strspn(text + length, "\r\n");
    }
}

/** Prints the coach's verdict on the move shown, its comment, and the moves that follow it. */
static void show_node(TttSitting *sitting) {
    const TttTree *tree = ttt_study_tree(sitting->study);
    const TttBoard *board = ttt_study_board(sitting->study);
    const int node = ttt_study_node(sitting->study);
    ttt_session_wait(sitting->session);
    const TttReviewedMove *verdict = ttt_study_verdict(sitting->study);
    if (verdict != NULL) {
        TttReason reason = ttt_review_explain_last_move(board, verdict, (TttNames){{"X", "O"}});
        reason.sentence = ttt_text("%d. %s", board->move_count, reason.sentence.text);
        ttt_sitting_give_reason(sitting, board->rules, &reason);
    }
    show_comment(sitting, ttt_tree_comment(tree, node));
    TttCellList next = {0};
    for (int child = ttt_tree_first_child(tree, node);
         child != TTT_NO_NODE && next.count < TTT_MAX_CELLS;
         child = ttt_tree_next_sibling(tree, child)) {
        next.cells[next.count] = (int16_t)ttt_tree_move(tree, child);
        next.count += ttt_tree_move(tree, child) != TTT_NO_CELL;
    }
    if (next.count > 0) {
        // TRANSLATORS: a list of cells, the moves with which the known lines go on.
        ttt_sitting_say(
            sitting, ttt_text(_("Next: %s"), ttt_games_list_cells(board->rules, &next).text).text);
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

void ttt_study_prompt_ask(TttSitting *sitting, bool has_changed) {
    if (has_changed) {
        ttt_sitting_say(sitting, "");
        ttt_picture_print(&sitting->console.output, sitting->grid, ttt_study_board(sitting->study));
        ttt_sitting_say(sitting, "");
    }
    if (has_changed && !ttt_study_is_setting_up(sitting->study)) {
        show_node(sitting);
    }
    const char *line = ttt_console_ask(&sitting->console, prompt_of(sitting->study).text);
    TttText why = {0};
    if (line != NULL && !ttt_sitting_dispatch(sitting, COMMANDS, TTT_COUNT(COMMANDS), line)) {
        report_change(sitting, ttt_study_enter(sitting->study, line, &why), why.text);
    }
}
