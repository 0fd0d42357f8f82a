/* Players, and the endings of games. */
#include "ttt/record/record.h"

#include <string.h>

#include "ttt/core/reader.h"

/** Other programs allow longer names than ours. One past this many characters is cut. */
enum { LONGEST_STRANGE_NAME = 40 };

/** What sets each kind of player apart. */
static const struct {
    bool takes_input;
    bool has_level;
    bool is_remote;
} KINDS[] = {[TTT_PERSON] = {.takes_input = true},
             [TTT_COMPUTER] = {.has_level = true},
             [TTT_REMOTE] = {.is_remote = true}};

bool ttt_player_takes_input(const TttPlayer *player) {
    return KINDS[player->kind].takes_input;
}

bool ttt_player_has_level(const TttPlayer *player) {
    return KINDS[player->kind].has_level;
}

bool ttt_player_is_remote(const TttPlayer *player) {
    return KINDS[player->kind].is_remote;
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

TttConditions ttt_record_conditions(const TttRecord *record) {
    return (TttConditions){record->board.rules, record->series.first_to, record->clock.control};
}

bool ttt_record_has_same_course(const TttRecord *first, const TttRecord *second) {
    const size_t size = (size_t)first->board.move_count * sizeof first->board.moves[0];
    return first->board.move_count == second->board.move_count &&
           first->declared.status == second->declared.status &&
           first->swap2.after_three == second->swap2.after_three &&
           first->swap2.after_five == second->swap2.after_five &&
           memcmp(first->board.moves, second->board.moves, size) == 0;
}

bool ttt_record_is_remote(const TttRecord *record) {
    return ttt_player_is_remote(&record->players[TTT_X]) ||
           ttt_player_is_remote(&record->players[TTT_O]);
}

void ttt_record_seat_here(TttRecord *record) {
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (ttt_player_is_remote(&record->players[mark])) {
            record->players[mark].kind = TTT_PERSON;
        }
    }
}

TttNames ttt_record_names(const TttRecord *record) {
    const TttPlayer *cross = &record->players[TTT_X];
    const TttPlayer *nought = &record->players[TTT_O];
    const bool has_one_person = ttt_player_has_level(cross) != ttt_player_has_level(nought);
    return (TttNames){{ttt_player_name(cross), ttt_player_name(nought)},
                      {has_one_person && ttt_player_has_level(nought),
                       has_one_person && ttt_player_has_level(cross)}};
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
