/* The computer's face: a small robot for each level, and the row in which one is chosen. */
#pragma once

#include "kit/gui.h"

/** What a robot's face shows. */
typedef enum { ROBOT_CALM, ROBOT_THINKING, ROBOT_HAPPY, ROBOT_SURPRISED } RobotMood;

/** The choice of a level. */
typedef struct {
    const char *name;
    char letter;                     /**< The mark that tells it from a second row; or zero. */
    bool is_ticked[TTT_LEVEL_COUNT]; /**< The player has beaten it. */
    bool has_unbeatable;             /**< Nobody can beat the last. */
} RobotRow;

/** Draws a level's robot, as large as it goes, in the middle of a room. */
void robot_draw(Gui *gui, TttRect room, TttLevel level, RobotMood mood);

/** Lays out the robots side by side, over their names. Returns whether one was picked. */
bool robot_show_row(Gui *gui, TttRect rect, const RobotRow *row, int *level);
