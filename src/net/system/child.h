/* Another program, spoken to through pipes. It has no window, and Ctrl+C does not reach it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/** One thread may write to it, end its input and kill it, while another reads and waits. */
typedef struct Child Child;

/** Returns what follows a program's name in that of its file. */
const char *ttt_child_extension(void);

/**
 * Starts the program at `arguments[0]`; NULL ends the list. Its errors come with its output if it
 * `mixes_errors`. No other child gets its pipes. Returns NULL if it cannot be started.
 */
Child *ttt_child_start(const char *const *arguments, bool mixes_errors);

/** Writes to its input without waiting. Returns false unless all the bytes went in. */
bool ttt_child_write(Child *child, const void *bytes, size_t size);

/** Waits for exactly `size` bytes of a child's output. Returns false if that ends before. */
bool ttt_child_read(void *child, void *bytes, size_t size);

/** Ends its input, if that is still open. */
void ttt_child_end_input(Child *child);

/** Ends it at once, if it still runs. */
void ttt_child_kill(Child *child);

/** Waits for it to end, which must be done once. Returns its exit status, or -1 if it has none. */
int ttt_child_wait(Child *child);

/** Frees a child that has been waited for. NULL is allowed. */
void ttt_child_free(Child *child);
