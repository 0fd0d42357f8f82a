/* What the events of a console's keyboard mean. */
#pragma once

#include <stdbool.h>
#include <windows.h>

/** Ctrl+Z, which ends the input. */
enum { TTT_END_KEY = 'Z' - '@' };

/**
 * Tells whether an event starts a line: a character, or Up for an earlier line. Alt and Shift do
 * not, though Alt's release brings the character whose number was typed on the keypad.
 */
static inline bool ttt_key_starts_line(const INPUT_RECORD *event) {
    const KEY_EVENT_RECORD *key = &event->Event.KeyEvent;
    const bool has_character = key->uChar.UnicodeChar != 0;
    return event->EventType == KEY_EVENT &&
           (key->bKeyDown ? has_character || key->wVirtualKeyCode == VK_UP
                          : has_character && key->wVirtualKeyCode == VK_MENU);
}
