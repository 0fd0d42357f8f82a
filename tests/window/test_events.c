#include "support.h"

#include "display.h"
#include "events.h"

/** A translator, and the inputs that it has sent. */
typedef struct {
    TttTranslator translator;
    TttInput inputs[8];
    TttText typed;
    int count;
} Log;

/** Keeps one input. */
static void keep(void *context, const TttInput *input) {
    Log *log = context;
    log->inputs[log->count++] = *input;
    log->typed = ttt_text("%s%s", log->typed.text, input->text != NULL ? input->text : "");
}

/** Empties the log, then translates one event on a screen of density 2. */
static void feed(Log *log, SDL_Event event) {
    *log = (Log){.translator = {.sink = keep, .context = log, .density = 2}};
    ttt_events_translate(&log->translator, &event);
}

/** Translates a text event. */
static void add_text(Log *log, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    ttt_text_copy(event.text.text, sizeof event.text.text, text);
    ttt_events_translate(&log->translator, &event);
}

/** Empties the log, then translates a key, the text that it yields if any, and its release. */
static void press(Log *log, SDL_Scancode place, SDL_Keycode code, Uint16 held, const char *text) {
    feed(log, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {place, code, held, 0}}});
    if (text != NULL) {
        add_text(log, text);
    }
    ttt_events_translate(&log->translator, &(SDL_Event){.type = SDL_KEYUP});
}

/** Fails unless the log holds one text, with this digit. */
static void assert_typed(const Log *log, const char *text, char digit) {
    assert_int_equal(log->count, 1);
    assert_int_equal(log->inputs[0].kind, TTT_INPUT_TEXT);
    assert_int_equal(log->inputs[0].character, digit);
    assert_string_equal(log->typed.text, text);
}

/** Fails unless the log holds one shortcut. */
static void assert_shortcut(const Log *log, char letter) {
    assert_int_equal(log->count, 1);
    assert_int_equal(log->inputs[0].key, TTT_KEY_LETTER);
    assert_int_equal(log->inputs[0].character, letter);
    assert_true(log->inputs[0].has_ctrl);
}

TEST(the_keypad_types_one_digit_whatever_num_lock_says) {
    Log log = {0};
    press(&log, SDL_SCANCODE_KP_7, SDLK_KP_7, KMOD_NUM, "7");
    assert_typed(&log, "7", '7');
    press(&log, SDL_SCANCODE_KP_0, SDLK_KP_0, KMOD_NONE, NULL);
    assert_typed(&log, "0", '0');
    add_text(&log, "李");
    assert_string_equal(log.typed.text, "0李");
}

TEST(the_digit_row_carries_its_digit_unless_shift_asks_for_a_symbol) {
    Log log = {0};
    press(&log, SDL_SCANCODE_2, 0xE9, KMOD_NONE, "é");
    assert_typed(&log, "é", '2');
    press(&log, SDL_SCANCODE_2, 0xE9, KMOD_LSHIFT, "2");
    assert_typed(&log, "2", '2');
    press(&log, SDL_SCANCODE_1, SDLK_1, KMOD_LSHIFT, "!");
    assert_typed(&log, "!", 0);
    press(&log, SDL_SCANCODE_B, SDLK_b, KMOD_NONE, "b");
    assert_typed(&log, "b", 0);
}

TEST(shortcuts_work_on_every_layout_and_type_nothing) {
    Log log = {0};
    press(&log, SDL_SCANCODE_V, 0x43C, KMOD_LCTRL, "м");
    assert_shortcut(&log, 'v');
    press(&log, SDL_SCANCODE_W, SDLK_z, KMOD_RCTRL | KMOD_LSHIFT, NULL);
    assert_shortcut(&log, 'z');
    assert_true(log.inputs[0].has_shift);
    press(&log, SDL_SCANCODE_Q, SDLK_QUOTE, KMOD_LCTRL, "'");
    assert_int_equal(log.count, 0);
}

