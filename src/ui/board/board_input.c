/* Choosing a cell: by pointer, by the arrow keys, or by typing its name. */
#include "board/board_input.h"

#include <math.h>
#include <string.h>

#include "board/board_view.h"
#include "kit/draw.h"
#include "kit/outline.h"
#include "ttt/core/cell.h"

/** A finger's first touch on a cell smaller than this only aims; a second one plays. */
static const float SMALLEST_SURE_TOUCH = 40;
static const float ENTRY_WIDTH = 96;
static const float ENTRY_HEIGHT = 30;

BoardInput board_input_for(const TttBoard *board) {
    const TttRules rules = board->rules;
    const int centre = ttt_rules_cell_at(rules, rules.width / 2, rules.height / 2);
    return (BoardInput){.cursor = board_view_follow(board, centre)};
}

/** Takes an arrow key. The first one only shows the cursor. */
static BoardEvent take_arrows(Gui *gui, BoardInput *input, const TttBoard *board) {
    static const struct {
        TttKey key;
        TttDirection direction;
        int steps;
    } arrows[] = {{TTT_KEY_LEFT, TTT_ACROSS, -1},
                  {TTT_KEY_RIGHT, TTT_ACROSS, 1},
                  {TTT_KEY_UP, TTT_DOWN, -1},
                  {TTT_KEY_DOWN, TTT_DOWN, 1}};
    for (int index = 0; index < TTT_COUNT(arrows); index++) {
        if (gui_take_key(gui, arrows[index].key)) {
            const TttDirection direction = arrows[index].direction;
            const int next = ttt_board_step(board, input->cursor, direction, arrows[index].steps);
            if (input->shows_cursor && next != TTT_NO_CELL) {
                // Where marks drop, Up and Down still read a column out, cell by cell.
                input->cursor = direction == TTT_ACROSS ? board_view_target(board, next) : next;
            }
            input->shows_cursor = true;
            input->is_touched = false;
            editor_set(&input->entry, "");
            return BOARD_AIMED;
        }
    }
    return BOARD_NOTHING;
}

/** Takes typed text, wherever the focus is. A digit key means its digit on every layout. */
static bool take_typing(Gui *gui, BoardInput *input) {
    const TttInput *typed = gui->input;
    if (typed->kind == TTT_INPUT_TEXT && strcmp(typed->text, " ") == 0 &&
        editor_is_empty(&input->entry)) {
        return false;
    }
    const bool is_digit = typed->character != '\0' && gui_take(gui, TTT_INPUT_TEXT) != NULL;
    const char digit[] = {typed->character, '\0'};
    const Edit edit =
        is_digit ? editor_insert(&input->entry, digit) : editor_take_typing(&input->entry, gui);
    if (edit != EDIT_NOTHING) {
        gui_focus(gui, BOARD_CONTROL);
        input->shows_cursor = false;
    }
    return edit != EDIT_NOTHING;
}

/** Takes Escape, if there is an entry or a cursor to clear, or the focus is elsewhere. */
static bool take_escape(Gui *gui, BoardInput *input) {
    const bool is_clear =
        editor_is_empty(&input->entry) && !input->shows_cursor && gui_has_focus(gui, BOARD_CONTROL);
    if (is_clear || !gui_take_key(gui, TTT_KEY_ESCAPE)) {
        return false;
    }
    editor_set(&input->entry, "");
    input->shows_cursor = false;
    gui_focus(gui, BOARD_CONTROL);
    return true;
}

/** Acts on a press on a cell. */
static BoardEvent press(Gui *gui, BoardInput *input, const BoardView *view, int cell,
                        bool is_touch) {
    const bool only_aims = is_touch && view->grid.pitch < SMALLEST_SURE_TOUCH;
    gui_focus(gui, BOARD_CONTROL);
    editor_set(&input->entry, "");
    input->is_confirming =
        board_input_touched(input, view->board) == board_view_target(view->board, cell);
    input->cursor = cell;
    input->shows_cursor = only_aims;
    input->is_touched = only_aims;
    return only_aims ? BOARD_AIMED : BOARD_PICKED;
}

/** Follows a finger that is aiming, as it slides over a cell or lifts from it. */
static BoardEvent slide(BoardInput *input, int cell, bool has_lifted) {
    input->is_confirming = input->is_confirming && cell == input->cursor;
    input->cursor = cell;
    input->shows_cursor = !has_lifted || !input->is_confirming;
    return input->shows_cursor ? BOARD_AIMED : BOARD_PICKED;
}

int board_input_touched(const BoardInput *input, const TttBoard *board) {
    return input->shows_cursor && input->is_touched ? board_view_target(board, input->cursor)
                                                    : TTT_NO_CELL;
}

/** Names a cell with what is on it. */
static TttText name_cell(const TttBoard *board, int cell) {
    const TttCellName name = ttt_cell_name(board->rules, cell);
    const TttMark mark = (TttMark)board->cells[cell];
    // TRANSLATORS: read aloud; %s is a cell.
    return mark == TTT_EMPTY ? ttt_text(_("%s, empty"), name.text)
                             : ttt_text("%s, %c", name.text, ttt_mark_letter(mark));
}

