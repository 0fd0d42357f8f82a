/* Spells changes to a tree as edits, and carries edits out. */
#include "ttt/store/edit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/number.h"
#include "ttt/core/setup.h"
#include "ttt/core/system.h"

/* How a path marks a node without move or marks, a later twin, and a node that is always new. */
#define BLANK_SIGN "-"
#define TWIN_SIGN "#"
#define NEW_SIGN "+"
#define STEP_END ","

/** A line of a whole tree takes another step only while its path is shorter, so that any fits. */
enum { LONGEST_RUN = TTT_TEXT_SIZE / 2 };

static const char *const TAGS[] = {
    [TTT_EDIT_LINE] = "line",       [TTT_EDIT_GAME] = "game",
    [TTT_EDIT_PROMOTE] = "promote", [TTT_EDIT_DELETE] = "delete",
    [TTT_EDIT_COMMENT] = "comment", [TTT_EDIT_PROPERTIES] = "properties",
    [TTT_EDIT_START] = "start",     [TTT_EDIT_UNKNOWN] = "unknown"};

/** One step of a path, from a node to a child. */
typedef struct {
    int cell;              /**< Or TTT_NO_CELL. */
    const TttBoard *setup; /**< Or NULL. */
    int64_t earlier_twins; /**< A file may hold the same move twice among a node's children. */
    bool is_new;
} Step;

/** A whole tree on its way to a visitor, in the order of its lines. */
typedef struct {
    const TttTree *tree;
    TttEditVisitor *visit;
    void *context;
    bool is_sound;
} Tour;

const char *ttt_edit_tag(TttEditKind kind) {
    return TAGS[kind];
}

TttEditKind ttt_edit_kind(const char *tag) {
    TttEditKind kind = TTT_EDIT_LINE;
    while (kind != TTT_EDIT_UNKNOWN && strcmp(tag, TAGS[kind]) != 0) {
        kind++;
    }
    return kind;
}

TttEdit *ttt_edit_copy(const TttEdit *edit) {
    const size_t sizes[] = {strlen(edit->path) + 1, strlen(edit->text) + 1, strlen(edit->seen) + 1};
    TttEdit *copy = malloc(sizeof *copy + sizes[0] + sizes[1] + sizes[2]);
    if (copy != NULL) {
        char *texts = (char *)(copy + 1);
        *copy = (TttEdit){.kind = edit->kind,
                          .back = edit->back,
                          .path = memcpy(texts, edit->path, sizes[0]),
                          .text = memcpy(texts + sizes[0], edit->text, sizes[1]),
                          .seen = memcpy(texts + sizes[0] + sizes[1], edit->seen, sizes[2])};
    }
    return copy;
}

// Spelling

/** Spells a step, with the sign that ends it. */
static TttText spell(Step step) {
    TttText body = step.cell != TTT_NO_CELL ? ttt_text("%d", step.cell) : (TttText){BLANK_SIGN};
    body = step.setup != NULL ? ttt_setup_format(step.setup) : body;
    if (step.earlier_twins > 0) {
        body = ttt_text("%s" TWIN_SIGN "%d", body.text, (int)step.earlier_twins);
    }
    return ttt_text("%s%s" STEP_END, step.is_new ? NEW_SIGN : "", body.text);
}

/** Returns the step to a node, without its twins. Its set-up marks, if any, go into `board`. */
static Step step_to(const TttTree *tree, int node, TttBoard *board) {
    const bool is_set_up = ttt_tree_is_set_up(tree, node);
    if (is_set_up) {
        ttt_tree_board(tree, node, board);
    }
    return (Step){.cell = ttt_tree_move(tree, node), .setup = is_set_up ? board : NULL};
}

/** Writes the steps from the root to a node. Returns false without memory. */
static bool write_path(FILE *path, const TttTree *tree, int node) {
    int *line = malloc((size_t)ttt_tree_size(tree) * sizeof *line);
    int length = 0;
    for (; line != NULL && node != TTT_ROOT_NODE; node = ttt_tree_parent(tree, node)) {
        line[length++] = node;
    }
    TttBoard board = {0};
    while (length > 0) {
        node = line[--length];
        Step step = step_to(tree, node, &board);
        for (int elder = ttt_tree_first_child(tree, ttt_tree_parent(tree, node)); elder != node;
             elder = ttt_tree_next_sibling(tree, elder)) {
            step.earlier_twins += ttt_tree_is_step(tree, elder, step.cell, step.setup);
        }
        (void)fputs(spell(step).text, path);
    }
    const bool is_written = line != NULL;
    free(line);
    return is_written;
}

