/*
 * SGF's nodes, to and from the tree. Reading them is the second pass, after that of sgf_info.c. The
 * game is the start of the main line, up to a pass or new set-up marks. An illegal move in the game
 * refuses the file; anywhere else it only ends its line.
 */
#include "sgf.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "sgf_clock.h"
#include "sgf_info.h"
#include "ttt/core/setup.h"

/** A set-up node holds a whole board, and counts as this many towards the limit on nodes. */
enum { SETUP_NODE_COST = 50 };

enum { NODES_PER_LINE = 12 };

static const char SIDES[] = {[TTT_X] = 'B', [TTT_O] = 'W'};
static const char *const SETUP_NAMES[] = {[TTT_X] = "AB", [TTT_O] = "AW", [TTT_EMPTY] = "AE"};

/** A point's letters, in the order of the columns or rows that they stand for. */
static const char COORDINATES[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** One node's move, set-up marks and texts, gathered before any of it is played. */
typedef struct {
    bool has_move;
    bool is_pass_if_outside;
    TttWrittenMove move;
    bool has_marks; /**< `cells` hold the board with this node's set-up marks. */
    uint8_t cells[TTT_MAX_CELLS];
    TttMark turn; /**< From PL; or TTT_EMPTY. */
    int setup_line;
    char *comment;
    size_t comment_length;
    char *unused; /**< The properties that mean nothing to this program, as they are written. */
    size_t unused_length;
} Draft;

/** Where the line inside one pair of parentheses has got to. */
typedef struct {
    TttBoard board;
    int node;       /**< TTT_NO_NODE once the rest of the line is being left out. */
    int setup_node; /**< The one that `board` starts from. */
} Variation;

/** The second pass. */
typedef struct {
    TttReading *reading;
    TttSgfScanner scanner;
    TttSgfDialect dialect;
    bool is_in_game;        /**< The line at hand is still the record's. */
    bool is_past_main_line; /**< A variation has been closed. */
    bool is_at_root;        /**< Nothing has gone into the tree yet. */
    bool has_left_out;      /**< A note says already that part of a variation is missing. */
    int most_nodes;
    int nodes_seen;   /**< In the file. */
    int node_count;   /**< In the tree, by their cost. */
    Variation *lines; /**< One for each depth. */
    Variation *line;  /**< The one at hand. */
    Draft draft;
} Builder;

/** A tree on its way into a file. */
typedef struct {
    FILE *file;
    const TttTree *tree;
    int stop; /**< The node after which an empty variation ends the game; or TTT_NO_NODE. */
} Writer;

/** Reads a point's two letters, and moves past them. Returns false if they are not there. */
static bool scan_point(const char **text, int *column, int *row) {
    const char *first = (*text)[0] != '\0' ? strchr(COORDINATES, (*text)[0]) : NULL;
    const char *second =
        first != NULL && (*text)[1] != '\0' ? strchr(COORDINATES, (*text)[1]) : NULL;
    if (second == NULL) {
        return false;
    }
    *column = (int)(first - COORDINATES);
    *row = (int)(second - COORDINATES);
    *text += 2;
    return true;
}

/** B and W. An empty point is a pass, and so is "tt" on a board too small to have that point. */
static const char *add_move(Draft *draft, const TttSgfScanner *scanner) {
    const TttSgfValue point = ttt_sgf_value(scanner);
    const bool is_pass = point.text[0] == '\0' || ttt_text_is_keyword(point.text, "pass");
    const char *next = point.text;
    TttWrittenMove move = {
        .column = -1, .mark = ttt_sgf_side(scanner->name), .line = scanner->token_line};
    if (!is_pass && (!scan_point(&next, &move.column, &move.row) || *next != '\0')) {
        return _("This is not a point, which is two letters.");
    }
    if (draft->has_move) {
        return _("This move shares its node with another.");
    }
    (void)snprintf(move.spelling, sizeof move.spelling, "%.2s[%.2s]", scanner->name, point.text);
    draft->has_move = true;
    draft->is_pass_if_outside = is_pass || strcmp(point.text, "tt") == 0;
    draft->move = move;
    return NULL;
}

/** AB, AW and AE: a point, or the rectangle between two. */
static const char *add_marks(Draft *draft, const TttSgfScanner *scanner, const TttBoard *board) {
    const TttSgfValue points = ttt_sgf_value(scanner);
    const char *next = points.text;
    int left = 0;
    int top = 0;
    bool is_sound = scan_point(&next, &left, &top);
    int right = left;
    int bottom = top;
    is_sound = is_sound && (!ttt_scan_word(&next, ":") || scan_point(&next, &right, &bottom));
    if (!is_sound || *next != '\0' || right < left || bottom < top ||
        ttt_rules_cell_at(board->rules, right, bottom) == TTT_NO_CELL) {
        return _("This set-up mark is not on the board.");
    }
    if (!draft->has_marks) {
        memcpy(draft->cells, board->cells, sizeof draft->cells);
    }
    draft->has_marks = true;
    draft->setup_line = scanner->token_line;
    for (int row = top; row <= bottom; row++) {
        memset(&draft->cells[ttt_rules_cell_at(board->rules, left, row)],
               (int)ttt_sgf_side(scanner->name), (size_t)(right - left) + 1);
    }
    return NULL;
}

/** C. A second one in a node is a new line of the first. */
static void add_comment(Draft *draft, const TttSgfScanner *scanner) {
    if (draft->comment_length > 0) {
        draft->comment[draft->comment_length++] = '\n';
    }
    draft->comment_length +=
        ttt_sgf_unescape(scanner, draft->comment + draft->comment_length, SIZE_MAX);
}

/** Keeps the value at hand as it is written. */
static void add_unused(Draft *draft, const TttSgfScanner *scanner) {
    const bool needs_name = scanner->is_first_value || draft->unused_length == 0;
    const int length =
        sprintf(draft->unused + draft->unused_length, "%s[%.*s]", needs_name ? scanner->name : "",
                (int)scanner->length, scanner->text);
    draft->unused_length += (size_t)length;
}

/** Empties a draft. Each of its two texts needs room for the rest of the file, and a name. */
static void begin_draft(Draft *draft, char *comment, char *unused) {
    *comment = *unused = '\0';
    *draft = (Draft){.turn = TTT_EMPTY, .comment = comment, .unused = unused};
}

/** Adds the value at hand to the draft. Returns NULL, or what is wrong. */
static const char *add_value(Builder *builder) {
    Draft *draft = &builder->draft;
    const TttSgfScanner *scanner = &builder->scanner;
    const bool is_setup = ttt_sgf_is_setup(scanner);
    const bool stones_are_moves = builder->dialect == TTT_SGF_STONES_ARE_MOVES;
    if (!scanner->is_well_formed || (is_setup && scanner->length == 0)) {
        return NULL;
    }
    if (ttt_sgf_is_move(scanner) || (is_setup && stones_are_moves && !ttt_sgf_is(scanner, "AE"))) {
        return add_move(draft, scanner);
    }
    if (is_setup) {
        return add_marks(draft, scanner, &builder->line->board);
    }
    if (ttt_sgf_is(scanner, "PL")) {
        draft->turn = stones_are_moves ? TTT_EMPTY : ttt_sgf_named_turn(scanner);
    } else if (ttt_sgf_is(scanner, "C")) {
        add_comment(draft, scanner);
    } else if (!ttt_sgf_info_uses(scanner, builder->is_past_main_line) &&
               !(builder->is_in_game && ttt_sgf_clock_take(scanner, builder->line->board.move_count,
                                                           &builder->reading->record.clock))) {
        add_unused(draft, scanner);
    }
    return NULL;
}

/** Gives the record its board, when its line comes to an end. */
static void end_game(Builder *builder) {
    if (builder->is_in_game) {
        builder->reading->record.board = builder->line->board;
        ttt_tree_set_game_end(builder->reading->tree, builder->line->node);
        builder->is_in_game = false;
    }
}

/** Refuses the file unless there was memory for something. Returns whether there was. */
static bool check_memory(Builder *builder, bool was_there) {
    if (!was_there) {
        ttt_reading_refuse(builder->reading, TTT_WHOLE_FILE, strerror(ENOMEM));
        builder->line->node = TTT_NO_NODE;
    }
    return was_there;
}

/** Adds a node to the line at hand. Returns false without memory. */
static bool add_node(Builder *builder, int cell, TttMark mover) {
    builder->node_count++;
    Variation *line = builder->line;
    line->node = ttt_tree_append(builder->reading->tree, line->node, cell, mover);
    return check_memory(builder, line->node != TTT_NO_NODE);
}

/**
 * Leaves out the rest of the line at hand. A first variation that has added nothing gets an empty
 * node, or else the second would become the main line, and be saved as the game.
 */
static void end_line(Builder *builder) {
    Variation *line = builder->line;
    end_game(builder);
    if (!builder->is_past_main_line && line != builder->lines && line->node != TTT_NO_NODE &&
        line->node == line[-1].node) {
        add_node(builder, TTT_NO_CELL, TTT_EMPTY);
    }
    line->node = TTT_NO_NODE;
}

/** Ends a line at something that cannot be played. In the game, that refuses the file. */
static void reject(Builder *builder, int line, const char *cause) {
    builder->reading->is_partial = true;
    if (builder->is_in_game) {
        ttt_reading_refuse(builder->reading, line, cause);
    } else if (!builder->has_left_out) {
        builder->has_left_out = true;
        // TRANSLATORS: a line's number in a file, then a sentence on what is wrong there.
        const TttText note = ttt_text(_("A variation was cut short in line %d. %s"), line, cause);
        ttt_reading_note(builder->reading, note.text);
    }
    end_line(builder);
}

/** Adds the value at hand to the draft, or ends the line at it. */
static void take_value(Builder *builder) {
    const TttSgfScanner *scanner = &builder->scanner;
    const char *fault = add_value(builder);
    if (fault != NULL) {
        const bool is_told = builder->is_in_game || !builder->has_left_out;
        reject(builder, scanner->token_line, is_told ? ttt_sgf_message(scanner, fault).text : "");
    }
}

/** Starts the line afresh from marks. Before the game's first move, they replace its start. */
static void set_up(Builder *builder, const uint8_t *cells, TttMark turn, int file_line) {
    Variation *line = builder->line;
    const bool is_start = builder->is_in_game && line->board.move_count == 0;
    if (builder->is_in_game && !is_start) {
        const TttText note =
            ttt_text(_("The board is set up anew after move %d, so the game ends there."),
                     line->board.move_count);
        ttt_reading_note(builder->reading, note.text);
        end_game(builder);
    }
    TttText why = {0};
    if (!ttt_setup_board(&line->board, line->board.rules, cells, turn, &why)) {
        reject(builder, file_line, why.text);
        return;
    }
    // Later variations may start from a node outside these parentheses, so that one has to stay.
    // In our own files every node with marks is one that somebody has set up.
    const bool is_spare = builder->dialect == TTT_SGF_OWN
                              ? builder->nodes_seen == 1
                              : line == builder->lines || line[-1].setup_node != line->setup_node;
    const bool replaces = is_start && is_spare;
    builder->node_count += SETUP_NODE_COST;
    if (!replaces && !add_node(builder, TTT_NO_CELL, TTT_EMPTY)) {
        return;
    }
    line->setup_node = replaces ? line->setup_node : line->node;
    check_memory(builder, ttt_tree_set_up(builder->reading->tree, line->setup_node, &line->board));
}

/** Applies the draft's set-up marks and side to move, if they change anything. */
static void apply_setup(Builder *builder) {
    const Draft *draft = &builder->draft;
    const TttBoard *board = &builder->line->board;
    const uint8_t *cells = draft->has_marks ? draft->cells : board->cells;
    const bool changes_marks =
        draft->has_marks && memcmp(cells, board->cells, sizeof board->cells) != 0;
    // Beside a move and without marks, PL names the side after the move, which is known anyway.
    TttMark turn = draft->has_move && board->move_count > 0 ? TTT_EMPTY : draft->turn;
    if (turn == TTT_EMPTY && changes_marks) {
        turn = ttt_setup_usual_turn(board->rules, cells);
    }
    const bool is_afresh = builder->dialect == TTT_SGF_OWN && turn != TTT_EMPTY;
    turn = turn != TTT_EMPTY ? turn : board->turn;
    if (changes_marks || is_afresh || (turn != board->turn && board->move_count == 0)) {
        set_up(builder, cells, turn, draft->setup_line);
    }
}

/** Ends a line at a pass, or at a move after the end of its game. */
static void leave_out_move(Builder *builder) {
    const TttBoard *board = &builder->line->board;
    const bool is_over = board->status != TTT_PLAYING;
    builder->reading->is_partial = true;
    if (!builder->is_in_game) {
        reject(builder, builder->draft.move.line,
               is_over ? _("The game is already over.")
                       : _("This is a pass, and there is no passing in this game."));
    } else if (is_over) {
        ttt_reading_note(builder->reading, ttt_position_explain_late_moves(board).text);
    } else {
        const TttText note =
            ttt_text(_("Move %d is a pass, and there is no passing in this game. It "
                       "was left out, with any moves after it."),
                     board->move_count + 1);
        ttt_reading_note(builder->reading, note.text);
    }
    end_line(builder);
}

/** Plays the draft's move. */
static void apply_move(Builder *builder) {
    const TttWrittenMove *move = &builder->draft.move;
    TttBoard *board = &builder->line->board;
    const int cell = ttt_rules_cell_at(board->rules, move->column, move->row);
    if (board->status != TTT_PLAYING ||
        (cell == TTT_NO_CELL && builder->draft.is_pass_if_outside)) {
        leave_out_move(builder);
        return;
    }
    // After set-up marks the first move says whose turn it is, and a variation may skip a turn.
    if (move->mark != board->turn &&
        (!builder->is_in_game || (board->move_count == 0 && ttt_board_is_set_up(board)))) {
        set_up(builder, board->cells, move->mark, move->line);
    }
    if (builder->line->node == TTT_NO_NODE) {
        return;
    }
    TttText why = {0};
    if (ttt_written_move_play(move, board, &why)) {
        add_node(builder, cell, move->mark);
        return;
    }
    if (builder->is_in_game) {
        ttt_reading_refuse_move(builder->reading, board, move, why.text);
    }
    reject(builder, move->line, why.text);
}

/** Gives a node the draft's comment and unused properties. */
static void apply_texts(Builder *builder, int node) {
    builder->draft.comment[builder->draft.comment_length] = '\0';
    builder->draft.unused[builder->draft.unused_length] = '\0';
    TttTree *tree = builder->reading->tree;
    check_memory(builder, ttt_tree_set_comment(tree, node, builder->draft.comment) &&
                              ttt_tree_set_unused_properties(tree, node, builder->draft.unused));
}

/** Puts the draft into the tree, and begins an empty one. A node that says nothing is dropped. */
static void apply_draft(Builder *builder) {
    const Draft *draft = &builder->draft;
    Variation *line = builder->line;
    const int before = line->node;
    const bool has_texts = draft->comment_length > 0 || draft->unused_length > 0;
    if (line->node != TTT_NO_NODE) {
        apply_setup(builder);
    }
    if (line->node != TTT_NO_NODE && draft->has_move) {
        apply_move(builder);
    }
    // A first node that also holds a move still speaks of the whole game.
    if (has_texts && builder->is_at_root &&
        (line->node == TTT_ROOT_NODE || builder->nodes_seen == 1)) {
        apply_texts(builder, TTT_ROOT_NODE);
    } else if (has_texts && line->node != TTT_NO_NODE &&
               (line->node != before || add_node(builder, TTT_NO_CELL, TTT_EMPTY))) {
        apply_texts(builder, line->node);
    }
    builder->is_at_root = builder->is_at_root && !has_texts && line->node == TTT_ROOT_NODE;
    begin_draft(&builder->draft, draft->comment, draft->unused);
}

/** Goes back to the line that a variation left. */
static void close_variation(Builder *builder) {
    end_line(builder);
    builder->is_past_main_line = true;
    builder->line--;
}

/** Takes in one token. */
static void build(Builder *builder) {
    const TttSgfToken token = builder->scanner.token;
    if (token == TTT_SGF_VALUE && builder->line->node != TTT_NO_NODE) {
        take_value(builder);
    } else if (token != TTT_SGF_VALUE && token != TTT_SGF_STRAY) {
        apply_draft(builder);
    }
    builder->nodes_seen += token == TTT_SGF_NODE ? 1 : 0;
    if (token == TTT_SGF_OPEN) {
        builder->line[1] = builder->line[0];
        builder->line++;
        builder->is_at_root = false;
    } else if (token == TTT_SGF_CLOSE && builder->scanner.depth > 0) {
        close_variation(builder);
    }
}

/** Takes in the tokens up to the game's end, a fault, or the limit on nodes. */
static void build_all(Builder *builder) {
    while (builder->node_count <= builder->most_nodes && ttt_reading_is_sound(builder->reading) &&
           ttt_sgf_scan(&builder->scanner)) {
        build(builder);
    }
    end_game(builder);
    if (builder->node_count > builder->most_nodes) {
        builder->reading->is_partial = true;
        const TttText note = ttt_text(
            _("The file holds more than %d nodes. The rest were left out."), builder->most_nodes);
        ttt_reading_note(builder->reading, note.text);
    }
}

/** Reads a game of sound syntax, from inside its "(", into the record and a new tree. */
static void read_nodes(TttSgfScanner scanner, TttSgfDialect dialect, TttReading *reading) {
    const size_t room = strlen(scanner.next) + sizeof scanner.name;
    Variation *lines = malloc(TTT_SGF_MOST_DEPTH * sizeof *lines);
    char *texts = malloc(2 * room);
    reading->tree = ttt_tree_create(&reading->record.board);
    if (lines == NULL || texts == NULL || reading->tree == NULL) {
        ttt_reading_refuse(reading, TTT_WHOLE_FILE, strerror(ENOMEM));
    } else {
        lines[0] = (Variation){reading->record.board, TTT_ROOT_NODE, TTT_ROOT_NODE};
        Builder builder = {.reading = reading,
                           .scanner = scanner,
                           .dialect = dialect,
                           .is_in_game = true,
                           .is_at_root = true,
                           .most_nodes = TTT_GAMEFILE_MOST_NODES * ttt_sgf_headroom(dialect),
                           .lines = lines,
                           .line = lines};
        begin_draft(&builder.draft, texts, texts + room);
        build_all(&builder);
    }
    free(texts);
    free(lines);
}

bool ttt_sgf_recognise(const char *text) {
    return ttt_sgf_enter_game(&(TttSgfScanner){.next = text});
}

void ttt_sgf_read(const char *text, TttReading *reading) {
    TttSgfScanner start = {.next = text, .line = 1};
    ttt_sgf_enter_game(&start);
    const TttSgfInfo info = ttt_sgf_info_read(start, reading);
    if (ttt_reading_is_sound(reading)) {
        read_nodes(start, info.dialect, reading);
        ttt_sgf_info_finish(&info, reading);
    }
}

const char *ttt_sgf_second_game(const char *text) {
    TttSgfScanner scanner = {.next = text};
    for (bool is_inside = ttt_sgf_enter_game(&scanner); is_inside;) {
        is_inside = ttt_sgf_scan(&scanner);
    }
    return scanner.depth == 0 && ttt_sgf_enter_game(&scanner) ? scanner.next - 1 : NULL;
}

/** Writes a cell as a value. */
static void write_point(FILE *file, int width, int cell) {
    (void)fprintf(file, "[%c%c]", 'a' + cell % width, 'a' + cell / width);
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

/** Tells whether a node stands in parentheses, as one of several children does. */
static bool is_variation(const Writer *writer, int node) {
    const int parent = ttt_tree_parent(writer->tree, node);
    return parent == writer->stop ||
           ttt_tree_next_sibling(writer->tree, ttt_tree_first_child(writer->tree, parent)) !=
               TTT_NO_NODE;
}

/** Returns the node to write next, or TTT_NO_NODE, and closes the variations that end before it. */
static int advance(const Writer *writer, int node) {
    const TttTree *tree = writer->tree;
    int next = ttt_tree_first_child(tree, node);
    (void)fputs(node == writer->stop ? "\n(;)" : "", writer->file);
    for (; next == TTT_NO_NODE && node != TTT_ROOT_NODE; node = ttt_tree_parent(tree, node)) {
        (void)fputs(is_variation(writer, node) ? ")" : "", writer->file);
        next = ttt_tree_next_sibling(tree, node);
        // Only a first variation can end the game, so a later empty one says nothing.
        while (next != TTT_NO_NODE && ttt_tree_is_end_mark(tree, next)) {
            next = ttt_tree_next_sibling(tree, next);
        }
    }
    return next;
}

/** Tells whether a reader would take what follows a game's last node for more of that game. */
static bool runs_on(const TttTree *tree, int game_end, const TttBoard *game) {
    int node = ttt_tree_first_child(tree, game_end);
    while (node != TTT_NO_NODE && ttt_tree_is_step(tree, node, TTT_NO_CELL, NULL)) {
        node = ttt_tree_first_child(tree, node);
    }
    return node != TTT_NO_NODE && (game->move_count == 0 || !ttt_tree_is_set_up(tree, node)) &&
           ttt_tree_is_on_main_line(tree, game_end);
}

/**
 * Returns the node for a game's players and result: the root, or in a tree that holds other games
 * as well, the node at which it parts from the last of them.
 */
static int find_info_node(const TttTree *tree, int game_end) {
    bool *leads_to_other = calloc((size_t)ttt_tree_size(tree), sizeof *leads_to_other);
    if (leads_to_other == NULL) {
        return TTT_ROOT_NODE;
    }
    // A node's number is higher than its parent's.
    for (int node = ttt_tree_size(tree) - 1; node != TTT_ROOT_NODE; node--) {
        leads_to_other[node] |= ttt_sgf_info_is_in(ttt_tree_unused_properties(tree, node));
        leads_to_other[ttt_tree_parent(tree, node)] |= leads_to_other[node];
    }
    int node = game_end;
    while (node != TTT_ROOT_NODE && !leads_to_other[ttt_tree_parent(tree, node)]) {
        node = ttt_tree_parent(tree, node);
    }
    free(leads_to_other);
    return node;
}

/** Lists the nodes of a game's moves, in order, from the node at which it ends. */
static void find_moves(const TttTree *tree, int node, int move_count, int *nodes) {
    for (; move_count > 0; node = ttt_tree_parent(tree, node)) {
        if (ttt_tree_move(tree, node) != TTT_NO_CELL) {
            nodes[--move_count] = node;
        }
    }
}

/** Starts a node, after so many in its line of play. Returns how many there are with it. */
static int open_node(const Writer *writer, int node, int in_line) {
    const bool opens = is_variation(writer, node);
    const int before = opens ? 0 : in_line;
    (void)fprintf(writer->file, "%s%s;", before % NODES_PER_LINE == 0 ? "\n" : "",
                  opens ? "(" : "");
    return before + 1;
}

void ttt_sgf_write(FILE *file, const TttRecord *record, const TttTree *tree) {
    const bool has_game = ttt_tree_ends_game(tree, ttt_tree_game_end(tree), &record->board);
    const int end = has_game ? ttt_tree_game_end(tree) : ttt_tree_line_end(tree, TTT_ROOT_NODE);
    const int info_node = find_info_node(tree, end);
    const Writer writer = {file, tree, runs_on(tree, end, &record->board) ? end : TTT_NO_NODE};
    const int move_count =
        ttt_tree_ends_game(tree, end, &record->board) ? record->board.move_count : 0;
    int moves[TTT_MAX_CELLS] = {0};
    int written = 0;
    find_moves(tree, end, move_count, moves);
    (void)fputs("(;", file);
    ttt_sgf_info_write_rules(file, record);
    int in_line = 0;
    for (int node = TTT_ROOT_NODE; node != TTT_NO_NODE; node = advance(&writer, node)) {
        if (node != TTT_ROOT_NODE) {
            in_line = open_node(&writer, node, in_line);
        }
        if (node == info_node) {
            ttt_sgf_info_write_game(file, record, tree, node == TTT_ROOT_NODE);
        }
        write_node(file, tree, node, record->board.rules.width);
        const char *unused = ttt_tree_unused_properties(tree, node);
        if (written < move_count && node == moves[written]) {
            ttt_sgf_clock_write_move(file, record, written++, unused);
        }
        (void)fputs(node == TTT_ROOT_NODE ? ttt_sgf_info_skip_kept(unused) : unused, file);
    }
    (void)fputs(")\n", file);
}
