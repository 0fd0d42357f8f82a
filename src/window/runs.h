/*
 * Cuts a line into runs that SDL_ttf can shape: each of one face, script and direction.
 *
 * The game's sentences read left to right. Right-to-left words with only spaces between them make
 * one phrase; digits and punctuation keep their place, so a name never drags a score along.
 */
#pragma once

#include <hb.h>

#include "faces.h"

enum { TTT_MOST_RUNS = 128 };

/** A stretch of a line's bytes. */
typedef struct {
    int start;
    int length;
    int face;
    hb_script_t script;
    bool is_right_to_left;
} TttRun;

/** A line's runs, from left to right. The last that fits takes all the rest. */
typedef struct {
    TttRun items[TTT_MOST_RUNS];
    int count;
} TttRuns;

/** Reads a character, and returns how many bytes it took. A bad byte is a character of its own. */
int ttt_runs_decode(const char *text, int32_t *character);

/** Cuts a line into runs. */
void ttt_runs_split(TttRuns *runs, TttFaces *faces, const char *text, bool is_bold);
