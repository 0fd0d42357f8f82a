/* Line editing at a prompt: the arrow keys, and a history of what was typed. */
#pragma once

#include <stdio.h>

/** A line editor on one terminal. */
typedef struct TttEditor TttEditor;

/** Opens an editor. Returns NULL where the system has no library for it. */
TttEditor *ttt_editor_open(FILE *terminal, FILE *output);

/** Closes an editor. NULL is allowed. */
void ttt_editor_close(TttEditor *editor);

/**
 * Shows a prompt, and returns the line that is typed, which lasts until the next call; or NULL at
 * the end of the input or on a signal. Both texts are in the terminal's character set.
 */
const char *ttt_editor_read(TttEditor *editor, const char *prompt);
