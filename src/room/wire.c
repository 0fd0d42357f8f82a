/* Each part of a message is written by one function, and read back by the next. */
#include "ttt/room/wire.h"

#include <limits.h>
#include <string.h>

#include "fields.h"
#include "ttt/core/position.h"
#include "ttt/core/system.h"
#include "ttt/room/invitation.h"

/** No count is believed beyond this, so that adding to one cannot overflow. */
enum { LARGEST_COUNT = INT_MAX / 4 };

/** The types of a client's message, and of the server's. */
enum { HELLO, ACT };
enum { STATE, REFUSED };

static const char *const REQUESTS[] = {[HELLO] = "hello", [ACT] = "act"};
static const char *const REPLIES[] = {[STATE] = "state", [REFUSED] = "refused"};
static const char *const MARKS[] = {[TTT_X] = "x", [TTT_O] = "o"};
static const char *const RESULTS[] = {[TTT_X] = "x", [TTT_O] = "o", [TTT_EMPTY] = "nobody"};
static const char *const ROLES[] = {
    [TTT_INVITER] = "inviter", [TTT_GUEST] = "guest", [TTT_WATCHER] = "watcher"};
static const char *const ACTS[] = {
    [TTT_ACT_PLAY] = "play",        [TTT_ACT_CHOOSE] = "choose", [TTT_ACT_RESIGN] = "resign",
    [TTT_ACT_PROPOSE] = "propose",  [TTT_ACT_ACCEPT] = "accept", [TTT_ACT_DECLINE] = "decline",
    [TTT_ACT_WITHDRAW] = "withdraw"};
static const char *const CHOICES[] = {
    [TTT_SWAP2_TAKE_X] = "x", [TTT_SWAP2_TAKE_O] = "o", [TTT_SWAP2_ADD_TWO] = "two"};
static const char *const PROPOSALS[] = {
    [TTT_PROPOSE_UNDO] = "undo", [TTT_PROPOSE_TIE] = "tie", [TTT_PROPOSE_AGAIN] = "again"};
static const char *const CAUSES[] = {[TTT_CAUSE_RESIGNATION] = "resignation",
                                     [TTT_CAUSE_TIME] = "time",
                                     [TTT_CAUSE_AGREEMENT] = "agreement"};
static const char *const REFUSALS[TTT_REFUSAL_COUNT] = {
    [TTT_REFUSAL_PROTOCOL] = "protocol",
    [TTT_REFUSAL_MALFORMED] = "malformed",
    [TTT_REFUSAL_TOO_LARGE] = "too_large",
    [TTT_REFUSAL_TOO_FAST] = "too_fast",
    [TTT_REFUSAL_NO_ROOM] = "no_room",
    [TTT_REFUSAL_NOT_ALLOWED] = "not_allowed",
    [TTT_REFUSAL_CONNECTIONS] = "too_many_connections",
    [TTT_REFUSAL_ROOMS] = "too_many_rooms",
    [TTT_REFUSAL_FULL] = "server_full",
    [TTT_REFUSAL_STORAGE] = "storage",
    [TTT_REFUSAL_OTHER_ROOM] = "other_room",
};

// What both sides send

/** Writes what the players have agreed on. */
static void write_conditions(TttFields fields, TttConditions conditions) {
    const TttRules rules = conditions.rules;
    ttt_fields_add_text(fields, "game", ttt_game_tag(rules.game));
    ttt_fields_add_number(fields, "width", rules.width);
    ttt_fields_add_number(fields, "height", rules.height);
    ttt_fields_add_number(fields, "line", rules.line);
    ttt_fields_add_flag(fields, "exact", rules.exact);
    ttt_fields_add_text(fields, "opening", ttt_opening_tag(rules.opening));
    ttt_fields_add_number(fields, "first_to", conditions.first_to);
    ttt_fields_add_number(fields, "base_ms", conditions.control.base_ms);
    ttt_fields_add_number(fields, "increment_ms", conditions.control.increment_ms);
}

