/* A tour of every screen, with a check of each picture on the way. */
#include "party.h"

#include <math.h>
#include <string.h>

#include "app.h"
#include "ttt/core/game.h"

#define WIDEST_NAME "WWWWWWWWWWWWWWWWWWWW"

/** Checks one picture. */
typedef void Check(const Harness *harness);

/** Returns a channel's share of the light, by WCAG 2's formula. */
static double linear(uint8_t channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

/** Returns a colour's relative luminance. */
static double luminance(TttColor color) {
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

/** Returns one channel of a colour laid over another. */
static uint8_t mix(uint8_t over, uint8_t under, uint8_t alpha) {
    return (uint8_t)((over * alpha + under * (255 - alpha)) / 255);
}

/** Returns the contrast between a shape and the boxes under its middle. */
static double contrast_of(const TttScene *scene, const TttShape *shape) {
    TttColor ground = scene->background;
    for (const TttShape *box = scene->shapes; box < shape; box++) {
        if (box->kind == TTT_SHAPE_BOX &&
            rect_holds(rect_overlap(box->rect, box->clip), rect_centre(shape->rect))) {
            const TttColor over = box->color;
            ground = (TttColor){mix(over.red, ground.red, over.alpha),
                                mix(over.green, ground.green, over.alpha),
                                mix(over.blue, ground.blue, over.alpha), 255};
        }
    }
    const double first = luminance(shape->color) + 0.05;
    const double second = luminance(ground) + 0.05;
    return fmax(first, second) / fmin(first, second);
}

/** Checks WCAG AA: 4.5 to 1 for text, 3 to 1 for marks. */
static void check_contrast(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    for (const TttShape *shape = scene->shapes; shape < scene->shapes + scene->shape_count;
         shape++) {
        const bool is_mark = shape->kind == TTT_SHAPE_CROSS || shape->kind == TTT_SHAPE_RING;
        const bool is_text = shape->kind == TTT_SHAPE_TEXT;
        if ((is_mark || is_text) && rect_holds(shape->clip, rect_centre(shape->rect)) &&
            contrast_of(scene, shape) < (is_text ? 4.5 : 3)) {
            fail_msg("%s: \"%s\" has %.2f", harness->frame->title.text,
                     is_text ? ttt_scene_text(scene, shape) : "a mark", contrast_of(scene, shape));
        }
    }
}

/** Tells whether the letters of two visible lines of text run into each other. */
static bool collide(const TttShape *first, const TttShape *second) {
    const TttRect one =
        rect_around(rect_centre(first->rect), first->rect.width, (float)first->font.size * 0.7F);
    const TttRect two =
        rect_around(rect_centre(second->rect), second->rect.width, (float)second->font.size * 0.7F);
    const TttRect shared =
        rect_overlap(rect_overlap(one, first->clip), rect_overlap(two, second->clip));
    return shared.width > 1 && shared.height > 1;
}

/** Tells whether a line has been cut, and is not one that ends in an ellipsis by itself. */
static bool ends_short(const char *text) {
    static const char *const ends[] = {"Thinking…", "onnecting…", "friend…", "answer…"};
    bool is_cut = strstr(text + 1, "…") != NULL;
    for (int index = 0; index < TTT_COUNT(ends); index++) {
        is_cut = is_cut && strstr(text, ends[index]) == NULL;
    }
    return is_cut;
}

/** Checks that no text ends short, leaves the window sideways, or runs into other text. */
static void check_fit(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    for (const TttShape *shape = scene->shapes; shape < scene->shapes + scene->shape_count;
         shape++) {
        if (shape->kind != TTT_SHAPE_TEXT) {
            continue;
        }
        const char *text = ttt_scene_text(scene, shape);
        // A text field scrolls sideways, inside its own narrow strip.
        const bool is_in_field = shape->clip.height < 60 * harness->ui->gui.scale;
        const TttRect seen = is_in_field ? rect_overlap(shape->rect, shape->clip) : shape->rect;
        // No line of a phone's list has room for twenty of the widest letter.
        const bool is_phones_name = gui_is_phone(&harness->ui->gui) &&
                                    strstr(text, "WWW…") != NULL &&
                                    strstr(harness->frame->title.text, " (") == NULL;
        // A lesson's subtitle cuts the name short, so that the move's number stays.
        const bool is_lessons_name = strstr(text, "WWW…, move") != NULL;
        bool fits = seen.x >= 0 && seen.x + seen.width <= (float)harness->viewport.width &&
                    (!ends_short(text) || is_phones_name || is_lessons_name);
        for (const TttShape *other = scene->shapes; other < shape; other++) {
            fits = fits && !(other->kind == TTT_SHAPE_TEXT && collide(shape, other));
        }
        if (!fits) {
            fail_msg("%s at %d×%d: \"%s\" does not fit", harness->frame->title.text,
                     harness->viewport.width, harness->viewport.height, text);
        }
    }
}

/** Counts a line's words. */
static int words_in(const char *text) {
    return ttt_text_count(text, ' ') + 1;
}

/** Checks that sentences are large enough to read, and whole, and controls large enough to tap. */
static void check_sizes(const Harness *harness) {
    const TttScene *scene = &harness->frame->scene;
    const Gui *gui = &harness->ui->gui;
    for (const TttShape *shape = scene->shapes; shape < scene->shapes + scene->shape_count;
         shape++) {
        const float reach = (float)shape->font.size / 2;
        const float middle = rect_centre(shape->rect).y;
        const bool is_whole =
            middle - reach >= shape->clip.y && middle + reach <= shape->clip.y + shape->clip.height;
        if (shape->kind == TTT_SHAPE_TEXT &&
            (!is_whole || (shape->font.size < 15 && words_in(ttt_scene_text(scene, shape)) > 4))) {
            fail_msg("%s at %d×%d: \"%s\" is cut or small", harness->frame->title.text,
                     harness->viewport.width, harness->viewport.height,
                     ttt_scene_text(scene, shape));
        }
    }
    for (int index = 0; index < gui->focus.count; index++) {
        if (gui->focus.places[index].height * gui->scale < 43.9F) {
            fail_msg("%s at %d×%d: \"%s\" is too low", harness->frame->title.text,
                     harness->viewport.width, harness->viewport.height, gui->focus.order[index]);
        }
    }
}

/** Hears an announcement, and lets it pass. */
static void ignore(void *context __attribute__((unused)),
                   const char *text __attribute__((unused))) {
}

/** Counts the nodes that have an id, or that are a part of a control. */
static int count_nodes(const TttScene *scene, uint32_t id, uint32_t control) {
    int count = 0;
    for (size_t index = 0; index < scene->node_count; index++) {
        count += scene->nodes[index].id == id ||
                 (control != 0 && scene->nodes[index].control == control);
    }
    return count;
}

/** Checks the outline that a browser would get: every control is in it, once, and has a name. */
static void check_outline(const Harness *harness) {
    Gui *gui = &harness->ui->gui;
    gui->host.browser = &(TttBrowser){.announce = ignore};
    const TttScene *scene = &ttt_ui_update(harness->ui, harness->viewport, harness->now_ms)->scene;
    gui->host.browser = NULL;
    int focused = 0;
    for (size_t index = 0; index < scene->node_count; index++) {
        const TttNode *node = &scene->nodes[index];
        assert_int_equal(count_nodes(scene, node->id, 0), 1);
        assert_int_equal(count_nodes(scene, node->parent, 0), node->parent != 0);
        assert_true(node->role == TTT_ROLE_VIEW || scene->texts[node->name_at] != '\0');
        focused += node->is_focused;
    }
    for (int index = 0; index < gui->focus.count; index++) {
        assert_true(count_nodes(scene, 0, gui_control_id(gui->focus.order[index])) > 0);
    }
    assert_int_equal(focused, gui->focus.count > 0);
    ttt_ui_update(harness->ui, harness->viewport, harness->now_ms);
}

/** Checks the present screen in windows of every shape. */
static void check_shapes(Harness *harness, Check *check) {
    const int sizes[][2] = {{360, 640},  {640, 360},  {480, 480},   {412, 915}, {560, 700},
                            {768, 1024}, {1200, 500}, {3840, 2160}, {960, 720}};
    for (int index = 0; index < TTT_COUNT(sizes); index++) {
        resize(harness, sizes[index][0], sizes[index][1]);
        check(harness);
    }
}

/** Tours a lesson, its exercise and its answer, and goes on to the study at its move. */
static void tour_lessons(Harness *harness, Check *check) {
    open_lessons(harness);
    check_shapes(harness, check);
    click_text(harness, "Find a better move");
    check_shapes(harness, check);
    enter_words(harness, "a3");
    wait_for(harness, "Try again");
    check_shapes(harness, check);
    click_text(harness, "Try again");
    enter_words(harness, "b1");
    wait_for(harness, "Solved");
    check_shapes(harness, check);
    click_text(harness, "Back");
    check_shapes(harness, check);
    press(harness, TTT_KEY_ENTER);
    check_shapes(harness, check);
    click_text(harness, "‹");
    click_text(harness, "Every move");
}

/** Tours what Bo has to practise, and the first of those positions. */
static void tour_practice(Harness *harness, Check *check) {
    press(harness, TTT_KEY_F10);
    click_text(harness, "What to practise");
    check_shapes(harness, check);
    click_text(harness, "Bo");
    wait_for(harness, "Practise 1 position");
    check_shapes(harness, check);
    click_text(harness, "Practise 1 position");
    check_shapes(harness, check);
    click_text(harness, "Back");
}

/** Tours the board's screens. */
static void tour_board(Harness *harness, Check *check) {
    enter_words(harness, "a1 b2 c3 c1 x");
    check_shapes(harness, check);
    press_ctrl(harness, 'h');
    wait_for(harness, "Show the move");
    check_shapes(harness, check);
    press_ctrl(harness, 'h');
    check_shapes(harness, check);
    press_ctrl(harness, 'z');
    press_ctrl(harness, 'y');
    press_ctrl(harness, 'e');
    wait_for(harness, "Win in 2");
    check_shapes(harness, check);
    press_ctrl(harness, 'e');
    enter_words(harness, "a3 a2 b3");
    pass_time(harness, 2000);
    check_shapes(harness, check);
    tour_lessons(harness, check);
    check_shapes(harness, check);
    press_ctrl(harness, 'e');
    enter_words(harness, "b1");
    wait_for(harness, "All proven");
    check_shapes(harness, check);
    click_text(harness, "Set up");
    check_shapes(harness, check);
    press(harness, TTT_KEY_ESCAPE);
    click_text(harness, "Play on");
    check_shapes(harness, check);
    press(harness, TTT_KEY_ESCAPE);
    click_text(harness, "Comment");
    check_shapes(harness, check);
    press(harness, TTT_KEY_ESCAPE);
    press(harness, TTT_KEY_ESCAPE);
    press(harness, TTT_KEY_ESCAPE);
    enter_words(harness, "y 5");
}

/** Tours the other games, each with its rules beside it. */
static void tour_games(Harness *harness, TttLaunch launch, Check *check) {
    for (int game = TTT_GAME_CLASSIC + 1; game < TTT_GAME_COUNT; game++) {
        launch.rules = ttt_game_rules((TttGameKind)game);
        launch.control.base_ms = game == TTT_GAME_GRAVITY ? 7200000 : 0;
        harness_restart(harness, launch);
        check_shapes(harness, check);
    }
    press_ctrl(harness, 'n');
    click_text(harness, "Classic");
    click_text(harness, "More");
    check_shapes(harness, check);
}

/** Tours a day's puzzle, its result and the calendar, and then the cup of a match. */
static void tour_triumphs(Harness *harness, TttLaunch launch, Check *check) {
    launch.has_daily = ttt_daily_parse("2020-02-10", &launch.day);
    harness_restart(harness, launch);
    wait_for(harness, "to move");
    check_shapes(harness, check);
    for (int moves = 2; moves > 0; moves--) {
        follow_the_hint(harness);
        wait_for(harness, moves > 1 ? "Computer played" : "Share the result");
    }
    pass_time(harness, 5000);
    check_shapes(harness, check);
    click_text(harness, "Missed days");
    check_shapes(harness, check);
    launch.has_daily = false;
    launch.rules = ttt_rules_classic();
    launch.first_to = 1;
    harness_restart(harness, launch);
    enter_words(harness, "1 4 2 5 3");
    pass_time(harness, 5000);
    check_shapes(harness, check);
}

/** Tours a room's board: a watcher, an offer, a lost line, low time, and the next game's offer. */
static void tour_room(Party *party, Check *check) {
    party_play(party, "b2");
    check_shapes(party->cy, check);
    party_enter(party, party->ada, "undo");
    check_shapes(party->ada, check);
    check_shapes(party->bo, check);
    party_enter(party, party->bo, "n");
    party_enter(party, party->bo, "a1");
    switchboard_cut(party->bo->network);
    party_wait(party, 5000);
    check_shapes(party->ada, check);
    check_shapes(party->bo, check);
    switchboard_mend(party->bo->network);
    party_wait(party, 15000);
    party_enter(party, party->ada, "y");
    assert_shows(party->bo, "wants to play again.");
    check_shapes(party->ada, check);
    check_shapes(party->bo, check);
}

/** Tours the invitation, the way in and its failure, and then the room. */
static void tour_devices(TttLaunch launch, Check *check) {
    Party *party = party_open();
    harness_restart(party->bo, launch);
    harness_restart(party->cy, launch);
    launch.first_to = 3;
    launch.control = (TttTimeControl){12000, 1000};
    const TttText link = party_invite(party, launch, "Konstantin");
    check_shapes(party->ada, check);
    party_wait(party, 45000);
    check_shapes(party->ada, check);
    switchboard_cut(party->bo->network);
    press_ctrl(party->bo, 'n');
    paste_text(party->bo, link.text);
    check_shapes(party->bo, check);
    party_enter(party, party->bo, "Bo");
    party_wait(party, 5000);
    check_shapes(party->bo, check);
    switchboard_mend(party->bo->network);
    party_click(party, party->bo, "Try again");
    party_join(party, party->cy, link.text, "Cy");
    tour_room(party, check);
    party_close(party);
}

/** Tours every screen, in one theme and with the widest name that there is. */
static void tour(TttThemeChoice choice, Check *check) {
    const char *pages[] = {"New game",    "Puzzles",       "Past games",     "Scores",
                           "Open a game", "Save the game", "Save all games", "Progress",
                           "Settings",    "Help"};
    TttLaunch launch = launch_plain();
    launch.theme = choice;
    launch.has_theme = true;
    tour_devices(launch, check);
    Harness *harness = harness_open(launch);
    check_shapes(harness, check);
    press(harness, TTT_KEY_ENTER);
    check_shapes(harness, check);
    click_text(harness, "Options");
    check_shapes(harness, check);
    click_text(harness, "Done");
    click_text(harness, "A friend");
    enter_words(harness, WIDEST_NAME " 2");
    check_shapes(harness, check);
    press(harness, TTT_KEY_BACKSPACE);
    enter_words(harness, "Bo");
    tour_board(harness, check);
    for (int index = 0; index < TTT_COUNT(pages); index++) {
        press(harness, TTT_KEY_F10);
        check_shapes(harness, check);
        click_text(harness, pages[index]);
        assert_title(harness, pages[index]);
        check_shapes(harness, check);
    }
    tour_practice(harness, check);
    launch = launch_game(rules_of(26, 26, 5), "Ada", "Bo");
    launch.theme = choice;
    launch.has_theme = true;
    harness_restart(harness, launch);
    enter_words(harness, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    pass_time(harness, 2000);
    check_shapes(harness, check);
    press_ctrl(harness, 'r');
    check_shapes(harness, check);
    click_text(harness, "Every move");
    check_shapes(harness, check);
    tour_games(harness, launch, check);
    tour_triumphs(harness, launch, check);
    harness_close(harness);
}

TEST(the_light_theme_meets_wcag_aa) {
    tour(TTT_THEME_LIGHT, check_contrast);
}

TEST(the_dark_theme_meets_wcag_aa) {
    tour(TTT_THEME_DARK, check_contrast);
}

TEST(the_high_contrast_theme_meets_wcag_aa) {
    tour(TTT_THEME_CONTRAST, check_contrast);
}

TEST(all_text_fits_in_every_window) {
    tour(TTT_THEME_LIGHT, check_fit);
}

TEST(text_and_controls_keep_their_size_in_every_window) {
    tour(TTT_THEME_LIGHT, check_sizes);
}

TEST(every_control_is_in_the_outline) {
    tour(TTT_THEME_LIGHT, check_outline);
}

TEST(the_theme_follows_the_system_by_default) {
    Harness *harness = harness_open(launch_plain());
    assert_true(luminance(harness->frame->scene.background) > 0.5);
    harness->viewport.prefers_dark = true;
    pass_time(harness, 0);
    assert_true(luminance(harness->frame->scene.background) < 0.1);
    harness_close(harness);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_light_theme_meets_wcag_aa),
        cmocka_unit_test(the_dark_theme_meets_wcag_aa),
        cmocka_unit_test(the_high_contrast_theme_meets_wcag_aa),
        cmocka_unit_test(all_text_fits_in_every_window),
        cmocka_unit_test(text_and_controls_keep_their_size_in_every_window),
        cmocka_unit_test(every_control_is_in_the_outline),
        cmocka_unit_test(the_theme_follows_the_system_by_default),
    };
    return RUN_TESTS(tests);
}
