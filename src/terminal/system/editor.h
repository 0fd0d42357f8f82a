/* Line editing at a prompt: the arrow keys, and a history of what was typed. */
#pragma once

#include "ttt/core/waker.h"

/** A line editor on standard input and output. */
typedef struct TttEditor TttEditor;

/** Waits for a byte of input. Returns it, EOF, or TTT_NO_INPUT if the prompt is to be left. */
typedef int TttKeySource(void *context);

/** Opens an editor that gets its input from a source. Returns NULL where there is no library. */
TttEditor *ttt_editor_open(TttKeySource *source, void *context);

/** Closes an editor. NULL is allowed. */
void ttt_editor_close(TttEditor *editor);

/**
 * Shows a prompt, and returns the line that is typed, with its newline, until the next call. Both
 * are in the terminal's character set. Returns NULL at the end of the input, and if the prompt is
 * left: the next one then starts with what had been typed.
 */
const char *ttt_editor_read(TttEditor *editor, const char *prompt);