/** Reads that. After a fault it is the classic game. */
static TttConditions read_conditions(TttFields fields) {
    TttConditions read = {
        .rules = {.width = ttt_fields_number(fields, "width", 0, TTT_MAX_SIDE),
                  .height = ttt_fields_number(fields, "height", 0, TTT_MAX_SIDE),
                  .line = ttt_fields_number(fields, "line", 0, TTT_MAX_SIDE),
                  .exact = ttt_fields_flag(fields, "exact")},
        .first_to = ttt_fields_number(fields, "first_to", 0, TTT_LONGEST_MATCH),
        .control = {ttt_fields_number(fields, "base_ms", 0, INT_MAX),
                    ttt_fields_number(fields, "increment_ms", 0, INT_MAX)},
    };
    const bool is_valid =
        ttt_game_parse(ttt_fields_text(fields, "game"), &read.rules.game) &&
        ttt_opening_parse(ttt_fields_text(fields, "opening"), &read.rules.opening) &&
        ttt_rules_are_valid(read.rules) && ttt_time_control_is_valid(read.control);
    return ttt_fields_require(fields, is_valid) ? read
                                                : (TttConditions){.rules = ttt_rules_classic()};
}

/** Reads a name, which must keep the rule for names. */
static TttName read_name(TttFields fields, const char *key) {
    TttName name = {0};
    TttText why = {0};
    const char *text = ttt_fields_text(fields, key);
    ttt_fields_require(fields, ttt_name_parse(text, "", &name, &why) == TTT_NAME_OK);
    return name;
}

// A client's messages

/** Writes a hello. */
static void write_hello(TttFields fields, const TttHello *hello) {
    ttt_fields_add_number(fields, "protocol", TTT_PROTOCOL_VERSION);
    ttt_fields_add_text(fields, "room", hello->room.text);
    ttt_fields_add_text(fields, "secret", hello->secret.text);
    ttt_fields_add_text(fields, "name", hello->name.text);
    if (hello->creates) {
        write_conditions(ttt_fields_add_object(fields, "create"), hello->conditions);
    }
}

/** Reads one. */
static void read_hello(TttFields fields, TttHello *hello) {
    ttt_fields_require(fields, ttt_token_parse(ttt_fields_text(fields, "room"), &hello->room));
    ttt_fields_require(fields, ttt_token_parse(ttt_fields_text(fields, "secret"), &hello->secret));
    hello->name = read_name(fields, "name");
    hello->creates = ttt_fields_has(fields, "create");
    if (hello->creates) {
        hello->conditions = read_conditions(ttt_fields_object(fields, "create"));
    }
}

/** Writes an act. */
static void write_act(TttFields fields, TttAct act) {
    ttt_fields_add_number(fields, "version", act.version);
    ttt_fields_add_text(fields, "do", ACTS[act.kind]);
    ttt_fields_add_number(fields, "thought_ms", act.thought_ms);
    if (act.kind == TTT_ACT_PLAY) {
        ttt_fields_add_number(fields, "cell", act.argument);
    } else if (act.kind == TTT_ACT_CHOOSE) {
        ttt_fields_add_text(fields, "choice", CHOICES[act.argument]);
    } else if (act.kind == TTT_ACT_PROPOSE) {
        ttt_fields_add_text(fields, "proposal", PROPOSALS[act.argument]);
    }
}

/** Reads one. */
static TttAct read_act(TttFields fields) {
    TttAct act = {
        .kind = (TttActKind)ttt_fields_tag(fields, "do", TTT_TAGS(ACTS)),
        .version = ttt_fields_number(fields, "version", 0, LARGEST_COUNT),
        .thought_ms = ttt_fields_number(fields, "thought_ms", 0, INT_MAX),
    };
    if (act.kind == TTT_ACT_PLAY) {
        act.argument = ttt_fields_number(fields, "cell", 0, TTT_MAX_CELLS - 1);
    } else if (act.kind == TTT_ACT_CHOOSE) {
        act.argument = ttt_fields_tag(fields, "choice", TTT_TAGS(CHOICES));
    } else if (act.kind == TTT_ACT_PROPOSE) {
        act.argument = ttt_fields_tag(fields, "proposal", TTT_TAGS(PROPOSALS));
    }
    return act;
}

