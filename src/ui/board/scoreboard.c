/* The two players' cards, with the score of their series. */
#include "board/scoreboard.h"

#include <math.h>

#include "board/clock_face.h"
#include "board/robot.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

/** A longer match shows its score in figures. */
enum { MOST_DOTS = 5, MOST_STACKED_DOTS = 3 };

static const float CARD_HEIGHT = 58;
static const float MARK_SIZE = 22;
static const float SMALL_MARK_SIZE = 14;
static const float SMALL_ROBOT_SIZE = 38;
static const float LEAST_CAPTIONED_WIDTH = 220;
static const float ROOM_BESIDE_NAME = 76;
static const float DOT_PITCH = 13;
static const float NAME_SHARE = 0.56F;
static const float TYPE_NAME = 17;
static const float TYPE_SCORE = 23;
static const float CLOCK_HEIGHT = 34;

/** Draws a dot for each win that a match takes, filled for those that a player has. */
static void draw_dots(Gui *gui, TttRect strip, TttSeries series, TttMark mark, int rows) {
    const int columns = (series.first_to + rows - 1) / rows;
    const float size = draw_snap(gui, strip.width / (float)columns - SMALL_GAP + HAIRLINE);
    for (int dot = 0; dot < series.first_to; dot++) {
        const TttRect column = rect_column(strip, dot / rows, columns, 0);
        const Point centre = rect_centre(rect_row(column, dot % rows, rows, 0));
        if (dot < series.wins[mark]) {
            draw_dot(gui, centre, size, gui->theme->marks[mark]);
        } else {
            draw_frame(gui, rect_around(centre, size, size), size, HAIRLINE, gui->theme->muted);
        }
    }
}

/** Draws a player's wins at the right of a card, and cuts their place off. */
static void draw_wins(Gui *gui, TttRect *room, TttSeries series, TttMark mark, bool is_tight) {
    if (series.first_to > 0 && series.first_to <= MOST_DOTS) {
        const int rows = is_tight ? ttt_clamp(series.first_to, 1, MOST_STACKED_DOTS) : 1;
        const int columns = (series.first_to + rows - 1) / rows;
        const TttRect strip = cut_right(room, DOT_PITCH * (float)columns);
        draw_dots(gui, rect_around(rect_centre(strip), strip.width, DOT_PITCH * (float)rows),
                  series, mark, rows);
        return;
    }
    const int wins = series.wins[mark];
    const TttText score =
        series.first_to == 0 ? ttt_text("%d", wins) : ttt_text("%d/%d", wins, series.first_to);
    const Ink ink =
        ink_aligned(ink_bold(is_tight ? TYPE_FIELD : TYPE_SCORE, gui->theme->text), ALIGN_RIGHT);
    label_draw_line(gui, cut_right(room, label_whole_width(gui, score.text, ink) + SMALL_GAP),
                    score.text, ink);
}

/** Returns how the robot that holds a mark takes the game. */
static RobotMood mood_of(const TttSituation *now, TttMark mark) {
    const TttMark loser = ttt_ending_loser(now->ending);
    if (loser == mark || now->offer.has_held_unbeatable ||
        now->exercise.state == TTT_EXERCISE_RIGHT) {
        return ROBOT_SURPRISED;
    }
    if (loser != TTT_EMPTY) {
        return ROBOT_HAPPY;
    }
    return now->phase == TTT_PHASE_THINKING && now->actor == mark ? ROBOT_THINKING : ROBOT_CALM;
}

/** Draws who holds a mark: the mark, and after it the computer's robot. Cuts that off. */
static void draw_face(Gui *gui, TttRect *room, const TttSituation *now, const TttPlayer *player,
                      TttMark mark, bool is_tight) {
    const bool is_robot = ttt_player_has_level(player);
    const float size = is_tight && is_robot ? SMALL_MARK_SIZE : MARK_SIZE;
    draw_mark(gui, rect_centre(cut_left(room, size)), size, mark);
    cut_left(room, is_tight ? STROKE : GAP);
    if (is_robot) {
        const float side = is_tight ? SMALL_ROBOT_SIZE : room->height - SMALL_GAP;
        robot_draw(gui, cut_left(room, side), player->level, mood_of(now, mark));
    }
    cut_left(room, is_tight == is_robot ? STROKE : GAP - STROKE);
}

/** Returns a player's name for a narrow card, in which a robot goes by its level. */
static const char *short_name(const TttPlayer *player) {
    return ttt_player_has_level(player) ? ttt_level_label(player->level) : ttt_player_name(player);
}

/** Outlines a seat as one line, such as "Ada (X): 2, 2:41, Away". */
static void outline_seat(Gui *gui, TttRect card, const TttSituation *now, const TttPlayer *player,
                         TttMark mark) {
    TttText line = ttt_text("%s (%c)", ttt_describe_player(player).text, ttt_mark_letter(mark));
    if (now->exercise.kind == TTT_NO_EXERCISE) {
        ttt_text_join(&line, ": ", ttt_text("%d", now->series.wins[mark]).text);
    }
    if (now->clock.is_on) {
        ttt_text_join(&line, ", ", ttt_clock_face(now->clock.left_ms[mark]).text);
    }
    if (now->captions[mark] != NULL && !ttt_player_has_level(player)) {
        ttt_text_join(&line, ", ", now->captions[mark]);
    }
    outline_add(gui, (Node){TTT_ROLE_SUMMARY, card, .name = line.text});
}

