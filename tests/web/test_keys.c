/* A browser's keys, as the screens get them. */
#include "support.h"

#include "keys.h"
#include "ttt/web/page.h"

/** Returns the only input that a key gives. */
static TttInput only(const char *key, const char *code, int held) {
    TttInput inputs[TTT_MOST_KEY_INPUTS] = {0};
    assert_int_equal(ttt_keys_translate(key, code, held, inputs), 1);
    return inputs[0];
}

/** Counts the inputs that a key gives. */
static int count(const char *key, const char *code, int held) {
    TttInput inputs[TTT_MOST_KEY_INPUTS] = {0};
    return ttt_keys_translate(key, code, held, inputs);
}

TEST(a_printing_key_is_its_text_and_space_is_both) {
    assert_string_equal(only("ж", "Semicolon", 0).text, "ж");
    assert_string_equal(
        only("@", "KeyQ", TTT_HELD_CONTROL | TTT_HELD_ALT | TTT_HELD_ALT_GRAPH).text, "@");
    assert_int_equal(only("Tab", "Tab", TTT_HELD_SHIFT).key, TTT_KEY_TAB);
    assert_int_equal(count(" ", "Space", 0), 2);
}

TEST(a_digit_key_means_its_digit_on_every_layout) {
    assert_int_equal(only("é", "Digit2", 0).character, '2');
    assert_int_equal(only("2", "Digit2", TTT_HELD_SHIFT).character, '2');
    assert_int_equal(only("!", "Digit1", TTT_HELD_SHIFT).character, '\0');
    assert_string_equal(only("Home", "Numpad7", 0).text, "7");
}

TEST(a_shortcut_goes_by_its_letter_or_else_by_its_place) {
    assert_int_equal(only("Z", "KeyY", TTT_HELD_CONTROL | TTT_HELD_SHIFT).character, 'z');
    assert_int_equal(only("я", "KeyZ", TTT_HELD_CONTROL).character, 'z');
}

TEST(the_browser_keeps_its_own_keys) {
    assert_int_equal(count("F5", "F5", 0), 0);
    assert_int_equal(count("F11", "F11", 0), 0);
    assert_int_equal(count("+", "Equal", TTT_HELD_CONTROL), 0);
    assert_int_equal(count("ArrowLeft", "ArrowLeft", TTT_HELD_ALT), 0);
    assert_int_equal(count("Shift", "ShiftLeft", TTT_HELD_SHIFT), 0);
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_printing_key_is_its_text_and_space_is_both),
        cmocka_unit_test(a_digit_key_means_its_digit_on_every_layout),
        cmocka_unit_test(a_shortcut_goes_by_its_letter_or_else_by_its_place),
        cmocka_unit_test(the_browser_keeps_its_own_keys),
    };
    return RUN_TESTS(tests);
}
