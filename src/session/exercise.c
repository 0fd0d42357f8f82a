/* The course of an exercise: what it says after each move, and what it asks the coach. */
#include "exercise.h"

#include "ttt/core/cell.h"

/** Sets how the exercise stands, and what is said of it. */
static void announce(TttPractice *practice, TttExerciseState state, TttText comment) {
    practice->exercise.state = state;
    practice->exercise.comment = comment;
}

/** Returns the exercise's board. */
static const TttBoard *board_of(const TttPractice *practice) {
    return &practice->timeline.record.board;
}

/** Returns the mark of the person who does the exercise. */
static TttMark learner(const TttPractice *practice) {
    return ttt_player_has_level(&practice->timeline.record.players[TTT_X]) ? TTT_O : TTT_X;
}

/** Returns what the coach calls the players. */
static TttNames names_of(const TttPractice *practice) {
    const TttPlayer *players = practice->timeline.record.players;
    return (TttNames){{players[TTT_X].name.text, players[TTT_O].name.text}};
}

/** Returns how many moves both sides have made since the exercise was set. */
static int plies_made(const TttPractice *practice) {
    return board_of(practice)->move_count - practice->timeline.first_move;
}

/** Returns the name of the last cell played. */
static TttCellName last_cell(const TttPractice *practice) {
    return ttt_cell_name(board_of(practice)->rules, ttt_board_last_move(board_of(practice)));
}

/** Puts a position on the exercise's board. */
static void set_board(TttPractice *practice, const TttBoard *board, TttMark mark,
                      const char *name) {
    TttRecord record = {.board = *board};
    record.board.rules.opening = TTT_OPENING_FREE;
    record.players[mark] = ttt_player_person(name != NULL && name[0] != '\0' ? name : _("Player"));
    record.players[ttt_mark_other(mark)] = ttt_player_computer(TTT_BEST);
    ttt_timeline_set(&practice->timeline, &record, board->move_count);
    practice->exercise.state = TTT_EXERCISE_OPEN;
    practice->judged_move_count = -1;
}

void ttt_practice_begin(TttPractice *practice, TttMode mode, const TttBoard *board, TttMark mark,
                        const char *name) {
    set_board(practice, board, mark, name);
    practice->mode = mode;
    practice->exercise = (TttExercise){.state = TTT_EXERCISE_OPEN};
}

void ttt_practice_seek_puzzle(TttPractice *practice, TttRules rules, int win_in, const char *name) {
    TttBoard empty = {0};
    ttt_board_init(&empty, rules);
    ttt_practice_begin(practice, TTT_MODE_PUZZLE, &empty, empty.turn, name);
    practice->exercise.win_in = win_in;
    announce(practice, TTT_EXERCISE_PREPARING, ttt_text("%s", _("Looking for a puzzle…")));
}

int ttt_practice_moves_left(const TttPractice *practice) {
    if (practice->mode != TTT_MODE_PUZZLE) {
        return 0;
    }
    return practice->exercise.win_in - (plies_made(practice) + 1) / 2;
}

bool ttt_practice_is_halted(const TttPractice *practice) {
    const TttExerciseState state = practice->exercise.state;
    return practice->mode == TTT_MODE_PUZZLE &&
           (state == TTT_EXERCISE_PREPARING || state == TTT_EXERCISE_UNAVAILABLE ||
            (state == TTT_EXERCISE_WRONG && board_of(practice)->turn == learner(practice)));
}

/** Says that the person's last move is being judged. Returns the job that judges it. */
static TttJobKind check(TttPractice *practice, TttJobKind kind) {
    announce(practice, TTT_EXERCISE_CHECKING,
             ttt_text(_("Checking %s…"), last_cell(practice).text));
    return kind;
}