char *ttt_wire_write_request(const TttClientMessage *message) {
    bool is_sound = false;
    const TttFields fields = ttt_fields_create(&is_sound);
    ttt_fields_add_text(fields, "type", REQUESTS[message->is_hello ? HELLO : ACT]);
    if (message->is_hello) {
        write_hello(fields, &message->hello);
    } else {
        write_act(fields, message->act);
    }
    return ttt_fields_print(fields);
}

TttRefusal ttt_wire_read_request(const char *text, size_t size, TttClientMessage *message) {
    if (size > TTT_MOST_REQUEST_BYTES) {
        return TTT_REFUSAL_TOO_LARGE;
    }
    bool is_sound = false;
    const TttFields fields = ttt_fields_parse(text, size, &is_sound);
    *message =
        (TttClientMessage){.is_hello = ttt_fields_tag(fields, "type", TTT_TAGS(REQUESTS)) == HELLO};
    const bool is_foreign =
        message->is_hello &&
        ttt_fields_number(fields, "protocol", 0, INT_MAX) != TTT_PROTOCOL_VERSION && is_sound;
    if (message->is_hello) {
        read_hello(fields, &message->hello);
    } else {
        message->act = read_act(fields);
    }
    const TttRefusal fault = ttt_fields_end(fields) ? TTT_REFUSAL_NONE : TTT_REFUSAL_MALFORMED;
    return is_foreign ? TTT_REFUSAL_PROTOCOL : fault;
}

// A room

/** Writes who plays, and how their series stands. */
static void write_players(TttFields fields, const TttRecord *game) {
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (game->players[mark].name.text[0] != '\0') {
            ttt_fields_add_text(fields, MARKS[mark], game->players[mark].name.text);
        }
    }
    ttt_fields_add_text(fields, "inviter", MARKS[game->series.first_seat]);
    ttt_fields_add_numbers(fields, "wins", game->series.wins, TTT_PLAYER_COUNT);
    ttt_fields_add_number(fields, "ties", game->series.ties);
}

/** Reads that. Only the guest may be missing. */
static void read_players(TttFields fields, TttRecord *game) {
    game->series.first_seat = (TttMark)ttt_fields_tag(fields, "inviter", TTT_TAGS(MARKS));
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (mark == game->series.first_seat || ttt_fields_has(fields, MARKS[mark])) {
            game->players[mark].name = read_name(fields, MARKS[mark]);
        }
    }
    ttt_fields_numbers(fields, "wins", game->series.wins, TTT_PLAYER_COUNT, LARGEST_COUNT);
    game->series.ties = ttt_fields_number(fields, "ties", 0, LARGEST_COUNT);
}

/** Writes how a game has gone. */
static void write_course(TttFields fields, const TttRecord *game) {
    ttt_fields_add_text(fields, "moves", ttt_position_format(&game->board).text);
    ttt_fields_add_text(fields, "swap2", ttt_swap2_format(game->swap2).text);
    if (game->declared.cause != TTT_CAUSE_NONE) {
        const TttFields declared = ttt_fields_add_object(fields, "declared");
        ttt_fields_add_text(declared, "cause", CAUSES[game->declared.cause]);
        ttt_fields_add_text(declared, "loser", RESULTS[ttt_ending_loser(game->declared)]);
    }
}

