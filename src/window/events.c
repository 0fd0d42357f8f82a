#include "events.h"

#include "ttt/core/system.h"
#include "ttt/core/text.h"

enum { LAST_ASCII = 127 };

/** In the order of the scan codes, on the digit row and on the keypad alike. */
static const char DIGITS[] = "1234567890";

static const struct {
    SDL_Keycode code;
    TttKey key;
} NAMED_KEYS[] = {
    {SDLK_RETURN, TTT_KEY_ENTER},
    {SDLK_KP_ENTER, TTT_KEY_ENTER},
    {SDLK_ESCAPE, TTT_KEY_ESCAPE},
    {SDLK_TAB, TTT_KEY_TAB},
    {SDLK_SPACE, TTT_KEY_SPACE},
    {SDLK_BACKSPACE, TTT_KEY_BACKSPACE},
    {SDLK_DELETE, TTT_KEY_DELETE},
    {SDLK_LEFT, TTT_KEY_LEFT},
    {SDLK_RIGHT, TTT_KEY_RIGHT},
    {SDLK_UP, TTT_KEY_UP},
    {SDLK_DOWN, TTT_KEY_DOWN},
    {SDLK_HOME, TTT_KEY_HOME},
    {SDLK_END, TTT_KEY_END},
    {SDLK_PAGEUP, TTT_KEY_PAGE_UP},
    {SDLK_PAGEDOWN, TTT_KEY_PAGE_DOWN},
    {SDLK_F1, TTT_KEY_F1},
    {SDLK_F10, TTT_KEY_F10},
    {SDLK_F11, TTT_KEY_F11},
};

/** Sends on one input. */
static void send(const TttTranslator *translator, TttInput input) {
    translator->sink(translator->context, &input);
}

/** Returns what the screens call a key. */
static TttKey key_named(SDL_Keycode code) {
    for (int i = 0; i < TTT_COUNT(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == code) {
            return NAMED_KEYS[i].key;
        }
    }
    return TTT_KEY_OTHER;
}

/** Tells whether a key only changes other keys, or is unknown, as one that a text stands for is. */
static bool is_silent(SDL_Scancode place) {
    return (place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_MODE) ||
           place == SDL_SCANCODE_CAPSLOCK || place == SDL_SCANCODE_NUMLOCKCLEAR ||
           place == SDL_SCANCODE_UNKNOWN;
}

/** Tells whether a key types something. */
static bool is_printing(SDL_Keycode code) {
    return (code > ' ' && (code & SDLK_SCANCODE_MASK) == 0) ||
           (code >= SDLK_KP_DIVIDE && code <= SDLK_KP_PERIOD);
}

/** Returns a key's Latin letter: its own, or on a layout with none, its place's. Or zero. */
static char letter_of(SDL_Keysym key) {
    if (key.sym >= 'a' && key.sym <= 'z') {
        return (char)key.sym;
    }
    const bool is_letter_place = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const bool is_foreign = key.sym > LAST_ASCII || key.sym == SDLK_UNKNOWN;
    return (char)(is_letter_place && is_foreign ? 'a' + (key.scancode - SDL_SCANCODE_A) : 0);
}

/** Returns the digit of a key in the row of ten that starts at `one`, or zero. */
static char digit_of(SDL_Scancode place, SDL_Scancode one) {
    const int index = (int)place - (int)one;
    return (char)(index >= 0 && index < TTT_COUNT(DIGITS) - 1 ? DIGITS[index] : 0);
}

/** Translates typed text. */
static void translate_text(TttTranslator *translator, const char *text) {
    TttInput input = {.kind = TTT_INPUT_TEXT, .text = text, .is_repeat = translator->is_repeat};
    const bool is_digit = SDL_isdigit((unsigned char)text[0]) && text[1] == '\0';
    input.character = (char)(is_digit ? text[0] : translator->digit);
    if (!translator->drops_text) {
        send(translator, input);
    }
    translator->digit = 0;
    translator->drops_text = false;
}

