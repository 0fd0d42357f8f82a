/* The conversation with a manager: the Gomocup commands, and those that Yixin-Board adds. */
#include "ttt/protocol/protocol.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "info.h"
#include "response.h"
#include "stones.h"
#include "ttt/core/number.h"
#include "ttt/core/random.h"
#include "ttt/core/reader.h"
#include "ttt/core/renju.h"
#include "ttt/core/system.h"

/** A script may call its question off right behind it, which still deserves this much thought. */
enum { LAST_ANSWER_MS = 250 };

/** The engine's side of a conversation with a manager. */
typedef struct {
    TttReader reader;
    const char *argument; /**< What follows the command's name, in the reader's line. */
    FILE *output;
    TttInfo info;
    TttStones stones;
    TttResponse response;
    TttRandom random;
    bool has_ended;
} Brain;

/** Carries out a command. Returns false, and says why, if the reply is to be ERROR. */
typedef bool BrainCommand(Brain *brain, TttText *why);

/** Prints one line of reply. Returns true, for a command to pass on. */
static bool reply_with(Brain *brain, const char *line) {
    (void)fprintf(brain->output, "%s\n", line);
    (void)fflush(brain->output);
    return true;
}

/** Sets the reason for an ERROR. Returns false, for a handler to pass on. */
static bool refuse(TttText *why, const char *reason) {
    *why = ttt_text("%s", reason);
    return false;
}

/** Tells whether there is a board. */
static bool has_started(const Brain *brain, TttText *why) {
    return brain->stones.rules.width > 0 || refuse(why, "there is no board yet; send START first");
}

/** Reads "x,y". */
static bool parse_place(const char *text, int *place, TttText *why) {
    return ttt_number_parse_list(text, ",", place, 2) == 2 || refuse(why, "expected a cell as x,y");
}

/** Finds the rules that the board's size and INFO give. */
static bool find_rules(Brain *brain, TttRules *rules, TttText *why) {
    *rules = brain->stones.rules;
    return has_started(brain, why) && ttt_info_check(&brain->info, why) &&
           ttt_info_apply_rule(&brain->info, rules, why);
}

/** Starts to think about a board. What is found is the reply. */
static bool think_about(Brain *brain, TttResponseKind kind, const TttBoard *board, TttText *why) {
    TttLimits limits = ttt_info_limits(&brain->info);
    limits.seed = ttt_random_next(&brain->random);
    ttt_info_start_clock(&brain->info);
    return ttt_response_start(&brain->response, kind, board, limits,
                              ttt_info_search_memory(&brain->info)) ||
           refuse(why, "there is not enough memory to think");
}

/** Starts to think about the engine's move among its stones. */
static bool start_thinking(Brain *brain, TttRules rules, TttText *why) {
    TttBoard board = {0};
    return ttt_stones_to_board(&brain->stones, rules, ttt_stones_own_mark(&brain->stones), &board,
                               why) &&
           think_about(brain, TTT_RESPONSE_MOVE, &board, why);
}

/** Starts to think about the step of Swap2 that follows some stones. */
static bool start_opening_step(Brain *brain, TttResponseKind kind, const TttStones *stones,
                               TttText *why) {
    TttRules rules = {0};
    if (!find_rules(brain, &rules, why)) {
        return false;
    }
    rules.opening = TTT_OPENING_SWAP2;
    if (!ttt_rules_are_valid(rules)) {
        return refuse(why, "Swap2 needs a board of at least 5 by 5");
    }
    if (stones->count != 0 && stones->count != TTT_SWAP2_FIRST_MARKS &&
        stones->count != TTT_SWAP2_ALL_MARKS) {
        return refuse(why, "expected no stones, three or five");
    }
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    for (int index = 0; index < stones->count; index++) {
        ttt_board_play(&board, stones->all[index].cell);
    }
    return think_about(brain, kind, &board, why);
}

