/* Runs a session: puts games and exercises on its board, and keeps its workers on that board. */
#include "session.h"

#include <stdlib.h>

#include "review.h"
#include "tally.h"
#include "ttt/core/random.h"

enum {
    PUZZLE_SEARCH_MS = 8000, /**< The longest wait for a puzzle. Most take a blink. */
    PUZZLE_PROOF_MS = 3000,  /**< A right answer must be recognised, however fast the games are. */
};

TttSession *ttt_session_create(const TttSessionConfig *config) {
    TttSession *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return NULL;
    }
    session->limits = config->limits;
    session->store = config->store;
    session->wake = config->wake;
    session->wake_context = config->wake_context;
    session->paints_first = config->paints_first;
    session->remote.network = config->network;
    if (config->network != NULL) {
        config->network->watch(config->network->context, config->wake, config->wake_context);
    }
    session->proofs = ttt_proofs_create();
    session->study =
        ttt_study_create(config, session->proofs, &session->game.record, &session->reviewing);
    session->preview = (TttPreview){.wake = config->wake, .wake_context = config->wake_context};
    session->computer.is_paced = config->is_paced;
    // Each has its own engine, so that the coach never changes the computer's play.
    session->computer.worker =
        ttt_worker_create(TTT_DEFAULT_MEMORY / 2, config->wake, config->wake_context);
    session->coaching.adviser =
        ttt_worker_create(TTT_DEFAULT_MEMORY / 4, config->wake, config->wake_context);
    // A review brings an engine of its own, so the worker's needs no memory.
    session->reviewing.worker = ttt_worker_create(0, config->wake, config->wake_context);
    if (session->proofs == NULL || session->study == NULL || session->computer.worker == NULL ||
        session->coaching.adviser == NULL || session->reviewing.worker == NULL) {
        ttt_session_destroy(session);
        return NULL;
    }
    ttt_session_abandon(session);
    return session;
}

/** Stores the time that has been spent on a turn, so that the game is resumed with what is left. */
static void store_time(TttSession *session) {
    if (session->timekeeper.is_unstored) {
        session->timekeeper.is_unstored = false;
        ttt_autosave_write(&session->autosave, session->store, &session->game.record, false);
    }
}

void ttt_session_destroy(TttSession *session) {
    if (session == NULL) {
        return;
    }
    ttt_session_settle(session);
    store_time(session);
    ttt_remote_close(&session->remote);
    if (session->remote.network != NULL) {
        session->remote.network->watch(session->remote.network->context, NULL, NULL);
    }
    ttt_study_destroy(session->study);
    ttt_preview_stop(&session->preview);
    ttt_survey_destroy(session->survey);
    free(session->positions);
    ttt_tree_destroy(session->puzzle_tree);
    ttt_worker_destroy(session->computer.worker);
    ttt_worker_destroy(session->coaching.adviser);
    ttt_worker_destroy(session->reviewing.worker);
    ttt_proofs_destroy(session->proofs);
    free(session);
}

TttTimeline *ttt_session_timeline(TttSession *session) {
    return ttt_exercise_is_on(&session->exercise) ? &session->exercise.timeline : &session->game;
}

/** Returns what a kind of question may spend. */
static TttLimits limits_for(const TttSession *session, TttJobKind kind) {
    const bool is_puzzle = session->exercise.shown.kind == TTT_EXERCISE_PUZZLE;
    if (kind == TTT_JOB_PUZZLE) {
        return (TttLimits){.time_ms = PUZZLE_SEARCH_MS};
    }
    if (kind == TTT_JOB_DEFENCE || (kind == TTT_JOB_HINT && is_puzzle)) {
        return (TttLimits){.time_ms = PUZZLE_PROOF_MS};
    }
    return kind == TTT_JOB_PLAN ? ttt_timekeeper_afford(ttt_session_game(session), session->limits)
                                : session->limits;
}

