/* The classic game: threats and forks with lines of three, fours and threes with longer ones. */
#include "../../motifs/lines.h"
#include "../forks.h"
#include "../fours.h"
#include "games.h"

static const TttSmallBoard SMALL_BOARDS[] = {
    {.width = 3, .height = 3, .line = 3, .longest = 3},
    {.width = 4, .height = 4, .line = 4, .longest = 4},
    {.width = 5, .height = 3, .line = 4, .exact = true, .longest = 2},
    {.width = 5, .height = 3, .line = 4, .longest = 3},
};

/** Where lines neither cross nor overlap no move forks, so only a win in one can be forced. */
static int longest_puzzle(TttRules rules) {
    const bool is_narrow =
        rules.line == ttt_rules_longest_line(rules) && rules.width != rules.height;
    return is_narrow ? 1 : TTT_PUZZLE_MOST_MOVES;
}

const TttCoachGame TTT_COACH_CLASSIC = {
    .say_ending = ttt_forks_say_ending,
    .say_tactic = ttt_fours_say_tactic,
    .say_quiet = ttt_fours_say_quiet,
    .say_flaw = ttt_fours_say_flaw,
    .find_attack = ttt_lines_free_attack,
    .find_plan = ttt_lines_free_plan,
    .find_merit = ttt_lines_free_merit,
    .find_flaw = ttt_lines_free_flaw,
    .find_remedy = ttt_lines_free_remedy,
    .longest_puzzle = longest_puzzle,
    .small_boards = SMALL_BOARDS,
    .small_board_count = TTT_COUNT(SMALL_BOARDS),
    .threats_persist = true,
    .allows_null_move = true,
    .review_nodes_per_ms = 400,
};
