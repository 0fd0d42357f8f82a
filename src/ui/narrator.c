/* Reads the screens aloud: whatever has changed of the status, tip, news and the focus. */
#include "narrator.h"

#include <string.h>

void narrator_say(Narrator *narrator, const Gui *gui, const char *text) {
    if (narrator->is_on && *text != '\0') {
        gui->host.speak(gui->host.context, text, narrator->may_interrupt);
        narrator->may_interrupt = false;
    }
}

/** Says a text unless it is what `said` already holds. */
static void say_if_new(Narrator *narrator, const Gui *gui, TttText *said, const char *text) {
    if (strcmp(said->text, text) != 0) {
        *said = ttt_text("%s", text);
        narrator_say(narrator, gui, text);
    }
}

void narrator_follow(Narrator *narrator, const Gui *gui, const char *status) {
    say_if_new(narrator, gui, &narrator->status, status);
    say_if_new(narrator, gui, &narrator->tip, gui->tip.text);
    say_if_new(narrator, gui, &narrator->news, gui->news.text);
    say_if_new(narrator, gui, &narrator->focus, gui->focus.spoken.text);
    narrator->may_interrupt = false;
}
