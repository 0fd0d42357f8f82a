#include "claims.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/position.h"

/** A sentence taken apart, and the move that it is about. */
typedef struct {
    char pattern[256]; /**< With @ for a cell, # a number, ME the mover, HE the other, LINE. */
    int cells[4];
    int cell_count;
    int numbers[2];
    int number_count;
    unsigned directions; /**< Those that the word in place of LINE can mean. */
    const TttBoard *before;
    TttBoard after;
    int move;
    TttMark me;
    TttMark he;
} Claim;

/** Tells whether the position is too large for the oracle to check a proof. */
static bool is_beyond_reach(const Claim *claim) {
    return oracle_free_cells(claim->before) > ORACLE_REACH;
}

/** Tells whether a move has a value, as far as the oracle can tell. */
static bool has_value(const Claim *claim, int cell, TttValue value) {
    return claim->before->cells[cell] == TTT_EMPTY &&
           (is_beyond_reach(claim) || oracle_move_value(claim->before, cell) == value);
}

/** Tells whether `mark` on a free cell has two threats, and has not won yet. */
static bool forks(const TttBoard *board, int cell, TttMark mark) {
    const TttBoard next = oracle_with(board, cell, mark);
    return !oracle_wins_at(board, cell, mark) && oracle_threat_count(&next, mark) >= 2;
}

/** Tells whether the cells named from some place on are different wins for `mark`, who is safe. */
static bool are_threats(const Claim *claim, int from, const TttBoard *board, TttMark mark) {
    bool are_all = oracle_threat_count(board, mark == claim->me ? claim->he : claim->me) == 0;
    for (int index = from; index < claim->cell_count; index++) {
        are_all = are_all && oracle_wins_at(board, claim->cells[index], mark) &&
                  (index == from || claim->cells[index] != claim->cells[index - 1]);
    }
    return are_all;
}

/** Returns the most marks that `mark` has in an open line through the move, or -1. */
static int most_marks(const Claim *claim, const TttBoard *board, TttMark mark) {
    int most = -1;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        const int marks = oracle_room(board, claim->move, mark, direction);
        most = marks > most ? marks : most;
    }
    return most;
}

/** The move wins along the line named. */
static bool completes(const Claim *claim) {
    return (oracle_win_directions(claim->before, claim->move, claim->me) & claim->directions) != 0;
}

/** The move takes the cell that would complete the line named. */
static bool blocks(const Claim *claim) {
    return (oracle_win_directions(claim->before, claim->move, claim->he) & claim->directions) != 0;
}

/** The other player wins next on the second cell. */
static bool leaves_win(const Claim *claim) {
    return oracle_wins_at(&claim->after, claim->cells[1], claim->he);
}

/** The move blocks one line of two. */
static bool blocks_in_vain(const Claim *claim) {
    return blocks(claim) && leaves_win(claim);
}

/** The cells after the first are the mover's threats: all of them, unless three are named. */
static bool threatens(const Claim *claim) {
    const int named = claim->cell_count - 1;
    return are_threats(claim, 1, &claim->after, claim->me) &&
           (named == 3 || oracle_threat_count(&claim->after, claim->me) == named);
}

/** The move blocks and forks. */
static bool blocks_and_forks(const Claim *claim) {
    return blocks(claim) && threatens(claim);
}

/** The move leaves more threats than one move can stop. */
static bool is_unstoppable(const Claim *claim) {
    return forks(claim->before, claim->move, claim->me) &&
           oracle_threat_count(&claim->after, claim->he) == 0;
}

/** The move forces a block, and a fork follows that cannot be answered with a win. */
static bool forces_fork(const Claim *claim) {
    const TttBoard blocked = oracle_with(&claim->after, claim->cells[1], claim->he);
    const TttBoard forked = oracle_with(&blocked, claim->cells[2], claim->me);
    return oracle_wins_at(&claim->after, claim->cells[1], claim->me) &&
           forks(&blocked, claim->cells[2], claim->me) &&
           oracle_threat_count(&forked, claim->he) == 0;
}

/** The other player could have forked on this cell. */
static bool stops_fork(const Claim *claim) {
    return forks(claim->before, claim->move, claim->he);
}

/** The move makes a fork possible. */
static bool prepares_fork(const Claim *claim) {
    return forks(&claim->after, claim->cells[1], claim->me) &&
           !forks(claim->before, claim->cells[1], claim->me);
}

/** The numbers are the marks in the mover's best line, and the marks that win. */
static bool builds(const Claim *claim) {
    return most_marks(claim, &claim->after, claim->me) == claim->numbers[0] &&
           claim->numbers[1] == claim->before->rules.line;
}

/** The other player had marks in an open line through the cell. */
static bool hinders(const Claim *claim) {
    return most_marks(claim, claim->before, claim->he) > 0;
}

/** The number, or none, is that of the directions with room for a line. */
static bool has_room(const Claim *claim) {
    int count = 0;
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
        count += oracle_room(&claim->after, claim->move, claim->me, direction) >= 0;
    }
    return count == claim->numbers[0];
}

