/* What a review's sentences about fours, threes and hidden threats claim. */
#include "remark.h"

enum { FIVE = 5 };

/** In how many directions a mark is part of each kind of run. */
typedef struct {
    int open_threes;
    int threes;
    int fours;
    int open_fours;
    int lines;
} Runs;

/** Counts the runs of the mark on a cell. A line of three has no room for threes. */
static Runs runs_through(const TttBoard *board, int cell) {
    Runs runs = {0};
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const Run run = oracle_run(board, cell, direction);
        const bool is_three = (run == OPEN_THREE || run == BROKEN_THREE) && board->rules.line > 3;
        runs.open_threes += run == OPEN_THREE;
        runs.threes += is_three;
        runs.fours += run >= FOUR;
        runs.open_fours += run == OPEN_FOUR;
        runs.lines += is_three || run >= FOUR;
    }
    return runs;
}

/** Counts the runs that `mark` would make on a cell; none if it may not play there. */
static Runs runs_made(const TttBoard *board, int cell, TttMark mark) {
    TttBoard next = *board;
    const bool is_legal = ttt_board_place(&next, cell, mark) && next.status == TTT_PLAYING;
    return is_legal ? runs_through(&next, cell) : (Runs){0};
}

/** Counts the move's own runs. */
static Runs own_runs(const Remark *remark) {
    return runs_made(remark->before, remark->move, remark->me);
}

/** Tells whether the players' terms fit: "four" and "three" are for lines of five. */
static bool is_five(const Remark *remark) {
    return remark->before->rules.line == FIVE;
}

bool makes_threat(const Remark *remark) {
    return remark->after.rules.game == TTT_GAME_GRAVITY
               ? oracle_threat_count(&remark->after, remark->me) > 0
               : own_runs(remark).lines > 0;
}

bool is_simply_blocked(const Remark *remark, int cell) {
    if (!lights(remark, cell, remark->me) || !ttt_board_can_play(&remark->after, cell) ||
        !makes_threat(remark)) {
        return false;
    }
    const TttBoard blocked = oracle_with(&remark->after, cell, remark->he);
    return oracle_threat_count(&blocked, remark->me) == 0 &&
           (blocked.rules.game == TTT_GAME_GRAVITY ||
            runs_through(&blocked, remark->move).lines == 0);
}

/** The move makes a four, with a forced block on the cell. */
static bool makes_four(const Remark *remark, int cell) {
    return forces_block(remark, cell) && own_runs(remark).fours > 0;
}

/** The move makes a three, which a move on the cell turns into an open four. */
static bool makes_three(const Remark *remark, int cell) {
    TttBoard next = remark->after;
    return lights(remark, cell, remark->me) && ttt_board_place(&next, cell, remark->me) &&
           runs_through(&next, remark->move).open_fours > 0 && own_runs(remark).threes > 0;
}

/** The move makes an open four. Any cells named are its ends, and there is no win before them. */
static bool makes_open_four(const Remark *remark) {
    const Blanks *blanks = &remark->blanks;
    bool is_true = blanks->cell_count == 0 || blanks->cells[0] != blanks->cells[1];
    for (int index = 0; index < blanks->cell_count; index++) {
        is_true = is_true && oracle_wins_at(&remark->after, blanks->cells[index], remark->me);
    }
    return is_true && is_five(remark) && own_runs(remark).open_fours > 0 &&
           lights(remark, remark->move, remark->me) &&
           oracle_threat_count(&remark->after, remark->he) == 0;
}

/** The other player makes an open four on the cell, along the line named, as before the move. */
static bool leaves_three(const Remark *remark, int cell) {
    TttBoard next = remark->after;
    if (!lights(remark, cell, remark->he) || !ttt_board_play(&next, cell)) {
        return false;
    }
    bool is_open = false;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        is_open |= (remark->blanks.directions >> direction & 1U) != 0 &&
                   oracle_run(&next, cell, direction) == OPEN_FOUR;
    }
    return is_open && runs_made(remark->before, cell, remark->he).open_fours > 0 &&
           oracle_threat_count(&next, remark->me) == 0;
}

/** The move makes a four with a forced block on the cell, and a three that outlasts the block. */
static bool makes_four_three(const Remark *remark, int cell) {
    if (!makes_four(remark, cell)) {
        return false;
    }
    const TttBoard blocked = oracle_with(&remark->after, cell, remark->he);
    return runs_through(&blocked, remark->move).threes > 0;
}

/** The move makes two threes and no four, while there is no four to block. */
static bool makes_double_three(const Remark *remark) {
    const Runs runs = own_runs(remark);
    return is_five(remark) && runs.threes > 1 && runs.fours == 0 &&
           lights(remark, remark->move, remark->me) &&
           oracle_threat_count(&remark->after, remark->he) == 0;
}

