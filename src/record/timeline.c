/* Steps a game back and forward. A Swap2 choice that swaps the marks moves the players with it. */
#include "ttt/record/timeline.h"

#include <assert.h>

#include "ttt/core/number.h"
#include "ttt/record/series.h"

void ttt_timeline_set(TttTimeline *timeline, const TttRecord *record, int first_move) {
    timeline->record = *record;
    timeline->furthest = *record;
    timeline->first_move = first_move;
}

TttSwap2Step ttt_record_opening_step(const TttRecord *record) {
    return ttt_record_status(record) == TTT_PLAYING ? ttt_swap2_step(&record->board, record->swap2)
                                                    : TTT_SWAP2_OVER;
}

TttSwap2Choice ttt_record_last_choice(const TttRecord *record) {
    return ttt_swap2_choice_at(record->swap2, record->board.move_count);
}

TttMark ttt_record_actor(const TttRecord *record) {
    return ttt_swap2_actor(&record->board, record->swap2);
}

TttMark ttt_record_maker(const TttRecord *record, const TttBoard *before) {
    return ttt_swap2_maker(before, record->swap2);
}

bool ttt_record_awaits_other(const TttRecord *record) {
    return ttt_record_status(record) == TTT_PLAYING &&
           !ttt_player_takes_input(&record->players[ttt_record_actor(record)]);
}

bool ttt_record_is_on_clock(const TttRecord *record) {
    return ttt_time_control_is_on(record->clock.control) &&
           ttt_record_status(record) == TTT_PLAYING;
}

TttMark ttt_record_person_mark(const TttRecord *record, TttMark mark) {
    if (ttt_player_takes_input(&record->players[mark])) {
        return mark;
    }
    const TttMark other = ttt_mark_other(mark);
    return ttt_player_takes_input(&record->players[other]) ? other : TTT_EMPTY;
}

TttName ttt_record_person(const TttRecord *record, TttMark mark) {
    const TttMark person = ttt_record_person_mark(record, mark);
    return person == TTT_EMPTY ? (TttName){0} : record->players[person].name;
}

/** Replaces a game's Swap2 decisions, and gives the players the marks that follow from them. */
static void set_decisions(TttRecord *record, TttSwap2 decisions) {
    if (ttt_swap2_is_swapped(decisions) != ttt_swap2_is_swapped(record->swap2)) {
        const TttPlayer cross = record->players[TTT_X];
        record->players[TTT_X] = record->players[TTT_O];
        record->players[TTT_O] = cross;
        record->series = ttt_series_swapped(record->series);
        const int cross_ms = record->clock.left_ms[TTT_X];
        record->clock.left_ms[TTT_X] = record->clock.left_ms[TTT_O];
        record->clock.left_ms[TTT_O] = cross_ms;
    }
    record->swap2 = decisions;
}

/** Carries out an action. It must be legal, or be a record's forbidden move. */
static void apply(TttRecord *record, TttAction action) {
    TttSwap2 decisions = record->swap2;
    const bool is_legal = action.choice != TTT_SWAP2_UNDECIDED
                              ? ttt_swap2_decide(&record->board, &decisions, action.choice)
                              : ttt_board_replay(&record->board, action.cell);
    assert(is_legal);
    (void)is_legal;
    set_decisions(record, decisions);
}

bool ttt_record_allows(const TttRecord *record, TttAction action) {
    const TttSwap2Step step = ttt_record_opening_step(record);
    TttSwap2 decisions = record->swap2;
    if (step == TTT_SWAP2_CHOOSE_OR_ADD || step == TTT_SWAP2_CHOOSE) {
        return ttt_swap2_decide(&record->board, &decisions, action.choice);
    }
    return ttt_record_status(record) == TTT_PLAYING && action.choice == TTT_SWAP2_UNDECIDED &&
           ttt_board_can_play(&record->board, action.cell);
}

void ttt_record_act(TttRecord *record, TttAction action) {
    if (action.choice == TTT_SWAP2_UNDECIDED) {
        TttClock *clock = &record->clock;
        int *left_ms = &clock->left_ms[ttt_record_actor(record)];
        *left_ms = ttt_clamp((int64_t)*left_ms + clock->control.increment_ms, 0,
                             ttt_time_control_most_ms(clock->control));
        clock->after_ms[record->board.move_count] = *left_ms;
    }
    apply(record, action);
}

