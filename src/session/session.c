/* A session's life, and the games that are put on its board. */
#include <stdlib.h>

#include "thinking.h"
#include "ttt/session/exchange.h"

/** How the workers share the search memory. */
static const size_t MEMORY[TTT_WORKER_COUNT] = {
    [TTT_WORKER_OPPONENT] = TTT_DEFAULT_MEMORY / 2,
    [TTT_WORKER_ADVISER] = TTT_DEFAULT_MEMORY / 4,
    [TTT_WORKER_REVIEWER] = TTT_DEFAULT_MEMORY / 4,
};

TttSession *ttt_session_create(const TttSessionConfig *config) {
    TttSession *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return NULL;
    }
    session->limits = config->limits;
    session->autosave.store = config->store;
    session->proofs = ttt_proofs_create();
    bool is_made = session->proofs != NULL &&
                   ttt_study_init(&session->study, config, session->proofs, &session->game.record);
    for (TttWorkerId id = 0; is_made && id < TTT_WORKER_COUNT; id++) {
        session->workers[id] = ttt_worker_create(MEMORY[id], config->wake, config->wake_context);
        is_made = session->workers[id] != NULL;
    }
    if (!is_made) {
        ttt_session_destroy(session);
        return NULL;
    }
    ttt_session_abandon(session);
    return session;
}

void ttt_session_destroy(TttSession *session) {
    if (session == NULL) {
        return;
    }
    ttt_study_release(&session->study);
    for (TttWorkerId id = 0; id < TTT_WORKER_COUNT; id++) {
        ttt_worker_destroy(session->workers[id]);
    }
    ttt_proofs_destroy(session->proofs);
    free(session);
}

/** Adds the result of the game that is leaving the board to the sitting's score. */
static void close_game(TttSession *session) {
    const TttRecord *game = &session->game.record;
    if (session->is_tallied) {
        session->tally =
            (TttTally){{game->players[TTT_X], game->players[TTT_O]}, ttt_series_after(game)};
    }
    session->is_tallied = false;
    ttt_study_store(&session->study);
}

/** Puts a game on the board, in place of the last game and of any exercise. */
static void open_game(TttSession *session, const TttRecord *record, bool is_tallied) {
    session->round++;
    session->practice.mode = TTT_MODE_GAME;
    session->is_tallied = is_tallied;
    session->is_paused = false;
    session->offer = (TttOffer){0};
    if (is_tallied) {
        session->tally =
            (TttTally){{record->players[TTT_X], record->players[TTT_O]}, record->series};
    }
    ttt_timeline_set(&session->game, record, 0);
    ttt_autosave_begin(&session->autosave, record);
    ttt_study_adopt(&session->study, NULL);
    ttt_thinking_drop_review(session);
    ttt_thinking_restart(session);
}

void ttt_session_start_match(TttSession *session, TttRules rules, const TttPlayer *players,
                             int first_to) {
    close_game(session);
    const TttSeries series = first_to > 0 ? (TttSeries){.first_to = first_to}
                                          : ttt_tally_series_of(&session->tally, players);
    const TttRecord record = ttt_series_new_game(rules, players, series);
    open_game(session, &record, true);
}

void ttt_session_start(TttSession *session, TttRules rules, const TttPlayer *players) {
    ttt_session_start_match(session, rules, players, 0);
}

void ttt_session_restart(TttSession *session, TttRules rules) {
    const TttRecord record =
        ttt_series_new_game(rules, session->game.record.players, ttt_session_series(session));
    close_game(session);
    open_game(session, &record, true);
}

void ttt_session_play_again(TttSession *session) {
    const TttRecord record =
        ttt_series_next_game(&session->game.record, ttt_session_series(session));
    close_game(session);
    open_game(session, &record, true);
}

bool ttt_session_play_next_level(TttSession *session) {
    const TttRecord *game = &session->game.record;
    const TttOffer offer = ttt_session_offer(session);
    TttPlayer players[TTT_PLAYER_COUNT] = {game->players[TTT_X], game->players[TTT_O]};
    if (offer.has_next_level) {
        players[ttt_player_has_level(&players[TTT_X]) ? TTT_X : TTT_O].level = offer.next_level;
        ttt_session_start_match(session, game->board.rules, players, game->series.first_to);
    }
    return offer.has_next_level;
}

