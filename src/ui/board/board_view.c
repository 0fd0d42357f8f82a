/* Any game's board, drawn in layers. The table of the games' views is consulted only here. */
#include "board/board_view.h"

#include <math.h>

#include "board/games/game_view.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "ttt/core/game.h"

enum { MOST_NUMBERED_CELLS = 36, MOST_CANDIDATES = 3 };

static const GameView *const GAMES[TTT_GAME_COUNT] = {
    [TTT_GAME_CLASSIC] = &CLASSIC_VIEW,   [TTT_GAME_VANISHING] = &VANISHING_VIEW,
    [TTT_GAME_ULTIMATE] = &ULTIMATE_VIEW, [TTT_GAME_GRAVITY] = &GRAVITY_VIEW,
    [TTT_GAME_MISERE] = &MISERE_VIEW,     [TTT_GAME_RENJU] = &RENJU_VIEW,
};

static const float COORDINATE_ROOM = 19;
static const float COORDINATE_SHARE = 0.56F;
static const float BANNER_HEIGHT = 32;
static const float LAST_MOVE_TINT = 0.14F;
static const float PREVIEW_TINT = 0.3F;
static const float CORNER_SHARE = 0.26F;
static const float DOT_SHARE = 0.05F;
static const float OUTLINE_SHARE = 0.018F;
static const float RING_SHARE = 0.05F;
static const float BADGE_SHARE = 0.8F;
static const float LARGEST_BADGE = 76;

/** Below this pitch a picture has dots for marks, and no cells. */
static const float SMALLEST_DRAWN_PITCH = 5;

/* The values. */
static const float VALUE_TINT = 0.1F;
static const float SYMBOL_SHARE = 0.26F;
static const float TIGHT_SYMBOL_SHARE = 0.5F;
static const float WORDS_SHARE = 0.16F;
static const float TRAP_SHARE = 0.11F;
static const float LEAST_TRAP_PITCH = 118;

/* The loupe. */
static const float LOUPE_PITCH = 40;
static const float LOUPE_SIDE = 136;
static const float LOUPE_LIFT = 104;
static const float CROSSHAIR_TINT = 0.13F;

/** Returns the room that a game's banner takes. */
static float banner_height(TttRules rules) {
    return GAMES[rules.game]->banner != NULL ? BANNER_HEIGHT + SMALL_GAP : 0;
}

Grid board_view_fit(const Gui *gui, TttRules rules, TttRect room) {
    cut_top(&room, COORDINATE_ROOM);
    cut_left(&room, COORDINATE_ROOM);
    cut_bottom(&room, banner_height(rules));
    return grid_fit(gui, rules, GAMES[rules.game]->block, room);
}

TttRect board_view_extent(const Grid *grid) {
    const TttRect area = grid->area;
    return (TttRect){area.x - COORDINATE_ROOM, area.y - COORDINATE_ROOM,
                     area.width + COORDINATE_ROOM,
                     area.height + COORDINATE_ROOM + banner_height(grid->rules)};
}

BoardView board_view_of(const TttBoard *board, Grid grid) {
    return (BoardView){.board = board,
                       .grid = grid,
                       .aim = TTT_NO_CELL,
                       .cursor = TTT_NO_CELL,
                       .placing = 1,
                       .ending = 1};
}

/** Returns ink that follows the cells' size rather than the player's text size. */
static Ink cell_ink(const Gui *gui, float size, TttColor color, bool is_bold) {
    return (Ink){
        .size = size / gui->text_scale, .color = color, .is_bold = is_bold, .align = ALIGN_CENTRE};
}

/** Draws the column letters and row numbers, those of the aim in bold. */
static void draw_coordinates(Gui *gui, const Grid *grid, int aim) {
    const int width = grid->rules.width;
    const float size = fminf(TYPE_SMALL, grid->pitch * COORDINATE_SHARE + 1);
    const Ink inks[] = {cell_ink(gui, size, gui->theme->muted, false),
                        cell_ink(gui, size, gui->theme->text, true)};
    const TttRect extent = board_view_extent(grid);
    for (int column = 0; column < width; column++) {
        const TttRect cell = grid_cell(grid, column);
        const char letter[] = {(char)('A' + column), '\0'};
        label_draw_line(gui, (TttRect){cell.x, extent.y, cell.width, COORDINATE_ROOM}, letter,
                        inks[aim != TTT_NO_CELL && aim % width == column]);
    }
    for (int row = 0; row < grid->rules.height; row++) {
        const TttRect cell = grid_cell(grid, row * width);
        label_draw_line(gui, (TttRect){extent.x - STROKE, cell.y, COORDINATE_ROOM, cell.height},
                        ttt_text("%d", row + 1).text,
                        inks[aim != TTT_NO_CELL && aim / width == row]);
    }
}