void ttt_record_declare(TttRecord *record, TttEnding ending) {
    record->declared = ending;
    if (ending.cause == TTT_CAUSE_TIME) {
        record->clock.left_ms[ttt_ending_loser(ending)] = 0;
    }
}

/** Gives each player the time that they had after their last move on the board. */
static void recall_times(TttRecord *record) {
    TttClock *clock = &record->clock;
    TttBoard board = record->board;
    bool is_recalled[TTT_PLAYER_COUNT] = {false, false};
    clock->left_ms[TTT_X] = clock->left_ms[TTT_O] = clock->control.base_ms;
    while (ttt_time_control_is_on(clock->control) && !(is_recalled[TTT_X] && is_recalled[TTT_O]) &&
           ttt_board_undo(&board)) {
        const TttMark maker = ttt_record_maker(record, &board);
        clock->left_ms[maker] =
            is_recalled[maker] ? clock->left_ms[maker] : clock->after_ms[board.move_count];
        is_recalled[maker] = true;
    }
}

void ttt_timeline_act(TttTimeline *timeline, TttAction action) {
    ttt_record_act(&timeline->record, action);
    timeline->furthest = timeline->record;
}

void ttt_timeline_declare(TttTimeline *timeline, TttEnding ending) {
    ttt_record_declare(&timeline->record, ending);
    timeline->furthest = timeline->record;
}

/** Takes back the last choice or move. Returns false if there is none after `first_move`. */
static bool step_back(TttRecord *record, int first_move) {
    if (ttt_record_last_choice(record) == TTT_SWAP2_UNDECIDED) {
        return record->board.move_count > first_move && ttt_board_undo(&record->board);
    }
    const bool is_second = record->board.move_count == TTT_SWAP2_ALL_MARKS;
    set_decisions(record,
                  (TttSwap2){.after_three = is_second ? TTT_SWAP2_ADD_TWO : TTT_SWAP2_UNDECIDED});
    return true;
}

bool ttt_record_undo(TttRecord *record, int first_move) {
    TttRecord earlier = *record;
    bool is_undone = earlier.declared.cause != TTT_CAUSE_NONE;
    const bool has_person = ttt_record_person_mark(&earlier, TTT_X) != TTT_EMPTY;
    earlier.declared = (TttEnding){0};
    while (!is_undone && has_person && step_back(&earlier, first_move)) {
        is_undone = !ttt_record_awaits_other(&earlier);
    }
    if (is_undone) {
        recall_times(&earlier);
        *record = earlier;
    }
    return is_undone;
}

bool ttt_timeline_undo(TttTimeline *timeline) {
    return ttt_record_undo(&timeline->record, timeline->first_move);
}

void ttt_timeline_undo_all(TttTimeline *timeline) {
    bool is_undone = true;
    while (is_undone) {
        is_undone = ttt_timeline_undo(timeline);
    }
}

/** Returns the choice that was taken back at this point of the game, if one was. */
static TttSwap2Choice choice_to_redo(const TttTimeline *timeline) {
    const TttRecord *record = &timeline->record;
    return ttt_record_last_choice(record) == TTT_SWAP2_UNDECIDED
               ? ttt_swap2_choice_at(timeline->furthest.swap2, record->board.move_count)
               : TTT_SWAP2_UNDECIDED;
}

bool ttt_timeline_can_redo(const TttTimeline *timeline) {
    return timeline->record.board.move_count < timeline->furthest.board.move_count ||
           timeline->record.declared.status != timeline->furthest.declared.status ||
           choice_to_redo(timeline) != TTT_SWAP2_UNDECIDED;
}

void ttt_timeline_redo(TttTimeline *timeline) {
    assert(ttt_timeline_can_redo(timeline));
    TttRecord *record = &timeline->record;
    const TttBoard *furthest = &timeline->furthest.board;
    if (choice_to_redo(timeline) != TTT_SWAP2_UNDECIDED) {
        apply(record, (TttAction){.choice = choice_to_redo(timeline)});
    } else if (record->board.move_count < furthest->move_count) {
        apply(record, (TttAction){.cell = furthest->moves[record->board.move_count]});
    } else {
        record->declared = timeline->furthest.declared;
    }
    if (ttt_timeline_can_redo(timeline)) {
        recall_times(record);
    } else {
        record->clock = timeline->furthest.clock;
    }
}
