/* The course of an exercise: what it says after each move, and what it asks the coach. */
#include "exercise.h"

#include "daily.h"
#include "ttt/coach/commentary.h"

/** Sets how the exercise stands, and what is said of it. */
static void announce(TttExerciseRun *run, TttExerciseState state, TttText comment) {
    run->shown.state = state;
    run->shown.comment = comment;
}

/** Returns the exercise's board. */
static const TttBoard *board_of(const TttExerciseRun *run) {
    return &run->timeline.record.board;
}

/** Returns the mark of the person who does the exercise. */
static TttMark learner(const TttExerciseRun *run) {
    return ttt_record_person_mark(&run->timeline.record, TTT_X);
}

TttNames ttt_exercise_names(const TttExerciseRun *run) {
    TttNames names = ttt_record_names(&run->timeline.record);
    names.is_you[learner(run)] = true;
    return names;
}

/** Returns how many moves both sides have made since the exercise was set. */
static int plies_made(const TttExerciseRun *run) {
    return board_of(run)->move_count - run->timeline.first_move;
}

/** Returns the name of the last cell played. */
static TttCellName last_cell(const TttExerciseRun *run) {
    return ttt_cell_name(board_of(run)->rules, ttt_board_last_move(board_of(run)));
}

/** Puts a position on the exercise's board. */
static void set_board(TttExerciseRun *run, const TttBoard *board, TttMark mark, const char *name) {
    TttRecord record = {.board = *board};
    record.board.rules.opening = TTT_OPENING_FREE;
    record.players[mark] = ttt_player_person(name != NULL && name[0] != '\0' ? name : _("Player"));
    record.players[ttt_mark_other(mark)] = ttt_player_computer(TTT_BEST);
    ttt_timeline_set(&run->timeline, &record, board->move_count);
    run->shown.state = TTT_EXERCISE_OPEN;
    run->judged_move_count = -1;
}

void ttt_exercise_begin(TttExerciseRun *run, TttExerciseKind kind, const TttBoard *board,
                        TttMark mark, const char *name) {
    set_board(run, board, mark, name);
    run->shown = (TttExercise){.kind = kind, .state = TTT_EXERCISE_OPEN};
}

void ttt_exercise_begin_lesson(TttExerciseRun *run, const TttFault *fault) {
    const TttBoard board = ttt_board_before(&fault->game);
    // To better a move that was not made here, such as the computer's, the opponent stands in.
    const bool is_own = ttt_player_takes_input(&fault->maker);
    const TttPlayer *person = is_own ? &fault->maker : &fault->opponent;
    ttt_exercise_begin(run, TTT_EXERCISE_LESSON, &board, board.turn,
                       ttt_player_takes_input(person) ? person->name.text : "");
    // No reply is played, so the opponent stays who it was, but takes no input here.
    TttRecord record = run->timeline.record;
    TttPlayer *other = &record.players[ttt_mark_other(board.turn)];
    *other = is_own ? fault->opponent : fault->maker;
    other->kind = ttt_player_has_level(other) ? other->kind : TTT_REMOTE;
    ttt_timeline_set(&run->timeline, &record, board.move_count);
    run->fault = *fault;
    run->shown.move_index = board.move_count;
    run->shown.played = ttt_board_last_move(&fault->game);
}

void ttt_exercise_seek_puzzle(TttExerciseRun *run, TttRules rules, int win_in, const char *name) {
    TttBoard empty = {0};
    ttt_board_init(&empty, rules);
    ttt_exercise_begin(run, TTT_EXERCISE_PUZZLE, &empty, empty.turn, name);
    run->shown.win_in = win_in;
    announce(run, TTT_EXERCISE_PREPARING, ttt_text("%s", _("Looking for a puzzle…")));
}

bool ttt_exercise_is_on(const TttExerciseRun *run) {
    return run->shown.kind != TTT_NO_EXERCISE;
}

/** Gives a day's puzzle its title, and its remark once it is solved. */
static void describe_daily(TttExercise *exercise, bool is_repeat) {
    const TttDay today = ttt_daily_today();
    exercise->title = ttt_daily_title(exercise->day, today);
    if (exercise->state == TTT_EXERCISE_SOLVED && exercise->day > today) {
        exercise->remark = _("This day is still to come. It joins the run only if you solve it "
                             "again then.");
    } else if (exercise->state == TTT_EXERCISE_SOLVED && is_repeat) {
        exercise->remark = _("On this device the first result stands.");
    }
}