/** Draws the words that a game keeps under its cells. */
static void draw_banner(Gui *gui, const Grid *grid, const char *words) {
    const Ink ink = ink_aligned(ink_bold(TYPE_BODY, gui->theme->on_accent), ALIGN_CENTRE);
    const Point centre = {rect_centre(grid->area).x,
                          grid->area.y + grid->area.height + SMALL_GAP + BANNER_HEIGHT / 2};
    // It is as wide as the cells, unless they are too few for the words and nothing is beside them.
    const float wanted =
        fminf(label_whole_width(gui, words, ink) + 2 * GAP, gui->window.width - MARGIN);
    const TttRect strip = rect_around(
        centre, fmaxf(grid_whole(grid).width, gui_is_narrow(gui) ? wanted : 0), BANNER_HEIGHT);
    draw_box(gui, strip, RADIUS, gui->theme->danger);
    label_draw(gui, rect_inset(strip, SMALL_GAP, 0), words, ink);
}

/** Marks the cell that was played last: by a dot in its corner, or if it is small by an edge. */
static void draw_last_move(Gui *gui, const BoardView *view) {
    const Grid *grid = &view->grid;
    const int cell = ttt_board_last_move(view->board);
    if (cell == TTT_NO_CELL || view->board->status != TTT_PLAYING || view->variation_length > 0) {
        return;
    }
    const TttRect rect = grid_cell(grid, cell);
    const TttColor color = gui->theme->marks[view->board->cells[cell]];
    if (GAMES[grid->rules.game]->draw_last_move != NULL) {
        GAMES[grid->rules.game]->draw_last_move(gui, view, cell);
    } else if (grid_is_ruled(grid)) {
        draw_box(gui, rect, grid_radius(grid), color_faded(color, LAST_MOVE_TINT));
        draw_frame(gui, rect, grid_radius(grid), HAIRLINE, color);
    } else {
        const float inset = grid_radius(grid) * 3 / 4;
        draw_dot(gui, (Point){rect.x + rect.width - inset, rect.y + inset},
                 fmaxf(grid->pitch * DOT_SHARE, GAP - STROKE), color);
    }
}

/** Writes a number in a cell's top left corner. A small cell gives it a ground of its own. */
static void draw_corner_number(Gui *gui, const Grid *grid, int cell, int number, TttColor color) {
    const TttRect rect = grid_cell(grid, cell);
    const TttText digits = ttt_text("%d", number);
    const float size = clamp(grid->pitch * CORNER_SHARE, GAP, TYPE_BODY);
    const float inset = grid_is_roomy(grid) ? grid_radius(grid) / 2 : 0;
    const Ink ink = cell_ink(gui, size, color, false);
    const TttRect place = {rect.x + inset, rect.y + inset,
                           label_whole_width(gui, digits.text, ink) + HAIRLINE, size - HAIRLINE};
    if (!grid_is_roomy(grid)) {
        draw_box(gui, place, size / 3, gui->theme->control);
    }
    label_draw_line(gui, place, digits.text, ink);
}

/** Draws an imagined move: its number, in a square for X and in a circle for O. */
static void draw_imagined(Gui *gui, const Grid *grid, int cell, TttMark mark, int number) {
    const float size = fminf(grid->pitch * BADGE_SHARE, LARGEST_BADGE);
    const TttRect rect = rect_around(grid_centre(grid, cell), size, size);
    const float radius = mark == TTT_O ? size : size / 5;
    draw_box(gui, rect, radius, gui->theme->card);
    draw_frame(gui, rect, radius, fmaxf(size / 16, HAIRLINE), gui->theme->marks[mark]);
    label_draw_line(gui, rect, ttt_text("%d", number).text,
                    cell_ink(gui, size / 2, gui->theme->mark_texts[mark], true));
}

