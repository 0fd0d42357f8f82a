/* Players, and the result of a game that may have been resigned. */
#include "ttt/store/record.h"

#include <string.h>

/** Other programs allow longer names than ours. One past this many characters is cut. */
enum { LONGEST_STRANGE_NAME = 40 };

TttPlayer ttt_player_person(const char *name) {
    TttPlayer player = {0};
    ttt_text_copy(player.name.text, sizeof player.name.text, name);
    return player;
}

TttPlayer ttt_player_computer(TttLevel level) {
    return (TttPlayer){.name = {TTT_COMPUTER_NAME}, .is_computer = true, .level = level};
}

TttPlayer ttt_player_stranger(const char *name, TttMark mark) {
    TttPlayer player = {0};
    TttText why = {0};
    const TttNameFault fault = ttt_name_parse(name, "", &player.name, &why);
    if (fault == TTT_NAME_OK) {
        return player;
    }
    if (fault == TTT_NAME_EMPTY) {
        player.name.text[0] = ttt_mark_letter(mark);
        return player;
    }
    TttText safe = ttt_text_safe(name + strspn(name, " "), LONGEST_STRANGE_NAME);
    for (size_t end = strlen(safe.text); end > 1 && safe.text[end - 1] == ' '; end--) {
        safe.text[end - 1] = '\0';
    }
    return ttt_player_person(safe.text);
}

TttStatus ttt_record_status(const TttRecord *record) {
    return record->board.status != TTT_PLAYING ? record->board.status : record->resignation;
}

TttMark ttt_record_resigner(const TttRecord *record) {
    if (record->board.status != TTT_PLAYING || record->resignation == TTT_PLAYING) {
        return TTT_EMPTY;
    }
    return record->resignation == TTT_X_WON ? TTT_O : TTT_X;
}

void ttt_record_resign(TttRecord *record, TttMark mark) {
    record->resignation = mark == TTT_EMPTY ? TTT_PLAYING : ttt_status_won_by(ttt_mark_other(mark));
}
