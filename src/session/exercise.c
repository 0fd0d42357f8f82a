/* Retries and puzzles. They are played on a table of their own, which is never stored or scored. */
#include "state.h"
#include "ttt/core/cell.h"

/** Sets how the exercise stands, and what is said of it. */
static void announce(TttSession *session, TttExerciseState state, TttText comment) {
    session->exercise.state = state;
    session->exercise.comment = comment;
}

/** Sets the game aside for a position in which a person moves, against the computer at its best. */
static void set_up(TttSession *session, TttMode mode, const TttBoard *board, const char *name) {
    TttRecord record = {.board = *board};
    record.players[board->turn] = ttt_player_person(name[0] != '\0' ? name : _("Player"));
    record.players[ttt_mark_other(board->turn)] = ttt_player_computer(TTT_BEST);
    ttt_table_set(&session->practice, &record, board->move_count);
    session->mode = mode;
    session->round++;
}

/** Returns the mark of the person who does the exercise. */
static TttMark learner(const TttSession *session) {
    return session->practice.record.players[TTT_X].is_computer ? TTT_O : TTT_X;
}

/** Returns how many moves both sides have made since the exercise was set. */
static int plies_made(const TttSession *session) {
    return session->practice.record.board.move_count - session->practice.first_move;
}

/** Returns the name of the last cell played in the exercise. */
static TttCellName last_cell(const TttSession *session) {
    const TttBoard *board = &session->practice.record.board;
    return ttt_cell_name(board->rules, ttt_board_last_move(board));
}

int ttt_exercise_moves_left(const TttSession *session) {
    if (session->mode != TTT_MODE_PUZZLE) {
        return 0;
    }
    return session->exercise.win_in - (plies_made(session) + 1) / 2;
}

/** Has the person's last move judged. */
static void ask_verdict(TttSession *session, TttJobKind kind) {
    const TttJob job = ttt_thinking_job(session, kind);
    announce(session, TTT_EXERCISE_CHECKING, ttt_text(_("Checking %s…"), last_cell(session).text));
    ttt_worker_ask(session->workers[TTT_OPPONENT], &job);
}

/** Follows a retry. The verdict on a move stays up while the computer replies to it. */
static void follow_retry(TttSession *session, bool is_reply) {
    const char *name = ttt_session_names(session).of[learner(session)];
    if (plies_made(session) == 0) {
        announce(session, TTT_EXERCISE_OPEN, ttt_text(_("Find a better move for %s."), name));
    } else if (plies_made(session) % 2 == 1) {
        ask_verdict(session, TTT_JOB_CHECK);
    } else if (!is_reply) {
        announce(session, TTT_EXERCISE_OPEN, ttt_text("%s", _("Play on from here.")));
    }
}

/** Returns a puzzle's task, as it stands after the moves made so far. */
static TttText puzzle_task(const TttSession *session) {
    const int moves = ttt_exercise_moves_left(session);
    // TRANSLATORS: a player, X or O, and a number of that player's own moves.
    return ttt_text(ngettext("%s (%c) can win in %d move. Find it!",
                             "%s (%c) can win in %d moves. Find the way!", (unsigned long)moves),
                    ttt_session_names(session).of[learner(session)],
                    ttt_mark_letter(learner(session)), moves);
}

/** Returns the praise for a puzzle move that wins in time. */
static TttText puzzle_praise(const TttSession *session) {
    const int moves = ttt_exercise_moves_left(session);
    return ttt_text(ngettext("Right! Now win in %d more move.", "Right! Now win in %d more moves.",
                             (unsigned long)moves),
                    moves);
}

/** Follows a puzzle. The verdict on a move stays up while the computer replies to it. */
static void follow_puzzle(TttSession *session, bool is_reply) {
    const TttBoard *board = &session->practice.record.board;
    if (session->exercise.state == TTT_EXERCISE_PREPARING) {
        const TttJob job = ttt_thinking_job(session, TTT_JOB_PUZZLE);
        ttt_worker_ask(session->workers[TTT_OPPONENT], &job);
    } else if (ttt_board_winner(board) == learner(session)) {
        announce(session, TTT_EXERCISE_SOLVED, ttt_text("%s", _("Solved! Well done.")));
    } else if (board->status != TTT_PLAYING) {
        announce(session, TTT_EXERCISE_WRONG,
                 ttt_text("%s", _("That did not win. Undo, and try another move.")));
    } else if (plies_made(session) % 2 == 1) {
        ask_verdict(session, TTT_JOB_DEFENCE);
    } else if (plies_made(session) == 0) {
        announce(session, TTT_EXERCISE_OPEN, puzzle_task(session));
    } else if (!is_reply) {
        const int moves = ttt_exercise_moves_left(session);
        announce(session, TTT_EXERCISE_OPEN,
                 ttt_text(ngettext("There is %d move left to win.",
                                   "There are %d moves left to win.", (unsigned long)moves),
                          moves));
    }
}