/** Waits for the reply that is being thought about, if any, and puts it on the board. */
static void finish_thinking(Brain *brain) {
    TttResponse *response = &brain->response;
    if (!ttt_response_await(response)) {
        return;
    }
    ttt_info_stop_clock(&brain->info, response->spent_ms);
    if (response->kind == TTT_RESPONSE_MOVE) {
        brain->stones.all[brain->stones.count++] =
            (TttStone){response->action.cells[0], TTT_OWN_STONE};
        return;
    }
    for (int index = 0; index < response->action.cell_count; index++) {
        ttt_board_play(&response->board, response->action.cells[index]);
    }
    // The engine holds X as the opener or by a swap, and otherwise O.
    const TttSwap2Choice choice = response->action.choice;
    const bool has_x = choice == TTT_SWAP2_UNDECIDED || choice == TTT_SWAP2_TAKE_X;
    brain->stones = ttt_stones_of(&response->board, has_x ? TTT_X : TTT_O);
}

/** Empties the board, and sets the clock for a new game. */
static void clear_game(Brain *brain) {
    brain->stones = (TttStones){.rules = brain->stones.rules};
    ttt_info_reset_clock(&brain->info);
}

/** Starts a game on an empty board. */
static bool start_game(Brain *brain, int width, int height, TttText *why) {
    // Yixin-Board's cells are row,column, which is x,y on the transposed board: the same game.
    const bool is_transposed = brain->info.is_yixin;
    const TttRules rules =
        ttt_rules_for_size(is_transposed ? height : width, is_transposed ? width : height);
    if (!ttt_rules_are_valid(rules)) {
        *why = ttt_text("unsupported size; each side is from %d to %d", TTT_MIN_SIDE, TTT_MAX_SIDE);
        return false;
    }
    brain->stones.rules = rules;
    clear_game(brain);
    return reply_with(brain, "OK");
}

/** START n, or Yixin-Board's START w h */
static bool on_start(Brain *brain, TttText *why) {
    TttText rest = ttt_text("%s", brain->argument);
    char *second = rest.text;
    const char *first = ttt_reader_take_word(&second);
    int sides[2] = {0};
    if (ttt_number_parse_list(first, "", &sides[0], 1) != 1 ||
        ttt_number_parse_list(*second != '\0' ? second : first, "", &sides[1], 1) != 1) {
        return refuse(why, "expected a size, as in START 15");
    }
    return start_game(brain, sides[0], sides[1], why);
}

/** RECTSTART w,h */
static bool on_rectstart(Brain *brain, TttText *why) {
    int sides[2] = {0};
    if (ttt_number_parse_list(brain->argument, ",", sides, 2) != 2) {
        return refuse(why, "expected a width and a height, as in RECTSTART 20,15");
    }
    return start_game(brain, sides[0], sides[1], why);
}

/** RESTART */
static bool on_restart(Brain *brain, TttText *why) {
    clear_game(brain);
    return has_started(brain, why) && reply_with(brain, "OK");
}

/** TAKEBACK x,y */
static bool on_takeback(Brain *brain, TttText *why) {
    int place[2] = {0};
    return has_started(brain, why) && parse_place(brain->argument, place, why) &&
           ttt_stones_remove(&brain->stones, place[0], place[1], why) && reply_with(brain, "OK");
}

/** BEGIN */
static bool on_begin(Brain *brain, TttText *why) {
    TttRules rules = {0};
    return find_rules(brain, &rules, why) && start_thinking(brain, rules, why);
}

/** TURN x,y */
static bool on_turn(Brain *brain, TttText *why) {
    int place[2] = {0};
    TttRules rules = {0};
    if (!find_rules(brain, &rules, why) || !parse_place(brain->argument, place, why) ||
        !ttt_stones_add(&brain->stones, place[0], place[1], TTT_OPPONENTS_STONE, why)) {
        return false;
    }
    // Yixin-Board does not say which side the person took in Swap2, but this move shows it.
    if (brain->info.is_yixin && brain->stones.is_ordered) {
        ttt_stones_alternate(&brain->stones);
    }
    return start_thinking(brain, rules, why);
}

/** Adds the stone on the line "x,y,who". */
static bool add_owned_stone(const char *line, TttStones *stones, TttText *why) {
    int fields[3] = {0};
    if (ttt_number_parse_list(line, ",", fields, 3) != 3 ||
        (fields[2] != TTT_OWN_STONE && fields[2] != TTT_OPPONENTS_STONE)) {
        return refuse(why, "expected a stone as x,y,1 or x,y,2");
    }
    return ttt_stones_add(stones, fields[0], fields[1], (TttStoneOwner)fields[2], why);
}

