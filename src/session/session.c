/* Games and moves: starting, playing, undoing, and the score. */
#include <stdlib.h>
#include <time.h>

#include "state.h"
#include "ttt/core/cell.h"

/** How the workers share the search memory. */
static const size_t MEMORY[TTT_ROLE_COUNT] = {
    [TTT_OPPONENT] = TTT_DEFAULT_MEMORY / 2,
    [TTT_ADVISER] = TTT_DEFAULT_MEMORY / 4,
    [TTT_REVIEWER] = TTT_DEFAULT_MEMORY / 4,
};

/** Tells whether a player can stand in the scores. A name from a file may break the name rule. */
static bool can_be_scored(const TttPlayer *players, TttMark mark) {
    TttName name = {0};
    TttText why = {0};
    return players[mark].is_computer ||
           ttt_name_parse(players[mark].name.text, players[ttt_mark_other(mark)].name.text, &name,
                          &why) == TTT_NAME_OK;
}

/** Returns a game that has not begun. */
static TttRecord new_record(TttRules rules, const TttPlayer *players) {
    TttRecord record = {.players = {players[TTT_X], players[TTT_O]},
                        .date = time(NULL),
                        .is_scored =
                            can_be_scored(players, TTT_X) && can_be_scored(players, TTT_O)};
    ttt_board_init(&record.board, rules);
    return record;
}

/** Adds the result of the game that is leaving the table to the sitting's score. */
static void close_game(TttSession *session) {
    if (session->is_tallied) {
        ttt_tally_add(&session->tally, &session->game.record.board);
    }
    session->is_tallied = false;
}

/** Puts a game on the table, in place of the last game and of any exercise. */
static void open_game(TttSession *session, const TttRecord *record, bool is_tallied) {
    session->round++;
    session->mode = TTT_MODE_GAME;
    session->is_tallied = is_tallied;
    if (is_tallied) {
        ttt_tally_seat(&session->tally, record->players);
    }
    ttt_table_set(&session->game, record, 0);
    ttt_keeper_begin(&session->keeper, record);
    ttt_thinking_drop_review(session);
    ttt_thinking_restart(session);
}

TttSession *ttt_session_create(const TttSessionConfig *config) {
    TttSession *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return NULL;
    }
    session->limits = config->limits;
    session->keeper.store = config->store;
    for (int role = 0; role < TTT_ROLE_COUNT; role++) {
        session->workers[role] =
            ttt_worker_create(MEMORY[role], config->wake, config->wake_context);
        if (session->workers[role] == NULL) {
            ttt_session_destroy(session);
            return NULL;
        }
    }
    ttt_session_abandon(session);
    return session;
}

void ttt_session_destroy(TttSession *session) {
    for (int role = 0; session != NULL && role < TTT_ROLE_COUNT; role++) {
        ttt_worker_destroy(session->workers[role]);
    }
    free(session);
}

void ttt_session_start(TttSession *session, TttRules rules, const TttPlayer *players) {
    const TttRecord record = new_record(rules, players);
    close_game(session);
    open_game(session, &record, true);
}

void ttt_session_load(TttSession *session, const TttRecord *record) {
    TttRecord loaded = *record;
    loaded.is_scored = loaded.is_scored && loaded.id != 0;
    const bool is_on_table = loaded.id != 0 && loaded.id == session->game.record.id;
    if (is_on_table) {
        open_game(session, &loaded, session->is_tallied);
        return;
    }
    close_game(session);
    open_game(session, &loaded, loaded.is_scored && loaded.board.status == TTT_PLAYING);
}

void ttt_session_play_again(TttSession *session) {
    const TttRecord *last = &session->game.record;
    const TttPlayer swapped[TTT_PLAYER_COUNT] = {last->players[TTT_O], last->players[TTT_X]};
    const TttRecord record = new_record(last->board.rules, swapped);
    close_game(session);
    // Two computers of one level cannot be told apart, so their wins are swapped by hand.
    ttt_tally_swap(&session->tally);
    open_game(session, &record, true);
}

