/* The commands that work on the game. */
#pragma once

#include "info.h"
#include "reply_thread.h"
#include "stones.h"
#include "ttt/core/random.h"
#include "ttt/core/reader.h"

/** The engine's side of a conversation with a manager. */
typedef struct {
    TttReader reader;
    FILE *output;
    TttInfo info;
    TttStones stones;
    TttReplyThread search;
    TttRandom random;
    bool has_ended;
} TttBrain;

/** Carries out a command. Returns false, and says why, if the reply is to be ERROR. */
typedef bool TttCommand(TttBrain *brain, const char *argument, TttText *why);

/** Returns the command of this name, or NULL. */
TttCommand *ttt_brain_find_command(const char *name);

/** Prints one line of reply. Returns true, for a command to pass on. */
bool ttt_brain_reply(TttBrain *brain, const char *line);

/** Waits for the reply that is being thought about, if any, and puts it on the board. */
void ttt_brain_finish_thinking(TttBrain *brain);
