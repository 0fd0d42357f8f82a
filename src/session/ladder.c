/* The ladder: ticks from the stored scores, and what is offered when a game ends. */
#include "ttt/session/ladder.h"

#include "ttt/engine/engine.h"
#include "ttt/record/series.h"
#include "ttt/record/timeline.h"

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

TttLevel ttt_ladder_level_for(TttStore *store, const char *name) {
    TttRecord last = {0};
    if (store == NULL || !ttt_store_last_against_computer(store, name, 0, &last)) {
        return TTT_EASY;
    }
    return last.players[ttt_mark_other(ttt_record_person_mark(&last, TTT_X))].level;
}

/** Returns the offer of the level above one that has been beaten. */
static TttOffer offer_stronger(TttLevel beaten) {
    if (beaten == TTT_BEST) {
        return (TttOffer){0};
    }
    const TttLevel next = beaten + 1;
    // TRANSLATORS: two levels, such as Easy and then Medium.
    const TttText text = ttt_text(_("You have beaten %s. %s is next."), ttt_level_label(beaten),
                                  ttt_level_label(next));
    return (TttOffer){.has_next_level = true, .next_level = next, .text = text};
}

/** Tells whether the person who holds a mark lost their game before too, to the same opponent. */
static bool has_lost_before(TttStore *store, const TttRecord *game, TttMark mark) {
    TttRecord last = {0};
    if (store == NULL ||
        !ttt_store_last_against_computer(store, game->players[mark].name.text, game->id, &last)) {
        return false;
    }
    const TttMark computer = ttt_mark_other(ttt_record_person_mark(&last, TTT_X));
    return ttt_record_status(&last) == ttt_status_won_by(computer) &&
           last.players[computer].level == game->players[ttt_mark_other(mark)].level &&
           ttt_rules_equal(last.board.rules, game->board.rules);
}

/** Returns the offer of the level below one that keeps winning. */
static TttOffer offer_weaker(TttLevel winner) {
    if (winner == TTT_EASY) {
        return (TttOffer){0};
    }
    const TttLevel next = winner - 1;
    // TRANSLATORS: two levels, such as Hard and then Medium.
    const TttText text =
        ttt_text(_("%s is tough. %s is gentler."), ttt_level_label(winner), ttt_level_label(next));
    return (TttOffer){.has_next_level = true, .next_level = next, .text = text};
}

/** Tells whether a person has tied often enough to hear of other games, and notes that they have.
 */
static bool is_due_suggestion(TttStore *store, const TttPlayer *person, TttRules rules) {
    TttText before = {0};
    if (store == NULL || ttt_store_get_setting(store, SUGGESTED, &before) ||
        ttt_store_score_against(store, person, TTT_BEST, rules).ties < TIES_BEFORE_SUGGESTION) {
        return false;
    }
    ttt_store_set_setting(store, SUGGESTED, "1");
    return true;
}

/** Returns what is said of a tie with a level that cannot lose. */
static TttOffer praise_tie(bool suggests_games) {
    const char *text = suggests_games
                           ? _("Nobody can do better than a tie here. For a game that you can win, "
                               "try Vanishing or Ultimate.")
                           : _("A perfect game! Nobody can beat this level.");
    return (TttOffer){.has_held_unbeatable = true,
                      .suggests_games = suggests_games,
                      .text = ttt_text("%s", text)};
}

TttOffer ttt_ladder_offer(TttStore *store, const TttRecord *game) {
    const TttStatus status = ttt_record_status(game);
    const TttMark mark = ttt_player_has_level(&game->players[TTT_X]) ? TTT_O : TTT_X;
    const TttPlayer *opponent = &game->players[ttt_mark_other(mark)];
    const bool is_match_on =
        game->series.first_to > 0 && ttt_series_winner(ttt_series_after(game)) == TTT_EMPTY;
    if (!game->is_scored || status == TTT_PLAYING ||
        !ttt_player_takes_input(&game->players[mark]) || !ttt_player_has_level(opponent)) {
        return (TttOffer){0};
    }
    if (status == TTT_TIE && is_unbeatable(game->board.rules, opponent->level)) {
        return praise_tie(is_due_suggestion(store, &game->players[mark], game->board.rules));
    }
    if (status == TTT_TIE || is_match_on) {
        return (TttOffer){0};
    }
    if (status == ttt_status_won_by(mark)) {
        return offer_stronger(opponent->level);
    }
    return has_lost_before(store, game, mark) ? offer_weaker(opponent->level) : (TttOffer){0};
}
