/* Line editing with libedit. It is loaded at the first prompt, so the window never pays for it. */
#include "editor.h"

#include <dlfcn.h>
#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "ttt/core/text.h"

#ifdef __APPLE__
#include <xlocale.h>
#endif

enum { HISTORY_LENGTH = 200 };

/** The library's name on Debian, on other Linux systems, and on macOS. */
static const char *const LIBRARY_NAMES[] = {"libedit.so.2", "libedit.so.0", "libedit.3.dylib"};

/** The calls that are taken from the library. */
typedef struct {
    EditLine *(*open)(const char *, FILE *, FILE *, FILE *);
    void (*close)(EditLine *);
    int (*set)(EditLine *, int, ...);
    const char *(*read)(EditLine *, int *);
    History *(*open_history)(void);
    void (*close_history)(History *);
    int (*history)(History *, HistEvent *, int, ...);
} Calls;

struct TttEditor {
    Calls calls;
    locale_t locale; /**< UTF-8 in place of the C locale, in which libedit drops accents; or 0. */
    EditLine *line;
    History *history;
    const char *prompt;
};

/** Returns the library, which then stays loaded; or NULL. */
static void *open_library(void) {
    void *library = NULL;
    for (int index = 0; library == NULL && index < TTT_COUNT(LIBRARY_NAMES); index++) {
        library = dlopen(LIBRARY_NAMES[index], RTLD_NOW | RTLD_LOCAL);
    }
    return library;
}

/** Finds one of the library's calls, and stores its address in a function pointer. */
static bool find_call(const char *name, void *pointer) {
    void *library = open_library();
    void *address = library != NULL ? dlsym(library, name) : NULL;
    memcpy(pointer, (const void *)&address, sizeof address);
    return address != NULL;
}

/** Finds all the calls. */
static bool find_calls(Calls *calls) {
    return find_call("el_init", &calls->open) && find_call("el_end", &calls->close) &&
           find_call("el_set", &calls->set) && find_call("el_gets", &calls->read) &&
           find_call("history_init", &calls->open_history) &&
           find_call("history_end", &calls->close_history) && find_call("history", &calls->history);
}

/** Tells libedit the prompt. The callback has no context, so it asks the library for the editor. */
static const char *give_prompt(EditLine *line) {
    int (*get)(EditLine *, int, ...) = NULL;
    const TttEditor *editor = NULL;
    if (find_call("el_get", &get)) {
        get(line, EL_CLIENTDATA, &editor);
    }
    return editor != NULL ? editor->prompt : "";
}

/** Starts the library on a terminal, with Emacs keys and a history. */
static bool start(TttEditor *editor, FILE *terminal, FILE *output) {
    const Calls *calls = &editor->calls;
    editor->history = calls->open_history();
    editor->line = calls->open("tictactoe", terminal, output, stderr);
    if (editor->line == NULL || editor->history == NULL) {
        return false;
    }
    calls->history(editor->history, &(HistEvent){0}, H_SETSIZE, HISTORY_LENGTH);
    calls->set(editor->line, EL_CLIENTDATA, editor);
    calls->set(editor->line, EL_PROMPT, give_prompt);
    calls->set(editor->line, EL_EDITOR, "emacs");
    calls->set(editor->line, EL_HIST, calls->history, editor->history);
    calls->set(editor->line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    return true;
}

TttEditor *ttt_editor_open(FILE *terminal, FILE *output) {
    Calls calls = {0};
    TttEditor *editor = find_calls(&calls) ? calloc(1, sizeof *editor) : NULL;
    if (editor == NULL) {
        return NULL;
    }
    *editor = (TttEditor){.calls = calls};
    if (strcmp(setlocale(LC_CTYPE, NULL), "C") == 0) {
        editor->locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    }
    const locale_t before = uselocale(editor->locale);
    const bool is_started = start(editor, terminal, output);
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
        editor->calls.close(editor->line);
    }
    if (editor->history != NULL) {
        editor->calls.close_history(editor->history);
    }
    if (editor->locale != (locale_t)0) {
        freelocale(editor->locale);
    }
    free(editor);
}

const char *ttt_editor_read(TttEditor *editor, const char *prompt) {
    const locale_t before = uselocale(editor->locale);
    int length = 0;
    editor->prompt = prompt;
    const char *line = editor->calls.read(editor->line, &length);
    if (line != NULL && length > 1) {
        editor->calls.history(editor->history, &(HistEvent){0}, H_ENTER, line);
    }
    uselocale(before);
    return line;
}
