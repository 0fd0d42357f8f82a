/* A review in words. Nothing here searches: it reads the verdicts and the board. */
#include "ttt/coach/review.h"

#include "reason.h"

const char *ttt_grade_label(TttMoveGrade grade) {
    static const char *const labels[] = {
        [TTT_MOVE_UNPROVEN] = N_("No verdict"),       [TTT_MOVE_SOUND] = N_("Good move"),
        [TTT_MOVE_TOO_LATE] = N_("Already lost"),     [TTT_MOVE_DOUBTFUL] = N_("Looks weak"),
        [TTT_MOVE_MISSED_WIN] = N_("Missed win"),     [TTT_MOVE_LOSING] = N_("Losing move"),
        [TTT_MOVE_OVERLOOKED] = N_("Overlooked win"),
    };
    return _(labels[grade]);
}

/** Speaks of the fork that a move allows, if it does. Returns whether it did. */
static bool say_fork_allowed(TttReason *reason, const TttTopic *topic) {
    const int fork = ttt_tactics_find_fork(&topic->after, topic->rival_mark);
    if (fork == TTT_NO_CELL) {
        return false;
    }
    const TttBoard forked = ttt_tactics_after(&topic->after, fork);
    const TttThreats threats = ttt_tactics_threats(&forked, topic->rival_mark);
    // TRANSLATORS: a cell, the opponent, the opponent's reply, and two cells that would win.
    ttt_reason_say(reason, _("%s lets %s make a fork at %s, with two ways to win: %s and %s."),
                   topic->name.text, topic->rival, ttt_topic_cell(topic, fork).text,
                   ttt_topic_cell(topic, threats.cells[0]).text,
                   ttt_topic_cell(topic, threats.cells[1]).text);
    ttt_reason_light_fork(reason, &topic->after, fork, topic->rival_mark);
    return true;
}

/** Speaks of the trap that a move allows, if it does. Returns whether it did. */
static bool say_trap_allowed(TttReason *reason, const TttTopic *topic) {
    const TttTrap trap = ttt_tactics_find_trap(&topic->after);
    if (trap.fork == TTT_NO_CELL) {
        return false;
    }
    // TRANSLATORS: a cell, the opponent, a cell, the player, and two more cells.
    ttt_reason_say(reason, _("%s lets %s play %s, make %s block at %s, and then fork at %s."),
                   topic->name.text, topic->rival, ttt_topic_cell(topic, trap.threat).text,
                   topic->player, ttt_topic_cell(topic, trap.block).text,
                   ttt_topic_cell(topic, trap.fork).text);
    TttBoard sprung = ttt_tactics_after(&topic->after, trap.threat);
    ttt_reason_light_win(reason, &sprung, trap.block, topic->rival_mark);
    ttt_board_play(&sprung, trap.block);
    ttt_reason_light_fork(reason, &sprung, trap.fork, topic->rival_mark);
    return true;
}

/** Says how the rival wins after a losing move: move by move, if that takes three or fewer. */
static void say_punishment(TttReason *reason, const TttTopic *topic, TttVerdict after) {
    if (topic->dangers.count > 0) {
        ttt_reason_say_deed(reason, topic);
        return;
    }
    if (say_fork_allowed(reason, topic) || say_trap_allowed(reason, topic)) {
        return;
    }
    const int moves = ttt_verdict_winner_moves(after);
    // TRANSLATORS: a cell, the opponent, a number of the opponent's moves, and the player.
    ttt_reason_say(reason,
                   ngettext("After %s, %s can win within %d move, whatever %s does.",
                            "After %s, %s can win within %d moves, whatever %s does.",
                            (unsigned long)moves),
                   topic->name.text, topic->rival, moves, topic->player);
}

/** Says how another move would have won. */
static void say_lost_chance(TttReason *reason, const TttTopic *better, TttVerdict before) {
    if (better->after.status != TTT_PLAYING) {
        // TRANSLATORS: the player, then a cell.
        ttt_reason_say(reason, _("%s could have won at once with %s."), better->player,
                       better->name.text);
        ttt_reason_light_win(reason, better->before, better->cell, better->mark);
    } else if (better->threats.count >= TTT_FORK_THREATS) {
        // TRANSLATORS: the player, a cell, and two cells that would win.
        ttt_reason_say(reason,
                       _("%s could have won with a fork at %s, threatening both %s and %s."),
                       better->player, better->name.text,
                       ttt_topic_cell(better, better->threats.cells[0]).text,
                       ttt_topic_cell(better, better->threats.cells[1]).text);
        ttt_reason_light_fork(reason, better->before, better->cell, better->mark);
    } else {
        const int moves = ttt_verdict_winner_moves(before);
        // TRANSLATORS: the player, a number of the player's own moves, and a cell.
        ttt_reason_say(reason,
                       ngettext("%s could have won within %d move, starting with %s.",
                                "%s could have won within %d moves, starting with %s.",
                                (unsigned long)moves),
                       better->player, moves, better->name.text);
    }
}

/** Names the move to play instead of a mistake, and promises no more of it than is proven. */
static void say_better(TttReason *reason, const TttTopic *better, TttVerdict before) {
    if (before.value == TTT_WIN) {
        say_lost_chance(reason, better, before);
    } else if (before.value == TTT_DRAW) {
        // TRANSLATORS: a cell, then the player.
        ttt_reason_say(reason, _("With %s instead, %s could have held on for a tie."),
                       better->name.text, better->player);
    } else {
        // TRANSLATORS: the player, then a cell.
        ttt_reason_say(reason, _("A better try for %s may be %s."), better->player,
                       better->name.text);
    }
}

