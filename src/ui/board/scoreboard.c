#include "board/scoreboard.h"

#include <math.h>
#include <string.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "ttt/core/cell.h"
#include "ttt/session/coaching.h"

static const float MARK_SIZE = 24;
static const float NAME_SHARE = 0.62F;
static const float TYPE_NAME = 17;
static const float TIES_HEIGHT = 24;
static const float TIES_WIDTH = 64;

/** Says what a player is doing, or has just done. */
static TttText activity_of(const TttRecord *game, TttMark mark) {
    const TttBoard *board = &game->board;
    const TttPlayer *player = &game->players[mark];
    const int last = ttt_board_last_move(board);
    if (ttt_board_winner(board) == mark && !player->is_computer) {
        return ttt_text("%s", _("Winner"));
    }
    if (board->status == TTT_PLAYING && board->turn == mark) {
        return ttt_text("%s", player->is_computer ? _("Thinking…") : _("Your move"));
    }
    if (player->is_computer) {
        return ttt_text("%s", ttt_level_label(player->level));
    }
    // TRANSLATORS: under a player's name; %s is the cell that they played last.
    return last != TTT_NO_CELL && board->cells[last] == mark
               ? ttt_text(_("Played %s"), ttt_cell_name(board->rules, last).text)
               : (TttText){0};
}

/** Draws one player's card. */
static void draw_player(Gui *gui, TttRect card, const TttSession *session, TttMark mark) {
    const TttRecord *game = ttt_session_game(session);
    const TttBoard *board = &game->board;
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    if ((board->status == TTT_PLAYING ? board->turn : ttt_board_winner(board)) == mark) {
        draw_frame(gui, card, RADIUS + STROKE, STROKE, gui->theme->marks[mark]);
    }
    TttRect room = rect_inset(card, PADDING, SMALL_GAP);
    draw_mark(gui, rect_centre(cut_left(&room, MARK_SIZE)), MARK_SIZE, mark);
    cut_left(&room, RADIUS);
    if (ttt_session_mode(session) == TTT_MODE_GAME) {
        const TttText score = ttt_text("%d", ttt_session_score(session, mark));
        const Ink ink = ink_aligned(ink_bold(TYPE_HEADING, gui->theme->text), ALIGN_RIGHT);
        const float width = label_width(gui, score.text, strlen(score.text), ink);
        label_draw_line(gui, cut_right(&room, width + SMALL_GAP), score.text, ink);
    }
    const TttText activity = activity_of(game, mark);
    const char *name = game->players[mark].name.text;
    const Ink ink = ink_bold(TYPE_NAME, gui->theme->text);
    // A name that needs two lines takes the whole card.
    if (activity.text[0] != '\0' &&
        label_width(gui, name, strlen(name), ink) * 3 / 4 < room.width) {
        room = rect_around(rect_centre(room), room.width,
                           fminf(CONTROL_HEIGHT * gui->text_scale, room.height - SMALL_GAP));
        label_draw(gui, cut_bottom(&room, room.height * (1 - NAME_SHARE) + STROKE), activity.text,
                   ink_plain(TYPE_SMALL, gui->theme->muted));
    }
    label_draw(gui, room, name, ink);
}

void scoreboard_draw(Gui *gui, const Arena *arena, const TttSession *session) {
    TttRect room = arena->top;
    const TttRect ties = arena->is_wide ? cut_bottom(&room, TIES_HEIGHT)
                                        : rect_around(rect_centre(room), TIES_WIDTH, room.height);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        draw_player(gui,
                    arena->is_wide ? rect_row(room, mark, TTT_PLAYER_COUNT, GAP)
                                   : rect_column(room, mark, TTT_PLAYER_COUNT, TIES_WIDTH + GAP),
                    session, mark);
    }
    if (ttt_session_mode(session) == TTT_MODE_GAME) {
        const int count = ttt_session_score(session, TTT_EMPTY);
        const TttRect line = {ties.x, ties.y + (arena->is_wide ? SMALL_GAP : 0), ties.width,
                              ties.height};
        label_draw(gui, line, ttt_text(ngettext("%d tie", "%d ties", count), count).text,
                   ink_aligned(ink_plain(TYPE_CAPTION, gui->theme->muted), ALIGN_CENTRE));
    }
}
