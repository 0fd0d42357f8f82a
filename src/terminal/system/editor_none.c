/* Without libedit the terminal's own editing has to do. */
#include "editor.h"

TttEditor *ttt_editor_open(FILE *terminal, FILE *output) {
    (void)terminal;
    (void)output;
    return NULL;
}

void ttt_editor_close(TttEditor *editor) {
    (void)editor;
}

const char *ttt_editor_read(TttEditor *editor, const char *prompt) {
    (void)editor;
    (void)prompt;
    return NULL;
}
