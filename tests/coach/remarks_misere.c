/* What a review's sentences about Misère claim. */
#include "remark.h"

/** Tells whether `mark` could take a cell without completing a line. */
static bool is_safe(const TttBoard *board, int cell, TttMark mark) {
    return board->cells[cell] == TTT_EMPTY && oracle_win_directions(board, cell, mark) == 0;
}

/** The move completes a line and loses, and the mover could have taken the cell safely. */
static bool loses_needlessly(const Remark *remark, int cell) {
    return is_safe(remark->before, cell, remark->me) &&
           !is_safe(remark->before, remark->move, remark->me) &&
           ttt_board_winner(&remark->after) == remark->he &&
           lights(remark, remark->move, remark->me);
}

/** The other player must move, and has no safe cell. */
static bool leaves_no_safe_cell(const Remark *remark) {
    return remark->after.status == TTT_PLAYING &&
           oracle_safe_cells(&remark->after, remark->he) == 0;
}

/** The move faces the one before it. */
static bool mirrors(const Remark *remark) {
    return remark->before->move_count > 0 &&
           oracle_are_opposite(remark->after.rules, remark->move,
                               ttt_board_last_move(remark->before));
}

/** The move faces itself. */
static bool takes_centre(const Remark *remark) {
    return oracle_are_opposite(remark->after.rules, remark->move, remark->move);
}

/** The move is safe, and the mover keeps every other safe cell. */
static bool keeps_cells(const Remark *remark) {
    return is_safe(remark->before, remark->move, remark->me) &&
           oracle_safe_cells(&remark->after, remark->me) ==
               oracle_safe_cells(remark->before, remark->me) - 1;
}

/** The mover has more safe cells than after the other move, and the numbers count them. */
static bool keeps_more_cells(const Remark *remark) {
    const Remark played = other_move(remark);
    const int own = oracle_safe_cells(&remark->after, remark->me);
    const int other = oracle_safe_cells(&played.after, remark->me);
    return own > other &&
           (remark->blanks.number_count == 0 ||
            (remark->blanks.numbers[0] == own && remark->blanks.numbers[1] == other));
}

/** The move was safe for both. */
static bool takes_shared(const Remark *remark) {
    return is_safe(remark->before, remark->move, remark->me) &&
           is_safe(remark->before, remark->move, remark->he);
}

/** The move was safe for the mover alone. */
static bool spends_reserve(const Remark *remark) {
    return is_safe(remark->before, remark->move, remark->me) &&
           !is_safe(remark->before, remark->move, remark->he) &&
           lights(remark, remark->move, remark->he);
}

/** Another cell was safe, and is not now; and the better move leaves more that are. */
static bool costs_cell(const Remark *remark, int cell) {
    const Remark better = other_move(remark);
    return keeps_more_cells(&better) && cell != remark->move &&
           is_safe(remark->before, cell, remark->me) &&
           !is_safe(&remark->after, cell, remark->me) && lights(remark, cell, remark->me);
}

/** The move shares an open line with another of the mover's marks. */
static bool lines_up(const Remark *remark) {
    bool shares = false;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        shares |= oracle_room(&remark->after, remark->move, remark->me, direction) > 1;
    }
    return shares && lights(remark, remark->move, remark->me);
}

/** The move wins, which in Misère it can only do by outlasting the other player. */
static bool outlasts(const Remark *remark) {
    return remark->after.rules.game == TTT_GAME_MISERE && forces_win(remark);
}

const Wording MISERE_WORDINGS[] = {
    {TTT_TOPIC_COMPLETES_LINE, FLAW, "Completes a line.",
     "MOVE completes a line and loses, though a safe cell was left.", .at = loses_needlessly},
    {TTT_TOPIC_NO_SAFE_CELL, ITSELF, "Unstoppable.", "MOVE leaves the other side no safe cell.",
     .holds = leaves_no_safe_cell},
    {TTT_TOPIC_ALLOWS_NO_SAFE_CELL, LETS_PLAY, "Allows a win.",
     "MOVE lets HE play PLACE, which leaves no safe cell for the reply.",
     .holds = leaves_no_safe_cell},
    {TTT_TOPIC_MISSES_NO_SAFE_CELL, COULD_HAVE, "Misses a win.",
     "ME could have left the other side no safe cell, but played MOVE.",
     .holds = leaves_no_safe_cell},
    {TTT_TOPIC_OUTLASTS, ITSELF, "Keeps the win.",
     "MOVE makes sure that the other side runs out of safe cells first.", .holds = outlasts},
    {TTT_TOPIC_ALLOWS_OUTLASTS, LETS, "Runs out first.",
     "After MOVE, ME can be made to run out of safe cells first.", .holds = outlasts},
    {TTT_TOPIC_MISSES_OUTLASTS, COULD_HAVE, "Misses a win.",
     "ME could have made the other side run out of safe cells first, but played MOVE.",
     .holds = outlasts},
    {TTT_TOPIC_MIRRORS, ITSELF, "Mirrors.", "MOVE mirrors the last move through the centre.",
     .holds = mirrors},
    {TTT_TOPIC_MISSES_MIRROR, COULD_HAVE, "Misses the mirror.",
     "ME could have mirrored the last move through the centre, but played MOVE.", .holds = mirrors},
    {TTT_TOPIC_TAKES_CENTRE, ITSELF, "The centre.",
     "MOVE takes the centre, the one cell with no mirror image.", .holds = takes_centre},
    {TTT_TOPIC_MISSES_CENTRE, COULD_HAVE, "Misses the centre.",
     "ME could have taken the one cell with no mirror image, but played MOVE.",
     .holds = takes_centre},
    {TTT_TOPIC_KEEPS_CELLS, ITSELF, "Safe.", "MOVE spoils no other safe cell.",
     .holds = keeps_cells},
    {TTT_TOPIC_KEEPS_MORE_CELLS, ITSELF, "Keeps more cells.",
     "MOVE keeps more safe cells: NUMBER against NUMBER.", .holds = keeps_more_cells},
    {TTT_TOPIC_TAKES_SHARED, ITSELF, "Saves a reserve.",
     "MOVE takes a cell that was safe for both, and so keeps the reserve.", .holds = takes_shared},
    {TTT_TOPIC_SPENDS_RESERVE, FLAW, "Spends a reserve.",
     "MOVE uses up a cell that only ME could safely take.", .holds = spends_reserve},
    {TTT_TOPIC_COSTS_CELL, FLAW, "Costs a cell.",
     "MOVE costs ME more safe cells than it had to: a mark PLACE would now complete a line.",
     .at = costs_cell},
    {TTT_TOPIC_LINES_UP, FLAW, "Lines up marks.",
     "MOVE shares an open line with ME's other marks, which may cost safe cells later.",
     .holds = lines_up},
    {0},
};