/** The move fills the board without winning. */
static bool ties(const Claim *claim) {
    return oracle_free_cells(&claim->after) == 0 && has_value(claim, claim->move, TTT_DRAW);
}

/** The other player threatened to win on this cell. */
static bool was_threatened(const Claim *claim) {
    return oracle_wins_at(claim->before, claim->move, claim->he);
}

/** The last cell named, or else the move, wins within the number of moves. */
static bool wins_in_time(const Claim *claim) {
    const TttBoard next = oracle_with(
        claim->before, claim->cell_count > 0 ? claim->cells[0] : claim->move, claim->me);
    return is_beyond_reach(claim) ||
           oracle_wins_within(&next, claim->he, claim->me, 2 * claim->numbers[0] - 2);
}

/** The other player wins within the number of moves. */
static bool loses_in_time(const Claim *claim) {
    return is_beyond_reach(claim) ||
           oracle_wins_within(&claim->after, claim->he, claim->he, 2 * claim->numbers[0] - 1);
}

/** The cell named, or else the move, draws. */
static bool draws(const Claim *claim) {
    return has_value(claim, claim->cell_count > 0 ? claim->cells[0] : claim->move, TTT_DRAW);
}

/** Every other move loses. */
static bool others_lose(const Claim *claim) {
    bool all_lose = true;
    for (int cell = 0; cell < ttt_rules_cell_count(claim->before->rules); cell++) {
        all_lose =
            all_lose && (claim->after.cells[cell] != TTT_EMPTY || has_value(claim, cell, TTT_LOSS));
    }
    return all_lose;
}

/** Every move loses. */
static bool is_lost(const Claim *claim) {
    return has_value(claim, claim->move, TTT_LOSS) && others_lose(claim);
}

/** The other player forks on the second cell, and threatens the rest. */
static bool allows_fork(const Claim *claim) {
    const TttBoard forked = oracle_with(&claim->after, claim->cells[1], claim->he);
    return are_threats(claim, 2, &forked, claim->he);
}

/** The other player threatens, is blocked and forks, and the mover never has a win meanwhile. */
static bool allows_trap(const Claim *claim) {
    const TttBoard threatened = oracle_with(&claim->after, claim->cells[1], claim->he);
    const TttBoard blocked = oracle_with(&threatened, claim->cells[2], claim->me);
    const TttBoard forked = oracle_with(&blocked, claim->cells[3], claim->he);
    return oracle_wins_at(&threatened, claim->cells[2], claim->he) &&
           oracle_threat_count(&threatened, claim->me) == 0 &&
           forks(&blocked, claim->cells[3], claim->he) &&
           oracle_threat_count(&forked, claim->me) == 0;
}

/** The other player had a fork, but would now lose by playing it. */
static bool dodges_fork(const Claim *claim) {
    const TttBoard forked = oracle_with(&claim->after, claim->cells[0], claim->he);
    return forks(claim->before, claim->cells[0], claim->he) &&
           oracle_threat_count(&forked, claim->me) > 0;
}

/** The first cell would have forked, threatening the rest. */
static bool missed_fork(const Claim *claim) {
    const TttBoard forked = oracle_with(claim->before, claim->cells[0], claim->me);
    return are_threats(claim, 1, &forked, claim->me);
}

/** The last cell named would have won at once. */
static bool missed_win(const Claim *claim) {
    return oracle_wins_at(claim->before, claim->cells[claim->cell_count - 1], claim->me);
}

/** A guess claims only that the cell it names, if any, is free. */
static bool is_a_guess(const Claim *claim) {
    return claim->cell_count == 0 || claim->before->cells[claim->cells[0]] == TTT_EMPTY;
}

/** Every sentence that the coach may say of a move. Where it opens with @, that is the move. */
static const struct {
    const char *pattern;
    bool (*is_true)(const Claim *claim);
} SENTENCES[] = {
    {"@ completes ME's LINE and wins the game.", completes},
    {"@ blocks HE's LINE just in time.", blocks},
    {"@ blocks HE's LINE, but HE can still win at @.", blocks_in_vain},
    {"@ blocks HE's LINE and makes two threats, @ and @.", blocks_and_forks},
    {"@ leaves HE free to win at @.", leaves_win},
    {"@ is a fork: it gives ME two ways to win, @ and @.", threatens},
    {"@ is a fork: ME can win next at @, @ or @.", threatens},
    {"HE can stop only one.", is_unstoppable},
    {"@ is a threat: ME could win next at @, so HE must block there.", threatens},
    {"@ makes HE block at @, and then ME has a fork at @.", forces_fork},
    {"@ takes the cell where HE could get two ways to win, a fork.", stops_fork},
    {"@ gets ME ready for a fork at @, with two ways to win.", prepares_fork},
    {"@ builds a line for ME: # of its # cells are filled.", builds},
    {"@ gets in the way of a line that HE has started.", hinders},
    {"@ gives ME room for a line in # direction.", has_room},
    {"@ gives ME room for a line in # directions.", has_room},
    {"@ is a waiting move: ME has no room for a line there.", has_room},
    {"@ is the last free cell, so the game ends in a tie.", ties},
    {"Otherwise HE wins there on the next move.", was_threatened},
    {"This way ME can win within # moves, whatever HE does.", wins_in_time},
    {"If nobody makes a mistake, the game ends in a tie.", draws},
    {"After any other move, HE has a sure way to win.", others_lose},
    {"HE still has a sure way to win, so ME must hope for a mistake.", is_lost},
    {"It looks like the best move, but that is a guess.", is_a_guess},
    {"@ lets HE make a fork at @, with two ways to win: @ and @.", allows_fork},
    {"@ lets HE play @, make ME block at @, and then fork at @.", allows_trap},
    {"That leaves HE no time for a fork at @.", dodges_fork},
    {"After @, HE can win within # moves, whatever ME does.", loses_in_time},
    {"@ lets the win slip: now HE can hold on for a tie.", draws},
    {"@ seems to help HE, but that is a guess.", is_a_guess},
    {"ME could have won at once with @.", missed_win},
    {"Instead of @, ME could have won at once with @.", missed_win},
    {"ME could have won with a fork at @, threatening both @ and @.", missed_fork},
    {"ME could have won within # moves, starting with @.", wins_in_time},
    {"With @ instead, ME could have held on for a tie.", draws},
    {"A better try for ME may be @.", is_a_guess},
};

