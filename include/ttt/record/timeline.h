/* A game being played, with undo and redo of its moves, Swap2 choices and declared ending. */
#pragma once

#include "ttt/record/record.h"

/** What a player does: a choice in Swap2, or else a move. */
typedef struct {
    int cell;
    TttSwap2Choice choice;
} TttAction;

/** A game with its undo history. */
typedef struct {
    TttRecord record;
    TttRecord furthest; /**< The game as it was before anything was taken back. */
    int first_move;     /**< Earlier moves set an exercise up, and cannot be taken back. */
} TttTimeline;

/** Starts from a game, with nothing to redo. */
void ttt_timeline_set(TttTimeline *timeline, const TttRecord *record, int first_move);

/** Returns the step that a game's Swap2 opening has reached. */
TttSwap2Step ttt_record_opening_step(const TttRecord *record);

/** Returns the choice in Swap2 that was the last thing done in a game, or TTT_SWAP2_UNDECIDED. */
TttSwap2Choice ttt_record_last_choice(const TttRecord *record);

/** Returns the mark now held by whoever must act. During Swap2 it may not be the board's turn. */
TttMark ttt_record_actor(const TttRecord *record);

/** Returns the mark now held by whoever made the game's move from an earlier board of it. */
TttMark ttt_record_maker(const TttRecord *record, const TttBoard *before);

/** Tells whether a game is on, and whoever must act takes no input here. */
bool ttt_record_awaits_other(const TttRecord *record);

/** Tells whether a game is on, and is played against a clock. */
bool ttt_record_is_on_clock(const TttRecord *record);

/** Returns `mark` if a person here holds it, or else the other if one holds that; or TTT_EMPTY. */
TttMark ttt_record_person_mark(const TttRecord *record, TttMark mark);

/** Returns the name of that person, or an empty name. */
TttName ttt_record_person(const TttRecord *record, TttMark mark);

/** Tells whether the rules allow an action now. */
bool ttt_record_allows(const TttRecord *record, TttAction action);

/** Carries out a legal action. A move adds to its maker's time. */
void ttt_record_act(TttRecord *record, TttAction action);

/** Ends a game off the board. */
void ttt_record_declare(TttRecord *record, TttEnding ending);

/**
 * Takes back the last thing that a person here did after `first_move`, and all since, and sets the
 * clocks as they stood then. Returns false, and changes nothing, if there is no such thing.
 */
bool ttt_record_undo(TttRecord *record, int first_move);

/** Carries out a legal action, after which there is nothing to redo. */
void ttt_timeline_act(TttTimeline *timeline, TttAction action);

/** Ends the game off the board, after which there is nothing to redo. */
void ttt_timeline_declare(TttTimeline *timeline, TttEnding ending);

/** Takes back the last thing that a person did, and all since. False if there is no such thing. */
bool ttt_timeline_undo(TttTimeline *timeline);

/** Takes back all that can be. */
void ttt_timeline_undo_all(TttTimeline *timeline);

/** Tells whether there is something to put back. */
bool ttt_timeline_can_redo(const TttTimeline *timeline);

/** Puts one thing back. There must be one. */
void ttt_timeline_redo(TttTimeline *timeline);
