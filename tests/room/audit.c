#include "audit.h"

#include "ttt/core/hash.h"

/** Returns a hash of which game a room has, and how that has gone. */
static uint64_t course_of(const TttRoom *room) {
    const TttRecord *game = &room->game;
    const uint32_t facts[] = {room->round, game->swap2.after_three, game->swap2.after_five,
                              game->declared.status, game->declared.cause};
    uint64_t hash = ttt_hash_words(0, facts, sizeof facts);
    for (int index = 0; index < game->board.move_count; index++) {
        hash = ttt_hash_mix(hash, (uint64_t)game->board.moves[index]);
    }
    return hash;
}

/** Returns a hash of all that a room says but its clock. */
static uint64_t digest_of(const TttRoom *room) {
    const TttSeries series = room->game.series;
    const uint32_t facts[] = {room->proposal.kind, room->proposal.by,  room->proposal.is_declined,
                              series.wins[TTT_X],  series.wins[TTT_O], series.ties,
                              series.first_seat};
    const uint64_t hash = ttt_hash_words(course_of(room), facts, sizeof facts);
    return ttt_hash_text(hash, room->game.players[TTT_X].name.text);
}

/** Tells whether an act is a move or a choice. */
static bool is_move(TttAct act) {
    return act.kind == TTT_ACT_PLAY || act.kind == TTT_ACT_CHOOSE;
}

const Intent *audit_intend(Audit *audit, const TttRoom *seen, TttRole role, TttAct act) {
    Intent *intent = &audit->intents[audit->intent_count++ % AUDIT_INTENTS];
    *intent = (Intent){role, act, course_of(seen), true};
    return intent;
}

/** Tells whether an open intent turns one room into the next. A move needs the game it was for. */
static bool explains(const Intent *intent, const TttRoom *before, const TttRoom *after) {
    if (!intent->is_open || (is_move(intent->act) && intent->course != course_of(before))) {
        return false;
    }
    TttRoom trial = *before;
    TttAct act = intent->act;
    act.version = trial.version;
    ttt_clock_init(&trial.game.clock, (TttTimeControl){0});
    return ttt_room_act(&trial, intent->role, act, 0) == TTT_ACT_DONE &&
           digest_of(&trial) == digest_of(after);
}

/** Uses up the newest intent that has made a change. Returns false if there is none. */
static bool spend_intent(Audit *audit, const TttRoom *room) {
    for (int age = 1; age <= AUDIT_INTENTS && age <= audit->intent_count; age++) {
        Intent *intent = &audit->intents[(audit->intent_count - age) % AUDIT_INTENTS];
        if (explains(intent, &audit->stored, room)) {
            intent->is_open = false;
            return true;
        }
    }
    return false;
}

/** Tells whether a player has lost more time than has passed. An undo takes increments back. */
static bool is_overcharged(const TttRoom *before, const TttRoom *after, int64_t passed_ms) {
    bool is_over = false;
    for (TttRole role = TTT_INVITER; role <= TTT_GUEST; role++) {
        is_over |= before->game.clock.left_ms[ttt_room_mark(before, role)] -
                       after->game.clock.left_ms[ttt_room_mark(after, role)] >
                   passed_ms;
    }
    return is_over && after->round == before->round &&
           after->game.board.move_count >= before->game.board.move_count;
}

/** Checks a room that is stored against the one before. */
static const char *check_change(Audit *audit, const TttRoom *room, int64_t uptime_ms) {
    const TttRoom *before = &audit->stored;
    if (is_overcharged(before, room, uptime_ms - audit->uptime_ms)) {
        return "a clock was charged for downtime";
    }
    if (room->version == before->version) {
        return audit_view(audit, room) == NULL ? NULL : "a stored version has changed";
    }
    if (room->version != before->version + 1) {
        return "a stored version was lost or skipped";
    }
    const bool needs_no_act =
        !ttt_room_is_full(before) || (room->game.declared.cause == TTT_CAUSE_TIME &&
                                      before->game.declared.cause == TTT_CAUSE_NONE);
    return needs_no_act || spend_intent(audit, room) ? NULL : "an act was doubled or misplaced";
}

const char *audit_store(Audit *audit, const TttRoom *room, int64_t uptime_ms) {
    if (room->version >= AUDIT_MOST_VERSIONS) {
        return "the room changes without end";
    }
    const char *broken = check_change(audit, room, uptime_ms);
    audit->stored = *room;
    audit->uptime_ms = uptime_ms;
    audit->digests[room->version] = digest_of(room);
    return broken;
}

const char *audit_view(const Audit *audit, const TttRoom *seen) {
    return seen->version <= audit->stored.version &&
                   audit->digests[seen->version] == digest_of(seen)
               ? NULL
               : "a client was told of something that is not stored";
}

const char *audit_outcome(const Intent *intent, const TttRoom *seen) {
    return is_move(intent->act) && intent->course == course_of(seen) ? "a move was dropped" : NULL;
}
