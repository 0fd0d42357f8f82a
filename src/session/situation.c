/* Works out a session's situation, and puts it into words. Nothing changes here. */
#include "ttt/session/situation.h"

#include "opening.h"
#include "room_view.h"
#include "session.h"
#include "ttt/core/game.h"

/** The choices of Swap2, in the order of TttSwap2Choice. */
static const char *const CHOICES[TTT_MOST_CHOICES] = {N_("Take X"), N_("Take O"),
                                                      N_("Place two more")};

/** What each step of Swap2 asks, of the player who is named, and how many choices it has. */
static const struct {
    const char *instruction;
    int choice_count;
} STEPS[] = {
    // TRANSLATORS: %s is a player, here and in the next three.
    [TTT_SWAP2_PLACE_THREE] = {N_("%s opens with three marks, X, O and X, and should keep them "
                                  "level: the other player then picks a side."),
                               0},
    [TTT_SWAP2_CHOOSE_OR_ADD] = {N_("%s now takes X, takes O and moves next, or places two more "
                                    "marks and leaves the choice to the opener."),
                                 3},
    [TTT_SWAP2_PLACE_TWO] = {N_("%s places an O and then an X, and the opener picks a side."), 0},
    [TTT_SWAP2_CHOOSE] = {N_("%s now takes X, or takes O and moves next."), 2},
};

/** Returns what is on the board: the game, or the exercise that has set it aside. */
static const TttTimeline *timeline_of(const TttSession *session) {
    return ttt_exercise_is_on(&session->exercise) ? &session->exercise.timeline : &session->game;
}

const TttRecord *ttt_session_game(const TttSession *session) {
    return &timeline_of(session)->record;
}

const TttRecord *ttt_session_own_game(const TttSession *session) {
    return &session->game.record;
}

TttNames ttt_session_names(const TttSession *session) {
    return ttt_exercise_is_on(&session->exercise) ? ttt_exercise_names(&session->exercise)
                                                  : ttt_record_names(&session->game.record);
}

TttName ttt_session_person(const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    return ttt_record_person(game, ttt_record_actor(game));
}

bool ttt_session_suggests_retry(const TttSession *session, int index) {
    const TttRecord *game = &session->game.record;
    if (index < 0 || index >= game->board.move_count) {
        return false;
    }
    TttBoard before = game->board;
    ttt_board_rewind(&before, index);
    return !ttt_swap2_is_offer(&before, game->swap2);
}

TttText ttt_describe_result(const TttRecord *game) {
    const TttEnding ending = ttt_record_ending(game);
    const TttMark loser = ttt_ending_loser(ending);
    if (loser != TTT_EMPTY) {
        return ttt_text(_("%s wins"), ttt_player_name(&game->players[ttt_mark_other(loser)]));
    }
    return ttt_text("%s", ending.status == TTT_TIE ? _("Tie") : _("Unfinished"));
}

TttText ttt_describe_stop(const TttAdvice *advice) {
    const TttReview *review = advice->review;
    if (advice->review_progress != TTT_READY || review->done == review->game.move_count) {
        return (TttText){0};
    }
    const int total = review->game.move_count;
    // TRANSLATORS: a review was stopped early. In the window it has two short lines.
    const char *format = ngettext("Stopped: only %d of %d move reviewed",
                                  "Stopped: only %d of %d moves reviewed", (unsigned long)total);
    return ttt_text(format, review->done, total);
}

TttText ttt_describe_player(const TttPlayer *player) {
    return ttt_player_has_level(player)
               ? ttt_text("%s (%s)", ttt_player_name(player), ttt_level_label(player->level))
               : ttt_text("%s", ttt_player_name(player));
}

TttText ttt_describe_rules(TttRules rules) {
    const TttText game = ttt_rules_explain(rules);
    if (rules.opening != TTT_OPENING_SWAP2) {
        return game;
    }
    return ttt_text("%s %s", game.text,
                    _("With Swap2, one player places X, O and X. The other then chooses a side, or "
                      "places two more marks and lets the opener choose."));
}

bool ttt_session_is_in_room(const TttSession *session) {
    return session->remote.is_on && !ttt_exercise_is_on(&session->exercise);
}

