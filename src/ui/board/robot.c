/* The computer's face: a small robot for each level, and the row in which one is chosen. */
#include "board/robot.h"

#include "kit/controls.h"
#include "kit/draw.h"
#include "kit/label.h"
#include "kit/outline.h"

/** A robot is drawn on a square of so many units each way. */
static const float UNITS = 100;
static const float LINE = 5;
static const float LEAST_CAPTIONED_ROW = 96;
static const float TICK_SIZE = 18;

/* A robot has the same colours in every theme. */
static const TttColor DARK = {0x1D, 0x22, 0x30, 0xFF};
static const TttColor WHITE = {0xFF, 0xFF, 0xFF, 0xFF};

/** What tells the levels apart. The stronger a robot is, the squarer its head. */
static const struct {
    TttColor color;
    float roundness;
    int aerials;
    bool has_ears;
    bool has_visor;
} LOOKS[TTT_LEVEL_COUNT] = {
    [TTT_EASY] = {{0x7C, 0xC6, 0x8B, 0xFF}, 38, 1, false, false},
    [TTT_MEDIUM] = {{0x62, 0xB6, 0xDC, 0xFF}, 27, 1, true, false},
    [TTT_HARD] = {{0xEA, 0xB5, 0x4A, 0xFF}, 19, 2, false, false},
    [TTT_EXPERT] = {{0xE5, 0x8A, 0x6B, 0xFF}, 12, 2, true, false},
    [TTT_BEST] = {{0x9A, 0x96, 0xE0, 0xFF}, 7, 3, true, true},
};

/* The parts, in units. An eye and an ear are the left ones. */
static const TttRect HEAD = {11, 25, 78, 73};
static const TttRect EAR = {2, 50, 12, 24};
static const TttRect VISOR = {18, 39, 64, 28};
static const TttRect AERIALS = {14, 2, 72, 28};
static const Point EYE = {35, 53};
static const float BULB = 13;
static const float PUPIL = 10;

/** How each mood looks. Of the mouth's outline only the lower half is drawn, if it smiles. */
static const struct {
    float eye;
    Point glance;
    TttRect mouth;
    bool smiles;
    bool is_open;
} FACES[] = {
    [ROBOT_CALM] = {20, {0, 1}, {33, 58, 34, 30}, true, false},
    [ROBOT_THINKING] = {20, {4, -4}, {46, 78, 20, 5}, false, true},
    [ROBOT_HAPPY] = {18, {0, -1}, {28, 50, 44, 42}, true, true},
    [ROBOT_SURPRISED] = {27, {0, 0}, {41, 72, 18, 20}, false, false},
};

/** Returns where a part, given in units, lies in a robot's square. */
static TttRect place_of(TttRect square, TttRect part) {
    return rect_part((TttRect){square.x, square.y, square.width / UNITS, square.height / UNITS},
                     part);
}

/** Fills a part. Its corners' radius is in units too. */
static void fill(Gui *gui, TttRect square, TttRect part, float radius, TttColor color) {
    draw_box(gui, place_of(square, part), radius * square.width / UNITS, color);
}

/** Draws a head with its ears, and with aerials whose bulbs light up while it thinks. */
static void draw_head(Gui *gui, TttRect square, TttLevel level, RobotMood mood) {
    const TttColor color = LOOKS[level].color;
    for (int index = 0; index < LOOKS[level].aerials; index++) {
        const float x = rect_centre(rect_column(AERIALS, index, LOOKS[level].aerials, 0)).x;
        fill(gui, square, (TttRect){x - LINE / 2, BULB, LINE, AERIALS.height}, 0, color);
        fill(gui, square, (TttRect){x - BULB / 2, AERIALS.y, BULB, BULB}, BULB,
             mood == ROBOT_THINKING ? gui->theme->danger : color);
    }
    if (LOOKS[level].has_ears) {
        fill(gui, square, (TttRect){EAR.x, EAR.y, UNITS - 2 * EAR.x, EAR.height}, LINE,
             color_mixed(color, DARK, 1.0F / 4));
    }
    fill(gui, square, HEAD, LOOKS[level].roundness, color);
    if (LOOKS[level].has_visor) {
        fill(gui, square, VISOR, VISOR.height, DARK);
    }
}

/** Draws the eyes. Behind a visor they are two lights. */
static void draw_eyes(Gui *gui, TttRect square, TttLevel level, RobotMood mood) {
    const float size = FACES[mood].eye;
    for (int side = 0; side < 2; side++) {
        const Point eye = {side == 0 ? EYE.x : UNITS - EYE.x, EYE.y};
        const Point pupil = {eye.x + FACES[mood].glance.x, eye.y + FACES[mood].glance.y};
        if (LOOKS[level].has_visor) {
            fill(gui, square, rect_around(pupil, size - PUPIL, size - PUPIL), size, WHITE);
        } else {
            fill(gui, square, rect_around(eye, size, size), size, WHITE);
            fill(gui, square, rect_around(pupil, PUPIL, PUPIL), PUPIL, DARK);
        }
    }
}

