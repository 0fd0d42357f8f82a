/* Moves as a list: a game's, or a study's. Folding keeps the work small, however large the tree. */
#include "board/move_list.h"

#include <math.h>

#include "board/evaluation.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

enum { MOST_DEPTH = 128, MOST_INDENTS = 3, FOLDED_MOVES = 3 };

static const char TREE[] = "moves";
static const float ROW_HEIGHT = 26;
static const float NUMBER_WIDTH = 26;
static const float MOVE_WIDTH = 74; /**< With its number. */
static const float MOUSE_ROW_HEIGHT = 25;
static const float INDENT = 12;

/** A line that is being listed. */
typedef struct {
    int next;          /**< The node to list next. */
    int alternative;   /**< The side line to list before that, or TTT_NO_NODE. */
    int number;        /**< Of the last move listed. */
    int branch_number; /**< Of the move before that one, which the side lines follow. */
} ListedLine;

/** The list as far as it has been laid out. */
typedef struct {
    Gui *gui;
    const TttStudy *study;
    const TttTree *tree;
    const TttReview *review;
    TttRect view;
    float top;   /**< Of the first row, which may be scrolled out of view. */
    Point place; /**< Of the next move, from the list's top left. */
    float row_height;
    float current_y;
    bool was_clicked;
    int clicked;
} Pen;

/** Draws one move: its number, and then a text in its own ink. */
static void draw_move(Gui *gui, TttRect rect, int number, const char *text, Ink ink) {
    label_draw(gui, cut_left(&rect, NUMBER_WIDTH * gui->text_scale), ttt_text("%d.", number).text,
               ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_RIGHT));
    cut_left(&rect, SMALL_GAP);
    label_draw(gui, rect, text, ink);
}

void move_list_show(Gui *gui, TttRect card, MoveList *list, const TttBoard *game) {
    const int rows = (game->move_count + 1) / TTT_PLAYER_COUNT;
    TttRect view = rect_inset(card, SMALL_GAP, GAP);
    view.height = floorf(view.height / ROW_HEIGHT) * ROW_HEIGHT;
    list->scroll.content_height = (float)rows * ROW_HEIGHT;
    if (list->followed != game->move_count || list->view_height != view.height) {
        *list = (MoveList){list->scroll, game->move_count, view.height, 0};
        list->scroll.offset = list->scroll.content_height;
    }
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    scroll_begin(gui, &list->scroll, view);
    const int first = (int)(list->scroll.offset / ROW_HEIGHT) * TTT_PLAYER_COUNT;
    const int seen = (int)(view.height / ROW_HEIGHT + 1) * TTT_PLAYER_COUNT;
    for (int index = first; index < game->move_count && index < first + seen; index++) {
        const int row = index / TTT_PLAYER_COUNT;
        const TttRect line = {view.x + GAP, view.y + (float)row * ROW_HEIGHT - list->scroll.offset,
                              view.width - MARGIN, ROW_HEIGHT};
        draw_move(gui, rect_column(line, index % TTT_PLAYER_COUNT, TTT_PLAYER_COUNT, 0), index + 1,
                  ttt_cell_name(game->rules, game->moves[index]).text,
                  ink_bold(TYPE_CAPTION, gui->theme->mark_texts[ttt_board_mover(game, index)]));
    }
    scroll_end(gui, &list->scroll, view);
}

/** Returns the sign of a reviewed move, as in chess: "??", "?", "?!" or nothing. */
static const char *sign_of(const Pen *pen, int node) {
    const int ply = pen->review != NULL ? ttt_study_game_ply(pen->study, node) : 0;
    if (ply <= 0 || !pen->review->is_judged[ply - 1]) {
        return "";
    }
    const TttMoveGrade grade = pen->review->moves[ply - 1].grade;
    if (grade == TTT_MOVE_LOSING || grade == TTT_MOVE_INACCURATE) {
        return grade == TTT_MOVE_LOSING ? "??" : "?!";
    }
    return evaluation_is_marked(&pen->review->moves[ply - 1]) ? "?" : "";
}