/** Tells whether that room's game cannot go on from this device just now. */
static bool awaits_room(const TttSession *session) {
    const TttClient *client = &session->remote.client;
    return ttt_record_awaits_other(&session->game.record) || !client->has_state ||
           client->is_acting || client->phase == TTT_CLIENT_FAILED ||
           !ttt_room_is_full(&client->state.room);
}

TttMark ttt_session_running(const TttSession *session) {
    const TttRecord *game = &session->game.record;
    // A game from a file may only be looked at. A move that the computer has found costs no more.
    const bool is_held = session->timekeeper.is_held || session->remote.is_on ||
                         ttt_exercise_is_on(&session->exercise) ||
                         ttt_study_is_open(session->study) ||
                         (game->id == 0 && game->board.move_count > 0 &&
                          !session->autosave.is_played && !session->has_unstored_move) ||
                         (session->computer.is_paused && !session->computer.is_stepping &&
                          ttt_record_awaits_other(game)) ||
                         session->computer.plan.count > 0;
    return ttt_record_is_on_clock(game) && !is_held ? ttt_record_actor(game) : TTT_EMPTY;
}

/** Returns what the board is waiting for. */
static TttPhase phase_of(const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    const TttComputer *computer = &session->computer;
    if (!session->has_game && !ttt_exercise_is_on(&session->exercise)) {
        return TTT_PHASE_NO_GAME;
    }
    if (ttt_exercise_is_halted(&session->exercise)) {
        return TTT_PHASE_HALTED;
    }
    if (ttt_record_status(game) != TTT_PLAYING) {
        return TTT_PHASE_OVER;
    }
    if (ttt_session_is_in_room(session) && awaits_room(session)) {
        return TTT_PHASE_WAITING;
    }
    if (ttt_record_awaits_other(game)) {
        const bool is_held = computer->is_paused && !computer->is_stepping &&
                             !ttt_exercise_is_on(&session->exercise);
        return is_held ? TTT_PHASE_PAUSED : TTT_PHASE_THINKING;
    }
    return STEPS[ttt_record_opening_step(game)].choice_count > 0 ? TTT_PHASE_CHOICE
                                                                 : TTT_PHASE_MOVE;
}

/** Says where a game stands. */
static TttText headline_of(const TttRecord *game) {
    const char *actor = ttt_player_name(&game->players[ttt_record_actor(game)]);
    if (ttt_record_status(game) != TTT_PLAYING) {
        return ttt_describe_result(game);
    }
    if (STEPS[ttt_record_opening_step(game)].choice_count > 0) {
        // TRANSLATORS: a player, who must choose between X and O.
        return ttt_text(_("%s to choose"), actor);
    }
    // TRANSLATORS: a player, then X or O.
    return ttt_text(_("%s (%c) to move"), actor, ttt_mark_letter(game->board.turn));
}

/** Says what was done last in a game. */
static TttText last_move_of(const TttRecord *game, TttNames names) {
    const TttEnding ending = ttt_record_ending(game);
    const TttSwap2Choice choice = ttt_record_last_choice(game);
    const int cell = ttt_board_last_move(&game->board);
    if (ending.cause == TTT_CAUSE_RESIGNATION) {
        return ttt_text(_("%s resigns"), names.of[ttt_ending_loser(ending)]);
    }
    if (ending.cause == TTT_CAUSE_TIME) {
        return ttt_text(_("%s ran out of time"), names.of[ttt_ending_loser(ending)]);
    }
    if (ending.cause == TTT_CAUSE_AGREEMENT) {
        return ttt_text("%s", _("The players agreed on a tie"));
    }
    if (choice == TTT_SWAP2_ADD_TWO) {
        return ttt_text(_("%s chose to place two more"), names.of[TTT_O]);
    }
    if (choice != TTT_SWAP2_UNDECIDED) {
        const TttMark mark = choice == TTT_SWAP2_TAKE_X ? TTT_X : TTT_O;
        // TRANSLATORS: a player, who has chosen X or O.
        return ttt_text(_("%s took %c"), names.of[mark], ttt_mark_letter(mark));
    }
    if (cell == TTT_NO_CELL) {
        return (TttText){0};
    }
    const TttBoard before = ttt_board_before(&game->board);
    // TRANSLATORS: a player, then a cell.
    return ttt_text(_("%s played %s"), names.of[ttt_record_maker(game, &before)],
                    ttt_cell_name(game->board.rules, cell).text);
}