/** Reads that, and plays it by the game's rules. */
static void read_course(TttFields fields, TttRecord *game) {
    TttText why = {0};
    const char *decisions = ttt_fields_text(fields, "swap2");
    const bool is_legal = ttt_position_parse(&game->board, ttt_fields_text(fields, "moves"), &why);
    game->swap2 = ttt_swap2_parse(decisions, &game->board);
    ttt_fields_require(fields, is_legal && !game->board.is_forfeit &&
                                   strcmp(ttt_swap2_format(game->swap2).text, decisions) == 0);
    if (ttt_fields_has(fields, "declared")) {
        const TttFields declared = ttt_fields_object(fields, "declared");
        const TttCause cause = (TttCause)ttt_fields_tag(declared, "cause", TTT_TAGS(CAUSES));
        const TttMark loser = (TttMark)ttt_fields_tag(declared, "loser", TTT_TAGS(RESULTS));
        ttt_fields_require(fields, game->board.status == TTT_PLAYING &&
                                       (loser == TTT_EMPTY) == (cause == TTT_CAUSE_AGREEMENT));
        game->declared =
            loser == TTT_EMPTY ? (TttEnding){TTT_TIE, cause} : ttt_ending_lost_by(loser, cause);
    }
}

/** Writes a room's clock. */
static void write_clock(TttFields fields, const TttRoom *room, int64_t now_ms) {
    const int left_ms[] = {ttt_room_left_ms(room, TTT_X, now_ms),
                           ttt_room_left_ms(room, TTT_O, now_ms)};
    const TttRecord *game = &room->game;
    ttt_fields_add_numbers(fields, "left_ms", left_ms, TTT_PLAYER_COUNT);
    ttt_fields_add_numbers(fields, "after_ms", game->clock.after_ms, game->board.move_count);
    ttt_fields_add_flag(fields, "running", ttt_room_running(room, now_ms) != TTT_EMPTY);
}

/** Reads one. */
static void read_clock(TttFields fields, TttRoom *room, int64_t now_ms) {
    TttClock *clock = &room->game.clock;
    const int most_ms = ttt_time_control_most_ms(clock->control);
    ttt_fields_numbers(fields, "left_ms", clock->left_ms, TTT_PLAYER_COUNT, most_ms);
    ttt_fields_numbers(fields, "after_ms", clock->after_ms, room->game.board.move_count, most_ms);
    if (!ttt_fields_flag(fields, "running")) {
        ttt_room_hold(room, now_ms);
    }
}

/** Writes a proposal. */
static void write_proposal(TttFields fields, TttProposal proposal) {
    ttt_fields_add_text(fields, "of", PROPOSALS[proposal.kind]);
    ttt_fields_add_text(fields, "by", MARKS[proposal.by]);
    ttt_fields_add_flag(fields, "declined", proposal.is_declined);
}

/** Reads one, which must suit the game. */
static TttProposal read_proposal(TttFields fields, const TttRecord *game) {
    const TttProposal proposal = {
        .kind = (TttProposalKind)ttt_fields_tag(fields, "of", TTT_TAGS(PROPOSALS)),
        .by = (TttMark)ttt_fields_tag(fields, "by", TTT_TAGS(MARKS)),
        .is_declined = ttt_fields_flag(fields, "declined"),
    };
    ttt_fields_require(
        fields, ttt_proposal_refusal((TttProposal){0}, game, proposal.kind, proposal.by) == NULL);
    return proposal;
}

char *ttt_wire_write_room(const TttRoom *room, int64_t now_ms) {
    bool is_sound = false;
    const TttFields fields = ttt_fields_create(&is_sound);
    const TttRecord *game = &room->game;
    ttt_fields_add_number(fields, "version", room->version);
    ttt_fields_add_number(fields, "round", room->round);
    write_conditions(ttt_fields_add_object(fields, "conditions"), ttt_record_conditions(game));
    write_players(ttt_fields_add_object(fields, "players"), game);
    write_course(fields, game);
    if (ttt_time_control_is_on(game->clock.control)) {
        write_clock(ttt_fields_add_object(fields, "clock"), room, now_ms);
    }
    if (room->proposal.kind != TTT_PROPOSE_NOTHING) {
        write_proposal(ttt_fields_add_object(fields, "proposal"), room->proposal);
    }
    return ttt_fields_print(fields);
}

