/* Who may do what in a room, what comes of it, and whose time it takes. */
#include "ttt/room/room.h"

#include <assert.h>

#include "ttt/core/system.h"

void ttt_room_init(TttRoom *room, TttConditions conditions, const TttName *inviter) {
    const TttPlayer players[TTT_PLAYER_COUNT] = {{.name = *inviter}};
    const TttSeries series = {.first_to = conditions.first_to};
    *room = (TttRoom){
        .version = 1,
        .game = ttt_series_new_game(conditions.rules, conditions.control, players, series),
    };
}

TttMark ttt_room_mark(const TttRoom *room, TttRole role) {
    return role == TTT_WATCHER ? TTT_EMPTY : ttt_series_mark(room->game.series, (int)role);
}

bool ttt_room_is_full(const TttRoom *room) {
    return room->game.players[ttt_room_mark(room, TTT_GUEST)].name.text[0] != '\0';
}

bool ttt_room_is_withdrawn(const TttRoom *room) {
    return !ttt_room_is_full(room) && ttt_record_status(&room->game) != TTT_PLAYING;
}

void ttt_room_seat_guest(TttRoom *room, const TttName *guest, int64_t now_ms) {
    assert(!ttt_room_is_full(room));
    room->game.players[ttt_room_mark(room, TTT_GUEST)].name = *guest;
    room->turn_began_ms = now_ms;
    room->version++;
}

// The clock

/** Tells whether somebody is to act, and has a clock. */
static bool is_timed(const TttRoom *room) {
    return ttt_record_is_on_clock(&room->game) && ttt_room_is_full(room);
}

TttMark ttt_room_running(const TttRoom *room, int64_t now_ms) {
    return is_timed(room) && room->turn_began_ms <= now_ms ? ttt_record_actor(&room->game)
                                                           : TTT_EMPTY;
}

int ttt_room_left_ms(const TttRoom *room, TttMark mark, int64_t now_ms) {
    const int left_ms = room->game.clock.left_ms[mark];
    const int64_t spent_ms =
        ttt_room_running(room, now_ms) == mark ? now_ms - room->turn_began_ms : 0;
    return spent_ms < left_ms ? left_ms - (int)spent_ms : 0;
}

int64_t ttt_room_due_ms(const TttRoom *room) {
    // A move that was made in time may still be on its way.
    const int left_ms = room->game.clock.left_ms[ttt_record_actor(&room->game)];
    const bool will_run = is_timed(room) && room->turn_began_ms != TTT_NEVER;
    return will_run ? room->turn_began_ms + left_ms + TTT_MOST_LAG_MS : TTT_NEVER;
}

/** Ends the game, against the player who was to act. */
static void fall_flag(TttRoom *room) {
    TttRecord *game = &room->game;
    ttt_record_declare(game, ttt_ending_lost_by(ttt_record_actor(game), TTT_CAUSE_TIME));
    room->proposal = (TttProposal){0};
}

bool ttt_room_advance(TttRoom *room, int64_t now_ms) {
    const bool is_due = ttt_room_due_ms(room) <= now_ms;
    if (is_due) {
        fall_flag(room);
        room->version++;
    }
    return is_due;
}

void ttt_room_hold(TttRoom *room, int64_t now_ms) {
    const TttClock *clock = &room->game.clock;
    const bool has_begun =
        room->game.board.move_count > 0 || clock->left_ms[TTT_X] < clock->control.base_ms;
    room->turn_began_ms = has_begun ? now_ms + TTT_RESTART_GRACE_MS : TTT_NEVER;
}

bool ttt_room_welcome(TttRoom *room, TttRole role, int64_t now_ms) {
    const bool was_held = is_timed(room) && room->turn_began_ms > now_ms &&
                          ttt_room_mark(room, role) == ttt_record_actor(&room->game);
    room->turn_began_ms = was_held ? now_ms : room->turn_began_ms;
    return was_held;
}

/** Charges for the turn so far, less what was spent on the line, and starts the next from now. */
static void end_turn(TttRoom *room, int64_t thought_ms, int64_t now_ms) {
    const TttMark running = ttt_room_running(room, now_ms);
    if (running != TTT_EMPTY) {
        const int64_t passed_ms = now_ms - room->turn_began_ms;
        const int64_t lag_ms = thought_ms < passed_ms ? passed_ms - thought_ms : 0;
        ttt_clock_charge(&room->game.clock, running,
                         passed_ms - (lag_ms < TTT_MOST_LAG_MS ? lag_ms : TTT_MOST_LAG_MS));
    }
    room->turn_began_ms = now_ms;
}

void ttt_room_pause(TttRoom *room, int64_t since_ms, int64_t now_ms) {
    end_turn(room, TTT_NEVER, since_ms);
    ttt_room_hold(room, now_ms);
}

