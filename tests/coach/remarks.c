/* Finds each sentence's row, works out which move it speaks of, and runs its check. */
#include <ctype.h>
#include <string.h>

#include "remark.h"
#include "ttt/core/cell.h"
#include "ttt/core/position.h"
#include "ttt/core/setup.h"

/** A lit three stops short of the cells that block or extend it, by up to so many. */
enum { LIT_REACH = 2 };

static const Wording *const TABLES[] = {LINE_WORDINGS,   FOUR_WORDINGS,     GAME_WORDINGS,
                                        MISERE_WORDINGS, ULTIMATE_WORDINGS, VERDICT_WORDINGS};

/** Returns the row after one, through all the tables; for NULL the first, and NULL at the end. */
static const Wording *next_row(const Wording *row, int *table) {
    const Wording *next = row != NULL ? row + 1 : TABLES[0];
    if (next->brief != NULL || next->pattern != NULL) {
        return next;
    }
    return ++*table < TTT_COUNT(TABLES) ? TABLES[*table] : NULL;
}

bool can_mean(const Remark *remark, int cell) {
    const Blanks *blanks = &remark->blanks;
    const int width = remark->before->rules.width;
    return (blanks->cell_count == 0 || blanks->cells[0] == cell) &&
           (blanks->row == ANYWHERE || blanks->row == cell / width) &&
           (blanks->column == ANYWHERE || blanks->column == cell % width) &&
           (blanks->small_board == ANYWHERE || blanks->small_board == oracle_home_of(cell));
}

bool holds_somewhere(const Remark *remark, CellCheck *check) {
    for (int cell = 0; cell < ttt_rules_cell_count(remark->before->rules); cell++) {
        if (can_mean(remark, cell) && check(remark, cell)) {
            return true;
        }
    }
    return false;
}

bool lights(const Remark *remark, int cell, TttMark mark) {
    bool is_lit = remark->lit == NULL || remark->lit->line_count == TTT_REASON_MOST_LINES;
    for (int index = 0; !is_lit && index < remark->lit->line_count; index++) {
        const TttLine line = remark->lit->lines[index].line;
        for (int steps = -LIT_REACH; steps < line.length + LIT_REACH; steps++) {
            is_lit |= remark->lit->lines[index].owner == mark &&
                      ttt_board_step(remark->before, line.first, line.direction, steps) == cell;
        }
    }
    return is_lit;
}

TttBoard follow_line(const Remark *remark, int plies) {
    TttBoard board = remark->after;
    for (int index = 0; index < plies; index++) {
        assert_true(ttt_board_play(&board, remark->line[index]));
    }
    return board;
}

bool line_is_won(const Remark *remark) {
    const TttBoard end = follow_line(remark, remark->line_length);
    return ttt_board_winner(&end) == remark->me;
}

/** Returns a remark on a move of which nothing is known but the board. */
static Remark remark_on(const Reading *reading, const TttBoard *before, int move) {
    Remark remark = {.before = before,
                     .after = *before,
                     .move = move,
                     .other = TTT_NO_CELL,
                     .me = before->turn,
                     .he = ttt_mark_other(before->turn),
                     .blanks = open_blanks(),
                     .reading = reading};
    assert_true(ttt_board_replay(&remark.after, move));
    return remark;
}

/** Gives a move that is proven to win the rest of a line that starts with it. */
static void add_line(Remark *remark, const TttProvenLine *line) {
    if (remark->is_won && line->length > 0 && line->moves[0] == remark->move) {
        remark->line = line->moves + 1;
        remark->line_length = line->length - 1;
    }
}

/** Returns a remark on the move that was played. */
static Remark played_move(const Reading *reading, const TttBoard *before) {
    const TttReviewedMove *move = reading->move;
    Remark remark = remark_on(reading, before, ttt_board_last_move(reading->game));
    remark.other = move->better;
    remark.purpose = move->purpose;
    remark.is_won = move->after.value == TTT_WIN;
    remark.line = move->variation.moves;
    remark.line_length = remark.is_won ? move->variation.length : 0;
    return remark;
}