/** Draws the mouth. */
static void draw_mouth(Gui *gui, TttRect square, RobotMood mood) {
    const TttRect mouth = place_of(square, FACES[mood].mouth);
    const TttRect clip = gui->clip;
    if (FACES[mood].smiles) {
        gui->clip = rect_overlap(clip, rect_row(mouth, 1, 2, 0));
    }
    if (FACES[mood].is_open) {
        draw_box(gui, mouth, mouth.width, DARK);
    } else {
        draw_frame(gui, mouth, mouth.width, LINE * square.width / UNITS, DARK);
    }
    gui->clip = clip;
}

void robot_draw(Gui *gui, TttRect room, TttLevel level, RobotMood mood) {
    const TttRect square = rect_square(room);
    draw_head(gui, square, level, mood);
    draw_eyes(gui, square, level, mood);
    draw_mouth(gui, square, mood);
}

/** Draws one level of the row: its robot, its name, and its tick if it has one. */
static void draw_level(Gui *gui, TttRect rect, const RobotRow *row, int level, bool is_chosen) {
    const Theme *theme = gui->theme;
    const bool is_captioned = rect.height >= LEAST_CAPTIONED_ROW && row->has_unbeatable;
    if (is_chosen || gui_is_over(gui, rect)) {
        draw_box(gui, rect, RADIUS + STROKE, theme->card);
        draw_frame(gui, rect, RADIUS + STROKE, STROKE, is_chosen ? theme->accent : theme->rule);
    }
    TttRect room = rect_inset(rect, STROKE, SMALL_GAP + HAIRLINE);
    label_draw(gui, cut_bottom(&room, is_captioned ? TYPE_BODY : 0),
               is_captioned && level == TTT_BEST ? _("Unbeatable") : "",
               ink_aligned(ink_plain(TYPE_SMALL, theme->muted), ALIGN_CENTRE));
    const Ink ink =
        is_chosen ? ink_bold(TYPE_CAPTION, theme->text) : ink_plain(TYPE_CAPTION, theme->muted);
    label_draw(gui, cut_bottom(&room, TYPE_FIELD + STROKE), ttt_level_label((TttLevel)level),
               ink_aligned(ink, ALIGN_CENTRE));
    robot_draw(gui, room, (TttLevel)level, is_chosen ? ROBOT_HAPPY : ROBOT_CALM);
    if (row->is_ticked[level]) {
        const Point middle = rect_centre(room);
        draw_tick(gui, (Point){middle.x + room.height / 2, room.y + TICK_SIZE / 2}, TICK_SIZE);
    }
}

/** Returns what is read aloud after a level's name; often nothing. */
static const char *remark_on(const RobotRow *row, int level) {
    const char *caption = level == TTT_BEST && row->has_unbeatable ? _("Unbeatable") : "";
    // TRANSLATORS: read aloud for a level against which the player has won.
    return row->is_ticked[level] ? _("beaten") : caption;
}

/** Returns the row's spoken title. */
static TttText title_of(const RobotRow *row) {
    const char *title = _("The computer’s level");
    return row->letter != '\0' ? ttt_text("%s (%c)", title, row->letter) : ttt_text("%s", title);
}

/** Returns what is read aloud for the row. */
static TttText describe(const RobotRow *row, int level) {
    const TttText title = title_of(row);
    Choice choice = {.title = title.text, .count = TTT_LEVEL_COUNT};
    choice.labels[level] = ttt_level_label((TttLevel)level);
    return choice_describe(&choice, level, remark_on(row, level));
}

bool robot_show_row(Gui *gui, TttRect rect, const RobotRow *row, int *level) {
    const int before = *level;
    const Control control = gui_control(gui, row->name, rect, describe(row, before).text);
    *level = choice_take_keys(gui, control, before, TTT_LEVEL_COUNT);
    outline_add(gui, (Node){TTT_ROLE_CHOICE, rect, row->name, .name = title_of(row).text});
    for (int index = 0; index < TTT_LEVEL_COUNT; index++) {
        const TttRect place = rect_column(rect, index, TTT_LEVEL_COUNT, 0);
        outline_add(gui, (Node){TTT_ROLE_OPTION, place, row->name, index,
                                ttt_level_label((TttLevel)index), remark_on(row, index),
                                .is_chosen = index == before});
        draw_level(gui, place, row, index, index == before);
        *level = control.was_clicked && gui_is_over(gui, place) ? index : *level;
    }
    outline_close(gui);
    if (control.is_hovered) {
        gui->frame.pointer = TTT_POINTER_HAND;
    }
    draw_focus_ring(gui, control, rect, RADIUS);
    return control.was_clicked || *level != before;
}
