/* The two players' cards, with the score of their series. */
#include "board/scoreboard.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"

/** A longer match shows its score in figures. */
enum { MOST_DOTS = 5 };

static const float CARD_HEIGHT = 58;
static const float MARK_SIZE = 22;
static const float DOT_SIZE = 11;
static const float NAME_SHARE = 0.56F;
static const float TYPE_NAME = 17;
static const float TYPE_SCORE = 23;
static const float TIES_WIDTH = 58;

/** Draws a player's wins at the right of a card: in a match, a dot for each win that it takes. */
static void draw_wins(Gui *gui, TttRect *room, TttSeries series, TttMark mark) {
    const int wins = series.wins[mark];
    if (series.first_to == 0 || series.first_to > MOST_DOTS) {
        const TttText score =
            series.first_to == 0 ? ttt_text("%d", wins) : ttt_text("%d/%d", wins, series.first_to);
        const Ink ink = ink_aligned(ink_bold(TYPE_SCORE, gui->theme->text), ALIGN_RIGHT);
        label_draw_line(gui, cut_right(room, label_whole_width(gui, score.text, ink) + SMALL_GAP),
                        score.text, ink);
        return;
    }
    const float size = draw_snap(gui, DOT_SIZE);
    const TttRect strip = cut_right(room, (size + SMALL_GAP) * (float)series.first_to);
    for (int dot = 0; dot < series.first_to; dot++) {
        const Point centre = rect_centre(rect_column(strip, dot, series.first_to, 0));
        if (dot < wins) {
            draw_dot(gui, centre, size, gui->theme->marks[mark]);
        } else {
            draw_frame(gui, rect_around(centre, size, size), size, HAIRLINE, gui->theme->disabled);
        }
    }
}

/** Draws one seat's card. The player to move, or the winner, has an outline. */
static void draw_seat(Gui *gui, TttRect card, const TttSituation *now, TttNames names, int seat) {
    const TttMark mark = ttt_series_mark(now->series, seat);
    const TttStatus status = now->ending.status;
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    if (status == TTT_PLAYING ? now->actor == mark : status == ttt_status_won_by(mark)) {
        draw_frame(gui, card, RADIUS + STROKE, STROKE, gui->theme->marks[mark]);
    }
    TttRect room = rect_inset(card, RADIUS + STROKE, STROKE);
    draw_mark(gui, rect_centre(cut_left(&room, MARK_SIZE)), MARK_SIZE, mark);
    cut_left(&room, RADIUS);
    if (now->exercise.kind == TTT_NO_EXERCISE) {
        draw_wins(gui, &room, now->series, mark);
    }
    if (now->captions[mark] != NULL) {
        room = rect_around(rect_centre(room), room.width,
                           fminf(CONTROL_HEIGHT * gui->text_scale, room.height));
        label_draw(gui, cut_bottom(&room, room.height * (1 - NAME_SHARE)), now->captions[mark],
                   ink_plain(TYPE_SMALL, gui->theme->muted));
    }
    label_draw(gui, room, names.of[mark], ink_bold(TYPE_NAME, gui->theme->text));
}

/** Writes how many ties there have been. */
static void draw_ties(Gui *gui, TttRect rect, int ties) {
    label_draw(gui, rect, ttt_text(ngettext("%d tie", "%d ties", ties), ties).text,
               ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_CENTRE));
}

void scoreboard_draw_row(Gui *gui, TttRect row, const TttSituation *now, TttNames names) {
    const int ties = now->series.ties;
    const float gap = ties > 0 ? TIES_WIDTH + GAP : GAP;
    for (int seat = 0; seat < TTT_PLAYER_COUNT; seat++) {
        draw_seat(gui, rect_column(row, seat, TTT_PLAYER_COUNT, gap), now, names, seat);
    }
    if (ties > 0) {
        draw_ties(gui, rect_around(rect_centre(row), TIES_WIDTH, row.height), ties);
    }
}

void scoreboard_draw_column(Gui *gui, TttRect *column, const TttSituation *now, TttNames names) {
    const int ties = now->series.ties;
    for (int seat = 0; seat < TTT_PLAYER_COUNT; seat++) {
        draw_seat(gui, cut_top(column, CARD_HEIGHT), now, names, seat);
        cut_top(column, GAP);
    }
    if (ties > 0) {
        draw_ties(gui, cut_top(column, TYPE_FIELD), ties);
        cut_top(column, GAP);
    }
}

TttText scoreboard_pairing(const TttRecord *game) {
    // TRANSLATORS: the two players of a game.
    return ttt_text(_("%s against %s"), ttt_describe_player(&game->players[TTT_X]).text,
                    ttt_describe_player(&game->players[TTT_O]).text);
}
