/* Scratch folders and environment variables, on every system. */
#include "../support.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

TttPath support_make_folder(void) {
    const char *temporary = getenv(ttt_path_separator() == '/' ? "TMPDIR" : "TEMP");
    TttPath folder = {0};
    do {
        const TttText name = ttt_text("tictactoe-%" PRIx64, ttt_system_fresh_seed());
        assert_true(ttt_path_join(temporary != NULL ? temporary : "/tmp", name.text, &folder));
    } while (ttt_system_path_kind(folder.text) != TTT_PATH_MISSING);
    assert_int_equal(ttt_system_make_folders(folder.text), 0);
    assert_true(ttt_system_resolve_path(folder.text, &folder));
    return folder;
}

/** Removes an entry of a folder. A link to another folder goes as a file does. */
static void remove_entry(void *folder, const char *name, TttPathKind kind) {
    TttPath path = {0};
    if (ttt_path_join(folder, name, &path) && remove(path.text) != 0 && kind == TTT_PATH_FOLDER) {
        support_remove_folder(path.text);
    }
}

void support_remove_folder(const char *path) {
    TttPath folder = {0};
    ttt_text_copy(folder.text, sizeof folder.text, path);
    (void)ttt_system_list_folder(path, remove_entry, folder.text);
    (void)rmdir(path);
}

void support_enter_folder(const char *path) {
    assert_int_equal(chdir(path), 0);
}

void support_set_variable(const char *name, const char *value) {
#ifdef _WIN32
    assert_int_equal(_putenv_s(name, value != NULL ? value : ""), 0);
#else
    assert_int_equal(value != NULL ? setenv(name, value, 1) : unsetenv(name), 0);
#endif
}