/** Draws the marks that are really on the board. */
static void draw_marks(Gui *gui, const BoardView *view) {
    const TttBoard *board = view->board;
    const TttLine line = ttt_board_winning_line(board);
    const int real_moves = board->move_count - view->variation_length;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        const TttMark mark = (TttMark)board->cells[cell];
        if (mark != TTT_EMPTY) {
            MarkStyle style = cells_style(gui, view, mark, ttt_board_line_holds(board, line, cell));
            style.progress = cell == ttt_board_last_move(board) ? view->placing : 1;
            if (view->variation_length > 0 && cells_move_number(board, cell) > real_moves) {
                style.color = (TttColor){0};
            }
            GAMES[board->rules.game]->draw_mark(gui, view, cell, style);
        }
    }
}

/** Numbers the imagined moves, and if that is wanted the real ones outside a lit line. */
static void draw_numbers(Gui *gui, const BoardView *view) {
    const TttBoard *board = view->board;
    const int real_moves = board->move_count - view->variation_length;
    const TttLine line = ttt_board_winning_line(board);
    for (int index = view->shows_move_numbers ? 0 : real_moves; index < board->move_count;
         index++) {
        const int cell = board->moves[index];
        if (board->cells[cell] == TTT_EMPTY || cells_move_number(board, cell) != index + 1) {
            continue;
        }
        if (index >= real_moves) {
            draw_imagined(gui, &view->grid, cell, (TttMark)board->cells[cell],
                          index + 1 - real_moves);
        } else if (!ttt_board_line_holds(board, line, cell) &&
                   !GAMES[board->rules.game]->numbers_marks) {
            draw_corner_number(gui, &view->grid, cell, index + 1, gui->theme->text);
        }
    }
}

/** Tints the row and the column of the cell that a finger aims at, which hides the cell itself. */
static void draw_crosshair(Gui *gui, const Grid *grid, int cell) {
    const TttRect whole = grid_whole(grid);
    const TttRect rect = grid_cell(grid, cell);
    const TttColor tint = color_faded(gui->theme->accent, CROSSHAIR_TINT);
    draw_box(gui, (TttRect){whole.x, rect.y, whole.width, rect.height}, 0, tint);
    draw_box(gui, (TttRect){rect.x, whole.y, rect.width, whole.height}, 0, tint);
}

/** Draws the layers that a picture has too. */
static void draw_layers(Gui *gui, const BoardView *view) {
    const GameView *game = GAMES[view->board->rules.game];
    game->draw_ground(gui, view);
    if (view->is_touched) {
        draw_crosshair(gui, &view->grid, view->aim);
    }
    if (!view->is_picture && !view->hides_last_move) {
        draw_last_move(gui, view);
    }
    for (int index = 0; view->reason != NULL && index < view->reason->line_count; index++) {
        const TttLitLine *lit = &view->reason->lines[index];
        cells_draw_band(gui, &view->grid, lit->line, gui->theme->marks[lit->owner]);
    }
    if (cells_is_previewing(view)) {
        const TttMark mark = view->board->turn;
        const TttColor faint = color_faded(gui->theme->marks[mark], PREVIEW_TINT);
        game->draw_mark(gui, view, view->aim,
                        (MarkStyle){.mark = mark, .color = faint, .progress = 1});
    }
    draw_marks(gui, view);
    if (game->draw_overlay != NULL) {
        game->draw_overlay(gui, view);
    }
}

void board_view_draw(Gui *gui, const BoardView *view) {
    const char *banner = GAMES[view->board->rules.game]->banner;
    if (!gui->is_drawing) {
        return;
    }
    draw_coordinates(gui, &view->grid, view->aim);
    draw_layers(gui, view);
    draw_numbers(gui, view);
    if (view->cursor != TTT_NO_CELL) {
        board_view_outline(gui, &view->grid, view->cursor, gui->theme->text);
    }
    if (banner != NULL) {
        draw_banner(gui, &view->grid, _(banner));
    }
}

