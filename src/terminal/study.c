/* The analysis board at the prompt: showing a node, walking the tree, and its table of commands. */
#include "study.h"

#include <string.h>

#include "games.h"
#include "picture.h"
#include "rule_words.h"
#include "study_analysis.h"
#include "study_setup.h"
#include "ttt/core/number.h"

enum { LONGEST_SHOWN_COMMENT_LINE = TTT_TEXT_SIZE / 4 };

/** Steps a move back. */
static void step_back(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_report_change(sitting, ttt_study_walk(sitting->study, TTT_WALK_BACK),
                              _("This is the start."));
}

/** Steps a move forward, along the first continuation. */
static void step_forward(TttSitting *sitting, const char *argument TTT_UNUSED) {
    ttt_sitting_report_change(sitting, ttt_study_walk(sitting->study, TTT_WALK_FORWARD),
                              _("This line ends here."));
}

/** Goes to the next alternative, and after the last of them to the first. */
static void other_line(TttSitting *sitting, const char *argument TTT_UNUSED) {
    bool has_moved = ttt_study_walk(sitting->study, TTT_WALK_NEXT_LINE);
    for (bool is_wrapping = !has_moved; is_wrapping; has_moved = has_moved || is_wrapping) {
        is_wrapping = ttt_study_walk(sitting->study, TTT_WALK_PREVIOUS_LINE);
    }
    ttt_sitting_report_change(sitting, has_moved, _("There is no other line here."));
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
    ttt_sitting_report_change(
        sitting, node != TTT_NO_NODE,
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
    ttt_sitting_report_change(sitting, ttt_study_delete(sitting->study, &why), why.text);
}

/** Replaces the comment on this move. */
static void comment(TttSitting *sitting, const char *text) {
    ttt_study_comment(sitting->study, text);
    sitting->has_changed = true;
}

/** Plays on from this position against the computer. */
static void play_on(TttSitting *sitting, const char *argument) {
    TttLevel level = sitting->launch.limits.level;
    TttText why = {0};
    if (*argument != '\0' && !ttt_words_read_level(argument, &level)) {
        ttt_sitting_say(sitting, _("The levels are easy, medium, hard, expert and best."));
        return;
    }
    ttt_sitting_report_change(sitting, ttt_session_play_from_study(sitting->session, level, &why),
                              why.text);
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
    {"analyze", "", ttt_study_prompt_analyze, N_("Show the three best lines.")},
    {"put", "x|o CELL...", ttt_study_prompt_put, N_("Set marks up.")},
    {"clear", "[CELL...]", ttt_study_prompt_clear, N_("Empty some cells, or the whole board.")},
    {"turn", "x|o", ttt_study_prompt_turn, N_("Say who moves in the position that you set up.")},
    {"done", "", ttt_study_prompt_done, N_("Finish setting up.")},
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
    ttt_sitting_wait(sitting);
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
        ttt_sitting_report_change(sitting, ttt_study_enter(sitting->study, line, &why), why.text);
    }
}