Remark other_move(const Remark *remark) {
    const TttReviewedMove *move = remark->reading->move;
    if (remark->other != move->better) {
        return played_move(remark->reading, remark->before);
    }
    Remark better = remark_on(remark->reading, remark->before, move->better);
    better.other = remark->move;
    better.purpose = move->better_purpose;
    better.is_won = move->before.value == TTT_WIN && !move->is_better_unproven;
    add_line(&better, &move->missed);
    return better;
}

/** Runs a row's checks. */
static bool passes(const Wording *row, const Remark *remark) {
    return (row->at == NULL || holds_somewhere(remark, row->at)) &&
           (row->holds == NULL || row->holds(remark));
}

/** Runs them on a reply to the move played. Blanks that name the reply itself are used up. */
static bool passes_for_reply(const Wording *row, const Remark *remark, int cell) {
    const TttReviewedMove *move = remark->reading->move;
    if (!ttt_board_can_play(&remark->after, cell)) {
        return false;
    }
    Remark reply = remark_on(remark->reading, &remark->after, cell);
    reply.lit = remark->lit;
    reply.blanks = row->target == LETS ? remark->blanks : open_blanks();
    if (cell == move->reply) {
        reply.purpose = move->reply_purpose;
        reply.is_won = move->after.value == TTT_LOSS;
        add_line(&reply, &move->variation);
    }
    return passes(row, &reply);
}

/** Tells whether a row's claim is true of the move that it speaks of. */
static bool is_true(const Wording *row, const Remark *remark) {
    if (row->target == ITSELF || row->target == VERDICT) {
        return passes(row, remark);
    }
    if (remark->other == TTT_NO_CELL ||
        remark->move != ttt_board_last_move(remark->reading->game)) {
        return false;
    }
    if (row->target == FLAW || row->target == LETS) {
        return row->target == FLAW ? passes(row, remark)
                                   : passes_for_reply(row, remark, remark->reading->move->reply);
    }
    if (row->target == LETS_PLAY) {
        bool is_found = false;
        for (int cell = 0; cell < ttt_rules_cell_count(remark->after.rules) && !is_found; cell++) {
            is_found = can_mean(remark, cell) && passes_for_reply(row, remark, cell);
        }
        return is_found;
    }
    Remark better = other_move(remark);
    const Remark unlit = other_move(&better);
    better.lit = remark->lit;
    return passes(row, &better) &&
           (row->target == INSTEAD ? can_mean(remark, better.move) : !passes(row, &unlit));
}

/** Fails the test, and says how to find the sentence again. */
static void reject(const Reading *reading, const char *why, const char *sentence) {
    const TttRules rules = reading->game->rules;
    fail_msg("game %d, %dx%d, line %d, exact %d, set up \"%s\", after %s, better %d, reply %d, "
             "made up %d: %s: \"%s\"",
             rules.game, rules.width, rules.height, rules.line, rules.exact,
             ttt_board_is_set_up(reading->game) ? ttt_setup_format(reading->game).text : "",
             ttt_position_format(reading->game).text, reading->move->better, reading->move->reply,
             reading->is_made_up, why, sentence);
}

/** A sentence that has been recognised. */
typedef struct {
    const Wording *row;
    bool is_brief;
    const char *rest;
} Found;

/** Recognises a sentence, and fills the blanks. Only a topic tells two like briefs apart. */
static Found recognise(Remark *remark, bool is_named, const char *text) {
    const Reading *reading = remark->reading;
    const TttTopics topics = reading->move->topics;
    const bool is_of_fault =
        remark->move == ttt_board_last_move(reading->game) && topics.fault != TTT_NO_TOPIC;
    const TttTopic topic = is_of_fault ? topics.fault : topics.merit;
    const Cast cast = {remark->before->rules, reading->names, remark->me, remark->move, is_named};
    int table = 0;
    for (const Wording *row = next_row(NULL, &table); row != NULL; row = next_row(row, &table)) {
        const char *const forms[] = {row->pattern, row->brief};
        const bool is_wanted = row->topic == topic || row->topic == TTT_NO_TOPIC;
        for (int form = 0; form < TTT_COUNT(forms) && is_wanted; form++) {
            const char *rest = match_pattern(forms[form], text, &cast, &remark->blanks);
            if (rest != NULL) {
                return (Found){row, forms[form] == row->brief, rest};
            }
        }
    }
    return (Found){.rest = ""};
}

