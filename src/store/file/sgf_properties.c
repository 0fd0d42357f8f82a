/* What SGF's properties mean. Those not named here, such as comments and marks, are passed over. */
#include <string.h>
#include <time.h>

#include "sgf.h"

/** Five in a row is game 4, but its programs also write Go's number, and 5. */
enum { GAME_GO = 1, GAME_GOMOKU = 4, GAME_RENJU = 5 };

enum { NOON = 12 };

/** A point's letters, in the order of the columns or rows that they stand for. */
static const char COORDINATES[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Returns a property as the file has it, safe to show. */
static TttText spell(const TttSgfProperty *property) {
    return ttt_text("%s[%s]", property->name,
                    ttt_text_safe(property->value, TTT_QUOTE_LENGTH).text);
}

/** Refuses the file for a property. `cause` is a whole sentence. */
static void refuse(const TttSgfProperty *property, TttTranscript *transcript, const char *cause) {
    // TRANSLATORS: a property of an SGF file, such as AB[aa], then a sentence on what is wrong.
    const TttText fault = ttt_text(_("%s: %s"), spell(property).text, cause);
    ttt_transcript_refuse(transcript, property->line, fault);
}

/** Returns the side that a property such as B, AW or PB is about. */
static TttMark side_of(const TttSgfProperty *property) {
    return strchr(property->name, 'B') != NULL ? TTT_X : TTT_O;
}

/** B and W. An empty point is a pass, and so is "tt" on a board too small to have that point. */
static void read_move(TttSgfProperty *property, TttTranscript *transcript) {
    const char *point = property->value;
    TttWrittenMove move = {.column = -1, .mark = side_of(property), .line = property->line};
    move.is_pass_if_outside = point[0] == '\0' || strcmp(point, "tt") == 0;
    if (strlen(point) == 2 && strspn(point, COORDINATES) == 2) {
        move.column = (int)(strchr(COORDINATES, point[0]) - COORDINATES);
        move.row = (int)(strchr(COORDINATES, point[1]) - COORDINATES);
    } else if (point[0] != '\0') {
        const TttText cause = ttt_text(_("Move %d is not a point, which is two letters."),
                                       transcript->move_count + 1);
        refuse(property, transcript, cause.text);
    }
    if (++property->stones_in_node > 1) {
        const TttText cause =
            ttt_text(_("Move %d shares its node with another stone."), transcript->move_count + 1);
        refuse(property, transcript, cause.text);
    }
    if (transcript->move_count < TTT_COUNT(transcript->moves)) {
        ttt_transcript_add_move(transcript, move, spell(property).text);
    }
}

/** AB, AW and AE. One program stores each move as a lone setup stone. */
static void read_setup(TttSgfProperty *property, TttTranscript *transcript) {
    if (property->value[0] == '\0') {
        return;
    }
    const TttMark turn = transcript->move_count % 2 == 0 ? TTT_X : TTT_O;
    if (strcmp(property->name, "AE") == 0 || strchr(property->value, ':') != NULL ||
        property->stones_in_node > 0 || side_of(property) != turn) {
        refuse(property, transcript,
               _("Setup stones can be opened only as moves: one in a node, black first, and the "
                 "sides in turn."));
    } else {
        read_move(property, transcript);
    }
}

/** PL, which says whose turn it is. It matters only in a file that has no moves to tell. */
static void read_turn(TttSgfProperty *property, TttTranscript *transcript) {
    if (strcmp(property->value, "W") == 0) {
        transcript->white_to_start_line = property->line;
    }
}

/** GM, which says what game this is. */
static void read_kind(TttSgfProperty *property, TttTranscript *transcript) {
    const char *next = property->value;
    int kind = GAME_GOMOKU;
    if (ttt_scan_number(&next, &kind) && kind != GAME_GO && kind != GAME_GOMOKU &&
        kind != GAME_RENJU) {
        refuse(property, transcript, _("This is a record of another kind of game."));
    }
}

/** SZ: one side, or "columns:rows". */
static void read_size(TttSgfProperty *property, TttTranscript *transcript) {
    const char *next = property->value;
    int width = 0;
    bool is_size = ttt_scan_number(&next, &width);
    int height = width;
    if (ttt_scan_word(&next, ":")) {
        is_size = is_size && ttt_scan_number(&next, &height);
    }
    if (is_size && *next == '\0') {
        ttt_transcript_set_size(transcript, property->line, width, height, property->value);
    } else if (property->value[0] != '\0') {
        refuse(property, transcript, _("This is not a board size, as SZ[15] or SZ[7:6] would be."));
    }
}

/** RU, if it is in our own words. Other programs' names and numbers for rules do not agree. */
static void read_rules(TttSgfProperty *property, TttTranscript *transcript) {
    const char *next = property->value;
    const bool is_exact = ttt_scan_word(&next, TTT_SGF_EXACTLY);
    int line = 0;
    if (ttt_scan_number(&next, &line) && ttt_scan_word(&next, TTT_SGF_IN_A_ROW) && *next == '\0') {
        transcript->rules.line = line;
        transcript->rules.exact = is_exact;
        transcript->rules_line = property->line;
    }
}

/** PB and PW. */
static void read_player(TttSgfProperty *property, TttTranscript *transcript) {
    TttName *name = &transcript->names[side_of(property)];
    memcpy(name->text, property->value, sizeof name->text);
}

/** BR and WR, if the rank is one of our levels. */
static void read_rank(TttSgfProperty *property, TttTranscript *transcript) {
    const TttMark side = side_of(property);
    transcript->has_level[side] = ttt_level_parse(property->value, &transcript->levels[side]);
}

/** DT, if it starts with a whole date. Noon keeps the day the same when the clocks change. */
static void read_date(TttSgfProperty *property, TttTranscript *transcript) {
    struct tm day = {0};
    if (transcript->date == 0 && strptime(property->value, "%Y-%m-%d", &day) != NULL) {
        day.tm_hour = NOON;
        day.tm_isdst = -1;
        transcript->date = mktime(&day);
    }
}

static const struct {
    const char *name;
    void (*read)(TttSgfProperty *property, TttTranscript *transcript);
} READERS[] = {
    {"B", read_move},   {"W", read_move},    {"AB", read_setup},  {"AW", read_setup},
    {"AE", read_setup}, {"PL", read_turn},   {"GM", read_kind},   {"SZ", read_size},
    {"RU", read_rules}, {"PB", read_player}, {"PW", read_player}, {"BR", read_rank},
    {"WR", read_rank},  {"DT", read_date},
};

void ttt_sgf_interpret(TttSgfProperty *property, TttTranscript *transcript) {
    for (int index = 0; index < TTT_COUNT(READERS); index++) {
        if (strcmp(property->name, READERS[index].name) == 0) {
            READERS[index].read(property, transcript);
        }
    }
}
