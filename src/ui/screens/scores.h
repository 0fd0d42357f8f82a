/* The scores: every player's, and the selected one's against each opponent. */
#pragma once

#include "kit/scroll.h"

/** A list of scores. */
typedef struct {
    TttScore *rows;
    int count;
    size_t room;
    int largest; /**< Of all its numbers. */
    bool is_of_opponents;
    float column_width; /**< Of each number, as it was last laid out. */
    ListState list;
} ScoreTable;

/** The scores screen's state. */
typedef struct {
    int game;               /**< An option of the game filter. */
    uint64_t store_version; /**< Of the tables. */
    ScoreTable players;
    ScoreTable opponents;
    int frames_until_opponents; /**< Their query must not hold the first frame up. */
} ScoresScreen;

/** Frees the screen's memory. */
void scores_destroy(ScoresScreen *scores);
