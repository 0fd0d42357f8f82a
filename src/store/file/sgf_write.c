/* Writes a game and its tree as SGF. */
#include <time.h>

#include "../tree_build.h"
#include "config.h"
#include "sgf.h"
#include "sgf_info.h"
#include "sgf_rules.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

enum { NODES_PER_LINE = 12 };

/** "Void" is SGF's word for a game that was suspended. */
static const char *const RESULTS[] = {
    [TTT_PLAYING] = "Void", [TTT_X_WON] = "B+", [TTT_O_WON] = "W+", [TTT_TIE] = "0"};

static const char SIDES[] = {[TTT_X] = 'B', [TTT_O] = 'W'};
static const char *const SETUP_NAMES[] = {[TTT_X] = "AB", [TTT_O] = "AW", [TTT_EMPTY] = "AE"};

/** Writes a cell as a value. */
static void write_point(FILE *file, int width, int cell) {
    (void)fprintf(file, "[%c%c]", 'a' + cell % width, 'a' + cell / width);
}

/** Writes a player's name, and the computer's level as its rank. */
static void write_player(FILE *file, const TttPlayer *player, const char *name, const char *rank) {
    ttt_sgf_write_text(file, name, player->name.text);
    ttt_sgf_write_text(file, rank,
                       ttt_player_has_level(player) ? ttt_level_tag(player->level) : "");
}

/** Writes the board's size and the rules. A foreign rule stays as its file had it. */
static void write_rules(FILE *file, TttRules rules, const char *foreign_rule) {
    if (rules.width == rules.height) {
        (void)fprintf(file, "SZ[%d]", rules.width);
    } else {
        (void)fprintf(file, "SZ[%d:%d]", rules.width, rules.height);
    }
    const TttText words = ttt_sgf_rules_format(rules);
    ttt_sgf_write_text(file, "RU", foreign_rule[0] != '\0' ? foreign_rule : words.text);
    if (foreign_rule[0] != '\0' &&
        !ttt_rules_equal(rules, ttt_rules_for_size(rules.width, rules.height))) {
        ttt_sgf_write_text(file, TTT_SGF_PLAYED_RULES, words.text);
    }
}

/** Writes the day of the game; today, if that is not known. */
static void write_date(FILE *file, int64_t date) {
    struct tm day = {0};
    char text[sizeof "2000-01-01"] = "";
    if (ttt_system_local_time(date != 0 ? date : time(NULL), &day) &&
        strftime(text, sizeof text, "%Y-%m-%d", &day) > 0) {
        ttt_sgf_write_text(file, "DT", text);
    }
}

/** Moves past the property at the start of some SGF, if it has this name. Returns its length. */
static int take_property(const char **sgf, const char *name) {
    TttSgfScanner scanner = {.next = *sgf, .depth = 1};
    const bool is_there = ttt_sgf_scan(&scanner) && ttt_sgf_is(&scanner, name);
    const int length = is_there ? (int)(scanner.next - *sgf) : 0;
    *sgf += length;
    return length;
}

/**
 * Writes how the main line ends. What the record adds to that holds only if it is the game. A
 * file's own result, such as a win on time, is taken from `unused`, and holds until there is
 * another.
 */
static void write_ending(FILE *file, const TttRecord *record, const TttBoard *end,
                         const char **unused) {
    const char *kept = *unused;
    const int kept_length = take_property(unused, "RE");
    const bool is_game = end->move_count == record->board.move_count &&
                         ttt_board_hash(end) == ttt_board_hash(&record->board);
    if (is_game && ttt_record_ending(record).cause == TTT_CAUSE_RESIGNATION) {
        (void)fprintf(file, "RE[%sR]", RESULTS[record->declared.status]);
    } else if (end->status == TTT_PLAYING && kept_length > 0) {
        (void)fprintf(file, "%.*s", kept_length, kept);
    } else {
        (void)fprintf(file, "RE[%s%s]", RESULTS[end->status], end->is_forfeit ? "F" : "");
    }
    if (is_game && record->puzzle_length > 0) {
        (void)fprintf(file, TTT_SGF_PUZZLE "[%d]", record->puzzle_length);
    }
}

