/* A game's moves so far, in two columns. */
#include "board/move_list.h"

#include <math.h>

#include "kit/draw.h"
#include "ttt/core/cell.h"

static const float ROW_HEIGHT = 26;
static const float NUMBER_WIDTH = 26;

void move_list_draw_move(Gui *gui, TttRect rect, int number, const char *text, Ink ink) {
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
        move_list_draw_move(
            gui, rect_column(line, index % TTT_PLAYER_COUNT, TTT_PLAYER_COUNT, 0), index + 1,
            ttt_cell_name(game->rules, game->moves[index]).text,
            ink_bold(TYPE_CAPTION, gui->theme->mark_texts[ttt_board_mover(game, index)]));
    }
    scroll_end(gui, &list->scroll, view);
}
