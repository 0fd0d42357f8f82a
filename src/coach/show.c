/* "Show me": a proven win, move by move. */
#include "inquiry.h"

/** A line takes a search for each of the winner's moves, though all but the first are quick. */
enum { LINE_PERCENT = 300 };

TttProvenLine ttt_coach_show_win(TttCoach coach, const TttBoard *board, const TttLimits *limits) {
    TttProofs *own = coach.proofs == NULL ? ttt_proofs_create() : NULL;
    coach.proofs = own != NULL ? own : coach.proofs;
    TttProvenLine line = {.verdict = ttt_proofs_verdict(coach.proofs, board)};
    if (board->status == TTT_PLAYING && line.verdict.value == TTT_UNKNOWN) {
        TttCoachSearch search = ttt_coach_start_search(coach, limits, TTT_PERCENT);
        line.verdict = ttt_coach_judge(&search, board, TTT_PERCENT).verdict;
    }
    if (line.verdict.value == TTT_WIN || line.verdict.value == TTT_LOSS) {
        TttCoachSearch search = ttt_coach_start_search(coach, limits, LINE_PERCENT);
        line = ttt_coach_play_out(&search, board);
        line.verdict =
            coach.proofs != NULL ? ttt_proofs_verdict(coach.proofs, board) : line.verdict;
    }
    ttt_proofs_destroy(own);
    return line;
}
