/* Enters a room under a name, and leaves one so that the other player is not kept waiting. */
#include "visit.h"

#include "link.h"
#include "setup.h"

void ttt_visit_begin(TttShell *shell) {
    TttLaunch *launch = &shell->launch;
    const bool joins = launch->joins;
    TttName name = launch->name;
    TttText why = {0};
    launch->invites = launch->joins = false;
    if (joins && name.text[0] == '\0') {
        name = ttt_online_own_name(launch->store, &launch->invitation);
    }
    if (name.text[0] == '\0' && !ttt_setup_ask_own_name(&shell->console, &name)) {
        return;
    }
    ttt_visit_decline_more(shell);
    const bool has_entered =
        joins ? ttt_session_join(shell->session, &launch->invitation, name.text, &why)
              : ttt_session_invite(shell->session, ttt_launch_conditions(launch), name.text,
                                   &launch->venue, &why);
    if (!has_entered) {
        ttt_shell_fail(shell, why.text);
    }
    shell->told = (TttTold){.knows_link = joins};
    shell->asked_ms = ttt_system_now_ms();
    ttt_console_catch_up(&shell->console);
}

bool ttt_visit_may_leave(const TttShell *shell) {
    const TttSituation situation = ttt_session_situation(shell->session);
    const TttRecord *game = ttt_session_own_game(shell->session);
    const bool can_withdraw = ttt_situation_allows(&situation, TTT_DO_UNINVITE);
    // Nobody is held in a game whose server does not answer.
    if (situation.room.stage == TTT_NO_ROOM || ttt_record_status(game) != TTT_PLAYING ||
        ttt_record_person_mark(game, TTT_X) == TTT_EMPTY ||
        (!situation.room.is_connected && !can_withdraw)) {
        return true;
    }
    ttt_shell_say(shell, can_withdraw
                             ? _("Your invitation is still open. Type withdraw first.")
                             : _("Your game on two devices is not over. Play on, resign, or quit "
                                 "and come back with --resume."));
    return false;
}

void ttt_visit_decline_more(TttShell *shell) {
    if (ttt_session_situation(shell->session).room.stage == TTT_NO_ROOM) {
        return;
    }
    ttt_shell_leave_exercise(shell);
    ttt_console_deliver(&shell->console);
    // It is refused if somebody has said no already.
    if (ttt_session_situation(shell->session).phase == TTT_PHASE_OVER &&
        ttt_session_do(shell->session, (TttCommand){.kind = TTT_DO_DECLINE}, NULL)) {
        ttt_console_deliver(&shell->console);
    }
}

void ttt_visit_end(TttShell *shell) {
    // Whoever quits between the games of a match can come back to it.
    if (shell->has_had_enough || shell->console.is_drained ||
        !ttt_series_can_go_on(ttt_session_own_game(shell->session))) {
        ttt_visit_decline_more(shell);
    } else {
        ttt_console_deliver(&shell->console);
    }
    const TttSituation situation = ttt_session_situation(shell->session);
    if (situation.room.is_sending && situation.phase != TTT_PHASE_OVER) {
        ttt_shell_say(
            shell,
            _("What you typed last may not have reached the server. Check it when you come back."));
    }
    if (situation.room.is_awaited && situation.phase == TTT_PHASE_OVER) {
        ttt_shell_say(shell, _("Your friend has not heard the result. So that they can, come back "
                               "with --join and this link:"));
        ttt_link_print(shell->console.output, &situation.room);
    }
}