TEST(modifiers_and_the_desktops_chords_are_no_input_but_alt_gr_types) {
    Log log = {0};
    press(&log, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT, NULL);
    assert_int_equal(log.count, 0);
    press(&log, SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT, NULL);
    assert_int_equal(log.count, 0);
    press(&log, SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL | KMOD_RALT, "ż");
    assert_typed(&log, "ż", 0);
}

TEST(space_is_a_key_and_then_a_text_and_any_other_key_is_a_key) {
    Log log = {0};
    press(&log, SDL_SCANCODE_SPACE, SDLK_SPACE, KMOD_NONE, " ");
    assert_int_equal(log.inputs[0].key, TTT_KEY_SPACE);
    assert_int_equal(log.inputs[1].kind, TTT_INPUT_TEXT);
    press(&log, SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, KMOD_NONE, NULL);
    assert_int_equal(log.inputs[0].key, TTT_KEY_ENTER);
    press(&log, SDL_SCANCODE_F5, SDLK_F5, KMOD_NONE, NULL);
    assert_int_equal(log.count, 1);
}

TEST(clicks_are_in_pixels_and_a_lifted_finger_leaves) {
    Log log = {0};
    SDL_MouseButtonEvent click = {.type = SDL_MOUSEBUTTONUP, .button = 1, .x = 30, .y = 40};
    feed(&log, (SDL_Event){.button = click});
    assert_int_equal(log.count, 1);
    assert_true(log.inputs[0].x == 60 && log.inputs[0].y == 80 && !log.inputs[0].is_touch);
    click.which = SDL_TOUCH_MOUSEID;
    feed(&log, (SDL_Event){.button = click});
    assert_true(log.inputs[0].is_touch);
    assert_int_equal(log.inputs[1].kind, TTT_INPUT_POINTER_LEAVE);
    feed(&log, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    assert_int_equal(log.count, 0);
}

TEST(the_wheel_a_drop_and_a_composition_arrive) {
    Log log = {0};
    feed(&log, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -1}});
    assert_true(log.inputs[0].kind == TTT_INPUT_SCROLL && log.inputs[0].y == 1);
    SDL_Event drop = {.type = SDL_DROPFILE};
    drop.drop.file = SDL_malloc(sizeof "a.sgf");
    ttt_text_copy(drop.drop.file, sizeof "a.sgf", "a.sgf");
    feed(&log, drop);
    assert_int_equal(log.inputs[0].kind, TTT_INPUT_DROP);
    assert_string_equal(log.typed.text, "a.sgf");
    feed(&log, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "li"}});
    assert_int_equal(log.inputs[0].kind, TTT_INPUT_COMPOSE);
    assert_string_equal(log.typed.text, "li");
}

TEST(a_new_window_fits_its_screen) {
    static const TttWindowSize cases[][3] = {
        {{0, 0}, {1920, 1080}, {960, 720}},       {{0, 0}, {1366, 728}, {960, 680}},
        {{0, 0}, {3840, 2160}, {1920, 1440}},     {{0, 0}, {640, 400}, {640, 360}},
        {{1200, 500}, {1920, 1080}, {1200, 500}}, {{3000, 100}, {1280, 800}, {1280, 360}},
    };
    for (int i = 0; i < TTT_COUNT(cases); i++) {
        const TttWindowSize size = ttt_display_fit(cases[i][0], cases[i][1], 0);
        assert_memory_equal(&size, &cases[i][2], sizeof size);
    }
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keypad_types_one_digit_whatever_num_lock_says),
        cmocka_unit_test(the_digit_row_carries_its_digit_unless_shift_asks_for_a_symbol),
        cmocka_unit_test(shortcuts_work_on_every_layout_and_type_nothing),
        cmocka_unit_test(modifiers_and_the_desktops_chords_are_no_input_but_alt_gr_types),
        cmocka_unit_test(space_is_a_key_and_then_a_text_and_any_other_key_is_a_key),
        cmocka_unit_test(clicks_are_in_pixels_and_a_lifted_finger_leaves),
        cmocka_unit_test(the_wheel_a_drop_and_a_composition_arrive),
        cmocka_unit_test(a_new_window_fits_its_screen),
    };
    return RUN_TESTS(tests);
}
