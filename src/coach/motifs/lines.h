/* The motifs of any game in which a line wins: threats and forks, and with long lines, threes. */
#pragma once

#include "motif.h"

/** Finds the fork that a move makes. */
TttMotif ttt_lines_fork(const TttMoveFacts *facts);

/** Finds what a move does, short of an attack: it blocks, threatens, prepares or builds. */
TttMotif ttt_lines_merit(const TttMoveFacts *facts);

/** Tells whether a legal reply leaves nothing of the threats that a move makes. */
bool ttt_lines_is_parried(const TttMoveFacts *facts, int block);

/** Finds the threat that a move wastes. */
TttMotif ttt_lines_waste(const TttContrast *contrast);

/** Finds that the better cell lies on more open lines. */
TttMotif ttt_lines_more_room(const TttContrast *contrast);

/** Finds a rule of thumb by which the better cell is better. */
TttMotif ttt_lines_weakness(const TttContrast *contrast);

/** Tells whether a quiet move lies all alone, and a whole line away from the better one. */
bool ttt_lines_is_astray(const TttBoard *board, int cell, int better);

/** Finds a move's attack where any free cell may be played: also one with threes. */
TttMotif ttt_lines_free_attack(const TttMoveFacts *facts);

/** Finds the three or four there with which a proven win begins. */
TttMotif ttt_lines_free_plan(const TttMoveFacts *facts);

/** Finds what any other move does there. */
TttMotif ttt_lines_free_merit(const TttMoveFacts *facts);

/** Finds what a move does wrong there. */
TttMotif ttt_lines_free_flaw(const TttContrast *contrast);

/** Finds what the better of two blocks does besides. */
TttMotif ttt_lines_free_remedy(const TttContrast *contrast, TttTopic fault);
