/* Our own SGF. */
#include <time.h>

#include "config.h"
#include "sgf.h"

enum { MOVES_PER_LINE = 12 };

/** "Void" is SGF's word for a game that was suspended. */
static const char *const RESULTS[] = {
    [TTT_PLAYING] = "Void", [TTT_X_WON] = "B+", [TTT_O_WON] = "W+", [TTT_TIE] = "0"};

/** Writes a property whose value is anybody's text. */
static void write_text(FILE *file, const char *name, const char *text) {
    (void)fprintf(file, "%s[", name);
    for (; *text != '\0'; text++) {
        if (*text == ']' || *text == '\\') {
            (void)fputc('\\', file);
        }
        (void)fputc(*text, file);
    }
    (void)fputc(']', file);
}

/** Writes a player's name, and the computer's level as its rank. */
static void write_player(FILE *file, const TttPlayer *player, const char *name, const char *rank) {
    write_text(file, name, player->name.text);
    if (player->is_computer) {
        write_text(file, rank, ttt_level_tag(player->level));
    }
}

/** Writes the board's size and the winning line. */
static void write_rules(FILE *file, TttRules rules) {
    if (rules.width == rules.height) {
        (void)fprintf(file, "SZ[%d]", rules.width);
    } else {
        (void)fprintf(file, "SZ[%d:%d]", rules.width, rules.height);
    }
    (void)fprintf(file, "RU[%s%d %s]", rules.exact ? TTT_SGF_EXACTLY : "", rules.line,
                  TTT_SGF_IN_A_ROW);
}

/** Writes the day of the game; today, if that is not known. */
static void write_date(FILE *file, int64_t date) {
    const time_t moment = date != 0 ? (time_t)date : time(NULL);
    struct tm day = {0};
    char text[sizeof "2000-01-01"] = "";
    if (localtime_r(&moment, &day) != NULL && strftime(text, sizeof text, "%Y-%m-%d", &day) > 0) {
        write_text(file, "DT", text);
    }
}

void ttt_sgf_write(FILE *file, const TttRecord *record) {
    const TttBoard *board = &record->board;
    (void)fputs("(;FF[4]GM[4]CA[UTF-8]AP[tictactoe:" TTT_VERSION "]", file);
    write_rules(file, board->rules);
    (void)fputc('\n', file);
    write_player(file, &record->players[TTT_X], "PB", "BR");
    write_player(file, &record->players[TTT_O], "PW", "WR");
    write_text(file, "RE", RESULTS[board->status]);
    write_date(file, record->date);
    for (int index = 0; index < board->move_count; index++) {
        const int cell = board->moves[index];
        (void)fprintf(file, "%s;%c[%c%c]", index % MOVES_PER_LINE == 0 ? "\n" : "",
                      board->cells[cell] == TTT_X ? 'B' : 'W', 'a' + cell % board->rules.width,
                      'a' + cell / board->rules.width);
    }
    (void)fputs(")\n", file);
}
