/* Carries out commands, and reads the typed ones. Whether one is allowed is the situation's word.
 */
#include "ttt/session/command.h"

#include <string.h>

#include "practice.h"
#include "review.h"
#include "room_view.h"
#include "session.h"
#include "tally.h"
#include "ttt/coach/lesson.h"
#include "ttt/core/cell.h"
#include "ttt/core/reader.h"
#include "ttt/store/seats.h"

enum { NO_CHOICE = -1 };

/** How each choice of Swap2 is typed, in every language. They go in the order of TttSwap2Choice. */
static const char *const CHOICE_WORDS[TTT_MOST_CHOICES][5] = {
    {"1", "x", "take x"},
    {"2", "o", "take o"},
    {"3", "two", "more", "add", "place two more"},
};

/** Carries out a legal action for the person whose turn it is. */
static void act(TttSession *session, TttAction action) {
    ttt_timeline_act(ttt_session_timeline(session), action);
    ttt_session_follow_change(session, true);
}

/** Takes back the last thing that a person did. */
static void undo(TttSession *session) {
    ttt_timeline_undo(ttt_session_timeline(session));
    ttt_session_follow_change(session, false);
}

/** Puts that back, with the computer's reply. A puzzle judges each move afresh, so not its. */
static void redo(TttSession *session) {
    TttTimeline *timeline = ttt_session_timeline(session);
    const bool takes_reply = session->exercise.shown.kind != TTT_EXERCISE_PUZZLE;
    do {
        ttt_timeline_redo(timeline);
    } while (takes_reply && ttt_timeline_can_redo(timeline) &&
             ttt_record_awaits_other(&timeline->record));
    ttt_session_follow_change(session, false);
}

/** Gives the game up for the person to move, or for the only person. */
static void resign(TttSession *session) {
    const TttRecord *game = &session->game.record;
    const TttMark loser = ttt_record_person_mark(game, ttt_record_actor(game));
    ttt_timeline_declare(&session->game, ttt_ending_lost_by(loser, TTT_CAUSE_RESIGNATION));
    ttt_session_follow_change(session, true);
}

/** Starts the next game, another puzzle, the next position, or the same exercise again. */
static void play_again(TttSession *session) {
    const TttExercise *exercise = &session->exercise.shown;
    if (exercise->kind == TTT_NO_EXERCISE) {
        ttt_session_start_next_game(session);
    } else if (exercise->kind == TTT_EXERCISE_PUZZLE) {
        ttt_session_start_puzzle(session, ttt_session_game(session)->board.rules, exercise->win_in,
                                 ttt_session_person(session).text);
    } else if (exercise->kind == TTT_EXERCISE_LESSON) {
        ttt_session_practise_next(session);
    } else {
        ttt_timeline_undo_all(&session->exercise.timeline);
        ttt_session_follow_change(session, false);
    }
}

/** Starts a game against the level that is on offer. */
static void play_next_level(TttSession *session) {
    const TttRecord *game = &session->game.record;
    TttPlayer players[TTT_PLAYER_COUNT] = {game->players[TTT_X], game->players[TTT_O]};
    players[ttt_player_has_level(&players[TTT_X]) ? TTT_X : TTT_O].level =
        session->offer.next_level;
    ttt_session_start(session, ttt_record_conditions(game), players);
}

/** Offers a tie for the person to move at this device, or answers that for the other. */
static void negotiate(TttSession *session, TttCommandKind kind) {
    if (kind == TTT_DO_TIE) {
        session->proposal =
            (TttProposal){TTT_PROPOSE_TIE, ttt_record_actor(&session->game.record), false};
    } else if (kind == TTT_DO_DECLINE) {
        session->proposal.is_declined = true;
    } else {
        ttt_timeline_declare(&session->game, (TttEnding){TTT_TIE, TTT_CAUSE_AGREEMENT});
        ttt_session_follow_change(session, true);
    }
}

