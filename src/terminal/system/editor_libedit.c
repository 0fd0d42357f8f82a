/* Line editing with libedit, which is handed each key, so that it never waits by itself. */
#include "editor.h"

#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

enum { HISTORY_LENGTH = 200, CURSOR_LEFT_KEY = 'B' - '@' };

struct TttEditor {
    TttKeySource *source;
    void *context;
    locale_t locale; /**< UTF-8 in place of the C locale, in which libedit drops accents; or 0. */
    EditLine *line;
    History *history;
    const char *prompt;
};

/** Returns the editor that one of libedit's callbacks is for. */
static const TttEditor *editor_of(EditLine *line) {
    const TttEditor *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

/** Tells libedit the prompt. */
static const char *give_prompt(EditLine *line) {
    return editor_of(line)->prompt;
}

/** Gives libedit the next character, and returns 1; or 0 for none. Invalid bytes are dropped. */
static int give_key(EditLine *line, wchar_t *key) {
    const TttEditor *editor = editor_of(line);
    mbstate_t state = {0};
    size_t length = 0;
    do {
        // The game goes on while the source waits, and does so in the program's own locale.
        const locale_t editing = uselocale(LC_GLOBAL_LOCALE);
        const int next = editor->source(editor->context);
        uselocale(editing);
        if (next < 0) {
            return 0;
        }
        const char byte = (char)next;
        length = mbrtowc(key, &byte, 1, &state);
        if (length == (size_t)-1) {
            state = (mbstate_t){0};
            length = mbrtowc(key, &byte, 1, &state);
        }
    } while (length > 1);
    return 1;
}

/** Starts the library, with Emacs keys and a history. It takes its letters from the locale. */
static bool start(TttEditor *editor) {
    editor->history = history_init();
    editor->line = el_init("tictactoe", stdin, stdout, stderr);
    if (editor->line == NULL || editor->history == NULL) {
        return false;
    }
    history(editor->history, &(HistEvent){0}, H_SETSIZE, HISTORY_LENGTH);
    el_set(editor->line, EL_CLIENTDATA, editor);
    el_set(editor->line, EL_PROMPT, give_prompt);
    el_wset(editor->line, EL_GETCFN, give_key);
    el_set(editor->line, EL_EDITOR, "emacs");
    el_set(editor->line, EL_HIST, history, editor->history);
    el_set(editor->line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    return true;
}

TttEditor *ttt_editor_open(TttKeySource *source, void *context) {
    TttEditor *editor = malloc(sizeof *editor);
    if (editor == NULL) {
        return NULL;
    }
    *editor = (TttEditor){.source = source, .context = context};
    if (strcmp(setlocale(LC_CTYPE, NULL), "C") == 0) {
        editor->locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    }
    const locale_t before = uselocale(editor->locale);
    const bool is_started = start(editor);
    uselocale(before);
    if (!is_started) {
        ttt_editor_close(editor);
        return NULL;
    }
    return editor;
}

void ttt_editor_close(TttEditor *editor) {
    if (editor == NULL) {
        return;
    }
    if (editor->line != NULL) {
        el_end(editor->line);
    }
    if (editor->history != NULL) {
        history_end(editor->history);
    }
    if (editor->locale != (locale_t)0) {
        freelocale(editor->locale);
    }
    free(editor);
}

/** Queues the keys that type the unfinished line again, and put the cursor back where it is. */
static void retype_later(EditLine *line) {
    const LineInfoW *draft = el_wline(line);
    const size_t length = (size_t)(draft->lastchar - draft->buffer);
    wchar_t *keys = calloc(2 * length + 1, sizeof *keys);
    if (keys != NULL) {
        wmemcpy(keys, draft->buffer, length);
        wmemset(keys + length, CURSOR_LEFT_KEY, (size_t)(draft->lastchar - draft->cursor));
        el_wpush(line, keys);
    }
    free(keys);
}

const char *ttt_editor_read(TttEditor *editor, const char *prompt) {
    const locale_t before = uselocale(editor->locale);
    int length = 0;
    editor->prompt = prompt;
    const char *line = el_gets(editor->line, &length);
    if (line == NULL) {
        retype_later(editor->line);
    } else if (length > 1) {
        history(editor->history, &(HistEvent){0}, H_ENTER, line);
    }
    uselocale(before);
    return line;
}
