/* Who plays, and on which board: what the setup screen asks and the settings remember. */
#include "lineup.h"

int lineup_people(const Lineup *lineup) {
    static const int people[OPPONENT_COUNT] = {
        [OPPONENT_FRIEND] = 2, [OPPONENT_COMPUTER] = 1, [OPPONENT_WATCH] = 0};
    return people[lineup->opponent];
}

TttMark lineup_mark(const Lineup *lineup, int row) {
    return row == 0 ? (TttMark)lineup->first_mark : ttt_mark_other((TttMark)lineup->first_mark);
}

void lineup_seat(const Lineup *lineup, TttPlayer *players) {
    for (int row = 0; row < TTT_PLAYER_COUNT; row++) {
        players[lineup_mark(lineup, row)] =
            row < lineup_people(lineup) ? ttt_player_person(lineup->names[row].text)
                                        : ttt_player_computer((TttLevel)lineup->levels[row]);
    }
}

/** Lets the options about the players say who sits where. */
static void take_players(Lineup *lineup, const TttLaunch *launch) {
    const TttPlayer *cross = &launch->players[TTT_X];
    const TttPlayer *nought = &launch->players[TTT_O];
    if (launch->has_opponent) {
        const Opponent by_computers[] = {OPPONENT_FRIEND, OPPONENT_COMPUTER, OPPONENT_WATCH};
        lineup->opponent =
            (int)by_computers[(int)ttt_player_has_level(cross) + (int)ttt_player_has_level(nought)];
        lineup->first_mark =
            ttt_player_has_level(cross) && !ttt_player_has_level(nought) ? TTT_O : TTT_X;
    } else if (cross->name.text[0] != '\0' || nought->name.text[0] != '\0') {
        lineup->opponent =
            lineup->opponent == OPPONENT_WATCH ? OPPONENT_COMPUTER : lineup->opponent;
        lineup->first_mark = cross->name.text[0] != '\0' ? TTT_X : TTT_O;
    }
}

void lineup_take_options(Lineup *lineup, const TttLaunch *launch) {
    // A game that the options start by themselves is what "New game" offers again.
    const bool is_settled = ttt_launch_is_settled(launch);
    take_players(lineup, launch);
    lineup->rules = is_settled || launch->has_rules ? launch->rules : lineup->rules;
    lineup->first_to = is_settled || launch->first_to > 0 ? launch->first_to : lineup->first_to;
    for (int row = 0; row < TTT_PLAYER_COUNT && (is_settled || launch->has_level); row++) {
        lineup->levels[row] = (int)launch->limits.level;
    }
}