/** The move makes threes or fours in two directions, while there is no four to block. */
static bool attacks_twice(const Remark *remark) {
    return own_runs(remark).lines > 1 && lights(remark, remark->move, remark->me) &&
           oracle_threat_count(&remark->after, remark->he) == 0;
}

/** The other player's mark on the cell was part of a three, which the move has put an end to. */
static bool blocks_three(const Remark *remark, int cell) {
    return remark->before->cells[cell] == remark->he && lights(remark, cell, remark->he) &&
           runs_through(remark->before, cell).threes > runs_through(&remark->after, cell).threes;
}

/** The better move blocks that three as well. */
static bool blocks_badly(const Remark *remark, int cell) {
    if (!blocks_three(remark, cell)) {
        return false;
    }
    const Remark better = other_move(remark);
    return blocks_three(&better, cell);
}

/** The move makes a threat that comes before any of the other player's. */
static bool takes_initiative(const Remark *remark) {
    const Runs runs = own_runs(remark);
    bool is_first = runs.lines > 0 && oracle_threat_count(&remark->after, remark->he) == 0;
    for (int cell = 0; cell < ttt_rules_cell_count(remark->after.rules) && is_first; cell++) {
        is_first = runs.fours > 0 || remark->after.cells[cell] != remark->he ||
                   runs_through(&remark->after, cell).threes == 0;
    }
    return is_first && lights(remark, remark->move, remark->me);
}

/** The other player could have attacked along two lines on the cell, and now cannot. */
static bool stops_double(const Remark *remark, int cell) {
    return lights(remark, cell, remark->he) &&
           runs_made(remark->before, cell, remark->he).lines > 1 &&
           runs_made(&remark->after, cell, remark->he).lines <= 1;
}

/** The mover can attack along two lines on the cell, and could not before. */
static bool prepares_double(const Remark *remark, int cell) {
    return lights(remark, cell, remark->me) &&
           runs_made(&remark->after, cell, remark->me).lines > 1 &&
           runs_made(remark->before, cell, remark->me).lines <= 1;
}

/** The other player could have made an open three on the cell, and now cannot. */
static bool stops_three(const Remark *remark, int cell) {
    return lights(remark, cell, remark->he) &&
           runs_made(remark->before, cell, remark->he).open_threes > 0 &&
           runs_made(&remark->after, cell, remark->he).open_threes == 0;
}

/** The mover can make an open three on the cell, and could not before. */
static bool prepares_three(const Remark *remark, int cell) {
    return lights(remark, cell, remark->me) &&
           runs_made(&remark->after, cell, remark->me).open_threes > 0 &&
           runs_made(remark->before, cell, remark->me).open_threes == 0;
}

/** Tells whether a search has proven a win by a free move on a cell, and minimax allows it. */
static bool wins_from(const Remark *remark, TttNullMoveResult found, TttBoard board, int cell,
                      TttMark mark) {
    return found.is_known && found.wins && found.cell == cell &&
           ttt_board_place(&board, cell, mark) &&
           (remark->reading->is_made_up ||
            oracle_wins_within(&board, mark, TTT_MAX_CELLS) != TTT_NO);
}

/** Without the move, the other player wins from the cell. */
static bool stops_hidden(const Remark *remark, int cell) {
    return wins_from(remark, remark->purpose.prevents, *remark->before, cell, remark->he);
}

/** With another move, the mover wins from the cell. */
static bool prepares_hidden(const Remark *remark, int cell) {
    return wins_from(remark, remark->purpose.prepares, remark->after, cell, remark->me);
}

/** The move prepares either kind of attack on the cell. */
static bool prepares_attack(const Remark *remark, int cell) {
    return prepares_double(remark, cell) || prepares_hidden(remark, cell);
}