/** Returns a seed that depends on the round and the move, but not on what was asked before. */
static uint64_t seed_for(const TttSession *session, const TttBoard *board) {
    TttRandom random = {session->limits.seed};
    random.state = ttt_random_next(&random) + session->round;
    random.state = ttt_random_next(&random) + (uint64_t)board->move_count;
    return ttt_random_next(&random);
}

/** Prepares a question about what is on the board. A review is always of the game itself. */
static TttJob job_for(const TttSession *session, TttJobKind kind) {
    const TttRecord *record =
        kind == TTT_JOB_REVIEW ? &session->game.record : ttt_session_game(session);
    const TttNames names = ttt_session_names(session);
    TttJob job = {
        .kind = kind,
        .board = record->board,
        .swap2 = record->swap2,
        .limits = limits_for(session, kind),
        .proofs = kind != TTT_JOB_REVIEW ? session->proofs : NULL,
        .names = {ttt_player_person(names.of[TTT_X]).name, ttt_player_person(names.of[TTT_O]).name},
        .is_you = {names.is_you[TTT_X], names.is_you[TTT_O]},
        .moves_left = ttt_exercise_moves_left(&session->exercise),
        .day = session->exercise.shown.day,
    };
    const TttPlayer *actor = &record->players[ttt_record_actor(record)];
    job.limits.level = kind == TTT_JOB_PLAN ? actor->level : TTT_BEST;
    job.limits.seed = seed_for(session, &record->board);
    return job;
}

void ttt_session_ask(TttSession *session, TttJobKind kind) {
    const TttJob job = job_for(session, kind);
    if (kind == TTT_JOB_PLAN) {
        ttt_worker_ask(session->computer.worker, &job);
    } else if (kind == TTT_JOB_REVIEW) {
        // Its game must be stored before it can be.
        ttt_session_settle(session);
        ttt_reviewing_start(&session->reviewing, &job);
    } else if (kind == TTT_JOB_HINT && session->exercise.shown.kind == TTT_EXERCISE_LESSON) {
        const TttHint hint = ttt_fault_hint(&session->exercise.fault, ttt_session_names(session));
        ttt_coaching_give_hint(&session->coaching, &hint);
    } else {
        ttt_coaching_ask(&session->coaching, &job);
    }
}

void ttt_session_think(TttSession *session) {
    const TttSituation situation = ttt_session_situation(session);
    if (situation.phase == TTT_PHASE_THINKING && ttt_computer_is_idle(&session->computer)) {
        ttt_session_ask(session, TTT_JOB_PLAN);
    }
    if (situation.phase == TTT_PHASE_MOVE && ttt_situation_allows(&situation, TTT_DO_SHOW_VALUES) &&
        ttt_coaching_needs_values(&session->coaching)) {
        ttt_session_ask(session, TTT_JOB_VALUES);
    }
    if (ttt_reviewing_is_stalled(&session->reviewing)) {
        ttt_session_ask(session, TTT_JOB_REVIEW);
    }
    ttt_study_follow_review(session->study);
}

/** Drops all that was found or asked about the last position, and starts on the new one. */
static void rethink(TttSession *session) {
    session->version++;
    ttt_computer_forget(&session->computer);
    ttt_coaching_forget(&session->coaching);
    const TttJobKind kind = ttt_exercise_is_on(&session->exercise)
                                ? ttt_exercise_follow(&session->exercise)
                                : TTT_JOB_NONE;
    if (kind != TTT_JOB_NONE) {
        const TttJob job = job_for(session, kind);
        ttt_worker_ask(session->computer.worker, &job);
    }
    ttt_session_think(session);
}

void ttt_session_settle(TttSession *session) {
    if (session->has_unstored_move) {
        session->has_unstored_move = false;
        ttt_autosave_write(&session->autosave, session->store, &session->game.record, true);
    }
}