/** Counts a sentence that has been read. */
static void count_sentence(const Reading *reading, Found found) {
    Tally *tally = reading->tally;
    if (tally != NULL) {
        tally->sentences++;
        (found.is_brief ? tally->in_brief : tally->in_full)[found.row->topic]++;
        tally->game[found.row->topic] = reading->game->rules.game;
    }
}

/** Returns a text from its first sentence that is unknown or false; NULL if there is none. */
static const char *find_falsehood(const Reading *reading, const char *text, const TttReason *lit) {
    const TttBoard before = ttt_board_before(reading->game);
    Remark remark = played_move(reading, &before);
    remark = reading->is_of_better ? other_move(&remark) : remark;
    bool is_named = false;
    do {
        remark.lit = lit;
        const Found found = recognise(&remark, is_named, text);
        if (found.row == NULL || !is_true(found.row, &remark)) {
            return text;
        }
        count_sentence(reading, found);
        is_named = found.row->target == INSTEAD || found.row->target == VERDICT;
        remark = found.row->target == INSTEAD ? other_move(&remark) : remark;
        text = found.rest;
    } while (*text != '\0');
    return NULL;
}

/** Fails the test unless all of a text is true. */
static void read_all(const Reading *reading, const char *text, const TttReason *lit) {
    const char *falsehood = find_falsehood(reading, text, lit);
    if (falsehood != NULL) {
        reject(reading, "unknown or false", falsehood);
    }
}

bool are_words_true(const Reading *reading, const char *text) {
    return find_falsehood(reading, text, NULL) == NULL;
}

void try_to_refute(const Reading *reading) {
    const TttBoard before = ttt_board_before(reading->game);
    const Remark remark = played_move(reading, &before);
    Tally *tally = reading->tally;
    int table = 0;
    for (const Wording *row = next_row(NULL, &table); row != NULL; row = next_row(row, &table)) {
        if (!tally->is_refuted[row->topic] && tally->in_brief[row->topic] > 0 &&
            tally->game[row->topic] == before.rules.game) {
            tally->is_refuted[row->topic] = !is_true(row, &remark);
        }
    }
}

void assert_remarks_are_true(const Reading *reading, const TttReason *reason) {
    read_all(reading, reason->sentence.text, reason);
    for (int index = 0; index < reason->line_count; index++) {
        const TttLine line = reason->lines[index].line;
        assert_int_equal(ttt_board_step(reading->game, line.first, line.direction, line.length - 1),
                         line.last);
    }
}

void assert_words_are_true(const Reading *reading, const char *text) {
    read_all(reading, text, NULL);
}

void assert_keeps_secret(const Reading *reading, const char *text) {
    if (reading->move->better == TTT_NO_CELL) {
        return;
    }
    const TttCellName name = ttt_cell_name(reading->game->rules, reading->move->better);
    for (const char *at = strstr(text, name.text); at != NULL; at = strstr(at + 1, name.text)) {
        if (!isdigit((unsigned char)at[strlen(name.text)])) {
            reject(reading, "gives the answer away", text);
        }
    }
}

int count_unread_topics(const Tally *tally) {
    int count = 0;
    int table = 0;
    for (const Wording *row = next_row(NULL, &table); row != NULL; row = next_row(row, &table)) {
        if (row->topic != TTT_NO_TOPIC &&
            (!tally->is_refuted[row->topic] ||
             (row->pattern != NULL && tally->in_full[row->topic] == 0))) {
            print_message("# never read, or never refuted: %s\n",
                          row->pattern != NULL ? row->pattern : row->brief);
            count++;
        }
    }
    return count;
}

int count_table_faults(void) {
    bool has_row[TTT_TOPIC_COUNT] = {0};
    int count = 0;
    int table = 0;
    for (const Wording *row = next_row(NULL, &table); row != NULL; row = next_row(row, &table)) {
        has_row[row->topic] = true;
        count += row->holds == NULL && row->at == NULL;
        int later = table;
        for (const Wording *other = next_row(row, &later); other != NULL && row->pattern != NULL;
             other = next_row(other, &later)) {
            count += other->pattern != NULL && strcmp(row->pattern, other->pattern) == 0;
        }
    }
    for (int topic = 0; topic < TTT_TOPIC_COUNT; topic++) {
        count += !has_row[topic];
    }
    return count;
}