/** Leaves a room that nobody else has come to, and keeps nothing of it. */
static void uninvite(TttSession *session) {
    const int64_t id = session->game.record.id;
    TttClient *client = &session->remote.client;
    if (client->phase == TTT_CLIENT_CONNECTED) {
        ttt_client_act(client, TTT_ACT_WITHDRAW, 0, session->now_ms);
    }
    ttt_session_abandon(session);
    if (session->store != NULL) {
        ttt_store_delete_seat(session->store, &session->remote.seat);
        if (id != 0) {
            ttt_store_delete_game(session->store, id);
        }
    }
}

/** Carries out a command that steers the computer or asks the coach, and changes no board. */
static void steer(TttSession *session, TttCommandKind kind) {
    TttCoaching *coaching = &session->coaching;
    if (kind == TTT_DO_PAUSE || kind == TTT_DO_STEP) {
        ttt_computer_pause(&session->computer);
        session->computer.is_stepping = kind == TTT_DO_STEP;
    } else if (kind == TTT_DO_GO_ON) {
        session->computer.is_paused = false;
    } else if (kind == TTT_DO_HINT && coaching->hint_progress == TTT_NOT_ASKED) {
        ttt_session_ask(session, TTT_JOB_HINT);
        ttt_tally_hint(session->store, &session->exercise);
    } else if (kind == TTT_DO_SHOW_WIN) {
        ttt_session_ask(session, TTT_JOB_WIN);
    } else if (kind == TTT_DO_SHOW_VALUES) {
        coaching->shows_values = true;
    } else if (kind == TTT_DO_HIDE_VALUES) {
        ttt_coaching_hide_values(coaching);
    } else if (kind == TTT_DO_REVIEW && !ttt_session_recall_review(session)) {
        ttt_session_ask(session, TTT_JOB_REVIEW);
    } else if (kind == TTT_DO_STOP_REVIEW) {
        ttt_reviewing_stop(&session->reviewing);
    }
    ttt_session_think(session);
}

/** Starts an exercise at one of the game's moves, or leaves the exercise. */
static void switch_exercise(TttSession *session, TttCommand command) {
    if (command.kind == TTT_DO_RETRY) {
        ttt_session_start_retry(session, command.argument);
    } else if (command.kind == TTT_DO_LESSON) {
        ttt_session_start_lesson(session, command.argument);
    } else {
        ttt_session_leave_exercise(session);
    }
}

/** Carries out a command that is allowed. */
static void obey(TttSession *session, TttCommand command) {
    switch (command.kind) {
    case TTT_DO_PLAY:
        act(session, (TttAction){.cell = command.argument});
        break;
    case TTT_DO_CHOOSE:
        act(session, (TttAction){.choice = (TttSwap2Choice)(TTT_SWAP2_TAKE_X + command.argument)});
        break;
    case TTT_DO_UNDO:
        undo(session);
        break;
    case TTT_DO_REDO:
        redo(session);
        break;
    case TTT_DO_RESIGN:
        resign(session);
        break;
    case TTT_DO_TIE:
    case TTT_DO_ACCEPT:
    case TTT_DO_DECLINE:
        negotiate(session, command.kind);
        break;
    case TTT_DO_UNINVITE:
        uninvite(session);
        break;
    case TTT_DO_AGAIN:
        play_again(session);
        break;
    case TTT_DO_NEXT_LEVEL:
        play_next_level(session);
        break;
    case TTT_DO_RETRY:
    case TTT_DO_LESSON:
    case TTT_DO_LEAVE:
        switch_exercise(session, command);
        break;
    default:
        steer(session, command.kind);
    }
}

