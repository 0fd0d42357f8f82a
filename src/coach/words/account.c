/* The table of games, and the sentences that hold in all of them. */
#include "account.h"

#include <math.h>

#include "games/games.h"

const TttPhrasebook *ttt_phrasebook(TttRules rules) {
    static const TttPhrasebook *const books[] = {
        [TTT_GAME_CLASSIC] = &TTT_CLASSIC_PHRASES,   [TTT_GAME_VANISHING] = &TTT_VANISHING_PHRASES,
        [TTT_GAME_ULTIMATE] = &TTT_ULTIMATE_PHRASES, [TTT_GAME_GRAVITY] = &TTT_GRAVITY_PHRASES,
        [TTT_GAME_MISERE] = &TTT_MISERE_PHRASES,     [TTT_GAME_RENJU] = &TTT_RENJU_PHRASES,
    };
    return books[rules.game];
}

TttSaid ttt_account_tactic(TttReason *reason, const TttTopic *topic) {
    const TttPhrasebook *book = ttt_phrasebook(topic->after.rules);
    if (topic->after.status != TTT_PLAYING) {
        book->say_ending(reason, topic);
        return TTT_SAID_ALL;
    }
    return book->say_tactic(reason, topic);
}

void ttt_account_win_in_one(TttReason *reason, const TttTopic *topic, int cell) {
    // TRANSLATORS: the player, then a cell.
    ttt_reason_say(reason, _("%s could have won at once with %s."), topic->player,
                   ttt_topic_cell(topic, cell).text);
    ttt_reason_light_win(reason, topic->before, cell, topic->mark);
}

TttSaid ttt_account_deed(TttReason *reason, const TttTopic *topic) {
    const TttThreats wins = ttt_tactics_threats(topic->before, topic->mark);
    if (wins.count > 0 && ttt_board_winner(&topic->after) != topic->mark) {
        ttt_account_win_in_one(reason, topic, wins.cells[0]);
        return TTT_SAID_SOME;
    }
    const TttSaid said = ttt_account_tactic(reason, topic);
    if (said != TTT_SAID_NOTHING) {
        return said;
    }
    ttt_phrasebook(topic->after.rules)->say_quiet(reason, topic);
    return TTT_SAID_SOME;
}

int ttt_account_percent(TttVerdict verdict) {
    const double percent = round(100 * ttt_verdict_chance(verdict));
    return (int)(verdict.value == TTT_UNKNOWN ? fmin(fmax(percent, 1), 99) : percent);
}

void ttt_account_outlook(TttReason *reason, const TttTopic *topic, TttVerdict verdict) {
    if (verdict.value == TTT_WIN) {
        const int moves = ttt_verdict_winner_moves(verdict);
        // TRANSLATORS: the player, a number of the player's own moves, and the opponent.
        ttt_reason_say(reason,
                       ngettext("This way %s can win within %d move, whatever %s does.",
                                "This way %s can win within %d moves, whatever %s does.",
                                (unsigned long)moves),
                       topic->player, moves, topic->rival);
    } else if (verdict.value == TTT_DRAW) {
        ttt_reason_say(reason, "%s", _("If nobody makes a mistake, the game ends in a tie."));
    } else if (verdict.value == TTT_LOSS) {
        // TRANSLATORS: the opponent, then the player.
        ttt_reason_say(reason, _("%s still has a sure way to win, so %s must hope for a mistake."),
                       topic->rival, topic->player);
    } else {
        // TRANSLATORS: the player, then the score that the player can expect.
        ttt_reason_say(reason, _("The coach's best guess puts %s's chances at %d%%."),
                       topic->player, ttt_account_percent(verdict));
    }
}

/** Says what the rival's reply does, if that matters. */
static void say_reply(TttReason *reason, const TttTopic *topic, const TttReviewedMove *move) {
    TttTopic reply = {0};
    ttt_topic_init(&reply, &topic->after, move->reply, topic->names);
    reply.is_aside = true;
    reply.purpose = move->reply_purpose;
    if (move->after.value == TTT_LOSS && move->variation.length > 0 &&
        move->variation.moves[0] == move->reply) {
        reply.sequel = move->variation.moves + 1;
        reply.sequel_length = move->variation.length - 1;
    }
    TttReason more = {0};
    ttt_account_deed(&more, &reply);
    ttt_reason_append(reason, &more);
}

/** Says how soon the rival wins after a losing move, and how. */
static void say_defeat(TttReason *reason, const TttTopic *topic, const TttReviewedMove *move) {
    const int moves = ttt_verdict_winner_moves(move->after);
    if (!ttt_board_can_play(&topic->after, move->reply)) {
        // TRANSLATORS: a cell, the opponent, a number of the opponent's moves, and the player.
        ttt_reason_say(reason,
                       ngettext("After %s, %s can win within %d move, whatever %s does.",
                                "After %s, %s can win within %d moves, whatever %s does.",
                                (unsigned long)moves),
                       topic->name.text, topic->rival, moves, topic->player);
        return;
    }
    // TRANSLATORS: a cell, the opponent, a number of the opponent's moves, and another cell.
    ttt_reason_say(reason,
                   ngettext("After %s, %s can force a win within %d move, starting with %s.",
                            "After %s, %s can force a win within %d moves, starting with %s.",
                            (unsigned long)moves),
                   topic->name.text, topic->rival, moves, ttt_topic_cell(topic, move->reply).text);
    say_reply(reason, topic, move);
}

/** Says how far the estimate falls with a move, and what the rival does next. */
static void say_decline(TttReason *reason, const TttTopic *topic, const TttReviewedMove *move) {
    // TRANSLATORS: a cell, the player, and the player's chances before and after the move.
    ttt_reason_say(reason, _("By the coach's estimate, %s lowers %s's chances from %d%% to %d%%."),
                   topic->name.text, topic->player, ttt_account_percent(move->before),
                   ttt_account_percent(move->after));
    if (topic->threats.count == 1 && topic->threats.cells[0] == move->reply) {
        // TRANSLATORS: the opponent, then a cell.
        ttt_reason_say(reason, _("%s simply blocks at %s, and the threat is used up."),
                       topic->rival, ttt_topic_cell(topic, move->reply).text);
        ttt_reason_light_win(reason, &topic->after, move->reply, topic->mark);
    } else if (ttt_board_can_play(&topic->after, move->reply)) {
        // TRANSLATORS: the opponent, then a cell.
        ttt_reason_say(reason, _("%s can answer with %s."), topic->rival,
                       ttt_topic_cell(topic, move->reply).text);
        say_reply(reason, topic, move);
    }
}

void ttt_account_fault(TttReason *reason, const TttTopic *topic, const TttReviewedMove *move) {
    const TttPhrasebook *book = ttt_phrasebook(topic->after.rules);
    if (topic->after.status != TTT_PLAYING || topic->dangers.count > 0) {
        ttt_account_tactic(reason, topic);
    } else if (book->say_flaw != NULL && book->say_flaw(reason, topic) == TTT_SAID_ALL) {
        return;
    } else if (move->after.value == TTT_LOSS) {
        say_defeat(reason, topic, move);
    } else if (move->after.value == TTT_DRAW && move->before.value == TTT_WIN) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s lets the win slip: now %s can hold on for a tie."),
                       topic->name.text, topic->rival);
    } else {
        say_decline(reason, topic, move);
    }
}
