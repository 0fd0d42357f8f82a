/* A line is looked at before it is taken, since what it says decides how long it waits. */
#include "script.h"

#include "news.h"

enum {
    TURN_PATIENCE_MS = 2000,      /**< For the turn, of a command that does not need it. */
    PROPOSAL_PATIENCE_MS = 5000,  /**< For a proposal, of an answer that has come before it. */
    RETURN_PATIENCE_MS = 5000,    /**< For the server, of a script that is back only to leave. */
    LAST_LINE_PATIENCE_MS = 2000, /**< For another line, once the other player has had enough. */
};

/** Tells whether a line, which may be NULL, is a command. */
static bool is_command(const char *line, const char *name) {
    return line != NULL && ttt_text_is_keyword(line, name);
}

/** Tells whether the player here is to move, or to say what follows the game. */
static bool has_turn(const TttSituation *situation) {
    return situation->phase != TTT_PHASE_WAITING;
}

/** Tells whether what was said last has yet to be taken by the server, or answered by the other. */
static bool awaits_answer(const TttSituation *situation) {
    return situation->room.is_sending ||
           (ttt_proposal_is_open(situation->proposal) && !situation->is_asked);
}

/** Tells whether the room is ready for a line. One that only leaves needs no connection. */
static bool is_ready(const TttShell *shell, const TttSituation *situation, const char *line) {
    const bool needs_connection = situation->phase != TTT_PHASE_OVER && !is_command(line, "quit");
    return shell->told.has_arrived && !awaits_answer(situation) &&
           (situation->room.is_connected || !needs_connection);
}

/** Tells whether a line answers the proposal. To offer a tie too is to accept it. */
static bool is_answer(const TttSituation *situation, const char *line) {
    return is_command(line, "accept") || is_command(line, "decline") ||
           (line != NULL && ttt_reply_parse(line) != TTT_REPLY_UNCLEAR) ||
           (is_command(line, "tie") && situation->proposal.kind == TTT_PROPOSE_TIE);
}

/** Returns how long a seated player's line waits in a room that is ready, or TTT_NEVER. */
static int64_t patience_of(const TttSituation *situation, const char *line) {
    if (situation->is_asked && is_answer(situation, line)) {
        return 0;
    }
    if (is_command(line, "accept") || is_command(line, "decline")) {
        const bool is_in_vain = ttt_shell_is_turned_down(situation);
        return is_in_vain || (situation->phase == TTT_PHASE_OVER && is_command(line, "decline"))
                   ? 0
                   : PROPOSAL_PATIENCE_MS;
    }
    if (has_turn(situation)) {
        return 0;
    }
    return is_command(line, "undo") || is_command(line, "tie") || is_command(line, "resign")
               ? TURN_PATIENCE_MS
               : TTT_NEVER;
}

/** Returns when the present wait ends, which starts now unless it has already. */
static int64_t wait_end(TttScript *script, int64_t patience_ms) {
    if (!script->is_waiting) {
        script->is_waiting = true;
        script->since_ms = ttt_system_now_ms();
    }
    return patience_ms != TTT_NEVER ? script->since_ms + patience_ms : TTT_NEVER;
}

/** Tells whether a stored game has been resumed, and its server has not answered yet. */
static bool is_returning(const TttShell *shell, const TttSituation *situation) {
    return situation->room.stage == TTT_ROOM_PLAYING && !shell->told.has_arrived;
}

/** Returns when a line is to be taken, if nothing happens meanwhile; or TTT_NEVER. */
static int64_t line_due_ms(TttShell *shell, const TttSituation *situation, const char *line) {
    // The link is shown or withdrawn before any turn comes, and a watcher never has one.
    const bool is_about_link = is_command(line, "link") || is_command(line, "withdraw");
    if ((is_about_link && situation->room.is_connected) ||
        (situation->is_watched && shell->told.has_arrived)) {
        return 0;
    }
    const bool leaves = is_command(line, "quit") || (situation->phase == TTT_PHASE_OVER &&
                                                     ttt_reply_parse(line) == TTT_REPLY_NO);
    if (is_returning(shell, situation) && leaves) {
        return wait_end(&shell->script, RETURN_PATIENCE_MS);
    }
    if (!is_ready(shell, situation, line)) {
        shell->script.is_waiting = false;
        return TTT_NEVER;
    }
    return wait_end(&shell->script, patience_of(situation, line));
}

/** Returns when a script without a line is to end, if nothing happens meanwhile; or TTT_NEVER. */
static int64_t end_due_ms(TttShell *shell, const TttSituation *situation) {
    const bool is_drained = shell->console.is_drained;
    if (!shell->told.has_arrived) {
        return is_drained && is_returning(shell, situation)
                   ? wait_end(&shell->script, RETURN_PATIENCE_MS)
                   : TTT_NEVER;
    }
    if (ttt_shell_is_turned_down(situation)) {
        return wait_end(&shell->script, is_drained ? 0 : LAST_LINE_PATIENCE_MS);
    }
    const bool is_done = situation->is_watched
                             ? !ttt_series_can_go_on(ttt_session_game(shell->session))
                             : has_turn(situation) && !awaits_answer(situation);
    return is_drained && is_done ? 0 : TTT_NEVER;
}

/** Tells whether a proposal is to be declined, because the script can only go on without it. */
static bool must_decline(const TttShell *shell, const TttSituation *situation, const char *line) {
    const bool is_known = line != NULL || shell->console.is_drained;
    return situation->is_asked && !has_turn(situation) && is_known &&
           is_ready(shell, situation, NULL) && !is_answer(situation, line);
}

/** Takes the line that has waited. */
static const char *take(TttShell *shell, const TttSituation *situation) {
    const char *line = ttt_console_take(&shell->console);
    const bool wants_again =
        situation->question != NULL && line != NULL && ttt_reply_parse(line) == TTT_REPLY_YES;
    shell->script = (TttScript){.version = situation->version, .wants_again = wants_again};
    return line;
}

const char *ttt_script_next(TttShell *shell, const TttSituation *situation, const char *prompt) {
    TttConsole *console = &shell->console;
    TttScript *script = &shell->script;
    const char *line = ttt_console_peek(console);
    if (script->version != situation->version) {
        *script = (TttScript){.version = situation->version};
    }
    // Any further lines are for a game that is not to be.
    if (script->wants_again && ttt_shell_is_turned_down(situation)) {
        console->has_ended = true;
        return NULL;
    }
    if (!script->is_prompted && !situation->is_watched && has_turn(situation) &&
        is_ready(shell, situation, NULL)) {
        script->is_prompted = true;
        ttt_shell_say(shell, prompt);
    }
    if (must_decline(shell, situation, line)) {
        ttt_shell_do(shell, TTT_DO_DECLINE, 0);
        ttt_console_catch_up(console);
        return NULL;
    }
    const int64_t due_ms =
        line != NULL ? line_due_ms(shell, situation, line) : end_due_ms(shell, situation);
    if (due_ms > ttt_system_now_ms()) {
        const int64_t news_ms = ttt_news_due_ms(shell);
        ttt_console_wait_for_line(console, due_ms < news_ms ? due_ms : news_ms);
        return NULL;
    }
    console->has_ended |= line == NULL;
    return line != NULL ? take(shell, situation) : NULL;
}
