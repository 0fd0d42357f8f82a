/* What the sentences about fours and threes claim, in five in a row and in renju. */
#include <string.h>

#include "claim.h"
#include "ttt/core/renju.h"

/** Returns the players' name for what `mark` would make on a cell, or an empty string. */
static const char *term_of(const TttBoard *board, int cell, TttMark mark) {
    TttBoard next = *board;
    int counts[OPEN_FOUR + 1] = {0};
    const bool is_legal = ttt_board_place(&next, cell, mark);
    for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING && is_legal; direction++) {
        counts[oracle_run(&next, cell, direction)]++;
    }
    const int threes = counts[OPEN_THREE] + counts[BROKEN_THREE];
    const struct {
        bool holds;
        const char *term;
    } terms[] = {
        {counts[OPEN_FOUR] > 0, "an open four"},
        {counts[TWO_FOURS] > 0 || counts[FOUR] > 1, "a double four"},
        {counts[FOUR] > 0 && threes > 0, "a four-three"},
        {counts[FOUR] > 0, "a four,"},
        {threes > 1, "a double three"},
        {counts[OPEN_THREE] > 0, "an open three"},
        {counts[BROKEN_THREE] > 0, "a broken three"},
    };
    for (int index = 0; index < TTT_COUNT(terms); index++) {
        if (terms[index].holds) {
            return terms[index].term;
        }
    }
    return "";
}

/** Tells whether the sentence has the name of what `mark` would make on a cell, and lights it. */
static bool names_term(const Claim *claim, const TttBoard *board, int cell, TttMark mark) {
    const char *term = term_of(board, cell, mark);
    return board->rules.line == 5 && term[0] != '\0' && strstr(claim->pattern, term) != NULL &&
           is_lit(claim, cell, mark);
}

/** Tells whether the cells named after the move are the mover's threats, and may be blocked. */
static bool names_threats(const Claim *claim) {
    bool are_all = oracle_threat_count(&claim->after, claim->he) == 0;
    for (int index = 1; index < claim->cell_count; index++) {
        are_all = are_all && is_lit_win(claim, &claim->after, claim->cells[index], claim->me);
    }
    return are_all && (claim->cell_count != 3 || claim->cells[1] != claim->cells[2]) &&
           (claim->cell_count != 2 || oracle_threat_count(&claim->after, claim->me) > 1 ||
            ttt_board_can_play(&claim->after, claim->cells[1]));
}

/** The move makes what is named. */
static bool makes(const Claim *claim) {
    return names_term(claim, claim->before, claim->move, claim->me) && names_threats(claim);
}

/** On another length of line, the move makes what the numbers say. */
static bool makes_in_numbers(const Claim *claim) {
    const char *term = term_of(claim->before, claim->move, claim->me);
    const int four = claim->before->rules.line - 1;
    if (!names_threats(claim) || !is_lit(claim, claim->move, claim->me)) {
        return false;
    }
    if (claim->number_count == 2) {
        return strcmp(term, "a four-three") == 0 && claim->numbers[0] == four &&
               claim->numbers[1] == four - 1;
    }
    if (claim->cell_count == 2) {
        return strcmp(term, "a four,") == 0 && claim->numbers[0] == four;
    }
    return claim->numbers[0] == four - 1 && strstr(term, " three") != NULL &&
           (strstr(claim->pattern, "two") != NULL) == (strstr(term, "double") != NULL);
}

/** The move blocks a four. */
static bool blocks_four(const Claim *claim) {
    const int four = claim->number_count > 0 ? claim->numbers[0] : 4;
    return four == claim->before->rules.line - 1 &&
           is_lit_win(claim, claim->before, claim->move, claim->he);
}

/** The other player had a three of the kind named in line with the move, and has it no more. */
static bool blocks_three(const Claim *claim) {
    const int three = claim->number_count > 0 ? claim->numbers[0] : 3;
    const Run named = strstr(claim->pattern, "broken") != NULL ? BROKEN_THREE : OPEN_THREE;
    bool is_found = false;
    for (int index = 0; index < 4 * 7; index++) {
        const TttDirection direction = (TttDirection)(index / 7);
        const int cell = ttt_board_step(claim->before, claim->move, direction, index % 7 - 3);
        if (cell != TTT_NO_CELL && claim->before->cells[cell] == claim->he) {
            const Run run = oracle_run(claim->before, cell, direction);
            is_found |= (run == named || (run == BROKEN_THREE && claim->number_count > 0)) &&
                        oracle_run(&claim->after, cell, direction) == NO_RUN;
        }
    }
    return is_found && three == claim->before->rules.line - 2 &&
           is_lit(claim, claim->move, claim->he);
}

