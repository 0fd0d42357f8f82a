/* The conversation with a manager: the Gomocup commands, and those that Yixin-Board adds. */
#include "ttt/protocol/protocol.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "info.h"
#include "stones.h"
#include "ttt/core/number.h"
#include "ttt/core/random.h"
#include "ttt/core/reader.h"
#include "ttt/core/renju.h"
#include "ttt/core/system.h"
#include "ttt/core/thread.h"
#include "ttt/engine/budget.h"
#include "ttt/engine/swap2.h"

/** A script sends END right behind its question, which still deserves this much thought. */
enum { LAST_ANSWER_MS = 250 };

/** A choice of side gets this share of the time, so that a move can follow it. */
enum { CHOOSING_PERCENT = 60 };

/** The search for one reply, on a thread of its own, so that YXSTOP and END are still heard. */
typedef struct {
    FILE *output;
    TttEngine *engine;
    size_t memory;
    TttBoard board;
    TttLimits limits;
    TttSwap2Action reply; /**< An ordinary move is one cell and no choice. */
    int64_t start_ms;
    int spent_ms;
    TttThread *thread;
    atomic_bool must_stop;
    atomic_bool has_answered;
} ReplySearch;

/** Finds a move, and prints a line on what is proven and what it cost. */
static int find_move(ReplySearch *search, const TttLimits *limits) {
    const TttJudgement found = ttt_engine_judge(search->engine, &search->board, limits);
    (void)fprintf(search->output, "MESSAGE value=%s plies=%d nodes=%" PRIu64 " ms=%d\n",
                  ttt_value_tag(found.verdict.value), found.verdict.plies, found.nodes, found.ms);
    return found.best;
}

/** Takes a step of Swap2. Whoever takes O goes on to make O's move. */
static TttSwap2Action find_opening_step(ReplySearch *search) {
    const int marks = search->board.move_count;
    const TttSwap2 decisions = {marks == TTT_SWAP2_ALL_MARKS ? TTT_SWAP2_ADD_TWO
                                                             : TTT_SWAP2_UNDECIDED,
                                TTT_SWAP2_UNDECIDED};
    TttBudget whole = ttt_budget_start(&search->limits);
    const TttBudget share =
        ttt_budget_share(&whole, marks > 0 ? CHOOSING_PERCENT : TTT_PERCENT, UINT64_MAX);
    TttLimits limits = ttt_budget_limits(&share, &search->limits);
    TttSwap2Action action = ttt_engine_swap2(search->engine, &search->board, decisions, &limits);
    if (action.choice == TTT_SWAP2_TAKE_O) {
        limits = ttt_budget_limits(&whole, &search->limits);
        action.cells[action.cell_count++] = find_move(search, &limits);
    }
    return action;
}

/** Prints a reply: its cells on one line, or SWAP if it has none. */
static void print_reply(const ReplySearch *search) {
    const int width = search->board.rules.width;
    for (int index = 0; index < search->reply.cell_count; index++) {
        const int cell = search->reply.cells[index];
        (void)fprintf(search->output, "%s%d,%d", index > 0 ? " " : "", cell % width, cell / width);
    }
    (void)fputs(search->reply.cell_count > 0 ? "\n" : "SWAP\n", search->output);
    (void)fflush(search->output);
}

/** Finds the reply and prints it: a step of Swap2 if the board has that opening, or a move. */
static void think(void *context) {
    ReplySearch *search = context;
    if (search->board.rules.opening == TTT_OPENING_SWAP2) {
        search->reply = find_opening_step(search);
    } else {
        search->reply =
            (TttSwap2Action){.cell_count = 1, .cells = {find_move(search, &search->limits)}};
    }
    print_reply(search);
    search->spent_ms = (int)(ttt_system_now_ms() - search->start_ms);
    atomic_store(&search->has_answered, true);
}

/** Makes a search answer as soon as it has run for `least_ms`. */
static void hurry(ReplySearch *search, int least_ms) {
    while (search->thread != NULL && !atomic_load(&search->has_answered) &&
           ttt_system_now_ms() < search->start_ms + least_ms) {
        ttt_system_sleep_ms(1);
    }
    atomic_store(&search->must_stop, true);
}

