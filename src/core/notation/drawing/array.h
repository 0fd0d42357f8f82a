/* A board as a program writes it: [["X", "", "O"], ...], [[0 1 2] ...] or ["X.O", ...]. */
#pragma once

/**
 * Returns a text with each innermost list as a line of cells, and a dot for each blank cell. Other
 * text stays as it is. The caller frees it; NULL without memory.
 */
char *ttt_array_unfold(const char *text);
