/* What the program does before anything else: its streams, its locale and its translations. */
#include <locale.h>

#include "config.h"
#include "ttt/cli/cli.h"
#include "ttt/core/system.h"

/** Where the translations may lie, seen from the program: in a build folder, or under a prefix. */
static const char *const NEARBY_FOLDERS[] = {"po", "../share/locale"};

/** Tells whether a folder holds this program's translations. German stands for them all. */
static bool has_translations(const char *folder) {
    const TttText sample = ttt_text("%s/de/LC_MESSAGES/%s.mo", folder, TTT_TEXT_DOMAIN);
    return ttt_system_path_kind(sample.text) == TTT_PATH_FILE;
}

/** Returns the folder of translations that came with this copy of the program. */
static TttText find_translations(void) {
    TttPath program = {0};
    const bool is_located = ttt_system_program_folder(&program);
    for (int index = 0; is_located && index < TTT_COUNT(NEARBY_FOLDERS); index++) {
        const TttText folder = ttt_text("%s/%s", program.text, NEARBY_FOLDERS[index]);
        if (has_translations(folder.text)) {
            return folder;
        }
    }
    return ttt_text("%s", TTT_LOCALE_FOLDER);
}

void ttt_cli_prepare(void) {
    ttt_system_prepare_streams();
    (void)setlocale(LC_ALL, "");
    // JSON and game files are read by programs, which want their numbers in one form.
    (void)setlocale(LC_NUMERIC, "C");
    bindtextdomain(TTT_TEXT_DOMAIN, find_translations().text);
    bind_textdomain_codeset(TTT_TEXT_DOMAIN, "UTF-8");
    // The C library's own messages, such as strerror's, become part of ours.
    bind_textdomain_codeset("libc", "UTF-8");
    textdomain(TTT_TEXT_DOMAIN);
    ttt_system_survive_failed_writes();
}
