#include "lineup.h"

int lineup_people(const Lineup *lineup) {
    static const int people[OPPONENT_COUNT] = {
        [OPPONENT_FRIEND] = 2, [OPPONENT_COMPUTER] = 1, [OPPONENT_WATCH] = 0};
    return people[lineup->opponent];
}

TttMark lineup_mark(const Lineup *lineup, int row) {
    return row == 0 ? (TttMark)lineup->first_mark : ttt_mark_other((TttMark)lineup->first_mark);
}

void lineup_take_options(Lineup *lineup, const TttLaunch *launch) {
    const TttPlayer *cross = &launch->players[TTT_X];
    const TttPlayer *nought = &launch->players[TTT_O];
    if (launch->has_opponent) {
        const Opponent by_computers[] = {OPPONENT_FRIEND, OPPONENT_COMPUTER, OPPONENT_WATCH};
        lineup->opponent = (int)by_computers[(int)cross->is_computer + (int)nought->is_computer];
        lineup->first_mark = cross->is_computer && !nought->is_computer ? TTT_O : TTT_X;
    } else if (cross->name.text[0] != '\0' || nought->name.text[0] != '\0') {
        lineup->opponent =
            lineup->opponent == OPPONENT_WATCH ? OPPONENT_COMPUTER : lineup->opponent;
        lineup->first_mark = cross->name.text[0] != '\0' ? TTT_X : TTT_O;
    }
}