TttExercise ttt_exercise_describe(const TttExerciseRun *run) {
    static const char *const titles[] = {[TTT_EXERCISE_RETRY] = N_("Another try"),
                                         [TTT_EXERCISE_PUZZLE] = N_("Puzzle"),
                                         [TTT_EXERCISE_DEFENCE] = N_("Try a defence"),
                                         [TTT_EXERCISE_LESSON] = N_("Find a better move")};
    TttExercise exercise = run->shown;
    if (exercise.is_daily) {
        describe_daily(&exercise, run->is_repeat);
    } else if (exercise.position > 0) {
        // TRANSLATORS: a kind of slip such as "Missing a block", and which position this is.
        exercise.title =
            ttt_text(_("%s · position %d of %d"), ttt_slip_label(run->fault.move.topics.slip),
                     exercise.position, exercise.position_count);
    } else if (ttt_exercise_is_on(run)) {
        exercise.title = ttt_text("%s", _(titles[exercise.kind]));
    }
    if (exercise.kind == TTT_EXERCISE_LESSON && exercise.state == TTT_EXERCISE_SOLVED) {
        exercise.reason = &run->reason;
    }
    return exercise;
}

int ttt_exercise_moves_left(const TttExerciseRun *run) {
    if (run->shown.kind != TTT_EXERCISE_PUZZLE) {
        return 0;
    }
    return run->shown.win_in - (plies_made(run) + 1) / 2;
}

bool ttt_exercise_is_halted(const TttExerciseRun *run) {
    const TttExerciseState state = run->shown.state;
    if (run->shown.kind == TTT_EXERCISE_LESSON) {
        return plies_made(run) > 0;
    }
    return run->shown.kind == TTT_EXERCISE_PUZZLE &&
           (state == TTT_EXERCISE_PREPARING || state == TTT_EXERCISE_UNAVAILABLE ||
            (state == TTT_EXERCISE_WRONG && board_of(run)->turn == learner(run)));
}

/** Says that the person's last move is being judged. Returns the job that judges it. */
static TttJobKind check(TttExerciseRun *run, TttJobKind kind) {
    announce(run, TTT_EXERCISE_CHECKING, ttt_text(_("Checking %s…"), last_cell(run).text));
    return kind;
}

/** Returns a retry's task. */
static TttText retry_task(const TttExerciseRun *run) {
    const char *name = ttt_exercise_names(run).of[learner(run)];
    if (!run->is_offer) {
        return ttt_text(_("Find a better move for %s."), name);
    }
    // TRANSLATORS: %s is a player, who tries one of the opening's marks again.
    return ttt_text(_("%s places this mark again. It is played as an ordinary game, without "
                      "Swap2's choice of side."),
                    name);
}

/** Follows a retry. */
static TttJobKind follow_retry(TttExerciseRun *run, bool is_reply) {
    if (plies_made(run) % 2 == 1) {
        return check(run, TTT_JOB_CHECK);
    }
    if (plies_made(run) == 0) {
        announce(run, TTT_EXERCISE_OPEN, retry_task(run));
    } else if (!is_reply) {
        announce(run, TTT_EXERCISE_OPEN, ttt_text("%s", _("Play on from here.")));
    }
    return TTT_JOB_NONE;
}

/** Tells the person whether a lesson is solved, and when that ends the practice. */
static void announce_ruling(TttExerciseRun *run, const TttRuling *ruling) {
    TttText comment = ruling->reason.sentence;
    if (ruling->is_right && run->shown.position > 0 &&
        run->shown.position == run->shown.position_count) {
        ttt_text_join(&comment, " ", _("That was the last position. Well done!"));
    }
    run->reason = ruling->reason;
    announce(run, ruling->is_right ? TTT_EXERCISE_SOLVED : TTT_EXERCISE_WRONG, comment);
}

/** Follows a lesson. */
static TttJobKind follow_lesson(TttExerciseRun *run) {
    const int cell = ttt_board_last_move(board_of(run));
    if (plies_made(run) == 0) {
        announce(run, TTT_EXERCISE_OPEN, ttt_fault_task(&run->fault, ttt_exercise_names(run)));
    } else if (ttt_fault_knows(&run->fault, cell)) {
        const TttRuling ruling = ttt_fault_rule_known(&run->fault, cell, ttt_exercise_names(run));
        announce_ruling(run, &ruling);
    } else {
        return check(run, TTT_JOB_CHECK);
    }
    return TTT_JOB_NONE;
}