void ttt_session_follow_game(TttSession *session, bool is_new_move) {
    TttRecord *game = &session->game.record;
    // What comes after an ending, or in a study, is read from the store.
    const bool may_wait = session->paints_first && is_new_move && !session->remote.is_on &&
                          !ttt_study_is_open(session->study) &&
                          ttt_record_status(game) == TTT_PLAYING;
    if (session->remote.is_on) {
        ttt_remote_store(&session->remote, session->store, game);
    } else if (!may_wait) {
        ttt_autosave_write(&session->autosave, session->store, game,
                           is_new_move || session->has_unstored_move);
    }
    session->has_unstored_move = may_wait;
    session->timekeeper.is_unstored = false;
    session->proposal = (TttProposal){0};
    ttt_study_follow_game(session->study);
    if (is_new_move && ttt_study_is_open(session->study)) {
        ttt_reviewing_extend(&session->reviewing, game);
    } else {
        ttt_reviewing_forget(&session->reviewing);
    }
    session->offer = ttt_ladder_offer(session->store, game);
    session->computer.is_paused = session->computer.is_paused && ttt_record_awaits_other(game);
}

void ttt_session_follow_change(TttSession *session, bool is_new_move) {
    const TttExerciseState before = session->exercise.shown.state;
    if (!ttt_exercise_is_on(&session->exercise)) {
        ttt_session_follow_game(session, is_new_move);
    }
    session->exercise.is_replayed = !is_new_move;
    rethink(session);
    ttt_tally_follow(session->store, &session->exercise, before);
}

/** Adds the result of the game that is leaving the board to its series. */
static void close_game(TttSession *session) {
    const TttRecord *game = &session->game.record;
    if (session->last_series.counts_game) {
        session->last_series =
            (TttLastSeries){.players = {game->players[TTT_X], game->players[TTT_O]},
                            .rules = game->board.rules,
                            .series = ttt_series_after(game)};
    }
}

void ttt_session_set_game(TttSession *session, const TttRecord *record, bool is_in_series) {
    ttt_session_settle(session);
    store_time(session);
    ttt_study_keep_draft(session->study);
    ttt_preview_stop(&session->preview);
    session->round++;
    session->has_game = true;
    session->last_series.counts_game = false;
    session->exercise.shown = (TttExercise){0};
    session->computer.is_paused = false;
    session->offer = (TttOffer){0};
    session->proposal = (TttProposal){0};
    session->timekeeper.charged_until_ms = TTT_NEVER;
    if (is_in_series) {
        session->last_series = (TttLastSeries){{record->players[TTT_X], record->players[TTT_O]},
                                               record->board.rules,
                                               record->series,
                                               true};
    }
    ttt_timeline_set(&session->game, record, 0);
    ttt_autosave_begin(&session->autosave, record);
    ttt_study_adopt(session->study, NULL);
    ttt_reviewing_forget(&session->reviewing);
    rethink(session);
}

/** Puts a game for this device on the board, and so leaves any room. */
static void open_game(TttSession *session, const TttRecord *record, bool is_in_series) {
    TttRecord game = *record;
    ttt_record_seat_here(&game);
    ttt_remote_close(&session->remote);
    ttt_session_set_game(session, &game, is_in_series);
}

void ttt_session_enter_room(TttSession *session, const TttSeat *seat,
                            const TttConditions *conditions) {
    const TttRecord game = ttt_remote_last_seen(session->store, seat, conditions);
    close_game(session);
    ttt_remote_close(&session->remote);
    ttt_remote_open(&session->remote, session->store, seat, conditions);
    ttt_coaching_hide_values(&session->coaching);
    ttt_session_set_game(session, &game, true);
}

void ttt_session_hold_clock(TttSession *session, bool is_held) {
    session->timekeeper.is_held = is_held;
    if (is_held) {
        ttt_session_settle(session);
        store_time(session);
    }
}