void ttt_session_abandon(TttSession *session) {
    const TttPlayer nobody[TTT_PLAYER_COUNT] = {ttt_player_person("X"), ttt_player_person("O")};
    const TttRecord record = ttt_series_new_game(ttt_rules_classic(), nobody, (TttSeries){0});
    open_game(session, &record, false);
}

/** Tells whether a record is of a puzzle that can be played. */
static bool is_puzzle(const TttRecord *record) {
    return record->puzzle_length >= 1 && record->puzzle_length <= TTT_PUZZLE_MOST_MOVES &&
           ttt_record_status(record) == TTT_PLAYING;
}

/** Starts the puzzle that a record holds. */
static void load_puzzle(TttSession *session, const TttRecord *record) {
    const TttMark mark = record->board.turn;
    const TttPlayer *solver = &record->players[mark];
    ttt_practice_begin(&session->practice, TTT_MODE_PUZZLE, &record->board, mark,
                       ttt_player_has_level(solver) ? "" : solver->name.text);
    session->practice.exercise.win_in = record->puzzle_length;
    session->round++;
    ttt_thinking_restart(session);
}

/** Puts a game on the board that is not the one there now. */
static void load_other(TttSession *session, TttRecord record) {
    // The next game of a match has no id until its first move, but counts all the same.
    const bool is_match = record.series.first_to > 0;
    record.is_scored = record.is_scored && (record.id != 0 || is_match);
    const bool is_tallied = record.is_scored && ttt_record_status(&record) == TTT_PLAYING;
    close_game(session);
    // A score from this sitting is newer than the one that was stored with the game.
    const TttSeries recent = ttt_tally_series_of(&session->tally, record.players);
    if (is_tallied && !is_match && recent.wins[TTT_X] + recent.wins[TTT_O] + recent.ties > 0) {
        record.series = recent;
    }
    open_game(session, &record, is_tallied || (is_match && record.is_scored));
}

void ttt_session_load(TttSession *session, const TttRecord *record) {
    TttRecord game = *record;
    game.puzzle_length = 0;
    if (is_puzzle(record)) {
        load_puzzle(session, record);
    } else if (game.id != 0 && game.id == session->game.record.id) {
        ttt_study_store(&session->study);
        open_game(session, &game, session->is_tallied);
    } else {
        load_other(session, game);
    }
}

void ttt_session_load_tree(TttSession *session, const TttRecord *record, TttTree *tree) {
    ttt_session_load(session, record);
    if (session->practice.mode == TTT_MODE_GAME) {
        ttt_study_adopt(&session->study, tree);
    } else {
        ttt_tree_destroy(tree);
    }
}

void ttt_session_set_paused(TttSession *session, bool is_paused) {
    session->is_paused = is_paused;
    session->is_stepping = false;
    if (ttt_session_is_paused(session)) {
        ttt_worker_cancel(session->workers[TTT_WORKER_OPPONENT]);
        session->advice.plan = (TttSwap2Action){0};
    }
    ttt_thinking_ask_action(session);
}

bool ttt_session_step(TttSession *session) {
    session->is_stepping = ttt_session_is_computers_turn(session);
    ttt_thinking_ask_action(session);
    return session->is_stepping;
}

TttStudy *ttt_session_open_study(TttSession *session) {
    ttt_session_leave_exercise(session);
    return ttt_study_open(&session->study) ? &session->study : NULL;
}

void ttt_session_close_study(TttSession *session) {
    ttt_study_close(&session->study);
}

bool ttt_session_play_from_study(TttSession *session, TttLevel level, TttText *why) {
    TttStudy *study = &session->study;
    if (ttt_study_is_setting_up(study) && !ttt_study_finish_setup(study, why)) {
        return false;
    }
    TttRecord record = {.board = *ttt_study_board(study)};
    if (record.board.status != TTT_PLAYING) {
        *why = ttt_text("%s", _("The game is over in this position. Go back a move first."));
        return false;
    }
    const TttMark mark = record.board.turn;
    const TttName name = ttt_record_person(&session->game.record, mark);
    record.board.rules.opening = TTT_OPENING_FREE;
    record.players[mark] = ttt_player_person(name.text[0] != '\0' ? name.text : _("Player"));
    record.players[ttt_mark_other(mark)] = ttt_player_computer(level);
    ttt_study_close(study);
    ttt_session_load(session, &record);
    return true;
}
