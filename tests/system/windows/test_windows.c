/* What only Windows needs: where libraries come from, the display language, and a console's keys.
 */
#include "support.h"

#include <stdlib.h>

#include "../../../src/core/system/windows/keys.h"

TEST(no_library_is_loaded_from_the_working_folder) {
    const TttPath scratch = support_make_folder();
    TttPath system = {0};
    support_enter_folder(scratch.text);
    GetSystemDirectoryA(system.text, sizeof system.text);
    assert_true(CopyFileA(ttt_text("%s\\version.dll", system.text).text, "beside.dll", TRUE));
    assert_true(FreeLibrary(LoadLibraryA("beside.dll")));
    ttt_system_prepare_process();
    assert_null(LoadLibraryA("beside.dll"));
    assert_true(FreeLibrary(LoadLibraryA("version.dll")));
    support_enter_folder("..");
    support_remove_folder(scratch.text);
}

TEST(the_language_is_the_displays_unless_a_variable_names_one) {
    char display[LOCALE_NAME_MAX_LENGTH] = {0};
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, display, sizeof display);
    // This is the regional format that gettext looks at.
    assert_true(SetThreadLocale(MAKELANGID(LANG_ICELANDIC, SUBLANG_DEFAULT)));
    support_set_variable("LANGUAGE", NULL);
    support_set_variable("LC_ALL", NULL);
    support_set_variable("LC_MESSAGES", NULL);
    support_set_variable("LANG", "fr_FR");
    ttt_system_prepare_process();
    assert_null(getenv("LANGUAGE"));
    support_set_variable("LANG", NULL);
    ttt_system_prepare_process();
    assert_string_equal(getenv("LANGUAGE"), display);
}

/** Tells whether a key's press or release starts a line. */
static bool starts_line(WORD key, wchar_t character, bool is_down) {
    const KEY_EVENT_RECORD event = {
        .bKeyDown = is_down, .wVirtualKeyCode = key, .uChar.UnicodeChar = character};
    return ttt_key_starts_line(&(INPUT_RECORD){.EventType = KEY_EVENT, .Event.KeyEvent = event});
}

TEST(only_a_key_that_types_starts_a_line) {
    assert_false(starts_line(VK_MENU, 0, true));
    assert_false(starts_line(VK_MENU, 0, false));
    assert_false(starts_line(VK_SHIFT, 0, true));
    assert_false(starts_line(VK_LWIN, 0, true));
    assert_false(starts_line(VK_RETURN, L'\r', false));
    assert_true(starts_line(VK_RETURN, L'\r', true));
    assert_true(starts_line(VK_UP, 0, true));
    assert_true(starts_line(VK_MENU, L'é', false));
}

/** Runs the tests. */
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_library_is_loaded_from_the_working_folder),
        cmocka_unit_test(the_language_is_the_displays_unless_a_variable_names_one),
        cmocka_unit_test(only_a_key_that_types_starts_a_line),
    };
    return RUN_TESTS(tests);
}