/** Says who has won the match, or who needs one more win; or returns an empty text. */
static TttText match_news_of(TttSeries series, TttNames names) {
    const bool is_near[] = {series.wins[TTT_X] == series.first_to - 1,
                            series.wins[TTT_O] == series.first_to - 1};
    if (ttt_series_winner(series) != TTT_EMPTY) {
        return ttt_text(_("%s wins the match"), names.of[ttt_series_winner(series)]);
    }
    if (is_near[TTT_X] && is_near[TTT_O]) {
        return ttt_text("%s", _("The next win takes the match."));
    }
    if (is_near[TTT_X] || is_near[TTT_O]) {
        return ttt_text(_("%s needs one more win."), names.of[is_near[TTT_X] ? TTT_X : TTT_O]);
    }
    return (TttText){0};
}

/** Returns the question that follows a game or an exercise, once it is finished; else NULL. */
static const char *question_of(const TttSituation *situation) {
    const TttExercise *exercise = &situation->exercise;
    if (exercise->kind == TTT_EXERCISE_PUZZLE) {
        return exercise->state == TTT_EXERCISE_SOLVED ? _("Another puzzle?") : NULL;
    }
    if (exercise->state == TTT_EXERCISE_SOLVED && exercise->position < exercise->position_count) {
        return _("Next position?");
    }
    if (situation->phase != TTT_PHASE_OVER) {
        return NULL;
    }
    if (situation->is_watched && situation->room.stage != TTT_NO_ROOM) {
        return NULL;
    }
    return exercise->kind == TTT_NO_EXERCISE ? _("Play again?") : _("Try once more?");
}

/** Fills in what is said of the players, and what Swap2 asks of them. */
static void describe_turn(TttSituation *situation, const TttRecord *game) {
    const TttSwap2Step step = ttt_record_opening_step(game);
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (situation->phase == TTT_PHASE_THINKING && situation->actor == mark) {
            situation->captions[mark] = _("Thinking…");
        } else if (ttt_player_has_level(&game->players[mark])) {
            situation->captions[mark] = ttt_level_label(game->players[mark].level);
        }
    }
    if (step != TTT_SWAP2_OVER) {
        situation->instruction =
            ttt_text(_(STEPS[step].instruction), ttt_player_name(&game->players[situation->actor]));
    }
    situation->opening_news = ttt_opening_news(game);
    situation->choice_count = situation->phase == TTT_PHASE_CHOICE ? STEPS[step].choice_count : 0;
    for (int choice = 0; choice < situation->choice_count; choice++) {
        situation->choices[choice] = _(CHOICES[choice]);
    }
}

/** Says why no cell can be played in a phase; NULL if one can. */
static const char *refuse_move(const TttSession *session, TttPhase phase) {
    static const char *const reasons[] = {
        [TTT_PHASE_NO_GAME] = N_("No game has been started."),
        [TTT_PHASE_CHOICE] = N_("Choose a side first: X or O."),
        [TTT_PHASE_THINKING] = N_("It is the computer's turn. Wait for its move."),
        [TTT_PHASE_WAITING] = N_("It is not your turn."),
        [TTT_PHASE_PAUSED] = N_("It is the computer's turn. It moves when you ask it to."),
        [TTT_PHASE_OVER] = N_("The game is already over."),
    };
    if (phase == TTT_PHASE_HALTED) {
        return session->exercise.shown.comment.text;
    }
    return phase == TTT_PHASE_MOVE ? NULL : _(reasons[phase]);
}

/** Returns NULL where a condition holds, and else the translated reason why it must. */
static const char *unless(bool condition, const char *reason) {
    return condition ? NULL : _(reason);
}

