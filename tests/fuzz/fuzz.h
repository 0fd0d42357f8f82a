/* What the fuzz targets share. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#include "ttt/core/board.h"
#include "ttt/core/text.h"
#include "ttt/store/gamefile.h"

/** Tries one input. libFuzzer calls it, and each target defines it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/** Returns the bytes as a string, to be freed. */
char *string_of(const uint8_t *data, size_t size);

/** Returns valid rules that depend on an input's size, so that every board gets its turn. */
TttRules rules_for(size_t size);

/** Aborts unless a text is valid UTF-8 without control characters. */
void check_showable(const char *text);

/** Aborts unless a refusal comes with a reason that can be shown. */
void check_reason(const TttText *why);

/** Aborts unless playing a board's moves again, in turn, gives the same board. */
void check_legal(const TttBoard *board);

/** Reads a game file that starts with `start`, and aborts unless the outcome is sound. */
void try_game_file(const char *start, const uint8_t *data, size_t size);