void ttt_session_start(TttSession *session, TttConditions conditions, const TttPlayer *players) {
    const TttRules rules = conditions.rules;
    close_game(session);
    const TttSeries series = conditions.first_to > 0
                                 ? (TttSeries){.first_to = conditions.first_to}
                                 : ttt_series_carried_on(&session->last_series, players, rules);
    const TttRecord record = ttt_series_new_game(rules, conditions.control, players, series);
    open_game(session, &record, true);
}

void ttt_session_restart(TttSession *session, TttRules rules) {
    const TttRecord *game = &session->game.record;
    const TttRecord record = ttt_series_new_game(rules, game->clock.control, game->players,
                                                 ttt_series_so_far(&session->last_series, game));
    close_game(session);
    open_game(session, &record, true);
}

void ttt_session_start_next_game(TttSession *session) {
    const TttRecord *game = &session->game.record;
    // A match on two devices goes on only in its room, so here its players start another.
    const TttSeries series = game->is_final ? (TttSeries){.first_to = game->series.first_to}
                                            : ttt_series_so_far(&session->last_series, game);
    const TttRecord record = ttt_series_next_game(game, series);
    close_game(session);
    open_game(session, &record, true);
}

void ttt_session_reword(TttSession *session) {
    if (session->offer.text.text[0] != '\0') {
        session->offer = ttt_ladder_offer(session->store, &session->game.record);
    }
    if (session->coaching.hint_progress != TTT_NOT_ASKED) {
        ttt_session_ask(session, TTT_JOB_HINT);
    }
    ttt_exercise_reword(&session->exercise);
}

void ttt_session_abandon(TttSession *session) {
    const TttPlayer nobody[TTT_PLAYER_COUNT] = {ttt_player_person("X"), ttt_player_person("O")};
    const TttRecord record =
        ttt_series_new_game(ttt_rules_classic(), (TttTimeControl){0}, nobody, (TttSeries){0});
    session->timekeeper.is_unstored = false;
    open_game(session, &record, false);
    session->has_game = false;
    ttt_coaching_forget(&session->coaching);
    ttt_survey_destroy(session->survey);
    session->survey = NULL;
}

void ttt_session_begin_exercise(TttSession *session) {
    ttt_preview_stop(&session->preview);
    ttt_tree_destroy(session->puzzle_tree);
    session->puzzle_tree = NULL;
    session->round++;
    rethink(session);
}

void ttt_session_start_retry(TttSession *session, int index) {
    const TttRecord *game = &session->game.record;
    TttBoard board = game->board;
    ttt_board_rewind(&board, index);
    ttt_session_recall_review(session);
    // To retry the computer's move, its opponent takes its place.
    ttt_exercise_begin(&session->exercise, TTT_EXERCISE_RETRY, &board, board.turn,
                       ttt_record_person(game, ttt_record_maker(game, &board)).text);
    session->exercise.is_offer = ttt_swap2_is_offer(&board, game->swap2);
    ttt_session_begin_exercise(session);
}

void ttt_session_start_lesson(TttSession *session, int index) {
    const TttFault fault =
        ttt_fault_of(&session->game.record, index, &session->reviewing.review.moves[index]);
    ttt_exercise_begin_lesson(&session->exercise, &fault);
    ttt_session_begin_exercise(session);
}

void ttt_session_start_puzzle(TttSession *session, TttRules rules, int win_in, const char *name) {
    rules.opening = TTT_OPENING_FREE;
    ttt_exercise_seek_puzzle(&session->exercise, rules, win_in, name);
    ttt_session_begin_exercise(session);
}

TttName ttt_session_name_or_remembered(const TttSession *session, const char *name) {
    TttText setting = {0};
    TttName remembered = {0};
    if (name != NULL && *name != '\0') {
        return ttt_player_person(name).name;
    }
    if (session->store != NULL &&
        ttt_store_get_setting(session->store, TTT_NAME_SETTING, &setting)) {
        ttt_name_parse(setting.text, TTT_COMPUTER_NAME, &remembered, &(TttText){0});
    }
    return remembered;
}

