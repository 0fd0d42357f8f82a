/* Finds what a session starts with: what the command line asks for, or the game to resume. */
#include "ttt/session/launch.h"

#include "remote.h"
#include "ttt/record/series.h"
#include "ttt/store/seats.h"

/** Tells whether there is nothing left to ask about a player. */
static bool is_known(const TttPlayer *player) {
    return player->name.text[0] != '\0';
}

bool ttt_launch_is_settled(const TttLaunch *launch) {
    return launch->game != NULL ||
           (is_known(&launch->players[TTT_X]) && is_known(&launch->players[TTT_O]));
}

TttConditions ttt_launch_conditions(const TttLaunch *launch) {
    return (TttConditions){launch->rules, launch->first_to, launch->control};
}

/** Returns the name of the person at this device, or of the first who is named; or "". */
static const char *first_person(const TttLaunch *launch) {
    if (launch->name.text[0] != '\0') {
        return launch->name.text;
    }
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (ttt_player_takes_input(&launch->players[mark]) && is_known(&launch->players[mark])) {
            return launch->players[mark].name.text;
        }
    }
    return "";
}

bool ttt_session_launch(TttSession *session, const TttLaunch *launch) {
    if (launch->game != NULL) {
        ttt_session_load(session, launch->game, launch->tree != NULL ? *launch->tree : NULL);
        if (launch->tree != NULL) {
            *launch->tree = NULL;
        }
    } else if (launch->has_daily) {
        ttt_session_start_daily(session, launch->day, first_person(launch));
    } else if (ttt_launch_is_settled(launch)) {
        ttt_session_start(session, ttt_launch_conditions(launch), launch->players);
    }
    return launch->has_daily || ttt_launch_is_settled(launch);
}

/** Tells whether a game or its match can go on, and a person has something at stake in it. */
static bool is_under_way(const TttRecord *game) {
    const TttSeries series = ttt_series_after(game);
    const bool is_in_match =
        series.first_to > 0 && series.wins[TTT_X] + series.wins[TTT_O] + series.ties > 0;
    return ttt_series_can_go_on(game) && (game->board.move_count > 0 || is_in_match) &&
           (ttt_player_takes_input(&game->players[TTT_X]) ||
            ttt_player_takes_input(&game->players[TTT_O]));
}

bool ttt_launch_find_resumable(TttStore *store, TttRecord *record) {
    TttSeat seat = {0};
    if (!ttt_store_find_latest(store, ttt_series_can_go_on, record)) {
        return ttt_store_list_games(store, TTT_ALL_GAMES, "", 0, record, 1) == 1 &&
               ttt_remote_find_seat(store, record, &seat);
    }
    // Somebody on another device is waiting, even for a game without a move.
    TttRecord begun = {0};
    if (!is_under_way(record) && !ttt_store_find_seat_of(store, record, &seat) &&
        ttt_store_find_latest(store, is_under_way, &begun)) {
        *record = begun;
    }
    if (ttt_record_status(record) != TTT_PLAYING) {
        const int64_t lineage = ttt_store_find_seat_of(store, record, &seat) ? record->lineage : 0;
        *record = ttt_series_next_game(record, ttt_series_after(record));
        record->lineage = lineage;
    }
    return true;
}