/** Says what is special about a cell, and its value if that is shown. Usually it is empty. */
static TttText remark_on(const BoardView *view, int cell) {
    TttText remark = board_view_remark(view->board, cell, view->names);
    if (view->values != NULL && ttt_board_can_play(view->board, cell)) {
        ttt_text_join(&remark, ". ",
                      board_view_describe_value(view->board, view->values, cell).text);
    }
    return remark;
}

/** Outlines the board as a group, with a button for each cell. */
static void outline_cells(Gui *gui, const BoardInput *input, const BoardView *view,
                          const char *spoken) {
    // TRANSLATORS: read aloud; the board that the game is played on.
    outline_add(gui, (Node){TTT_ROLE_GROUP, view->grid.area, BOARD_CONTROL, .name = _("Board"),
                            .detail = input->shows_cursor ? "" : spoken});
    for (int cell = 0; cell < ttt_rules_cell_count(view->board->rules); cell++) {
        outline_add(gui, (Node){TTT_ROLE_BUTTON, grid_cell(&view->grid, cell), BOARD_CONTROL, cell,
                                name_cell(view->board, cell).text, remark_on(view, cell).text,
                                .is_chosen = input->shows_cursor && cell == input->cursor});
    }
    outline_close(gui);
}

BoardEvent board_input_take(Gui *gui, BoardInput *input, const BoardView *view,
                            const char *spoken) {
    const TttInput *event = gui->input;
    const Control control = gui_control(gui, BOARD_CONTROL, view->grid.area, spoken);
    const int cell = grid_cell_under_pointer(&view->grid, gui);
    if (outline_is_wanted(gui)) {
        outline_cells(gui, input, view, spoken);
    }
    if (event == NULL) {
        return BOARD_NOTHING;
    }
    if (control.was_pressed && cell != TTT_NO_CELL) {
        return press(gui, input, view, cell, event->is_touch);
    }
    if ((control.is_held || control.was_clicked) && event->is_touch && cell != TTT_NO_CELL &&
        board_input_touched(input, view->board) != TTT_NO_CELL) {
        return slide(input, cell, control.was_clicked);
    }
    if (gui->input == NULL) {
        return BOARD_NOTHING;
    }
    if (event->kind == TTT_INPUT_POINTER_MOVE && !event->is_touch && cell != TTT_NO_CELL) {
        input->shows_cursor = false;
    }
    if (take_typing(gui, input) || take_escape(gui, input)) {
        return BOARD_AIMED;
    }
    if (!control.is_focused) {
        return BOARD_NOTHING;
    }
    if (input->shows_cursor &&
        (gui_take_key(gui, TTT_KEY_ENTER) || gui_take_key(gui, TTT_KEY_SPACE))) {
        return BOARD_PICKED;
    }
    return gui_take_key(gui, TTT_KEY_ENTER) ? BOARD_ENTERED : take_arrows(gui, input, view->board);
}

void board_input_aim(Gui *gui, const BoardInput *input, BoardView *view) {
    const TttBoard *board = view->board;
    if (!editor_is_empty(&input->entry)) {
        ttt_cell_parse(board, input->entry.value.text, &view->aim);
        view->cursor = view->aim;
    } else if (input->shows_cursor) {
        view->aim = board_view_target(board, input->cursor);
        view->cursor = gui_has_focus(gui, BOARD_CONTROL) ? input->cursor : TTT_NO_CELL;
        view->is_touched = input->is_touched;
    } else {
        view->aim = board_view_target(board, grid_cell_under_pointer(&view->grid, gui));
        if (view->shows_preview && ttt_board_can_play(board, view->aim)) {
            gui->frame.pointer = TTT_POINTER_HAND;
        }
    }
}

TttText board_input_describe(const BoardInput *input, const BoardView *view) {
    if (!editor_is_empty(&input->entry)) {
        return input->entry.value;
    }
    if (!input->shows_cursor) {
        return ttt_text("%s", _("Board. Type a cell, or use the arrow keys."));
    }
    const TttText cell = name_cell(view->board, input->cursor);
    const TttText remark = remark_on(view, input->cursor);
    return remark.text[0] != '\0' ? ttt_text("%s. %s", cell.text, remark.text) : cell;
}

void board_input_draw_entry(Gui *gui, BoardInput *input, TttRect *row) {
    if (editor_is_empty(&input->entry) && input->entry.composing.text[0] == '\0') {
        return;
    }
    const TttRect box =
        rect_around(rect_centre(cut_right(row, ENTRY_WIDTH)), ENTRY_WIDTH, ENTRY_HEIGHT);
    cut_right(row, GAP);
    draw_box(gui, box, RADIUS, gui->theme->card);
    draw_frame(gui, box, RADIUS, HAIRLINE, gui->theme->rule);
    field_draw_text(gui, rect_inset(box, RADIUS, 0), &input->entry, true);
}
