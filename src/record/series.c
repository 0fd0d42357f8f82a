/* Carries the score from game to game, while the players swap marks and keep their seats. */
#include "ttt/record/series.h"

#include <time.h>

TttSeries ttt_series_swapped(TttSeries series) {
    return (TttSeries){.first_to = series.first_to,
                       .wins = {series.wins[TTT_O], series.wins[TTT_X]},
                       .ties = series.ties,
                       .first_seat = ttt_mark_other(series.first_seat)};
}

TttSeries ttt_series_after(const TttRecord *game) {
    const TttStatus status = ttt_record_status(game);
    TttSeries series = game->series;
    series.wins[TTT_X] += status == TTT_X_WON;
    series.wins[TTT_O] += status == TTT_O_WON;
    series.ties += status == TTT_TIE;
    return series;
}

TttMark ttt_series_mark(TttSeries series, int seat) {
    return seat == 0 ? series.first_seat : ttt_mark_other(series.first_seat);
}

TttMark ttt_series_winner(TttSeries series) {
    for (TttMark mark = TTT_X; mark <= TTT_O && series.first_to > 0; mark++) {
        if (series.wins[mark] >= series.first_to) {
            return mark;
        }
    }
    return TTT_EMPTY;
}

/** Tells whether two players are one: a name in any letter case, or the computer at one level. */
static bool is_same_player(const TttPlayer *first, const TttPlayer *second) {
    if (ttt_player_has_level(first) || ttt_player_has_level(second)) {
        return first->kind == second->kind && first->level == second->level;
    }
    return ttt_name_is_same(first->name.text, second->name.text);
}

/** Tells whether the last series' X holds `mark` among these players, and its O the other mark. */
static bool are_seated(const TttLastSeries *last, const TttPlayer *players, TttMark mark) {
    return is_same_player(&last->players[TTT_X], &players[mark]) &&
           is_same_player(&last->players[TTT_O], &players[ttt_mark_other(mark)]);
}

TttSeries ttt_series_carried_on(const TttLastSeries *last, const TttPlayer *players,
                                TttRules rules) {
    if (last->series.first_to > 0 || !ttt_rules_equal(last->rules, rules)) {
        return (TttSeries){0};
    }
    if (are_seated(last, players, TTT_X)) {
        return last->series;
    }
    return are_seated(last, players, TTT_O) ? ttt_series_swapped(last->series) : (TttSeries){0};
}

TttSeries ttt_series_so_far(const TttLastSeries *last, const TttRecord *game) {
    return last->counts_game ? ttt_series_after(game)
                             : ttt_series_carried_on(last, game->players, game->board.rules);
}

/** Tells whether a player can stand in the scores. A name from a file may break the name rule. */
static bool can_be_scored(const TttPlayer *players, TttMark mark) {
    TttName name = {0};
    TttText why = {0};
    return ttt_player_has_level(&players[mark]) ||
           ttt_name_parse(players[mark].name.text, players[ttt_mark_other(mark)].name.text, &name,
                          &why) == TTT_NAME_OK;
}

TttRecord ttt_series_new_game(TttRules rules, TttTimeControl control, const TttPlayer *players,
                              TttSeries series) {
    TttRecord record = {.players = {players[TTT_X], players[TTT_O]},
                        .date = time(NULL),
                        .is_scored = can_be_scored(players, TTT_X) && can_be_scored(players, TTT_O),
                        .series = series};
    if (ttt_series_winner(series) != TTT_EMPTY) {
        record.series = (TttSeries){.first_to = series.first_to, .first_seat = series.first_seat};
    }
    ttt_board_init(&record.board, rules);
    ttt_clock_init(&record.clock, control);
    ttt_record_seat_here(&record);
    return record;
}

TttRecord ttt_series_next_game(const TttRecord *last, TttSeries series) {
    // After a swap in Swap2, X is held already by the player who did not open.
    if (ttt_swap2_is_swapped(last->swap2)) {
        return ttt_series_new_game(last->board.rules, last->clock.control, last->players, series);
    }
    const TttPlayer swapped[TTT_PLAYER_COUNT] = {last->players[TTT_O], last->players[TTT_X]};
    return ttt_series_new_game(last->board.rules, last->clock.control, swapped,
                               ttt_series_swapped(series));
}

bool ttt_series_can_go_on(const TttRecord *game) {
    return ttt_record_status(game) == TTT_PLAYING ||
           (game->series.first_to > 0 && ttt_series_winner(ttt_series_after(game)) == TTT_EMPTY);
}
