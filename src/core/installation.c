/* Looks near the program first, so that a copy works from wherever it has been put. */
#include "ttt/core/installation.h"

#include <locale.h>

#include "config.h"
#include "ttt/core/text.h"

/** German stands for all the translations. */
static const TttInstalledFolder TRANSLATIONS = {"po", "../share/locale", TTT_LOCALE_FOLDER,
                                                "de/LC_MESSAGES/" TTT_TEXT_DOMAIN ".mo"};

/** Finds a folder as the program sees it. Returns false unless it holds a sample. */
static bool find_nearby(const char *relative, const char *sample, TttPath *folder) {
    TttPath file = {0};
    return ttt_system_program_folder(folder) && ttt_path_join(folder->text, relative, folder) &&
           ttt_path_join(folder->text, sample, &file) &&
           ttt_system_path_kind(file.text) == TTT_PATH_FILE;
}

TttPath ttt_installation_find(const TttInstalledFolder *places) {
    TttPath folder = {0};
    if (!find_nearby(places->beside, places->sample, &folder) &&
        !find_nearby(places->shared, places->sample, &folder)) {
        ttt_text_copy(folder.text, sizeof folder.text, places->configured);
    }
    return folder;
}

bool ttt_installation_data_path(const char *name, TttPath *path) {
    return ttt_system_data_folder(path) && ttt_path_join(path->text, "tictactoe", path) &&
           ttt_path_join(path->text, name, path);
}

void ttt_installation_prepare(void) {
    ttt_system_prepare_process();
    ttt_system_prepare_streams();
    (void)setlocale(LC_ALL, "");
    // JSON and game files are read by programs, which want their numbers in one form.
    (void)setlocale(LC_NUMERIC, "C");
    bindtextdomain(TTT_TEXT_DOMAIN, ttt_installation_find(&TRANSLATIONS).text);
    bind_textdomain_codeset(TTT_TEXT_DOMAIN, "UTF-8");
    // The C library's own messages, such as strerror's, become part of ours.
    bind_textdomain_codeset("libc", "UTF-8");
    textdomain(TTT_TEXT_DOMAIN);
    ttt_system_survive_failed_writes();
}
