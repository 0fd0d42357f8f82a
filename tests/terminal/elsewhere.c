/*
 * Stands in for a clock, or a player on another device. Linked into the game, it makes the move
 * that appears in the file "elsewhere", or ends a pause for "go". With NO_EDITOR set, the game is
 * as it would be without libedit.
 */
#include <stdlib.h>
#include <string.h>

#include "../../src/terminal/system/editor.h"
#include "ttt/core/system.h"
#include "ttt/session/command.h"

enum { LOOK_EVERY_MS = 10 };

/** The session's own function. The linker gives it this name. */
int64_t real_advance(TttSession *session, int64_t now_ms) __asm__("__real_ttt_session_advance");

/** What the game calls in its place. */
int64_t advance(TttSession *session, int64_t now_ms) __asm__("__wrap_ttt_session_advance");

/** The editor's own function. */
TttEditor *real_open(TttKeySource *source, void *context) __asm__("__real_ttt_editor_open");

/** What the game calls in its place. */
TttEditor *open_editor(TttKeySource *source, void *context) __asm__("__wrap_ttt_editor_open");

int64_t advance(TttSession *session, int64_t now_ms) {
    char *news = NULL;
    size_t size = 0;
    if (ttt_system_read_file("elsewhere", TTT_TEXT_SIZE, &news, &size) == 0) {
        (void)remove("elsewhere");
        if (strcmp(news, "go") == 0) {
            ttt_session_do(session, (TttCommand){.kind = TTT_DO_GO_ON}, NULL);
        } else {
            ttt_session_enter(session, news, &(TttText){0});
        }
        free(news);
    }
    const int64_t due_ms = real_advance(session, now_ms);
    return due_ms < now_ms + LOOK_EVERY_MS ? due_ms : now_ms + LOOK_EVERY_MS;
}

TttEditor *open_editor(TttKeySource *source, void *context) {
    return getenv("NO_EDITOR") == NULL ? real_open(source, context) : NULL;
}
