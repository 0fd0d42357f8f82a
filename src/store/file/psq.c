/* Reads and writes Piskvork's records. */
#include "psq.h"

#include <string.h>

#include "rule_names.h"
#include "ttt/core/reader.h"

/** The only line that Piskvork plays. */
enum { PISKVORK_LINE = 5 };

/** The games whose moves Piskvork and Gomocup keep in this format. */
static const bool HOLDS_GAME[TTT_GAME_COUNT] = {[TTT_GAME_CLASSIC] = true, [TTT_GAME_RENJU] = true};

static const char HEADER_WORD[] = "Piskvorky";

/** Piskvork takes any name without this start for the path of an engine. */
static const char PERSON_PREFIX[] = "homo-";
static const char OWN_ENGINE[] = "pbrain-tictactoe";

/** What follows the size in a header. */
typedef struct {
    int levels[TTT_PLAYER_COUNT]; /**< 0 for a person; we write the computer's level from 1. */
    int starter;                  /**< 1 if the player who is named second has the first move. */
} Seats;

/** A walk through the lines that are not blank. */
typedef struct {
    const char *start; /**< Of the line at hand. */
    const char *rest;
    int number;
    char line[TTT_NAME_SIZE]; /**< Empty at the end of the text. */
} LineCursor;

/** Moves to the next line that is not blank. */
static void advance(LineCursor *lines) {
    for (; *lines->rest != '\0' && strchr(" \t\n", *lines->rest) != NULL; lines->rest++) {
        lines->number += *lines->rest == '\n' ? 1 : 0;
    }
    const size_t length = strcspn(lines->rest, "\n");
    lines->start = lines->rest;
    ttt_text_copy(lines->line, length < sizeof lines->line ? length + 1 : sizeof lines->line,
                  lines->rest);
    ttt_reader_trim(lines->line);
    lines->rest += length;
}

/** Starts a walk at a text's first line that is not blank. */
static LineCursor first_line(const char *text) {
    LineCursor lines = {.rest = text, .number = 1};
    advance(&lines);
    return lines;
}

/** Reads two numbers with a sign between them and spaces around them, and moves past them. */
static bool scan_pair(const char **text, int *x, const char *sign, int *y) {
    return ttt_scan_number(text, x) && ttt_scan_word(text, sign) && ttt_scan_number(text, y);
}

/** Reads "x,y" or "x,y,ms". Returns false if the line is something else. */
static bool scan_move(const char *line, TttWrittenMove *move) {
    if (!scan_pair(&line, &move->column, ",", &move->row)) {
        return false;
    }
    move->column--;
    move->row--;
    return *line == '\0' || (*line == ',' && line[strspn(line, "0123456789,.- \t")] == '\0');
}

/** Tells whether a line is a move. */
static bool is_move(const char *line) {
    return scan_move(line, &(TttWrittenMove){0});
}

/** Tells whether a line is a header, sound or not. */
static bool is_header(const char *line) {
    return ttt_text_starts_with(line, HEADER_WORD);
}

/** Tells whether a line is the error code that follows the players. */
static bool is_error_code(const char *line) {
    int code = 0;
    return ttt_scan_number(&line, &code) && *line == '\0';
}

/** Tells whether a line is an opening: pairs as in "1,2, 3,4", or numbers that no cell can have. */
static bool is_opening(const char *line) {
    const bool has_spaced_pairs = strstr(line, ", ") != NULL && strchr(line, ',')[1] != ' ';
    bool is_around_centre = false;
    int x = 0;
    int y = 0;
    int pairs = 0;
    for (bool has_more = true; has_more && scan_pair(&line, &x, ",", &y); pairs++) {
        is_around_centre = is_around_centre || x <= 0 || y <= 0;
        has_more = ttt_scan_word(&line, ",");
    }
    return pairs > 1 && *line == '\0' && (has_spaced_pairs || is_around_centre);
}