/** Follows the defences that are tried against a proven win. */
static TttJobKind follow_defence(TttExerciseRun *run, bool is_reply) {
    if (board_of(run)->status != TTT_PLAYING) {
        announce(run, TTT_EXERCISE_OPEN,
                 ttt_text("%s", _("That is how it ends. Undo to try another defence.")));
    } else if (board_of(run)->turn != learner(run)) {
        announce(run, TTT_EXERCISE_CHECKING, ttt_text("%s", _("Looking for the answer…")));
        return TTT_JOB_WIN;
    } else if (!is_reply) {
        announce(run, TTT_EXERCISE_OPEN,
                 ttt_text("%s", _("Try any defence, and see how it is answered.")));
    }
    return TTT_JOB_NONE;
}

/** Returns a puzzle's task, as it stands after the moves made so far. */
static TttText puzzle_task(const TttExerciseRun *run) {
    const int moves = ttt_exercise_moves_left(run);
    if (plies_made(run) > 0) {
        return ttt_text(ngettext("There is %d move left to win.", "There are %d moves left to win.",
                                 (unsigned long)moves),
                        moves);
    }
    // TRANSLATORS: a player, X or O, and a number of that player's own moves.
    return ttt_text(ngettext("%s (%c) can win in %d move. Find it!",
                             "%s (%c) can win in %d moves. Find the way!", (unsigned long)moves),
                    ttt_exercise_names(run).of[learner(run)], ttt_mark_letter(learner(run)), moves);
}

void ttt_exercise_reword(TttExerciseRun *run) {
    const TttExerciseState state = run->shown.state;
    if (run->shown.kind == TTT_EXERCISE_PUZZLE && ttt_exercise_moves_left(run) > 0 &&
        (state == TTT_EXERCISE_OPEN || state == TTT_EXERCISE_RIGHT)) {
        announce(run, state, puzzle_task(run));
    } else if (run->shown.kind == TTT_EXERCISE_LESSON && state == TTT_EXERCISE_OPEN) {
        follow_lesson(run);
    }
}

/** Follows a puzzle. */
static TttJobKind follow_puzzle(TttExerciseRun *run, bool is_reply) {
    const TttBoard *board = board_of(run);
    if (run->shown.state == TTT_EXERCISE_PREPARING) {
        return run->shown.is_daily ? TTT_JOB_DAILY : TTT_JOB_PUZZLE;
    }
    if (is_reply && run->shown.state == TTT_EXERCISE_WRONG) {
        return TTT_JOB_NONE;
    }
    if (ttt_board_winner(board) == learner(run)) {
        announce(run, TTT_EXERCISE_SOLVED, ttt_text("%s", _("Solved! Well done.")));
    } else if (board->status == TTT_PLAYING && board->turn != learner(run)) {
        return check(run, TTT_JOB_DEFENCE);
    } else if (board->status != TTT_PLAYING || ttt_exercise_moves_left(run) <= 0) {
        announce(run, TTT_EXERCISE_WRONG, ttt_text("%s", _("That did not win.")));
    } else if (!is_reply) {
        announce(run, TTT_EXERCISE_OPEN, puzzle_task(run));
    }
    return TTT_JOB_NONE;
}

TttJobKind ttt_exercise_follow(TttExerciseRun *run) {
    // The verdict on a move stays up while the computer replies to it.
    const bool is_reply =
        run->judged_move_count >= 0 && board_of(run)->move_count == run->judged_move_count + 1;
    run->judged_move_count = -1;
    if (run->shown.kind == TTT_EXERCISE_PUZZLE) {
        return follow_puzzle(run, is_reply);
    }
    if (run->shown.kind == TTT_EXERCISE_LESSON) {
        return follow_lesson(run);
    }
    return run->shown.kind == TTT_EXERCISE_RETRY ? follow_retry(run, is_reply)
                                                 : follow_defence(run, is_reply);
}

