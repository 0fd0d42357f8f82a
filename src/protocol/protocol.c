#include "ttt/protocol/protocol.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "config.h"
#include "info.h"
#include "mover.h"
#include "stones.h"
#include "ttt/core/number.h"
#include "ttt/core/random.h"
#include "ttt/core/reader.h"
#include "ttt/core/system.h"

/** A script sends END right behind its question, which still deserves this much thought. */
enum { LAST_ANSWER_MS = 250 };

/** The engine's side of a conversation with a manager. */
typedef struct {
    TttReader reader;
    FILE *output;
    TttInfo info;
    TttStones stones;
    TttMover mover;
    TttRandom random;
    bool has_ended;
} Brain;

/** Carries out a command. Returns false, and says why, if the reply is to be ERROR. */
typedef bool Handler(Brain *brain, const char *argument, TttText *why);

/** Prints one line of reply. Returns true, for a handler to pass on. */
static bool reply(Brain *brain, const char *line) {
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

/** Starts to think about the engine's move, which is the reply. */
static bool start_thinking(Brain *brain, TttText *why) {
    TttBoard board = {0};
    TttLimits limits = ttt_info_limits(&brain->info);
    limits.seed = ttt_random_next(&brain->random);
    if (!ttt_stones_to_board(&brain->stones, ttt_info_is_exact(&brain->info), &board, why)) {
        return false;
    }
    const size_t memory = ttt_info_search_memory(&brain->info);
    return ttt_mover_start(&brain->mover, &board, limits, memory) ||
           refuse(why, "there is not enough memory to think");
}

/** Waits for the move that is being thought about, if any, and puts it on the board. */
static void finish_thinking(Brain *brain) {
    const TttJudgement *found = ttt_mover_finish(&brain->mover);
    if (found != NULL) {
        brain->stones.all[brain->stones.count++] = (TttStone){found->best, TTT_OWN_STONE};
        ttt_info_spend(&brain->info, found->ms);
    }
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
    return reply(brain, "OK");
}

/** START n */
static bool on_start(Brain *brain, const char *argument, TttText *why) {
    int side = 0;
    if (ttt_number_parse_list(argument, "", &side, 1) != 1) {
        return refuse(why, "expected a size, as in START 15");
    }
    return start_game(brain, side, side, why);
}

/** RECTSTART w,h */
static bool on_rectstart(Brain *brain, const char *argument, TttText *why) {
    int sides[2] = {0};
    if (ttt_number_parse_list(argument, ",", sides, 2) != 2) {
        return refuse(why, "expected a width and a height, as in RECTSTART 20,15");
    }
    return start_game(brain, sides[0], sides[1], why);
}

/** RESTART */
static bool on_restart(Brain *brain, const char *argument __attribute__((unused)), TttText *why) {
    const TttRules rules = brain->stones.rules;
    return has_started(brain, why) && start_game(brain, rules.width, rules.height, why);
}

/** TAKEBACK x,y */
static bool on_takeback(Brain *brain, const char *argument, TttText *why) {
    int place[2] = {0};
    return has_started(brain, why) && parse_place(argument, place, why) &&
           ttt_stones_remove(&brain->stones, place[0], place[1], why) && reply(brain, "OK");
}

/** BEGIN */
static bool on_begin(Brain *brain, const char *argument __attribute__((unused)), TttText *why) {
    return has_started(brain, why) && ttt_info_check(&brain->info, why) &&
           start_thinking(brain, why);
}

/** TURN x,y */
static bool on_turn(Brain *brain, const char *argument, TttText *why) {
    int place[2] = {0};
    return has_started(brain, why) && ttt_info_check(&brain->info, why) &&
           parse_place(argument, place, why) &&
           ttt_stones_add(&brain->stones, place[0], place[1], TTT_OPPONENTS_STONE, why) &&
           start_thinking(brain, why);
}

/** Adds the stone on the line "x,y,who" that was just read. A blank line adds none. */
static bool add_listed_stone(const TttReader *reader, TttStones *stones, TttText *why) {
    int fields[3] = {0};
    if (reader->fault == TTT_READ_OK && reader->line[strspn(reader->line, " \t")] == '\0') {
        return true;
    }
    if (ttt_number_parse_list(reader->line, ",", fields, 3) != 3 ||
        (fields[2] != TTT_OWN_STONE && fields[2] != TTT_OPPONENTS_STONE)) {
        return refuse(why, "expected a stone as x,y,1 or x,y,2");
    }
    return ttt_stones_add(stones, fields[0], fields[1], (TttStoneOwner)fields[2], why);
}

/** Reads the next line of a BOARD's list. Returns false at its end. */
static bool read_listed_line(Brain *brain) {
    brain->has_ended = !ttt_reader_next(&brain->reader);
    const char *line = ttt_reader_trim(brain->reader.line);
    brain->has_ended = brain->has_ended || strcasecmp(line, "END") == 0;
    return !brain->has_ended && strcasecmp(line, "DONE") != 0;
}

/** BOARD. A faulty list is still read up to DONE, so that it gets one reply. */
static bool on_board(Brain *brain, const char *argument __attribute__((unused)), TttText *why) {
    TttStones stones = {.rules = brain->stones.rules};
    bool is_valid = has_started(brain, why);
    while (read_listed_line(brain)) {
        is_valid = is_valid && add_listed_stone(&brain->reader, &stones, why);
    }
    if (brain->has_ended) {
        return true;
    }
    if (!is_valid || !ttt_info_check(&brain->info, why)) {
        return false;
    }
    brain->stones = stones;
    return start_thinking(brain, why);
}

/** The commands that work on the game. */
static const struct {
    const char *name;
    Handler *handle;
} GAME_COMMANDS[] = {
    {"START", on_start}, {"RECTSTART", on_rectstart}, {"RESTART", on_restart}, {"BEGIN", on_begin},
    {"TURN", on_turn},   {"TAKEBACK", on_takeback},   {"BOARD", on_board},
};

/** Returns the handler of a command that works on the game, or NULL. */
static Handler *find_handler(const char *name) {
    for (int index = 0; index < TTT_COUNT(GAME_COMMANDS); index++) {
        if (strcasecmp(name, GAME_COMMANDS[index].name) == 0) {
            return GAME_COMMANDS[index].handle;
        }
    }
    return NULL;
}

/** Answers a command that has a reply. Replies keep their order, so any search ends first. */
static void answer(Brain *brain, const char *name, const char *argument) {
    Handler *handle = find_handler(name);
    TttText why = {0};
    finish_thinking(brain);
    if (brain->reader.fault != TTT_READ_OK) {
        reply(brain, ttt_text("UNKNOWN %s", ttt_reader_explain(brain->reader.fault).text).text);
    } else if (strcasecmp(name, "ABOUT") == 0) {
        reply(brain, "name=\"tictactoe\", version=\"" TTT_VERSION "\", author=\"Tictactoe\"");
    } else if (handle == NULL) {
        reply(brain,
              ttt_text("UNKNOWN command %s", ttt_text_safe(name, TTT_QUOTE_LENGTH).text).text);
    } else if (!handle(brain, argument, &why)) {
        reply(brain, ttt_text("ERROR %s", why.text).text);
    }
}

/** Acts on the line that was just read. Commands without a reply work during a search too. */
static void obey(Brain *brain) {
    char *rest = brain->reader.line;
    const char *name = ttt_reader_take_word(&rest);
    if (strcasecmp(name, "INFO") == 0) {
        const char *key = ttt_reader_take_word(&rest);
        ttt_info_set(&brain->info, key, rest);
    } else if (strcasecmp(name, "YXSTOP") == 0) {
        ttt_mover_hurry(&brain->mover, 0);
    } else if (strcasecmp(name, "END") == 0) {
        ttt_mover_hurry(&brain->mover, LAST_ANSWER_MS);
        brain->has_ended = true;
    } else if (*name != '\0' || brain->reader.fault != TTT_READ_OK) {
        answer(brain, name, rest);
    }
}

int ttt_protocol_run(FILE *input, FILE *output) {
    Brain brain = {
        .reader = {.stream = input},
        .output = output,
        .info = ttt_info_defaults(),
        .mover = {.output = output},
        .random = {ttt_system_fresh_seed()},
    };
    while (!brain.has_ended && !ferror(output) && ttt_reader_next(&brain.reader)) {
        obey(&brain);
    }
    ttt_mover_destroy(&brain.mover);
    return EXIT_SUCCESS;
}