TttPsqLikeness ttt_psq_recognise(const char *text) {
    LineCursor lines = first_line(text);
    if (is_header(lines.line)) {
        return TTT_PSQ_RECORD;
    }
    int count = 0;
    bool has_long_list = false;
    for (; is_move(lines.line); advance(&lines), count++) {
        if (is_opening(lines.line)) {
            return TTT_PSQ_OPENINGS;
        }
        // More numbers than a move and its time are a list of numbered cells.
        has_long_list = has_long_list || ttt_text_count(lines.line, ',') > 2;
    }
    if (count == 0 || has_long_list) {
        return TTT_PSQ_NONE;
    }
    return count == 1 && lines.line[0] == '\0' ? TTT_PSQ_ONE_LINE : TTT_PSQ_RECORD;
}

/** Reads a header: the board's size, and who plays. */
static Seats read_header(const LineCursor *lines, TttRuleChoices *choices, TttReading *reading) {
    const char *next = lines->line + strlen(HEADER_WORD);
    Seats seats = {0};
    if (!scan_pair(&next, &choices->width, "x", &choices->height)) {
        ttt_reading_refuse(reading, lines->number,
                           _("The header gives no board size, as “Piskvorky 20x20” would."));
        return seats;
    }
    ttt_reading_check_size(reading, lines->number, choices->width, choices->height,
                           ttt_text("%dx%d", choices->width, choices->height).text);
    const bool is_whole = ttt_scan_word(&next, ",") &&
                          scan_pair(&next, &seats.levels[0], ":", &seats.levels[1]) &&
                          ttt_scan_word(&next, ",") && ttt_scan_number(&next, &seats.starter);
    return is_whole ? seats : (Seats){0};
}

/** Reads a player. An engine goes by its file's name, of which the extension is dropped. */
static TttPlayer read_player(const char *line, int level, TttMark mark) {
    if (ttt_scan_word(&line, PERSON_PREFIX)) {
        // Piskvork itself numbers the people, and knows no names for them.
        const bool is_number = strcmp(line, "1") == 0 || strcmp(line, "2") == 0;
        return ttt_player_stranger(is_number ? "" : line, mark);
    }
    TttName name = {0};
    ttt_text_copy(name.text, sizeof name.text, line);
    char *dot = strrchr(name.text, '.');
    if (dot != NULL && (ttt_text_is_keyword(dot, ".zip") || ttt_text_is_keyword(dot, ".exe"))) {
        *dot = '\0';
    }
    if (ttt_text_is_keyword(name.text, OWN_ENGINE) && level >= 1 && level <= TTT_LEVEL_COUNT) {
        return ttt_player_computer((TttLevel)(level - 1));
    }
    // Files from version 1.0 have the computer's own name, and no level.
    if (ttt_text_is_keyword(name.text, OWN_ENGINE) || strcmp(line, TTT_COMPUTER_NAME) == 0) {
        return ttt_player_computer(TTT_BEST);
    }
    return ttt_player_stranger(name.text, mark);
}

/** Reads what follows the moves: the players, and perhaps more that has to be passed over. */
static void read_ending(LineCursor *lines, Seats seats, TttReading *reading) {
    const int last_line = lines->number;
    for (int seat = 0; seat < TTT_PLAYER_COUNT; seat++) {
        const TttMark mark = (seat == 1) == (seats.starter == 1) ? TTT_X : TTT_O;
        const bool is_name =
            !is_error_code(lines->line) && !is_move(lines->line) && !is_header(lines->line);
        reading->record.players[mark] =
            read_player(is_name ? lines->line : "", seats.levels[seat], mark);
        if (is_name) {
            advance(lines);
        }
    }
    while (lines->line[0] != '\0' && !is_header(lines->line) && !is_move(lines->line)) {
        advance(lines);
    }
    if (is_header(lines->line)) {
        ttt_reading_note_more_games(reading);
    } else if (is_move(lines->line)) {
        const TttText note =
            ttt_text(_("Line %d is not a move, so the moves after it were left out."), last_line);
        ttt_reading_note(reading, note.text);
    }
}

