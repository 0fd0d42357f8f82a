/* The moves so far, in two columns. */
#include "board/move_list.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "ttt/core/cell.h"

static const float ROW_HEIGHT = 26;
static const float NUMBER_WIDTH = 30;
static const float WIDEST_ROW = 270;

const char *move_list_sign(const TttReview *review, int index) {
    if (review == NULL || !review->is_judged[index]) {
        return "";
    }
    const TttMoveGrade grade = review->moves[index].grade;
    if (grade == TTT_MOVE_LOSING) {
        return "??";
    }
    if (grade == TTT_MOVE_MISSED_WIN || grade == TTT_MOVE_OVERLOOKED) {
        return "?";
    }
    return grade == TTT_MOVE_DOUBTFUL ? "?!" : "";
}

/** Draws one move: its number, its cell and its sign. */
static void draw_move(Gui *gui, TttRect rect, const TttBoard *game, int index, const char *sign) {
    const int cell = game->moves[index];
    label_draw(gui, cut_left(&rect, NUMBER_WIDTH), ttt_text("%d.", index + 1).text,
               ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_RIGHT));
    cut_left(&rect, SMALL_GAP + STROKE);
    const TttColor color =
        *sign != '\0' ? gui->theme->danger : gui->theme->mark_texts[ttt_board_mover(game, index)];
    label_draw(gui, rect, ttt_text("%s%s", ttt_cell_name(game->rules, cell).text, sign).text,
               ink_bold(TYPE_CAPTION, color));
}

/** Scrolls to a move when it is new, or when the list has changed its size. */
static void follow(MoveList *list, TttRect view, int move_count, int current) {
    const int rows = (move_count + 1) / TTT_PLAYER_COUNT;
    const int row = (current - 1) / TTT_PLAYER_COUNT;
    list->scroll.content_height = (float)rows * ROW_HEIGHT;
    if (list->followed != current || list->view_height != view.height) {
        list->followed = current;
        list->view_height = view.height;
        scroll_reveal(&list->scroll, view, (float)row * ROW_HEIGHT, (float)(row + 1) * ROW_HEIGHT);
    }
}

int move_list_show(Gui *gui, TttRect card, MoveList *list, const TttBoard *game, int current,
                   const TttReview *review) {
    if (card.height < ROW_HEIGHT + 2 * GAP) {
        return 0;
    }
    draw_surface(gui, card, RADIUS, gui->theme->card);
    TttRect view = rect_inset(card, SMALL_GAP, GAP);
    view.height = floorf(view.height / ROW_HEIGHT) * ROW_HEIGHT;
    if (game->move_count == 0) {
        label_draw(gui, view, _("No moves yet"),
                   ink_aligned(ink_plain(TYPE_CAPTION, gui->theme->muted), ALIGN_CENTRE));
    }
    follow(list, view, game->move_count, current);
    scroll_begin(gui, &list->scroll, view);
    const bool was_clicked = review != NULL && gui_target(gui, "moves", view).was_clicked;
    int clicked = 0;
    for (int index = (int)(list->scroll.offset / ROW_HEIGHT) * TTT_PLAYER_COUNT;
         index < game->move_count; index++) {
        const int row = index / TTT_PLAYER_COUNT;
        const TttRect line = {view.x + SMALL_GAP,
                              view.y + (float)row * ROW_HEIGHT - list->scroll.offset,
                              fminf(view.width - PADDING, WIDEST_ROW), ROW_HEIGHT};
        const TttRect rect = rect_column(line, index % TTT_PLAYER_COUNT, TTT_PLAYER_COUNT, 0);
        if (review != NULL && (index + 1 == current || gui_is_over(gui, rect))) {
            draw_surface(gui, rect, SMALL_GAP + STROKE, gui->theme->control);
        }
        clicked = was_clicked && gui_is_over(gui, rect) ? index + 1 : clicked;
        if (gui->is_drawing && line.y < view.y + view.height) {
            draw_move(gui, rect, game, index, move_list_sign(review, index));
        }
    }
    scroll_end(gui, &list->scroll, view);
    return clicked;
}
