/* Without libedit the terminal's own editing has to do. A Windows console has arrow keys itself. */
#include "editor.h"

TttEditor *ttt_editor_open(TttKeySource *source, void *context) {
    (void)source;
    (void)context;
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
