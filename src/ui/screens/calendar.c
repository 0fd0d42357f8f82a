/* The calendar of the daily puzzle: a month of days, and the card of the chosen one. */
#include "screens/calendar.h"

#include <math.h>

#include "app.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"
#include "kit/page.h"
#include "screens/offer.h"

enum { MOST_WEEKS = 6, NO_DAY = -1 };

static const char DAYS[] = "days";
static const float WEEKDAY_HEIGHT = 20;
static const float ROOMY_WEEK_HEIGHT = 68;
static const float LEAST_WIDTH_FOR_COLUMNS = 560;
static const float MONTH_SHARE = 0.55F;
static const float SMALL_PICTURE = 72;
static const float LARGEST_RING = 58;

/** A month on the screen. */
typedef struct {
    TttRect area; /**< Of its weeks. */
    TttDay first;
    int length;
    int indent; /**< The days of its first week that belong to the month before. */
} Month;

/** Returns the month of a day, as yet without its place. */
static Month month_of(TttDay day) {
    const TttDate date = ttt_daily_date(day);
    const TttDay first = day - date.day_of_month + 1;
    return (Month){
        .first = first, .length = date.month_length, .indent = ttt_daily_date(first).weekday};
}

/** Returns the latest day of the last month or so that is still to be solved; or else today. */
static TttDay latest_unsolved(TttStore *store, TttDay today) {
    TttDayState states[TTT_LONGEST_MONTH] = {0};
    int index = TTT_LONGEST_MONTH - 1;
    const TttDay first = today - index;
    ttt_daily_states(store, first, TTT_LONGEST_MONTH, today, states);
    while (index >= 0 && states[index] == TTT_DAY_SOLVED) {
        index--;
    }
    return index >= 0 ? first + index : today;
}

/** Opens the screen over the present one. */
static void enter(TttUi *ui) {
    CalendarScreen *calendar = &ui->calendar;
    if (!calendar->is_away || app_is_open(ui, SCREEN_SOLVED)) {
        calendar->chosen = latest_unsolved(ui->store, ttt_daily_today());
    }
    calendar->is_away = false;
    app_visit(ui, SCREEN_CALENDAR);
    gui_focus(&ui->gui, DAYS);
}

/** Chooses a day, or the nearest that has come, and reads what is known of it and its month. */
static void choose(TttUi *ui, TttDay day, TttDay today) {
    CalendarScreen *calendar = &ui->calendar;
    calendar->chosen = ttt_clamp(day, 0, today);
    if (daily_card_follow(ui, &calendar->card, calendar->chosen, today)) {
        const Month month = month_of(calendar->chosen);
        ttt_daily_states(ui->store, month.first, month.length, today, calendar->states);
    }
}

/** Chooses the same day of the month before (`way` -1) or after (1), or else its last. */
static void turn_month(TttUi *ui, int way) {
    const CalendarScreen *calendar = &ui->calendar;
    const Month month = month_of(calendar->chosen);
    const Month other = month_of(way < 0 ? month.first - 1 : month.first + month.length);
    if (other.first >= 0 && other.first <= calendar->card.today) {
        choose(ui, other.first + ttt_clamp(calendar->chosen - month.first, 0, other.length - 1),
               calendar->card.today);
    }
}

/** Starts the chosen day's puzzle. */
static void open_chosen(TttUi *ui) {
    ui->calendar.is_away = true;
    ttt_session_start_daily(ui->session, ui->calendar.chosen, daily_solver(ui).text);
    app_ask_board(ui, SCREEN_CALENDAR);
}