/** Returns the loupe's place: over the finger, or beside it near the top of the window. */
static TttRect loupe_place(const Gui *gui) {
    const float half = LOUPE_SIDE / 2 + SMALL_GAP;
    Point centre = gui_pointer(gui);
    if (centre.y - LOUPE_LIFT >= half) {
        centre.y -= LOUPE_LIFT;
    } else {
        centre.x += centre.x < gui->window.width / 2 ? LOUPE_LIFT : -LOUPE_LIFT;
    }
    return rect_around((Point){clamp(centre.x, half, gui->window.width - half),
                               clamp(centre.y, half, gui->window.height - half)},
                       LOUPE_SIDE, LOUPE_SIDE);
}

void board_view_magnify(Gui *gui, BoardView view) {
    if (!gui->is_drawing || !view.is_touched || !gui->pointer.is_down) {
        return;
    }
    const TttRules rules = view.board->rules;
    const TttRect loupe = loupe_place(gui);
    view.grid = grid_fit(gui, rules, GAMES[rules.game]->block,
                         (TttRect){0, 0, LOUPE_PITCH * (float)rules.width, GUI_ENDLESS});
    const Point aim = grid_centre(&view.grid, view.aim);
    view.grid.area.x += draw_snap(gui, rect_centre(loupe).x - aim.x);
    view.grid.area.y += draw_snap(gui, rect_centre(loupe).y - aim.y);
    draw_box(gui, loupe, RADIUS, gui->theme->background);
    gui->clip = rect_inset(loupe, STROKE + HAIRLINE, STROKE + HAIRLINE);
    draw_layers(gui, &view);
    board_view_outline(gui, &view.grid, view.aim, gui->theme->text);
    gui->clip = gui->window;
    draw_frame(gui, loupe, RADIUS, STROKE + HAIRLINE, gui->theme->text);
}

/** Draws a board that is too small for cells: a square for each X, and a dot for each O. */
static void draw_dots(Gui *gui, TttRect room, const TttBoard *board) {
    const TttRules rules = board->rules;
    const float pitch = fminf(room.width / (float)rules.width, room.height / (float)rules.height);
    const Grid grid = {.rules = rules,
                       .area = rect_around(rect_centre(room), pitch * (float)rules.width,
                                           pitch * (float)rules.height),
                       .pitch = pitch,
                       .block = TTT_MAX_SIDE};
    draw_surface(gui, grid.area, SMALL_GAP, gui->theme->control);
    for (int cell = 0; cell < ttt_rules_cell_count(rules); cell++) {
        if (board->cells[cell] != TTT_EMPTY) {
            draw_box(gui, grid_cell(&grid, cell), board->cells[cell] == TTT_O ? pitch : 0,
                     gui->theme->marks[board->cells[cell]]);
        }
    }
}

void board_view_picture(Gui *gui, TttRect room, const TttBoard *board) {
    BoardView view =
        board_view_of(board, grid_fit(gui, board->rules, GAMES[board->rules.game]->block, room));
    view.is_picture = true;
    if (gui->is_drawing && view.grid.pitch >= SMALLEST_DRAWN_PITCH) {
        draw_layers(gui, &view);
    } else if (gui->is_drawing) {
        draw_dots(gui, room, board);
    }
}

void board_view_cell_numbers(Gui *gui, const BoardView *view) {
    const int count = ttt_rules_cell_count(view->grid.rules);
    if (count > MOST_NUMBERED_CELLS || ttt_game_drops_marks(view->grid.rules.game)) {
        return;
    }
    for (int cell = 0; cell < count; cell++) {
        if (ttt_board_can_play(view->board, cell)) {
            draw_corner_number(gui, &view->grid, cell, cell + 1, gui->theme->muted);
        }
    }
}

void board_view_outline(Gui *gui, const Grid *grid, int cell, TttColor color) {
    const float thickness = fmaxf(grid->pitch * OUTLINE_SHARE, STROKE);
    draw_frame(gui, grid_cell(grid, cell), grid_radius(grid), thickness, color);
}

