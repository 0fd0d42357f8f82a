/* The screen on which a game, a retry or a puzzle is played. */
#pragma once

#include "board/move_list.h"
#include "kit/editor.h"

/** The play screen's state. */
typedef struct {
    Editor entry;
    TttText refusal;
    int cursor;
    bool shows_cursor;
    bool shows_values;
    int64_t moved_at_ms; /**< When the last mark began to draw itself. */
    int64_t turn_began_ms;
    MoveList moves;
} PlayScreen;

/** Shows the board as the session now has it. */
void play_open(TttUi *ui);

/** Plays the computer's move, once it has one and people have had time to see the last. */
void play_advance(TttUi *ui);

/** Says where the game stands: "Ada played B2. Bo (O) to move". */
TttText play_status(const TttUi *ui);

/** Lays the screen out. */
void play_show(TttUi *ui);