/** Lays out the month's name, between the buttons that lead to its neighbours. */
static void show_turner(TttUi *ui, TttRect row) {
    Gui *gui = &ui->gui;
    const Month month = month_of(ui->calendar.chosen);
    const Button back = {
        .label = "←", .spoken = _("The month before"), .is_gone = month.first <= 0};
    const Button onward = {.label = "→",
                           .spoken = _("The month after"),
                           .is_gone = month.first + month.length > ui->calendar.card.today};
    if (button_show(gui, cut_left(&row, CONTROL_HEIGHT), back)) {
        turn_month(ui, -1);
    }
    if (button_show(gui, cut_right(&row, CONTROL_HEIGHT), onward)) {
        turn_month(ui, 1);
    }
    label_draw(gui, row, ttt_daily_date(month.first).month.text,
               ink_aligned(ink_bold(TYPE_FIELD, gui->theme->text), ALIGN_CENTRE));
}

/** Returns the place of one of a month's days, counted from 0. */
static TttRect place_of(const Month *month, int index) {
    const int cell = month->indent + index;
    return rect_column(rect_row(month->area, cell / TTT_WEEK_DAYS, MOST_WEEKS, 0),
                       cell % TTT_WEEK_DAYS, TTT_WEEK_DAYS, 0);
}

/** Returns the square of the ring around the day in a place. */
static TttRect ring_in(TttRect place) {
    const float side = fminf(rect_square(place).width - STROKE, LARGEST_RING);
    return rect_around(rect_centre(place), side, side);
}

/** Says what is read aloud for the chosen day. */
static TttText describe_day(const DailyCard *card) {
    const TttDate date = ttt_daily_date(card->day);
    return ttt_text("%s, %s. %s. %s", date.weekday_name, date.words.text, card->facts.standing.text,
                    card->facts.task.text);
}

/** Draws a month's days, and rings the chosen one. Returns the one that is pointed at, or NO_DAY.
 */
static TttDay draw_days(Gui *gui, const CalendarScreen *calendar, const Month *month) {
    TttDay pointed = NO_DAY;
    for (int index = 0; index < month->length; index++) {
        const TttRect place = place_of(month, index);
        const TttRect ring = ring_in(place);
        const bool is_pointed =
            calendar->states[index] != TTT_DAY_TO_COME && gui_is_over(gui, place);
        const bool is_chosen = month->first + index == calendar->chosen;
        daily_draw_day(gui, rect_inset(ring, SMALL_GAP, SMALL_GAP), calendar->states[index],
                       ttt_text("%d", index + 1).text);
        if (is_chosen || is_pointed) {
            draw_frame(gui, ring, ring.width, STROKE,
                       is_chosen ? gui->theme->accent : gui->theme->rule);
        }
        if (is_pointed) {
            gui->frame.pointer = TTT_POINTER_HAND;
            pointed = month->first + index;
        }
    }
    return pointed;
}

/** Outlines the days of a month that have come. */
static void outline_days(Gui *gui, const CalendarScreen *calendar, const Month *month) {
    outline_add(gui, (Node){TTT_ROLE_CHOICE, month->area, DAYS,
                            .name = ttt_daily_date(month->first).month.text});
    for (int index = 0; outline_is_wanted(gui) && index < month->length; index++) {
        const bool is_chosen = month->first + index == calendar->chosen;
        const TttText name =
            is_chosen ? describe_day(&calendar->card) : ttt_daily_date(month->first + index).words;
        if (calendar->states[index] != TTT_DAY_TO_COME) {
            outline_add(gui, (Node){TTT_ROLE_OPTION, place_of(month, index), DAYS, index, name.text,
                                    .is_chosen = is_chosen});
        }
    }
    outline_close(gui);
}

/** Takes the keys that move among the days. Returns the day that they lead to. */
static TttDay take_keys(Gui *gui, const Month *month, TttDay chosen) {
    const int end = gui_take_step(gui, TTT_KEY_HOME, TTT_KEY_END);
    if (end != 0) {
        return month->first + (end > 0 ? month->length - 1 : 0);
    }
    const int days = gui_take_step(gui, TTT_KEY_LEFT, TTT_KEY_RIGHT);
    return chosen + days + TTT_WEEK_DAYS * gui_take_step(gui, TTT_KEY_UP, TTT_KEY_DOWN);
}

