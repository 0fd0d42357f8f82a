#include "psq.h"

#include <string.h>
#include <strings.h>

/** The only line that Piskvork plays. */
enum { PISKVORK_LINE = 5 };

static const char HEADER_WORD[] = "Piskvorky";

/** A walk through the lines that are not blank. */
typedef struct {
    const char *rest;
    int number;
    char line[TTT_NAME_SIZE]; /**< Empty at the end of the text. */
} Lines;

/** Moves to the next line that is not blank. */
static void advance(Lines *lines) {
    for (; *lines->rest != '\0' && strchr(" \t\n", *lines->rest) != NULL; lines->rest++) {
        lines->number += *lines->rest == '\n' ? 1 : 0;
    }
    const size_t length = strcspn(lines->rest, "\n");
    size_t kept = length < sizeof lines->line ? length : sizeof lines->line - 1;
    while (kept > 0 && strchr(" \t", lines->rest[kept - 1]) != NULL) {
        kept--;
    }
    memcpy(lines->line, lines->rest, kept);
    lines->line[kept] = '\0';
    lines->rest += length;
}

/** Starts a walk at a text's first line that is not blank. */
static Lines first_line(const char *text) {
    Lines lines = {.rest = text, .number = 1};
    advance(&lines);
    return lines;
}

/** Reads "x,y" or "x,y,ms". Returns false if the line is something else. */
static bool scan_move(const char *line, TttWrittenMove *move) {
    int x = 0;
    int y = 0;
    if (!ttt_scan_number(&line, &x) || !ttt_scan_word(&line, ",") || !ttt_scan_number(&line, &y)) {
        return false;
    }
    move->column = x - 1;
    move->row = y - 1;
    return *line == '\0' || (*line == ',' && line[strspn(line, "0123456789,.- \t")] == '\0');
}

/** Tells whether a line is a move. */
static bool is_move(const char *line) {
    return scan_move(line, &(TttWrittenMove){0});
}

/** Tells whether a line is a header, sound or not. */
static bool is_header(const char *line) {
    return ttt_scan_word(&line, HEADER_WORD);
}

/** Tells whether a line is the error code that follows the players. */
static bool is_error_code(const char *line) {
    int code = 0;
    return ttt_scan_number(&line, &code) && *line == '\0';
}

bool ttt_psq_recognise(const char *text) {
    const Lines lines = first_line(text);
    return is_header(lines.line) || is_move(lines.line);
}

/** Reads the board's size from a header. */
static void read_header(const Lines *lines, TttTranscript *transcript) {
    const char *next = lines->line + strlen(HEADER_WORD);
    int width = 0;
    int height = 0;
    if (ttt_scan_number(&next, &width) && ttt_scan_word(&next, "x") &&
        ttt_scan_number(&next, &height)) {
        ttt_transcript_set_size(transcript, lines->number, width, height,
                                ttt_text("%dx%d", width, height).text);
    } else {
        ttt_transcript_refuse(
            transcript, lines->number,
            ttt_text("%s", _("The header gives no board size, as “Piskvorky 20x20” would.")));
    }
}

/** Reads a player's name. An engine goes by its file's name, of which the extension is dropped. */
static void read_name(const char *line, TttName *name) {
    ttt_text_copy(name->text, sizeof name->text, line);
    char *dot = strrchr(name->text, '.');
    if (dot != NULL && (strcasecmp(dot, ".zip") == 0 || strcasecmp(dot, ".exe") == 0)) {
        *dot = '\0';
    }
}

/** Reads what follows the moves: the players, and perhaps more that has to be passed over. */
static void read_ending(Lines *lines, TttTranscript *transcript) {
    const int last_line = lines->number;
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        if (!is_error_code(lines->line) && !is_move(lines->line) && !is_header(lines->line)) {
            read_name(lines->line, &transcript->names[mark]);
            advance(lines);
        }
    }
    while (lines->line[0] != '\0' && !is_header(lines->line) && !is_move(lines->line)) {
        advance(lines);
    }
    if (is_header(lines->line)) {
        transcript->remark =
            ttt_text("%s", _("The file holds several games. The first was opened."));
    } else if (is_move(lines->line)) {
        transcript->remark =
            ttt_text(_("Line %d is not a move, so the moves after it were left out."), last_line);
    }
}

void ttt_psq_read(const char *text, TttTranscript *transcript) {
    Lines lines = first_line(text);
    if (is_header(lines.line)) {
        read_header(&lines, transcript);
        advance(&lines);
    }
    for (TttWrittenMove move = {.mark = TTT_X}; scan_move(lines.line, &move); advance(&lines)) {
        move.line = lines.number;
        ttt_transcript_add_move(transcript, move, lines.line);
        move.mark = ttt_mark_other(move.mark);
    }
    read_ending(&lines, transcript);
}

bool ttt_psq_can_hold(TttRules rules, TttText *why) {
    if (rules.line != PISKVORK_LINE) {
        *why =
            ttt_text(_("A .psq file would change the rules: it is always five in a row, and this "
                       "game's line is %d. Save it as .sgf."),
                     rules.line);
    } else if (rules.exact) {
        *why = ttt_text("%s", _("A .psq file would change the rules: it cannot say that only "
                                "exactly five win. Save it as .sgf."));
    } else if (ttt_rules_for_size(rules.width, rules.height).line != PISKVORK_LINE) {
        *why = ttt_text("%s", _("A .psq file would change the rules: a board this narrow would be "
                                "opened with a shorter line. Save it as .sgf."));
    } else {
        return true;
    }
    return false;
}

void ttt_psq_write(FILE *file, const TttRecord *record) {
    const TttBoard *board = &record->board;
    const int width = board->rules.width;
    // After the size comes the cell of Piskvork's cursor, which has to be on the board.
    (void)fprintf(file, "%s %dx%d, %d:%d, 0\r\n", HEADER_WORD, width, board->rules.height,
                  width / 2 + 1, board->rules.height / 2 + 1);
    for (int index = 0; index < board->move_count; index++) {
        const int cell = board->moves[index];
        (void)fprintf(file, "%d,%d,0\r\n", cell % width + 1, cell / width + 1);
    }
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const TttName name = ttt_player_stranger(record->players[mark].name.text, mark).name;
        // The format has no escapes, so quotes keep an odd name from passing for something else.
        const bool is_odd = is_move(name.text) || is_error_code(name.text) || is_header(name.text);
        (void)fprintf(file, is_odd ? "\"%s\"\r\n" : "%s\r\n", name.text);
    }
    (void)fputs("-1\r\n", file);
}
