/* Whatever a manager sends, each reply is one of the protocol's, and the engine gets a live game.
 * The engine is a stand-in here, so that all the time goes to the protocol. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "ttt/engine/engine.h"
#include "ttt/protocol/protocol.h"

struct TttEngine {
    size_t memory;
};

TttEngine *ttt_engine_create(size_t memory) {
    assert(memory > 0 && memory <= TTT_DEFAULT_MEMORY);
    return calloc(1, sizeof(TttEngine));
}

void ttt_engine_destroy(TttEngine *engine) {
    free(engine);
}

TttJudgement ttt_engine_judge(TttEngine *engine, const TttBoard *board, const TttLimits *limits) {
    assert(engine != NULL && ttt_rules_are_valid(board->rules) && board->status == TTT_PLAYING);
    assert(limits->time_ms > 0 && limits->threads > 0 && limits->threads <= TTT_MAX_THREADS);
    return (TttJudgement){.best = ttt_board_legal_moves(board).cells[0]};
}

/** Tells whether a line is a reply that a manager understands. */
static bool is_reply(const char *line) {
    static const char *const starts[] = {"ERROR ",  "UNKNOWN ", "MESSAGE ",
                                         "FORBID ", "SWAP",     "name=\""};
    for (int index = 0; index < TTT_COUNT(starts); index++) {
        if (strncmp(line, starts[index], strlen(starts[index])) == 0) {
            return true;
        }
    }
    return strcmp(line, "OK") == 0 || line[strspn(line, "0123456789, ")] == '\0';
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *commands = string_of(data, size);
    char *replies = NULL;
    size_t replies_size = 0;
    FILE *input = fmemopen(commands, size > 0 ? size : 1, "r");
    FILE *output = open_memstream(&replies, &replies_size);
    ttt_protocol_run(input, output);
    (void)fclose(input);
    (void)fclose(output);
    char *rest = NULL;
    for (char *line = strtok_r(replies, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        check_showable(line);
        assert(is_reply(line));
    }
    free(replies);
    free(commands);
    return 0;
}