void ttt_session_abandon(TttSession *session) {
    const TttPlayer nobody[TTT_PLAYER_COUNT] = {ttt_player_person("X"), ttt_player_person("O")};
    const TttRecord record = new_record(ttt_rules_classic(), nobody);
    open_game(session, &record, false);
}

const TttTable *ttt_session_table(const TttSession *session) {
    return session->mode == TTT_MODE_GAME ? &session->game : &session->practice;
}

/** Returns what is on the board, to be changed. */
static TttTable *table_to_change(TttSession *session) {
    return session->mode == TTT_MODE_GAME ? &session->game : &session->practice;
}

/** Follows any change on the board: stores the game first, and only then thinks again. */
static void follow_change(TttSession *session, bool is_new_move) {
    if (session->mode == TTT_MODE_GAME) {
        ttt_keeper_save(&session->keeper, &session->game.record, is_new_move);
        ttt_thinking_drop_review(session);
    }
    ttt_thinking_restart(session);
}

const TttRecord *ttt_session_game(const TttSession *session) {
    return &ttt_session_table(session)->record;
}

int ttt_session_score(const TttSession *session, TttMark mark) {
    TttTally tally = session->tally;
    ttt_tally_seat(&tally, session->game.record.players);
    if (session->is_tallied) {
        ttt_tally_add(&tally, &session->game.record.board);
    }
    return tally.results[mark];
}

bool ttt_session_is_computers_turn(const TttSession *session) {
    // After a wrong answer to a puzzle nobody moves, until it is taken back.
    const bool is_halted =
        session->mode == TTT_MODE_PUZZLE && session->exercise.state == TTT_EXERCISE_WRONG;
    return ttt_table_awaits_computer(ttt_session_table(session)) && !is_halted;
}

/** Plays a legal move for whoever's turn it is. */
static void make_move(TttSession *session, int cell) {
    ttt_table_play(table_to_change(session), cell);
    follow_change(session, true);
}

bool ttt_session_play(TttSession *session, int cell, TttText *why) {
    const TttRules rules = ttt_session_game(session)->board.rules;
    if (cell >= 0 && cell < ttt_rules_cell_count(rules)) {
        return ttt_session_enter(session, ttt_cell_name(rules, cell).text, why);
    }
    return ttt_session_enter(session, ttt_text("%lld", (long long)cell + 1).text, why);
}

bool ttt_session_enter(TttSession *session, const char *entry, TttText *why) {
    if (!ttt_session_awaits_person(session, why)) {
        return false;
    }
    const TttBoard *board = &ttt_session_game(session)->board;
    int cell = TTT_NO_CELL;
    if (ttt_cell_parse(board, entry, &cell) != TTT_CELL_OK) {
        *why = ttt_cell_explain(board, entry);
        return false;
    }
    make_move(session, cell);
    return true;
}

bool ttt_session_has_computers_move(const TttSession *session) {
    return session->advice.computers_move != TTT_NO_CELL;
}

bool ttt_session_play_computers_move(TttSession *session) {
    if (!ttt_session_has_computers_move(session)) {
        return false;
    }
    make_move(session, session->advice.computers_move);
    return true;
}

bool ttt_session_can_undo(const TttSession *session) {
    return ttt_table_undo_point(ttt_session_table(session)) >= 0;
}

bool ttt_session_can_redo(const TttSession *session) {
    return ttt_table_can_redo(ttt_session_table(session));
}

bool ttt_session_undo(TttSession *session) {
    if (!ttt_session_can_undo(session)) {
        return false;
    }
    ttt_session_rewind(session, ttt_table_undo_point(ttt_session_table(session)));
    return true;
}

bool ttt_session_redo(TttSession *session) {
    if (!ttt_session_can_redo(session)) {
        return false;
    }
    ttt_table_redo(table_to_change(session));
    follow_change(session, false);
    return true;
}

void ttt_session_rewind(TttSession *session, int move_count) {
    TttTable *table = table_to_change(session);
    if (move_count >= table->first_move && move_count < table->record.board.move_count) {
        ttt_board_rewind(&table->record.board, move_count);
        follow_change(session, false);
    }
}
