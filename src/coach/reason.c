/* Adds sentences and lines to a reason, and explains its terms. */
#include "ttt/coach/reason.h"

#include <stdarg.h>
#include <stdio.h>

#include "tactics.h"

static const struct {
    TttTerm term;
    const char *meaning;
} GLOSSARY[] = {
    {TTT_TERM_FORK, N_("A fork makes two ways to win at once, and only one can be blocked.")},
    {TTT_TERM_FOUR, N_("A four is one move from five in a row, so it must be blocked at once.")},
    {TTT_TERM_OPEN_FOUR, N_("An open four is four in a row with both ends free.")},
    {TTT_TERM_DOUBLE_FOUR, N_("A double four is two fours made by one move.")},
    {TTT_TERM_OPEN_THREE, N_("An open three is three in a row that, left alone, becomes four with "
                             "both ends free, and wins.")},
    {TTT_TERM_BROKEN_THREE, N_("A broken three has a gap that, once filled, makes four with both "
                               "ends free, and wins.")},
    {TTT_TERM_DOUBLE_THREE, N_("A double three is two open or broken threes made by one move: "
                               "blocking one leaves the other.")},
    {TTT_TERM_FOUR_THREE, N_("A four-three is a four and an open or broken three made by one "
                             "move: the usual way to win.")},
    {TTT_TERM_RUN_OF_FOURS, N_("In a run of fours every move threatens to win at once, so the "
                               "defender never gets a free move.")},
    {TTT_TERM_SAFE_CELL, N_("A safe cell is one that completes no line for the player who takes "
                            "it.")},
    {TTT_TERM_PARITY, N_("Count the rows from the bottom: as the board fills up, the first player "
                         "tends to get the odd rows, and the second the even ones.")},
    {TTT_TERM_ZUGZWANG, N_("Zugzwang is having to move when every move loses.")},
    {TTT_TERM_FREE_MOVE, N_("A free move may be played in any open board.")},
};

void ttt_reason_say(TttReason *reason, const char *format, ...) {
    // One byte more than is kept shows whether the cut falls inside a character.
    char sentence[TTT_TEXT_SIZE + 1] = "";
    va_list arguments; // NOLINT(cppcoreguidelines-init-variables): va_start does it
    va_start(arguments, format);
    (void)vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    ttt_text_join(&reason->sentence, " ", sentence);
}

void ttt_reason_light(TttReason *reason, TttLine line, TttMark owner) {
    for (int index = 0; index < reason->line_count; index++) {
        const TttLitLine *lit = &reason->lines[index];
        if (lit->line.first == line.first && lit->line.last == line.last && lit->owner == owner) {
            return;
        }
    }
    if (line.length > 0 && reason->line_count < TTT_REASON_MOST_LINES) {
        reason->lines[reason->line_count++] = (TttLitLine){.line = line, .owner = owner};
    }
}

void ttt_reason_light_win(TttReason *reason, const TttBoard *board, int cell, TttMark mark) {
    ttt_reason_light(reason, ttt_board_line_through(board, cell, mark), mark);
}

void ttt_reason_light_threats(TttReason *reason, const TttBoard *board, int cell, TttMark mark) {
    TttBoard after = *board;
    ttt_board_place(&after, cell, mark);
    const TttThreats threats = ttt_tactics_threats(&after, mark);
    for (int index = 0; index < threats.count; index++) {
        ttt_reason_light_win(reason, &after, threats.cells[index], mark);
    }
}

void ttt_reason_append(TttReason *reason, const TttReason *more) {
    if (more->sentence.text[0] == '\0' ||
        reason->line_count + more->line_count > TTT_REASON_MOST_LINES) {
        return;
    }
    ttt_reason_say(reason, "%s", more->sentence.text);
    for (int index = 0; index < more->line_count; index++) {
        ttt_reason_light(reason, more->lines[index].line, more->lines[index].owner);
    }
    reason->terms |= more->terms;
}

TttText ttt_terms_explain(TttRules rules, unsigned terms, unsigned known) {
    const unsigned wanted = terms & ~known;
    TttReason meanings = {0};
    for (int index = 0; index < TTT_COUNT(GLOSSARY); index++) {
        if ((wanted & GLOSSARY[index].term) != 0) {
            ttt_reason_say(&meanings, "%s", _(GLOSSARY[index].meaning));
        }
    }
    if ((wanted & TTT_TERM_OPEN_LINE) != 0) {
        // TRANSLATORS: a number of marks.
        ttt_reason_say(&meanings,
                       _("An open line of %d, with or without a gap, needs only one more mark to "
                         "give two ways to win."),
                       rules.line - 2);
    }
    return meanings.sentence;
}
