/* The wording that several screens share. */
#include "phrases.h"

#include <string.h>

#include "ttt/core/system.h"
#include "ttt/session/situation.h"

TttText phrase_pairing(const TttRecord *game) {
    // TRANSLATORS: the two players of a game.
    return ttt_text(_("%s against %s"), ttt_describe_player(&game->players[TTT_X]).text,
                    ttt_describe_player(&game->players[TTT_O]).text);
}

TttText phrase_keys(const char *keys) {
    static const char ctrl[] = "Ctrl+";
    // TRANSLATORS: the key's name as it is printed on keyboards, as in "Ctrl+Z".
    const char *name = ttt_system_uses_command_key() ? "Cmd" : _("Ctrl");
    TttText text = {0};
    for (const char *next = strstr(keys, ctrl); next != NULL; next = strstr(keys, ctrl)) {
        text = ttt_text("%s%.*s%s+", text.text, (int)(next - keys), keys, name);
        keys = next + strlen(ctrl);
    }
    return ttt_text("%s%s", text.text, keys);
}
