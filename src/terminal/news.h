/* What happens off the board: who comes and goes, and what is proposed. Each is told once. */
#pragma once

#include "shell.h"

/** Tells what has become of a room and of the last proposal. It comes before the board. */
void ttt_news_tell_events(TttShell *shell, const TttSituation *situation);

/** Tells of a proposal that has been made or declined. It comes after the board. */
void ttt_news_tell_proposal(TttShell *shell, const TttSituation *situation);

/** Tells whether the board is to be shown. A room's is not, until its server has been heard. */
bool ttt_news_has_board(const TttShell *shell, const TttSituation *situation);

/** Returns when time alone will bring something to tell, or TTT_NEVER. */
int64_t ttt_news_due_ms(const TttShell *shell);

/** Asks for a line. Returns NULL, with no key lost, as soon as there is something else to show. */
const char *ttt_news_ask(TttShell *shell, const char *prompt);