const Wording FOUR_WORDINGS[] = {
    {TTT_TOPIC_FOUR, ITSELF, "A four.", "MOVE makes a four, which forces a block at CELL.", is_five,
     makes_four},
    {TTT_TOPIC_THREE, ITSELF, "A three.", "MOVE makes a three that threatens an open four at CELL.",
     is_five, makes_three},
    {TTT_TOPIC_OPEN_LINE, ITSELF, "An open line.",
     "MOVE makes an open line that threatens a fork at CELL.", .at = makes_three},
    {TTT_TOPIC_BLOCKS_THREE, ITSELF, "Blocks a three.",
     "MOVE blocks HE's three before it becomes an open four.", is_five, blocks_three},
    {TTT_TOPIC_BLOCKS_BADLY, FLAW, "The wrong block.",
     "MOVE meets the threat, but on the wrong cell.", .at = blocks_badly},
    {TTT_TOPIC_COUNTERS, ITSELF, "Blocks and threatens.",
     "MOVE blocks and threatens at once, and so takes the initiative.", takes_initiative,
     blocks_three},
    {TTT_TOPIC_STOPS_DOUBLE, ITSELF, "Defends early.",
     "MOVE defends early: otherwise HE could attack along two lines at CELL.", .at = stops_double},
    {TTT_TOPIC_STOPS_HIDDEN, ITSELF, "Defends early.",
     "MOVE answers a hidden threat: left alone, HE could force a win from CELL.",
     .at = stops_hidden},
    {TTT_TOPIC_STOPS_THREE, ITSELF, "Spoils a line.",
     "MOVE keeps HE from making an open three at CELL.", is_five, stops_three},
    {TTT_TOPIC_PREPARES_DOUBLE, ITSELF, "Prepares an attack.",
     "MOVE prepares an attack along two lines at CELL.", .at = prepares_double},
    {TTT_TOPIC_PREPARES_HIDDEN, ITSELF, "A hidden threat.",
     "MOVE makes a hidden threat: left alone, it wins by force from CELL.", .at = prepares_hidden},
    {TTT_TOPIC_PREPARES_THREE, ITSELF, "Builds a line.", "MOVE prepares an open three at CELL.",
     is_five, prepares_three},
    {TTT_TOPIC_OPEN_FOUR, ITSELF, "An open four.",
     "MOVE makes an open four, and only one of CELL and CELL can be blocked.",
     .holds = makes_open_four},
    {TTT_TOPIC_ALLOWS_OPEN_FOUR, FLAW, "Leaves a three.",
     "MOVE does not block HE's three ALONG, which now becomes an open four.", is_five,
     leaves_three},
    {TTT_TOPIC_MISSES_OPEN_FOUR, COULD_HAVE, "Misses a win.",
     "ME could have turned a three into an open four, but played MOVE.", .holds = makes_open_four},
    {TTT_TOPIC_FOUR_THREE, ITSELF, "A four-three.",
     "MOVE makes a four-three: the four forces a block at CELL, and the three remains.", is_five,
     makes_four_three},
    {TTT_TOPIC_ALLOWS_FOUR_THREE, LETS_PLAY, "Allows a four-three.",
     "MOVE lets HE make a four-three PLACE.", is_five, makes_four_three},
    {TTT_TOPIC_MISSES_FOUR_THREE, COULD_HAVE, "Misses a four-three.",
     "ME could have made a four-three, but played MOVE.", is_five, makes_four_three},
    {TTT_TOPIC_DOUBLE_THREE, ITSELF, "A double three.",
     "MOVE makes two threes at once, and a block stops only one.", .holds = makes_double_three},
    {TTT_TOPIC_ALLOWS_DOUBLE_THREE, LETS_PLAY, "Allows two threes.",
     "MOVE lets HE make a double three PLACE.", .holds = makes_double_three},
    {TTT_TOPIC_MISSES_DOUBLE_THREE, COULD_HAVE, "Misses two threes.",
     "ME could have made a double three, but played MOVE.", .holds = makes_double_three},
    {TTT_TOPIC_TWO_LINES, ITSELF, "A double attack.", "MOVE attacks along two lines at once.",
     .holds = attacks_twice},
    {TTT_TOPIC_ALLOWS_TWO_LINES, LETS_PLAY, "Allows an attack.",
     "MOVE lets HE attack along two lines at once, PLACE.", .holds = attacks_twice},
    {TTT_TOPIC_MISSES_TWO_LINES, COULD_HAVE, "Misses an attack.",
     "ME could have attacked along two lines at once, but played MOVE.", .holds = attacks_twice},
    {TTT_TOPIC_ALLOWS_THREAT, LETS_PLAY, "Allows a threat.",
     "MOVE leaves HE free to take the initiative with a threat PLACE.", .holds = takes_initiative},
    {TTT_TOPIC_MISSES_THREAT, COULD_HAVE, "Too slow.",
     "ME could have taken the initiative with a threat, but played MOVE.",
     .holds = takes_initiative},
    {TTT_TOPIC_ALLOWS_PREPARATION, LETS_PLAY, "Allows an attack.",
     "MOVE gives HE time to prepare an attack with a move PLACE.", .at = prepares_attack},
    {TTT_TOPIC_MISSES_PREPARATION, COULD_HAVE, "Misses an attack.",
     "ME could have prepared an attack, but played MOVE.", .at = prepares_attack},
    {TTT_TOPIC_ALLOWS_TWO, LETS_PLAY, "Allows a line.",
     "MOVE leaves HE room to prepare an open three with a move PLACE.", is_five, prepares_three},
    {TTT_TOPIC_MISSES_TWO, COULD_HAVE, "Builds too little.",
     "ME could have prepared an open three, but played MOVE.", is_five, prepares_three},
    {0},
};