/** Returns a copy of an edit whose path leads to a node, and then takes a step unless it is NULL.
 */
static TttEdit *with_path(TttEdit edit, const TttTree *tree, int node, const Step *step) {
    TttMemoryStream path = {0};
    if (!ttt_memory_stream_open(&path)) {
        return NULL;
    }
    const bool is_written = write_path(path.file, tree, node);
    if (step != NULL) {
        (void)fputs(spell(*step).text, path.file);
    }
    const bool is_closed = ttt_memory_stream_close(&path);
    edit.back = TTT_FROM_ROOT;
    edit.path = path.bytes;
    TttEdit *copy = is_written && is_closed ? ttt_edit_copy(&edit) : NULL;
    free(path.bytes);
    return copy;
}

/** Returns how much a node holds, with all that follows it: its nodes, and its comments' bytes. */
static int64_t weight_of(const TttTree *tree, int top) {
    int64_t weight = 0;
    for (int node = top; node != TTT_NO_NODE; node = ttt_tree_next(tree, node, top)) {
        weight += 1 + (int64_t)strlen(ttt_tree_comment(tree, node));
    }
    return weight;
}

TttEdit *ttt_edit_create(const TttTree *tree, int node, TttEditKind kind, const char *text) {
    const TttText weight =
        kind == TTT_EDIT_DELETE ? ttt_text("%lld", (long long)weight_of(tree, node)) : (TttText){0};
    const char *seen = kind == TTT_EDIT_COMMENT ? ttt_tree_comment(tree, node) : weight.text;
    return with_path((TttEdit){.kind = kind, .text = text, .seen = seen}, tree, node, NULL);
}

TttEdit *ttt_edit_create_line(const TttTree *tree, int node, const TttBoard *position) {
    const Step step = {.cell = ttt_board_last_move(position),
                       .setup = position->move_count == 0 ? position : NULL};
    return with_path((TttEdit){.kind = TTT_EDIT_LINE, .text = "", .seen = ""}, tree, node, &step);
}

/** Shows a Tour's visitor an edit. */
static void show(Tour *tour, TttEditKind kind, int back, const char *path, const char *text) {
    tour->is_sound =
        tour->is_sound && tour->visit(tour->context, &(TttEdit){kind, back, path, text, ""});
}

/** Shows it what a node holds besides its step. The first edit takes the path there. */
static void show_node(Tour *tour, int node, int back, const char *path) {
    const char *comment = ttt_tree_comment(tour->tree, node);
    const char *properties = ttt_tree_unused_properties(tour->tree, node);
    show(tour, *comment != '\0' ? TTT_EDIT_COMMENT : TTT_EDIT_LINE, back, path, comment);
    if (*properties != '\0') {
        show(tour, TTT_EDIT_PROPERTIES, 0, "", properties);
    }
    if (node == ttt_tree_game_end(tour->tree)) {
        show(tour, TTT_EDIT_GAME, 0, "", "");
    }
}

/** Tells whether a line just goes on at a node, so that its step needs no edit of its own. */
static bool is_passed(const TttTree *tree, int node) {
    return ttt_tree_first_child(tree, node) != TTT_NO_NODE && node != ttt_tree_game_end(tree) &&
           *ttt_tree_comment(tree, node) == '\0' && *ttt_tree_unused_properties(tree, node) == '\0';
}

/** Shows it a line from a node up to the first that holds anything, and returns that one. */
static int show_line(Tour *tour, int node, int back) {
    const TttTree *tree = tour->tree;
    TttText path = {0};
    TttBoard board = {0};
    for (bool goes_on = true; goes_on;) {
        // A first child may join the line of another copy. The rest are added without a search.
        Step step = step_to(tree, node, &board);
        step.is_new = node != ttt_tree_first_child(tree, ttt_tree_parent(tree, node));
        ttt_text_append(path.text, sizeof path.text, spell(step).text);
        goes_on = is_passed(tree, node) && strlen(path.text) < LONGEST_RUN;
        node = goes_on ? ttt_tree_first_child(tree, node) : node;
    }
    show_node(tour, node, back, path.text);
    return node;
}

