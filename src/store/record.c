/* Players, and the endings of games. */
#include "ttt/store/record.h"

#include <string.h>

#include "ttt/core/reader.h"

/** Other programs allow longer names than ours. One past this many characters is cut. */
enum { LONGEST_STRANGE_NAME = 40 };

/** What sets each kind of player apart. */
static const struct {
    bool takes_input;
    bool has_level;
} KINDS[] = {[TTT_PERSON] = {.takes_input = true}, [TTT_COMPUTER] = {.has_level = true}};

bool ttt_player_takes_input(const TttPlayer *player) {
    return KINDS[player->kind].takes_input;
}

bool ttt_player_has_level(const TttPlayer *player) {
    return KINDS[player->kind].has_level;
}

const char *ttt_player_level_tag(const TttPlayer *player) {
    return ttt_player_has_level(player) ? ttt_level_tag(player->level) : "";
}

const char *ttt_player_name(const TttPlayer *player) {
    // TRANSLATORS: the name of the computer as a player, as in "Computer wins".
    return ttt_player_has_level(player) ? _("Computer") : player->name.text;
}

TttPlayer ttt_player_person(const char *name) {
    TttPlayer player = {.kind = TTT_PERSON};
    ttt_text_copy(player.name.text, sizeof player.name.text, name);
    return player;
}

TttPlayer ttt_player_computer(TttLevel level) {
    return (TttPlayer){.kind = TTT_COMPUTER, .name = {TTT_COMPUTER_NAME}, .level = level};
}

TttPlayer ttt_player_stranger(const char *name, TttMark mark) {
    TttPlayer player = {.kind = TTT_PERSON};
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
    return ttt_player_person(ttt_reader_trim(safe.text));
}

TttEnding ttt_record_ending(const TttRecord *record) {
    const TttStatus status = record->board.status;
    return status != TTT_PLAYING ? (TttEnding){status, TTT_CAUSE_BOARD} : record->declared;
}

TttStatus ttt_record_status(const TttRecord *record) {
    return ttt_record_ending(record).status;
}

TttEnding ttt_ending_lost_by(TttMark loser, TttCause cause) {
    return (TttEnding){ttt_status_won_by(ttt_mark_other(loser)), cause};
}

TttMark ttt_ending_loser(TttEnding ending) {
    if (ending.status == TTT_X_WON || ending.status == TTT_O_WON) {
        return ending.status == TTT_X_WON ? TTT_O : TTT_X;
    }
    return TTT_EMPTY;
}
