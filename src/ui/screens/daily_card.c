/* The card of a day's puzzle, and what the screens about the daily puzzle share. */
#include "screens/daily_card.h"

#include <math.h>
#include <time.h>

#include "app.h"
#include "board/board_view.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "screens/offer.h"
#include "ttt/core/system.h"

/** A board with more columns is pictured only around its marks. */
enum { WIDEST_WHOLE_BOARD = 9 };

TttDay daily_today(Gui *gui) {
    // The screens' clock neither counts a sleep nor follows a clock that is set, so ask each time.
    const TttLocalTime clock = ttt_daily_local_time(time(NULL));
    gui_update_at(gui, gui->now_ms + (int64_t)clock.seconds_left * TTT_MS_PER_SECOND);
    return clock.today;
}

TttName daily_solver(const TttUi *ui) {
    return app_is_open(ui, SCREEN_SOLVED) ? ttt_session_person(ui->session) : app_player_name(ui);
}

void daily_draw_day(Gui *gui, TttRect room, TttDayState state, const char *label) {
    const Theme *theme = gui->theme;
    const TttRect disc = rect_square(room);
    if (state == TTT_DAY_SOLVED) {
        draw_tick(gui, rect_centre(disc), disc.width);
        return;
    }
    if (state != TTT_DAY_TO_COME) {
        draw_surface(gui, disc, disc.width, theme->control);
    }
    const Ink ink = state == TTT_DAY_TO_COME ? ink_plain(TYPE_CAPTION, theme->muted)
                                             : ink_bold(TYPE_CAPTION, theme->text);
    label_draw_line(gui, disc, label, ink_aligned(ink, ALIGN_CENTRE));
}

bool daily_card_follow(const TttUi *ui, DailyCard *card, TttDay day, TttDay today) {
    if (card->store_version == ui->store_version && card->day == day && card->today == today) {
        return false;
    }
    *card = (DailyCard){ui->store_version, day, today, ttt_daily_card(ui->store, day, today)};
    return true;
}

const char *daily_card_label(const DailyCard *card) {
    return card->facts.state == TTT_DAY_SOLVED ? _("Solve it again") : _("Solve");
}

/** Returns the square of cells, in columns and rows, that holds a square board's marks. */
static TttRect marked_square(const TttBoard *board) {
    const int size = board->rules.width;
    Point least = {(float)size, (float)size};
    Point most = {0};
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules); cell++) {
        const int row = cell / size;
        const Point at = {(float)(cell % size), (float)row};
        if (board->cells[cell] != TTT_EMPTY) {
            least = (Point){fminf(least.x, at.x), fminf(least.y, at.y)};
            most = (Point){fmaxf(most.x, at.x + 1), fmaxf(most.y, at.y + 1)};
        }
    }
    const float side =
        clamp(fmaxf(most.x - least.x, most.y - least.y), (float)WIDEST_WHOLE_BOARD, (float)size);
    return (TttRect){clamp(floorf((least.x + most.x - side) / 2), 0, (float)size - side),
                     clamp(floorf((least.y + most.y - side) / 2), 0, (float)size - side), side,
                     side};
}

/** Draws that part of a large board, as large as it goes. */
static void draw_marked_part(Gui *gui, TttRect room, const TttBoard *board) {
    const TttRect cells = marked_square(board);
    const TttRect clip = gui->clip;
    const float pitch = floorf(rect_square(room).width / cells.width * gui->scale) / gui->scale;
    const TttRect seen = rect_around(rect_centre(room), pitch * cells.width, pitch * cells.width);
    const float whole = pitch * (float)board->rules.width + HAIRLINE / gui->scale;
    gui->clip = rect_overlap(clip, seen);
    board_view_picture(
        gui, (TttRect){seen.x - pitch * cells.x, seen.y - pitch * cells.y, whole, whole}, board);
    gui->clip = clip;
}

void daily_card_draw_position(TttUi *ui, TttRect room, const DailyCard *card) {
    if (!ui->gui.is_drawing) {
        return;
    }
    const TttBoard *position = ttt_session_preview_daily(ui->session, card->day);
    TttBoard empty = {0};
    ttt_board_init(&empty, card->facts.rules);
    (empty.rules.width > WIDEST_WHOLE_BOARD ? draw_marked_part : board_view_picture)(
        &ui->gui, room, position != NULL ? position : &empty);
}

/** Returns what today's card says. */
static Offer offer_of(TttUi *ui) {
    const TttDay today = daily_today(&ui->gui);
    const TttDailyCard *facts = &ui->daily_card.facts;
    daily_card_follow(ui, &ui->daily_card, today, today);
    Offer offer = {.title = facts->title.text,
                   .details = facts->task,
                   .label = daily_card_label(&ui->daily_card)};
    if (facts->run > 0) {
        ttt_text_join(&offer.details, "\n", facts->running.text);
    }
    return offer;
}

float daily_card_height(TttUi *ui, float width) {
    const Offer offer = offer_of(ui);
    return offer_height(&ui->gui, &offer, width);
}

void daily_card_show(TttUi *ui, TttRect card) {
    const Offer offer = offer_of(ui);
    TttRect picture = {0};
    if (offer_show(&ui->gui, card, &offer, &picture)) {
        ttt_session_start_daily(ui->session, ui->daily_card.day, app_player_name(ui).text);
        app_ask_board(ui, SCREEN_SETUP);
    }
    daily_card_draw_position(ui, picture, &ui->daily_card);
}