void ttt_session_start_daily(TttSession *session, TttDay day, const char *name) {
    const TttDailyPlan plan = ttt_daily_plan(day);
    const TttPuzzle *made = ttt_preview_find(&session->preview, day);
    TttExerciseRun *run = &session->exercise;
    ttt_exercise_seek_puzzle(run, plan.rules, plan.win_in,
                             ttt_session_name_or_remembered(session, name).text);
    run->shown.is_daily = true;
    run->shown.day = day;
    if (made != NULL) {
        ttt_exercise_receive(run, &(TttResult){.kind = TTT_JOB_DAILY, .puzzle = *made});
    }
    ttt_session_begin_exercise(session);
}

const TttBoard *ttt_session_preview_daily(TttSession *session, TttDay day) {
    ttt_preview_ask(&session->preview, day);
    const TttPuzzle *made = ttt_preview_find(&session->preview, day);
    return made != NULL ? &made->board : NULL;
}

void ttt_session_try_defence(TttSession *session, const TttBoard *board, TttMark mark) {
    const TttName name = ttt_record_person(ttt_session_game(session), mark);
    ttt_exercise_begin(&session->exercise, TTT_EXERCISE_DEFENCE, board, mark, name.text);
    ttt_session_begin_exercise(session);
}

void ttt_session_leave_exercise(TttSession *session) {
    if (ttt_exercise_is_on(&session->exercise)) {
        session->exercise.shown = (TttExercise){0};
        rethink(session);
    }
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
    ttt_exercise_begin(&session->exercise, TTT_EXERCISE_PUZZLE, &record->board, mark,
                       ttt_player_takes_input(solver) ? solver->name.text : "");
    session->exercise.shown.win_in = record->puzzle_length;
    ttt_session_begin_exercise(session);
}

/** Puts a game on the board that is not the one there now. */
static void load_other(TttSession *session, TttRecord record) {
    // The next game of a match has no id until its first move, but counts all the same.
    const bool is_match = record.series.first_to > 0;
    record.is_scored = record.is_scored && (record.id != 0 || is_match);
    const bool is_open = record.is_scored && ttt_record_status(&record) == TTT_PLAYING;
    close_game(session);
    // A series from this session is newer than the one that was stored with the game.
    const TttSeries recent =
        ttt_series_carried_on(&session->last_series, record.players, record.board.rules);
    if (is_open && !is_match && recent.wins[TTT_X] + recent.wins[TTT_O] + recent.ties > 0) {
        record.series = recent;
    }
    open_game(session, &record, is_open || (is_match && record.is_scored));
}

void ttt_session_load(TttSession *session, const TttRecord *record, TttTree *tree) {
    if (is_puzzle(record)) {
        load_puzzle(session, record);
        session->puzzle_tree = tree;
        return;
    }
    TttRecord game = *record;
    TttSeat seat = {0};
    game.puzzle_length = 0;
    if (session->remote.network != NULL && ttt_remote_find_seat(session->store, &game, &seat)) {
        ttt_session_enter_room(session, &seat, NULL);
    } else if (game.id != 0 && game.id == session->game.record.id) {
        open_game(session, &game, session->last_series.counts_game);
    } else {
        load_other(session, game);
    }
    ttt_study_adopt(session->study, tree);
}

TttStudy *ttt_session_open_study(TttSession *session) {
    const TttSituation situation = ttt_session_situation(session);
    if (!ttt_situation_allows(&situation, TTT_DO_REVIEW)) {
        return NULL;
    }
    ttt_session_leave_exercise(session);
    ttt_session_recall_review(session);
    return ttt_study_open(session->study) ? session->study : NULL;
}

void ttt_session_close_study(TttSession *session) {
    ttt_study_close(session->study);
}

bool ttt_session_play_from_study(TttSession *session, TttLevel level, TttText *why) {
    TttStudy *study = session->study;
    if (!ttt_study_finish_setup(study, why)) {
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
    ttt_session_load(session, &record, NULL);
    return true;
}