/** Fills in why the commands that play the game are refused. */
static void refuse_play(TttSituation *situation, const TttSession *session) {
    const char **refusals = situation->refusals;
    const TttPhase phase = situation->phase;
    const bool is_game_on = phase != TTT_PHASE_NO_GAME && phase != TTT_PHASE_OVER &&
                            !ttt_exercise_is_on(&session->exercise);
    const bool is_paused = is_game_on && session->computer.is_paused;
    const bool is_computers_turn = phase == TTT_PHASE_THINKING || phase == TTT_PHASE_PAUSED;
    const char *not_its_turn = N_("It is not the computer's turn.");
    TttTimeline trial = *timeline_of(session);
    refusals[TTT_DO_PLAY] = refuse_move(session, phase);
    refusals[TTT_DO_CHOOSE] = unless(phase == TTT_PHASE_CHOICE, N_("There is no side to choose."));
    refusals[TTT_DO_REDO] = unless(ttt_timeline_can_redo(&trial), N_("There is nothing to redo."));
    refusals[TTT_DO_UNDO] =
        trial.record.is_final ? _("A finished game on two devices cannot be undone.")
                              : unless(ttt_timeline_undo(&trial), N_("There is nothing to undo."));
    refusals[TTT_DO_RESIGN] =
        unless(is_game_on && !situation->is_watched, N_("There is no game to give up."));
    refusals[TTT_DO_AGAIN] =
        unless(situation->question != NULL ||
                   situation->exercise.position < situation->exercise.position_count,
               N_("The game is not over yet."));
    refusals[TTT_DO_NEXT_LEVEL] =
        unless(situation->offer.has_next_level,
               N_("Beat the computer first, and it offers its next level."));
    refusals[TTT_DO_PAUSE] = unless(is_game_on && !ttt_session_is_in_room(session), not_its_turn);
    refusals[TTT_DO_STEP] = unless(is_game_on && is_computers_turn, not_its_turn);
    refusals[TTT_DO_GO_ON] = unless(is_paused, not_its_turn);
}

/** Says why an invitation cannot be withdrawn; NULL if it can. A hosted one ends with its server.
 */
static const char *refuse_withdrawal(const TttRoomView *room, const TttRemote *remote) {
    if (room->stage == TTT_NO_ROOM || room->stage == TTT_ROOM_PLAYING || remote->seat.has_begun) {
        return _("There is no invitation to withdraw.");
    }
    return unless(room->is_connected || room->is_host || room->stage == TTT_ROOM_FAILED ||
                      !remote->client.is_patient,
                  N_("The server cannot be reached, so the link still works. Withdraw it later."));
}

/** Fills in why the commands about proposals and invitations are refused. */
static void refuse_proposals(TttSituation *situation, const TttSession *session) {
    const char **refusals = situation->refusals;
    const TttRecord *game = ttt_session_game(session);
    const char *no_tie =
        ttt_proposal_refusal(session->proposal, game, TTT_PROPOSE_TIE, situation->actor);
    const bool has_two_people = session->has_game &&
                                ttt_player_takes_input(&game->players[TTT_X]) &&
                                ttt_player_takes_input(&game->players[TTT_O]);
    refusals[TTT_DO_TIE] =
        has_two_people ? unless(no_tie == NULL, no_tie) : _("Only two people can agree on a tie.");
    refusals[TTT_DO_ACCEPT] = refusals[TTT_DO_DECLINE] =
        unless(ttt_proposal_is_open(situation->proposal), N_("There is no offer to answer."));
    refusals[TTT_DO_UNINVITE] = refuse_withdrawal(&situation->room, &session->remote);
}

/** Fills in why the commands that ask the coach are refused. */
static void refuse_coaching(TttSituation *situation, const TttSession *session) {
    const char **refusals = situation->refusals;
    const TttExerciseKind kind = situation->exercise.kind;
    const char *spoiler = unless(kind != TTT_EXERCISE_PUZZLE && kind != TTT_EXERCISE_LESSON,
                                 N_("That would give the answer away."));
    const char *no_win = unless(ttt_session_game(session)->board.status == TTT_PLAYING,
                                N_("No win is proven from here."));
    refusals[TTT_DO_HINT] = situation->phase == TTT_PHASE_CHOICE ? NULL : refusals[TTT_DO_PLAY];
    refusals[TTT_DO_SHOW_WIN] = spoiler != NULL ? spoiler : no_win;
    refusals[TTT_DO_SHOW_VALUES] = spoiler;
    refusals[TTT_DO_RETRY] =
        unless(session->game.record.board.move_count > 0, N_("There is no move to try again yet."));
    refusals[TTT_DO_LESSON] =
        unless(situation->advice.review != NULL, N_("The game has not been reviewed yet."));
    refusals[TTT_DO_LEAVE] =
        unless(ttt_exercise_is_on(&session->exercise), N_("You are in the game already."));
}