bool ttt_edit_visit_tree(const TttTree *tree, TttEditVisitor *visit, void *context) {
    Tour tour = {.tree = tree, .visit = visit, .context = context, .is_sound = true};
    TttBoard start = {0};
    ttt_tree_board(tree, TTT_ROOT_NODE, &start);
    show(&tour, TTT_EDIT_START, TTT_FROM_ROOT, "", ttt_setup_format(&start).text);
    show_node(&tour, TTT_ROOT_NODE, 0, "");
    int last = TTT_ROOT_NODE;
    for (int node = ttt_tree_first_child(tree, last); node != TTT_NO_NODE && tour.is_sound;
         node = ttt_tree_next(tree, last, TTT_ROOT_NODE)) {
        int back = 0;
        for (; last != ttt_tree_parent(tree, node); last = ttt_tree_parent(tree, last)) {
            back++;
        }
        last = show_line(&tour, node, back);
    }
    return tour.is_sound;
}

// Carrying out

/** Goes to where an edit's path starts. Returns false if there is no such node. */
static bool go_back(TttReplay *replay, int back) {
    // The board is undone where it can be, since a large tree is made of many short paths.
    bool is_board_known = back != TTT_FROM_ROOT && replay->board.rules.width > 0;
    replay->node = back == TTT_FROM_ROOT ? TTT_ROOT_NODE : replay->node;
    for (; back > 0 && replay->node != TTT_NO_NODE; back--) {
        is_board_known = is_board_known && !ttt_tree_is_set_up(replay->tree, replay->node);
        if (is_board_known && ttt_tree_move(replay->tree, replay->node) != TTT_NO_CELL) {
            ttt_board_undo(&replay->board);
        }
        replay->node = ttt_tree_parent(replay->tree, replay->node);
    }
    if (replay->node != TTT_NO_NODE && !is_board_known) {
        ttt_tree_board(replay->tree, replay->node, &replay->board);
    }
    return replay->node != TTT_NO_NODE;
}

/** Reads a step, and takes it on a board. Returns false if it is none, or is not legal there. */
static bool read_step(char *text, TttBoard *board, Step *step) {
    *step = (Step){.cell = TTT_NO_CELL, .is_new = *text == NEW_SIGN[0]};
    text += step->is_new;
    char *twins = strstr(text, TWIN_SIGN);
    if (twins != NULL) {
        *twins = '\0';
    }
    if (twins != NULL && !ttt_number_parse(twins + 1, 1, INT_MAX, &step->earlier_twins)) {
        return false;
    }
    int64_t cell = 0;
    if (ttt_number_parse(text, 0, ttt_rules_cell_count(board->rules) - 1, &cell)) {
        step->cell = (int)cell;
        return ttt_board_replay(board, step->cell);
    }
    const bool is_blank = strcmp(text, BLANK_SIGN) == 0;
    step->setup = is_blank ? NULL : board;
    return is_blank || ttt_setup_parse(text, board);
}

/** Returns the child to which a step leads, or TTT_NO_NODE. */
static int find_child(const TttTree *tree, int node, Step step) {
    int child = step.is_new ? TTT_NO_NODE : ttt_tree_first_child(tree, node);
    while (child != TTT_NO_NODE &&
           !(ttt_tree_is_step(tree, child, step.cell, step.setup) && step.earlier_twins-- == 0)) {
        child = ttt_tree_next_sibling(tree, child);
    }
    return child;
}

/** Adds the child to which a step leads. Returns it, or TTT_NO_NODE without memory. */
static int add_child(const TttReplay *replay, Step step) {
    if (step.setup != NULL) {
        return ttt_tree_add_set_up(replay->tree, replay->node, step.setup);
    }
    const TttBoard *board = &replay->board;
    const TttMark mover =
        step.cell != TTT_NO_CELL ? ttt_board_mover(board, board->move_count - 1) : TTT_EMPTY;
    return ttt_tree_append(replay->tree, replay->node, step.cell, mover);
}

/**
 * Follows a path, and makes the nodes that it lacks; or, unless it `adds`, ends at TTT_NO_NODE.
 * Returns false if the path makes no sense.
 */