/** Says what is wrong with a mistake. */
static void say_fault(TttReason *reason, const TttTopic *topic, const TttReviewedMove *move) {
    if (move->grade == TTT_MOVE_LOSING) {
        say_punishment(reason, topic, move->after);
    } else if (move->grade == TTT_MOVE_MISSED_WIN) {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s lets the win slip: now %s can hold on for a tie."),
                       topic->name.text, topic->rival);
    } else {
        // TRANSLATORS: a cell, then the opponent.
        ttt_reason_say(reason, _("%s seems to help %s, but that is a guess."), topic->name.text,
                       topic->rival);
    }
}

/** Speaks of a move that is no mistake. */
static void say_merit(TttReason *reason, const TttTopic *topic, const TttReviewedMove *move) {
    const TttThreats wins = ttt_tactics_threats(topic->before, topic->mark);
    if (wins.count > 0 && topic->after.status == TTT_PLAYING) {
        // TRANSLATORS: the cell played, the player, and another cell.
        ttt_reason_say(reason, _("Instead of %s, %s could have won at once with %s."),
                       topic->name.text, topic->player, ttt_topic_cell(topic, wins.cells[0]).text);
        ttt_reason_light_win(reason, topic->before, wins.cells[0], topic->mark);
        ttt_reason_say_outlook(reason, topic, move->after);
    } else if (!ttt_reason_say_deed(reason, topic) && move->after.value != TTT_DRAW) {
        ttt_reason_say_outlook(reason, topic, move->after);
    }
}

TttReason ttt_review_explain(const TttReview *review, int index, TttNames names) {
    TttReason reason = {0};
    if (index < 0 || index >= review->game.move_count || !review->is_judged[index]) {
        return reason;
    }
    const TttReviewedMove *move = &review->moves[index];
    TttBoard board = review->game;
    ttt_board_rewind(&board, index);
    TttTopic topic = {0};
    ttt_topic_init(&topic, &board, review->game.moves[index], names);
    if (ttt_grade_is_mistake(move->grade)) {
        say_fault(&reason, &topic, move);
        ttt_topic_init(&topic, &board, move->better, names);
        say_better(&reason, &topic, move->before);
    } else {
        say_merit(&reason, &topic, move);
    }
    return reason;
}

TttText ttt_review_feedback(const TttBoard *game, const TttReviewedMove *move, TttNames names) {
    TttBoard board = *game;
    ttt_board_undo(&board);
    TttTopic topic = {0};
    ttt_topic_init(&topic, &board, ttt_board_last_move(game), names);
    TttReason reason = {0};
    if (game->status != TTT_PLAYING) {
        ttt_reason_say_deed(&reason, &topic);
    } else if (move->after.value == TTT_LOSS) {
        ttt_reason_say(&reason, "%s", _("That does not hold."));
        say_punishment(&reason, &topic, move->after);
    } else if (ttt_grade_is_mistake(move->grade)) {
        say_fault(&reason, &topic, move);
    } else if (move->after.value == TTT_UNKNOWN) {
        ttt_reason_say(&reason, _("%s seems to hold, but that is a guess."), topic.name.text);
    } else {
        ttt_reason_say(&reason, _("Yes, %s holds!"), topic.name.text);
        ttt_reason_say_outlook(&reason, &topic, move->after);
    }
    return reason.sentence;
}

/** Sums up a game by its turning point. */
static TttText summarise_turn(const TttReview *review, TttNames names) {
    const int index = review->turning_point;
    const int cell = review->game.moves[index];
    const char *player = names.of[review->game.cells[cell]];
    const TttCellName name = ttt_cell_name(review->game.rules, cell);
    // Without a proof on both sides of the move, the game may have been decided elsewhere.
    if (review->moves[index].before.value == TTT_UNKNOWN ||
        review->moves[index].after.value == TTT_UNKNOWN) {
        // TRANSLATORS: a move's number, the player, and a cell.
        return ttt_text(_("The game seems to have turned at move %d, when %s played %s."),
                        index + 1, player, name.text);
    }
    if (review->moves[index].grade == TTT_MOVE_MISSED_WIN) {
        // TRANSLATORS: a move's number, the player, and a cell.
        return ttt_text(_("The game turned at move %d, when %s played %s and missed a win."),
                        index + 1, player, name.text);
    }
    // TRANSLATORS: a move's number, the player, and a cell.
    return ttt_text(_("The game turned at move %d, when %s played %s."), index + 1, player,
                    name.text);
}

/** Counts the judged moves that have a grade. */
static int count_grade(const TttReview *review, TttMoveGrade grade) {
    int count = 0;
    for (int index = 0; index < review->game.move_count; index++) {
        count += review->is_judged[index] && review->moves[index].grade == grade;
    }
    return count;
}

TttText ttt_review_summary(const TttReview *review, TttNames names) {
    names = ttt_names_told_apart(names);
    if (review->game.move_count == 0) {
        return ttt_text("%s", _("There are no moves to review yet."));
    }
    if (review->turning_point >= 0) {
        return summarise_turn(review, names);
    }
    if (review->done < review->game.move_count) {
        return ttt_text("%s", _("No mistake was found in the moves reviewed so far."));
    }
    if (count_grade(review, TTT_MOVE_UNPROVEN) > 0) {
        return ttt_text("%s", _("No mistake was found, though some moves were too hard to judge."));
    }
    if (review->moves[0].before.value == TTT_WIN) {
        return ttt_text(_("%s had a sure way to win from the very start, and never let it go."),
                        names.of[TTT_X]);
    }
    return ttt_text("%s", _("Nobody made a mistake. Well played!"));
}