// Acts

/** Returns the move or the choice that an act is. */
static TttAction action_of(TttActKind kind, int argument) {
    return kind == TTT_ACT_PLAY ? (TttAction){.cell = argument}
                                : (TttAction){TTT_NO_CELL, (TttSwap2Choice)argument};
}

/** Says why a player may not make a move or a choice; NULL if they may. */
static const char *refuse_action(const TttRecord *game, TttMark mark, TttAction action) {
    if (ttt_record_actor(game) != mark) {
        return N_("It is not your turn.");
    }
    return ttt_record_allows(game, action) ? NULL : N_("The rules do not allow that.");
}

const char *ttt_room_refusal(const TttRoom *room, TttRole role, TttActKind kind, int argument) {
    const TttRecord *game = &room->game;
    const TttMark mark = ttt_room_mark(room, role);
    const bool is_over = ttt_record_status(game) != TTT_PLAYING;
    if (role == TTT_WATCHER) {
        return N_("You are watching this game.");
    }
    if (kind == TTT_ACT_WITHDRAW) {
        return ttt_room_is_full(room) || is_over ? N_("There is no invitation to withdraw.") : NULL;
    }
    if (!ttt_room_is_full(room)) {
        return N_("Your friend has not joined yet.");
    }
    if (kind == TTT_ACT_PROPOSE) {
        return ttt_proposal_refusal(room->proposal, game, (TttProposalKind)argument, mark);
    }
    if (kind == TTT_ACT_ACCEPT || kind == TTT_ACT_DECLINE) {
        const bool may_leave = kind == TTT_ACT_DECLINE && is_over && !room->proposal.is_declined;
        return may_leave || ttt_proposal_asks(room->proposal, mark)
                   ? NULL
                   : N_("There is no offer to answer.");
    }
    if (is_over) {
        return N_("The game is already over.");
    }
    return kind == TTT_ACT_RESIGN ? NULL : refuse_action(game, mark, action_of(kind, argument));
}

/** Makes a move or a choice, unless it has taken more time than its player had. */
static void move(TttRoom *room, TttMark mark, TttAct act, int64_t now_ms) {
    end_turn(room, act.thought_ms, now_ms);
    if (is_timed(room) && room->game.clock.left_ms[mark] == 0) {
        fall_flag(room);
    } else {
        ttt_record_act(&room->game, action_of(act.kind, act.argument));
        room->proposal = ttt_proposal_after_move(room->proposal, &room->game, mark);
    }
}

/** Carries out the open proposal. */
static void agree(TttRoom *room, int64_t now_ms) {
    end_turn(room, TTT_NEVER, now_ms);
    ttt_proposal_carry_out(room->proposal, &room->game);
    room->round += room->proposal.kind == TTT_PROPOSE_AGAIN;
    room->proposal = (TttProposal){0};
}

/** Carries out an act that is allowed. */
static void obey(TttRoom *room, TttMark mark, TttAct act, int64_t now_ms) {
    TttProposal *proposal = &room->proposal;
    if (act.kind == TTT_ACT_PLAY || act.kind == TTT_ACT_CHOOSE) {
        move(room, mark, act, now_ms);
    } else if (act.kind == TTT_ACT_RESIGN || act.kind == TTT_ACT_WITHDRAW) {
        end_turn(room, TTT_NEVER, now_ms);
        ttt_record_declare(&room->game, ttt_ending_lost_by(mark, TTT_CAUSE_RESIGNATION));
        *proposal = (TttProposal){0};
    } else if (act.kind == TTT_ACT_DECLINE) {
        const bool is_over = ttt_record_status(&room->game) != TTT_PLAYING;
        *proposal =
            (TttProposal){is_over ? TTT_PROPOSE_AGAIN : proposal->kind, ttt_mark_other(mark), true};
    } else if (act.kind == TTT_ACT_ACCEPT ||
               ttt_proposal_is_met(*proposal, (TttProposalKind)act.argument, mark)) {
        agree(room, now_ms);
    } else {
        *proposal = (TttProposal){(TttProposalKind)act.argument, mark, false};
    }
}

TttActOutcome ttt_room_act(TttRoom *room, TttRole role, TttAct act, int64_t now_ms) {
    if (ttt_room_advance(room, now_ms)) {
        return TTT_ACT_DONE;
    }
    if (role != TTT_WATCHER && act.version != room->version) {
        return TTT_ACT_STALE;
    }
    if (ttt_room_refusal(room, role, act.kind, act.argument) != NULL) {
        return TTT_ACT_REFUSED;
    }
    obey(room, ttt_room_mark(room, role), act, now_ms);
    room->version++;
    return TTT_ACT_DONE;
}
