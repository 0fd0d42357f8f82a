/* The ladder: ticks from the stored scores, and what is offered when a game ends. */
#include "ttt/session/ladder.h"

#include "ttt/engine/engine.h"
#include "ttt/session/series.h"

enum { TIES_BEFORE_SUGGESTION = 3 };

/** The setting that says that other games have been suggested. */
static const char SUGGESTED[] = "suggested_games";

/** Tells whether a tie is the most that anybody can get from a level. */
static bool is_unbeatable(TttRules rules, TttLevel level) {
    return level == TTT_BEST && ttt_engine_is_unbeatable(rules);
}

bool ttt_ladder_is_ticked(TttStore *store, const char *name, TttRules rules, TttLevel level) {
    if (store == NULL) {
        return false;
    }
    const TttPlayer person = ttt_player_person(name);
    const TttScore score = ttt_store_score_against(store, &person, level, rules);
    return score.wins > 0 || (score.ties > 0 && is_unbeatable(rules, level));
}

/** Returns the offer of the level above one that has been beaten. */
static TttOffer offer_next_level(TttLevel beaten) {
    if (beaten == TTT_BEST) {
        return (TttOffer){0};
    }
    const TttLevel next = beaten + 1;
    // TRANSLATORS: a level, such as Medium.
    return (TttOffer){.has_next_level = true,
                      .next_level = next,
                      .text = ttt_text(_("Ready for the next level, %s?"), ttt_level_label(next))};
}

/** Suggests other games to a person who has tied often enough, unless that has been done. */
static TttOffer suggest_games(TttStore *store, const TttPlayer *person, TttRules rules) {
    TttText before = {0};
    if (store == NULL || ttt_store_get_setting(store, SUGGESTED, &before) ||
        ttt_store_score_against(store, person, TTT_BEST, rules).ties < TIES_BEFORE_SUGGESTION) {
        return (TttOffer){0};
    }
    ttt_store_set_setting(store, SUGGESTED, "1");
    return (TttOffer){.suggests_games = true,
                      .text = ttt_text("%s", _("Nobody can do better than a tie here. For a game "
                                               "that you can win, try Vanishing or Ultimate."))};
}

TttOffer ttt_ladder_offer(TttStore *store, const TttRecord *game) {
    const TttStatus status = ttt_record_status(game);
    const TttMark mark = ttt_player_has_level(&game->players[TTT_X]) ? TTT_O : TTT_X;
    const TttPlayer *opponent = &game->players[ttt_mark_other(mark)];
    const bool is_match_on =
        game->series.first_to > 0 && ttt_series_winner(ttt_series_after(game)) == TTT_EMPTY;
    if (!game->is_scored || !ttt_player_takes_input(&game->players[mark]) ||
        !ttt_player_has_level(opponent)) {
        return (TttOffer){0};
    }
    if (status == ttt_status_won_by(mark) && !is_match_on) {
        return offer_next_level(opponent->level);
    }
    if (status == TTT_TIE && is_unbeatable(game->board.rules, opponent->level)) {
        return suggest_games(store, &game->players[mark], game->board.rules);
    }
    return (TttOffer){0};
}