void board_view_ring(Gui *gui, const Grid *grid, int cell, TttColor color) {
    const GameView *game = GAMES[grid->rules.game];
    if (game->draw_ring != NULL) {
        game->draw_ring(gui, grid, cell, color);
    } else {
        const float thickness = clamp(grid->pitch * RING_SHARE, STROKE, SMALL_GAP);
        draw_frame(gui, grid_cell(grid, cell), grid_radius(grid), thickness, color);
    }
}

void board_view_recall(Gui *gui, const BoardView *view, int cell) {
    const TttMark mark = view->board->turn;
    const TttColor faint = color_faded(gui->theme->marks[mark], PREVIEW_TINT);
    GAMES[view->grid.rules.game]->draw_mark(
        gui, view, cell, (MarkStyle){.mark = mark, .color = faint, .progress = 1});
    board_view_ring(gui, &view->grid, cell, gui->theme->danger);
}

void board_view_summarise(Gui *gui, const BoardView *view) {
    if (!outline_is_wanted(gui)) {
        return;
    }
    const TttBoard *board = view->board;
    TttText summary = ttt_text("%s", _("Board"));
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        TttText cells = {0};
        for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
            if (board->cells[cell] == mark) {
                ttt_text_join(&cells, ", ", ttt_cell_name(board->rules, cell).text);
            }
        }
        if (cells.text[0] != '\0') {
            ttt_text_join(&summary, ". ",
                          ttt_text("%c: %s", ttt_mark_letter(mark), cells.text).text);
        }
    }
    outline_add(gui, (Node){TTT_ROLE_SUMMARY, view->grid.area, .name = summary.text});
}

void board_view_suggest(Gui *gui, const Grid *grid, int cell) {
    const float size = fminf(grid_mark_size(grid), HEADING_HEIGHT);
    board_view_ring(gui, grid, cell, gui->theme->good);
    draw_dot(gui, grid_centre(grid, cell), size, gui->theme->good);
    label_draw_line(gui, grid_cell(grid, cell), "!",
                    cell_ink(gui, size * 2 / 3, gui->theme->on_accent, true));
}

void board_view_point_out(Gui *gui, const Grid *grid, int first, int last) {
    const TttRect rect = rect_inset(grid_span(grid, first, last), -STROKE, -STROKE);
    draw_box(gui, rect, grid_radius(grid), color_faded(gui->theme->good, VALUE_TINT));
    draw_frame(gui, rect, grid_radius(grid), STROKE + HAIRLINE, gui->theme->good);
}

int board_view_target(const TttBoard *board, int cell) {
    const GameView *game = GAMES[board->rules.game];
    return game->target != NULL && cell != TTT_NO_CELL ? game->target(board, cell) : cell;
}

int board_view_follow(const TttBoard *board, int cursor) {
    const GameView *game = GAMES[board->rules.game];
    return game->follow != NULL ? game->follow(board, cursor) : cursor;
}

const char *board_view_tip(const TttBoard *board) {
    const GameView *game = GAMES[board->rules.game];
    return game->tip != NULL ? game->tip(board) : NULL;
}

TttText board_view_remark(const TttBoard *board, int cell, TttNames names) {
    const GameView *game = GAMES[board->rules.game];
    return game->remark != NULL && cell != TTT_NO_CELL ? game->remark(board, cell, names)
                                                       : (TttText){0};
}

/** Tells whether a cell has an estimate, but no proof. */
static bool is_estimated(const TttBoard *board, const TttMoveValues *values, int cell) {
    return ttt_board_can_play(board, cell) && values->is_rated[cell] &&
           values->of[cell].value == TTT_UNKNOWN;
}

/** Returns a cell's place, from 1, among the few best estimates; or 0. */
static int candidate_rank(const TttBoard *board, const TttMoveValues *values, int cell) {
    if (!is_estimated(board, values, cell)) {
        return 0;
    }
    const int count = ttt_rules_cell_count(board->rules);
    int rank = 1;
    for (int other = 0; other < count && rank <= MOST_CANDIDATES; other++) {
        const int lead = values->of[other].estimate - values->of[cell].estimate;
        if (is_estimated(board, values, other) && (lead > 0 || (lead == 0 && other < cell))) {
            rank++;
        }
    }
    return rank <= MOST_CANDIDATES ? rank : 0;
}