/** Returns the number of a node's move, given that of the move before it. */
static int number_of(const TttTree *tree, int node, int before) {
    if (ttt_tree_is_set_up(tree, node)) {
        return 0;
    }
    return before + (ttt_tree_move(tree, node) != TTT_NO_CELL ? 1 : 0);
}

/** Draws one node. A dot says that it has a comment. */
static void draw_node(const Pen *pen, TttRect rect, int node, int number, bool is_main) {
    Gui *gui = pen->gui;
    const int cell = ttt_tree_move(pen->tree, node);
    if (node == ttt_study_node(pen->study) || gui_is_over(gui, rect)) {
        draw_surface(gui, rect, SMALL_GAP + STROKE, gui->theme->control);
    }
    if (*ttt_tree_comment(pen->tree, node) != '\0') {
        draw_dot(gui, (Point){rect.x + rect.width - SMALL_GAP, rect.y + GAP - STROKE}, SMALL_GAP,
                 gui->theme->muted);
    }
    if (cell == TTT_NO_CELL) {
        // TRANSLATORS: in a list of moves, a position that was set up, and a comment with no move.
        const char *label = ttt_tree_is_set_up(pen->tree, node) ? _("Position") : _("Comment");
        outline_add(gui, (Node){TTT_ROLE_BUTTON, rect, TREE, node, .name = label});
        label_draw(gui, rect, label,
                   ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_CENTRE));
        return;
    }
    const char *sign = sign_of(pen, node);
    const TttColor color = *sign != '\0' ? gui->theme->danger
                                         : gui->theme->mark_texts[ttt_tree_mover(pen->tree, node)];
    const TttCellName name = ttt_cell_name(ttt_study_board(pen->study)->rules, cell);
    const TttText spoken = ttt_text("%d. %s%s", number, name.text, sign);
    outline_add(gui, (Node){TTT_ROLE_BUTTON, rect, TREE, node, .name = spoken.text});
    draw_move(gui, rect, number, ttt_text("%s%s", name.text, sign).text,
              (is_main ? ink_bold : ink_plain)(TYPE_CAPTION, color));
}

/** Starts a new row, unless the present one is empty. */
static void end_row(Pen *pen) {
    pen->place.y += pen->place.x > 0 ? pen->row_height : 0;
    pen->place.x = 0;
}

/** Returns the width of a move: the main line has an even number to a row, if two fit. */
static float move_width(const Pen *pen, int depth) {
    const float room = pen->view.width - PADDING;
    const float wanted = MOVE_WIDTH * pen->gui->text_scale;
    return depth > 0 ? wanted : room / fmaxf(2 * floorf(room / wanted / 2), 2);
}

/** Tells whether another move fits in the row. */
static bool has_room(const Pen *pen, int depth) {
    return pen->place.x + move_width(pen, depth) <= pen->view.width - PADDING + HAIRLINE;
}

/** Lays one node out after the last. */
static void put_node(Pen *pen, int node, int number, int depth) {
    if (!has_room(pen, depth)) {
        end_row(pen);
    }
    const float indent = INDENT * (float)ttt_clamp(depth, 0, MOST_INDENTS);
    const bool starts_row = pen->place.x == 0;
    pen->place.x = fmaxf(pen->place.x, indent);
    const TttRect rect = {pen->view.x + SMALL_GAP + pen->place.x, pen->top + pen->place.y,
                          move_width(pen, depth), pen->row_height};
    pen->place.x += rect.width;
    pen->current_y = node == ttt_study_node(pen->study) ? pen->place.y : pen->current_y;
    pen->clicked = pen->was_clicked && gui_is_over(pen->gui, rect) ? node : pen->clicked;
    if (pen->gui->is_drawing && rect_overlap(rect, pen->view).height > 0) {
        draw_box(pen->gui,
                 (TttRect){rect.x - STROKE, rect.y + STROKE, STROKE, pen->row_height - SMALL_GAP},
                 0, depth > 0 && starts_row ? pen->gui->theme->rule : (TttColor){0});
        draw_node(pen, rect, node, number, depth == 0);
    }
}