/** Says why a command cannot be carried out; or returns an empty text. */
static TttText refusal_of(const TttSession *session, TttCommand command) {
    const TttSituation situation = ttt_session_situation(session);
    const TttBoard *board = &ttt_session_game(session)->board;
    const int argument = command.argument;
    if (!ttt_situation_allows(&situation, command.kind)) {
        return ttt_text("%s", situation.refusals[command.kind]);
    }
    if (command.kind == TTT_DO_PLAY && !ttt_board_can_play(board, argument)) {
        return ttt_cell_refusal(board, argument);
    }
    if (command.kind == TTT_DO_CHOOSE && (argument < 0 || argument >= situation.choice_count)) {
        return ttt_text("%s", situation.refusals[TTT_DO_PLAY]);
    }
    const int move_count = session->game.record.board.move_count;
    const bool names_move = command.kind == TTT_DO_RETRY || command.kind == TTT_DO_LESSON;
    if (names_move && (argument < 0 || argument >= move_count)) {
        return ttt_text("%s", _("The game has no such move."));
    }
    const TttReview *review = &session->reviewing.review;
    if (command.kind == TTT_DO_LESSON &&
        !(review->is_judged[argument] && ttt_lesson_can_be_set(&review->moves[argument]))) {
        return ttt_text("%s", _("The review has found no better move there."));
    }
    return (TttText){0};
}

bool ttt_session_do(TttSession *session, TttCommand command, TttText *why) {
    const TttText refusal = refusal_of(session, command);
    const bool is_allowed = refusal.text[0] == '\0';
    TttAct sent = {0};
    if (is_allowed && ttt_session_is_in_room(session) && ttt_room_view_act_for(command, &sent)) {
        ttt_client_act(&session->remote.client, sent.kind, sent.argument, session->now_ms);
    } else if (is_allowed) {
        obey(session, command);
    } else if (why != NULL) {
        *why = refusal;
    }
    return is_allowed;
}

/** Reads a typed choice of Swap2. Returns its place among the choices, or NO_CHOICE. */
static int find_choice(const char *entry) {
    TttText copy = ttt_text("%s", entry);
    const char *typed = ttt_reader_trim(copy.text);
    for (int choice = 0; choice < TTT_MOST_CHOICES; choice++) {
        const char *const *words = CHOICE_WORDS[choice];
        for (int index = 0; index < TTT_COUNT(CHOICE_WORDS[0]) && words[index] != NULL; index++) {
            if (ttt_text_is_keyword(typed, words[index])) {
                return choice;
            }
        }
    }
    return NO_CHOICE;
}

bool ttt_session_enter(TttSession *session, const char *entry, TttText *why) {
    const TttPhase phase = ttt_session_situation(session).phase;
    const TttBoard *board = &ttt_session_game(session)->board;
    int cell = TTT_NO_CELL;
    if (phase == TTT_PHASE_CHOICE) {
        return ttt_session_do(session, (TttCommand){TTT_DO_CHOOSE, find_choice(entry)}, why);
    }
    if (phase == TTT_PHASE_MOVE && ttt_cell_parse(board, entry, &cell) != TTT_CELL_OK) {
        *why = ttt_cell_explain(board, entry);
        return false;
    }
    return ttt_session_do(session, (TttCommand){TTT_DO_PLAY, cell}, why);
}

/** Tells whether a word is one of two, in any letter case. */
static bool is_either(const TttName *folded, const char *first, const char *second) {
    return strcmp(folded->text, ttt_name_fold(first).text) == 0 ||
           strcmp(folded->text, ttt_name_fold(second).text) == 0;
}

TttReply ttt_reply_parse(const char *entry) {
    TttText copy = ttt_text("%s", entry);
    const TttName word = ttt_name_fold(ttt_reader_trim(copy.text));
    // English comes first, so that y and n mean the same in every language.
    if (is_either(&word, "y", "yes")) {
        return TTT_REPLY_YES;
    }
    // TRANSLATORS: the answer "no" to a question, typed as one letter and in full.
    if (is_either(&word, "n", "no") || is_either(&word, _("n"), _("no"))) {
        return TTT_REPLY_NO;
    }
    // TRANSLATORS: the answer "yes" to a question, typed as one letter and in full.
    return is_either(&word, _("y"), _("yes")) ? TTT_REPLY_YES : TTT_REPLY_UNCLEAR;
}
