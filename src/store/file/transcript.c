#include "transcript.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ttt/core/cell.h"

enum { DECIMAL = 10, NUMBER_CAP = 1000000 };

static const char WHITE_FIRST[] = N_("White (O) moves first here, but black (X) has to.");

bool ttt_scan_number(const char **text, int *number) {
    const char *start = *text + strspn(*text, " \t");
    const char first = start[*start == '-' ? 1 : 0];
    if (first < '0' || first > '9') {
        return false;
    }
    char *end = NULL;
    const long value = strtol(start, &end, DECIMAL);
    *number = value > -NUMBER_CAP && value < NUMBER_CAP ? (int)value : NUMBER_CAP;
    *text = end + strspn(end, " \t");
    return true;
}

bool ttt_scan_word(const char **text, const char *word) {
    const size_t length = strlen(word);
    const bool is_there = strncasecmp(*text, word, length) == 0;
    *text += is_there ? length : 0;
    return is_there;
}

bool ttt_transcript_is_sound(const TttTranscript *transcript) {
    return transcript->fault.text[0] == '\0';
}

void ttt_transcript_refuse(TttTranscript *transcript, int line, TttText fault) {
    if (ttt_transcript_is_sound(transcript)) {
        transcript->fault = fault;
        transcript->fault_line = line;
    }
}

void ttt_transcript_set_size(TttTranscript *transcript, int line, int width, int height,
                             const char *spelling) {
    const TttText size = ttt_text_safe(spelling, TTT_QUOTE_LENGTH);
    if (width > TTT_MAX_SIDE || height > TTT_MAX_SIDE) {
        ttt_transcript_refuse(transcript, line,
                              ttt_text(_("The board size %s is too large. A side has at most %d "
                                         "cells."),
                                       size.text, TTT_MAX_SIDE));
    } else if (width < TTT_MIN_SIDE || height < TTT_MIN_SIDE) {
        ttt_transcript_refuse(transcript, line,
                              ttt_text(_("The board size %s is too small. A side has at least %d "
                                         "cells."),
                                       size.text, TTT_MIN_SIDE));
    }
    transcript->rules.width = width;
    transcript->rules.height = height;
}

void ttt_transcript_add_move(TttTranscript *transcript, TttWrittenMove move, const char *spelling) {
    if (transcript->move_count < TTT_COUNT(transcript->moves)) {
        ttt_text_copy(move.spelling, sizeof move.spelling, spelling);
        transcript->moves[transcript->move_count++] = move;
    }
}

/** Returns the file's rules, with the user's word for what it leaves unsaid. */
static TttRules choose_rules(const TttTranscript *transcript, TttFileDefaults defaults) {
    const TttRules stated = transcript->rules;
    TttRules rules = stated.width != 0 ? ttt_rules_for_size(stated.width, stated.height)
                                       : ttt_rules_for_size(defaults.width, defaults.height);
    if (transcript->rules_line != TTT_WHOLE_FILE) {
        rules.line = stated.line;
        rules.exact = stated.exact;
    } else {
        rules.line = defaults.line != 0 ? defaults.line : rules.line;
        rules.exact = defaults.exact;
    }
    return rules;
}

/** Says why no move can follow the end of the game. */
static TttText explain_late_move(const TttBoard *board) {
    if (ttt_board_winning_line(board).length > board->rules.line) {
        return ttt_text("%s", _("The game is already over. If a longer run does not win in this "
                                "game, open it with --exact."));
    }
    return ttt_text("%s", _("The game is already over."));
}

/** Plays a move, and returns an empty text; or says why it cannot be played. */
static TttText play(TttBoard *board, const TttWrittenMove *move) {
    const int cell = ttt_rules_cell_at(board->rules, move->column, move->row);
    if (cell == TTT_NO_CELL && move->is_pass_if_outside) {
        return ttt_text("%s", _("This is a pass, and there is no passing in this game."));
    }
    if (cell == TTT_NO_CELL) {
        return ttt_text(_("That cell is off the board, which is %dx%d."), board->rules.width,
                        board->rules.height);
    }
    if (board->status != TTT_PLAYING) {
        return explain_late_move(board);
    }
    if (move->mark != board->turn) {
        return ttt_text("%s", board->move_count == 0
                                  ? _(WHITE_FIRST)
                                  : _("The same side moves twice, but the turns must alternate."));
    }
    if (!ttt_board_play(board, cell)) {
        return ttt_text(_("The cell %s is already taken."), ttt_cell_name(board->rules, cell).text);
    }
    return (TttText){0};
}

/** Plays the moves up to the first that is not legal. */
static void play_all(TttTranscript *transcript, TttBoard *board) {
    for (int index = 0; index < transcript->move_count && ttt_transcript_is_sound(transcript);
         index++) {
        const TttWrittenMove *move = &transcript->moves[index];
        const TttText why = play(board, move);
        if (why.text[0] != '\0') {
            const TttText spelling = ttt_text_safe(move->spelling, TTT_QUOTE_LENGTH);
            ttt_transcript_refuse(
                transcript, move->line,
                ttt_text(_("Move %d (%s): %s"), index + 1, spelling.text, why.text));
        }
    }
}

/** Returns a side's player: the computer only if both the name and the rank say so. */
static TttPlayer player_of(const TttTranscript *transcript, TttMark mark) {
    const char *name = transcript->names[mark].text;
    return transcript->has_level[mark] && strcmp(name, TTT_COMPUTER_NAME) == 0
               ? ttt_player_computer(transcript->levels[mark])
               : ttt_player_stranger(name, mark);
}

bool ttt_transcript_replay(TttTranscript *transcript, TttFileDefaults defaults, TttRecord *record) {
    const TttRules rules = choose_rules(transcript, defaults);
    if (rules.width == 0) {
        ttt_transcript_refuse(transcript, TTT_WHOLE_FILE,
                              ttt_text("%s", _("The file has no header that gives the board's "
                                               "size. Give it with --size, as in --size 15.")));
    } else if (!ttt_rules_are_valid(rules)) {
        ttt_transcript_refuse(transcript, transcript->rules_line,
                              ttt_text(_("A line of %d cannot be played on a board of %dx%d."),
                                       rules.line, rules.width, rules.height));
    }
    if (transcript->white_to_start_line != 0 && transcript->move_count == 0) {
        ttt_transcript_refuse(transcript, transcript->white_to_start_line,
                              ttt_text("%s", _(WHITE_FIRST)));
    }
    if (!ttt_transcript_is_sound(transcript)) {
        return false;
    }
    TttRecord game = {.date = transcript->date};
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        game.players[mark] = player_of(transcript, mark);
    }
    ttt_board_init(&game.board, rules);
    play_all(transcript, &game.board);
    if (ttt_transcript_is_sound(transcript)) {
        *record = game;
    }
    return ttt_transcript_is_sound(transcript);
}