/** Lays out the first moves of a side line, on one row. */
static void put_folded(Pen *pen, int node, int number, int depth) {
    for (int count = 0; count < FOLDED_MOVES && node != TTT_NO_NODE && has_room(pen, depth);
         count++) {
        number = number_of(pen->tree, node, number);
        put_node(pen, node, number, depth);
        node = ttt_tree_first_child(pen->tree, node);
    }
    end_row(pen);
}

/** Tells whether the node on the board is a node, or follows it. */
static bool leads_to_board(const Pen *pen, int node) {
    int ancestor = ttt_study_node(pen->study);
    while (ancestor != node && ancestor != TTT_NO_NODE) {
        ancestor = ttt_tree_parent(pen->tree, ancestor);
    }
    return ancestor == node;
}

/** Lays out the next part of the innermost open line. Returns the depth to go on at. */
static int put_next(Pen *pen, ListedLine *lines, int depth) {
    ListedLine *line = &lines[depth];
    const int node = line->alternative != TTT_NO_NODE ? line->alternative : line->next;
    if (node == TTT_NO_NODE) {
        end_row(pen);
        return depth - 1;
    }
    if (node == line->alternative) {
        line->alternative = ttt_tree_next_sibling(pen->tree, node);
        end_row(pen);
        if (depth + 1 < MOST_DEPTH && leads_to_board(pen, node)) {
            lines[depth + 1] = (ListedLine){node, TTT_NO_NODE, line->branch_number, 0};
            return depth + 1;
        }
        put_folded(pen, node, line->branch_number, depth + 1);
        return depth;
    }
    line->branch_number = line->number;
    line->number = number_of(pen->tree, node, line->number);
    put_node(pen, node, line->number, depth);
    // A side line's first move is an alternative itself, and the line above lists the others.
    if (ttt_tree_previous_sibling(pen->tree, node) == TTT_NO_NODE) {
        line->alternative = ttt_tree_next_sibling(pen->tree, node);
    }
    line->next = ttt_tree_first_child(pen->tree, node);
    return depth;
}

int move_list_show_tree(Gui *gui, TttRect card, MoveList *list, const TttStudy *study,
                        const TttReview *review) {
    const TttTree *tree = ttt_study_tree(study);
    const TttRect view = rect_inset(card, SMALL_GAP, GAP - STROKE);
    ListedLine lines[MOST_DEPTH] = {{ttt_tree_first_child(tree, TTT_ROOT_NODE), TTT_NO_NODE, 0, 0}};
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    if (lines[0].next == TTT_NO_NODE) {
        label_draw(gui, view, _("No moves yet"),
                   ink_aligned(ink_plain(TYPE_CAPTION, gui->theme->muted), ALIGN_CENTRE));
    }
    scroll_begin(gui, &list->scroll, view);
    Pen pen = {.gui = gui,
               .study = study,
               .tree = tree,
               .review = review,
               .view = view,
               .row_height =
                   gui_is_phone(gui) || gui->pointer.is_finger ? CONTROL_HEIGHT : MOUSE_ROW_HEIGHT,
               .top = view.y - list->scroll.offset,
               .was_clicked = gui_target(gui, TREE, view).was_clicked,
               .clicked = TTT_NO_NODE};
    for (int depth = 0; depth >= 0;) {
        depth = put_next(&pen, lines, depth);
    }
    scroll_end(gui, &list->scroll, view);
    // A move that the computer adds further down leaves the list where it was scrolled to.
    const bool has_moved = list->followed != ttt_study_node(study) ||
                           list->view_height != view.height || list->followed_y != pen.current_y;
    if (gui->is_drawing && (has_moved || list->scroll.content_height != pen.place.y)) {
        *list = (MoveList){list->scroll, ttt_study_node(study), view.height, pen.current_y};
        list->scroll.content_height = pen.place.y;
        gui->is_stale = true;
    }
    if (gui->is_drawing && has_moved) {
        scroll_reveal(&list->scroll, view, pen.current_y, pen.current_y + 2 * pen.row_height);
    }
    return pen.clicked;
}