/** Adds the stone on the line "x,y" of an opening, which is nobody's yet. */
static bool add_opening_stone(const char *line, TttStones *stones, TttText *why) {
    int place[2] = {0};
    return parse_place(line, place, why) &&
           ttt_stones_add(stones, place[0], place[1], TTT_OPPONENTS_STONE, why);
}

/** Reads the next line of a BOARD's list. Returns false at its end. */
static bool read_listed_line(Brain *brain) {
    brain->has_ended = !ttt_reader_next(&brain->reader);
    const char *line = ttt_reader_trim(brain->reader.line);
    brain->has_ended = brain->has_ended || ttt_text_is_keyword(line, "END");
    return !brain->has_ended && !ttt_text_is_keyword(line, "DONE");
}

/** Reads a list of stones. A faulty one is still read up to DONE, so that it gets one reply. */
static bool read_list(Brain *brain, bool (*add)(const char *, TttStones *, TttText *),
                      TttStones *stones, TttText *why) {
    *stones = (TttStones){.rules = brain->stones.rules};
    bool is_valid = has_started(brain, why);
    while (read_listed_line(brain)) {
        const char *line = brain->reader.line;
        is_valid = is_valid && (line[strspn(line, " \t")] == '\0' || add(line, stones, why));
    }
    return is_valid && !brain->has_ended;
}

/** BOARD */
static bool on_board(Brain *brain, TttText *why) {
    TttStones stones = {0};
    TttRules rules = {0};
    if (!read_list(brain, add_owned_stone, &stones, why) || !find_rules(brain, &rules, why)) {
        return brain->has_ended;
    }
    brain->stones = stones;
    return start_thinking(brain, rules, why);
}

/** YXBOARD */
static bool on_yxboard(Brain *brain, TttText *why) {
    TttStones stones = {0};
    if (!read_list(brain, add_owned_stone, &stones, why)) {
        return brain->has_ended;
    }
    brain->stones = stones;
    brain->stones.is_ordered = true;
    return true;
}

/** SWAP2BOARD */
static bool on_swap2board(Brain *brain, TttText *why) {
    TttStones stones = {0};
    if (!read_list(brain, add_opening_stone, &stones, why)) {
        return brain->has_ended;
    }
    return start_opening_step(brain, TTT_RESPONSE_SWAP2, &stones, why);
}

/** YXSWAP2STEP2 and YXSWAP2STEP3, which follow a YXBOARD of three stones and of five. */
static bool on_yxswap2step(Brain *brain, TttText *why) {
    return start_opening_step(brain, TTT_RESPONSE_YIXIN_SWAP2, &brain->stones, why);
}

/** YXSWAP2STEP1, which begins a game without a START. */
static bool on_yxswap2step1(Brain *brain, TttText *why) {
    clear_game(brain);
    return on_yxswap2step(brain, why);
}

/** YXSHOWINFO, by which Yixin-Board makes itself known. */
static bool on_yxshowinfo(Brain *brain, TttText *why) {
    (void)why;
    brain->info.is_yixin = true;
    return reply_with(brain, ttt_text("MESSAGE INFO MAX_THREAD_NUM %d", TTT_MAX_THREADS).text);
}

/** ABOUT */
static bool on_about(Brain *brain, TttText *why) {
    (void)why;
    return reply_with(brain,
                      "name=\"tictactoe\", version=\"" TTT_VERSION "\", author=\"Tictactoe\"");
}

/** YXSHOWFORBID. The list is empty unless the game is renju, with X to move. */
static bool on_yxshowforbid(Brain *brain, TttText *why) {
    TttRules rules = {0};
    if (!find_rules(brain, &rules, why)) {
        return false;
    }
    TttBoard board = {0};
    TttText line = ttt_text("FORBID ");
    if (ttt_stones_to_board(&brain->stones, rules, ttt_stones_turn(&brain->stones), &board, why)) {
        const TttCellList forbidden = ttt_renju_forbidden_cells(&board);
        for (int index = 0; index < forbidden.count; index++) {
            const int cell = forbidden.cells[index];
            line = ttt_text("%s%02d%02d", line.text, cell % rules.width, cell / rules.width);
        }
    }
    return reply_with(brain, ttt_text("%s.", line.text).text);
}

