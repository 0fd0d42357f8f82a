/*
 * A Windows console has arrow keys and a history itself. It is read here as UTF-16, because the C
 * library would get nothing but zeroes for the letters outside ASCII.
 */
#include "editor.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "ttt/core/reader.h"

enum { END_KEY = 'Z' - '@', MOST_BYTES_A_UNIT = 3 };

struct TttEditor {
    FILE *output;
    wchar_t units[TTT_LONGEST_LINE];
    char line[TTT_LONGEST_LINE * MOST_BYTES_A_UNIT + 1];
};

TttEditor *ttt_editor_open(FILE *terminal, FILE *output) {
    TttEditor *editor = terminal == stdin ? calloc(1, sizeof *editor) : NULL;
    if (editor != NULL) {
        editor->output = output;
    }
    return editor;
}

void ttt_editor_close(TttEditor *editor) {
    free(editor);
}

const char *ttt_editor_read(TttEditor *editor, const char *prompt) {
    (void)fputs(prompt, editor->output);
    (void)fflush(editor->output);
    DWORD count = 0;
    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), editor->units, TTT_LONGEST_LINE, &count,
                      NULL) ||
        count == 0 || editor->units[0] == END_KEY) {
        return NULL;
    }
    const int size = WideCharToMultiByte(CP_UTF8, 0, editor->units, (int)count, editor->line,
                                         sizeof editor->line - 1, NULL, NULL);
    editor->line[size] = '\0';
    editor->line[strcspn(editor->line, "\r\n")] = '\0';
    return editor->line;
}