static bool follow(TttReplay *replay, const char *path, bool adds) {
    char text[TTT_TEXT_SIZE] = "";
    while (*path != '\0' && replay->node != TTT_NO_NODE) {
        const size_t length = strcspn(path, STEP_END);
        Step step = {0};
        ttt_text_copy(text, length < sizeof text ? length + 1 : sizeof text, path);
        if (path[length] == '\0' || !read_step(text, &replay->board, &step)) {
            return false;
        }
        const int child = find_child(replay->tree, replay->node, step);
        replay->node = child == TTT_NO_NODE && adds ? add_child(replay, step) : child;
        path += length + 1;
    }
    return replay->node != TTT_NO_NODE || !adds;
}

/** Tells whether one of a text's lines is the first `length` bytes of `line`. */
static bool has_line(const char *text, const char *line, size_t length) {
    bool is_found = false;
    while (!is_found && *text != '\0') {
        const size_t own = strcspn(text, "\n");
        is_found = own == length && memcmp(text, line, length) == 0;
        text += own + (text[own] != '\0');
    }
    return is_found;
}

/** Gives a node an edit's comment, after the lines that its author has not seen. */
static bool merge_comment(TttTree *tree, int node, const TttEdit *edit) {
    const char *old = ttt_tree_comment(tree, node);
    if (strcmp(old, edit->seen) == 0) {
        return ttt_tree_set_comment(tree, node, edit->text);
    }
    char *merged = malloc(strlen(old) + sizeof "\n" + strlen(edit->text));
    if (merged == NULL) {
        return false;
    }
    size_t used = 0;
    while (*old != '\0') {
        const size_t length = strcspn(old, "\n");
        if (!has_line(edit->seen, old, length) && !has_line(edit->text, old, length)) {
            memcpy(merged + used, old, length);
            used += length;
            merged[used++] = '\n';
        }
        old += length + (old[length] != '\0');
    }
    used -= used > 0 && edit->text[0] == '\0';
    memcpy(merged + used, edit->text, strlen(edit->text) + 1);
    const bool is_set = ttt_tree_set_comment(tree, node, merged);
    free(merged);
    return is_set;
}

/** Deletes the node at hand, if it is still there, and nobody has added to it meanwhile. */
static bool delete_node(TttReplay *replay, const char *seen) {
    int64_t weight = 0;
    if (!ttt_number_parse(seen, 1, INT64_MAX, &weight) || replay->node == TTT_ROOT_NODE) {
        return false;
    }
    if (replay->node != TTT_NO_NODE && weight_of(replay->tree, replay->node) <= weight) {
        ttt_tree_delete(replay->tree, replay->node);
        replay->node = TTT_NO_NODE;
    }
    return true;
}

/** Gives the root its marks. The moves that follow it already were played on others. */
static bool set_start(TttReplay *replay, const char *marks) {
    TttTree *tree = replay->tree;
    return replay->node == TTT_ROOT_NODE && ttt_setup_parse(marks, &replay->board) &&
           (ttt_tree_is_step(tree, TTT_ROOT_NODE, TTT_NO_CELL, &replay->board) ||
            (ttt_tree_size(tree) == 1 && ttt_tree_set_up(tree, TTT_ROOT_NODE, &replay->board)));
}

/** Does what an edit says, at the node to which its path has led. */
static bool carry_out(TttReplay *replay, const TttEdit *edit) {
    switch (edit->kind) {
    case TTT_EDIT_GAME:
        ttt_tree_set_game_end(replay->tree, replay->node);
        return true;
    case TTT_EDIT_PROMOTE:
        ttt_tree_promote(replay->tree, replay->node);
        return true;
    case TTT_EDIT_DELETE:
        return delete_node(replay, edit->seen);
    case TTT_EDIT_COMMENT:
        return merge_comment(replay->tree, replay->node, edit);
    case TTT_EDIT_PROPERTIES:
        return ttt_tree_set_unused_properties(replay->tree, replay->node, edit->text);
    case TTT_EDIT_START:
        return set_start(replay, edit->text);
    default:
        return edit->kind == TTT_EDIT_LINE;
    }
}

bool ttt_edit_apply(TttReplay *replay, const TttEdit *edit) {
    const bool is_applied = go_back(replay, edit->back) &&
                            follow(replay, edit->path, edit->kind != TTT_EDIT_DELETE) &&
                            carry_out(replay, edit);
    replay->node = is_applied ? replay->node : TTT_NO_NODE;
    return is_applied;
}