/** Returns what the coach has found, at the board and in the review. */
static TttAdvice advice_of(const TttSession *session) {
    const TttReviewing *reviewing = &session->reviewing;
    TttAdvice advice = ttt_coaching_advice(&session->coaching);
    advice.review = reviewing->progress != TTT_NOT_ASKED ? &reviewing->review : NULL;
    advice.review_progress = reviewing->progress;
    return advice;
}

/** Tells whether any worker owes an answer. */
static bool is_busy(const TttSession *session) {
    return ttt_worker_is_busy(session->computer.worker) ||
           ttt_worker_is_busy(session->coaching.adviser) ||
           ttt_worker_is_busy(session->reviewing.worker) || ttt_survey_is_busy(session->survey) ||
           ttt_study_is_busy(session->study);
}

/** Fills in the clock and any proposal, and lets a room have the last word on all that it decides.
 */
static void describe_play(TttSituation *situation, const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    const TttClock *clock = &game->clock;
    situation->clock = (TttClockView){ttt_time_control_is_on(clock->control),
                                      ttt_session_running(session),
                                      {clock->left_ms[TTT_X], clock->left_ms[TTT_O]}};
    if (!ttt_exercise_is_on(&session->exercise)) {
        situation->proposal = session->proposal;
    }
    refuse_proposals(situation, session);
    if (ttt_session_is_in_room(session)) {
        ttt_room_view_overlay(situation, &session->remote, game, session->now_ms);
    } else if (session->remote.is_on && ttt_record_status(&session->game.record) == TTT_PLAYING) {
        // A puzzle has its hints, but is no way round to the game's analysis.
        situation->refusals[TTT_DO_REVIEW] = situation->refusals[TTT_DO_RETRY] =
            situation->refusals[TTT_DO_LESSON] = _(TTT_COACH_IS_QUIET);
    }
    const TttMark reader =
        ttt_session_is_in_room(session) ? ttt_record_person_mark(game, TTT_X) : TTT_EMPTY;
    situation->proposal_news = ttt_proposal_describe(situation->proposal, game, reader);
    situation->is_asked = ttt_session_is_in_room(session)
                              ? ttt_proposal_asks(situation->proposal, reader)
                              : ttt_proposal_is_open(situation->proposal);
}

TttSituation ttt_session_situation(const TttSession *session) {
    const TttRecord *game = ttt_session_game(session);
    const TttNames names = ttt_session_names(session);
    const TttMark loser = ttt_ending_loser(ttt_record_ending(game));
    TttSituation situation = {
        .version = session->version,
        .phase = phase_of(session),
        .actor = ttt_record_actor(game),
        .ending = ttt_record_ending(game),
        .has_game = session->has_game,
        .is_watched = ttt_record_person_mark(game, TTT_X) == TTT_EMPTY,
        .is_defeat =
            loser != TTT_EMPTY && ttt_record_person_mark(game, ttt_mark_other(loser)) == loser,
        .is_busy = is_busy(session),
        .headline = headline_of(game),
        .last_move = last_move_of(game, names),
        .exercise = ttt_exercise_describe(&session->exercise),
        .advice = advice_of(session),
    };
    if (!ttt_exercise_is_on(&session->exercise)) {
        situation.series = ttt_series_so_far(&session->last_series, game);
        situation.match_news = match_news_of(situation.series, names);
        situation.offer = session->offer;
        situation.is_triumph = session->offer.has_held_unbeatable ||
                               (ttt_series_winner(situation.series) != TTT_EMPTY &&
                                !situation.is_defeat && !situation.is_watched);
    } else {
        situation.is_triumph =
            situation.exercise.is_daily && situation.exercise.state == TTT_EXERCISE_SOLVED;
    }
    if (session->remote.is_on) {
        situation.room = ttt_room_view_of(&session->remote, &session->game.record);
    }
    situation.question = question_of(&situation);
    describe_turn(&situation, game);
    refuse_play(&situation, session);
    refuse_coaching(&situation, session);
    describe_play(&situation, session);
    return situation;
}

bool ttt_situation_allows(const TttSituation *situation, TttCommandKind kind) {
    return situation->refusals[kind] == NULL;
}
