/* Reading a session: what is on the board, whose turn it is, and the score. Nothing changes here.
 */
#include "state.h"

TttMode ttt_session_mode(const TttSession *session) {
    return session->practice.mode;
}

const TttExercise *ttt_session_exercise(const TttSession *session) {
    return session->practice.mode == TTT_MODE_GAME ? NULL : &session->practice.exercise;
}

/** Returns what is on the board: the game, or the exercise that has set it aside. */
static const TttTimeline *timeline_of(const TttSession *session) {
    return session->practice.mode == TTT_MODE_GAME ? &session->game : &session->practice.timeline;
}

const TttRecord *ttt_session_game(const TttSession *session) {
    return &timeline_of(session)->record;
}

const TttRecord *ttt_session_own_game(const TttSession *session) {
    return &session->game.record;
}

TttNames ttt_session_names(const TttSession *session) {
    const TttPlayer *players = ttt_session_game(session)->players;
    return (TttNames){{players[TTT_X].name.text, players[TTT_O].name.text}};
}

TttName ttt_session_person(const TttSession *session) {
    return ttt_record_person(ttt_session_game(session), ttt_session_actor(session));
}

TttStatus ttt_session_status(const TttSession *session) {
    return ttt_record_status(ttt_session_game(session));
}

TttMark ttt_session_actor(const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    return ttt_swap2_actor(&game->board, game->swap2);
}

bool ttt_session_is_computers_turn(const TttSession *session) {
    return ttt_record_awaits_computer(ttt_session_game(session));
}

bool ttt_session_has_computers_move(const TttSession *session) {
    return session->advice.plan.choice != TTT_SWAP2_UNDECIDED ||
           session->advice.plan.cell_count > 0;
}

bool ttt_session_is_paused(const TttSession *session) {
    return session->is_paused && session->practice.mode == TTT_MODE_GAME;
}

bool ttt_session_awaits_move(const TttSession *session, TttText *why) {
    const TttSwap2Step step = ttt_record_opening_step(ttt_session_game(session));
    if (ttt_practice_is_halted(&session->practice)) {
        *why = session->practice.exercise.comment;
    } else if (ttt_session_status(session) != TTT_PLAYING) {
        *why = ttt_text("%s", _("The game is already over."));
    } else if (ttt_session_is_computers_turn(session)) {
        *why = ttt_text("%s", ttt_session_is_paused(session)
                                  ? _("It is the computer's turn. It moves when you ask it to.")
                                  : _("It is the computer's turn. Wait for its move."));
    } else if (step == TTT_SWAP2_CHOOSE_OR_ADD || step == TTT_SWAP2_CHOOSE) {
        *why = ttt_text("%s", _("Choose a side first: X or O."));
    } else {
        return true;
    }
    return false;
}

bool ttt_session_can_resign(const TttSession *session) {
    const TttPlayer *players = session->game.record.players;
    return session->practice.mode == TTT_MODE_GAME && ttt_session_status(session) == TTT_PLAYING &&
           !(ttt_player_has_level(&players[TTT_X]) && ttt_player_has_level(&players[TTT_O]));
}

bool ttt_session_can_undo(const TttSession *session) {
    TttTimeline trial = *timeline_of(session);
    return ttt_timeline_undo(&trial);
}

bool ttt_session_can_redo(const TttSession *session) {
    return ttt_timeline_can_redo(timeline_of(session));
}

TttSeries ttt_session_series(const TttSession *session) {
    const TttRecord *game = &session->game.record;
    return session->is_tallied ? ttt_series_after(game)
                               : ttt_tally_series_of(&session->tally, game->players);
}

int ttt_session_score(const TttSession *session, TttMark mark) {
    const TttSeries series = ttt_session_series(session);
    return mark == TTT_EMPTY ? series.ties : series.wins[mark];
}

TttStanding ttt_session_match(const TttSession *session) {
    const bool is_game = session->practice.mode == TTT_MODE_GAME;
    return ttt_series_standing(is_game ? ttt_session_series(session) : (TttSeries){0});
}
