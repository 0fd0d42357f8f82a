/* Finds the programs beside the game. */
#include "companion.h"

TttPath ttt_companion_path(const char *name) {
    TttPath path = {0};
    const bool is_found =
        ttt_system_program_folder(&path) &&
        ttt_path_join(path.text, ttt_text("%s%s", name, ttt_child_extension()).text, &path);
    return is_found ? path : (TttPath){0};
}

TttText ttt_companion_failure(const TttPath *path) {
    return ttt_text(ttt_system_path_kind(path->text) == TTT_PATH_MISSING
                        ? _("The program %s is missing, and playing on two devices needs it. "
                            "Install the game again.")
                        : _("The program %s could not be started."),
                    ttt_text_path(path->text).text);
}
