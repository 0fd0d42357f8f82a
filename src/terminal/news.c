/* Compares the situation with what has been told of it, and tells the difference. */
#include "news.h"

#include <string.h>

#include "link.h"
#include "ttt/room/invitation.h"

/** How long an invitation waits before it says what to check. */
enum { ADVICE_AFTER_MS = 30000 };

/** Tells whether there is a link that this device should hand on, and has not shown yet. */
static bool has_new_link(const TttTold *told, const TttRoomView *room) {
    return room->is_connected && (!told->knows_link || room->is_host) &&
           strcmp(ttt_invitation_link(room->invitation).text, told->link.text) != 0;
}

/** Tells whether the server has been heard to have both players, and that has not been told. */
static bool has_arrival(const TttTold *told, const TttRoomView *room) {
    return !told->has_arrived && room->stage == TTT_ROOM_PLAYING && room->is_connected;
}

/** Tells whether the status has changed. Once another game is declined, people are bound to go. */
static bool has_new_status(const TttTold *told, const TttSituation *situation) {
    return strcmp(situation->room.status.text, told->status.text) != 0 &&
           !(told->has_arrived && ttt_shell_is_turned_down(situation));
}

/** Tells whether a proposal is not the one that was told. */
static bool has_new_proposal(const TttTold *told, TttProposal proposal) {
    return proposal.kind != told->proposal.kind || proposal.by != told->proposal.by ||
           proposal.is_declined != told->proposal.is_declined;
}

int64_t ttt_news_due_ms(const TttShell *shell) {
    const TttTold *told = &shell->told;
    return told->owes_advice ? told->invited_ms + ADVICE_AFTER_MS : TTT_NEVER;
}

/** Prints the link. */
static void tell_link(TttShell *shell, const TttRoomView *room) {
    TttTold *told = &shell->told;
    told->link = ttt_invitation_link(room->invitation);
    told->owes_advice = told->has_invited = room->stage == TTT_ROOM_INVITING;
    told->invited_ms = ttt_system_now_ms();
    if (told->has_invited) {
        ttt_link_print_code(shell->console.output, room);
    }
    ttt_shell_say(shell, told->has_invited ? _("Send your friend this link:")
                                           : _("This is the link to the game:"));
    ttt_link_print(shell->console.output, room);
}

/** Says who plays whom. */
static void tell_players(TttShell *shell) {
    const TttRecord *game = ttt_session_own_game(shell->session);
    const TttNames names = ttt_record_names(game);
    const TttMark own = ttt_record_person_mark(game, TTT_X);
    shell->told.lineage = game->lineage;
    if (own == TTT_EMPTY) {
        const char *format = _("You are watching %s (X) and %s (O).");
        ttt_shell_say(shell, ttt_text(format, names.of[TTT_X], names.of[TTT_O]).text);
    } else {
        // TRANSLATORS: the player here, X or O, and the player on another device.
        const char *format = _("You are %s (%c), and play against %s.");
        const char *other = names.of[ttt_mark_other(own)];
        ttt_shell_say(shell, ttt_text(format, names.of[own], ttt_mark_letter(own), other).text);
    }
}

/** Introduces the room's game, and the friend who was waited for. */
static void tell_arrival(TttShell *shell) {
    TttTold *told = &shell->told;
    const TttRecord *game = ttt_session_own_game(shell->session);
    told->has_arrived = true;
    told->owes_advice = false;
    if (told->has_invited) {
        const char *guest = ttt_record_names(game).of[TTT_O];
        ttt_shell_say(shell, ttt_text(_("%s has joined."), guest).text);
    }
    tell_players(shell);
    ttt_shell_introduce_game(shell);
    shell->must_show = true;
}

/** Says what is being waited for, and what is no longer. */
static void tell_status(TttShell *shell, const TttRoomView *room) {
    TttTold *told = &shell->told;
    if (room->is_connected) {
        const char *absent = room->absent != NULL ? room->absent : "";
        ttt_shell_note(shell, told->is_cut_off ? _("Connected again.") : "");
        if (told->absent.text[0] != '\0' && strcmp(told->absent.text, absent) != 0) {
            // TRANSLATORS: a player on another device, who was away.
            ttt_shell_say(shell, ttt_text(_("%s is back."), told->absent.text).text);
        }
        ttt_text_copy(told->absent.text, sizeof told->absent.text, absent);
    }
    told->is_cut_off = !room->is_connected && room->stage != TTT_ROOM_OPENING;
    told->status = room->status;
    ttt_shell_note(shell, room->status.text);
}