/** Draws a player's clock, and cuts it off: at the right of a card, or in a narrow one below. */
static void draw_clock(Gui *gui, TttRect *room, const TttSituation *now, const TttRecord *game,
                       TttMark mark, bool is_narrow) {
    const float size = is_narrow ? TYPE_NAME : TYPE_FIELD + HAIRLINE;
    const float width = clock_face_width(gui, now->clock.left_ms[mark], size);
    TttRect place = {0};
    if (is_narrow) {
        place = rect_inset(cut_bottom(room, room->height * NAME_SHARE), 0, STROKE);
        place.width = fminf(width, room->width - STROKE);
    } else {
        cut_right(room, SMALL_GAP);
        place = rect_around(rect_centre(cut_right(room, width)), width, CLOCK_HEIGHT);
        cut_right(room, SMALL_GAP);
    }
    clock_face_draw(gui, place, &now->clock, game->clock.control, mark, size);
}

/** Draws one seat's card. The player to move, or the winner, has an outline. */
static void draw_seat(Gui *gui, TttRect card, const TttSituation *now, const TttRecord *game,
                      int seat) {
    const TttMark mark = ttt_series_mark(now->series, seat);
    const TttPlayer *player = &game->players[mark];
    const TttStatus status = now->ending.status;
    outline_seat(gui, card, now, player, mark);
    draw_surface(gui, card, RADIUS + STROKE, gui->theme->card);
    if (status == TTT_PLAYING ? now->actor == mark : status == ttt_status_won_by(mark)) {
        draw_frame(gui, card, RADIUS + STROKE, STROKE, gui->theme->marks[mark]);
    }
    TttRect room =
        rect_inset(card, card.width < LEAST_CAPTIONED_WIDTH ? GAP : TIGHT_MARGIN, STROKE);
    const bool is_narrow = room.width < LEAST_CAPTIONED_WIDTH;
    const bool is_tight = is_narrow || now->clock.is_on;
    // A tight card's robot says as much as its caption, and a narrow card's clock takes that line.
    const bool has_line =
        ttt_player_has_level(player) ? !is_tight : !(is_narrow && now->clock.is_on);
    draw_face(gui, &room, now, player, mark, is_tight);
    if (now->exercise.kind == TTT_NO_EXERCISE) {
        draw_wins(gui, &room, now->series, mark, is_tight);
    }
    if (now->clock.is_on) {
        draw_clock(gui, &room, now, game, mark, is_narrow);
    }
    if (has_line && now->captions[mark] != NULL) {
        room = rect_around(rect_centre(room), room.width,
                           fminf(CONTROL_HEIGHT * gui->text_scale, room.height));
        label_draw(gui, cut_bottom(&room, room.height * (1 - NAME_SHARE)), now->captions[mark],
                   ink_plain(TYPE_CAPTION, gui->theme->muted));
    }
    label_draw(gui, room, is_tight ? short_name(player) : ttt_player_name(player),
               ink_bold(is_tight ? TYPE_BODY : TYPE_NAME, gui->theme->text));
}

TttText scoreboard_ties(TttSeries series) {
    return series.ties > 0 ? ttt_text(ngettext("%d tie", "%d ties", series.ties), series.ties)
                           : (TttText){0};
}

/** Returns about the width that a seat's card needs to show its name on one line. */
static float wanted_width(const Gui *gui, const TttSituation *now, const TttRecord *game,
                          int seat) {
    const TttPlayer *player = &game->players[ttt_series_mark(now->series, seat)];
    const float name =
        label_whole_width(gui, short_name(player), ink_bold(TYPE_BODY, gui->theme->text));
    return name + ROOM_BESIDE_NAME + (ttt_player_has_level(player) ? MARK_SIZE : 0);
}

void scoreboard_draw_row(Gui *gui, TttRect row, const TttSituation *now, const TttRecord *game) {
    const float both = row.width - (GAP - STROKE);
    const float first = wanted_width(gui, now, game, 0);
    const float second = wanted_width(gui, now, game, 1);
    // The cards are alike, unless a long name can use what a short one leaves.
    const float width = first > second ? clamp(both - second, both / 2, fmaxf(first, both / 2))
                                       : clamp(both - second, fminf(first, both / 2), both / 2);
    draw_seat(gui, cut_left(&row, width), now, game, 0);
    draw_seat(gui, cut_right(&row, both - width), now, game, 1);
}

void scoreboard_draw_column(Gui *gui, TttRect *column, const TttSituation *now,
                            const TttRecord *game) {
    for (int seat = 0; seat < TTT_PLAYER_COUNT; seat++) {
        draw_seat(gui, cut_top(column, CARD_HEIGHT), now, game, seat);
        cut_top(column, GAP);
    }
}

TttText scoreboard_pairing(const TttRecord *game) {
    // TRANSLATORS: the two players of a game.
    return ttt_text(_("%s against %s"), ttt_describe_player(&game->players[TTT_X]).text,
                    ttt_describe_player(&game->players[TTT_O]).text);
}