/** The other player could have made what is named, and now cannot. */
static bool prevents(const Claim *claim) {
    const int cell = claim->cells[1];
    return names_term(claim, claim->before, cell, claim->he) &&
           !names_term(claim, &claim->after, cell, claim->he);
}

/** The mover can make what is named, and could not before. */
static bool prepares(const Claim *claim) {
    const int cell = claim->cells[1];
    return names_term(claim, &claim->after, cell, claim->me) &&
           !names_term(claim, claim->before, cell, claim->me);
}

/** The move takes from the other player, or gives the mover, an attack along two lines. */
static bool changes_attack(const Claim *claim) {
    const bool is_own = strstr(claim->pattern, "prepares") != NULL;
    const TttMark mark = is_own ? claim->me : claim->he;
    const char *with = term_of(is_own ? &claim->after : claim->before, claim->cells[1], mark);
    const char *without = term_of(is_own ? claim->before : &claim->after, claim->cells[1], mark);
    return (strstr(with, "double") != NULL || strstr(with, "four-three") != NULL) &&
           strcmp(with, without) != 0 && is_lit(claim, claim->cells[1], mark);
}

/** The move forces nothing, but a four can follow in line with it. */
static bool makes_closed_three(const Claim *claim) {
    bool can_follow = false;
    for (int index = 0; index < 4 * 9; index++) {
        const TttDirection direction = (TttDirection)(index / 9);
        const int cell = ttt_board_step(claim->before, claim->move, direction, index % 9 - 4);
        TttBoard next = claim->after;
        can_follow |= ttt_board_place(&next, cell, claim->me) &&
                      oracle_run(&next, claim->move, direction) >= FOUR;
    }
    return can_follow && term_of(claim->before, claim->move, claim->me)[0] == '\0';
}

/** The other player makes an open four on the cell named, and the mover has no win first. */
static bool leaves_three(const Claim *claim) {
    return names_term(claim, &claim->after, claim->cells[1], claim->he) &&
           oracle_threat_count(&claim->after, claim->me) == 0;
}

/** Tells whether fours alone win, the last of them on `last`. The attacker has just moved. */
static bool wins_by_fours(const TttBoard *board, int last, int depth) {
    const TttMark attacker = ttt_mark_other(board->turn);
    int block = 0;
    while (block < TTT_MAX_CELLS && !oracle_wins_at(board, block, attacker)) {
        block = block + 1 < ttt_rules_cell_count(board->rules) ? block + 1 : TTT_MAX_CELLS;
    }
    if (block == TTT_MAX_CELLS || oracle_threat_count(board, board->turn) > 0) {
        return false;
    }
    TttBoard next = *board;
    if (oracle_threat_count(board, attacker) > 1 || !ttt_board_play(&next, block)) {
        return ttt_board_last_move(board) == last;
    }
    bool wins = false;
    for (int cell = 0; cell < ttt_rules_cell_count(board->rules) && !wins && depth > 0; cell++) {
        int marks = 0;
        for (TttDirection direction = TTT_ACROSS; direction <= TTT_RISING; direction++) {
            const int room = oracle_room(&next, cell, attacker, direction);
            marks = room > marks ? room : marks;
        }
        if (marks == board->rules.line - 2 && ttt_board_play(&next, cell)) {
            wins = wins_by_fours(&next, last, depth - 1);
            ttt_board_undo(&next);
        }
    }
    return wins;
}

/** A run of fours leads from the move to the cell named. */
static bool starts_run(const Claim *claim) {
    bool wins = false;
    for (int depth = 1; depth < TTT_MAX_VARIATION / 2 && !wins; depth++) {
        wins = wins_by_fours(&claim->after, claim->cells[1], depth);
    }
    return wins && is_lit(claim, claim->move, claim->me) &&
           is_lit(claim, claim->cells[1], claim->me);
}