TttText board_view_describe_value(const TttBoard *board, const TttMoveValues *values, int cell) {
    if (values->is_rated[cell] && values->of[cell].value != TTT_UNKNOWN) {
        return ttt_verdict_label(values->of[cell]);
    }
    const int rank = candidate_rank(board, values, cell);
    // TRANSLATORS: the computer's first, second or third guess at the best move.
    return rank > 0 ? ttt_text(_("Guess no. %d"), rank) : (TttText){0};
}

/** Returns a value as a symbol, with its number unless the cell spells that out. */
static TttText symbol_of(TttVerdict verdict, int rank, bool has_words) {
    if (verdict.value == TTT_UNKNOWN) {
        return has_words ? ttt_text("?") : ttt_text("%d?", rank);
    }
    if (verdict.value == TTT_DRAW) {
        return ttt_text("=");
    }
    const char *arrow = verdict.value == TTT_WIN ? "↑" : "↓";
    const int moves = ttt_verdict_winner_moves(verdict);
    return has_words || moves == 0 ? ttt_text("%s", arrow) : ttt_text("%s%d", arrow, moves);
}

/** Draws one cell's value. */
static void draw_value(Gui *gui, const Grid *grid, int cell, TttVerdict verdict, int rank,
                       const char *words) {
    const Theme *theme = gui->theme;
    const TttColor colors[] = {[TTT_UNKNOWN] = theme->text,
                               [TTT_WIN] = theme->good,
                               [TTT_DRAW] = theme->text,
                               [TTT_LOSS] = theme->danger};
    const TttRect rect = grid_cell(grid, cell);
    Ink ink = {.color = colors[verdict.value], .is_bold = rank == 0, .align = ALIGN_CENTRE};
    if (rank > 0) {
        draw_frame(gui, rect, grid_radius(grid), HAIRLINE, theme->muted);
    } else if (verdict.value != TTT_DRAW) {
        draw_box(gui, rect, grid_radius(grid), color_faded(ink.color, VALUE_TINT));
    }
    const bool has_words = grid_is_roomy(grid);
    const TttText symbol = symbol_of(verdict, rank, has_words);
    ink.size = (has_words ? grid->pitch * SYMBOL_SHARE
                          : fminf(grid->pitch * TIGHT_SYMBOL_SHARE, TYPE_FIELD)) /
               gui->text_scale;
    TttRect room = has_words ? rect_inset(rect, SMALL_GAP, rect.height / 5) : rect;
    label_draw(gui, cut_top(&room, has_words ? room.height * 3 / 5 : room.height), symbol.text,
               ink);
    if (has_words) {
        ink.size = fminf(grid->pitch * WORDS_SHARE, TYPE_BODY);
        label_draw(gui, (TttRect){room.x, room.y - room.height / 5, room.width, room.height}, words,
                   ink);
    }
}

/** Writes the trap that a tying move sets at the foot of its cell, if there is room for it. */
static void draw_trap(Gui *gui, const Grid *grid, int cell, const char *label) {
    const float size = fminf(grid->pitch * TRAP_SHARE, TYPE_CAPTION) / gui->text_scale;
    if (grid->pitch >= LEAST_TRAP_PITCH) {
        label_draw(gui, rect_inset(rect_row(grid_cell(grid, cell), 2, 3, 0), SMALL_GAP, SMALL_GAP),
                   label, ink_aligned(ink_plain(size, gui->theme->good), ALIGN_CENTRE));
    }
}

void board_view_draw_values(Gui *gui, const BoardView *view, const TttMoveValues *values,
                            const TttTraps *traps) {
    const TttBoard *board = view->board;
    const Grid *grid = &view->grid;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && gui->is_drawing; cell++) {
        if (!ttt_board_can_play(board, cell) || !values->is_rated[cell]) {
            continue;
        }
        const int rank = candidate_rank(board, values, cell);
        if (rank > 0 || values->of[cell].value != TTT_UNKNOWN) {
            const TttText trap = ttt_trap_label(traps->of[cell]);
            const TttText worth = board_view_describe_value(board, values, cell);
            draw_value(gui, grid, cell, values->of[cell], rank, worth.text);
            draw_trap(gui, grid, cell, trap.text);
        }
    }
}