/** The engine's side of a conversation with a manager. */
typedef struct {
    TttReader reader;
    const char *argument; /**< What follows the command's name, in the reader's line. */
    FILE *output;
    TttInfo info;
    TttStones stones;
    ReplySearch search;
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
static bool think_about(Brain *brain, const TttBoard *board, TttText *why) {
    ReplySearch *search = &brain->search;
    const size_t memory = ttt_info_search_memory(&brain->info);
    if (search->engine == NULL || search->memory != memory) {
        ttt_engine_destroy(search->engine);
        search->engine = ttt_engine_create(memory);
        search->memory = memory;
    }
    search->board = *board;
    search->limits = ttt_info_limits(&brain->info);
    search->limits.seed = ttt_random_next(&brain->random);
    search->limits.stop = &search->must_stop;
    search->start_ms = ttt_system_now_ms();
    atomic_store(&search->must_stop, false);
    atomic_store(&search->has_answered, false);
    if (search->engine != NULL) {
        search->thread = ttt_thread_start(think, search, TTT_SEARCH_STACK_SIZE);
    }
    return search->thread != NULL || refuse(why, "there is not enough memory to think");
}

/** Starts to think about the engine's move among its stones. */
static bool start_thinking(Brain *brain, TttRules rules, TttText *why) {
    TttBoard board = {0};
    return ttt_stones_to_board(&brain->stones, rules, ttt_stones_own_mark(&brain->stones), &board,
                               why) &&
           think_about(brain, &board, why);
}

/** Waits for the reply that is being thought about, if any, and puts it on the board. */
static void finish_thinking(Brain *brain) {
    ReplySearch *search = &brain->search;
    if (search->thread == NULL) {
        return;
    }
    ttt_thread_join(search->thread);
    search->thread = NULL;
    ttt_info_spend(&brain->info, search->spent_ms);
    if (search->board.rules.opening == TTT_OPENING_FREE) {
        brain->stones.all[brain->stones.count++] =
            (TttStone){search->reply.cells[0], TTT_OWN_STONE};
        return;
    }
    for (int index = 0; index < search->reply.cell_count; index++) {
        ttt_board_play(&search->board, search->reply.cells[index]);
    }
    // The engine holds X as the opener or by a swap, and otherwise O.
    const TttSwap2Choice choice = search->reply.choice;
    const bool has_x = choice == TTT_SWAP2_UNDECIDED || choice == TTT_SWAP2_TAKE_X;
    brain->stones = ttt_stones_of(&search->board, has_x ? TTT_X : TTT_O);
}

/** Starts a game on an empty board. */
static bool start_game(Brain *brain, int width, int height, TttText *why) {
    const TttRules rules = ttt_rules_for_size(width, height);
    if (!ttt_rules_are_valid(rules)) {
        *why = ttt_text("unsupported size; each side is from %d to %d", TTT_MIN_SIDE, TTT_MAX_SIDE);
        return false;
    }
    brain->stones = (TttStones){.rules = rules};
    ttt_info_reset_clock(&brain->info);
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
    const TttRules rules = brain->stones.rules;
    return has_started(brain, why) && start_game(brain, rules.width, rules.height, why);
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
    return find_rules(brain, &rules, why) && parse_place(brain->argument, place, why) &&
           ttt_stones_add(&brain->stones, place[0], place[1], TTT_OPPONENTS_STONE, why) &&
           start_thinking(brain, rules, why);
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
    TttRules rules = {0};
    if (!read_list(brain, add_opening_stone, &stones, why) || !find_rules(brain, &rules, why)) {
        return brain->has_ended;
    }
    rules.opening = TTT_OPENING_SWAP2;
    if (!ttt_rules_are_valid(rules)) {
        return refuse(why, "Swap2 needs a board of at least 5 by 5");
    }
    if (stones.count != 0 && stones.count != TTT_SWAP2_FIRST_MARKS &&
        stones.count != TTT_SWAP2_ALL_MARKS) {
        return refuse(why, "expected no stones, three or five");
    }
    TttBoard board = {0};
    ttt_board_init(&board, rules);
    for (int index = 0; index < stones.count; index++) {
        ttt_board_play(&board, stones.all[index].cell);
    }
    return think_about(brain, &board, why);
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
    {"START", on_start},     {"RECTSTART", on_rectstart},
    {"RESTART", on_restart}, {"BEGIN", on_begin},
    {"TURN", on_turn},       {"TAKEBACK", on_takeback},
    {"BOARD", on_board},     {"SWAP2BOARD", on_swap2board},
    {"YXBOARD", on_yxboard}, {"YXSHOWFORBID", on_yxshowforbid},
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

/** Answers a command that has a reply. Replies keep their order, so any search ends first. */
static void answer(Brain *brain, const char *name) {
    BrainCommand *handle = find_command(name);
    TttText why = {0};
    finish_thinking(brain);
    if (brain->reader.fault != TTT_READ_OK) {
        reply_with(brain,
                   ttt_text("UNKNOWN %s", ttt_reader_explain(brain->reader.fault).text).text);
    } else if (ttt_text_is_keyword(name, "ABOUT")) {
        reply_with(brain,
                   "name=\"tictactoe\", version=\"" TTT_VERSION "\", author=\"Tictactoe\"");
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
    if (ttt_text_is_keyword(name, "INFO")) {
        const char *key = ttt_reader_take_word(&rest);
        ttt_info_set(&brain->info, key, rest);
    } else if (ttt_text_is_keyword(name, "YXSTOP")) {
        hurry(&brain->search, 0);
    } else if (ttt_text_is_keyword(name, "END")) {
        hurry(&brain->search, LAST_ANSWER_MS);
        brain->has_ended = true;
    } else if (*name != '\0' || brain->reader.fault != TTT_READ_OK) {
        brain->argument = rest;
        answer(brain, name);
    }
}

int ttt_protocol_run(FILE *input, FILE *output) {
    Brain brain = {
        .reader = {.stream = input},
        .output = output,
        .info = ttt_info_defaults(),
        .search = {.output = output},
        .random = {ttt_system_fresh_seed()},
    };
    while (!brain.has_ended && !ferror(output) && ttt_reader_next(&brain.reader)) {
        obey(&brain);
    }
    ttt_thread_join(brain.search.thread);
    ttt_engine_destroy(brain.search.engine);
    return EXIT_SUCCESS;
}