/** Takes one word into a claim, and returns what stands for it in the pattern. */
static const char *read_word(Claim *claim, const char *word) {
    static const char *const shapes[] = {"row", "column", "diagonal"};
    static const unsigned directions[] = {1, 2, 12};
    for (int shape = 0; shape < 3; shape++) {
        if (strcmp(word, shapes[shape]) == 0) {
            claim->directions = directions[shape];
            return "LINE";
        }
    }
    if (isupper(word[0]) && isdigit(word[1])) {
        const int row = (int)strtol(word + 1, NULL, 10);
        assert_in_range(word[0] - 'A', 0, claim->before->rules.width - 1);
        assert_in_range(row, 1, claim->before->rules.height);
        claim->cells[claim->cell_count++] = (row - 1) * claim->before->rules.width + word[0] - 'A';
        return "@";
    }
    if (isdigit(word[0])) {
        claim->numbers[claim->number_count++] = (int)strtol(word, NULL, 10);
        return "#";
    }
    if (strcmp(word, ADA_AND_BO.of[claim->me]) == 0) {
        return "ME";
    }
    return strcmp(word, ADA_AND_BO.of[claim->he]) == 0 ? "HE" : word;
}

/** Takes the sentence at the start of `text` apart, and returns what follows it. */
static const char *read_sentence(Claim *claim, const char *text) {
    char *end = claim->pattern;
    while (*text != '\0' && (end == claim->pattern || end[-1] != '.')) {
        char word[32] = {*text++};
        for (int length = 1; isalnum(word[0]) && isalnum(*text); length++) {
            word[length] = *text++;
        }
        end = stpcpy(end, read_word(claim, word));
    }
    return text + (*text == ' ');
}

/** Tells whether a sentence is a known one, and true. */
static bool is_true(const Claim *claim) {
    for (int index = 0; index < TTT_COUNT(SENTENCES); index++) {
        if (strcmp(claim->pattern, SENTENCES[index].pattern) == 0) {
            return (claim->pattern[0] != '@' || claim->cells[0] == claim->move) &&
                   SENTENCES[index].is_true(claim);
        }
    }
    return false;
}

/** Fails the test unless a lit line is straight, long enough, and free of the other's marks. */
static void assert_line_is_real(const TttBoard *board, TttLitLine lit) {
    assert_true(ttt_rules_run_wins(board->rules, lit.line.length));
    assert_int_equal(ttt_board_step(board, lit.line.first, lit.line.direction, lit.line.length - 1),
                     lit.line.last);
    for (int steps = 0; steps < lit.line.length; steps++) {
        const int cell = ttt_board_step(board, lit.line.first, lit.line.direction, steps);
        assert_int_not_equal(board->cells[cell], ttt_mark_other(lit.owner));
    }
}

void assert_reason_is_true(const TttBoard *board, int cell, const TttReason *reason) {
    const char *text = reason->sentence.text;
    int count = 0;
    for (; *text != '\0'; count++) {
        Claim claim = {.before = board,
                       .after = oracle_with(board, cell, board->turn),
                       .move = cell,
                       .me = board->turn,
                       .he = ttt_mark_other(board->turn)};
        text = read_sentence(&claim, text);
        if (!is_true(&claim)) {
            fail_msg("%dx%d, line %d, exact %d, after %s: \"%s\" is false in \"%s\"",
                     board->rules.width, board->rules.height, board->rules.line, board->rules.exact,
                     ttt_position_format(board).text, claim.pattern, reason->sentence.text);
        }
    }
    assert_in_range(count, 1, 2);
    for (int index = 0; index < reason->line_count; index++) {
        assert_line_is_real(board, reason->lines[index]);
    }
}