/** Writes what turns the position before a set-up node into that node's. */
static void write_setup(FILE *file, const TttTree *tree, int node) {
    TttBoard after = {0};
    TttBoard before = {0};
    ttt_tree_board(tree, node, &after);
    if (node != TTT_ROOT_NODE) {
        ttt_tree_board(tree, ttt_tree_parent(tree, node), &before);
    } else if (ttt_board_is_set_up(&after)) {
        ttt_board_init(&before, after.rules);
    } else {
        return;
    }
    for (TttMark mark = TTT_X; mark <= TTT_EMPTY; mark++) {
        int count = 0;
        for (int cell = 0; cell < ttt_rules_cell_count(after.rules); cell++) {
            if (after.cells[cell] == mark && before.cells[cell] != mark) {
                (void)fputs(count++ == 0 ? SETUP_NAMES[mark] : "", file);
                write_point(file, after.rules.width, cell);
            }
        }
    }
    (void)fprintf(file, "PL[%c]", SIDES[after.turn]);
}

/** Writes a node's move or set-up marks, and its comment. */
static void write_node(FILE *file, const TttTree *tree, int node, int width) {
    if (ttt_tree_is_set_up(tree, node)) {
        write_setup(file, tree, node);
    } else if (ttt_tree_move(tree, node) != TTT_NO_CELL) {
        (void)fputc(SIDES[ttt_tree_mover(tree, node)], file);
        write_point(file, width, ttt_tree_move(tree, node));
    }
    ttt_sgf_write_text(file, "C", ttt_tree_comment(tree, node));
}

/** Tells whether a node is one of several children, each of which stands in parentheses. */
static bool is_variation(const TttTree *tree, int node) {
    const int first = ttt_tree_first_child(tree, ttt_tree_parent(tree, node));
    return ttt_tree_next_sibling(tree, first) != TTT_NO_NODE;
}

/** Returns the node to write next, or TTT_NO_NODE, and closes the variations that end before it. */
static int advance(FILE *file, const TttTree *tree, int node) {
    int next = ttt_tree_first_child(tree, node);
    for (; next == TTT_NO_NODE && node != TTT_ROOT_NODE; node = ttt_tree_parent(tree, node)) {
        (void)fputs(is_variation(tree, node) ? ")" : "", file);
        next = ttt_tree_next_sibling(tree, node);
    }
    return next;
}

void ttt_sgf_write(FILE *file, const TttRecord *record, const TttTree *tree) {
    TttBoard end = {0};
    ttt_tree_board(tree, ttt_tree_line_end(tree, TTT_ROOT_NODE), &end);
    (void)fputs("(;FF[4]GM[4]CA[UTF-8]AP[" TTT_SGF_APPLICATION TTT_VERSION "]", file);
    write_rules(file, record->board.rules, record->foreign_rule);
    ttt_sgf_write_text(file, TTT_SGF_SWAP2, ttt_swap2_format(record->swap2).text);
    (void)fputc('\n', file);
    write_player(file, &record->players[TTT_X], "PB", "BR");
    write_player(file, &record->players[TTT_O], "PW", "WR");
    const char *unused = ttt_tree_unused_properties(tree, TTT_ROOT_NODE);
    write_ending(file, record, &end, &unused);
    if (!ttt_text_starts_with(unused, "DT[")) {
        write_date(file, record->date);
    }
    write_node(file, tree, TTT_ROOT_NODE, end.rules.width);
    (void)fputs(unused, file);
    int in_line = 0;
    for (int node = advance(file, tree, TTT_ROOT_NODE); node != TTT_NO_NODE;
         node = advance(file, tree, node)) {
        const bool opens = is_variation(tree, node);
        in_line = opens ? 0 : in_line;
        (void)fprintf(file, "%s%s;", in_line++ % NODES_PER_LINE == 0 ? "\n" : "", opens ? "(" : "");
        write_node(file, tree, node, end.rules.width);
        (void)fputs(ttt_tree_unused_properties(tree, node), file);
    }
    (void)fputs(")\n", file);
}