/** Reads a room. */
static void read_room(TttFields fields, TttRoom *room, int64_t now_ms) {
    ttt_room_init(room, read_conditions(ttt_fields_object(fields, "conditions")), &(TttName){0});
    room->version = ttt_fields_number(fields, "version", 1, LARGEST_COUNT);
    room->round = ttt_fields_number(fields, "round", 0, LARGEST_COUNT);
    room->turn_began_ms = now_ms;
    read_players(ttt_fields_object(fields, "players"), &room->game);
    read_course(fields, &room->game);
    if (ttt_time_control_is_on(room->game.clock.control)) {
        read_clock(ttt_fields_object(fields, "clock"), room, now_ms);
    }
    if (ttt_fields_has(fields, "proposal")) {
        room->proposal = read_proposal(ttt_fields_object(fields, "proposal"), &room->game);
    }
    const bool has_begun = room->game.board.move_count > 0 ||
                           (ttt_record_status(&room->game) != TTT_PLAYING &&
                            room->game.declared.cause != TTT_CAUSE_RESIGNATION) ||
                           room->proposal.kind != TTT_PROPOSE_NOTHING;
    ttt_fields_require(fields, ttt_room_is_full(room) || !has_begun);
}

bool ttt_wire_read_room(const char *text, TttRoom *room, int64_t now_ms) {
    bool is_sound = false;
    const TttFields fields = ttt_fields_parse(text, strlen(text), &is_sound);
    read_room(fields, room, now_ms);
    return ttt_fields_end(fields);
}

// The server's messages

char *ttt_wire_write_state(const char *room, TttRole role, TttPresence presence) {
    bool is_sound = false;
    const TttFields fields = ttt_fields_create(&is_sound);
    ttt_fields_add_text(fields, "type", REPLIES[STATE]);
    ttt_fields_add_text(fields, "you", ROLES[role]);
    const TttFields here = ttt_fields_add_object(fields, "here");
    ttt_fields_add_flag(here, ROLES[TTT_INVITER], presence.is_here[TTT_INVITER]);
    ttt_fields_add_flag(here, ROLES[TTT_GUEST], presence.is_here[TTT_GUEST]);
    ttt_fields_add_number(here, "watchers", presence.watchers);
    ttt_fields_add_json(fields, "room", room);
    return ttt_fields_print(fields);
}

/** Reads a state. */
static void read_state(TttFields fields, TttServerMessage *message, int64_t now_ms) {
    const TttFields here = ttt_fields_object(fields, "here");
    message->role = (TttRole)ttt_fields_tag(fields, "you", TTT_TAGS(ROLES));
    message->presence = (TttPresence){
        {ttt_fields_flag(here, ROLES[TTT_INVITER]), ttt_fields_flag(here, ROLES[TTT_GUEST])},
        ttt_fields_number(here, "watchers", 0, LARGEST_COUNT),
    };
    read_room(ttt_fields_object(fields, "room"), &message->room, now_ms);
    ttt_fields_require(fields, message->role == TTT_INVITER || ttt_room_is_full(&message->room));
}

char *ttt_wire_write_refusal(TttRefusal refusal) {
    bool is_sound = false;
    const TttFields fields = ttt_fields_create(&is_sound);
    ttt_fields_add_text(fields, "type", REPLIES[REFUSED]);
    ttt_fields_add_text(fields, "reason", REFUSALS[refusal]);
    return ttt_fields_print(fields);
}

bool ttt_wire_read_reply(const char *text, size_t size, TttServerMessage *message, int64_t now_ms) {
    if (size > TTT_MOST_REPLY_BYTES) {
        return false;
    }
    bool is_sound = false;
    const TttFields fields = ttt_fields_parse(text, size, &is_sound);
    message->refusal = TTT_REFUSAL_NONE;
    if (ttt_fields_tag(fields, "type", TTT_TAGS(REPLIES)) == STATE) {
        read_state(fields, message, now_ms);
    } else {
        message->refusal = (TttRefusal)ttt_fields_tag(fields, "reason", TTT_TAGS(REFUSALS));
    }
    return ttt_fields_end(fields);
}