/** Lays the weeks out as one control. A press chooses a day, and on the chosen one opens it. */
static void show_weeks(TttUi *ui, TttRect room) {
    Gui *gui = &ui->gui;
    const CalendarScreen *calendar = &ui->calendar;
    const TttRect names = cut_top(&room, WEEKDAY_HEIGHT);
    Month month = month_of(calendar->chosen);
    month.area = room;
    for (int weekday = 0; weekday < TTT_WEEK_DAYS; weekday++) {
        label_draw(gui, rect_column(names, weekday, TTT_WEEK_DAYS, 0),
                   ttt_daily_date(month.first - month.indent + weekday).weekday_short,
                   ink_aligned(ink_plain(TYPE_SMALL, gui->theme->muted), ALIGN_CENTRE));
    }
    const Control control = gui_control(gui, DAYS, room, describe_day(&calendar->card).text);
    outline_days(gui, calendar, &month);
    const TttDay pointed = draw_days(gui, calendar, &month);
    const TttRect chosen = ring_in(place_of(&month, calendar->chosen - month.first));
    draw_focus_ring(gui, control, rect_inset(chosen, STROKE, STROKE), chosen.width);
    if ((control.was_clicked && pointed == calendar->chosen) ||
        (control.is_focused &&
         (gui_take_key(gui, TTT_KEY_ENTER) || gui_take_key(gui, TTT_KEY_SPACE)))) {
        open_chosen(ui);
    } else if (control.was_clicked && pointed != NO_DAY) {
        choose(ui, pointed, calendar->card.today);
    } else if (control.is_focused) {
        choose(ui, take_keys(gui, &month, calendar->chosen), calendar->card.today);
    }
}

/** Returns the room around what a card holds. */
static float padding_of(const Gui *gui) {
    return gui_is_phone(gui) ? RADIUS : MARGIN - SMALL_GAP;
}

/** Returns the height of the weekdays' names and the weeks. */
static float weeks_height(const Gui *gui) {
    return WEEKDAY_HEIGHT +
           (float)MOST_WEEKS * (gui_is_phone(gui) ? CONTROL_HEIGHT : ROOMY_WEEK_HEIGHT);
}

/** Lays out the month's name and its weeks in a card at the top of a column, and cuts that off. */
static void flow_month(TttUi *ui, TttRect *column) {
    const float padding = padding_of(&ui->gui);
    const TttRect card =
        cut_top(column, CONTROL_HEIGHT + GAP + weeks_height(&ui->gui) + 2 * padding);
    TttRect room = rect_inset(card, padding, padding);
    draw_surface(&ui->gui, card, CARD_RADIUS, ui->gui.theme->card);
    show_turner(ui, cut_top(&room, CONTROL_HEIGHT));
    cut_top(&room, GAP);
    show_weeks(ui, room);
}

/** Returns the ink of the chosen day's title. */
static Ink title_ink(const Gui *gui) {
    return ink_bold(TYPE_FIELD, gui->theme->text);
}

/** Returns the ink of its details. */
static Ink details_ink(const Gui *gui) {
    return ink_plain(TYPE_CAPTION, gui->theme->muted);
}

/** Returns those, in lines for a width. */
static TttText details_of(const Gui *gui, const TttDailyCard *facts, float width) {
    const TttText text = ttt_text("%s\n%s", facts->task.text, facts->standing.text);
    return offer_break_parts(gui, text.text, width, details_ink(gui));
}

/** Returns the height that the chosen day's card needs on a phone. */
static float day_height(const TttUi *ui, float width) {
    const Gui *gui = &ui->gui;
    const TttDailyCard *facts = &ui->calendar.card.facts;
    const float inner = width - 2 * padding_of(gui);
    const float beside = inner - SMALL_PICTURE - TIGHT_MARGIN;
    const float details =
        label_height(gui, details_of(gui, facts, beside).text, beside, details_ink(gui));
    return label_height(gui, facts->title.text, inner, title_ink(gui)) + SMALL_GAP +
           fmaxf(details, SMALL_PICTURE) + GAP + CONTROL_HEIGHT + 2 * padding_of(gui);
}