/** Follows a retry. */
static TttJobKind follow_retry(TttPractice *practice, bool is_reply) {
    const char *name = names_of(practice).of[learner(practice)];
    if (plies_made(practice) % 2 == 1) {
        return check(practice, TTT_JOB_CHECK);
    }
    if (plies_made(practice) == 0) {
        announce(practice, TTT_EXERCISE_OPEN, ttt_text(_("Find a better move for %s."), name));
    } else if (!is_reply) {
        announce(practice, TTT_EXERCISE_OPEN, ttt_text("%s", _("Play on from here.")));
    }
    return TTT_JOB_NONE;
}

/** Follows the defences that are tried against a proven win. */
static TttJobKind follow_defence(TttPractice *practice, bool is_reply) {
    if (board_of(practice)->status != TTT_PLAYING) {
        announce(practice, TTT_EXERCISE_OPEN,
                 ttt_text("%s", _("That is how it ends. Undo to try another defence.")));
    } else if (board_of(practice)->turn != learner(practice)) {
        announce(practice, TTT_EXERCISE_CHECKING, ttt_text("%s", _("Looking for the answer…")));
        return TTT_JOB_WIN;
    } else if (!is_reply) {
        announce(practice, TTT_EXERCISE_OPEN,
                 ttt_text("%s", _("Try any defence, and see how it is answered.")));
    }
    return TTT_JOB_NONE;
}

/** Returns a puzzle's task, as it stands after the moves made so far. */
static TttText puzzle_task(const TttPractice *practice) {
    const int moves = ttt_practice_moves_left(practice);
    if (plies_made(practice) > 0) {
        return ttt_text(ngettext("There is %d move left to win.", "There are %d moves left to win.",
                                 (unsigned long)moves),
                        moves);
    }
    // TRANSLATORS: a player, X or O, and a number of that player's own moves.
    return ttt_text(ngettext("%s (%c) can win in %d move. Find it!",
                             "%s (%c) can win in %d moves. Find the way!", (unsigned long)moves),
                    names_of(practice).of[learner(practice)], ttt_mark_letter(learner(practice)),
                    moves);
}

/** Follows a puzzle. */
static TttJobKind follow_puzzle(TttPractice *practice, bool is_reply) {
    const TttBoard *board = board_of(practice);
    if (practice->exercise.state == TTT_EXERCISE_PREPARING) {
        return practice->exercise.is_daily ? TTT_JOB_DAILY : TTT_JOB_PUZZLE;
    }
    if (is_reply && practice->exercise.state == TTT_EXERCISE_WRONG) {
        return TTT_JOB_NONE;
    }
    if (ttt_board_winner(board) == learner(practice)) {
        announce(practice, TTT_EXERCISE_SOLVED, ttt_text("%s", _("Solved! Well done.")));
    } else if (board->status == TTT_PLAYING && board->turn != learner(practice)) {
        return check(practice, TTT_JOB_DEFENCE);
    } else if (board->status != TTT_PLAYING || ttt_practice_moves_left(practice) <= 0) {
        announce(practice, TTT_EXERCISE_WRONG,
                 ttt_text("%s", _("That did not win. Undo, and try another move.")));
    } else if (!is_reply) {
        announce(practice, TTT_EXERCISE_OPEN, puzzle_task(practice));
    }
    return TTT_JOB_NONE;
}

TttJobKind ttt_practice_follow(TttPractice *practice) {
    // The verdict on a move stays up while the computer replies to it.
    const bool is_reply = practice->judged_move_count >= 0 &&
                          board_of(practice)->move_count == practice->judged_move_count + 1;
    practice->judged_move_count = -1;
    if (practice->mode == TTT_MODE_PUZZLE) {
        return follow_puzzle(practice, is_reply);
    }
    return practice->mode == TTT_MODE_RETRY ? follow_retry(practice, is_reply)
                                            : follow_defence(practice, is_reply);
}

