#include "keys.h"

#include <string.h>

#include "ttt/core/system.h"
#include "ttt/core/text.h"
#include "ttt/web/page.h"

/** F11 is left out, because a browser fills the screen by itself. */
static const struct {
    const char *name;
    TttKey key;
} NAMED_KEYS[] = {
    {"Enter", TTT_KEY_ENTER},    {"Escape", TTT_KEY_ESCAPE},       {"Tab", TTT_KEY_TAB},
    {" ", TTT_KEY_SPACE},        {"Backspace", TTT_KEY_BACKSPACE}, {"Delete", TTT_KEY_DELETE},
    {"ArrowLeft", TTT_KEY_LEFT}, {"ArrowRight", TTT_KEY_RIGHT},    {"ArrowUp", TTT_KEY_UP},
    {"ArrowDown", TTT_KEY_DOWN}, {"Home", TTT_KEY_HOME},           {"End", TTT_KEY_END},
    {"PageUp", TTT_KEY_PAGE_UP}, {"PageDown", TTT_KEY_PAGE_DOWN},  {"F1", TTT_KEY_F1},
    {"F10", TTT_KEY_F10},
};

/** Returns what the screens call a key. */
static TttKey key_named(const char *name) {
    for (int index = 0; index < TTT_COUNT(NAMED_KEYS); index++) {
        if (strcmp(NAMED_KEYS[index].name, name) == 0) {
            return NAMED_KEYS[index].key;
        }
    }
    return TTT_KEY_OTHER;
}

/** Tells whether a key's value is a character, and not a name such as "Shift". */
static bool is_printing(const char *key) {
    return *key != '\0' && !(ttt_text_is_letter(key[0]) && key[1] != '\0');
}

/** Returns the one character that follows a prefix in a code, as in "KeyA"; else an empty text. */
static const char *suffix_of(const char *code, const char *prefix) {
    const size_t length = strlen(prefix);
    return strncmp(code, prefix, length) == 0 && strlen(code) == length + 1 ? code + length : "";
}

/** Returns a key's Latin letter: its own, or on a layout with none, its place's. Or zero. */
static char letter_of(const char *key, const char *code) {
    if (ttt_text_is_letter(key[0]) && key[1] == '\0') {
        return ttt_text_lower(key[0]);
    }
    return ttt_text_lower(*((signed char)key[0] < 0 ? suffix_of(code, "Key") : ""));
}

/** Returns a typed text. From a digit key it is that digit too, whatever the layout prints. */
static TttInput text_input(const char *text, const char *code, int held) {
    const bool is_digit = text[0] >= '0' && text[0] <= '9';
    const bool is_plain = (held & (TTT_HELD_SHIFT | TTT_HELD_ALT_GRAPH)) == 0;
    const char *digit = is_plain ? suffix_of(code, "Digit") : "";
    return (TttInput){.kind = TTT_INPUT_TEXT,
                      .text = text,
                      .character = *(is_digit ? text : digit),
                      .is_repeat = (held & TTT_HELD_REPEAT) != 0};
}

int ttt_keys_translate(const char *key, const char *code, int held, TttInput *inputs) {
    const bool uses_command = ttt_system_uses_command_key();
    // Some systems report AltGr as Ctrl with Alt. On a Mac both Option keys type letters.
    const int meant =
        (held & TTT_HELD_ALT_GRAPH) != 0 ? held & ~(TTT_HELD_CONTROL | TTT_HELD_ALT) : held;
    const bool has_ctrl = (meant & (uses_command ? TTT_HELD_META : TTT_HELD_CONTROL)) != 0;
    const char *keypad = suffix_of(code, "Numpad");
    inputs[0] = (TttInput){.kind = TTT_INPUT_KEY,
                           .key = key_named(key),
                           .has_ctrl = has_ctrl,
                           .has_shift = (held & TTT_HELD_SHIFT) != 0,
                           .is_repeat = (held & TTT_HELD_REPEAT) != 0};
    if ((meant & (uses_command ? TTT_HELD_CONTROL : TTT_HELD_ALT | TTT_HELD_META)) != 0) {
        return 0;
    }
    if (has_ctrl && letter_of(key, code) != 0) {
        inputs[0].key = TTT_KEY_LETTER;
        inputs[0].character = letter_of(key, code);
        return 1;
    }
    if (has_ctrl || (*keypad == '\0' && !is_printing(key))) {
        return inputs[0].key != TTT_KEY_OTHER ? 1 : 0;
    }
    // Without Num Lock the keypad's digits have other values.
    const int count = *key == ' ' ? 2 : 1;
    inputs[count - 1] = text_input(*keypad != '\0' ? keypad : key, code, held);
    return count;
}
