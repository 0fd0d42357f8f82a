/* The table of games, and the sentences that hold in all of them. */
#include "explain.h"

const TttCoachGame *ttt_coach_game(TttRules rules) {
    static const TttCoachGame *const games[] = {
        [TTT_GAME_CLASSIC] = &TTT_COACH_CLASSIC,   [TTT_GAME_VANISHING] = &TTT_COACH_VANISHING,
        [TTT_GAME_ULTIMATE] = &TTT_COACH_ULTIMATE, [TTT_GAME_GRAVITY] = &TTT_COACH_GRAVITY,
        [TTT_GAME_MISERE] = &TTT_COACH_MISERE,     [TTT_GAME_RENJU] = &TTT_COACH_RENJU,
    };
    return games[rules.game];
}

TttSaid ttt_explain_tactic(TttReason *reason, const TttMoveFacts *facts) {
    const TttCoachGame *game = ttt_coach_game(facts->after.rules);
    if (facts->after.status != TTT_PLAYING) {
        game->say_ending(reason, facts);
        return TTT_SAID_ALL;
    }
    return game->say_tactic(reason, facts);
}

/** Says that the player could have won at once on a cell. */
static void say_win_in_one(TttReason *reason, const TttMoveFacts *facts, int cell) {
    // TRANSLATORS: the player, then a cell.
    ttt_reason_say(reason, _("%s could have won at once with %s."), facts->player,
                   ttt_facts_cell(facts, cell).text);
    ttt_reason_light_win(reason, &facts->before, cell, facts->mark);
}

TttSaid ttt_explain_move(TttReason *reason, const TttMoveFacts *facts) {
    const TttThreats wins = ttt_tactics_threats(&facts->before, facts->mark);
    if (wins.count > 0 && ttt_board_winner(&facts->after) != facts->mark) {
        say_win_in_one(reason, facts, wins.cells[0]);
        return TTT_SAID_SOME;
    }
    const TttSaid said = ttt_explain_tactic(reason, facts);
    if (said != TTT_SAID_NOTHING) {
        return said;
    }
    ttt_coach_game(facts->after.rules)->say_quiet(reason, facts);
    return TTT_SAID_SOME;
}

void ttt_explain_outlook(TttReason *reason, const TttMoveFacts *facts, TttVerdict verdict) {
    if (verdict.value == TTT_WIN) {
        const int moves = ttt_verdict_winner_moves(verdict);
        // TRANSLATORS: the player, a number of the player's own moves, and the opponent.
        ttt_reason_say(reason,
                       ngettext("This way %s can win within %d move, whatever %s does.",
                                "This way %s can win within %d moves, whatever %s does.",
                                (unsigned long)moves),
                       facts->player, moves, facts->rival);
    } else if (verdict.value == TTT_DRAW) {
        ttt_reason_say(reason, "%s", _("If nobody makes a mistake, the game ends in a tie."));
    } else if (verdict.value == TTT_LOSS) {
        // TRANSLATORS: the opponent, then the player.
        ttt_reason_say(reason, _("%s still has a sure way to win, so %s must hope for a mistake."),
                       facts->rival, facts->player);
    } else {
        // TRANSLATORS: the player, then the score that the player can expect.
        ttt_reason_say(reason, _("The coach's best guess puts %s's chances at %d%%."),
                       facts->player, ttt_verdict_chance(verdict, TTT_PERCENT));
    }
}

void ttt_explain_trap(TttReason *reason, TttTrap trap) {
    if (trap.losing > 0) {
        // TRANSLATORS: "It" is the move just spoken of. The replies that lose, then all of them.
        ttt_reason_say(reason,
                       ngettext("It sets a trap: %d of %d replies loses.",
                                "It sets a trap: %d of %d replies lose.",
                                (unsigned long)trap.losing),
                       trap.losing, trap.replies);
    }
}

void ttt_explain_loss(TttReason *reason, const TttMoveFacts *facts, TttVerdict loss) {
    const int moves = ttt_verdict_winner_moves(loss);
    if (facts->after.status != TTT_PLAYING || facts->rival_threats.count > 0) {
        ttt_explain_tactic(reason, facts);
        return;
    }
    const TttCoachGame *game = ttt_coach_game(facts->after.rules);
    if (game->say_flaw == NULL || game->say_flaw(reason, facts) != TTT_SAID_ALL) {
        // TRANSLATORS: a cell, the opponent, a number of the opponent's moves, and the player.
        ttt_reason_say(reason,
                       ngettext("After %s, %s can win within %d move, whatever %s does.",
                                "After %s, %s can win within %d moves, whatever %s does.",
                                (unsigned long)moves),
                       facts->name.text, facts->rival, moves, facts->player);
    }
}