/** Puts a puzzle on the board, or says why there is none. */
static void receive_puzzle(TttPractice *practice, const TttPuzzle *puzzle) {
    if (puzzle->outcome == TTT_PUZZLE_FOUND) {
        const TttName name = practice->timeline.record.players[learner(practice)].name;
        set_board(practice, &puzzle->board, puzzle->board.turn, name.text);
        announce(practice, TTT_EXERCISE_OPEN, puzzle_task(practice));
        return;
    }
    const char *format =
        puzzle->outcome == TTT_PUZZLE_IMPOSSIBLE
            ? _("This board has no “win in %d” position. Try a shorter puzzle or another board.")
            : _("No “win in %d” position was found on this board. Try a shorter puzzle or another "
                "board.");
    announce(practice, TTT_EXERCISE_UNAVAILABLE, ttt_text(format, practice->exercise.win_in));
}

/** Returns the praise for a puzzle move that wins in time. */
static TttText puzzle_praise(const TttPractice *practice) {
    const int moves = ttt_practice_moves_left(practice);
    if (moves == 0) {
        return ttt_text("%s", _("Right! Every reply loses."));
    }
    return ttt_text(ngettext("Right! Now win in %d more move.", "Right! Now win in %d more moves.",
                             (unsigned long)moves),
                    moves);
}

/** Tells the solver what came of a move. */
static void receive_defence(TttPractice *practice, const TttDefence *defence) {
    const TttCellName cell = last_cell(practice);
    if (defence->wins_in_time == TTT_NO) {
        const TttReason why =
            ttt_puzzle_refutation(board_of(practice), defence, names_of(practice));
        announce(practice, TTT_EXERCISE_WRONG,
                 ttt_text("%s %s", why.sentence.text, _("Undo, and try another move.")));
    } else if (defence->wins_in_time == TTT_YES) {
        announce(practice, TTT_EXERCISE_RIGHT, puzzle_praise(practice));
    } else {
        announce(practice, TTT_EXERCISE_OPEN,
                 ttt_text(_("It is hard to tell whether %s wins in time. Play on!"), cell.text));
    }
}

/** Tells the person whether a retried move holds. */
static void receive_check(TttPractice *practice, const TttReviewedMove *move) {
    TttExerciseState state = TTT_EXERCISE_RIGHT;
    if (move->after.value == TTT_LOSS || move->grade == TTT_MOVE_MISSED_WIN) {
        state = TTT_EXERCISE_WRONG;
    } else if (move->after.value == TTT_UNKNOWN || move->grade == TTT_MOVE_DOUBTFUL) {
        state = TTT_EXERCISE_OPEN;
    }
    announce(practice, state, ttt_review_feedback(board_of(practice), move, names_of(practice)));
}

/** Says how the winner answers a defence. Returns the answer, or TTT_NO_CELL without a proof. */
static int receive_win(TttPractice *practice, const TttProvenLine *win) {
    if (win->verdict.value != TTT_WIN || win->length == 0) {
        announce(practice, TTT_EXERCISE_OPEN,
                 ttt_text("%s", _("No win is proven from here. Play on!")));
        return TTT_NO_CELL;
    }
    const TttBoard *board = board_of(practice);
    const int moves = ttt_verdict_winner_moves(win->verdict);
    // TRANSLATORS: X or O, a cell, and a number of that player's own moves.
    announce(practice, TTT_EXERCISE_OPEN,
             ttt_text(ngettext("%c plays %s, and wins within %d move.",
                               "%c plays %s, and wins within %d moves.", (unsigned long)moves),
                      ttt_mark_letter(board->turn), ttt_cell_name(board->rules, win->moves[0]).text,
                      moves));
    return win->moves[0];
}

int ttt_practice_receive(TttPractice *practice, const TttResult *result) {
    if (result->kind == TTT_JOB_PUZZLE || result->kind == TTT_JOB_DAILY) {
        receive_puzzle(practice, &result->puzzle);
        return TTT_NO_CELL;
    }
    practice->judged_move_count = board_of(practice)->move_count;
    if (result->kind == TTT_JOB_CHECK) {
        receive_check(practice, &result->check);
        return TTT_NO_CELL;
    }
    if (result->kind == TTT_JOB_WIN) {
        return receive_win(practice, &result->win);
    }
    receive_defence(practice, &result->defence);
    return result->defence.cell;
}