/** Each command by its name. */
static const struct {
    const char *name;
    BrainCommand *handle;
} COMMANDS[] = {
    {"START", on_start},
    {"RECTSTART", on_rectstart},
    {"RESTART", on_restart},
    {"BEGIN", on_begin},
    {"TURN", on_turn},
    {"TAKEBACK", on_takeback},
    {"BOARD", on_board},
    {"SWAP2BOARD", on_swap2board},
    {"YXBOARD", on_yxboard},
    {"YXSHOWFORBID", on_yxshowforbid},
    {"ABOUT", on_about},
    {"YXSHOWINFO", on_yxshowinfo},
    {"YXSWAP2STEP1", on_yxswap2step1},
    {"YXSWAP2STEP2", on_yxswap2step},
    {"YXSWAP2STEP3", on_yxswap2step},
};

/** Returns the command of this name, or NULL. */
static BrainCommand *find_command(const char *name) {
    for (int index = 0; index < TTT_COUNT(COMMANDS); index++) {
        if (ttt_text_is_keyword(name, COMMANDS[index].name)) {
            return COMMANDS[index].handle;
        }
    }
    return NULL;
}

/**
 * Tells whether a line is one that Yixin-Board sends unasked, about a database, a hash table or
 * blocked cells, or belongs to the list of stones after a command that this engine lacks.
 */
static bool is_yixin_chatter(const char *name) {
    static const char *const NAMES[] = {"YXQUERYDATABASEALL", "YXHASHCLEAR", "YXBLOCKRESET",
                                        "YXBLOCKPATHRESET", "DONE"};
    bool is_found = isdigit((unsigned char)name[0]) != 0;
    for (int index = 0; index < TTT_COUNT(NAMES); index++) {
        is_found = is_found || ttt_text_is_keyword(name, NAMES[index]);
    }
    return is_found;
}

/**
 * Lets a search end before a command, so that replies keep their order. Yixin-Board's Stop must not
 * wait behind one: there a command for the engine calls the search off, and any other passes it by.
 */
static void make_way(Brain *brain, bool is_known) {
    if (!brain->info.is_yixin) {
        finish_thinking(brain);
    } else if (is_known) {
        ttt_response_hurry(&brain->response, LAST_ANSWER_MS);
        finish_thinking(brain);
    }
}

/** Answers a command that has a reply. */
static void answer(Brain *brain, const char *name) {
    BrainCommand *handle = find_command(name);
    TttText why = {0};
    make_way(brain, handle != NULL);
    if (brain->reader.fault != TTT_READ_OK) {
        reply_with(brain,
                   ttt_text("UNKNOWN %s", ttt_reader_explain(brain->reader.fault).text).text);
    } else if (handle == NULL) {
        reply_with(brain,
                   ttt_text("UNKNOWN command %s", ttt_text_safe(name, TTT_QUOTE_LENGTH).text).text);
    } else if (!handle(brain, &why)) {
        reply_with(brain, ttt_text("ERROR %s", why.text).text);
    }
}

/** Acts on the line that was just read. Commands without a reply work during a search too. */
static void obey(Brain *brain) {
    char *rest = brain->reader.line;
    const char *name = ttt_reader_take_word(&rest);
    const bool is_passed_over = brain->reader.fault == TTT_READ_OK &&
                                (*name == '\0' || (brain->info.is_yixin && is_yixin_chatter(name)));
    if (ttt_text_is_keyword(name, "INFO")) {
        const char *key = ttt_reader_take_word(&rest);
        ttt_info_set(&brain->info, key, rest);
    } else if (ttt_text_is_keyword(name, "YXSTOP")) {
        ttt_response_hurry(&brain->response, 0);
    } else if (ttt_text_is_keyword(name, "END")) {
        ttt_response_hurry(&brain->response, LAST_ANSWER_MS);
        brain->has_ended = true;
    } else if (!is_passed_over) {
        brain->argument = rest;
        answer(brain, name);
    }
}

int ttt_protocol_run(FILE *input, FILE *output) {
    Brain brain = {
        .reader = {.stream = input},
        .output = output,
        .info = ttt_info_defaults(),
        .response = {.output = output},
        .random = {ttt_system_fresh_seed()},
    };
    while (!brain.has_ended && !ferror(output) && ttt_reader_next(&brain.reader)) {
        obey(&brain);
    }
    ttt_response_destroy(&brain.response);
    return EXIT_SUCCESS;
}
