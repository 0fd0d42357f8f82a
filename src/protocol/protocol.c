/* The conversation with a manager: reads its lines, and keeps the replies in order. */
#include "ttt/protocol/protocol.h"

#include <stdlib.h>

#include "commands.h"
#include "config.h"
#include "ttt/core/system.h"

/** A script sends END right behind its question, which still deserves this much thought. */
enum { LAST_ANSWER_MS = 250 };

/** Answers a command that has a reply. Replies keep their order, so any search ends first. */
static void answer(TttBrain *brain, const char *name, const char *argument) {
    TttCommand *handle = ttt_brain_find_command(name);
    TttText why = {0};
    ttt_brain_finish_thinking(brain);
    if (brain->reader.fault != TTT_READ_OK) {
        ttt_brain_reply(brain,
                        ttt_text("UNKNOWN %s", ttt_reader_explain(brain->reader.fault).text).text);
    } else if (ttt_text_is_keyword(name, "ABOUT")) {
        ttt_brain_reply(brain, "name=\"tictactoe\", version=\"" TTT_VERSION
                               "\", author=\"Tictactoe\"");
    } else if (handle == NULL) {
        ttt_brain_reply(
            brain, ttt_text("UNKNOWN command %s", ttt_text_safe(name, TTT_QUOTE_LENGTH).text).text);
    } else if (!handle(brain, argument, &why)) {
        ttt_brain_reply(brain, ttt_text("ERROR %s", why.text).text);
    }
}

/** Acts on the line that was just read. Commands without a reply work during a search too. */
static void obey(TttBrain *brain) {
    char *rest = brain->reader.line;
    const char *name = ttt_reader_take_word(&rest);
    if (ttt_text_is_keyword(name, "INFO")) {
        const char *key = ttt_reader_take_word(&rest);
        ttt_info_set(&brain->info, key, rest);
    } else if (ttt_text_is_keyword(name, "YXSTOP")) {
        ttt_reply_thread_hurry(&brain->search, 0);
    } else if (ttt_text_is_keyword(name, "END")) {
        ttt_reply_thread_hurry(&brain->search, LAST_ANSWER_MS);
        brain->has_ended = true;
    } else if (*name != '\0' || brain->reader.fault != TTT_READ_OK) {
        answer(brain, name, rest);
    }
}

int ttt_protocol_run(FILE *input, FILE *output) {
    TttBrain brain = {
        .reader = {.stream = input},
        .output = output,
        .info = ttt_info_defaults(),
        .search = {.output = output},
        .random = {ttt_system_fresh_seed()},
    };
    while (!brain.has_ended && !ferror(output) && ttt_reader_next(&brain.reader)) {
        obey(&brain);
    }
    ttt_reply_thread_destroy(&brain.search);
    return EXIT_SUCCESS;
}