/** Puts a puzzle on the board, or says why there is none. */
static void receive_puzzle(TttExerciseRun *run, const TttPuzzle *puzzle) {
    if (puzzle->outcome == TTT_PUZZLE_FOUND) {
        const TttName name = run->timeline.record.players[learner(run)].name;
        set_board(run, &puzzle->board, puzzle->board.turn, name.text);
        announce(run, TTT_EXERCISE_OPEN, puzzle_task(run));
        return;
    }
    const char *format =
        puzzle->outcome == TTT_PUZZLE_IMPOSSIBLE
            ? _("This board has no “win in %d” position. Try a shorter puzzle or another board.")
            : _("No “win in %d” position was found on this board. Try a shorter puzzle or another "
                "board.");
    announce(run, TTT_EXERCISE_UNAVAILABLE, ttt_text(format, run->shown.win_in));
}

/** Returns the praise for a puzzle move that wins in time. */
static TttText puzzle_praise(const TttExerciseRun *run) {
    const int moves = ttt_exercise_moves_left(run);
    if (moves == 0) {
        return ttt_text("%s", _("Right! Every reply loses."));
    }
    return ttt_text(ngettext("Right! Now win in %d more move.", "Right! Now win in %d more moves.",
                             (unsigned long)moves),
                    moves);
}

/** Tells the solver what came of a move. */
static void receive_defence(TttExerciseRun *run, const TttDefence *defence) {
    const TttCellName cell = last_cell(run);
    if (defence->wins_in_time == TTT_NO) {
        const TttReason why =
            ttt_puzzle_refutation(board_of(run), defence, ttt_exercise_names(run));
        announce(run, TTT_EXERCISE_WRONG, why.sentence);
    } else if (defence->wins_in_time == TTT_YES) {
        announce(run, TTT_EXERCISE_RIGHT, puzzle_praise(run));
    } else {
        announce(run, TTT_EXERCISE_OPEN,
                 ttt_text(_("It is hard to tell whether %s wins in time. Play on!"), cell.text));
    }
}

/** Tells the person whether a retried move holds. */
static void receive_check(TttExerciseRun *run, const TttReviewedMove *move) {
    TttExerciseState state = TTT_EXERCISE_RIGHT;
    if (move->after.value == TTT_LOSS || move->grade == TTT_MOVE_MISSED_WIN) {
        state = TTT_EXERCISE_WRONG;
    } else if (move->after.value == TTT_UNKNOWN || move->grade == TTT_MOVE_DOUBTFUL) {
        state = TTT_EXERCISE_OPEN;
    }
    announce(
        run, state,
        ttt_grade_feedback(board_of(run), move, ttt_exercise_names(run), move->better).sentence);
}

/** Says how the winner answers a defence. Returns the answer, or TTT_NO_CELL without a proof. */
static int receive_win(TttExerciseRun *run, const TttProvenLine *win) {
    if (win->verdict.value != TTT_WIN || win->length == 0) {
        announce(run, TTT_EXERCISE_OPEN, ttt_text("%s", _("No win is proven from here. Play on!")));
        return TTT_NO_CELL;
    }
    const TttBoard *board = board_of(run);
    const int moves = ttt_verdict_winner_moves(win->verdict);
    // TRANSLATORS: X or O, a cell, and a number of that player's own moves.
    announce(run, TTT_EXERCISE_OPEN,
             ttt_text(ngettext("%c plays %s, and wins within %d move.",
                               "%c plays %s, and wins within %d moves.", (unsigned long)moves),
                      ttt_mark_letter(board->turn), ttt_cell_name(board->rules, win->moves[0]).text,
                      moves));
    return win->moves[0];
}

int ttt_exercise_receive(TttExerciseRun *run, const TttResult *result) {
    if (result->kind == TTT_JOB_PUZZLE || result->kind == TTT_JOB_DAILY) {
        receive_puzzle(run, &result->puzzle);
        return TTT_NO_CELL;
    }
    if (run->shown.kind == TTT_EXERCISE_LESSON) {
        const TttRuling ruling =
            ttt_fault_rule(&run->fault, board_of(run), &result->check, ttt_exercise_names(run));
        announce_ruling(run, &ruling);
        return TTT_NO_CELL;
    }
    run->judged_move_count = board_of(run)->move_count;
    if (result->kind == TTT_JOB_CHECK) {
        receive_check(run, &result->check);
        return TTT_NO_CELL;
    }
    if (result->kind == TTT_JOB_WIN) {
        return receive_win(run, &result->win);
    }
    receive_defence(run, &result->defence);
    return result->defence.cell;
}
