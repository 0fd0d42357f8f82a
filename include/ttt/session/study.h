/* The study, or analysis board: a tree of variations to walk and edit, and an engine to help. */
#pragma once

#include "ttt/coach/review.h"
#include "ttt/engine/analysis.h"
#include "ttt/store/tree.h"

/** A study of one game or position. It works on a copy, so the game and the scores never change. */
typedef struct TttStudy TttStudy;

/** Returns the tree, to be read. Its nodes are the places that ttt_study_go_to takes. */
const TttTree *ttt_study_tree(const TttStudy *study);

/** Returns the node that is on the board. */
int ttt_study_node(const TttStudy *study);

/** Returns the position at that node, or the one being set up. */
const TttBoard *ttt_study_board(const TttStudy *study);

/** Returns how many of the game's own moves lead to a node, or -1 if it is in a side line. */
int ttt_study_game_ply(const TttStudy *study, int node);

/** Returns the node at which the game has had `ply` of its moves. */
int ttt_study_game_node(const TttStudy *study, int ply);

/** The ways to walk the tree. */
typedef enum {
    TTT_WALK_START,
    TTT_WALK_BACK,
    TTT_WALK_FORWARD,
    TTT_WALK_END,
    TTT_WALK_PREVIOUS_LINE,
    TTT_WALK_NEXT_LINE,
} TttWalk;

/** Goes to a node. */
void ttt_study_go_to(TttStudy *study, int node);

/** Takes one step through the tree. Returns false if there is nowhere to go. */
bool ttt_study_walk(TttStudy *study, TttWalk walk);

/** Plays a move for the side to move: a new one starts a side line. A refusal is explained. */
bool ttt_study_play(TttStudy *study, int cell, TttText *why);

/** Plays a move as it was typed, in the same way. */
bool ttt_study_enter(TttStudy *study, const char *entry, TttText *why);

/** Makes the line on the board the main line. */
bool ttt_study_promote(TttStudy *study, TttText *why);

/** Deletes the move on the board and all that follows it, unless it is one of the game's own. */
bool ttt_study_delete(TttStudy *study, TttText *why);

/** Replaces the comment on the move on the board. An empty one removes it. */
bool ttt_study_comment(TttStudy *study, const char *comment, TttText *why);

/** Holds such a comment while it is typed, and stores it on leaving or saving. NULL drops it. */
void ttt_study_type_comment(TttStudy *study, const char *comment);

/** Returns the comment that is held so, or else the stored one. */
const char *ttt_study_typed_comment(const TttStudy *study);

/**
 * Starts to set a position up, from the one on the board. Any other edit finishes that first, and
 * is refused with it. To go elsewhere finishes it too, if it can be.
 */
void ttt_study_begin_setup(TttStudy *study);

/** Tells whether a position is being set up. */
bool ttt_study_is_setting_up(const TttStudy *study);

/** Puts a mark on a cell of the position being set up; TTT_EMPTY clears it. */
void ttt_study_set_cell(TttStudy *study, int cell, TttMark mark);

/** Says who moves in the position being set up. */
void ttt_study_set_turn(TttStudy *study, TttMark mark);

/** Clears every cell of the position being set up. */
void ttt_study_clear(TttStudy *study);

/** Adds any such position to the tree, or says why the game cannot have it. */
bool ttt_study_finish_setup(TttStudy *study, TttText *why);

/** Drops the position being set up, and returns to the tree. */
void ttt_study_cancel_setup(TttStudy *study);

/** Switches the engine on or off. Switch it off while the window is hidden. */
void ttt_study_want_analysis(TttStudy *study, bool wanted);

/** Tells whether the engine is thinking. It ends by itself once all its lines are proven. */
bool ttt_study_is_analyzing(const TttStudy *study);

/** Returns the engine's best lines so far for the position on the board, or NULL. */
const TttAnalysis *ttt_study_analysis(const TttStudy *study);

/**
 * Returns the coach's verdict on the move on the board, once it is ready; else NULL. On one of the
 * game's own moves it is the review's, if that has judged the move or is under way.
 */
const TttReviewedMove *ttt_study_verdict(const TttStudy *study);