/** Translates a key going down. A key that types something is sent as its text alone. */
static void translate_key(TttTranslator *translator, const SDL_KeyboardEvent *event) {
    const SDL_Keysym key = event->keysym;
    const bool uses_command = ttt_system_uses_command_key();
    const int shortcut_keys = uses_command ? KMOD_GUI : KMOD_CTRL;
    // On a Mac both Option keys type letters. Elsewhere the left Alt key is the desktop's.
    const int desktop_keys = uses_command ? KMOD_CTRL : KMOD_LALT | KMOD_GUI;
    // Some systems report AltGr as Ctrl with Alt.
    const bool has_ctrl = (key.mod & shortcut_keys) != 0 && (key.mod & KMOD_RALT) == 0;
    const bool is_desktops = (key.mod & desktop_keys) != 0;
    const bool is_plain = (key.mod & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE)) == 0;
    const char keypad_text[] = {digit_of(key.scancode, SDL_SCANCODE_KP_1), '\0'};
    TttInput input = {.kind = TTT_INPUT_KEY,
                      .key = key_named(key.sym),
                      .has_ctrl = has_ctrl,
                      .has_shift = (key.mod & KMOD_SHIFT) != 0,
                      .is_repeat = event->repeat != 0};
    translator->digit = (char)(is_plain ? digit_of(key.scancode, SDL_SCANCODE_1) : 0);
    translator->is_repeat = input.is_repeat;
    translator->drops_text = has_ctrl || is_desktops;
    if (is_desktops || is_silent(key.scancode)) {
        return;
    }
    if (has_ctrl && letter_of(key) != 0) {
        input.key = TTT_KEY_LETTER;
        input.character = letter_of(key);
        send(translator, input);
    } else if (keypad_text[0] != '\0') {
        // Without Num Lock no text would follow.
        translate_text(translator, keypad_text);
        translator->drops_text = true;
    } else if (input.key != TTT_KEY_OTHER || !is_printing(key.sym)) {
        send(translator, input);
    }
}

/** Returns a pointer's input at a place given in points. */
static TttInput pointer_at(const TttTranslator *translator, TttInputKind kind, Uint32 device, int x,
                           int y) {
    return (TttInput){.kind = kind,
                      .is_touch = device == SDL_TOUCH_MOUSEID,
                      .has_shift = (SDL_GetModState() & KMOD_SHIFT) != 0,
                      .x = (float)x * translator->density,
                      .y = (float)y * translator->density};
}

/** Translates a mouse button, which is also how SDL reports a finger. */
static void translate_button(const TttTranslator *translator, const SDL_MouseButtonEvent *event) {
    const bool is_down = event->type == SDL_MOUSEBUTTONDOWN;
    TttInput input = pointer_at(translator, is_down ? TTT_INPUT_POINTER_DOWN : TTT_INPUT_POINTER_UP,
                                event->which, event->x, event->y);
    input.clicks = event->clicks;
    if (event->button == SDL_BUTTON_LEFT) {
        send(translator, input);
    }
    if (input.is_touch && !is_down) {
        send(translator, (TttInput){.kind = TTT_INPUT_POINTER_LEAVE, .is_touch = true});
    }
}

/** Translates an event that has nothing to do with the keyboard. */
static void translate_other(const TttTranslator *translator, const SDL_Event *event) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        send(translator, pointer_at(translator, TTT_INPUT_POINTER_MOVE, event->motion.which,
                                    event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        translate_button(translator, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        send(translator, (TttInput){.kind = TTT_INPUT_SCROLL, .y = -event->wheel.preciseY});
        break;
    case SDL_DROPFILE:
        send(translator, (TttInput){.kind = TTT_INPUT_DROP, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) {
            send(translator, (TttInput){.kind = TTT_INPUT_POINTER_LEAVE});
        }
        break;
    case SDL_QUIT:
        send(translator, (TttInput){.kind = TTT_INPUT_CLOSE});
        break;
    default:
        break;
    }
}

void ttt_events_translate(TttTranslator *translator, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        translate_key(translator, &event->key);
        break;
    case SDL_KEYUP:
        translator->digit = 0;
        translator->is_repeat = false;
        translator->drops_text = false;
        break;
    case SDL_TEXTINPUT:
        translate_text(translator, event->text.text);
        break;
    case SDL_TEXTEDITING:
        send(translator, (TttInput){.kind = TTT_INPUT_COMPOSE, .text = event->edit.text});
        break;
    case SDL_TEXTEDITING_EXT:
        send(translator, (TttInput){.kind = TTT_INPUT_COMPOSE, .text = event->editExt.text});
        SDL_free(event->editExt.text);
        break;
    default:
        translate_other(translator, event);
        break;
    }
}