/** Lays out the chosen day's card. Its position is beside the details, or with room under them. */
static void show_day(TttUi *ui, TttRect card) {
    Gui *gui = &ui->gui;
    const DailyCard *day = &ui->calendar.card;
    TttRect room = rect_inset(card, padding_of(gui), padding_of(gui));
    const TttRect button = cut_bottom(&room, CONTROL_HEIGHT);
    const bool is_tall = room.height > room.width;
    draw_surface(gui, card, CARD_RADIUS, gui->theme->card);
    label_flow(gui, &room, day->facts.title.text, title_ink(gui));
    cut_top(&room, SMALL_GAP);
    cut_bottom(&room, is_tall ? PADDING : GAP);
    if (is_tall) {
        label_flow(gui, &room, details_of(gui, &day->facts, room.width).text, details_ink(gui));
        cut_top(&room, PADDING);
        daily_card_draw_position(ui, room, day);
    } else {
        daily_card_draw_position(ui, cut_left(&room, SMALL_PICTURE), day);
        cut_left(&room, TIGHT_MARGIN);
        label_draw(gui, room, details_of(gui, &day->facts, room.width).text, details_ink(gui));
    }
    if (button_show(gui, button,
                    (Button){.name = "open day",
                             .label = daily_card_label(day),
                             .topic = day->facts.title.text,
                             .style = BUTTON_PRIMARY})) {
        open_chosen(ui);
    }
}

/** Lays out a phone on its side, where the month's name has no room over its weeks. */
static void show_sideways(TttUi *ui, TttRect *body) {
    const float least =
        CONTROL_HEIGHT + GAP + day_height(ui, body->width * (1 - MONTH_SHARE) - GAP);
    TttRect side = cut_top(body, fmaxf(weeks_height(&ui->gui) + GAP, least));
    const TttRect card = cut_left(&side, side.width * MONTH_SHARE);
    cut_left(&side, GAP);
    draw_surface(&ui->gui, card, CARD_RADIUS, ui->gui.theme->card);
    show_turner(ui, cut_top(&side, CONTROL_HEIGHT));
    show_weeks(ui, rect_inset(card, GAP, SMALL_GAP));
    cut_top(&side, GAP);
    show_day(ui, side);
}

/** Lays out the month, and the chosen day beside it or else under it. */
static void show_cards(TttUi *ui, TttRect *body) {
    if (body->width < LEAST_WIDTH_FOR_COLUMNS) {
        flow_month(ui, body);
        cut_top(body, GAP);
        show_day(ui, cut_top(body, day_height(ui, body->width)));
    } else if (gui_is_low(&ui->gui)) {
        show_sideways(ui, body);
    } else {
        TttRect side = *body;
        TttRect month = cut_left(&side, side.width * MONTH_SHARE);
        cut_left(&side, PADDING);
        flow_month(ui, &month);
        side.height = cut_top(body, month.y - body->y).height;
        show_day(ui, side);
    }
}

/** Lays the screen out. */
static void show(TttUi *ui) {
    Gui *gui = &ui->gui;
    choose(ui, ui->calendar.chosen, daily_today(gui));
    const int way = gui_take_step(gui, TTT_KEY_PAGE_UP, TTT_KEY_PAGE_DOWN);
    if (way != 0) {
        turn_month(ui, way);
    }
    Page page = page_begin_bare(gui, app_scroll(ui), _("Missed days"));
    show_cards(ui, &page.body);
    gui_announce(gui, ttt_daily_date(ui->calendar.chosen).month.text);
    page_end(gui, &page);
    app_back_button(ui, page.corner);
}

const ScreenView CALENDAR_VIEW = {.show = show, .enter = enter, .name = N_("Missed days")};