/** Says what has ended an open proposal in a room, unless the game's ending shows it. */
static void tell_answer(const TttShell *shell, const TttSituation *situation) {
    const TttTold *told = &shell->told;
    const TttRecord *game = ttt_session_game(shell->session);
    if (!ttt_proposal_is_open(told->proposal) || situation->proposal.kind != TTT_PROPOSE_NOTHING ||
        situation->ending.status != TTT_PLAYING || situation->exercise.kind != TTT_NO_EXERCISE ||
        game->lineage != told->lineage) {
        return;
    }
    // A choice in Swap2 is made, and taken back, without a mark.
    const int gained = game->board.move_count - told->move_count;
    const bool is_undone =
        gained < 0 || (gained == 0 && ttt_record_last_choice(game) == TTT_SWAP2_UNDECIDED);
    ttt_shell_say(shell, is_undone ? _("The move is taken back.") : _("The game goes on instead."));
}

void ttt_news_tell_events(TttShell *shell, const TttSituation *situation) {
    TttTold *told = &shell->told;
    const TttRoomView *room = &situation->room;
    if (room->stage == TTT_NO_ROOM) {
        ttt_shell_note(shell, told->is_in_room ? _("You have left the game on two devices.") : "");
        *told = (TttTold){.proposal = told->proposal};
        return;
    }
    told->is_in_room = true;
    if (has_new_link(told, room)) {
        tell_link(shell, room);
    }
    if (has_new_status(told, situation)) {
        tell_status(shell, room);
    }
    if (has_arrival(told, room)) {
        tell_arrival(shell);
    }
    tell_answer(shell, situation);
    if (told->has_arrived && ttt_session_own_game(shell->session)->lineage != told->lineage) {
        ttt_shell_say(shell, _("The next game begins."));
        tell_players(shell);
        told->proposal = (TttProposal){0};
    }
    if (situation->proposal.kind == TTT_PROPOSE_NOTHING) {
        told->proposal = situation->proposal;
    }
    if (ttt_news_due_ms(shell) <= ttt_system_now_ms()) {
        told->owes_advice = false;
        ttt_shell_say(shell, room->advice);
    }
}

void ttt_news_tell_proposal(TttShell *shell, const TttSituation *situation) {
    TttTold *told = &shell->told;
    told->move_count = ttt_session_game(shell->session)->board.move_count;
    if (has_new_proposal(told, situation->proposal)) {
        told->proposal = situation->proposal;
        ttt_shell_note(shell, situation->proposal_news.text);
        if (situation->is_asked && situation->question == NULL) {
            ttt_shell_say(shell, _("Type accept or decline."));
        }
    }
}

bool ttt_news_has_board(const TttShell *shell, const TttSituation *situation) {
    const bool is_stand_in = situation->room.stage != TTT_NO_ROOM && !shell->told.has_arrived &&
                             situation->exercise.kind == TTT_NO_EXERCISE;
    return situation->version != shell->shown_version && !is_stand_in;
}

/** Tells whether a shell has something to show. The study stays as it is while a game moves on. */
static bool has_news(const void *context) {
    const TttShell *shell = context;
    const TttTold *told = &shell->told;
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttRoomView *room = &situation.room;
    return (shell->study != NULL ? !ttt_situation_allows(&situation, TTT_DO_REVIEW)
                                 : ttt_news_has_board(shell, &situation)) ||
           room->stage == TTT_ROOM_FAILED || has_new_link(told, room) || has_arrival(told, room) ||
           has_new_status(told, &situation) || has_new_proposal(told, situation.proposal) ||
           ttt_news_due_ms(shell) <= ttt_system_now_ms();
}

const char *ttt_news_ask(TttShell *shell, const char *prompt) {
    const TttInterest interest = {has_news, shell, ttt_news_due_ms(shell)};
    return ttt_console_ask_unless(&shell->console, prompt, interest);
}
