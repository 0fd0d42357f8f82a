/* The two players' cards, with the standing of the sitting or the match. */
#include "board/scoreboard.h"

#include <math.h>

#include "kit/draw.h"
#include "kit/label.h"
#include "ttt/session/coaching.h"
#include "ttt/session/match.h"

/** A longer match shows its standing in figures. */
enum { MOST_DOTS = 5 };

static const float CARD_HEIGHT = 58;
static const float MARK_SIZE = 22;
static const float DOT_SIZE = 11;
static const float NAME_SHARE = 0.56F;
static const float TYPE_NAME = 17;
static const float TYPE_SCORE = 23;
static const float TIES_WIDTH = 58;

/** Says what the computer is doing, or else its level. A person's card needs no such line. */
static const char *activity_of(const TttSession *session, TttMark mark) {
    const TttPlayer *player = &ttt_session_game(session)->players[mark];
    const bool is_thinking = ttt_session_is_computers_turn(session) &&
                             ttt_session_actor(session) == mark && !ttt_session_is_paused(session);
    if (!ttt_player_has_level(player)) {
        return NULL;
    }
    return is_thinking ? _("Thinking…") : ttt_level_label(player->level);
}

/** Draws a seat's wins at the right of a card: in a match, a dot for each win that it takes. */
static void draw_wins(Gui *gui, TttRect *room, const TttStanding *standing, int seat) {
    const int wins = standing->wins[seat];
    if (standing->first_to == 0 || standing->first_to > MOST_DOTS) {
        const TttText score = standing->first_to == 0 ? ttt_text("%d", wins)
                                                      : ttt_text("%d/%d", wins, standing->first_to);
        const Ink ink = ink_aligned(ink_bold(TYPE_SCORE, gui->theme->text), ALIGN_RIGHT);
        label_draw_line(gui, cut_right(room, label_whole_width(gui, score.text, ink) + SMALL_GAP),
                        score.text, ink);
        return;
    }
    const float size = draw_snap(gui, DOT_SIZE);
    const TttRect strip = cut_right(room, (size + SMALL_GAP) * (float)standing->first_to);
    for (int dot = 0; dot < standing->first_to; dot++) {
        const Point centre = rect_centre(rect_column(strip, dot, standing->first_to, 0));
        if (dot < wins) {
            draw_dot(gui, centre, size, gui->theme->marks[standing->marks[seat]]);
        } else {
            draw_frame(gui, rect_around(centre, size, size), size, HAIRLINE, gui->theme->disabled);
        }
    }
}

/** Draws one seat's card. The player to move, or the winner, has an outline. */
static void draw_seat(Gui *gui, TttRect card, const TttSession *session, int seat) {
    const TttStanding standing = ttt_session_match(session);
    const TttMark mark = standing.marks[seat];
    const TttStatus status = ttt_session_status(session);
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    if (status == TTT_PLAYING ? ttt_session_actor(session) == mark
                              : status == ttt_status_won_by(mark)) {
        draw_frame(gui, card, RADIUS + STROKE, STROKE, gui->theme->marks[mark]);
    }
    TttRect room = rect_inset(card, RADIUS + STROKE, STROKE);
    draw_mark(gui, rect_centre(cut_left(&room, MARK_SIZE)), MARK_SIZE, mark);
    cut_left(&room, RADIUS);
    if (ttt_session_mode(session) == TTT_MODE_GAME) {
        draw_wins(gui, &room, &standing, seat);
    }
    const char *activity = activity_of(session, mark);
    if (activity != NULL) {
        room = rect_around(rect_centre(room), room.width,
                           fminf(CONTROL_HEIGHT * gui->text_scale, room.height));
        label_draw(gui, cut_bottom(&room, room.height * (1 - NAME_SHARE)), activity,
                   ink_plain(TYPE_SMALL, gui->theme->muted));
    }
    label_draw(gui, room, ttt_session_game(session)->players[mark].name.text,
               ink_bold(TYPE_NAME, gui->theme->text));
}

/** Returns the ties of the sitting; none during an exercise. */
static int ties_of(const TttSession *session) {
    return ttt_session_mode(session) == TTT_MODE_GAME ? ttt_session_match(session).ties : 0;
}

/** Writes how many ties there have been. */
static void draw_ties(Gui *gui, TttRect rect, int ties) {
    label_draw(gui, rect, ttt_text(ngettext("%d tie", "%d ties", ties), ties).text,
               ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_CENTRE));
}

void scoreboard_draw_row(Gui *gui, TttRect row, const TttSession *session) {
    const int ties = ties_of(session);
    const float gap = ties > 0 ? TIES_WIDTH + GAP : GAP;
    for (int seat = 0; seat < TTT_PLAYER_COUNT; seat++) {
        draw_seat(gui, rect_column(row, seat, TTT_PLAYER_COUNT, gap), session, seat);
    }
    if (ties > 0) {
        draw_ties(gui, rect_around(rect_centre(row), TIES_WIDTH, row.height), ties);
    }
}

void scoreboard_draw_column(Gui *gui, TttRect *column, const TttSession *session) {
    const int ties = ties_of(session);
    for (int seat = 0; seat < TTT_PLAYER_COUNT; seat++) {
        draw_seat(gui, cut_top(column, CARD_HEIGHT), session, seat);
        cut_top(column, GAP);
    }
    if (ties > 0) {
        draw_ties(gui, cut_top(column, TYPE_FIELD), ties);
        cut_top(column, GAP);
    }
}