/** Plays the moves up to the end of the game, and passes over any more. */
static void read_moves(LineCursor *lines, TttReading *reading) {
    TttBoard *board = &reading->record.board;
    TttWrittenMove move = {0};
    TttText why = {0};
    for (; board->status == TTT_PLAYING && scan_move(lines->line, &move); advance(lines)) {
        move.mark = board->turn;
        move.line = lines->number;
        ttt_text_copy(move.spelling, sizeof move.spelling, lines->line);
        if (!ttt_written_move_play(&move, board, &why)) {
            ttt_reading_refuse_move(reading, board, &move, why.text);
            return;
        }
    }
    if (is_move(lines->line)) {
        ttt_reading_note(reading, ttt_position_explain_late_moves(board).text);
    }
    while (is_move(lines->line)) {
        advance(lines);
    }
}

/** Returns the league in a record's last line, such as "1,Renju", which Gomocup adds; or "". */
static TttName find_league(LineCursor lines) {
    TttName league = {0};
    for (; lines.line[0] != '\0' && !is_header(lines.line) && league.text[0] == '\0';
         advance(&lines)) {
        const char *name = lines.line;
        int winner = 0;
        if (!is_move(name) && ttt_scan_number(&name, &winner) && ttt_scan_word(&name, ",")) {
            ttt_text_copy(league.text, sizeof league.text, name + strspn(name, " \t"));
        }
    }
    return league;
}

/** Lets a league choose the rules. Returns whether it plays by one that is foreign here. */
static bool follow_league(const char *league, TttRuleChoices *choices) {
    TttNamedRules named = ttt_rule_names_parse(league);
    named.choices.width = choices->width;
    named.choices.height = choices->height;
    const bool names_game = named.choices.has_game;
    named = ttt_rule_names_fit(named, named.choices);
    *choices = named.choices.has_game ? named.choices : *choices;
    // Most leagues, such as Fastgame, have a name that says nothing of the rule.
    return named.is_foreign && (names_game || ttt_text_starts_with(league, "caro"));
}

const char *ttt_psq_second_game(const char *text) {
    LineCursor lines = first_line(text);
    do {
        advance(&lines);
    } while (lines.line[0] != '\0' && !is_header(lines.line));
    return lines.line[0] != '\0' ? lines.start : NULL;
}

void ttt_psq_read(const char *text, TttReading *reading) {
    LineCursor lines = first_line(text);
    TttRuleChoices choices = reading->context.given;
    Seats seats = {0};
    if (is_header(lines.line)) {
        seats = read_header(&lines, &choices, reading);
        advance(&lines);
    }
    const TttName league = find_league(lines);
    const bool is_foreign = follow_league(league.text, &choices);
    if (choices.width == 0 && reading->context.on_screen.line == PISKVORK_LINE) {
        choices.width = reading->context.on_screen.width;
        choices.height = reading->context.on_screen.height;
    } else if (choices.width == 0 && ttt_game_is_resizable(choices.game)) {
        ttt_reading_refuse(reading, TTT_WHOLE_FILE,
                           _("The file has no header that gives the board's size. Give it with "
                             "--size, as in --size 15."));
    }
    if (ttt_reading_begin(reading, TTT_WHOLE_FILE, choices)) {
        if (is_foreign) {
            ttt_reading_note_foreign_rule(reading, league.text);
        }
        read_moves(&lines, reading);
        read_ending(&lines, seats, reading);
    }
}

TttText ttt_psq_refusal(const TttRecord *record) {
    const TttRules rules = record->board.rules;
    // Gomocup's numbered rules are played in this format too, and so is renju with any opening.
    const bool has_named_rule = record->foreign_rule[0] != '\0' &&
                                !is_error_code(record->foreign_rule) &&
                                rules.game != TTT_GAME_RENJU;
    if (!HOLDS_GAME[rules.game] || has_named_rule) {
        // TRANSLATORS: %s names a game or a rule, such as Ultimate or caro.
        return ttt_text(
            _("A .psq file would change the rules: it cannot say “%s”. Save it as .sgf."),
            has_named_rule ? record->foreign_rule : ttt_game_label(rules.game));
    }
    if (rules.line != PISKVORK_LINE) {
        return ttt_text(
            _("A .psq file would change the rules: it is always five in a row, and this "
              "game's line is %d. Save it as .sgf."),
            rules.line);
    }
    if (!rules.exact && ttt_rules_for_size(rules.width, rules.height).line != PISKVORK_LINE) {
        return ttt_text("%s", _("A .psq file would change the rules: a board this narrow would be "
                                "opened with a shorter line. Save it as .sgf."));
    }
    if (ttt_board_is_set_up(&record->board)) {
        return ttt_text("%s", _("A .psq file cannot hold set-up marks. Save it as .sgf."));
    }
    if (ttt_swap2_step(&record->board, record->swap2) != TTT_SWAP2_OVER) {
        return ttt_text("%s",
                        _("A .psq file cannot hold an unfinished Swap2 opening. Save it as .sgf."));
    }
    return (TttText){0};
}