/** The cell named is a threat that the other player may not block. */
static bool forces_foul(const Claim *claim) {
    return is_lit_win(claim, &claim->after, claim->cells[1], claim->me) &&
           !ttt_board_can_play(&claim->after, claim->cells[1]);
}

/** The cell named is forbidden by the rule named. */
static bool is_foul(const Claim *claim) {
    static const char *const words[] = {"no foul", "six or more", "double four", "double three"};
    const TttFoul foul = ttt_renju_foul(&claim->after, claim->cells[0]);
    return strstr(claim->pattern, words[foul.kind]) != NULL &&
           is_lit(claim, claim->cells[0], TTT_X);
}

/** The move has lost the game by a foul. */
static bool forfeits(const Claim *claim) {
    return claim->after.is_forfeit && ttt_board_winner(&claim->after) == claim->he;
}

/** Only O can force X onto a forbidden cell, which is still empty. */
static bool forces_foul_later(const Claim *claim) {
    return claim->me == TTT_O && claim->after.cells[claim->cells[0]] == TTT_EMPTY;
}

/** The cell named is forbidden, and would otherwise make an open four. */
static bool is_false_three(const Claim *claim) {
    TttBoard board = claim->after;
    const bool is_forbidden = !ttt_board_place(&board, claim->cells[0], TTT_X);
    board.rules = (TttRules){.width = 15, .height = 15, .line = 5, .exact = true};
    return is_forbidden && is_lit(claim, claim->cells[0], TTT_X) &&
           strcmp(term_of(&board, claim->cells[0], TTT_X), "an open four") == 0 &&
           (claim->pattern[0] == 'M') == (claim->me == TTT_X);
}

const Sentence FOUR_SENTENCES[] = {
    {"@ makes a four, so HE must block at @.", makes},
    {"@ makes a broken three.", makes},
    {"@ makes an open three.", makes},
    {"@ makes a double three.", makes},
    {"@ makes a four-three: HE must block the four at @, which leaves the three.", makes},
    {"@ makes a double four: HE cannot block both @ and @.", makes},
    {"@ makes an open four: HE cannot block both @ and @.", makes},
    {"@ makes a line of #, so HE must block at @.", makes_in_numbers},
    {"@ makes a line of # and an open line of # at once.", makes_in_numbers},
    {"@ makes two open lines of # at once.", makes_in_numbers},
    {"@ makes an open line of #.", makes_in_numbers},
    {"@ blocks HE's four.", blocks_four},
    {"@ blocks HE's line of #.", blocks_four},
    {"@ blocks HE's open three.", blocks_three},
    {"@ blocks HE's broken three.", blocks_three},
    {"@ blocks HE's open line of #.", blocks_three},
    {"@ defends early: otherwise HE makes an open three at @.", prevents},
    {"@ defends early: otherwise HE makes a double three at @.", prevents},
    {"@ defends early: otherwise HE makes a four-three at @.", prevents},
    {"@ defends early: otherwise HE makes a double four at @.", prevents},
    {"@ prepares an open three at @.", prepares},
    {"@ prepares a double three at @.", prepares},
    {"@ prepares a four-three at @.", prepares},
    {"@ prepares a double four at @.", prepares},
    {"@ makes a closed three: no threat yet, but one more mark makes a four.", makes_closed_three},
    {"@ leaves HE a three, which becomes an open four at @ and wins.", leaves_three},
    {"@ starts a run of fours: HE must block each one, and cannot stop the last, at @.",
     starts_run},
    {"@ starts a run of threats: HE must block each one, and cannot stop the last, at @.",
     starts_run},
    {"After @, HE would have to block a four at @, and may not.", forces_foul},
    {"The rules forbid @ to X, as it makes six or more in a row.", is_foul},
    {"The rules forbid @ to X, as it makes a double four.", is_foul},
    {"The rules forbid @ to X, as it makes a double three.", is_foul},
    {"That gives HE the game.", forfeits},
    {"In the main line HE ends up having to block at @, which is forbidden by then.",
     forces_foul_later},
    {"ME has only a false three, which is no threat: its open four at @ is forbidden.",
     is_false_three},
    {"HE has only a false three, which is no threat: its open four at @ is forbidden.",
     is_false_three},
    {"@ defends early: otherwise HE attacks along two lines at once, at @.", changes_attack},
    {"@ prepares an attack along two lines at once, at @.", changes_attack},
    {0},
};
