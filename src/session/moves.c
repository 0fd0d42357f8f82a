/* What changes the board: moves, Swap2 choices, resigning, undo and redo. */
#include <string.h>

#include "thinking.h"
#include "ttt/core/cell.h"
#include "ttt/session/opening.h"

/** Returns what is on the board, to be changed. */
static TttTimeline *timeline_to_change(TttSession *session) {
    return session->practice.mode == TTT_MODE_GAME ? &session->game : &session->practice.timeline;
}

/** Follows any change on the board: stores the game first, and only then thinks again. */
static void follow_change(TttSession *session, bool is_new_move) {
    if (session->practice.mode == TTT_MODE_GAME) {
        ttt_autosave_write(&session->autosave, &session->game.record, is_new_move);
        ttt_study_follow_game(&session->study);
        ttt_thinking_drop_review(session);
        session->offer = ttt_ladder_offer(session);
        session->is_paused = session->is_paused && ttt_session_is_computers_turn(session);
        session->is_stepping = false;
    }
    ttt_thinking_restart(session);
    ttt_daily_note_result(session);
}

/** Carries out a legal action for whoever's turn it is. */
static void act(TttSession *session, TttAction action) {
    ttt_timeline_act(timeline_to_change(session), action);
    follow_change(session, true);
}

bool ttt_session_play(TttSession *session, int cell, TttText *why) {
    const TttBoard *board = &ttt_session_game(session)->board;
    if (!ttt_session_awaits_move(session, why)) {
        return false;
    }
    if (!ttt_board_can_play(board, cell)) {
        *why = ttt_cell_refusal(board, cell);
        return false;
    }
    act(session, (TttAction){.cell = cell});
    return true;
}

bool ttt_session_choose(TttSession *session, int choice) {
    const bool is_open = choice >= 0 && choice < ttt_session_opening(session).choice_count;
    if (is_open) {
        act(session, (TttAction){.choice = (TttSwap2Choice)(TTT_SWAP2_TAKE_X + choice)});
    }
    return is_open;
}

bool ttt_session_enter(TttSession *session, const char *entry, TttText *why) {
    const TttBoard *board = &ttt_session_game(session)->board;
    int cell = TTT_NO_CELL;
    if (ttt_session_choose(session, ttt_opening_find_choice(entry))) {
        return true;
    }
    if (!ttt_session_awaits_move(session, why)) {
        return false;
    }
    if (ttt_cell_parse(board, entry, &cell) != TTT_CELL_OK) {
        *why = ttt_cell_explain(board, entry);
        return false;
    }
    act(session, (TttAction){.cell = cell});
    return true;
}

/** Takes the first action off a plan. */
static TttAction take_action(TttSwap2Action *plan) {
    const TttAction action = {.cell = plan->cells[0], .choice = plan->choice};
    if (plan->choice == TTT_SWAP2_UNDECIDED) {
        plan->cell_count--;
        memmove(plan->cells, plan->cells + 1, sizeof plan->cells - sizeof plan->cells[0]);
    }
    plan->choice = TTT_SWAP2_UNDECIDED;
    return action;
}

bool ttt_session_play_computers_move(TttSession *session) {
    TttSwap2Action plan = session->advice.plan;
    if (!ttt_session_has_computers_move(session)) {
        return false;
    }
    act(session, take_action(&plan));
    // The marks of an opening were chosen together, so the rest need no more thought.
    if (plan.cell_count > 0 && !session->is_paused) {
        ttt_worker_cancel(session->workers[TTT_WORKER_OPPONENT]);
        session->advice.plan = plan;
    }
    return true;
}

bool ttt_session_resign(TttSession *session) {
    if (!ttt_session_can_resign(session)) {
        return false;
    }
    const TttMark actor = ttt_session_actor(session);
    ttt_timeline_resign(&session->game,
                        ttt_session_is_computers_turn(session) ? ttt_mark_other(actor) : actor);
    follow_change(session, true);
    return true;
}

bool ttt_session_undo(TttSession *session) {
    if (!ttt_timeline_undo(timeline_to_change(session))) {
        return false;
    }
    follow_change(session, false);
    return true;
}

bool ttt_session_redo(TttSession *session) {
    TttTimeline *timeline = timeline_to_change(session);
    // A puzzle judges each move afresh, so it does not put its reply back unasked.
    const bool takes_reply = session->practice.mode != TTT_MODE_PUZZLE;
    if (!ttt_timeline_can_redo(timeline)) {
        return false;
    }
    do {
        ttt_timeline_redo(timeline);
    } while (takes_reply && ttt_timeline_can_redo(timeline) &&
             ttt_record_awaits_computer(&timeline->record));
    follow_change(session, false);
    return true;
}

void ttt_session_rewind(TttSession *session, int move_count) {
    TttTimeline *timeline = timeline_to_change(session);
    const TttRecord *record = &timeline->record;
    // A resignation counts as one more move, since it too can be taken back.
    const int length = record->board.move_count + (record->declared.status != TTT_PLAYING);
    if (move_count >= timeline->first_move && move_count < length) {
        ttt_timeline_rewind(timeline, move_count);
        follow_change(session, false);
    }
}