/** Adds an item to a list, if it is there. */
static void list_if(TttText *list, bool is_there, const char *item) {
    if (is_there) {
        ttt_text_join(list, ", ", item);
    }
}

TttText ttt_psq_left_out(const TttRecord *record, const TttTree *tree) {
    bool has_variations = false;
    bool has_comments = false;
    bool has_properties = false;
    int moves = 0;
    for (int node = TTT_ROOT_NODE; tree != NULL && node != TTT_NO_NODE;
         node = ttt_tree_next(tree, node, TTT_ROOT_NODE)) {
        moves += ttt_tree_move(tree, node) != TTT_NO_CELL;
        has_variations |= node != TTT_ROOT_NODE && ttt_tree_is_set_up(tree, node);
        has_comments |= *ttt_tree_comment(tree, node) != '\0';
        has_properties |= *ttt_tree_unused_properties(tree, node) != '\0';
    }
    TttText list = {0};
    // TRANSLATORS: this and the next nine are items in a list of what a file cannot hold.
    list_if(&list, record->declared.cause == TTT_CAUSE_RESIGNATION, _("the resignation"));
    list_if(&list, record->declared.cause == TTT_CAUSE_TIME, _("the loss on time"));
    list_if(&list, record->declared.cause == TTT_CAUSE_AGREEMENT, _("the agreed tie"));
    list_if(&list, ttt_time_control_is_on(record->clock.control), _("the clock"));
    list_if(&list, has_variations || moves > record->board.move_count, _("the variations"));
    list_if(&list, has_comments, _("the comments"));
    list_if(&list, has_properties, _("the other details from its SGF file"));
    list_if(&list, record->board.rules.opening != TTT_OPENING_FREE, _("the Swap2 opening"));
    list_if(&list, record->foreign_rule[0] != '\0', _("the name of the rule"));
    list_if(&list, record->puzzle_length > 0, _("the puzzle's task"));
    return list;
}

/** Returns a player's number in the header. */
static int level_number(const TttPlayer *player) {
    return ttt_player_has_level(player) ? (int)player->level + 1 : 0;
}

void ttt_psq_write(FILE *file, const TttRecord *record) {
    const TttBoard *board = &record->board;
    const int width = board->rules.width;
    (void)fprintf(file, "%s %dx%d, %d:%d, 0\r\n", HEADER_WORD, width, board->rules.height,
                  level_number(&record->players[TTT_X]), level_number(&record->players[TTT_O]));
    for (int index = 0; index < board->move_count; index++) {
        const int cell = board->moves[index];
        (void)fprintf(file, "%d,%d,0\r\n", cell % width + 1, cell / width + 1);
    }
    for (TttMark mark = TTT_X; mark <= TTT_O; mark++) {
        const TttPlayer *player = &record->players[mark];
        if (ttt_player_has_level(player)) {
            (void)fprintf(file, "%s.exe\r\n", OWN_ENGINE);
        } else {
            (void)fprintf(file, "%s%s\r\n", PERSON_PREFIX,
                          ttt_player_stranger(player->name.text, mark).name.text);
        }
    }
    (void)fputs("-1\r\n", file);
    if (board->rules.game == TTT_GAME_RENJU || board->rules.exact) {
        const int winners[] = {[TTT_PLAYING] = 0, [TTT_X_WON] = 1, [TTT_O_WON] = 2, [TTT_TIE] = 0};
        (void)fprintf(file, "%d,%s\r\n", winners[ttt_record_status(record)],
                      board->rules.exact ? "Standard" : "Renju");
    }
}
