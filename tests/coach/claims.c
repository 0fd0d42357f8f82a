#include "claims.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "claim.h"
#include "ttt/core/position.h"

/** A move, and the board that it is played on. */
typedef struct {
    TttBoard before;
    int move;
} Move;

bool is_lit(const Claim *claim, int cell, TttMark mark) {
    for (int index = 0; index < claim->reason->line_count; index++) {
        const TttLitLine lit = claim->reason->lines[index];
        for (int steps = -2; steps < lit.line.length + 2 && lit.owner == mark; steps++) {
            if (ttt_board_step(claim->before, lit.line.first, lit.line.direction, steps) == cell) {
                return true;
            }
        }
    }
    return false;
}

bool is_lit_win(const Claim *claim, const TttBoard *board, int cell, TttMark mark) {
    return oracle_wins_at(board, cell, mark) && is_lit(claim, cell, mark);
}

/** Takes one word into a claim, and returns what stands for it in the pattern. */
static const char *read_word(Claim *claim, const char *word) {
    static const char *const shapes[] = {"row", "column", "diagonal"};
    static const unsigned directions[] = {1, 2, 12};
    const size_t length = strlen(claim->pattern);
    for (int shape = 0; shape < 3 && length > 3; shape++) {
        if (strcmp(word, shapes[shape]) == 0 && strcmp(claim->pattern + length - 3, "'s ") == 0) {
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
static const char *read_sentence(Claim *claim, const Move *about, const TttReason *reason,
                                 const char *text) {
    *claim = (Claim){.before = &about->before,
                     .after = about->before,
                     .move = about->move,
                     .me = about->before.turn,
                     .he = ttt_mark_other(about->before.turn),
                     .reason = reason};
    assert_true(ttt_board_replay(&claim->after, about->move));
    size_t used = 0;
    while (*text != '\0' && (used == 0 || claim->pattern[used - 1] != '.')) {
        char word[32] = {*text++};
        for (int length = 1; isalnum(word[0]) && isalnum(*text); length++) {
            word[length] = *text++;
        }
        ttt_text_copy(claim->pattern + used, sizeof claim->pattern - used, read_word(claim, word));
        used = strlen(claim->pattern);
    }
    return text + (*text == ' ');
}

/** Returns the sentence with a pattern, or NULL. */
static const Sentence *look_up(const char *pattern) {
    static const Sentence *const tables[] = {FORK_SENTENCES, FOUR_SENTENCES, GAME_SENTENCES,
                                             PROOF_SENTENCES};
    for (int table = 0; table < TTT_COUNT(tables); table++) {
        for (const Sentence *row = tables[table]; row->pattern != NULL; row++) {
            if (strcmp(pattern, row->pattern) == 0) {
                return row;
            }
        }
    }
    return NULL;
}

/** Checks the sentence at the start of `text`, and returns what follows. */
static const char *check_sentence(const Move *played, const TttReason *reason, const char *text) {
    Claim claim = {0};
    const char *rest = read_sentence(&claim, played, reason, text);
    const Sentence *sentence = look_up(claim.pattern);
    if (sentence == NULL || (claim.pattern[0] == '@' && claim.cells[0] != claim.move) ||
        !sentence->is_true(&claim)) {
        const TttRules rules = played->before.rules;
        fail_msg("game %d, %dx%d, line %d, exact %d, after %s: \"%s\" is false in \"%s\"",
                 rules.game, rules.width, rules.height, rules.line, rules.exact,
                 ttt_position_format(&played->before).text, claim.pattern, reason->sentence.text);
    }
    return rest;
}

int assert_reason_is_true(const TttBoard *board, int cell, const TttReason *reason) {
    const Move played = {*board, cell};
    int count = 0;
    for (const char *text = reason->sentence.text; *text != '\0'; count++) {
        text = check_sentence(&played, reason, text);
    }
    assert_in_range(count, 1, 9);
    for (int index = 0; index < reason->line_count; index++) {
        const TttLine line = reason->lines[index].line;
        assert_int_equal(ttt_board_step(board, line.first, line.direction, line.length - 1),
                         line.last);
    }
    return count;
}

TttReviewedMove review_afresh(TttEngine *engine, const TttBoard *game, const TttLimits *limits) {
    const TttCoach coach = {engine, ttt_proofs_create()};
    const TttReviewedMove move = ttt_coach_review_last_move(coach, game, limits);
    ttt_proofs_destroy(coach.proofs);
    return move;
}
