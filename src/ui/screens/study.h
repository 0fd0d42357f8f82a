/* The study's screen: a game with the coach's review, side lines to try, and the engine. */
#pragma once

#include "board/board_input.h"
#include "board/move_list.h"
#include "board/shown_win.h"
#include "ttt/session/study.h"

/** What stands in the panel in place of the moves. */
typedef enum { FORM_NONE, FORM_SET_UP, FORM_LEVEL, FORM_COMMENT } StudyForm;

/** What a phone's panel shows. */
typedef enum { TAB_COACH, TAB_MOVES, TAB_TOOLS, TAB_COUNT } StudyTab;

/** The screen's state. */
typedef struct {
    int node;                  /**< The one that was on the board when the screen last looked. */
    uint64_t version;          /**< Of the game when the screen was opened. */
    bool has_lessons;          /**< It was opened over them. */
    bool awaits_turning_point; /**< It will jump there, unless anybody moves first. */
    int tab;                   /**< A StudyTab. */
    bool wants_engine;
    ShownWin win;
    BoardInput input;
    MoveList moves;
    Scroll words;
    unsigned shown_terms;
    StudyForm form;
    int brush;        /**< The TttMark that a click puts down while a position is set up. */
    bool has_turn;    /**< The person has said who is to move in it. */
    int level;        /**< The level to play on against. */
    Editor comment;   /**< The end of the comment. */
    size_t kept_size; /**< The bytes of the comment before that. */
} StudyScreen;

/** Lets the engine think only while the screen can be seen, and closes the study after a review. */
void study_watch(TttUi *ui);