void ttt_exercise_follow(TttSession *session) {
    const int move_count = session->practice.record.board.move_count;
    const bool is_reply = move_count == session->judged_move_count + 1;
    session->judged_move_count = -1;
    if (session->mode == TTT_MODE_RETRY) {
        follow_retry(session, is_reply);
    } else {
        follow_puzzle(session, is_reply);
    }
}

/** Puts a puzzle on the board, or says why there is none. */
static void receive_puzzle(TttSession *session, const TttPuzzle *puzzle) {
    const int win_in = session->exercise.win_in;
    if (puzzle->outcome == TTT_PUZZLE_FOUND) {
        const TttName name = session->practice.record.players[learner(session)].name;
        set_up(session, TTT_MODE_PUZZLE, &puzzle->board, name.text);
        session->exercise.state = TTT_EXERCISE_OPEN;
        ttt_thinking_restart(session);
    } else if (puzzle->outcome == TTT_PUZZLE_IMPOSSIBLE) {
        announce(session, TTT_EXERCISE_UNAVAILABLE,
                 ttt_text(_("This board has no “win in %d” position. Try a shorter puzzle or "
                            "another board."),
                          win_in));
    } else {
        announce(session, TTT_EXERCISE_UNAVAILABLE,
                 ttt_text(_("No “win in %d” position was found on this board. Try a shorter puzzle "
                            "or another board."),
                          win_in));
    }
}

/** Tells the solver what came of a move, and has the reply ready unless the move was wrong. */
static void receive_defence(TttSession *session, TttDefence defence) {
    const TttCellName cell = last_cell(session);
    if (defence.wins_in_time == TTT_NO) {
        announce(session, TTT_EXERCISE_WRONG,
                 ttt_text(_("%s does not win in time. Undo, and try another move."), cell.text));
        return;
    }
    session->advice.computers_move = defence.cell;
    if (defence.wins_in_time == TTT_YES) {
        announce(session, TTT_EXERCISE_RIGHT, puzzle_praise(session));
    } else {
        announce(session, TTT_EXERCISE_OPEN,
                 ttt_text(_("It is hard to tell whether %s wins in time. Play on!"), cell.text));
    }
}

/** Tells the person whether a retried move holds, and lets the computer answer it. */
static void receive_check(TttSession *session, const TttReviewedMove *move) {
    TttExerciseState state = TTT_EXERCISE_RIGHT;
    if (move->after.value == TTT_LOSS || move->grade == TTT_MOVE_MISSED_WIN) {
        state = TTT_EXERCISE_WRONG;
    } else if (move->after.value == TTT_UNKNOWN || move->grade == TTT_MOVE_DOUBTFUL) {
        state = TTT_EXERCISE_OPEN;
    }
    const TttBoard *board = &session->practice.record.board;
    announce(session, state, ttt_review_feedback(board, move, ttt_session_names(session)));
    ttt_thinking_ask_move(session);
}

void ttt_exercise_receive(TttSession *session, const TttResult *result) {
    if (result->kind == TTT_JOB_PUZZLE) {
        receive_puzzle(session, &result->puzzle);
        return;
    }
    session->judged_move_count = session->practice.record.board.move_count;
    if (result->kind == TTT_JOB_DEFENCE) {
        receive_defence(session, result->defence);
    } else {
        receive_check(session, &result->check);
    }
}

void ttt_session_retry(TttSession *session, int index) {
    const TttRecord *game = &session->game.record;
    if (index < 0 || index >= game->board.move_count) {
        return;
    }
    TttBoard board = game->board;
    ttt_board_rewind(&board, index);
    // To retry the computer's move, its opponent takes its place.
    const TttPlayer *mover = &game->players[board.turn];
    const TttPlayer *person =
        mover->is_computer ? &game->players[ttt_mark_other(board.turn)] : mover;
    set_up(session, TTT_MODE_RETRY, &board, person->is_computer ? "" : person->name.text);
    session->exercise = (TttExercise){0};
    ttt_thinking_restart(session);
}

void ttt_session_start_puzzle(TttSession *session, TttRules rules, int win_in, const char *name) {
    TttBoard empty = {0};
    ttt_board_init(&empty, rules);
    set_up(session, TTT_MODE_PUZZLE, &empty, name != NULL ? name : "");
    session->exercise.win_in = win_in;
    announce(session, TTT_EXERCISE_PREPARING, ttt_text("%s", _("Looking for a puzzle…")));
    ttt_thinking_restart(session);
}

void ttt_session_leave_exercise(TttSession *session) {
    if (session->mode != TTT_MODE_GAME) {
        session->mode = TTT_MODE_GAME;
        ttt_thinking_restart(session);
    }
}

TttMode ttt_session_mode(const TttSession *session) {
    return session->mode;
}

const TttExercise *ttt_session_exercise(const TttSession *session) {
    return session->mode == TTT_MODE_GAME ? NULL : &session->exercise;
}
